//! `check`, `dump`, `bench`, `completions` and the help.

use super::Scratch;
use serde_json::{Value, json};

const PROGRAM: &str = ".data\ntext: .asciiz \"Hi\"\n.text\n.globl main\nmain: li $t0, 0x12345\nagain: bltz $t0, again\n";

#[test]
fn check_names_the_dialect_and_runs_nothing() {
    let run = Scratch::with("PRINT = 1\nmain: li $v0, PRINT\nsyscall\njr $ra\n").run("check a.asm");
    let lines: Vec<_> = run.stdout.lines().collect();
    assert_eq!(
        (run.status, lines[0], lines[2]),
        (0, "ok: 1 file, 3 instructions, 0 warnings", "start: main (a.asm:2)")
    );
    assert!(
        lines[1].starts_with("dialect: spim, because") && lines[1].ends_with("(a.asm:1)"),
        "{run:?}"
    );
}

#[test]
fn check_shows_every_error() {
    Scratch::with("frob\nnop\nj nowhere\n")
        .run("check a.asm")
        .says(65, &["a.asm:1", "a.asm:3", "2 errors"]);
}

#[test]
fn dump_shows_each_view() {
    let scratch = Scratch::with(PROGRAM);
    let squeezed =
        |line: &str| scratch.run(line).stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    scratch.run("dump a.asm --words").is(0, "3c010001\n34282345\n0500ffff\n", "");
    assert_eq!(
        squeezed("dump a.asm"),
        "main: 0x00400000 3c010001 lui $at, 0x1 a.asm:5 main: li $t0, 0x12345 \
         0x00400004 34282345 ori $t0, $at, 0x2345 \
         again: 0x00400008 0500ffff bltz $t0, again a.asm:6 again: bltz $t0, again"
    );
    assert_eq!(
        squeezed("dump a.asm --symbols"),
        "0x00400000 text global main a.asm:5 0x00400008 text local again a.asm:6 \
         0x10010000 .asciiz local text a.asm:2"
    );
    assert!(squeezed("dump a.asm --data").starts_with("0x10010000 48 69 00"));
}

#[test]
fn bench_gives_both_engines_the_same_input() {
    let program = "li $v0, 5\nsyscall\nmove $t0, $v0\nloop: addi $t0, $t0, -1\nbnez $t0, loop\nli $v0, 1\nsyscall\n";
    let scratch = Scratch::with(program).file("stdin", "1000\n");
    let results: Value = serde_json::from_str(&scratch.run("bench a.asm --json").stdout).unwrap();
    let facts = ["agree", "outcome", "instructions", "output_bytes"].map(|key| &results[key]);
    assert_eq!(json!(facts), json!([true, "fell_off_end", 2005, 1]));
    assert!(scratch.run("bench a.asm").stdout.contains("agree: fell_off_end, 2,005 instructions"));
}

#[test]
fn help_version_and_completions_print() {
    let scratch = Scratch::on("auto");
    scratch.run("--version").is(0, concat!("mipsjit ", env!("CARGO_PKG_VERSION"), "\n"), "");
    for (line, part) in
        [("--help", "Examples:"), ("mars h", "ae<n>"), ("completions bash", "--max-steps")]
    {
        let run = scratch.run(line);
        assert!(run.status == 0 && run.stdout.contains(part), "{run:?}");
    }
}
