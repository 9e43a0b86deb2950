//! Ctrl-C and the other signals that stop a run.

use super::ways::{Front, Way, every_way, program};
use super::{Scratch, finish};
use libc::{SIG_DFL, SIG_IGN, SIGALRM, SIGHUP, SIGINT, SIGTERM, SIGXCPU, c_int};
use std::io::{Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

const STOP_SIGNALS: [c_int; 5] = [SIGINT, SIGTERM, SIGHUP, SIGXCPU, SIGALRM];
const NATIVE: Way = Way { front: Front::Run, engine: "native" };
/// Prints `0`, which the sleep delivers.
const GREETING: &str = "li $v0, 1\nsyscall\nli $v0, 32\nsyscall\n";

/// Starts a command that ignores just these signals, and waits for its first byte.
fn started(mut command: Command, ignored: &'static [c_int]) -> Child {
    let set_actions = || {
        for signal in STOP_SIGNALS {
            // SAFETY: neither action runs any code.
            unsafe {
                libc::signal(signal, if ignored.contains(&signal) { SIG_IGN } else { SIG_DFL })
            };
        }
        Ok(())
    };
    // SAFETY: `signal` may be called between fork and exec.
    unsafe { command.pre_exec(set_actions) };
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    child
}

fn send(child: &Child, signal: c_int) {
    // SAFETY: the child has not been waited for, so the id is still its own.
    assert_eq!(unsafe { libc::kill(child.id() as i32, signal) }, 0);
}

/// The status, the rest of the output and the message. Standard input stays open meanwhile.
fn ended(mut child: Child) -> (Option<i32>, String, String) {
    let _open_input = child.stdin.take();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn ctrl_c_stops_a_loop_a_read_or_a_sleep_and_says_where() {
    for wait in ["loop: j loop", "li $v0, 5\nsyscall", "li $a0, 999999\nsyscall"] {
        let scratch = Scratch::with_built(&[GREETING, wait].concat());
        for way in every_way() {
            let child = started(scratch.command_in(way), &[]);
            send(&child, SIGINT);
            let (status, _, message) = ended(child);
            assert_eq!(status, Some(130), "{wait} in {way:?}: {message}");
            assert!(message.contains("interrupted") && message.contains("a.asm:"), "{message}");
        }
    }
}

#[test]
fn each_signal_delivers_the_output_and_gives_its_status() {
    let text = program("endless.asm").replace("main: ", &format!("main: {GREETING}"));
    let scratch = Scratch::with_built(&text);
    for (way, signal) in every_way().zip(STOP_SIGNALS.into_iter().cycle()) {
        let child = started(scratch.command_in(way), &[]);
        // Nothing outside shows when the three instructions after the greeting have run.
        std::thread::sleep(Duration::from_millis(200));
        send(&child, signal);
        let (status, output, message) = ended(child);
        assert_eq!((status, &*output), (Some(128 + signal), "started\n"), "{way:?}: {message}");
        assert!(message.contains("interrupted") && !message.contains("$ra"), "{message}");
    }
}

#[test]
fn ctrl_c_blames_no_return_that_has_not_run() {
    let waiting = format!("main: {GREETING}jal f\nli $v0, 5\nsyscall\njr $ra\nf: jr $ra");
    let game = program("game_loop.asm").replace("main: nop\n", &format!("main: {GREETING}"));
    for (text, names_loop) in [(waiting, false), (game, true)] {
        let scratch = Scratch::with_built(&text);
        for way in every_way() {
            let child = started(scratch.command_in(way), &[]);
            std::thread::sleep(Duration::from_millis(100));
            send(&child, SIGINT);
            let (_, _, message) = ended(child);
            assert!(!message.contains("overwrites") && !message.contains("help"), "{message}");
            assert_eq!(message.contains("in the loop `loop`"), names_loop, "{way:?}: {message}");
        }
    }
}

#[test]
fn a_signal_that_the_parent_ignored_stays_ignored() {
    let echo = "li $v0, 5\nsyscall\nmove $a0, $v0\nli $v0, 17\nsyscall";
    let scratch = Scratch::with(&[GREETING, echo].concat());
    let mut child = started(scratch.command_in(NATIVE), &STOP_SIGNALS);
    STOP_SIGNALS.into_iter().for_each(|signal| send(&child, signal));
    child.stdin.as_mut().unwrap().write_all(b"9\n").unwrap();
    assert_eq!(ended(child).0, Some(9));
}

#[test]
fn a_run_needs_no_signal_to_be_unblocked() {
    let block_all = || {
        // SAFETY: the set is filled before it is read.
        unsafe {
            let mut all = std::mem::zeroed();
            libc::sigfillset(&mut all);
            libc::sigprocmask(libc::SIG_BLOCK, &all, std::ptr::null_mut());
        }
        Ok(())
    };
    let scratch = Scratch::with_built(&program("late_fault.asm")).file("stdin", "22\n");
    for way in every_way() {
        let expected = finish(&mut scratch.command_in(way));
        let mut command = scratch.command_in(way);
        // SAFETY: both calls may be made between fork and exec.
        let blocked = finish(unsafe { command.pre_exec(block_all) });
        blocked.is(expected.status, &expected.stdout, &expected.stderr);
    }
}

#[test]
fn ctrl_c_ends_a_run_whose_pipe_is_full() {
    let scratch = Scratch::with("li $v0, 1\nloop: syscall\nj loop\n");
    // With `2>&1` not even the message can be written.
    let options = ["--engine interp", "--engine exact", "--engine native", "2>&1"];
    let start = |options| started(scratch.shell(&format!("exec \"$0\" a.asm {options}")), &[]);
    let children = options.map(start);
    std::thread::sleep(Duration::from_millis(300));
    children.iter().for_each(|child| send(child, SIGINT));
    for mut child in children {
        assert_eq!(child.wait().unwrap().code(), Some(130));
    }
}

#[test]
fn ctrl_c_ends_a_flood_whose_reader_has_stalled() {
    let scratch = Scratch::with("li $a0, 123456789\nli $v0, 1\nloop: syscall\nj loop\n");
    let mut child = started(scratch.command_in(NATIVE), &[]);
    // By now another thread is writing.
    child.stdout.as_mut().unwrap().read_exact(&mut vec![0; 16 << 20]).unwrap();
    std::thread::sleep(Duration::from_millis(300));
    send(&child, SIGINT);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(ended(child).2.contains("interrupted"));
}

#[test]
fn the_debugger_survives_ctrl_c_but_not_a_kill() {
    let scratch = Scratch::with(&[GREETING, "loop: j loop"].concat()).file("do", "run\nprint 6*7");
    for (signal, status, goes_on) in [(SIGINT, 0, true), (SIGTERM, 143, false)] {
        let child = started(scratch.command(["a.asm", "-x", "do"]), &[]);
        send(&child, signal);
        let (found, _, message) = ended(child);
        assert_eq!((found, message.contains("42")), (Some(status), goes_on), "{message}");
    }
}
