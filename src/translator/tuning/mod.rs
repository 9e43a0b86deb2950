//! Rewrites that a C compiler would make and Cranelift does not. None changes what code computes.

mod selects;
mod widening;
pub mod x86;

use super::clif::Loops;
use cranelift_codegen::ir::Function;

pub fn tune(function: &mut Function, loops: &Loops) {
    widening::widen_loop_variables(function, loops);
    function.dfg.resolve_all_aliases();
    // Last, because it changes the blocks.
    selects::replace_short_branches(function, loops);
}
