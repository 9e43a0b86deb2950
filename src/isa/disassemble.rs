//! Instructions as text.

use super::{Field, Instruction};
use std::fmt;

impl Instruction {
    /// The operand as source text, with a jump target in hex.
    pub fn operand(self, field: Field) -> String {
        match field {
            Field::Address => format!("{}({})", self.immediate as i32, self.rs()),
            Field::Base => format!("({})", self.rs()),
            Field::BitCount => (self.rd + 1).to_string(),
            Field::EndBit => (i32::from(self.rd) + 1 - self.immediate as i32).to_string(),
            Field::Purpose => self.rt.to_string(),
            Field::IndexedPurpose => self.rd.to_string(),
            Field::Signed => (self.immediate as i32).to_string(),
            Field::Shift | Field::BreakCode | Field::SetFlag => self.immediate.to_string(),
            Field::SyscallCode | Field::TrapCode => self.immediate.to_string(),
            Field::Unsigned => format!("{:#x}", self.immediate),
            Field::Branch | Field::Jump => format!("{:#010x}", self.immediate),
            Field::TestedFlag => (self.rt >> 2).to_string(),
            Field::Coprocessor0 => format!("${}", self.rd),
            Field::Rd | Field::Rs | Field::Rt | Field::Fd | Field::Fs | Field::Ft | Field::Fr => {
                self.register(field).map(|reg| reg.to_string()).unwrap_or_default()
            }
        }
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let definition = self.definition();
        let is_shown = |field: &&Field| {
            !matches!(field, Field::SyscallCode | Field::TrapCode) || self.immediate != 0
        };
        let shown = definition.forms[0].fields.iter().filter(is_shown);
        let operands: Vec<_> = shown.map(|&field| self.operand(field)).collect();
        f.pad(
            format!("{} {}", definition.mnemonic, operands.join(", ").replace(", (", "("))
                .trim_end(),
        )
    }
}
