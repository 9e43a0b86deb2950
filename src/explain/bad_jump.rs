//! Which jump sent the pc where no code is. The state keeps no trace of it, so it is inferred.

use super::functions::{Function, call_before};
use super::scene::Scene;
use super::symbolic::Value;
use super::{Explanation, values};
use crate::isa::Op;
use mipsjit_runtime::Reg;

pub fn explain(scene: &mut Scene) -> Explanation {
    let (program, registers, pc) = (scene.program, &scene.guest.registers, scene.guest.pc);
    let target = values::address(program, pc);
    if registers[Reg::RA] == pc {
        let explanation = Explanation::new(format!("`jr $ra` went to {target}, which is not code"));
        return bad_return(scene, explanation);
    }
    let explanation = Explanation::new(format!("jumped to {target}, which is not code"));
    let goes_there = |&jump: &u32| {
        program.instruction_at(jump).is_some_and(|jump| match jump.op {
            Op::Jr | Op::Jalr => registers[jump.rs()] == pc,
            _ => jump.target() == Some(pc),
        })
    };
    let call = call_before(program, registers[Reg::RA]).map(|(call, _)| call).filter(goes_there);
    let jumps: Vec<_> = program.addresses().filter(goes_there).collect();
    let explanation = match call.or(only(&jumps)) {
        Some(jump) => explanation.at(program, jump).label("the jump"),
        None => explanation.help("`-d` stops at the fault, and `back` then shows the jump"),
    };
    match values::data_label(program, pc) {
        Some(label) => explanation
            .help(format!("`{}` is under `.data`; code belongs under `.text`", label.name)),
        None => explanation,
    }
}

fn only<T: Copy>(items: &[T]) -> Option<T> {
    items.first().copied().filter(|_| items.len() == 1)
}

/// A `jr $ra` that fits the state.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Suspect {
    jump: u32,
    /// The instruction that last set `$ra`.
    writer: Option<u32>,
    /// The code alone shows that this is not the `$ra` that the function was given.
    is_wrong: bool,
}

fn bad_return(scene: &mut Scene, explanation: Explanation) -> Explanation {
    let program = scene.program;
    let mut suspects = Vec::new();
    for entry in scene.functions.entries() {
        let function = scene.functions.get(entry);
        suspects
            .extend(function.returns.iter().filter_map(|&jump| suspect(scene, &function, jump)));
    }
    suspects.sort_unstable();
    suspects.dedup_by_key(|suspect| suspect.jump);
    let wrong: Vec<_> = suspects.iter().copied().filter(|suspect| suspect.is_wrong).collect();
    let Some(suspect) = only(&wrong).or(only(&suspects)) else {
        return explanation
            .note("$ra was overwritten, or loaded from the wrong place on the stack")
            .help("`--check` names the line that lost it");
    };
    let explanation = explanation.at(program, suspect.jump).label(scene.show(Reg::RA));
    match suspect.writer {
        Some(writer) => explanation.also(program, writer, "$ra gets that value here").help(
            if suspect.is_wrong {
                "load $ra from where it was saved, with $sp as it was then"
            } else {
                "the saved $ra was overwritten, or a call left $sp changed; `--check` names the line"
            },
        ),
        None => explanation
            .help("nothing called this code, so it cannot return: end with `li $v0, 10` and `syscall`"),
    }
}

fn suspect(scene: &Scene, function: &Function, jump: u32) -> Option<Suspect> {
    let facts = function.before(jump)?;
    let (value, writer) = (facts.value(Reg::RA), facts.writer(Reg::RA));
    let is_given = value == Value::Entry(Reg::RA, 0);
    let fits = match (value, writer) {
        (Value::Link(_), _) => false,
        (Value::Constant(address), _) => address == scene.guest.pc,
        (_, None) => !is_given || function.entry == scene.program.start.pc,
        // What was popped is still there, below `$sp`.
        (_, Some(writer)) => {
            popped_word(scene, function, writer, jump).is_none_or(|word| word == scene.guest.pc)
        }
    };
    fits.then_some(Suspect { jump, writer, is_wrong: !is_given })
}

/// The stack word that `load` would have read, had the function just returned by `jump`.
fn popped_word(scene: &Scene, function: &Function, load: u32, jump: u32) -> Option<u32> {
    let instruction = scene.program.instruction_at(load).filter(|load| load.op == Op::Lw)?;
    let slot = function.before(load)?.stack_offset(instruction.rs())?;
    let top = function.before(jump)?.stack_offset(Reg::SP)?;
    let base = scene.guest.registers[Reg::SP].wrapping_sub(top);
    scene.guest.memory.word(base.wrapping_add(slot).wrapping_add(instruction.immediate)).ok()
}
