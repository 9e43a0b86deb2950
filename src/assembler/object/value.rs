//! What an expression comes to.

use crate::assembler::text::token::Name;

/// A number, or a label plus a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Value {
    pub label: Option<Name>,
    pub number: i32,
    /// A label stands alone. MARS expands `label` and `label+0` differently.
    pub bare: bool,
}

impl Value {
    pub fn of(number: i32) -> Self {
        Self { number, ..Self::default() }
    }

    pub fn plus(self, number: i32) -> Self {
        Self { number: self.number.wrapping_add(number), ..self }
    }
}
