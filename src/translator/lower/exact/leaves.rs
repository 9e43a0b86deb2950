//! Finds the calls that exact code replaces with their callee: those of a small leaf, which is sure to return.
//!
//! ```text
//! jal twice                    =>    $ra = the address after the call
//! twice: sll $v0, $a0, 1             $v0 = $a0 << 1
//!        jr $ra
//! ```
//!
//! The copy does all that the call would, at the callee's own addresses, and nothing in it changes `$ra`.

use crate::flow::{Block, Control, Graph, Operand, Var};
use crate::program::Program;
use rustc_hash::{FxHashMap, FxHashSet};

/// Counted with a copy of each block for each way to it.
const MAX_LEAF: u32 = 40;

#[derive(Clone, Copy, Default)]
pub struct Leaf {
    pub size: u32,
    /// The number of ways through it.
    pub returns: u32,
}

/// By the address of the block that ends with the call.
pub fn inlined_calls(
    program: &Program,
    graph: &Graph,
    return_points: &FxHashSet<u32>,
) -> FxHashMap<u32, Leaf> {
    let mut calls = FxHashMap::default();
    // An inlined call is not noted as the outermost one, which only a handler could tell.
    if program.start.may_return && program.has_handler() {
        return calls;
    }
    let mut leaves = FxHashMap::default();
    // Copies must not make translation much longer.
    let mut room = 500 + program.word_count() as u32 / 4;
    for block in graph.blocks() {
        if let Control::Call(Operand::Constant(callee)) = block.control
            && links_plainly(block)
            && let Some(leaf) =
                *leaves.entry(callee).or_insert_with(|| leaf(graph, callee as u32, return_points))
            && leaf.size <= room
        {
            room -= leaf.size;
            calls.insert(block.start, leaf);
        }
    }
    calls
}

/// Whether the call leaves its return address in `$ra`, which `jalr` and a delay slot need not.
fn links_plainly(call: &Block) -> bool {
    let last_write = call.steps.iter().rfind(|step| step.action.result() == Some(Var::RA));
    last_write.is_some_and(|step| step.pc == call.last_pc)
}

fn leaf(graph: &Graph, entry: u32, return_points: &FxHashSet<u32>) -> Option<Leaf> {
    let mut leaf = Leaf::default();
    let mut waiting = vec![entry];
    while let Some(start) = waiting.pop() {
        let block = graph.block_at(start)?;
        leaf.size += block.count;
        let keeps_link = block.steps.iter().all(|step| step.action.result() != Some(Var::RA));
        // A loop has ways without end, and so passes the limit.
        if leaf.size > MAX_LEAF || !keeps_link || start != entry && return_points.contains(&start) {
            return None;
        }
        match block.control {
            Control::Return(_) => leaf.returns += 1,
            Control::Fault(_) => {}
            control if control.is_exit() => return None,
            Control::Next
            | Control::Syscall(_)
            | Control::Branch { .. }
            | Control::Jump(Operand::Constant(_)) => waiting.extend(graph.successors(block)),
            _ => return None,
        }
    }
    Some(leaf)
}
