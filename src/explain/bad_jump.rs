//! Why a jump sent the pc where no code is.

use super::explanation::Explanation;
use super::scene::Scene;
use super::symbolic::Value;
use super::values;
use crate::flow::{Control, Effects};
use mipsjit_runtime::Reg;

pub fn explain(scene: &mut Scene) -> Explanation {
    let (program, pc) = (scene.program, scene.guest.pc);
    let target = values::address(program, pc);
    let jump = scene.guest.stray_jump.and_then(|pc| Some((pc, Effects::at(program, pc)?)));
    let Some((at, jump)) = jump else {
        return Explanation::new(format!("reached {target}, which is not code"));
    };
    let through = jump.jumps_through();
    let is_return = matches!(jump.control, Control::Return(_));
    let verb = if is_return { "`jr $ra` went" } else { "jumped" };
    let mut explanation =
        Explanation::new(format!("{verb} to {target}, which is not code")).at(program, at);
    let function = scene.functions.reaching(at).into_iter().next();
    let facts = function.as_ref().and_then(|function| function.before(at));
    let writer = through.and_then(|reg| facts?.writer(reg));
    if let Some(reg) = through {
        explanation = explanation.label(scene.show(reg));
        if let Some(writer) = writer {
            explanation = explanation.also(program, writer, format!("{reg} gets that value here"));
        }
    }
    if is_return {
        let is_given = facts.is_some_and(|facts| facts.value(Reg::RA) == Value::Entry(Reg::RA, 0));
        let is_start = function.is_some_and(|function| function.entry == program.start.pc);
        let was_never_set = pc == 0 && !program.start.called && (is_start || writer.is_none());
        return explanation.help(match (is_given, writer) {
            (true, _) if was_never_set => {
                "nothing called this code, so it cannot return: end with `li $v0, 10` and `syscall`"
            }
            (true, Some(_)) => {
                "check whether the saved $ra was overwritten, or a call left $sp changed; \
                 `--check` names the line"
            }
            (false, Some(_)) => "load $ra from where it was saved, with $sp as it was then",
            (_, None) => "look for the line that changed $ra; `--check` can name it",
        });
    }
    match values::data_label(program, pc).filter(|label| label.address == pc) {
        Some(label) => explanation
            .help(format!("`{}` is under `.data`; code belongs under `.text`", label.name)),
        None => explanation,
    }
}
