//! Notes, warnings and hints are true, on every engine and in built executables.

use super::ways::{Front, every_way, program};
use super::{Scratch, finish};

#[test]
fn a_function_that_runs_off_the_end_gets_a_warning() {
    let scratch = Scratch::with_built(&program("runs_off_the_end.s"));
    for way in every_way() {
        let warning =
            "warning: `triple` ran past the last instruction while its call was in progress";
        finish(&mut scratch.command_in(way)).says(0, &[warning, "a.asm:11"]);
    }
}

#[test]
fn the_step_limit_names_the_loop() {
    let scratch = Scratch::with_built(&program("endless.asm"));
    for way in every_way().filter(|way| way.front != Front::Mars) {
        let mut command = scratch.command_in(way);
        match way.front {
            Front::Built => command.env("MIPSJIT_OPTIONS", "--max-steps 1000"),
            _ => command.args(["--max-steps", "1000"]),
        };
        let finished = finish(&mut command);
        finished.says(124, &["in the loop `loop`"]);
        assert!(finished.stdout == "started\n" && !finished.stderr.contains("$ra"), "{finished:?}");
    }
}

#[test]
fn a_syscalls_result_is_no_missing_argument() {
    let scratch = Scratch::with(&program("reads_a1.asm"));
    assert!(!scratch.run("a.asm --entry now").stderr.contains("note"));
    let printing = Scratch::with("f: li $v0, 56\nla $a0, 0x10010000\nsyscall\njr $ra");
    printing.run("a.asm --entry f").says(0, &["may read $a1"]);
}

#[test]
fn a_built_executable_names_no_option_of_mipsjits() {
    let faults = [
        "f: addi $sp, $sp, -64\nsw $ra, ($sp)\njal f",
        "f: addi $sp, $sp, -64\nsw $ra, ($sp)\nj f",
        "f: addi $sp, $sp, 64\nj f",
        "li $a0, 0x10000000\nli $v0, 9\nsyscall",
        "sw $zero, 0x400000",
        "li $v0, 12\nsyscall",
        "lw $t0, ($a1)",
    ];
    for text in faults {
        let scratch = Scratch::with_built(text);
        let built = finish(&mut scratch.program());
        assert_eq!(built.status, 70, "{text}");
        assert!(!built.stderr.replace("-->", "").contains(" --"), "{built:?}");
        assert!(!built.stderr.contains("`--"), "{built:?}");
        assert_eq!(built.stderr.lines().next(), scratch.run("a.asm").stderr.lines().next());
    }
    let scratch = Scratch::with("f: move $v0, $a0\njr $ra");
    scratch.run("build a.asm --entry f -o program").is(0, "", "");
    finish(&mut scratch.program()).says(0, &["no argument was given"]);
    finish(scratch.program().arg("word")).says(2, &["write `str:word`"]);
}

#[test]
fn a_check_that_stops_early_says_so() {
    let scratch = Scratch::with("f: addiu $sp, $sp, -4\njal f");
    scratch.run("a.asm --check --max-steps 2_200_000").says(124, &["was not checked"]);
}
