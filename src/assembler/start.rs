//! Decides where a run of the whole program begins, or that it has no beginning.

use super::diagnostics::log::Log;
use super::diagnostics::problem::Problem;
use super::dialect::profile::Profile;
use super::object::labels::Label;
use crate::flow::Graph;
use crate::isa::{Instruction, Op};
use crate::program::{Program, Segment, Start, StartRule, Symbol};
use rustc_hash::FxHashSet;

/// Names that say "run me", in any letter case.
const ENTRY_NAMES: [&str; 4] = ["main", "start", "_start", "__start"];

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
    let main = entry(labels, profile);
    let opens_with_compiled =
        labels.iter().any(|label| label.compiled && label.symbol.address == first);
    let rule = match main {
        Some(main) if profile.calls_main || main.symbol.address == first => StartRule::Main,
        Some(main) if at_main && (profile.rescues || main.symbol.global) => StartRule::Main,
        _ if !profile.rescues => StartRule::FirstInstruction,
        Some(main) => rescue(program, labels, main, log),
        None if opens_with_compiled => {
            StartRule::NoMain { functions: functions(program, &Graph::new(program)) }
        }
        None => without_main(program, first),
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

/// A program with a global `__start` brings its own start-up code, which may call its `main`.
fn entry<'a>(labels: &'a [Label], profile: &Profile) -> Option<&'a Label> {
    let (main, start) = (find(labels, "main"), find(labels, "__start"));
    let global_start = start.filter(|start| start.symbol.global);
    if profile.calls_main {
        global_start.or(main).or(start)
    } else if profile.rescues {
        main.or(global_start)
    } else {
        main
    }
}

/// The global label of code with this name, or else the first.
fn find<'a>(labels: &'a [Label], name: &str) -> Option<&'a Label> {
    let named = |label: &&Label| label.symbol.name == name && label.symbol.segment == Segment::Text;
    labels.iter().filter(named).min_by_key(|label| !label.symbol.global)
}

/// Starts at a `main` that is not first only if MARS could never get there.
fn rescue(program: &Program, labels: &[Label], main: &Label, log: &mut Log) -> StartRule {
    let (name, address) = (&main.symbol.name, main.symbol.address);
    let named = labels.iter().any(|label| label.used && label.symbol.address == address);
    if !named && is_cut_off(program, address) {
        let problem = Problem::new(
            main.at.span,
            format!("starting at `{name}`, which MARS would never reach"),
        );
        log.warn(
            Some(main.at),
            problem
                .help(format!("MARS starts at the first instruction, so move `{name}` to the top")),
        );
        return StartRule::RescuedMain;
    }
    let mut opening =
        (program.layout.text.first..).step_by(4).map_while(|pc| program.instruction_at(pc));
    if opening.find_map(Instruction::target) != Some(address) {
        let problem = Problem::new(
            main.at.span,
            format!("the program starts at its first instruction, not at `{name}`"),
        );
        log.warn(
            Some(main.at),
            problem.help(format!(
                "MARS does the same; move `{name}` to the top, or use `--start-at-main`"
            )),
        );
    }
    StartRule::FirstInstruction
}

/// Whether control cannot run on into this address: a jump comes just before it, or the program opens
/// with a function that does not lead there.
fn is_cut_off(program: &Program, address: u32) -> bool {
    let graph = Graph::new(program);
    let before = |words: u32| graph.block_around(address.wrapping_sub(4 * words));
    let ends_in_jump = |words| before(words).is_some_and(|block| block.control.never_continues());
    // Some put a `nop` after each jump although there are no delay slots.
    let is_padded =
        program.instruction_at(address.wrapping_sub(4)).is_some_and(|it| it.op == Op::Nop);
    if before(1).is_none()
        || ends_in_jump(1)
        || (is_padded || program.delay_slots) && ends_in_jump(2)
    {
        return true;
    }
    let opening = graph.reach_through_calls(program.layout.text.first);
    opening.returns && !opening.is_partial && !opening.blocks.contains(&address)
}

/// A program has no beginning if it opens with a function: labelled code that can return, but can
/// neither exit nor run off the end.
fn without_main(program: &Program, first: u32) -> StartRule {
    let labels = program.symbols.at(first);
    let is_entry = |name: &str| ENTRY_NAMES.iter().any(|entry| entry.eq_ignore_ascii_case(name));
    if labels.iter().all(|label| label.in_macro) || labels.iter().any(|label| is_entry(&label.name))
    {
        return StartRule::FirstInstruction;
    }
    let graph = Graph::new(program);
    let reach = graph.reach_through_calls(first);
    if !reach.returns || reach.ends {
        return StartRule::FirstInstruction;
    }
    StartRule::NoMain { functions: functions(program, &graph) }
}

/// The labels of code that are global or called, or that nothing else leads to.
fn functions(program: &Program, graph: &Graph) -> Vec<String> {
    let mut led_to = FxHashSet::default();
    for block in graph.blocks() {
        led_to.extend(block.control.target().filter(|_| !block.control.is_call()));
        if !block.control.never_continues() {
            led_to.insert(block.following());
        }
    }
    let is_function = |label: &&Symbol| {
        label.global
            || graph.called.binary_search(&label.address).is_ok()
            || !led_to.contains(&label.address)
            || program.word_at(label.address.wrapping_sub(4)).is_none()
    };
    let of_code = |label: &&Symbol| program.word_at(label.address).is_some() && !label.in_macro;
    program
        .symbols
        .iter()
        .filter(of_code)
        .filter(|label| !program.source.file(label.line.file).is_built_in())
        .filter(is_function)
        .map(|label| label.name.clone())
        .collect()
}
