//! The status line of a long replay.

use super::Scratch;
use std::fs::File;
use std::io::Read;
use std::os::fd::{FromRawFd, OwnedFd};
use std::process::Stdio;
use std::ptr::{null, null_mut};

/// Fast code gives up at the trap, and the replay never ends.
const ENDLESS_REPLAY: &str = "li $v0, 1\nsyscall\nteq $zero, $zero\nloop: j loop
    .ktext 0x80000180\nla $k0, loop\nmtc0 $k0, $14\neret\n";

/// The side that shows what was written, and the side to write to.
fn terminal() -> (File, OwnedFd) {
    let mut screen = 0;
    let mut device = 0;
    // SAFETY: the call fills in two new descriptors, which nothing else owns.
    unsafe {
        assert_eq!(libc::openpty(&mut screen, &mut device, null_mut(), null(), null()), 0);
        (File::from_raw_fd(screen), OwnedFd::from_raw_fd(device))
    }
}

fn read_through(screen: &mut File, end: &str) -> String {
    let mut shown = Vec::new();
    while !shown.ends_with(end.as_bytes()) {
        let mut byte = [0];
        screen.read_exact(&mut byte).unwrap();
        shown.extend(byte);
    }
    String::from_utf8(shown).unwrap()
}

#[test]
fn only_a_terminal_is_told_why_and_the_line_is_erased_before_the_next_message() {
    let scratch = Scratch::on("native").file("a.asm", ENDLESS_REPLAY);
    let start = |stderr: Stdio| {
        // A failure of the test must not leave it running.
        let mut command = scratch.command(["a.asm", "--max-steps", "1e11"]);
        command.stdout(Stdio::piped()).stderr(stderr).spawn().unwrap()
    };
    let piped = start(Stdio::piped());
    let (mut screen, device) = terminal();
    let shown = start(device.into());
    let line = read_through(&mut screen, "\x1b[K");
    assert!(line.contains("replaying") && line.contains("a.asm:3: "), "{line:?}");
    for child in [&piped, &shown] {
        // SAFETY: the child has not been waited for, so the id is still its own.
        unsafe { libc::kill(child.id() as i32, libc::SIGTERM) };
    }
    assert!(read_through(&mut screen, "interrupted").contains("\r\x1b[?7l\x1b[K"));
    for child in [piped, shown] {
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.stdout, b"0");
        assert!(!String::from_utf8_lossy(&output.stderr).contains("replaying"));
    }
}
