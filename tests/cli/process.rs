//! Pipes, signals and full disks.

use super::{ENGINES, Scratch};
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

const FLOOD: &str = "li $v0, 1\nloop: syscall\nj loop\n";
/// Prints `0`, which the sleep delivers.
const GREETING: &str = "li $v0, 1\nsyscall\nli $v0, 32\nsyscall\n";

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

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for program in [FLOOD, "li $v0, 1\nsyscall\n"] {
        for engine in ENGINES {
            let scratch = Scratch::on(engine).file("a.asm", program);
            let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
            super::finish(scratch.command(["a.asm"]).stdout(full))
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

#[test]
fn ctrl_c_stops_a_loop_a_read_or_a_sleep_and_says_where() {
    for wait in ["loop: j loop", "li $v0, 5\nsyscall", "li $a0, 999999\nsyscall"] {
        for engine in ENGINES {
            let scratch = Scratch::on(engine).file("a.asm", [GREETING, wait].concat());
            let mut child = started(&scratch);
            let _open_input = child.stdin.take();
            Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
            let output = child.wait_with_output().unwrap();
            let message = String::from_utf8(output.stderr).unwrap();
            assert_eq!(output.status.code(), Some(130), "{wait} on {engine}: {message}");
            assert!(message.contains("interrupted") && message.contains("a.asm:"), "{message}");
        }
    }
}
