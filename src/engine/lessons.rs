//! Learns from fast code's failure which guess to leave out of the next try.

use crate::native::{Caution, Reason, Stack, Why};

/// Each try costs a replay. After this many places with a negative index, no index is guessed at.
const MOST_PLACES: usize = 2;

/// Adds to the caution what a failure shows, and says whether that is anything new.
pub fn learn(caution: &mut Caution, why: &Why, stack: Stack) -> bool {
    let before = caution.clone();
    match (why.reason, why.pc) {
        (Reason::StackPointer, _) if stack == Stack::Private => caution.shared_stack = true,
        (Reason::StackPointer, _) => caution.stack_top = true,
        (Reason::HighMemory, _) => caution.high_memory = true,
        (Reason::ChangedString, _) => caution.changed_strings = true,
        (Reason::CallTarget, _) => caution.call_targets = true,
        (Reason::NegativeIndex, Some(pc)) if caution.negative_at.len() < MOST_PLACES => {
            // Cranelift may have joined the access to an instruction from another line.
            caution.negative_anywhere |= !caution.negative_at.insert(pc);
        }
        (Reason::NegativeIndex, _) => caution.negative_anywhere = true,
        _ => {}
    }
    *caution != before
}
