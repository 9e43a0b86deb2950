//! Which parts of guest memory are made inaccessible while fast code runs, and what the code may conclude.
//!
//! Protection is how the code's guesses about memory are checked for free: an access that breaks one traps.

use super::ir::{Job, Module, Op};
use crate::flow::Operand;
use crate::native::Stack;
use mipsjit_runtime::{Layout, Region};

pub struct Protection {
    pub regions: Vec<Region>,
    /// No access gets past page protection outside these addresses.
    pub open: Region,
    /// The last address of each open region that ends inside a word.
    pub ragged_ends: Vec<u32>,
}

impl Protection {
    pub fn for_module(module: &Module, job: Job) -> Self {
        let layout = &job.program.layout;
        let request = job.request;
        let mut protection = Self {
            regions: Vec::new(),
            open: Region::new(Layout::ARGUMENTS.first, layout.data.last),
            ragged_ends: Vec::new(),
        };

        let top = layout.stack_top();
        let reach = module.stack_reach.map(|offset| request.sp.saturating_add_signed(offset));
        let leaves_top_alone =
            reach.is_some_and(|reach| reach < top.first) && !request.caution.stack_top;
        if module.stack == Stack::Private {
            protection.regions.push(layout.stack);
        } else if leaves_top_alone && request.fine_pages {
            // Without its top page, the stack has no ragged end.
            protection.regions.push(top);
            protection.open.last = top.first - 1;
        } else {
            protection.ragged_ends.push(layout.stack.last);
            protection.open.last = i32::MAX as u32;
        }

        // With nothing open from 0x80000000 up, an address that works is known to be positive.
        if request.caution.high_memory || names_high_memory(module) {
            protection.ragged_ends.push(layout.mmio.last);
            protection.open.last = u32::MAX;
        } else {
            protection.regions.extend([layout.kernel_data, layout.mmio]);
        }
        protection
    }
}

/// Whether some access has a constant address from 0x80000000 up.
fn names_high_memory(module: &Module) -> bool {
    let mut steps = module.callees_first().into_iter().flat_map(|id| module.functions[id].steps());
    steps.any(|step| {
        let Op::Action(action) = step.op else { return false };
        action.address().is_some_and(|it| matches!(it.base, Operand::Constant(0x8000_0000..)))
    })
}
