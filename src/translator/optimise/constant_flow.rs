//! Which variables hold a known word at the start of each block of one function, in all its scopes.

use crate::flow::{Operand, Var};
use crate::translator::ir::{Block, BlockId, End, FunctionId, Module, Op};
use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

#[derive(Clone, Default)]
pub struct Known(FxHashMap<Var, u32>);

impl Known {
    pub fn get(&self, operand: Operand) -> Option<u32> {
        match operand {
            Operand::Var(var) => self.0.get(&var).copied(),
            Operand::Constant(bits) => u32::try_from(bits).ok(),
        }
    }

    /// Moves past a step.
    pub fn apply(&mut self, op: Op, module: &Module) {
        match op {
            Op::Action(action) => {
                let Some(to) = action.result() else { return };
                match action.evaluate(|var| self.get(var.into())) {
                    Some(value) => self.0.insert(to, value),
                    None => self.0.remove(&to),
                };
            }
            Op::Syscall(syscall) => {
                for var in module.exchange.written_by(syscall.service).iter() {
                    self.0.remove(&var.within(syscall.scope));
                }
            }
            Op::Expect(..) | Op::CheckFrame(_) => {}
        }
    }

    /// Moves past a whole block, and gives the successors that it can go to.
    pub fn pass_through(&mut self, block: &Block, module: &Module) -> Vec<BlockId> {
        for step in &block.steps {
            self.apply(step.op, module);
        }
        if let End::Call(call) = &block.end {
            for var in module.functions[call.callee].results.iter() {
                self.0.remove(&call.variable_for(var));
            }
        }
        self.decide(&block.end).map_or_else(|| block.end.successors(), |next| vec![next])
    }

    /// Where a branch or a switch goes, if that is known.
    pub fn decide(&self, end: &End) -> Option<BlockId> {
        end.successor_for(self.get(end.operand()?)?)
    }

    /// Merges this into what is known on other ways to a block, and says whether that weakened it.
    fn flow_into(&self, other: &mut Option<Self>) -> bool {
        let Some(other) = other else {
            *other = Some(self.clone());
            return true;
        };
        let before = other.0.len();
        other.0.retain(|var, value| self.0.get(var) == Some(value));
        other.0.len() != before
    }
}

/// Has nothing for a block that no decided branch leads to.
pub fn on_entry(module: &Module, id: FunctionId) -> SecondaryMap<BlockId, Option<Known>> {
    let mut entries = SecondaryMap::<BlockId, Option<Known>>::new();
    entries[BlockId::ENTRY] = Some(Known::default());
    let mut waiting = BTreeSet::from([BlockId::ENTRY]);
    while let Some(block) = waiting.pop_first() {
        let mut known =
            entries[block].clone().expect("a block waits once something has reached it");
        for next in known.pass_through(&module.functions[id].blocks[block], module) {
            if known.flow_into(&mut entries[next]) {
                waiting.insert(next);
            }
        }
    }
    entries
}
