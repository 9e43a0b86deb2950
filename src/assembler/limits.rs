//! How much the assembler takes before it refuses. `docs/assembly.md` states these.

/// Bytes in all sources and included files together.
pub const SOURCE_BYTES: usize = 64 << 20;
pub const INCLUDE_DEPTH: usize = 32;
pub const INCLUDES: usize = 10_000;
pub const MACRO_DEPTH: usize = 64;
pub const MACRO_PARAMETERS: usize = 100;
pub const EQV_DEPTH: usize = 1000;
/// Tokens that all macros and `.eqv` names may hold and produce together.
pub const EXPANDED_TOKENS: usize = 8_000_000;
pub const TOKENS_PER_LINE: usize = 1_100_000;
pub const EXPRESSION_DEPTH: usize = 64;
pub const NAME_BYTES: usize = 1000;
/// Labels in the program, and distinct names in one file.
pub const NAMES: usize = 500_000;
/// Uses of a label.
pub const REFERENCES: usize = 2_000_000;
/// Bytes that data directives may write. `.space` writes none.
pub const DATA_BYTES: usize = 64 << 20;
/// Errors reported before the assembler gives up, and warnings before it stops listing them.
pub const DIAGNOSTICS: usize = 100;
