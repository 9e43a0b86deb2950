//! `mipsjit build`, and the executables that it writes.

use super::{ENGINES, Finished, Scratch, finish, repository};
use std::fs;
use std::process::Command;

const ECHO: &str = "
main:   move $s0, $a0
        move $s1, $a1
next:   beqz $s0, done
        lw $a0, ($s1)
        li $v0, 4
        syscall
        li $a0, '|'
        li $v0, 11
        syscall
        addiu $s1, $s1, 4
        addiu $s0, $s0, -1
        j next
done:   li $a0, 3
        li $v0, 17
        syscall";

const FUNCTIONS: &str = "
six:    lw $t0, 0($sp)
        lw $t1, 4($sp)
        addu $v0, $a0, $a3
        addu $v0, $v0, $t0
        subu $v0, $v0, $t1
        jr $ra
shout:  li $v0, 4
        syscall
        lb $v0, ($a0)
        jr $ra
spin:   j spin";

impl Scratch {
    /// Builds `a.asm` into `program`, and removes the source.
    fn built(self, options: &str) -> Self {
        self.run(&format!("build a.asm -o program {options}")).is(0, "", "");
        fs::remove_file(self.path("a.asm")).unwrap();
        self
    }

    pub fn program(&self) -> Command {
        self.command_for(self.path("program").with_extension(std::env::consts::EXE_EXTENSION))
    }

    fn start(&self, line: &str) -> Finished {
        finish(self.program().args(line.split_whitespace()))
    }
}

#[test]
fn a_whole_program_gets_all_its_arguments() {
    let scratch = Scratch::on("native").file("a.asm", ECHO).built("");
    scratch.start("").is(3, "", "");
    scratch.start("--help -q -- x").is(3, "--help|-q|--|x|", "");
    scratch.start("1 2 3 4 5 6").is(3, "1|2|3|4|5|6|", "");
}

#[test]
fn a_whole_program_takes_options_from_the_environment() {
    let scratch = Scratch::with(ECHO).built("--this-cpu");
    let with = |options| finish(scratch.program().arg("x").env("MIPSJIT_OPTIONS", options));
    with("-q").is(3, "", "");
    with("--max-steps 4").says(124, &["a.asm:"]);
    with("--report 'a b.json'").is(3, "x|", "");
    assert_eq!(scratch.json("a b.json")["exit"], 3);
    with("stray").says(2, &["`stray` in MIPSJIT_OPTIONS"]);
}

#[test]
fn a_function_takes_arguments_in_every_form() {
    for engine in ENGINES {
        let scratch = Scratch::on(engine).file("a.asm", FUNCTIONS).built("--entry six");
        scratch.start("-1 0 0 -0x10 'a' -2").is(0, "", "six(-1, 0, 0, -0x10, 'a', -2) = 82\n");
        let note = "note: six(5) may read $a3, which is 0 because no argument was given for it\n";
        scratch.start("--arg 5").is(0, "", &format!("{note}six(5) = 5\n"));
        scratch.start("1.5").says(2, &["not an integer"]);
        assert!(scratch.start("--help").stdout.contains("`six`"));
    }
}

#[test]
fn a_function_takes_options_among_its_arguments() {
    let scratch = Scratch::on("native").file("a.asm", FUNCTIONS).built("--entry shout");
    scratch.start("str:hi").is(0, "hi", "shout(str:hi) = 104\n");
    scratch.start("str:hi -q").is(0, "", "shout(str:hi) = 104\n");
    scratch.start("--stats str:hi").says(0, &["instructions  4\n", "native"]);
}

#[test]
fn options_can_be_built_in_and_overridden() {
    let scratch = Scratch::with(FUNCTIONS).built("--entry spin --max-steps 100000");
    for (options, steps) in [("", 100_000), ("--max-steps 7", 7)] {
        scratch.start(&format!("--report r.json {options}")).says(124, &["spin"]);
        assert_eq!(scratch.json("r.json")["instructions"], steps);
    }
}

#[test]
fn a_fault_is_told_as_mipsjit_tells_it() {
    let program = "main: jal deep\ndeep: addiu $sp, $sp, -4\nsw $ra, ($sp)\nlw $t0, 2($gp)";
    let scratch = Scratch::on("native").file("a.asm", program);
    let expected = scratch.run("a.asm");
    expected.says(70, &["a.asm:4", "lw $t0, 2($gp)"]);
    scratch.built("").start("").is(70, "", &expected.stderr);
}

#[test]
fn tents_solves_a_puzzle() {
    let file = |name| fs::read_to_string(repository("asm/tents-tests").join(name)).unwrap();
    let scratch = Scratch::on("native").file("stdin", file("solvable-7.in"));
    finish(scratch.command(["build", "-o", "program"]).arg(repository("asm/tents"))).is(0, "", "");
    scratch.start("").is(0, &file("solvable-7.out"), "");
}

#[test]
fn what_cannot_run_is_not_built() {
    let scratch = Scratch::with(FUNCTIONS).file("bad.asm", "addd");
    scratch.run("build a.asm -o program --entry sixx").says(2, &["did you mean `six`"]);
    scratch.run("build bad.asm -o program").says(65, &["bad.asm:1"]);
    scratch.run("build a.asm -o gone/program --entry six").says(2, &["cannot write gone/program"]);
    assert_eq!(scratch.path("").read_dir().unwrap().count(), 2);
}

#[test]
fn sources_and_directories_are_never_replaced() {
    let scratch = Scratch::with(ECHO).file("b.asm", "nop").file("whole/a.asm", ECHO);
    scratch.run("build a.asm -o ./a.asm").says(2, &["one of the sources"]);
    scratch.run("build a.asm -o b.asm").says(2, &["looks like a source"]);
    assert_eq!([scratch.read("a.asm"), scratch.read("b.asm")], [ECHO, "nop"]);
    if cfg!(unix) {
        scratch.run("build whole").says(2, &["cannot write whole: it is a directory"]);
    }
}

#[test]
fn the_launcher_carries_no_compiler_and_says_what_it_is() {
    let launcher = env!("CARGO_BIN_EXE_mipsjit-launcher");
    let (small, whole) = (fs::read(launcher), fs::read(env!("CARGO_BIN_EXE_mipsjit")));
    let (small, whole) = (small.unwrap(), whole.unwrap());
    // A setting of Cranelift's, a directive of the assembler's and a file of the grader's.
    for mark in ["enable_probestack", ".end_macro", "run_autograder"] {
        let has = |bytes| memchr::memmem::find(bytes, mark.as_bytes()).is_some();
        assert_eq!((has(&small), has(&whole)), (false, true), "{mark}");
    }
    finish(&mut Command::new(launcher)).says(2, &["holds no program"]);
}

#[test]
#[cfg(unix)]
fn mipsjit_stands_in_for_a_missing_or_foreign_launcher() {
    let scratch = Scratch::with(ECHO);
    // Copied by another process, since a file that any thread here is writing cannot be run.
    finish(scratch.command_for("cp").args([env!("CARGO_BIN_EXE_mipsjit"), "."])).is(0, "", "");
    let build = |scratch: &Scratch, why| {
        let mut command = scratch.command_for(scratch.path("mipsjit"));
        finish(command.args(["build", "a.asm", "-o", "program"])).says(0, &[why]);
        scratch.start("check a.asm").is(3, "check|a.asm|", "");
    };
    build(&scratch, "mipsjit-launcher is missing");
    build(&scratch.file("mipsjit-launcher", "mipsjit 0.0.1"), "from another build");
}
