//! Replaces the jump back to a loop's test with a copy of the test, which saves a branch each time round.
//!
//! ```text
//! test: if done then out else body        test: if done then out else body
//! body: ...                         =>    body: ...
//!       jump test                               if done then out else body
//! ```
//!
//! The same steps run in the same order.

use crate::native::Why;
use crate::translator::ir::{End, Function, Job, Module};

/// The longest test that is copied.
const MAX_TEST: usize = 8;

pub fn run(module: &mut Module, _: Job) -> Result<(), Why> {
    module.for_each_function(rotate);
    Ok(())
}

fn rotate(function: &mut Function) {
    let mut has_changed = false;
    for id in function.blocks.keys() {
        let End::Jump(head) = function.blocks[id].end else { continue };
        let test = &function.blocks[head];
        let is_short_test = matches!(test.end, End::Branch { .. }) && test.work() <= MAX_TEST;
        if head < id && is_short_test && function.blocks[id].can_grow() {
            let test = test.clone();
            function.blocks[id].append(&test);
            has_changed = true;
        }
    }
    if has_changed {
        function.tidy();
    }
}
