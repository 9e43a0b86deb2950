//! Tokens, and a cursor over those of one statement.

use crate::program::literal::Spelling;

/// A word of the source, by its number among the names of its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(pub(super) u32);

/// Bytes of a file. A token that a macro or `.eqv` put in has the span of the name it replaced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// What parts a token from the one before. Commas are optional, but settle what a sign belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    None,
    Space,
    Comma,
}

/// Why some text is no token. It is an error only if a statement tries to use it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Stray(char),
    Number,
    Character,
    LongName,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Name(Name),
    Register(u8),
    FloatRegister(u8),
    Integer {
        /// Modulo 2^32.
        value: u32,
        /// The digits read as a real. NaN unless they are decimal.
        real: f64,
        spelling: Spelling,
    },
    Real(f64),
    /// What lies between the quotes, with its escapes still in.
    Text {
        buffer: u32,
        content: Span,
        closed: bool,
    },
    /// Punctuation. `<` and `>` stand for the shifts.
    Mark(u8),
    /// `%name`.
    Parameter(Name),
    /// In a macro's body, the parameter or label of this number.
    Argument(u32),
    LocalLabel(u32),
    Bad(Flaw),
    /// Follows the last token of a statement.
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    pub gap: Gap,
}

impl Token {
    pub fn is(&self, mark: u8) -> bool {
        matches!(self.kind, Kind::Mark(own) if own == mark)
    }

    pub fn is_sign(&self) -> bool {
        matches!(self.kind, Kind::Mark(b'+' | b'-'))
    }

    pub fn name(&self) -> Option<Name> {
        if let Kind::Name(name) = self.kind { Some(name) } else { None }
    }
}

/// Appends `replacement` as if it were written where `replaced` is.
pub fn substitute(out: &mut Vec<Token>, replaced: Token, replacement: &[Token]) {
    out.extend(replacement.iter().enumerate().map(|(index, token)| Token {
        kind: token.kind,
        span: replaced.span,
        gap: if index == 0 { replaced.gap } else { token.gap },
    }));
}

/// The number of tokens that the labels at the start of a statement take.
pub fn label_tokens(tokens: &[Token]) -> usize {
    2 * tokens
        .chunks_exact(2)
        .take_while(|pair| pair[0].name().is_some() && pair[1].is(b':'))
        .count()
}

pub struct Cursor<'t> {
    pub tokens: &'t [Token],
    pub position: usize,
}

impl<'t> Cursor<'t> {
    pub fn new(tokens: &'t [Token], position: usize) -> Self {
        Self { tokens, position }
    }

    #[inline]
    pub fn ahead(&self, distance: usize) -> Token {
        self.tokens.get(self.position + distance).copied().unwrap_or_else(|| {
            let end = self.tokens.last().map_or(0, |last| last.span.end);
            Token { kind: Kind::End, span: Span { start: end, end }, gap: Gap::Space }
        })
    }

    #[inline]
    pub fn peek(&self) -> Token {
        self.ahead(0)
    }

    #[inline]
    pub fn take(&mut self) -> Token {
        let token = self.peek();
        self.position += usize::from(!self.is_done());
        token
    }

    pub fn take_if(&mut self, mark: u8) -> bool {
        let found = self.peek().is(mark);
        self.position += usize::from(found);
        found
    }

    pub fn is_done(&self) -> bool {
        self.position >= self.tokens.len()
    }

    pub fn rest(&self) -> &'t [Token] {
        &self.tokens[self.position..]
    }

    /// From the token at `start` to the last one taken.
    pub fn span_from(&self, start: usize) -> Span {
        span_of(&self.tokens[start..self.position])
    }
}

pub fn span_of(tokens: &[Token]) -> Span {
    tokens.first().zip(tokens.last()).map(|(a, z)| a.span.to(z.span)).unwrap_or_default()
}
