//! `mipsjit mars`, beyond the conformance cases. The expected text is what MARS 4.5 prints.

use super::{ENGINES, Scratch};

const PROGRAM: &str =
    ".data\nx: .word 1, -2, 0x41420a00\n.text\nmain: la $t0, x\n lw $t1, 4($t0)\n";

#[test]
fn bad_words_are_named_and_nothing_runs() {
    let expected = "MARS 4.5  Copyright 2003-2014 Pete Sanderson and Kenneth Vollmar\n\n\
        Invalid Command Argument: T0\nInvalid/unaligned address or invalid range: 0x1-0x5\n";
    Scratch::with(PROGRAM).run("mars a.asm T0 0x1-0x5 ic").is(0, expected, "");
}

#[test]
fn displays_follow_the_step_limit() {
    let expected = "Invalid Register Name: $foo\n\nProgram terminated when maximum step limit 40 reached.\n\
        \n40\n\n$8\t20\nMem[0x00400000]\t621281281\t135266304\t\n\
        Mem[0x00000000]\tInvalid address: 0\tInvalid address: 4\t\n";
    for engine in ENGINES {
        let scratch = Scratch::on(engine).file("a.asm", "l: addiu $t0, $t0, 1\nj l\n");
        scratch
            .run("mars NC a.asm 40 8 dec ic $foo 0x00400000-0x00400004 0x0-0x4")
            .is(0, expected, "");
    }
}

#[test]
fn a_jump_to_itself_counts_once() {
    let expected = "\nProgram terminated when maximum step limit 99 reached.\n\n2\n\n";
    Scratch::with("nop\nend: j end\n").run("mars nc ic 99 a.asm").is(0, expected, "");
}

#[test]
fn a_fault_in_a_macro_names_the_call_and_the_body() {
    let run = Scratch::with(".macro stop\nbreak 3\n.end_macro\nstop\n").run("mars nc me se4 a.asm");
    run.says(4, &["a.asm line 4->2: Runtime exception at 0x00400000: break instruction executed; code = 3.\n"]);
}

#[test]
fn every_word_after_pa_is_the_programs() {
    Scratch::with("li $v0, 1\nsyscall\n").run("mars a.asm pa -- --help nc").is(0, "3\n", "");
}

#[test]
fn dumps_come_in_every_format() {
    let scratch = Scratch::with(PROGRAM);
    let dump = |what: &str| {
        scratch.run(&format!("mars nc a a.asm dump {what} out")).is(0, "", "");
        scratch.read("out")
    };
    assert_eq!(dump(".text HexText"), "3c011001\n34280000\n8d090004\n");
    assert_eq!(dump(".data BinaryText").len(), 33 * 1024);
    assert_eq!(dump("0x10010008-0x1001000c Binary"), "\0\nBA");
    assert_eq!(dump("0x10010008-0x1001000c AsciiText"), "  A  B \\n \\0\n");
    assert_eq!(
        dump("0x10010000-0x10010008 HEX"),
        ":0400000000000001FB\n:04000400FFFFFFFEFD\n:00000001FF\n"
    );
    assert_eq!(
        dump(".text SegmentWindow"),
        " Address    Code        Basic                     Source\n\n\
         0x00400000  0x3c011001  lui $1,0x00001001     4    main: la $t0, x\n\
         0x00400004  0x34280000  ori $8,$1,0x00000000       \n\
         0x00400008  0x8d090004  lw $9,0x00000004($8)  5     lw $t1, 4($t0)\n"
    );
}

#[test]
fn a_dump_that_fails_only_complains() {
    let expected = "Error while attempting to save dump, segment/address-range .foo is invalid!\n\
        Error while attempting to save dump, format Foo was not found!\n\
        This segment has not been written to, there is nothing to dump.\n";
    let line = "mars nc a a.asm dump .foo HEX x dump .text Foo x dump 0x10020000-0x10020010 HEX x";
    Scratch::with(PROGRAM).run(line).is(0, expected, "");
}
