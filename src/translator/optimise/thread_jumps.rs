//! Skips a test whose outcome is known on one of the ways to it.
//!
//! ```text
//! yes:  $v0 = 1; jump test                yes: $v0 = 1; jump found
//! no:   $v0 = 0; jump test          =>    no:  $v0 = 0; jump missing
//! test: if $v0 then found else missing
//! ```
//!
//! This is how an inlined function says yes or no. The way gets its own copy of the blocks up to the
//! test, so the same steps run. It never passes the head of a loop, so no loop gains a second entry.

use super::constant_flow::{self, Known};
use crate::native::Why;
use crate::translator::ir::{Block, BlockId, End, Function, Job, Module, Op};
use cranelift_entity::EntitySet;

/// The most that is copied for one way.
const MAX_BLOCKS: usize = 6;
const MAX_WORK: usize = 3;

pub fn run(module: &mut Module, _: Job) -> Result<(), Why> {
    for id in module.callees_first() {
        let function = &module.functions[id];
        let heads = function.loop_heads();
        let mut entries = constant_flow::on_entry(module, id);
        let mut shortcuts = Vec::new();
        for (from, block) in &function.blocks {
            let Some(mut known) = entries[from].take() else { continue };
            if !matches!(block.end, End::Jump(_) | End::Branch { .. }) {
                continue;
            }
            for to in known.pass_through(block, module) {
                if let Some(shortcut) = shortcut(module, function, to, &known, &heads) {
                    shortcuts.push((from, to, shortcut));
                }
            }
        }
        if shortcuts.is_empty() {
            continue;
        }
        let function = &mut module.functions[id];
        for (from, to, shortcut) in shortcuts {
            let shortcut = function.blocks.push(shortcut);
            function.blocks[from].end.redirect(|next| if next == to { shortcut } else { next });
        }
        function.tidy();
    }
    Ok(())
}

/// One block that does all from `next` up to a test that `known` decides, and goes where that leads.
fn shortcut(
    module: &Module,
    function: &Function,
    mut next: BlockId,
    known: &Known,
    heads: &EntitySet<BlockId>,
) -> Option<Block> {
    let mut joined = Block::empty(function.entry, End::Jump(next));
    for _ in 0..MAX_BLOCKS {
        let block = &function.blocks[next];
        let is_pure = |op| matches!(op, Op::Action(action) if action.is_pure());
        if heads.contains(next)
            || joined.work() + block.work() > MAX_WORK
            || !block.steps.iter().all(|step| is_pure(step.op))
        {
            return None;
        }
        joined.append(block);
        match block.end {
            End::Jump(further) => next = further,
            End::Branch { .. } | End::Switch { .. } => {
                let mut known = known.clone();
                joined.steps.iter().for_each(|step| known.apply(step.op, module));
                joined.end = End::Jump(known.decide(&block.end)?);
                return Some(joined);
            }
            _ => return None,
        }
    }
    None
}
