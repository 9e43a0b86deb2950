//! Turns a function's call of itself into a jump to its start, if it then only returns what the call gave.
//!
//! ```text
//! gcd: ...                           gcd: ...
//!   call gcd, then block3      =>      jump gcd
//! block3: return
//! ```
//!
//! By now the restoring of registers is gone, so many calls are tail calls that did not look it. The
//! guest's `$sp` still moves with each turn and its frame is checked again, so endless recursion runs
//! out of stack as it should. Since it follows inlining, it also closes calls between two functions into a loop.

use crate::flow::{Action, Operand, Var};
use crate::native::Why;
use crate::translator::ir::{BlockId, Call, End, Function, Job, Module, Op};
use rustc_hash::FxHashMap;

/// How many blocks may lie between the call and the return.
const MAX_DISTANCE: usize = 16;
/// Arguments on the stack change places through temporaries, of which there are few.
const MAX_SLOT_ARGUMENTS: usize = 16;

pub fn run(module: &mut Module, job: Job) -> Result<(), Why> {
    for id in module.callees_first() {
        let function = &module.functions[id];
        let mut sites = Vec::new();
        for (site, call) in function.calls() {
            if call.callee == id
                && call.slots.len() <= MAX_SLOT_ARGUMENTS
                && let Some(skipped) = tail_length(function, call, function, job)
            {
                sites.push((site, call.clone(), skipped));
            }
        }
        if !sites.is_empty() {
            module.counts_early = true;
            close_loop(&mut module.functions[id], &sites);
        }
    }
    Ok(())
}

/// If a function does nothing after a call but return what that gave, the instructions that this takes.
pub fn tail_length(function: &Function, call: &Call, callee: &Function, job: Job) -> Option<i32> {
    // The instructions after the call get counted before it, which is wrong if they never run.
    if job.request.observed.steps && function.may_end {
        return None;
    }
    // Of each variable that has been copied to since the call: which variable's value it holds.
    let mut sources = FxHashMap::<Var, Var>::default();
    let source = |sources: &FxHashMap<Var, Var>, var| sources.get(&var).copied().unwrap_or(var);
    let mut skipped = 0;
    let mut next = call.next?;
    for _ in 0..MAX_DISTANCE {
        let block = &function.blocks[next];
        for step in &block.steps {
            let Op::Action(Action::Copy(to, Operand::Var(from))) = step.op else { return None };
            sources.insert(to, source(&sources, from));
        }
        skipped += block.cost;
        match block.end {
            End::Jump(further) => next = further,
            End::Return => {
                let is_passed_on = |var: Var| {
                    var.slot_position().is_none()
                        && callee.results.contains(var)
                        && source(&sources, var) == call.variable_for(var)
                };
                return function.results.iter().all(is_passed_on).then_some(skipped);
            }
            _ => return None,
        }
    }
    None
}

fn close_loop(function: &mut Function, sites: &[(BlockId, Call, i32)]) {
    let start = function.split_off_entry(0);
    let parameters = function.parameters;
    let (slots, registers): (Vec<Var>, Vec<Var>) =
        parameters.iter().partition(|var| var.slot_position().is_some());
    for (site, call, skipped) in sites {
        let block = &mut function.blocks[if *site == BlockId::ENTRY { start } else { *site }];
        for (number, &slot) in (0..).zip(&slots) {
            block.push_copy(Var::temporary(number), call.variable_for(slot));
        }
        for (number, &slot) in (0..).zip(&slots) {
            block.push_copy(slot, Var::temporary(number));
        }
        for &register in registers.iter().filter(|&&it| call.variable_for(it) != it) {
            block.push_copy(register, call.variable_for(register));
        }
        block.cost += skipped;
        block.end = End::Jump(start);
    }
    function.tidy();
}
