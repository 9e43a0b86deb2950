//! Learns from fast code's failure what to do differently in the next try.

use crate::flow::{Effects, lift_fault};
use crate::native::{Observed, Reason, Request, Stack, Why};
use crate::program::Program;

/// Each try costs a replay, so only this many places of each kind are learnt one by one.
const MOST_PLACES: usize = 4;

/// Changes the request by what a failure shows, and says whether that is anything new.
pub fn learn(request: &mut Request, why: &Why, stack: Stack, program: &Program) -> bool {
    let before = request.clone();
    let caution = &mut request.caution;
    match (why.reason, why.pc) {
        (Reason::StackPointer, _) if stack == Stack::Private => caution.shared_stack = true,
        (Reason::StackPointer, _) => caution.stack_top = true,
        (Reason::HighMemory, _) => caution.high_memory = true,
        (Reason::ChangedString, _) => caution.changed_strings = true,
        (Reason::CallTarget, _) => caution.call_targets = true,
        (Reason::LargeFunction, _) => caution.large_functions = true,
        (Reason::NegativeIndex, Some(pc)) if caution.negative_at.len() < MOST_PLACES => {
            // Cranelift may have joined the access to an instruction from another line.
            caution.negative_anywhere |= !caution.negative_at.insert(pc);
        }
        (Reason::NegativeIndex, _) => caution.negative_anywhere = true,
        (Reason::ReturnAddress, Some(pc)) => {
            let is_call = Effects::at(program, pc).is_some_and(|it| it.control.is_call());
            if !is_call && caution.odd_returns.len() < MOST_PLACES {
                caution.odd_returns.insert(pc);
            }
        }
        (reason, Some(pc)) if reason.is_fault() && lift_fault(program, pc).is_some() => {
            learn_fault(request, pc, program)
        }
        _ => {}
    }
    *request != before
}

fn learn_fault(request: &mut Request, pc: u32, program: &Program) {
    let faults = &mut request.caution.faults;
    if program.has_handler() {
        if faults.len() < MOST_PLACES {
            faults.insert(pc);
        }
    } else if faults.len() < 2 {
        // The run will end there, and the whole state must be ready for the report. Fast code that keeps
        // it for one instruction is still faster than exact code, which keeps it for all. A second
        // try is allowed because an access may have trapped in place of the overflow before it.
        faults.insert(pc);
        request.observed = Observed { output: request.observed.output, ..Observed::EVERYTHING };
    }
}
