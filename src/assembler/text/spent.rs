//! How much of the limits on text a program has used.

use super::token::{Span, Token};
use crate::assembler::diagnostics::problem::{Outcome, Problem};
use crate::assembler::limits;

#[derive(Default)]
pub struct Spent {
    pub source_bytes: usize,
    pub includes: usize,
    expanded_tokens: usize,
}

impl Spent {
    /// Charges for tokens that are stored, or were not written out in the source.
    pub fn add_tokens(&mut self, count: usize, span: Span) -> Outcome {
        self.expanded_tokens += count;
        if self.expanded_tokens > limits::EXPANDED_TOKENS {
            let what = "tokens from macro and `.eqv` expansion";
            return Err(Problem::limit(span, limits::EXPANDED_TOKENS, what));
        }
        Ok(())
    }
}

pub fn check_length(line: &[Token]) -> Outcome {
    if line.len() > limits::TOKENS_PER_LINE {
        return Err(Problem::limit(line[0].span, limits::TOKENS_PER_LINE, "tokens on one line"));
    }
    Ok(())
}
