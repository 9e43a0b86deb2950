//! From bytes to statements: tokens, includes, `.eqv` and macros.

pub mod by_name;
pub mod directive;
pub mod equivalents;
pub mod includes;
pub mod lexer;
pub mod literals;
mod macros;
pub mod names;
pub mod preprocessor;
pub mod spent;
pub mod token;
