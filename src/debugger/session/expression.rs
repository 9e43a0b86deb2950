//! The debugger's expressions: C's operators on signed words, over registers, labels and memory.

use crate::engine::Machine;
use crate::interpreter::Guest;
use crate::program::literal;
use crate::program::{DataKind, Program};
use mipsjit_runtime::{Reg, Width};

/// Bounds the depth of the parser's recursion and of the tree.
const MOST_TOKENS: usize = 200;

type Operator = fn(i32, i32) -> Option<i32>;

/// With their precedence.
const OPERATORS: [(&str, u8, Operator); 18] = [
    ("||", 1, |a, b| Some((a != 0 || b != 0).into())),
    ("&&", 2, |a, b| Some((a != 0 && b != 0).into())),
    ("==", 6, |a, b| Some((a == b).into())),
    ("!=", 6, |a, b| Some((a != b).into())),
    ("<=", 7, |a, b| Some((a <= b).into())),
    (">=", 7, |a, b| Some((a >= b).into())),
    ("<<", 8, |a, b| Some(a.wrapping_shl(b as u32))),
    (">>", 8, |a, b| Some(a.wrapping_shr(b as u32))),
    ("|", 3, |a, b| Some(a | b)),
    ("^", 4, |a, b| Some(a ^ b)),
    ("&", 5, |a, b| Some(a & b)),
    ("<", 7, |a, b| Some((a < b).into())),
    (">", 7, |a, b| Some((a > b).into())),
    ("+", 9, |a, b| Some(a.wrapping_add(b))),
    ("-", 9, |a, b| Some(a.wrapping_sub(b))),
    ("*", 10, |a, b| Some(a.wrapping_mul(b))),
    ("/", 10, i32::checked_div),
    ("%", 10, i32::checked_rem),
];

#[derive(Clone)]
pub enum Expression {
    Constant(u32),
    Register(Reg),
    Pc,
    /// `*address`. It reads a word, or one element at a label of bytes or halfwords.
    Load(Box<Self>, Width),
    /// `4($sp)`: the word there, or its address where an address is wanted.
    Operand(Box<Self>),
    /// `&&` or `||`, with the truth of the left side that settles it.
    Logical(bool, Box<[Self; 2]>),
    Binary(Operator, Box<[Self; 2]>),
}

impl Expression {
    pub fn parse(text: &str, machine: &Machine) -> Result<Self, String> {
        let mut parser = Parser { rest: text.trim(), machine, tokens_left: MOST_TOKENS };
        let expression = parser.binary(0)?;
        match parser.rest {
            "" => Ok(expression),
            rest if rest.starts_with('=') => Err("write `==` to compare".into()),
            rest => Err(format!("cannot make sense of `{rest}`")),
        }
    }

    pub fn value(&self, guest: &Guest) -> Result<u32, String> {
        match self {
            Self::Constant(value) => Ok(*value),
            Self::Register(reg) => Ok(guest.registers[*reg]),
            Self::Pc => Ok(guest.pc),
            Self::Load(address, width) => {
                load(guest, address.value(guest)?, *width).map(|it| it as u32)
            }
            Self::Operand(address) => {
                load(guest, address.value(guest)?, Width::Word).map(|it| it as u32)
            }
            Self::Logical(settling, sides) => {
                let left = sides[0].value(guest)? != 0;
                Ok(u32::from(if left == *settling { left } else { sides[1].value(guest)? != 0 }))
            }
            Self::Binary(operator, sides) => {
                let result = operator(sides[0].value(guest)? as i32, sides[1].value(guest)? as i32);
                result.map(|value| value as u32).ok_or_else(|| "the division has no result".into())
            }
        }
    }

    /// The value, where an address is wanted.
    pub fn address(&self, guest: &Guest) -> Result<u32, String> {
        if let Self::Operand(address) = self { address.value(guest) } else { self.value(guest) }
    }

    /// The memory that this names: what it loads, or what is at the address that it plainly is.
    pub fn memory(&self, machine: &Machine) -> Option<Result<(u32, Width), String>> {
        let (address, width) = match self {
            Self::Constant(address) => (self, width_at(machine.program(), *address)),
            Self::Load(address, width) => (&**address, *width),
            Self::Operand(address) => (&**address, Width::Word),
            _ => return None,
        };
        Some(address.value(machine.guest()).map(|address| (address, width)))
    }

    fn combine(operator: Operator, sides: [Self; 2]) -> Self {
        match sides {
            [Self::Constant(a), Self::Constant(b)]
                if let Some(value) = operator(a as i32, b as i32) =>
            {
                Self::Constant(value as u32)
            }
            _ => Self::Binary(operator, sides.into()),
        }
    }
}

pub fn load(guest: &Guest, address: u32, width: Width) -> Result<u64, String> {
    guest.memory.load(address, width).map_err(|fault| refusal(address, fault))
}

pub fn refusal(address: u32, fault: mipsjit_runtime::Fault) -> String {
    match fault {
        mipsjit_runtime::Fault::Unaligned { size, .. } => {
            format!("{address:#010x} is not a multiple of {size}")
        }
        _ => format!("there is no data at {address:#010x}"),
    }
}

/// The size of an element of the data at an address.
pub fn width_at(program: &Program, address: u32) -> Width {
    match crate::explain::values::data_label(program, address).and_then(|label| label.data) {
        Some(DataKind::Byte | DataKind::Ascii | DataKind::Asciiz) => Width::Byte,
        Some(DataKind::Half) => Width::Half,
        _ if !address.is_multiple_of(4) => Width::Byte,
        _ => Width::Word,
    }
}

fn constant(text: &str) -> Result<Expression, String> {
    match literal::integer(text).map(u32::try_from) {
        Some(Ok(value)) => Ok(Expression::Constant(value)),
        _ => Err(format!("`{text}` is not an integer that fits in 32 bits")),
    }
}

struct Parser<'a> {
    rest: &'a str,
    machine: &'a Machine,
    tokens_left: usize,
}

impl Parser<'_> {
    fn take(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn binary(&mut self, above: u8) -> Result<Expression, String> {
        let mut left = self.unary()?;
        while let Some(&(token, precedence, operator)) =
            OPERATORS.iter().find(|it| self.rest.starts_with(it.0)).filter(|it| it.1 > above)
        {
            self.take(token);
            let sides = [left, self.binary(precedence)?];
            left = match token {
                "||" | "&&" => Expression::Logical(token == "||", sides.into()),
                _ => Expression::combine(operator, sides),
            };
        }
        Ok(left)
    }

    fn unary(&mut self) -> Result<Expression, String> {
        self.tokens_left = self.tokens_left.checked_sub(1).ok_or("the expression is too long")?;
        let with_zero = |operator, it| Expression::combine(operator, [Expression::Constant(0), it]);
        if self.take("*") {
            return Ok(match self.unary()? {
                Expression::Constant(address) => {
                    let width = width_at(self.machine.program(), address);
                    Expression::Load(Expression::Constant(address).into(), width)
                }
                address => Expression::Load(address.into(), Width::Word),
            });
        }
        if self.take("!") {
            return Ok(with_zero(|_, a| Some((a == 0).into()), self.unary()?));
        }
        if self.take("~") {
            return Ok(with_zero(|_, a| Some(!a), self.unary()?));
        }
        // A label is its address already, but gdb's users write `&label`.
        self.take("&");
        let is_negative = self.take("-");
        let mut operand = self.primary()?;
        if is_negative {
            operand = with_zero(|_, a| Some(a.wrapping_neg()), operand);
        }
        if self.rest.starts_with('(') {
            let sum =
                Expression::combine(|a, b| Some(a.wrapping_add(b)), [operand, self.primary()?]);
            return Ok(Expression::Operand(sum.into()));
        }
        Ok(operand)
    }

    fn primary(&mut self) -> Result<Expression, String> {
        if self.take("(") {
            let inner = self.binary(0)?;
            return if self.take(")") { Ok(inner) } else { Err("a `)` is missing".into()) };
        }
        if let Some((character, rest)) = literal::split_character(self.rest) {
            self.rest = rest.trim_start();
            return constant(character);
        }
        let is_part = |c: char| c.is_alphanumeric() || "_.$".contains(c);
        let (word, rest) =
            self.rest.split_at(self.rest.find(|c| !is_part(c)).unwrap_or(self.rest.len()));
        self.rest = rest.trim_start();
        match word {
            "" if rest.is_empty() => Err("a value is missing".into()),
            "" => Err(format!("cannot make sense of `{rest}`")),
            _ => self.word(word),
        }
    }

    fn word(&self, word: &str) -> Result<Expression, String> {
        let lower = word.to_lowercase();
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            return constant(word);
        }
        match (self.machine.address_of(word), Reg::parse(word)) {
            (Ok(address), _) => Ok(Expression::Constant(address)),
            (_, Some(reg)) => Ok(Expression::Register(reg)),
            _ if lower.trim_start_matches('$') == "pc" => Ok(Expression::Pc),
            _ if word.starts_with('$') => Err(format!("there is no register `{word}`")),
            (Err(error), None) => Err(error.to_string()),
        }
    }
}
