//! The plain cause of each kind of fault and limit.

use super::scene::Scene;
use super::values::grouped;
use super::{Explanation, bad_address, bad_jump};
use crate::isa::Op;
use mipsjit_runtime::system::Service;
use mipsjit_runtime::{Fault, Limit, Reg};

const TOO_LITTLE_INPUT: &str = "the program asks for more input than it was given";
const READS_ON: &str = "the input ran out, and the program kept reading; as in SPIM, it got 0 or an empty line each time";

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

pub fn limit(scene: &Scene, limit: Limit) -> Explanation {
    let steps = grouped(scene.guest.steps);
    let explanation = scene.explain(match limit {
        Limit::Steps => format!("step limit: still running after {steps} instructions"),
        Limit::Output => "output limit: the program printed too much".into(),
        Limit::Memory => "memory limit: the program asked for too much".into(),
        Limit::Traffic => {
            "traffic limit: the program's syscalls went through too many bytes".into()
        }
        Limit::Files => "file limit: the program wrote too much to files".into(),
    });
    // One or two such reads are how a sound program finds the end.
    if scene.guest.system.reads_past_end() > 2 {
        return explanation.note(READS_ON).help(TOO_LITTLE_INPUT);
    }
    scene.with_lost_return(explanation.help("look for a loop or a recursion that never ends"))
}

fn end_of_input(scene: &Scene, service: u32) -> Explanation {
    let explanation = (scene
        .explain(format!("end of input: {} has nothing left to read", name(service))))
    .help(TOO_LITTLE_INPUT);
    if scene.program.conventions.stream_input {
        explanation.note(READS_ON)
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

fn overflow(scene: &Scene) -> Explanation {
    let Some(instruction) = scene.instruction() else {
        return scene.explain("arithmetic overflow");
    };
    let value = |reg| i64::from(scene.guest.registers[reg] as i32);
    let a = value(instruction.rs());
    let (sign, b, result, wrapping) = match (instruction.op, value(instruction.rt())) {
        (Op::Sub, b) => ('-', b, a - b, "subu"),
        (Op::Add, b) => ('+', b, a + b, "addu"),
        _ => {
            let b = i64::from(instruction.immediate as i32);
            ('+', b, a + b, "addiu")
        }
    };
    if instruction.rs() == Reg::SP {
        let explanation = (scene.explain("stack underflow: $sp has passed the top of the stack"))
            .help("more was added to $sp than was subtracted; `--check` finds the function");
        return scene.with_lost_return(explanation);
    }
    let summary = format!("arithmetic overflow: {a} {sign} {b} = {result}, which needs 33 bits");
    let help = format!("if the result is meant to wrap around, use `{wrapping}`");
    scene.with_lost_return(scene.explain(summary).help(help))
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
                .help("if the program really needs more, raise --heap-size")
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
