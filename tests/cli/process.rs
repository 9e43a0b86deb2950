//! Pipes, full disks and the limits that a server sets.

use super::ways::{every_way, program};
use super::{ENGINES, Scratch, finish};
use mipsjit::{Engine, Image, Io, Machine, io::Sink};
use std::io::{Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

const FLOOD: &str = "li $v0, 1\nloop: syscall\nj loop\n";

/// Starts a program and waits for its first byte.
fn started(scratch: &Scratch) -> Child {
    let mut command = scratch.command(["a.asm"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    child
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for engine in ENGINES {
        let scratch = Scratch::on(engine).file("a.asm", FLOOD);
        let mut child = started(&scratch);
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(141), Vec::new()));
    }
}

#[test]
fn a_flood_arrives_in_order_until_its_reader_goes_away() {
    let count = "li $a0, 1000000000\nli $v0, 1\nloop: syscall\naddiu $a0, $a0, 1\nj loop\n";
    let mut child = started(&Scratch::on("native").file("a.asm", count));
    let expected: String = (1_000_000_000..1_001_500_000).map(|n| n.to_string()).collect();
    let mut rest = vec![0; expected.len() - 1];
    child.stdout.take().unwrap().read_exact(&mut rest).unwrap();
    assert!(rest == expected.as_bytes()[1..]);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(141), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for program in [FLOOD, "li $v0, 1\nsyscall\n"] {
        for engine in ENGINES {
            let scratch = Scratch::on(engine).file("a.asm", program);
            let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
            finish(scratch.command(["a.asm"]).stdout(full))
                .says(74, &["cannot write", "No space left"]);
        }
    }
}

#[test]
fn a_prompt_shows_before_the_program_waits() {
    let scratch = Scratch::with(
        "li $v0, 1\nsyscall\nli $v0, 5\nsyscall\nmove $a0, $v0\nli $v0, 17\nsyscall\n",
    );
    let mut child = started(&scratch);
    child.stdin.as_mut().unwrap().write_all(b"9\n").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(9));
}

/// The directory's time of change would show even a file that was removed at once.
#[test]
fn polling_the_clock_writes_no_temporary_file() {
    let scratch = Scratch::with_built(&program("clock_wait.asm")).file("stdin", "100\n");
    let temporary = tempfile::tempdir().unwrap();
    let changed = || temporary.path().metadata().unwrap().modified().unwrap();
    let before = changed();
    for way in every_way() {
        let finished = finish(scratch.command_in(way).env("TMPDIR", temporary.path()));
        assert_eq!((finished.status, finished.stdout.trim()), (0, "20000"), "{way:?}");
        assert_eq!(changed(), before, "{way:?}");
    }
}

#[test]
fn a_run_that_takes_in_more_than_the_journal_holds_goes_on_without_it() {
    let count_input = "
    next: li $v0, 14
          li $a0, 0
          li $a1, 0x10010000
          li $a2, 0x100000
          syscall
          addu $s0, $s0, $v0
          bgtz $v0, next
          move $a0, $s0
          li $v0, 1
          syscall";
    let line = "head -c 300000000 /dev/zero | \"$0\" a.asm --engine native --report r.json";
    let scratch = Scratch::with(count_input);
    finish(&mut scratch.shell(line)).is(0, "300000000", "");
    assert_eq!(scratch.json("r.json")["code"], "exact");
}

/// The print comes one instruction past the limit, where fast code has not yet tested its count.
#[test]
fn nothing_is_printed_past_the_step_limit() {
    for rounds in [1000, 9_000_000] {
        let text = format!(
            "lui $t0, {}\nori $t0, $t0, {}\nloop: addiu $t0, $t0, -1\nbnez $t0, loop\n\
             li $v0, 1\nsyscall\nspin: j spin",
            rounds >> 16,
            rounds & 0xffff
        );
        for (steps, printed) in [(2 * rounds + 3, ""), (2 * rounds + 4, "0")] {
            let line = format!("a.asm --engine native --max-steps {steps}");
            let finished = Scratch::with(&text).run(&line);
            assert_eq!((finished.status, &*finished.stdout), (124, printed), "{steps}");
        }
    }
}

/// Exact code is translated for the replay, so output that comes first finds less time spent on that.
#[test]
fn output_is_delivered_before_a_replay_starts() {
    struct Witness(Image, Sender<Duration>);
    impl Sink for Witness {
        fn write(&mut self, _: &[u8]) -> std::io::Result<()> {
            self.1.send(self.0.translation_time()).map_err(std::io::Error::other)
        }
    }
    for limit in [None, Some(1 << 40)] {
        let image = Image::from_source(program("late_fault.asm")).unwrap();
        let (sender, writes) = channel();
        let io = Io::default().input_bytes("22").output(Witness(image.clone(), sender));
        let mut machine = Machine::new(&image, io).unwrap();
        machine.set_engine(Engine::Native);
        machine.set_step_limit(limit);
        assert_eq!(machine.run_main(&[]).unwrap().name(), "fault");
        let writes: Vec<_> = writes.try_iter().collect();
        assert_eq!(writes.len(), 1);
        assert_eq!(writes[0] < image.translation_time(), mipsjit::native::CATCHES_TRAPS);
    }
}

#[test]
fn a_late_fault_follows_the_result_once() {
    let scratch = Scratch::with_built(&program("late_fault.asm")).file("stdin", "22\n");
    for way in every_way() {
        let finished = finish(&mut scratch.command_in(way));
        assert!(finished.stdout.starts_with("17711"), "{way:?}: {finished:?}");
        assert_eq!(finished.stdout.matches("17711").count(), 1, "{way:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn everything_runs_in_two_gibibytes_of_address_space() {
    let fibonacci = program("late_fault.asm").replace("lw $t0,0($zero)", "li $v0,10\nsyscall");
    let tests = "[[test]]\nname = 'fib'\ncall = 'fib'\nargs = [22]\nreturns = 17711\n";
    let scratch = Scratch::with_built(&fibonacci)
        .file("stdin", "22\n")
        .file("spec.toml", tests)
        .file("b.asm", &fibonacci);
    let limited = |line: &str| finish(&mut scratch.shell(&format!("ulimit -v 2097152 && {line}")));
    for engine in ["interp", "exact", "native", "auto"] {
        for command in ["\"$0\" a.asm -- argument", "\"$0\" mars nc a.asm", "./program"] {
            let finished = limited(&format!("MIPSJIT_ENGINE={engine} {command}"));
            assert_eq!((finished.status, finished.stdout.trim()), (0, "17711"), "{finished:?}");
        }
    }
    limited("\"$0\" a.asm --entry fib --arg 9 --arg str:text").is(0, "", "fib(9, str:text) = 34\n");
    let graded = limited("\"$0\" grade spec.toml a.asm b.asm --csv grades.csv");
    assert_eq!(graded.status, 0, "{graded:?}");
    // What is built under the limit has fast code for use elsewhere.
    limited("\"$0\" build a.asm -o program").is(0, "", "");
    let mut unlimited = scratch.program();
    finish(unlimited.env("MIPSJIT_OPTIONS", "--report r.json").env("MIPSJIT_ENGINE", "native"));
    assert_eq!(scratch.json("r.json")["code"], "fast");
}
