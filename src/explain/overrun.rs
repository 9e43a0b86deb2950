//! Notices that it was a called function, and not the main program, that ran past the last instruction.
//!
//! Fast code leaves only the pc after such an end, so this goes by the code alone. It speaks only if the
//! main program has no way to that address.

use super::explanation::Explanation;
use super::values::code_name;
use crate::flow::{Block, Control, Graph, Operand};
use crate::program::Program;

/// A warning for a whole program that ended at `end`, where there is no instruction.
pub fn describe_overrun(program: &Program, end: u32) -> Option<Explanation> {
    let graph = Graph::new(program);
    let returning = graph.blocks().iter().filter(|block| may_return(block));
    let returning = graph.leading_to(returning.map(|it| it.start), |it| graph.successors(it));
    let edges = |block: &Block| match block.control {
        Control::Call(Operand::Constant(callee)) if !returning.contains(&(callee as u32)) => {
            Vec::new()
        }
        // It may go to any label whose address is taken, and the end may be one.
        Control::Jump(Operand::Var(_)) if graph.successors(block).is_empty() => vec![end],
        _ => graph.successors(block),
    };
    let leading_there = graph.leading_to([end], edges);
    let has_handler = leading_there.contains(&program.layout.handler);
    if leading_there.contains(&program.start.pc) || has_handler || program.self_modifying {
        return None;
    }

    let mut entries = [&graph.called[..], &graph.pointers.loose].concat();
    entries.retain(|entry| leading_there.contains(entry));
    entries.sort_unstable();
    entries.dedup();
    let function = match entries[..] {
        [] => return None,
        // A call of a label that ends the text is a way to exit.
        _ if entries.contains(&end) => return None,
        [only] => format!("`{}`", code_name(program, only)),
        _ => "a function".into(),
    };
    let summary =
        format!("{function} ran past the last instruction while its call was in progress");
    let warning = Explanation::new(summary)
        .at(program, end.wrapping_sub(4))
        .label("nothing follows this, so the program ended")
        .help("end a function with `jr $ra`, or the whole program with `li $v0, 10` and `syscall`");
    Some(Explanation { is_warning: true, ..warning })
}

fn may_return(block: &Block) -> bool {
    matches!(
        block.control,
        Control::Return(_) | Control::Jump(Operand::Var(_)) | Control::Irregular
    )
}
