//! One function as the passes see it, with the analyses that they share.

use super::accesses::{self, Accesses};
use super::loops::Loops;
use super::ranges::Ranges;
use crate::native::{Caution, Why};
use crate::translator::lower::fast::{Lowered, Whole};
use cranelift_codegen::Context;
use cranelift_codegen::ir::Function;
use mipsjit_runtime::Region;
use std::rc::Rc;

pub struct Body<'a> {
    pub function: Function,
    /// Only the last pass changes the blocks, so this holds for all.
    pub(super) loops: Loops,
    pub(super) accesses: Accesses,
    pub(super) caution: &'a Caution,
    /// No access can succeed outside these addresses.
    open: Region,
    ranges: Option<Rc<Ranges>>,
}

impl<'a> Body<'a> {
    /// Clears away unreachable blocks, parameters that never vary, and aliases.
    pub fn new(lowered: Lowered, whole: Whole<'a>) -> Result<Self, Why> {
        let isa = whole.target.isa();
        let mut context = Context::for_function(lowered.function);
        context.flowgraph();
        context.eliminate_unreachable_code(isa).map_err(Why::bug)?;
        context.remove_constant_phis(isa).map_err(Why::bug)?;
        context.func.dfg.resolve_all_aliases();
        context.compute_loop_analysis();
        Ok(Self {
            accesses: accesses::find(&context.func, &lowered.accesses),
            function: context.func,
            loops: Loops::new(context.cfg, context.domtree, context.loop_analysis),
            caution: &whole.request.caution,
            open: whole.protection.open,
            ranges: None,
        })
    }

    /// They are worked out once. No pass changes a value, or drops a check that they rest on without
    /// proving it, so they stay true of the instructions that remain.
    pub(super) fn ranges(&mut self) -> Rc<Ranges> {
        let find = || Rc::new(Ranges::new(&self.function, &self.loops, &self.accesses, self.open));
        self.ranges.get_or_insert_with(find).clone()
    }
}
