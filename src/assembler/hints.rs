//! Words for tokens and names that are out of place, with the fix that is most likely.

use super::Assembler;
use super::diagnostics::Problem;
use super::directives::Directive;
use super::instructions::Mnemonic;
use super::limits;
use super::text::lexer;
use super::text::names::Name;
use super::text::token::{Flaw, Kind, Span, Token};
use crate::program::nearest;
use mipsjit_runtime::Reg;

/// Mnemonics of other processors, and what does the same here.
const FOREIGN_MNEMONICS: &[(&str, &str)] = &[
    ("mov", "move"),
    ("mv", "move"),
    ("jmp", "j"),
    ("call", "jal"),
    ("ret", "jr $ra"),
    ("return", "jr $ra"),
    ("ecall", "syscall"),
    ("mod", "rem"),
    ("muli", "mul"),
    ("multi", "mul"),
    ("divi", "div"),
    ("slli", "sll"),
    ("srli", "srl"),
    ("srai", "sra"),
];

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
        let meant = nearest(&text, constants.map(|known| &*known.text));
        problem.or_help(meant.map(|meant| format!("did you mean `{meant}`?"))).about_unknown(name)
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
        problem.or_help(self.statement_hint(&text, &tokens[1..])).about_unknown(name)
    }

    fn statement_hint(&mut self, text: &str, rest: &[Token]) -> Option<String> {
        let as_label = format!("if it is a label, add a colon: `{text}:`");
        let next = rest.first().and_then(Token::name).map(|name| self.text(name));
        if next.is_some_and(|next| {
            Directive::named(&next).is_some() || Mnemonic::named(&next).is_some()
        }) {
            return Some(as_label);
        }
        if Directive::named(&format!(".{text}")).is_some() {
            return Some(format!("did you mean `.{text}`?"));
        }
        if let Some((mnemonic, operand)) =
            text.split_once('$').filter(|(start, _)| Mnemonic::named(start).is_some())
        {
            return Some(format!("add a space: `{mnemonic} ${operand}`"));
        }
        if ABSENT_MNEMONICS.iter().any(|name| name.eq_ignore_ascii_case(text)) {
            return Some("some MIPS processors have it, but MARS and mipsjit do not".into());
        }
        if text.starts_with("c.") {
            return Some("floats are compared by `c.eq`, `c.lt` or `c.le`, with `.s` or `.d`; for the opposite, branch with `bc1f`".into());
        }
        let foreign = FOREIGN_MNEMONICS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        let macros =
            self.unit.names.all().iter().filter(|known| !known.macros.is_empty()).take(5000);
        let known =
            macros.map(|known| &*known.text).chain(Mnemonic::names().map(|name| name as &str));
        let meant = foreign.map(|&(_, meant)| meant).or_else(|| nearest(text, known));
        meant
            .map(|meant| format!("did you mean `{meant}`?"))
            .or(rest.is_empty().then_some(as_label))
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
    // U+0091 to U+0097 are what Windows-1252's quotes and dashes look like as Latin-1.
    let (what, plain) = match character {
        '“' | '”' | '„' | '″' | '\u{93}' | '\u{94}' => ("a curly quote", '"'),
        '‘' | '’' | '′' | '´' | '`' | '\u{91}' | '\u{92}' => ("a curly quote", '\''),
        '‐'..='―' | '−' | '\u{ad}' | '\u{96}' | '\u{97}' => ("a dash", '-'),
        '！'..='～' => ("a full-width character", char::from_u32(u32::from(character) - 0xfee0)?),
        '[' | ']' => return Some("an address is written `4($t0)` or `label($t0)`".into()),
        _ => return None,
    };
    Some(format!("this is {what}, as pasted text often has; type a plain `{plain}`"))
}

/// What a name that was meant as a register should be.
pub fn register_hint(text: &str) -> Option<String> {
    let lower = text.to_ascii_lowercase();
    let Some(name) = lower.strip_prefix('$') else {
        return lexer::register(&format!("${lower}"))
            .map(|_| format!("a register starts with `$`: `${lower}`"));
    };
    let series = match name.as_bytes() {
        b"hi" | b"lo" => return Some(format!("read it with `mf{name}`")),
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
            let exact = names.iter().map(String::as_str).find(|known| *known == with_digits);
            let meant = exact.or_else(|| nearest(text, names.iter().map(String::as_str)))?;
            return Some(format!("did you mean `{meant}`?"));
        }
    };
    Some(format!("there are only {series}"))
}
