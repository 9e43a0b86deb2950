//! Finds the short ways through a function, such as a base case, that are worth taking without a call.

use crate::translator::ir::{Action, End, Function};

/// In actions and blocks.
const MAX_SHORTCUT: usize = 40;

/// Marks the blocks on the ways from the entry to a return that loop nowhere and change nothing but
/// variables. A caller that strays from them can make the call after all, as if it had not tried.
pub fn shortcuts(function: &Function) -> Option<Vec<bool>> {
    let (order, heads_loop) = (function.reverse_postorder(), function.loop_heads());
    let mut returns = vec![false; function.blocks.len()];
    for &id in order.iter().rev().filter(|&&id| !heads_loop[id]) {
        let block = &function.blocks[id];
        let has_effects = block
            .steps
            .iter()
            .any(|step| matches!(step.action, Action::Store(..) | Action::Syscall(_)));
        returns[id] = !has_effects
            && match block.end {
                End::Return(_) => true,
                End::Jump(_) | End::Branch { .. } => {
                    block.end.successors().into_iter().any(|next| returns[next])
                }
                _ => false,
            };
    }
    let mut marked = vec![false; function.blocks.len()];
    marked[0] = returns[0];
    let mut size = 0;
    for id in order {
        if marked[id] {
            function.blocks[id]
                .end
                .successors()
                .into_iter()
                .for_each(|next| marked[next] = returns[next]);
            size += 1 + function.blocks[id]
                .steps
                .iter()
                .filter(|step| !matches!(step.action, Action::Copy(..)))
                .count();
        }
    }
    (1..=MAX_SHORTCUT).contains(&size).then_some(marked)
}
