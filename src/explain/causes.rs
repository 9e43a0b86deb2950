//! The plain cause of each kind of fault.

use super::explanation::Explanation;
use super::scene::Scene;
use super::values::grouped;
use super::{bad_address, bad_jump, lost_return};
use crate::flow::{Action, Operand};
use crate::isa::Op;
use crate::isa::operation::Binary;
use mipsjit_runtime::system::Service;
use mipsjit_runtime::{Fault, Reg};

const TOO_LITTLE_INPUT: &str = "the program asks for more input than it was given";

pub fn fault(scene: &mut Scene, fault: Fault) -> Explanation {
    match fault {
        Fault::Unaligned { access, address, .. }
        | Fault::OutOfRange { access, address }
        | Fault::TextAccess { access, address } => {
            bad_address::explain(scene, fault, access, address)
        }
        Fault::InvalidPc => bad_jump::explain(scene),
        Fault::Overflow => overflow(scene),
        Fault::Break { .. } | Fault::Trap => deliberate_stop(scene, fault),
        Fault::ReservedInstruction { word } => scene.explain(format!(
            "the word {word:#010x} at {:#010x} is not an instruction",
            scene.guest.pc
        )),
        Fault::OddRegister => (scene.explain("a double needs an even register"))
            .label("")
            .help("a double fills two registers, and is named by the first: $f0, $f2, $f4 ..."),
        Fault::BadSyscall { number } => unknown_syscall(scene, number),
        Fault::BadSyscallArgument { service, value } => bad_argument(scene, service, value as i32),
        Fault::BadInput { service } => bad_input(scene, service),
        Fault::EndOfInput { service } => end_of_input(scene, service),
    }
}

/// For a program that has read past the end of its input again and again.
pub fn with_spent_input(scene: &Scene, explanation: Explanation) -> Explanation {
    let mut note = String::from("the input ran out, and the program kept reading");
    if scene.program.conventions.stream_input {
        note += "; as in SPIM, such a read gives 0 or an empty line";
    }
    explanation.note(note).help(TOO_LITTLE_INPUT)
}

fn end_of_input(scene: &Scene, service: u32) -> Explanation {
    let summary = format!("end of input: {} has nothing left to read", name(service));
    let explanation = scene.explain(summary).help(TOO_LITTLE_INPUT);
    if scene.program.conventions.stream_input {
        with_spent_input(scene, explanation)
    } else if service == Service::ReadChar.number() {
        with_spim_characters(explanation)
    } else {
        explanation
    }
}

fn with_spim_characters(explanation: Explanation) -> Explanation {
    explanation
        .note("as in MARS, read_char takes a whole line and keeps only its first character")
        .help("if the program was written for SPIM, `--dialect spim` reads one byte at a time")
}

fn name(service: u32) -> String {
    let name = Service::from_number(service).map_or("", Service::name);
    format!("{name} (syscall {service})")
}

fn overflow(scene: &mut Scene) -> Explanation {
    let (Some(instruction), Some(effects)) = (scene.instruction(), scene.effects()) else {
        return scene.explain("arithmetic overflow");
    };
    let sum = effects.steps.iter().find_map(|step| match step.action {
        Action::Checked(_, operation, a, b) => Some((operation, a, b)),
        _ => None,
    });
    let Some((operation, a, b)) = sum else { return scene.explain("arithmetic overflow") };
    let [a, b] = [a, b].map(|operand| match operand {
        Operand::Var(var) => var.reg().map_or(0, |reg| scene.guest.registers[reg] as i32),
        Operand::Constant(bits) => bits as i32,
    });
    let (sign, result) = match operation {
        Binary::Sub => ('-', i64::from(a) - i64::from(b)),
        _ => ('+', i64::from(a) + i64::from(b)),
    };
    let written = effects.writes();
    let accumulates = written.iter().any(|reg| effects.reads().contains(reg));
    if written.contains(Reg::SP) && accumulates && result > 0 {
        let explanation = (scene.explain("stack underflow: $sp has passed the top of the stack"))
            .help(bad_address::TOO_MUCH_POPPED);
        return lost_return::blame(scene, explanation);
    }
    let summary = format!("arithmetic overflow: {a} {sign} {b} = {result}, which needs 33 bits");
    let explanation = scene.explain(summary);
    let is_part = scene.statement().any(|(pc, _)| pc > scene.guest.pc);
    if is_part {
        return explanation.note("this pseudo-instruction works that out on the way to its result");
    }
    let wrapping = format!("{}u", instruction.definition().mnemonic);
    let explanation =
        explanation.help(format!("if the result is meant to wrap around, use `{wrapping}`"));
    // Only a sum that feeds on itself overflows through being repeated.
    if accumulates { lost_return::blame(scene, explanation) } else { explanation }
}

/// Pseudo-instructions and compilers test a divisor or a product, and stop with `break` or a trap.
fn deliberate_stop(scene: &Scene, fault: Fault) -> Explanation {
    let is_compilers_test = matches!(fault, Fault::Trap | Fault::Break { code: 7 });
    let nearby = [-4, 4, -8].map(|distance| scene.guest.pc.wrapping_add_signed(distance));
    let nearby = nearby.into_iter().filter(|_| is_compilers_test);
    let nearby = nearby.filter_map(|pc| scene.program.instruction_at(pc));
    let division = (scene.statement().map(|(_, word)| word).chain(nearby)).find(|word| {
        matches!(word.op, Op::Div | Op::Divu) && scene.guest.registers[word.rt()] == 0
    });
    let multiplies = scene.statement().any(|(_, word)| matches!(word.op, Op::Mult | Op::Multu));
    match (division, fault) {
        (Some(division), _) => scene.with_origin(scene.explain("division by zero"), division.rt()),
        _ if multiplies => scene.explain("arithmetic overflow: the product needs over 32 bits"),
        (_, Fault::Break { code: 0 }) => scene.explain("the program ran a `break` instruction"),
        (_, Fault::Break { code }) => scene.explain(format!("the program ran `break {code}`")),
        _ => scene.explain("the condition of a trap instruction held"),
    }
}

fn unknown_syscall(scene: &Scene, number: u32) -> Explanation {
    let explanation = scene.explain(format!("unknown syscall number {} in $v0", number as i32));
    scene
        .with_origin(explanation, Reg::V0)
        .help("set $v0 just before each `syscall`, as in `li $v0, 1`: calls and reads overwrite it")
}

fn bad_argument(scene: &Scene, service: u32, value: i32) -> Explanation {
    let name = name(service);
    match Service::from_number(service) {
        Some(Service::Sbrk) if value >= 0 => {
            let used = scene.guest.system.heap_break() - scene.program.layout.heap_base;
            let (wanted, used) = (grouped(value as u64), grouped(used.into()));
            (scene.explain(format!("out of heap: {name} cannot give {wanted} more bytes")))
                .note(format!("{used} bytes are in use"))
                .help("check that it does not allocate without end; if it really needs more, raise --heap-size")
        }
        service => {
            let wanted = match service {
                Some(Service::RandomRange) => "an upper bound above 0",
                _ => "an amount of 0 or more",
            };
            // Each of these services takes its amount last.
            let reg = service.and_then(|it| it.reads().iter().last()).unwrap_or(Reg::A0);
            let summary = format!("{name} needs {wanted} in {reg}, not {value}");
            scene.with_origin(scene.explain(summary), reg)
        }
    }
}

fn bad_input(scene: &Scene, service: u32) -> Explanation {
    let wanted = match Service::from_number(service) {
        Some(Service::ReadInt) => "one decimal integer that fits in 32 bits",
        Some(Service::ReadChar) => "a character",
        _ => "one number",
    };
    let explanation =
        scene.explain(format!("bad input: {} needs a line with {wanted}", name(service)));
    if service == Service::ReadChar.number() {
        return with_spim_characters(explanation);
    }
    explanation.note("as in MARS, each read takes a whole line of input")
}
