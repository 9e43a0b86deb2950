//! Words for tokens and names that are out of place, with the fix that is most likely.

use super::diagnostics::problem::Problem;
use super::limits;
use super::text::lexer;
use super::text::names::Names;
use super::text::token::{Flaw, Kind, Name, Span, Token};
use crate::program::all_nearest;
use mipsjit_runtime::Reg;

/// A mistyped name is compared with no more names than this.
pub const CANDIDATES: usize = 5000;

#[cold]
pub fn unexpected(names: &Names, token: Token, wanted: &str) -> Problem {
    let found = match token.kind {
        Kind::Bad(flaw) => return flawed(token.span, flaw),
        Kind::Parameter(name)
            if names[name].text.starts_with("%tls") || names[name].text.contains("tprel") =>
        {
            return Problem::new(token.span, "there is no thread-local storage");
        }
        Kind::Parameter(name) => {
            let problem =
                Problem::new(token.span, format!("`{}` is not a parameter here", names.text(name)));
            return problem.help("a macro's parameters are listed on its `.macro` line");
        }
        Kind::Name(name) => format!("`{}`", names.text(name)),
        Kind::Mark(mark @ (b'<' | b'>')) => format!("`{0}{0}`", char::from(mark)),
        Kind::Mark(mark) => format!("`{}`", char::from(mark)),
        Kind::Register(_) | Kind::FloatRegister(_) => "a register".into(),
        Kind::Integer { .. } => "an integer".into(),
        Kind::Real(_) => "a number with a fraction or exponent".into(),
        Kind::Text { .. } => "a string".into(),
        Kind::Argument(_) | Kind::LocalLabel(_) | Kind::End => "the end of the line".into(),
    };
    let help = match token.kind {
        Kind::Mark(b'/') => Some("a comment starts with `#`"),
        Kind::Mark(b':') => Some("a label is one word, at the start of its line"),
        Kind::Text { .. } => {
            Some("a string needs `.asciiz` under `.data`; a character is written `'a'`")
        }
        Kind::Real(_) => Some("such a number needs `.float` or `.double`"),
        _ => None,
    };
    Problem::new(token.span, format!("expected {wanted}, found {found}"))
        .or_help(help.map(Into::into))
}

#[cold]
pub fn not_a_number(names: &Names, name: Name, span: Span) -> Problem {
    let text = names.text(name);
    let problem = if names[name].is_label {
        Problem::new(span, format!("expected a number, found the label `{text}`"))
    } else {
        Problem::new(span, format!("expected a number, but `{text}` is not a known constant"))
    };
    let constants = names.all().iter().take(CANDIDATES);
    let constants = constants.filter(|known| known.is_constant);
    let meant = all_nearest(&text, constants.map(|known| &*known.text));
    let is_undefined = !names[name].is_label && !text.starts_with('$');
    let help = "define it above with `.eqv`; if it is a label, `la` loads its address";
    problem
        .or_help(did_you_mean(&meant))
        .or_help(is_undefined.then(|| help.into()))
        .about_unknown(name)
}

#[cold]
pub fn not_a_register(names: &Names, name: Name, span: Span) -> Problem {
    let text = names.text(name);
    Problem::new(span, format!("`{text}` is not a register"))
        .or_help(register_hint(&text))
        .about_unknown(name)
}

/// For a string between the wrong quotes. `rest` is the line from the first of them on.
pub fn misquoted(rest: &str, start: u32) -> Option<Problem> {
    let is_quote = |c| matches!(c, '\'' | '"') || matches!(plain_form(c), Some((_, '\'' | '"')));
    let code = rest.rsplit_once('#').filter(|(code, _)| code.trim_end().ends_with(is_quote));
    let code = code.map_or(rest, |(code, _)| code).trim_end();
    let content = code.strip_prefix(is_quote)?.strip_suffix(is_quote)?;
    if content.contains(['"', '\u{fffd}']) {
        return None;
    }
    let span = Span { start, end: start + code.len() as u32 };
    let found = if code.starts_with('\'') { "a single quote" } else { "a curly quote" };
    let problem =
        Problem::new(span, format!("a string starts with a plain `\"`, not with {found}"));
    Some(problem.help(format!("write `\"{content}\"` here")))
}

/// At the end of a file, explains a name that was used above its definition.
pub fn defined_further_down(names: &Names, name: Name) -> Option<String> {
    let meaning = &names[name];
    if !meaning.is_constant && !meaning.is_macro {
        return None;
    }
    Some(format!("`{}` is defined further down; move the definition above this line", meaning.text))
}

fn flawed(span: Span, flaw: Flaw) -> Problem {
    match flaw {
        Flaw::Stray(character) => {
            let message = match character {
                '!'..='~' => format!("unexpected `{character}`"),
                _ => format!("unexpected character `{character}` (U+{:04X})", u32::from(character)),
            };
            Problem::new(span, message).or_help(stray_hint(character))
        }
        Flaw::Number => Problem::new(span, "this is not a valid number")
            .help("write numbers as `42`, `0x2a` or `4.2`, in 32 bits; a label cannot start with a digit"),
        Flaw::Character => Problem::new(span, "this is not a valid character")
            .help("write one character in single quotes, as in `'a'` or `'\\n'`, and a string in double quotes"),
        Flaw::LongName => Problem::limit(span, limits::NAME_BYTES, "bytes in a name"),
    }
}

fn stray_hint(character: char) -> Option<String> {
    if matches!(character, '[' | ']') {
        return Some("an address is written `4($t0)` or `label($t0)`".into());
    }
    let (what, plain) = plain_form(character)?;
    Some(format!("this is {what}, as pasted text often has; type a plain `{plain}`"))
}

/// What a word processor's character is called, and the one that it was typed as.
fn plain_form(character: char) -> Option<(&'static str, char)> {
    // U+0091 to U+0097 are what Windows-1252's quotes and dashes look like as Latin-1.
    Some(match character {
        '“' | '”' | '„' | '″' | '\u{93}' | '\u{94}' => ("a curly quote", '"'),
        '‘' | '’' | '′' | '´' | '`' | '\u{91}' | '\u{92}' => ("a curly quote", '\''),
        '‐'..='―' | '−' | '\u{ad}' | '\u{96}' | '\u{97}' => ("a dash", '-'),
        '！'..='～' => ("a full-width character", char::from_u32(u32::from(character) - 0xfee0)?),
        _ => return None,
    })
}

/// Offers names that are equally likely. With many of them, any one is probably wrong.
pub fn did_you_mean(names: &[&str]) -> Option<String> {
    const MOST: usize = 3;
    if names.is_empty() || names.len() > MOST {
        return None;
    }
    Some(format!("did you mean `{}`?", names.join("` or `")))
}

/// What a name that was meant as a register should be.
pub fn register_hint(text: &str) -> Option<String> {
    let lower = text.to_ascii_lowercase();
    let Some(name) = lower.strip_prefix('$') else {
        return lexer::register(&format!("${lower}"))
            .map(|_| format!("a register starts with `$`; did you mean `${lower}`?"));
    };
    let series = match name.as_bytes() {
        b"hi" | b"lo" => return Some(format!("read it with `mf{name}`")),
        [b'r', b'0'..=b'9', ..] if lexer::register(&lower.replace('r', "")).is_some() => {
            return did_you_mean(&[&lower.replace('r', "")]);
        }
        [b'0'..=b'9', ..] => "`$0` to `$31`",
        [b'a', b'0'..=b'9', ..] => "`$a0` to `$a3`",
        [b'f', b'0'..=b'9', ..] => "`$f0` to `$f31`",
        [b's', b'0'..=b'9', ..] => "`$s0` to `$s7`",
        [b't', b'0'..=b'9', ..] => "`$t0` to `$t9`",
        [b'v', b'0'..=b'9', ..] => "`$v0` and `$v1`",
        _ => {
            let names: Vec<_> =
                Reg::all().filter(|reg| reg.is_general()).map(|reg| reg.to_string()).collect();
            // The letters o and l are often typed for digits.
            let with_digits = lower.replace('o', "0").replace('l', "1");
            if names.contains(&with_digits) {
                return did_you_mean(&[&with_digits]);
            }
            return did_you_mean(&all_nearest(text, names.iter().map(String::as_str)));
        }
    };
    Some(format!("there are only {series}"))
}
