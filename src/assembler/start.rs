//! Decides where a run of the whole program begins, or that it has no beginning.

use super::diagnostics::{Log, Problem};
use super::labels::Label;
use super::profile::Profile;
use crate::isa::{Instruction, Op};
use crate::program::{Program, Segment, Start, StartRule};
use mipsjit_runtime::Reg;
use rustc_hash::FxHashSet;

/// Names that say "run me", in any letter case.
const ENTRY_NAMES: [&str; 4] = ["main", "start", "_start", "__start"];
const EXIT_SERVICES: [u32; 2] = [10, 17];

/// Sets the program's start, and logs what a person should know about it.
pub fn choose(
    program: &mut Program,
    labels: &[Label],
    profile: &Profile,
    at_main: bool,
    log: &mut Log,
) {
    let base = program.layout.text.first;
    let first = program.text.first().filter(|_| profile.calls_main).map_or(base, |run| run.start);
    let main =
        find(labels, "main").or_else(|| find(labels, "__start").filter(|_| profile.calls_main));
    let rule = match main {
        Some(main) if profile.calls_main || main.symbol.address == first => StartRule::Main,
        Some(main) if at_main && (profile.rescues || main.symbol.global) => StartRule::Main,
        _ if !profile.rescues => StartRule::FirstInstruction,
        Some(main) => rescue(program, labels, main, log),
        None if is_library(program, first) => StartRule::NoMain { functions: functions(program) },
        None => StartRule::FirstInstruction,
    };
    let main = main.filter(|_| matches!(rule, StartRule::Main | StartRule::RescuedMain));
    let pc = main.map_or(first, |main| main.symbol.address);
    if profile.rescues && program.word_at(pc).is_none() {
        let message = format!("there is no instruction at {pc:#010x}, where the program starts");
        log.warn(None, Problem::new(Default::default(), message));
    }
    let may_return = profile.rescues && !program.layout.is_text(0);
    program.start = Start { pc, called: profile.calls_main, may_return };
    program.start_rule = rule;
}

/// The global label of code with this name, or else the first.
fn find<'a>(labels: &'a [Label], name: &str) -> Option<&'a Label> {
    let named = |label: &&Label| label.symbol.name == name && label.symbol.segment == Segment::Text;
    labels.iter().filter(named).min_by_key(|label| !label.symbol.global)
}

/// Starts at a `main` that is not first only if MARS could never get there.
fn rescue(program: &Program, labels: &[Label], main: &Label, log: &mut Log) -> StartRule {
    let address = main.symbol.address;
    let named = labels.iter().any(|label| label.used && label.symbol.address == address);
    let before = |words: u32| program.instruction_at(address.wrapping_sub(4 * words));
    let cut_off = before(1).is_none_or(never_continues)
        || (program.delay_slots || before(1).is_some_and(|last| last.op == Op::Nop))
            && before(2).is_some_and(never_continues);
    if !named && cut_off {
        let problem =
            Problem::new(main.at.span, "starting at `main`, which MARS would never reach");
        log.warn(
            Some(main.at),
            problem.help("MARS starts at the first instruction, so move `main` to the top"),
        );
        return StartRule::RescuedMain;
    }
    let mut opening =
        (program.layout.text.first..).step_by(4).map_while(|pc| program.instruction_at(pc));
    if opening.find_map(Instruction::target) != Some(address) {
        let problem = Problem::new(
            main.at.span,
            "the program starts at its first instruction, not at `main`",
        );
        log.warn(
            Some(main.at),
            problem.help("MARS does the same; move `main` to the top, or use `--start-at-main`"),
        );
    }
    StartRule::FirstInstruction
}

fn never_continues(instruction: Instruction) -> bool {
    match instruction.op {
        Op::J | Op::Jr | Op::Eret => true,
        Op::Bgez => instruction.rs() == Reg::ZERO,
        Op::Beq => instruction.rs() == instruction.rt(),
        _ => false,
    }
}

fn is_call(instruction: Instruction) -> bool {
    matches!(instruction.op, Op::Jal | Op::Bgezal | Op::Bltzal)
}

/// Whether the program begins with a function: labelled code that can return, but can neither exit
/// nor run off the end.
fn is_library(program: &Program, first: u32) -> bool {
    let labels = program.symbols.at(first);
    let is_entry = |name: &str| ENTRY_NAMES.iter().any(|entry| entry.eq_ignore_ascii_case(name));
    if labels.iter().all(|label| label.in_macro) || labels.iter().any(|label| is_entry(&label.name))
    {
        return false;
    }
    let mut returns = false;
    let mut seen = FxHashSet::default();
    // Each address, and whether a call led there.
    let mut unvisited = vec![(first, false)];
    while let Some((pc, called)) = unvisited.pop() {
        if !seen.insert((pc, called)) {
            continue;
        }
        let Some(instruction) = program.instruction_at(pc).filter(|_| !exits(program, pc)) else {
            return false;
        };
        returns |= !called && instruction.op == Op::Jr && instruction.rs() == Reg::RA;
        unvisited
            .extend(instruction.target().map(|target| (target, called || is_call(instruction))));
        unvisited.extend((!never_continues(instruction)).then_some((pc + 4, called)));
    }
    returns
}

/// Whether this is a `syscall` shortly after `$v0` was given the number of an exit service.
fn exits(program: &Program, pc: u32) -> bool {
    let sets_service = |earlier: &Instruction| {
        matches!(earlier.op, Op::Addi | Op::Addiu | Op::Ori) && earlier.rt() == Reg::V0
    };
    let mut earlier = (1..8).map_while(|words| program.instruction_at(pc.wrapping_sub(4 * words)));
    program.instruction_at(pc).is_some_and(|instruction| instruction.op == Op::Syscall)
        && earlier.find(sets_service).is_some_and(|set| EXIT_SERVICES.contains(&set.immediate))
}

/// The labels of code that are global or called, or that nothing else leads to.
fn functions(program: &Program) -> Vec<String> {
    let (mut called, mut jumped_to) = (FxHashSet::default(), FxHashSet::default());
    for instruction in program.addresses().filter_map(|pc| program.instruction_at(pc)) {
        if is_call(instruction) { &mut called } else { &mut jumped_to }
            .extend(instruction.target());
    }
    let stands_alone = |address: u32| match program.instruction_at(address.wrapping_sub(4)) {
        Some(previous) => never_continues(previous) && !jumped_to.contains(&address),
        None => true,
    };
    (program.symbols.iter())
        .filter(|label| program.word_at(label.address).is_some() && !label.in_macro)
        .filter(|label| {
            label.global || called.contains(&label.address) || stands_alone(label.address)
        })
        .map(|label| label.name.clone())
        .collect()
}
