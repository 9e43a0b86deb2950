//! The forms that each instruction can be written in, and the words that they become.

pub mod advice;
pub mod emit;
pub mod mismatch;
pub mod mnemonic;
pub mod operands;
pub mod pseudo;
pub mod reference;
pub mod table;
