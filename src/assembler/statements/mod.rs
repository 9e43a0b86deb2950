//! From statements to labels, data and machine words.

mod assignment;
mod code;
mod data;
mod expression;
mod numeric_labels;
mod operand_reader;
mod pic;
mod relocation;
mod sections;
mod settings;
pub mod statement;
mod unknown;
