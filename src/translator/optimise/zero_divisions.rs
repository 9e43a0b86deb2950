//! Branches around a division by zero, which is legal and leaves HI and LO as they were.
//!
//! ```text
//! tmp0 = equal $t1, 0                tmp0 = equal $t1, 0
//! guard tmp0                   =>    if tmp0 then block2 else block1
//! $lo = div $t0, $t1                 block1: $lo = div $t0, $t1
//! ...                                block2: ...
//! ```
//!
//! A guard would end fast code. This applies to any instruction whose rare case does nothing at all, by
//! its own meaning. It keeps the old HI and LO alive, so it is not done where the program itself tests
//! the divisor and faults, as `div` with three operands does.

use crate::flow::{self, Action, Control, Var, lift_rare_case};
use crate::native::Why;
use crate::program::Program;
use crate::translator::ir::{Block, BlockId, End, Function, Job, Module, Op, Step};
use mipsjit_runtime::Fault;

pub fn run(module: &mut Module, job: Job) -> Result<(), Why> {
    module.for_each_function(|function| {
        let before = function.blocks.len();
        for mut id in function.blocks.keys() {
            while let Some(guard) = first_skippable(&function.blocks[id].steps, job.program) {
                id = branch_around(function, id, guard);
            }
        }
        if function.blocks.len() != before {
            function.tidy();
        }
    });
    Ok(())
}

/// The position of the first guard of an instruction that does nothing if that guard fails.
fn first_skippable(steps: &[Step], program: &Program) -> Option<usize> {
    steps.iter().position(|step| {
        if !matches!(step.op, Op::Action(Action::Guard(_))) {
            return false;
        }
        let only_tests = |it: &flow::Step| {
            it.action.is_pure() && it.action.result().is_some_and(Var::is_temporary)
        };
        let (rare_steps, control) = lift_rare_case(program, step.pc);
        rare_steps.iter().all(only_tests)
            && control == Control::Next
            && !has_trap_beside(program, step.pc)
    })
}

/// Whether there is a `break` or a trap instruction just before or after, as assemblers and compilers put it.
fn has_trap_beside(program: &Program, pc: u32) -> bool {
    [pc.wrapping_sub(4), pc.wrapping_add(4)].into_iter().any(|pc| {
        matches!(lift_rare_case(program, pc).1, Control::Fault(Fault::Break { .. } | Fault::Trap))
    })
}

/// Gives the block that now holds all that came after the instruction.
fn branch_around(function: &mut Function, id: BlockId, guard: usize) -> BlockId {
    let block = &mut function.blocks[id];
    let mut usual_steps = block.steps.split_off(guard);
    let Step { pc, op: Op::Action(Action::Guard(condition)) } = usual_steps.remove(0) else {
        panic!("step {guard} of {id} is no guard");
    };
    let length = usual_steps.iter().take_while(|step| step.pc == pc).count();
    let rest = Block { steps: usual_steps.split_off(length), cost: 0, ..block.clone() };
    block.last_pc = pc;

    let rest = function.blocks.push(rest);
    let join = Block::empty(pc, End::Jump(rest));
    let taken = function.blocks.push(Block { is_cold: true, ..join.clone() });
    let otherwise = function.blocks.push(Block { steps: usual_steps, ..join });
    function.blocks[id].end = End::Branch { condition, taken, otherwise };
    rest
}
