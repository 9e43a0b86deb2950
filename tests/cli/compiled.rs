//! What gcc and clang make of the C programs in `tests/compiled` runs as it is.
//! `tests/compiled/regenerate.sh` writes that output, and records the right results.

use super::dialects::ENGINES;
use super::{Finished, Scratch, finish, repository};
use mipsjit::assembler::{Options, assemble, read_sources};
use mipsjit::isa::{KnownTo, Op, TABLE};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn path(name: &str) -> PathBuf {
    repository("tests/compiled").join(name)
}

#[track_caller]
fn assert_recorded(finished: Finished, program: &str) {
    let expected = fs::read_to_string(path(program).join("expected.txt")).unwrap();
    let actual = format!("{}status {}\n", finished.stdout, finished.status);
    assert_eq!((actual, finished.stderr), (expected, String::new()));
}

#[track_caller]
fn runs_as_recorded(directory: &Path, program: &str) {
    for engine in ENGINES {
        let mut command = Scratch::on(engine).command(["run"]);
        command.current_dir(directory).args([".", "--", "word"]);
        assert_recorded(finish(&mut command), program);
    }
}

#[test]
fn the_output_of_gcc() {
    runs_as_recorded(&path("language/gcc"), "language");
}

#[test]
fn the_output_of_clang() {
    runs_as_recorded(&path("language/clang"), "language");
}

#[test]
fn files_from_different_compilers_and_options_link() {
    runs_as_recorded(&path("language/mixed"), "language");
}

#[test]
fn a_built_executable() {
    let scratch = Scratch::on("native");
    finish(scratch.command(["build", "-o", "program"]).arg(path("language/gcc"))).says(0, &[]);
    assert_recorded(finish(scratch.program().arg("word")), "language");
}

#[test]
fn every_instruction_that_mars_lacks_does_what_it_does_in_qemu() {
    runs_as_recorded(&path("instructions"), "instructions");
    let sources = read_sources(&[path("instructions")]).unwrap();
    let program = assemble(&sources, &Options::default()).unwrap().program;
    let used: Vec<_> =
        program.addresses().filter_map(|pc| Some(program.instruction_at(pc)?.op)).collect();
    let beyond_mars =
        TABLE.iter().filter(|row| row.forms.iter().all(|form| form.known_to != KnownTo::Mars));
    let unused: Vec<_> = beyond_mars.map(|row| row.op).filter(|op| !used.contains(op)).collect();
    // Only a handler may use it, so its test is in `dialects.rs`.
    assert_eq!(unused, [Op::Rfe]);
}

#[test]
fn handwritten_code_calls_compiled_code() {
    let main = ".eqv PRINT 1\nhelper: jr $ra\nmain: li $a0, 3\nli $a1, 9\njal ext\nmove $a0, $v0\n\
        li $v0, PRINT\nsyscall\njal control\nli $v0, 10\nsyscall\n\
        .globl hide print\nhide: move $v0, $a0\njr $ra\nprint: move $a0, $a2\nli $v0, PRINT\n\
        beq $a1, -4, show\njr $ra\nshow: syscall\njr $ra";
    for compiler in ["gcc", "clang"] {
        for engine in ENGINES {
            let scratch = Scratch::on(engine).file("main.asm", main);
            let control = path("language").join(compiler).join("control.s");
            finish(scratch.command(["main.asm"]).arg(control)).is(0, "920", "");
        }
    }
}

#[test]
fn what_is_missing_is_named() {
    let run = |file: &str| finish(Scratch::on("auto").command(["run"]).arg(path(file)));
    run("language/gcc/control.s").says(65, &["`print` is not defined, and there is no C library"]);
}

#[test]
#[ignore = "needs gcc-mipsel-linux-gnu and clang; run `cargo test --test cli every_level -- --ignored`"]
fn every_level_of_both_compilers() {
    let compilers = [&["mipsel-linux-gnu-gcc"][..], &["clang", "--target=mipsel-linux-gnu"]];
    let files = ["main.c", "control.c", "integers.c", "reals.c", "data.c"];
    for compiler in compilers {
        for level in ["-O0", "-O1", "-O2", "-O3", "-Os"] {
            for options in [&[][..], &["-g"], &["-fno-pic", "-mno-abicalls"]] {
                let scratch = Scratch::on("auto");
                let mut command = Command::new(compiler[0]);
                command.args(&compiler[1..]).args([level, "-S"]).args(options);
                command.args(files.map(|file| path("language").join(file)));
                assert!(command.current_dir(scratch.path("")).status().unwrap().success());
                runs_as_recorded(&scratch.path(""), "language");
            }
        }
    }
}
