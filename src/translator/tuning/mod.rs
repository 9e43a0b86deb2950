//! Rewrites that a C compiler would make and Cranelift does not. None changes what code computes.

mod rebasing;
mod selects;
mod strides;
mod widening;
pub mod x86;

use super::clif::Loops;
use cranelift_codegen::ir::{Function, Value};

pub fn tune(function: &mut Function, loops: &Loops, base: Option<Value>) {
    strides::reduce_products(function, loops);
    function.dfg.resolve_all_aliases();
    widening::widen_loop_variables(function, loops);
    function.dfg.resolve_all_aliases();
    if let Some(base) = base {
        rebasing::copy_base_into_loops(function, loops, base);
    }
    // Last, because it changes the blocks.
    selects::replace_short_branches(function, loops);
}
