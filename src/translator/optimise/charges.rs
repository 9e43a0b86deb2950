//! In code that counts steps, charges for them once a loop or a call, instead of in every block.
//!
//! ```text
//! block1: cost 3                     block1: cost 0, owing 3
//! block2: cost 4               =>    block2: cost 7
//!   if ... then block1                 if ... then block1
//! ```
//!
//! Each block is entered owing a fixed number of steps, which the first edge to arrive decides. An edge
//! that owes another number pays the difference. So on every path, what has been charged and what is
//! owed add up to the steps taken. Nothing is owed at a call or a return, and a cycle cannot owe more
//! each time round, so each of those pays something, and that is where the limit is noticed.

use crate::native::Why;
use crate::translator::ir::{Block, BlockId, End, Function, Job, Module};
use cranelift_entity::SecondaryMap;

pub fn run(module: &mut Module, job: Job) -> Result<(), Why> {
    if job.request.observed.steps {
        module.for_each_function(defer);
    }
    Ok(())
}

fn defer(function: &mut Function) {
    let mut owed_on_entry = SecondaryMap::<BlockId, Option<i32>>::new();
    let mut has_new_blocks = false;
    for id in function.blocks.keys() {
        let block = &mut function.blocks[id];
        let taken = owed_on_entry[id].unwrap_or(0) + block.cost;
        let closing = block.end.successors().into_iter().find(|&next| next <= id);
        let owed = match (&block.end, closing) {
            (End::Call(_) | End::Return, _) => 0,
            (End::Jump(next), _) => owed_on_entry[*next].unwrap_or(taken),
            // Paying before the branch keeps the edge that closes a loop a single jump.
            (_, Some(head)) => owed_on_entry[head].unwrap_or(0).min(taken),
            (_, None) => taken,
        };
        block.cost = taken - owed;
        block.owed = owed;

        let pc = block.last_pc;
        let mut end = block.end.clone();
        end.redirect(|next| {
            let expected = *owed_on_entry[next].get_or_insert(owed);
            if expected == owed {
                return next;
            }
            has_new_blocks = true;
            let edge = Block::empty(pc, End::Jump(next));
            let is_cold = function.blocks[next].is_cold || function.blocks[id].is_cold;
            function.blocks.push(Block { cost: owed - expected, owed: expected, is_cold, ..edge })
        });
        function.blocks[id].end = end;
    }
    if has_new_blocks {
        function.renumber();
    }
}
