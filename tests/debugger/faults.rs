//! Each program in `faults/` marks the line that fails and lists what the explanation must say, and
//! must never say.

use crate::*;
use mipsjit::Engine;
use mipsjit::explain::{Explanation, describe, describe_overrun};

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
        for part in text.lines().filter_map(|line| line.strip_prefix("# never: ")) {
            assert!(!rendered.contains(part), "`{part}` in:\n{rendered}");
        }
        assert!(explanation.backtrace.len() < 8, "{rendered}");
        assert_eq!(explanation, explained(&image, Engine::Native));
        assert_eq!(explanation, explained(&image, Engine::Exact));
    }
}

/// Each program under every step limit in a range, so that it is stopped at each place in its loop.
fn stopped_everywhere(text: &str) -> impl Iterator<Item = String> {
    let image = load_text(text);
    (1000..1030).map(move |steps| {
        let (mut machine, _) = started(&image, "");
        machine.set_step_limit(Some(steps));
        let outcome = machine.run().unwrap();
        describe(&machine, outcome).unwrap().render(false)
    })
}

#[test]
fn the_loop_is_named_wherever_in_it_the_run_stops() {
    for name in ["endless.asm", "game_loop.asm"] {
        let text = std::fs::read_to_string(repository("tests/cli/programs").join(name)).unwrap();
        for rendered in stopped_everywhere(&text) {
            assert_has(&rendered, "in the loop `loop`");
            assert!(
                !rendered.contains("overwrites") && !rendered.contains("jump back"),
                "{rendered}"
            );
        }
    }
}

#[test]
fn of_nested_loops_the_innermost_and_the_outermost_are_named() {
    let text = "main: li $s0, 0\nj test\nrows: jal f\ntest: beqz $s0, rows\nli $v0, 10\nsyscall\n\
                f: li $t0, 999\nmiddle: li $t1, 9999\ninner: addi $t1, $t1, -1\nbgtz $t1, inner\n\
                addi $t0, $t0, -1\nbgtz $t0, middle\njr $ra";
    for rendered in stopped_everywhere(text) {
        assert_has(&rendered, "in the loop `inner`");
        assert_has(&rendered, "within the loop `rows`");
    }
}

#[test]
fn a_lost_return_is_blamed_wherever_in_its_circuit_the_run_stops() {
    let text = "main: jal f\nbeqz $t0, skip\nnop\nskip: li $v0, 10\nf: addiu $t1, $t1, 1\njr $ra";
    for rendered in stopped_everywhere(text) {
        assert_has(&rendered, "`main` runs on from here into `f`");
        assert!(!rendered.contains("calls in progress"), "{rendered}");
    }
}

#[test]
fn only_a_called_function_is_warned_of_running_off_the_end() {
    let exit = "li $v0, 10\nsyscall";
    let cases = [
        (format!("jal f\n{exit}\nf: nop"), Some("`f`")),
        ("jal f\nnop\nf: nop".into(), Some("`f`")),
        ("jal f\nj end\nf: nop\nend:".into(), Some("`f`")),
        (format!("jal f\n{exit}\nf: beqz $a0, done\njr $ra\ndone:"), Some("`f`")),
        (format!("jal f\n{exit}\nf: jal g\njr $ra\ng: nop"), Some("`g`")),
        (format!("la $t0, f\nlw $t1, ($gp)\nhere: jalr $t0\n{exit}\nf: nop"), Some("`f`")),
        (format!("jal f\njal g\n{exit}\nf: nop\ng: nop"), Some("a function")),
        ("nop".into(), None),
        ("j main\nf: jr $ra\nmain: jal f".into(), None),
        ("jal f\nj end\nf: jr $ra\nend: nop".into(), None),
        ("jal end\nend:".into(), None),
    ];
    for (text, culprit) in cases {
        let (mut machine, _) = started(&load_text(&text), "");
        assert_eq!(machine.run().unwrap().name(), "fell_off_end", "{text}");
        let warning = describe_overrun(machine.program(), machine.pc());
        let named = warning.as_ref().and_then(|it| it.summary.split(" ran past").next());
        assert_eq!(named, culprit, "{text}");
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
