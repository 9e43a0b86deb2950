//! Propagates the constants that inlining has brought together, and folds the branches that they decide.
//!
//! ```text
//! $a0.1 = 0                          $a0.1 = 0
//! tmp0 = equal $a0.1, 0        =>    tmp0 = 1
//! if tmp0 then block1 else block2    jump block1
//! ```
//!
//! A variable is replaced only if it has the same value on every way that can be taken to that point.

use super::constant_flow::{self, Known};
use crate::flow::{Action, Operand};
use crate::native::Why;
use crate::translator::ir::{End, Job, Module, Op};

pub fn run(module: &mut Module, _: Job) -> Result<(), Why> {
    for id in module.callees_first() {
        let mut entries = constant_flow::on_entry(module, id);
        for index in module.functions[id].blocks.keys() {
            let Some(mut known) = entries[index].take() else { continue };
            let mut steps = std::mem::take(&mut module.functions[id].blocks[index].steps);
            steps.retain_mut(|step| {
                let is_needed = simplify(&mut step.op, &known);
                known.apply(step.op, module);
                is_needed
            });
            let block = &mut module.functions[id].blocks[index];
            block.steps = steps;
            if let Some(next) = known.decide(&block.end) {
                block.end = End::Jump(next);
            }
        }
        module.functions[id].tidy();
    }
    Ok(())
}

/// Says whether the step is still needed.
fn simplify(op: &mut Op, known: &Known) -> bool {
    match op {
        Op::Action(action) => {
            for operand in action.operands_mut() {
                *operand = known.get(*operand).map_or(*operand, Operand::word);
            }
            if let (Some(to), Some(value)) = (action.result(), action.evaluate(|_| None)) {
                *action = Action::Copy(to, Operand::word(value));
            }
            *action != Action::Guard(Operand::Constant(0))
        }
        Op::Expect(a, b, _) => known.get(*a).is_none() || known.get(*a) != known.get(*b),
        Op::Syscall(_) | Op::CheckFrame(_) => true,
    }
}
