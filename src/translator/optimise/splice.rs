//! The parts of putting a copy of a callee's blocks in place of a call.
//!
//! The copy gets a scope of its own, so the caller's variables keep their values just as they do across
//! a real call.

use crate::flow::Scope;
use crate::translator::ir::{Block, BlockId, Call, End, Function, Op};

pub struct Splice<'a> {
    pub call: Call,
    pub callee: &'a Function,
    pub scope: Scope,
}

impl<'a> Splice<'a> {
    /// Makes the block at `site`, which ends with a call, pass the arguments and jump to `entry` instead.
    pub fn new(caller: &mut Function, site: BlockId, callee: &'a Function, entry: BlockId) -> Self {
        let scope = caller.new_scope();
        let block = &mut caller.blocks[site];
        let End::Call(call) = std::mem::replace(&mut block.end, End::Jump(entry)) else {
            panic!("{site} does not end with a call");
        };
        for parameter in callee.parameters.iter().filter(|&var| var.within(scope) != var) {
            block.push_copy(parameter.within(scope), call.variable_for(parameter));
        }
        Self { call, callee, scope }
    }

    /// A copy of one of the callee's blocks. Its successors are still the callee's, unless it returned.
    pub fn copy(&self, original: &Block) -> Block {
        let mut block = original.clone();
        block.move_to(self.scope);
        for step in &mut block.steps {
            if let Op::CheckFrame(check) = &mut step.op {
                check.inside = self.call.sp.map(|sp| (self.call.scope, sp));
            }
        }
        block
    }

    /// Makes a copied block hand back the results and go on in the caller, in place of returning.
    pub fn leave(&self, block: &mut Block) {
        for result in self.callee.results.iter().filter(|&var| var.within(self.scope) != var) {
            block.push_copy(self.call.variable_for(result), result.within(self.scope));
        }
        block.end = End::Jump(self.call.next.expect("a callee that returns has somewhere to go"));
    }
}
