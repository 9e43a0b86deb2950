//! Each program in `faults/` marks the line that fails and lists what the explanation must say.

use crate::*;
use mipsjit::Engine;
use mipsjit::explain::{Explanation, describe};

fn explained(image: &Image, engine: Engine) -> Explanation {
    let (mut machine, _) = started(image, "");
    machine.set_engine(engine);
    machine.set_step_limit(Some(100_000));
    let outcome = machine.run().unwrap();
    describe(&machine, outcome).unwrap()
}

#[test]
fn faults_are_explained_alike_on_every_engine() {
    for (path, text) in programs("faults") {
        let image = load(&[path]);
        let explanation = explained(&image, Engine::Interpreter);
        let rendered = explanation.render(false);
        let line = explanation.place.as_ref().map(|place| place.line);
        assert_eq!(line, Some(marked_lines(&text)[0].0), "{rendered}");
        let wanted = text.lines().filter_map(|line| line.strip_prefix("# says: "));
        wanted.for_each(|part| assert_has(&rendered, part));
        assert!(explanation.backtrace.len() < 8, "{rendered}");
        assert_eq!(explanation, explained(&image, Engine::Native));
        assert_eq!(explanation, explained(&image, Engine::Exact));
    }
}

#[test]
fn a_backtrace_passes_through_delay_slots() {
    let text = "main: jal f\nnop\nf: addi $sp, $sp, -8\nsw $ra, 4($sp)\njal g\nnop\ng: break";
    let options = Options { delay_slots: true, ..Options::default() };
    let explanation =
        explained(&image(&[Source::from_bytes("a.asm", text)], &options), Engine::Auto);
    assert_eq!(explanation.backtrace, ["g at a.asm:7", "f at a.asm:5", "main at a.asm:1"]);
}

#[test]
fn source_text_cannot_drive_the_terminal() {
    let rendered =
        explained(&load_text("break # \x1b[2J\x07 \u{202e}é"), Engine::Auto).render(false);
    assert_has(&rendered, "[2J");
    assert!(!rendered.contains(['\x1b', '\x07', '\u{202e}']));
}

#[test]
fn any_stop_of_a_jumbled_program_gets_an_explanation() {
    let lines: Vec<_> =
        "jal l1; jal l4; jr $ra; jr $t0; jalr $t0; b l7; bnez $t0, l2; syscall; li $t0, -1; \
        addi $sp, $sp, -8; addi $sp, $sp, 4; sw $ra, 0($sp); lw $ra, 4($sp); move $fp, $sp; \
        move $sp, $t0; la $t0, l5; div $t0, $t0, $zero; lw $t0, 1($t0); li $v0, 9; ldc1 $f1, 0($fp)"
            .split(';')
            .collect();
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..300 {
        let line = |number| format!("l{number}: {}\n", lines[random.usize(..lines.len())]);
        let (mut machine, _) = started(&load_text(&(0..10).map(line).collect::<String>()), "");
        machine.set_step_limit(Some(600));
        let outcome =
            machine.run_observed(&mut mipsjit::debugger::Checker::for_program(&machine)).unwrap();
        let rendered = describe(&machine, outcome).map(|explanation| explanation.render(true));
        assert_eq!(rendered.is_some(), matches!(outcome.name(), "fault" | "limit"));
        assert_has(
            &ask(&mut Session::new(machine, Some(50), false), "c; rs; rn; help; frame"),
            "quit",
        );
    }
}
