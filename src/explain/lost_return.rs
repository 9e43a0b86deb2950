//! Recognises a program that goes round because `jr $ra` keeps taking it back to just after a call.
//!
//! That the code has such a `jr $ra` shows nothing, since it may never run. It is blamed only if `$ra`
//! holds that call's return address now, the pc lies on the way from there to the `jr $ra`, and no
//! ordinary loop accounts for the program's being there.

use super::explanation::Explanation;
use super::scene::Scene;
use super::values::code_name;
use crate::flow::{Block, Control, Graph, Starts, Var, call_before};
use mipsjit_runtime::Reg;

/// The way from a call's return address to a `jr $ra`, on which `$ra` never changes.
struct Circuit<'a> {
    call: u32,
    blocks: Starts,
    /// It ends with the `jr $ra`.
    last: &'a Block,
}

/// Adds the cause and its remedy, if the program is in such a circuit.
pub fn blame(scene: &mut Scene, explanation: Explanation) -> Explanation {
    let program = scene.program;
    let graph = scene.functions.graph();
    let Some(circuit) = find(scene, &graph) else { return explanation };
    let Some(function) = scene.functions.reaching(circuit.call).into_iter().next() else {
        return explanation;
    };
    // The frames were worked out from `$ra`, and would show a call that has long returned.
    scene.frames.clear();
    let name = code_name(program, function.entry);
    let jump = circuit.last.last_pc;
    let is_main = function.entry == program.start.pc && !program.start.called;
    let end_main = format!("end `{name}` with `li $v0, 10` and `syscall`");
    if let Some(next) = circuit.runs_into(&graph, function.entry) {
        let next_name = code_name(program, next);
        return explanation
            .also(program, next - 4, format!("`{name}` runs on from here into `{next_name}`"))
            .also(program, jump, "so this can only jump back to just after the last call")
            .help(if function.entry == program.start.pc {
                end_main
            } else {
                format!("end `{name}` by loading its saved $ra, and `jr $ra`")
            });
    }
    explanation
        .also(program, circuit.call, "this call overwrites $ra")
        .also(program, jump, "so this can only jump back to just after the call")
        .help(if is_main && name == "main" {
            end_main
        } else {
            format!("`{name}` must save $ra on the stack and load it again before `jr $ra`")
        })
}

fn find<'a>(scene: &Scene, graph: &'a Graph) -> Option<Circuit<'a>> {
    let return_address = scene.guest.registers[Reg::RA];
    let (call, _) = call_before(scene.program, return_address)?;
    let here = graph.block_around(scene.guest.pc)?;
    if !graph.loops_around(scene.guest.pc).is_empty() {
        return None;
    }
    let keeps_ra = |block: &Block| {
        !block.control.is_call()
            && block.steps.iter().all(|step| step.action.result() != Some(Var::RA))
    };
    let edges = |block: &Block| if keeps_ra(block) { graph.successors(block) } else { Vec::new() };
    let after_call = graph.reached_from(return_address, edges);
    if !after_call.contains(&here.start) {
        return None;
    }
    let ahead = graph.reached_from(here.start, edges);
    let returns = |block: &&Block| matches!(block.control, Control::Return(_)) && keeps_ra(block);
    let last = graph.blocks().iter().filter(returns).find(|block| ahead.contains(&block.start))?;
    let blocks = &after_call & &graph.leading_to([last.start], edges);
    Some(Circuit { call, blocks, last })
}

impl Circuit<'_> {
    /// Another function that the circuit enters with no jump or call.
    fn runs_into(&self, graph: &Graph, own_entry: u32) -> Option<u32> {
        let is_run_into = |&entry: &u32| {
            let Some(before) = graph.block_around(entry.wrapping_sub(4)) else { return false };
            let is_on_the_way = self.blocks.contains(&before.start) || before.last_pc == self.call;
            is_on_the_way && !before.control.never_continues() && !before.control.is_exit()
        };
        let entered = graph.called.iter().copied().filter(|entry| self.blocks.contains(entry));
        entered.filter(|&entry| entry != own_entry).find(is_run_into)
    }
}
