//! Each program in `mistakes/` marks its faulty lines with the kind of finding. Sound code gets none.

use crate::*;
use mipsjit::debugger::Checker;

/// The line and kind of each finding, in the order of the lines.
fn findings(machine: &mut Machine, mut checker: Checker, steps: u64) -> Vec<(u32, String)> {
    machine.set_step_limit(Some(steps));
    machine.run_observed(&mut checker).unwrap();
    let all = checker.into_findings().into_iter();
    let mut all: Vec<_> =
        all.map(|it| (it.explanation.place.unwrap().line, format!("{:?}", it.kind))).collect();
    all.sort();
    all
}

fn of_program(image: &Image, input: &str, steps: u64) -> Vec<(u32, String)> {
    let (mut machine, _) = started(image, input);
    let checker = Checker::for_program(&machine);
    findings(&mut machine, checker, steps)
}

fn of_call(image: &Image, label: &str, arguments: &[i32]) -> Vec<(u32, String)> {
    let (mut machine, _) = started(image, "");
    machine
        .prepare_call(label, &arguments.iter().map(|&it| it.into()).collect::<Vec<_>>())
        .unwrap();
    let checker = Checker::for_call(&machine, arguments.len());
    findings(&mut machine, checker, 100_000)
}

#[test]
fn mistakes_are_named_once_at_their_lines_and_idioms_never() {
    for (path, text) in programs("mistakes").into_iter().chain(programs("sound")) {
        let found = of_program(&load(std::slice::from_ref(&path)), "abc\n", 10_000);
        assert_eq!(found, marked_lines(&text), "{}", path.display());
    }
}

#[test]
fn the_assignments_are_clean() {
    let hw4 = load(&[repository("asm/hw4.asm")]);
    assert_eq!(of_call(&hw4, "M", &[12]), []);
    assert_eq!(of_call(&hw4, "tak", &[12, 8, 4]), []);
    assert_eq!(of_program(&load(&[repository("asm/sudoku.asm")]), "", 300_000), []);
    let puzzle = std::fs::read_to_string(repository("asm/tents/puzzle.txt")).unwrap();
    assert_eq!(of_program(&load(&[repository("asm/tents")]), &puzzle, 1_000_000), []);
}

#[test]
fn a_called_function_is_held_to_its_arguments_and_its_result() {
    let image =
        load_text("f: add $v0, $a0, $a1\njr $ra\ng: move $v0, $t3\njr $ra\nh: li $s7, 0\njr $ra");
    assert_eq!(of_call(&image, "f", &[1, 2]), []);
    assert_eq!(of_call(&image, "f", &[1]), [(1, "UnsetRegister".into())]);
    assert_eq!(of_call(&image, "g", &[]), [(3, "UnsetRegister".into())]);
    assert_eq!(of_call(&image, "h", &[]), [(5, "NotRestored".into())]);
}

#[test]
fn a_delay_slot_runs_before_the_call_or_return_is_judged() {
    let text = "main: jal f\nli $a0, 1\nli $v0, 10\nsyscall\n\
                f: addi $sp, $sp, -8\nadd $v0, $a0, $a0\njr $ra\naddi $sp, $sp, 8";
    let options = Options { delay_slots: true, ..Options::default() };
    assert_eq!(of_program(&image(&[Source::from_bytes("a.asm", text)], &options), "", 100), []);
}
