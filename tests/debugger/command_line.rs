//! The tools as a user starts them.

use crate::*;
use std::fs;
use std::process::Command;

struct Finished {
    status: i32,
    stdout: String,
    stderr: String,
    folder: tempfile::TempDir,
}

/// Runs in a fresh folder that holds `files`. The one named `stdin` is standard input.
fn run(files: &[(&str, &str)], arguments: &str) -> Finished {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("stdin", "")].iter().chain(files) {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_mipsjit"));
    command.args(arguments.split(' ')).current_dir(&folder).env_remove("CLICOLOR_FORCE");
    let output =
        command.stdin(fs::File::open(folder.path().join("stdin")).unwrap()).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Finished { status: output.status.code().unwrap(), stdout, stderr, folder }
}

const TAK: (&str, &str) = ("tak.asm", include_str!("../../asm/broken_tak.asm"));
const DOUBLE: (&str, &str) = (
    "a.asm",
    "li $v0, 5\nsyscall\nadd $a0, $v0, $v0\nsw $a0, x\nli $v0, 1\nsyscall\nli $v0, 17\nsyscall\n.data\nx: .word 0",
);

#[test]
fn check_reports_on_standard_error_and_keeps_the_status() {
    let finished = run(&[TAK], "tak.asm --entry tak --arg 6 --arg 4 --arg 2 --check");
    assert_has(&finished.stderr, "`tak` does not restore $s0\n  --> tak.asm:16:9");
    assert_has(&finished.stderr, "--check found 2 problems");
    assert_eq!((finished.status, &*finished.stdout), (0, ""));
}

#[test]
fn the_trace_has_a_line_for_each_written_instruction() {
    let finished = run(&[DOUBLE, ("stdin", "4\n")], "a.asm --trace-file log");
    let log = fs::read_to_string(finished.folder.path().join("log")).unwrap();
    let lines: Vec<_> =
        log.lines().map(|it| it.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(lines[1], "0x00400004 a.asm:2 syscall read_int, $v0 = 4");
    assert_eq!(lines[3], "0x0040000c a.asm:4 sw $a0, x [0x10010000 <x>] = 8");
    assert_eq!(lines[7..], ["0x00400020 a.asm:8 syscall exit2"]);
    assert_eq!((finished.status, &*finished.stdout, &*finished.stderr), (8, "8", ""));
    assert_eq!(run(&[DOUBLE, ("stdin", "4\n")], "a.asm -t").stderr, log);
}

#[test]
fn the_call_tree_shows_arguments_and_results() {
    let finished = run(&[TAK], "tak.asm --entry tak --arg 1 --arg 0 --arg 5 --trace-calls");
    assert!(finished.stderr.starts_with(
        "tak(1, 0, 5)\n  tak(0, 0, 5) = 5\n  tak(-1, 5, 1) = 1\n  tak(4, 1, 0)\n    tak(3, 1, 0)\n"
    ));
    assert_has(&finished.stderr, "\n  = ");
}

#[test]
fn the_profile_counts_calls_lines_and_gaps() {
    let text = "main: jal f\njal f\nli $v0, 10\nsyscall\nf: la $t0, f\njr $ra\nnop\nnop";
    let finished = run(&[("a.asm", text)], "a.asm --profile --flame-graph f.svg");
    let report = finished.stderr.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_has(&report, "2 6 60.0% 6 60.0% f 1 4 40.0% 10 100.0% main");
    assert_has(&report, "hottest lines: 4 40.0% a.asm:5 la $t0, f");
    assert_has(&report, "never run: 2 of 8 a.asm: 7-8");
    let svg = fs::read_to_string(finished.folder.path().join("f.svg")).unwrap();
    assert_has(&svg, r#"<title>f: 6 instructions, 60.0%</title><rect width="708.0""#);
}

#[test]
fn commands_and_input_come_from_wherever_they_are_put() {
    let script = "\u{feff}# a comment\r\nstep 3\r\nprint $a0\r\ncontinue\r\n";
    for finished in [
        run(&[DOUBLE, ("stdin", "4\n"), ("script", script)], "a.asm -x script"),
        run(&[DOUBLE, ("stdin", script), ("in", "4\n")], "a.asm -d --input in"),
        run(&[DOUBLE, ("stdin", "step 3\n4\nprint $a0\ncontinue\n")], "a.asm -d"),
    ] {
        assert_has(&finished.stderr, "(mipsjit) print $a0\n$a0 = 8 ");
        assert_eq!((finished.status, &*finished.stdout), (8, "8"));
    }
}

#[test]
fn a_source_file_is_never_taken_for_a_place_to_write() {
    let finished = run(&[DOUBLE, TAK], "--trace-file tak.asm a.asm");
    assert_eq!(finished.status, 2);
    assert_eq!(fs::read_to_string(finished.folder.path().join("tak.asm")).unwrap(), TAK.1);
}
