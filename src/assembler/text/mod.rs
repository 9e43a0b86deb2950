//! From bytes to statements: tokens, includes, `.eqv` and macros.

mod equivalents;
pub mod includes;
pub mod lexer;
mod lines;
pub mod literals;
pub mod macros;
pub mod names;
pub mod token;
