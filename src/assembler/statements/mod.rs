//! From statements to labels, data and machine words.

mod code;
mod data;
mod expression;
mod operand_reader;
pub mod statement;
mod unknown;
