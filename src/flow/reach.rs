//! The code that an address leads to.

use super::action::Operand;
use super::graph::Graph;
use super::lift::Control;
use rustc_hash::FxHashSet;

#[derive(Default)]
pub struct Reach {
    /// The start of each block that is reached.
    pub blocks: FxHashSet<u32>,
    /// It has a `jr $ra`.
    pub returns: bool,
    /// It can exit, or run past the last instruction.
    pub ends: bool,
    /// It jumps through another register, so it may lead further.
    pub is_partial: bool,
}

impl Graph {
    /// What a block leads to, with all that is called by name. Only the entry's own return counts.
    pub fn reach_through_calls(&self, entry: u32) -> Reach {
        let mut reach = Reach::default();
        let mut callees = Vec::new();
        self.extend_reach(&mut reach, entry, &mut callees);
        let returns = reach.returns;
        while let Some(callee) = callees.pop() {
            self.extend_reach(&mut reach, callee, &mut callees);
        }
        Reach { returns, ..reach }
    }

    fn extend_reach(&self, reach: &mut Reach, entry: u32, callees: &mut Vec<u32>) {
        let mut unvisited = vec![entry];
        while let Some(start) = unvisited.pop() {
            if !reach.blocks.insert(start) {
                continue;
            }
            let Some(block) = self.block_at(start) else {
                reach.ends = true;
                continue;
            };
            match block.control {
                control if control.is_exit() => reach.ends = true,
                control if control.is_call() => callees.extend(control.target()),
                Control::Return(_) => reach.returns = true,
                Control::Jump(Operand::Var(_)) | Control::Irregular => reach.is_partial = true,
                _ => {}
            }
            unvisited.extend(self.successors(block));
        }
    }
}
