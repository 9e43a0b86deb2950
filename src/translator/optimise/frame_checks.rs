//! Checks the frames of a function and of all that it has inlined at once.
//!
//! ```text
//! check frame from -8 to 0           check frame from -20 to 0
//! ...                          =>    ...
//! check frame.1 from -12 to 0
//! ```
//!
//! An inlined frame lies at a fixed distance from its caller's, and the caller's check comes first on
//! every way to it. The joint check is stricter than the program, which may never make the inner call,
//! but that only matters within a few frames of the end of the stack.

use crate::flow::Scope;
use crate::native::Why;
use crate::translator::ir::{FrameCheck, Function, Job, Module, Op};
use rustc_hash::FxHashMap;

pub fn run(module: &mut Module, _: Job) -> Result<(), Why> {
    module.for_each_function(merge);
    Ok(())
}

fn merge(function: &mut Function) {
    let mut checks: Vec<FrameCheck> = function.frame_checks().collect();
    // A scope is numbered after the one that it lies in, so this goes from the inside out.
    checks.sort_by_key(|check| std::cmp::Reverse(check.scope));
    let mut extents: FxHashMap<Scope, (i32, i32)> =
        checks.iter().map(|check| (check.scope, (check.lowest, check.highest))).collect();
    for check in checks {
        if let Some((outer, distance)) = check.inside
            && extents.contains_key(&outer)
            && let Some((lowest, highest)) = extents.remove(&check.scope)
            && let Some(extent) = extents.get_mut(&outer)
            && (lowest, highest) != (0, 0)
        {
            extent.0 = extent.0.min(distance + lowest);
            extent.1 = extent.1.max(distance + highest);
        }
    }
    for block in function.blocks.values_mut() {
        block.steps.retain_mut(|step| {
            let Op::CheckFrame(check) = &mut step.op else { return true };
            let Some(&extent) = extents.get(&check.scope) else { return false };
            (check.lowest, check.highest) = extent;
            extent != (0, 0)
        });
    }
}
