//! Why a load or store was refused.

use super::backtrace::{MOST_FRAMES, count_calls};
use super::explanation::{Explanation, Place};
use super::lost_return;
use super::scene::Scene;
use super::symbolic::Value;
use super::values::{self, code_name, data_label, grouped};
use crate::program::{DataKind, Segment, StartRule};
use mipsjit_runtime::system::Service;
use mipsjit_runtime::{Access, Fault, Reg};

/// An address below this is a small number, or a field of a null pointer.
const SMALL: u32 = 1 << 16;

pub const TOO_MUCH_POPPED: &str =
    "look for a path that adds more to $sp than it subtracted; `--check` finds the function";

pub fn explain(scene: &mut Scene, fault: Fault, access: Access, address: u32) -> Explanation {
    let pointer = pointer(scene, access, address);
    let verb = if access == Access::Load { "load from" } else { "store to" };
    let what = match scene.service() {
        Some(service) => format!("{} cannot {verb}", service.name()),
        None => format!("cannot {verb}"),
    };
    let what = format!("{what} {}", values::address(scene.program, address));
    let is_small = address < SMALL && !scene.program.layout.compact;
    let explanation = match fault {
        _ if is_small => small_number(scene, &what, pointer, address),
        Fault::Unaligned { size, .. } if scene.guest.memory.bytes_from(address).is_ok() => {
            unaligned(scene, &what, pointer, address, size.into())
        }
        _ => match beyond_stack(scene, &what, pointer, address) {
            Some(explanation) => return explanation,
            None => outside_memory(scene, &what, address),
        },
    };
    match pointer {
        Some(reg) => with_mistaken_load(scene, scene.with_origin(explanation, reg), reg, address),
        None => explanation,
    }
}

/// The register that the address comes from, looking through a pseudo-instruction's use of `$at`.
fn pointer(scene: &Scene, access: Access, address: u32) -> Option<Reg> {
    match scene.service() {
        // Of two buffers, it is the one that begins nearer before the address.
        Some(service) => (service.buffers().iter())
            .filter(|buffer| buffer.is_written() == (access == Access::Store))
            .map(|buffer| buffer.pointer())
            .min_by_key(|&reg| address.wrapping_sub(scene.guest.registers[reg])),
        None => {
            let base = scene.instruction()?.rs();
            let mut indexes = scene.statement().flat_map(|(_, word)| [word.rs(), word.rt()]);
            let inputs = scene.inputs();
            let last = scene.instruction().map(|word| word.rt());
            let is_index = |reg: &Reg| inputs.contains(*reg) && Some(*reg) != last;
            if inputs.contains(base) { Some(base) } else { indexes.find(is_index) }
        }
    }
}

fn small_number(scene: &Scene, what: &str, pointer: Option<Reg>, address: u32) -> Explanation {
    let Some(reg) = pointer else {
        return (scene.explain(format!("{what}: no memory is there")))
            .help("a bare number is taken as an address; `li` loads the number itself");
    };
    if scene.guest.registers[reg] == 0 && is_argv(scene, reg) {
        return (scene.explain(format!("no program arguments: {what}"))).help(
            "$a1 points to the arguments only if there are any; put them after `--` on the command line",
        );
    }
    if scene.guest.registers[reg] == 0 {
        return (scene.explain(format!("null pointer: {what}")))
            .help(format!("{reg} is 0; it must hold an address, such as one from `la` or sbrk"));
    }
    let explanation = scene.explain(format!("{what}: {reg} holds a number, not an address"));
    match scene.service() {
        Some(Service::PrintString) => explanation
            .help("syscall 4 prints the string at an address; 1 prints an integer, 11 a character"),
        _ if address == scene.guest.registers[reg] => {
            explanation.help("if it is an index or an offset, add the array's address to it")
        }
        _ => explanation,
    }
}

/// Whether the register still holds the `$a1` that the whole program was started with.
fn is_argv(scene: &Scene, reg: Reg) -> bool {
    let program = scene.program;
    // In a callee, it is likelier that the caller forgot to set it.
    let is_whole_run = matches!(&scene.frames[..], [only] if only.function.entry == program.start.pc)
        && !matches!(program.start_rule, StartRule::NoMain { .. });
    is_whole_run && matches!(scene.origin(reg).0, Value::Entry(Reg::A1, 0))
}

fn unaligned(
    scene: &Scene,
    what: &str,
    pointer: Option<Reg>,
    address: u32,
    size: u32,
) -> Explanation {
    let program = scene.program;
    let unit = ["halfword", "word", "doubleword"][size.ilog2() as usize - 1];
    let explanation =
        scene.explain(format!("unaligned {unit}: {what}, which is not a multiple of {size}"));
    let Some(label) = data_label(program, address) else {
        return match pointer {
            Some(Reg::SP | Reg::FP) if size == 8 => explanation
                .help("$sp need not start as a multiple of 8; `and $sp, $sp, -8` makes it one"),
            Some(Reg::SP | Reg::FP) => {
                explanation.help(format!("keep frame sizes and offsets multiples of {size}"))
            }
            _ => explanation.help(format!("an index must be multiplied by {size}")),
        };
    };
    let name = &label.name;
    let mut explanation = match label.data {
        Some(kind @ (DataKind::Byte | DataKind::Ascii | DataKind::Asciiz)) => explanation
            .help(format!("`{name}` is {} data, which `lb` and `sb` reach", kind.directive())),
        _ if label.address.is_multiple_of(size) => explanation.help(format!(
            "each {unit} takes {size} bytes, so multiply the index by {size} or step by {size}"
        )),
        _ => explanation.help(format!("put `.align {}` on the line before `{name}`", size.ilog2())),
    };
    if !label.address.is_multiple_of(size) {
        let before = program.symbols.at_or_before(label.address - 1, Segment::Data);
        let why = match before.and_then(|before| Some((&before.name, before.data?))) {
            Some((before, kind)) => {
                format!(
                    "`{name}` is unaligned because it follows `{before}`, a {}",
                    kind.directive()
                )
            }
            None => format!("`{name}` is unaligned"),
        };
        explanation.related.push((Place::new(program, label.line), why));
    }
    explanation
}

fn beyond_stack(
    scene: &mut Scene,
    what: &str,
    reg: Option<Reg>,
    address: u32,
) -> Option<Explanation> {
    let (layout, sp) = (&scene.program.layout, scene.guest.registers[Reg::SP]);
    let on_stack = matches!(reg, Some(Reg::SP | Reg::FP)) || address.abs_diff(sp) < SMALL;
    if layout.compact || !on_stack {
        return None;
    }
    if address > layout.stack.last && address - layout.stack.last < SMALL {
        if sp <= layout.initial_sp {
            let explanation = scene.explain(format!("{what}: that is above the stack"));
            return Some(explanation.help("check the offset or the index"));
        }
        let explanation = scene.explain(format!("stack underflow: {what}, above the stack"));
        return Some(lost_return::blame(scene, explanation.help(TOO_MUCH_POPPED)));
    }
    // With room left above the bottom, it is the pointer that is wrong.
    let is_used_up = sp < layout.stack.first + SMALL;
    if address >= layout.stack.first || address <= layout.data.last || !is_used_up {
        return None;
    }
    let size = grouped(u64::from(layout.stack.last - layout.stack.first + 4) >> 10);
    let explanation = Explanation {
        is_stack_overflow: true,
        ..scene.explain(format!("stack overflow: all {size} KiB of the stack are used"))
    };
    // Far more than any program nests without recursion.
    const DEEP: usize = 100;
    let calls = count_calls(&scene.frames);
    let at_least = if calls == MOST_FRAMES { "at least " } else { "" };
    Some(match scene.frames.get(DEEP) {
        Some(frame) => explanation
            .note(format!("{at_least}{} calls are in progress", grouped(calls as u64)))
            .help(format!(
                "check that `{}` reaches its base case; if it is meant to go this deep, raise \
                 --stack-size",
                code_name(scene.program, frame.function.entry)
            )),
        None => {
            let advice = "look for code that subtracts from $sp again and again without adding it \
                          back; if it is meant to take this much, raise --stack-size";
            lost_return::blame(scene, explanation.help(advice))
        }
    })
}

fn outside_memory(scene: &Scene, what: &str, address: u32) -> Explanation {
    let layout = &scene.program.layout;
    let just_past = |last: u32| address > last && address - last < SMALL;
    if layout.is_text(address) {
        return scene.explain(format!("{what}: that is in the text segment, among the code")).help(
            "variables belong under `.data`; a program that changes its own code needs \
             --self-modifying",
        );
    }
    let explanation = scene.explain(format!("{what}: no memory is there"));
    let question = if scene.loops().is_empty() { "" } else { ": does the loop ever stop?" };
    if just_past(layout.data.last) || just_past(layout.stack.last) {
        explanation.help(format!("this is just past the end of memory{question}"))
    } else if address < layout.data.first && layout.data.first - address < SMALL {
        explanation.help(format!("this is just before the data segment{question}"))
    } else if layout.data.contains(address / 2) {
        explanation.help("this looks like two addresses added together")
    } else {
        explanation
    }
}

/// Says so if the pointer was loaded from a label where the label's address was likely meant.
fn with_mistaken_load(scene: &Scene, text: Explanation, reg: Reg, address: u32) -> Explanation {
    let is_valid = scene.guest.memory.bytes_from(address).is_ok();
    let (Value::Contents(source), Some(_)) = scene.origin(reg) else { return text };
    match data_label(scene.program, source).filter(|label| label.address == source && !is_valid) {
        Some(label) => text.help(format!(
            "{reg} was loaded with what is stored at `{0}`; for the address of `{0}`, use `la`",
            label.name
        )),
        None => text,
    }
}
