//! Splits a file into lines of tokens. It reads bytes, so comments and strings may be in any encoding.

use super::literals;
use super::names::Names;
use super::token::{Flaw, Gap, Kind, Span, Token};
use crate::assembler::limits;
use crate::program::literal::{Spelling, character_at};
use mipsjit_runtime::Reg;

pub struct Lexer<'b> {
    bytes: &'b [u8],
    /// The number by which strings refer to these bytes.
    buffer: u32,
    /// A leading zero makes a number octal.
    octal: bool,
    position: usize,
    /// The number of the line last read.
    pub line: u32,
    /// The further lines that a string on it took.
    extra_lines: u32,
}

impl<'b> Lexer<'b> {
    pub fn new(bytes: &'b [u8], buffer: u32, octal: bool) -> Self {
        Self { bytes, buffer, octal, position: 0, line: 0, extra_lines: 0 }
    }

    /// Reads the next line into `tokens`, if there is one. It stops early once past a limit.
    pub fn read_line(&mut self, names: &mut Names, tokens: &mut Vec<Token>) -> bool {
        tokens.clear();
        if self.position >= self.bytes.len() {
            return false;
        }
        self.line += 1 + std::mem::take(&mut self.extra_lines);
        let mut gap = Gap::Space;
        while tokens.len() <= limits::TOKENS_PER_LINE {
            let start = self.position;
            let (character, length) = character_at(self.bytes, start);
            self.position += length;
            match character {
                '\n' => break,
                '\r' => {
                    self.position += usize::from(self.bytes.get(self.position) == Some(&b'\n'));
                    break;
                }
                '#' => self.position = self.line_end(),
                ',' => gap = Gap::Comma,
                _ if is_space(character) => gap = if gap == Gap::None { Gap::Space } else { gap },
                _ => {
                    let kind = self.token(character, start, names);
                    let span = Span { start: start as u32, end: self.position as u32 };
                    tokens.push(Token { kind, span, gap });
                    gap = Gap::None;
                }
            }
        }
        true
    }

    fn line_end(&self) -> usize {
        let rest = &self.bytes[self.position..];
        self.position + memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())
    }

    fn next_byte(&self) -> u8 {
        self.bytes.get(self.position).copied().unwrap_or(b'\n')
    }

    /// Reads the rest of the token that began with `first`.
    fn token(&mut self, first: char, start: usize, names: &mut Names) -> Kind {
        match first {
            '0'..='9' => self.number(start),
            '.' if self.next_byte().is_ascii_digit() => match self.number(start) {
                Kind::Bad(_) => self.word(start, names),
                real => real,
            },
            '"' => {
                let (mut content, mut closed) = self.quoted(b'"');
                if !closed && let Some(end) = self.later_closing_quote() {
                    let taken = &self.bytes[self.position..end];
                    let ends = memchr::memchr2_iter(b'\n', b'\r', taken);
                    self.extra_lines +=
                        ends.filter(|&at| !taken[at..].starts_with(b"\r\n")).count() as u32;
                    (content.end, closed, self.position) = (end as u32, true, end + 1);
                }
                Kind::Text { buffer: self.buffer, content, closed }
            }
            '\'' => match self.quoted(b'\'') {
                (content, true) => literals::character(&self.bytes[content.range()]),
                _ => Kind::Bad(Flaw::Character),
            },
            '%' if is_word(character_at(self.bytes, self.position).0) => self.word(start, names),
            '<' | '>' if self.next_byte() == first as u8 => {
                self.position += 1;
                Kind::Mark(first as u8)
            }
            '(' | ')' | ':' | ';' | '=' | '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '~' => {
                Kind::Mark(first as u8)
            }
            _ if is_word(first) => self.word(start, names),
            _ => Kind::Bad(Flaw::Stray(first)),
        }
    }

    fn skip_word(&mut self) {
        loop {
            let (character, length) = character_at(self.bytes, self.position);
            if !is_word(character) {
                return;
            }
            self.position += length;
        }
    }

    fn word(&mut self, start: usize, names: &mut Names) -> Kind {
        self.skip_word();
        let bytes = &self.bytes[start..self.position];
        if bytes.len() > limits::NAME_BYTES {
            return Kind::Bad(Flaw::LongName);
        }
        let name = match str::from_utf8(bytes) {
            Ok(text) => match register(text) {
                Some(register) => return register,
                None => names.intern(text),
            },
            Err(_) => names.intern(&bytes.iter().copied().map(char::from).collect::<String>()),
        };
        if bytes[0] == b'%' { Kind::Parameter(name) } else { Kind::Name(name) }
    }

    fn number(&mut self, start: usize) -> Kind {
        self.skip_word();
        if matches!(self.next_byte(), b'+' | b'-')
            && literals::awaits_exponent(&self.bytes[start..self.position])
        {
            self.position += 1;
            self.skip_word();
        }
        let text = str::from_utf8(&self.bytes[start..self.position]).ok();
        text.and_then(|text| literals::number(text, self.octal)).unwrap_or(Kind::Bad(Flaw::Number))
    }

    /// SPIM lets a string run over lines. One does so here if the next quote plainly closes it, by
    /// being the last thing on a line that has no comment.
    fn later_closing_quote(&self) -> Option<usize> {
        let rest = &self.bytes[self.position..];
        let (before, after) = rest.split_at(memchr::memchr(b'"', rest)?);
        let is_break = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let in_comment = before.rsplit(is_break).next()?.contains(&b'#');
        let is_last = after[1..].iter().find(|byte| !b" \t".contains(byte)).is_none_or(is_break);
        (is_last && !in_comment).then_some(self.position + before.len())
    }

    /// Reads up to the closing quote or the end of the line, and says whether it was the quote.
    fn quoted(&mut self, quote: u8) -> (Span, bool) {
        let start = self.position as u32;
        let mut escaped = false;
        loop {
            let byte = self.next_byte();
            if matches!(byte, b'\n' | b'\r') || byte == quote && !escaped {
                let content = Span { start, end: self.position as u32 };
                self.position += usize::from(byte == quote);
                return (content, byte == quote);
            }
            escaped = byte == b'\\' && !escaped;
            self.position += 1;
        }
    }
}

/// The register that MARS knows by this spelling.
pub fn register(text: &str) -> Option<Kind> {
    let name = text.strip_prefix('$')?;
    let numbered = |digits: &str| match literals::number(digits, true)? {
        Kind::Integer { spelling: Spelling::Extended, .. } => None,
        Kind::Integer { value: number @ 0..32, .. } => Some(number as u8),
        _ => None,
    };
    match name.as_bytes() {
        [b'0'..=b'9', ..] => numbered(name).map(Kind::Register),
        [b'f', b'0'..=b'9', ..] => numbered(&name[1..]).map(Kind::FloatRegister),
        _ => Reg::general_named(name).map(|register| Kind::Register(register.0)),
    }
}

/// Pasted text brings no-break and zero-width spaces, joined files a byte-order mark, DOS a Ctrl-Z.
#[inline]
fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\x1a' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

#[inline]
fn is_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '.' | '$')
}
