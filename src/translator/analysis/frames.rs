//! Follows constants, `$sp` and saved registers through every function, and rewrites each with what it learns.
//!
//! It starts from the hope that no function returns, and weakens that until it holds for all.

use super::walk::{State, Walk};
use super::{Stack, Summary, Worklist};
use crate::program::Program;
use crate::translator::ir::{Block, End, Function, Var};
use std::collections::BTreeSet;

/// Gives the rewritten functions and their summaries, or nothing if the stack cannot be private.
pub fn analyse(
    program: &Program,
    functions: &[Function],
    stack: Stack,
    gp: Option<u32>,
) -> Option<(Vec<Function>, Vec<Summary>)> {
    let mut rewritten = functions.to_vec();
    let mut summaries = vec![Summary::default(); functions.len()];
    let mut worklist = Worklist::new(functions);
    while let Some(round) = worklist.round() {
        for id in round {
            worklist.take(id, &functions[id])?;
            let mut walk = Walk::new(program, stack, &summaries, summaries[id].clone());
            // A slot first met halfway through was not followed from the start, so that takes another pass.
            let returned = loop {
                let slots = walk.summary.slots.len();
                let returned = pass(&mut walk, &functions[id], &mut rewritten[id], gp)?;
                if walk.summary.slots.len() == slots {
                    break returned;
                }
            };
            let mut summary = walk.summary;
            if let Some(state) = returned {
                record_return(&mut summary, &state, stack, gp);
            }
            if summary != summaries[id] {
                summaries[id] = summary;
                worklist.add_callers(id);
            }
        }
    }
    Some((rewritten, summaries))
}

/// Walks the blocks until their entry states settle. Gives the state on return, if there is a return.
fn pass(
    walk: &mut Walk,
    function: &Function,
    rewritten: &mut Function,
    gp: Option<u32>,
) -> Option<Option<State>> {
    let order = function.reverse_postorder();
    let mut rank = vec![0; function.blocks.len()];
    order.iter().enumerate().for_each(|(position, &block)| rank[block] = position);
    let mut entries: Vec<Option<State>> = vec![None; function.blocks.len()];
    let mut returned: Option<State> = None;
    entries[0] = Some(State::on_entry(&walk.summary, walk.stack, gp));
    rewritten.blocks.fill(Block {
        steps: Vec::new(),
        end: End::Stop,
        last_pc: function.entry,
        count: 0,
    });
    walk.summary.clobbers = false;
    let mut waiting = BTreeSet::from([0]);
    while let Some(id) = waiting.pop_first().map(|position| order[position]) {
        let (block, state) = walk.block(&function.blocks[id], id == 0, entries[id].clone()?)?;
        for next in block.end.successors() {
            if state.flow_into(&mut entries[next]) {
                waiting.insert(rank[next]);
            }
        }
        if let End::Return(_) = block.end {
            state.flow_into(&mut returned);
        }
        rewritten.blocks[id] = block;
    }
    Some(returned)
}

fn record_return(summary: &mut Summary, state: &State, stack: Stack, gp: Option<u32>) {
    let entry = State::on_entry(summary, stack, gp);
    let outer = (0..summary.slots.len())
        .filter(|&index| stack == Stack::Private && summary.slots[index] >= 0);
    let changed =
        Var::shared().chain(outer.map(Var::slot)).filter(|&var| state.get(var) != entry.get(var));
    summary.changed = summary.changed | changed.collect();
    state.flow_into(&mut summary.returned);
}
