//! Why a jump sent the pc where no code is.

use super::scene::Scene;
use super::symbolic::Value;
use super::{Explanation, values};
use crate::isa::Op;
use mipsjit_runtime::Reg;

pub fn explain(scene: &mut Scene) -> Explanation {
    let (program, pc) = (scene.program, scene.guest.pc);
    let target = values::address(program, pc);
    let jump = scene.guest.stray_jump.and_then(|pc| Some((pc, program.instruction_at(pc)?)));
    let Some((at, jump)) = jump else {
        return Explanation::new(format!("reached {target}, which is not code"));
    };
    let through = matches!(jump.op, Op::Jr | Op::Jalr).then(|| jump.rs());
    let is_return = jump.op == Op::Jr && jump.rs() == Reg::RA;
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
        return explanation.help(match (is_given, writer) {
            (true, _) if pc == 0 && (is_start || writer.is_none()) => {
                "nothing called this code, so it cannot return: end with `li $v0, 10` and `syscall`"
            }
            (true, _) => {
                "the saved $ra was overwritten, or a call left $sp changed; `--check` names the line"
            }
            (false, Some(_)) => "load $ra from where it was saved, with $sp as it was then",
            (false, None) => "`--check` names the line that lost $ra",
        });
    }
    match values::data_label(program, pc) {
        Some(label) => explanation
            .help(format!("`{}` is under `.data`; code belongs under `.text`", label.name)),
        None => explanation,
    }
}
