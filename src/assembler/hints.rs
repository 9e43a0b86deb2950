//! Words for tokens and names that are out of place, with the fix that is most likely.

use super::Assembler;
use super::diagnostics::Problem;
use super::directives::Directive;
use super::limits;
use super::text::lexer;
use super::text::names::{Keyword, Name};
use super::text::token::{Flaw, Kind, Span, Token};
use crate::program::all_nearest;
use mipsjit_runtime::Reg;

/// Real instructions that MARS's machine lacks. A similar name would be the wrong fix for these.
const ABSENT_MNEMONICS: &[&str] = &[
    "rfe", "cfc1", "ctc1", "bc1tl", "bc1fl", "seb", "seh", "wsbh", "ext", "ins", "rotr", "rotrv",
    "mfhc1", "mthc1",
];

impl Assembler<'_> {
    #[cold]
    pub fn unexpected(&self, token: Token, wanted: &str) -> Problem {
        let found = match token.kind {
            Kind::Bad(flaw) => return flawed(token.span, flaw),
            Kind::Parameter(name) if matches!(&*self.text(name), "%hi" | "%lo") => {
                return Problem::new(token.span, format!("`{}` is not supported", self.text(name)))
                    .help(
                        "`la $t0, label` loads a whole address, and `lw $t0, label` the word there",
                    );
            }
            Kind::Parameter(name) => {
                let problem = Problem::new(
                    token.span,
                    format!("`{}` is not a parameter here", self.text(name)),
                );
                return problem.help("a macro's parameters are listed on its `.macro` line");
            }
            Kind::Name(name) => format!("`{}`", self.text(name)),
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
    pub fn not_a_number(&self, name: Name, span: Span) -> Problem {
        let text = self.text(name);
        let problem = if self.unit.names[name].label.is_some() {
            Problem::new(span, format!("expected a number, found the label `{text}`"))
        } else {
            Problem::new(span, format!("expected a number, but `{text}` is not a known constant"))
        };
        let constants = self.unit.names.all().iter().take(5000);
        let constants =
            constants.filter(|known| known.constant.is_some() || known.equivalent.is_some());
        let meant = all_nearest(&text, constants.map(|known| &*known.text));
        let is_undefined = self.unit.names[name].label.is_none() && !text.starts_with('$');
        let help = "define it above with `.eqv`; if it is a label, `la` loads its address";
        problem
            .or_help(did_you_mean(&meant))
            .or_help(is_undefined.then(|| help.into()))
            .about_unknown(name)
    }

    /// For what stands in the place of a string, and is often one between the wrong quotes.
    #[cold]
    pub fn not_a_string(&self, token: Token) -> Problem {
        let line =
            self.map.file(self.here.origin.line.file).line_range(self.here.origin.line.number);
        let rest = self.written(Span { end: line.end as u32, ..token.span });
        let is_quote =
            |c| matches!(c, '\'' | '"') || matches!(plain_form(c), Some((_, '\'' | '"')));
        let code = rest.rsplit_once('#').filter(|(code, _)| code.trim_end().ends_with(is_quote));
        let code = code.map_or(&*rest, |(code, _)| code).trim_end();
        let content = code.strip_prefix(is_quote).and_then(|rest| rest.strip_suffix(is_quote));
        let Some(content) = content.filter(|content| !content.contains(['"', '\u{fffd}'])) else {
            return self.unexpected(token, "a string in double quotes");
        };
        let span = Span { end: token.span.start + code.len() as u32, ..token.span };
        let found = if code.starts_with('\'') { "a single quote" } else { "a curly quote" };
        Problem::new(span, format!("a string starts with a plain `\"`, not with {found}"))
            .help(format!("write `\"{content}\"` here"))
    }

    /// Whether a statement that begins with an unknown name goes on as if that were a label.
    pub fn lacks_colon(&mut self, tokens: &[Token]) -> bool {
        let Some(next) = tokens.get(1).and_then(Token::name) else { return false };
        match self.unit.names.keyword(next) {
            Keyword::Directive(_) => true,
            // In `jmp b`, the mnemonic is a label.
            Keyword::Instruction(mnemonic) => tokens.len() > 2 || mnemonic.takes(&[]),
            Keyword::None => false,
        }
    }

    /// For a statement that begins with nothing known.
    #[cold]
    pub fn unknown_statement(&mut self, tokens: &[Token]) -> Problem {
        let first = tokens[0];
        let Some(name) = first.name() else {
            let problem = self.unexpected(first, "an instruction, a directive or a label");
            let is_label = tokens.get(1).is_some_and(|next| next.is(b':'));
            return problem.or_help(
                is_label
                    .then(|| "a label starts with a letter or `_`, and is not a register".into()),
            );
        };
        if let Some(&bad) = tokens.get(1).filter(|next| matches!(next.kind, Kind::Bad(_))) {
            return self.unexpected(bad, "`:`");
        }
        let text = self.text(name);
        let problem =
            Problem::new(first.span, format!("`{text}` is not an instruction or a macro"));
        problem.or_help(self.statement_hint(&text, tokens)).about_unknown(name)
    }

    fn statement_hint(&mut self, text: &str, tokens: &[Token]) -> Option<String> {
        let as_label = format!("if it is a label, write `{text}:` here");
        if self.lacks_colon(tokens) {
            return Some(as_label);
        }
        if Directive::named(&format!(".{text}")).is_some_and(Directive::is_in_mars) {
            return Some(format!("did you mean `.{text}`?"));
        }
        if ABSENT_MNEMONICS.iter().any(|name| name.eq_ignore_ascii_case(text)) {
            return Some("some MIPS processors have it, but MARS and mipsjit do not".into());
        }
        if text.starts_with("c.") {
            return Some("floats are compared by `c.eq`, `c.lt` or `c.le`, with `.s` or `.d`; for the opposite, branch with `bc1f`".into());
        }
        let macros = self.unit.names.all().iter().filter(|known| !known.macros.is_empty());
        let macros: Vec<_> = macros.take(5000).map(|known| known.text.clone()).collect();
        let as_macro = did_you_mean(&all_nearest(text, macros.iter().map(|name| &**name)));
        let as_label = (tokens.len() == 1).then_some(as_label);
        as_macro.or_else(|| self.instruction_meant(text, tokens)).or(as_label)
    }

    /// At the end of a file, explains the names that were used above their definitions.
    pub fn revise_help(&mut self) {
        let names = &self.unit.names;
        self.log.revise_help(|name| {
            let meaning = &names[name];
            let defined = meaning.constant.is_some()
                || meaning.equivalent.is_some()
                || !meaning.macros.is_empty();
            defined.then(|| {
                format!(
                    "`{}` is defined further down; move the definition above this line",
                    meaning.text
                )
            })
        });
    }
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
