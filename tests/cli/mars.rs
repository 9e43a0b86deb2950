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

/// What each engine prints, once they are seen to agree.
fn on_every_engine(program: &str, input: &[u8], words: &str) -> String {
    let [interpreted, others @ ..] = ["interp", "exact", "native", "auto"].map(|engine| {
        let scratch = Scratch::on(engine).file("a.asm", program).file("stdin", input);
        scratch.run(&format!("mars nc a.asm {words}")).stdout
    });
    assert!(others.iter().all(|other| *other == interpreted), "{interpreted:?}, not {others:?}");
    interpreted
}

/// It takes 1 + 2 × 5,000 steps.
const DELAY: &str = "li $t9, 5000\ndelay: addiu $t9, $t9, -1\nbnez $t9, delay\n";

#[test]
fn the_count_leaves_out_the_kernel_and_a_retried_word_on_every_engine() {
    let skip = ".ktext 0x80000180\nmfc0 $k0, $14\naddiu $k0, $k0, 4\nmtc0 $k0, $14\neret\n";
    let retry = ".ktext 0x80000180\nli $v0, 30\nli $t1, 1\neret\n";
    let call = ".ktext 0x80000400\nk: nop\nnop\njr $ra\n";
    let cases = [
        ("nop", skip, 1),
        ("teq $zero, $zero", skip, 1),
        ("li $v0, 999\nsyscall", skip, 2),
        ("li $v0, 999\nsyscall", retry, 2),
        ("li $t1, 0\nteq $t1, $zero", retry, 2),
        ("lui $t0, 0x8000\nori $t0, $t0, 0x400\njalr $t0", call, 3),
    ];
    for (body, kernel, fetches) in cases {
        let program = format!(
            "li $s0, 3\nagain: {DELAY}{body}\naddiu $s0, $s0, -1\nbnez $s0, again\n{kernel}"
        );
        // The last fetch finds no instruction.
        let count = 1 + 3 * (10_001 + fetches + 2) + 1;
        assert_eq!(on_every_engine(&program, b"", "ic"), format!("\n{count}\n\n"), "{body}");
    }
}

#[test]
fn the_count_stops_at_a_word_that_repeats_on_every_engine() {
    for (ending, count) in [("end: j end", 10_002), ("jal f\njr $ra\nf: jr $ra", 10_004)] {
        let printed = on_every_engine(&format!("{DELAY}{ending}\n"), b"", "ic 50000");
        assert!(printed.ends_with(&format!("\n{count}\n\n")), "{printed}");
    }
    let load = format!("{DELAY}lui $t0, 0x40\nlw $t0, ($t0)\n");
    assert_eq!(on_every_engine(&load, b"", "smc ic"), "\n10005\n\n");
}

#[test]
fn no_write_to_the_text_goes_unnoticed() {
    // `li $a0, 0x107` and `addiu $a0, $a0, 0x101`.
    let words = b"\x07\x01\x04\x24\x01\x01\x84\x24";
    let writes = [
        ("li $t1, 0x24040107\nsw $t1, ($t0)", "263"),
        (
            "li $t1, 0x24040107\nmtc1 $t1, $f0\nli $t1, 0x24840101\nmtc1 $t1, $f1\nsdc1 $f0, ($t0)",
            "520",
        ),
        ("li $a0, 0\nmove $a1, $t0\nli $a2, 8\nli $v0, 14\nsyscall", "520"),
        // The NUL lands on a byte that is zero already.
        ("move $a0, $t0\nli $a1, 5\nli $v0, 8\nsyscall", "263"),
        ("nop", "1"),
    ];
    for (write, printed) in writes {
        let program = format!(
            "j main\nnop\nshow: li $a0, 1\nnop\nli $v0, 1\nsyscall\njr $ra
            main: li $v0, 12\nsyscall\njal show\njal pause\nla $t0, show\n{write}\njal pause\njal show
            li $v0, 10\nsyscall\npause: {DELAY}jr $ra\n"
        );
        let input = [b"x\n", &words[..], b"\nand more, so that a whole line is at hand\n"].concat();
        assert_eq!(on_every_engine(&program, &input, "smc"), format!("1{printed}\n"), "{write}");
    }
}

#[test]
fn a_program_that_may_change_its_code_is_native_until_it_does() {
    for (store, engine) in [("sw $t1, ($sp)", "native"), ("sw $t1, ($t0)", "interp")] {
        let program = format!("{DELAY}lui $t0, 0x40\nlw $t1, ($t0)\n{store}\nnop\n");
        let scratch = Scratch::on("native").file("a.asm", program);
        scratch.run("a.asm --self-modifying --report r.json").is(0, "", "");
        let report = scratch.json("r.json");
        assert_eq!(
            (&report["engine"], &report["why"]["reason"]),
            (&engine.into(), &"self_modifying".into())
        );
    }
}
