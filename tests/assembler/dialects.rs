//! The rule that chooses a dialect, and what differs between them.

use crate::support::*;
use mipsjit::assembler::Dialect::{Auto, Mars, Rsim, Spim};

#[test]
fn marks_choose_the_classic_profile_and_slips_do_not() {
    for (files, expected, line) in [
        (&["nop"][..], Mars, None),
        (&["nop\nN = 4"], Spim, Some(2)),
        (&["N = 4\n.eqv M 5"], Mars, Some(2)),
        (&["slt $t0, $t1, 5"], Mars, None),
        (&[".data\n.rdata\n.word 1"], Mars, None),
        (&[".rdata\n.asciiz \"a\""], Spim, Some(1)),
        (&[".eqv M 5\n.rdata\n.asciiz \"a\""], Mars, Some(1)),
        (&[".comm x, 4\nlw $t0, x"], Spim, Some(1)),
        (&[".globl f\njal f", "f: jr $ra"], Spim, Some(1)),
        (&[".globl unwritten\nnop"], Mars, None),
        (&["jal f", ".global f\nf: jr $ra"], Mars, None),
    ] {
        let choice = try_files(files).unwrap().program.dialect;
        assert_eq!(
            (choice.dialect, choice.line.map(|line| line.number)),
            (expected, line),
            "{files:?}"
        );
    }
}

#[test]
fn a_slip_warns_in_auto_fails_in_mars_and_passes_in_spim() {
    for (slip, meaning) in [
        ("slt $t0, $t1, 5", "slti $t0, $t1, 5"),
        ("add $t0, $t1", "add $t0, $t0, $t1"),
        ("not $t0", "not $t0, $t0"),
        ("addi $t0, $t1, $t2", "add $t0, $t1, $t2"),
        ("sll $t0, $t1, $t2", "sllv $t0, $t1, $t2"),
        ("j $31", "jr $ra"),
        ("x: jr x", "x: j x"),
        ("lw $T0, ($S8)", "lw $t0, ($fp)"),
        ("s.s $a2, 4($a0)", "s.s $f6, 4($a0)"),
        ("sd $ra, ($sp)", "sw $ra, ($sp)\nsw $0, 4($sp)"),
        ("x: la $t0, x-4", "x: la $t0, x+-4"),
        ("li $t0, 1 + 2*3 << 1 | 1", "li $t0, 15"),
        ("li $t0, ~(7 / 2 % 2) & 0xf ^ 1", "li $t0, 15"),
        ("a: nop\nb: li $t0, b - a", "nop\nli $t0, 4"),
        ("nop; syscall", "nop\nsyscall"),
        ("a: b: nop", "nop"),
        (".align 2\n.word 12", "syscall"),
    ] {
        assert_eq!(words(slip), words(meaning), "{slip}");
        assert_mentions(&built(slip).warnings, "MARS would refuse");
        assert!(try_with(slip, &dialect(Mars)).is_err(), "{slip}");
        assert!(try_with(slip, &dialect(Spim)).unwrap().warnings.is_empty(), "{slip}");
    }
}

#[test]
fn literals_differ_as_the_toolchains_do() {
    for (line, mars, spim) in [
        (".byte 010", &[8][..], &[10][..]),
        (".byte 5+3", &[5, 3], &[8]),
        (".byte 5-3", &[5, 253], &[2]),
        (".byte 5 -3", &[5, 253], &[5, 253]),
        (".byte 5+3*2", &[11], &[11]),
        (r#".ascii "\q\\\r""#, b"q\\\r", b"\\q\\\r"),
        (r#".ascii "\012\X41""#, b"\x0012X41", b"\nA"),
    ] {
        assert_eq!((&data(line, Auto)[..], &data(line, Spim)[..]), (mars, spim), "{line}");
    }
}

#[test]
fn constants_work_wherever_a_number_does() {
    let source = "N = 3\nSIZE = N*N*4\n.data\n.space SIZE\nx: .word 0:N\n.text\n\
        addi $sp, $sp, -SIZE\nsw $ra, -4+SIZE($sp)\nla $v0, N\nlw $t0, (x)";
    let plain = ".data\n.space 36\nx: .word 0\n.text\naddi $sp, $sp, -36\nsw $ra, 32($sp)\nli $v0, 3\nlw $t0, x";
    assert_eq!(words(source), words(plain));
}

#[test]
fn an_import_prefers_a_global_and_needs_a_private_label_to_be_the_only_one() {
    let program = try_files(&[".globl f\njal f", "f: nop", ".globl f\nf: nop"]).unwrap().program;
    assert_eq!(program.instruction_at(0x0040_0000).unwrap().target(), Some(0x0040_0008));
    let errors = try_files(&[".globl f\njal f", "f: nop", "f: nop"]).unwrap_err();
    assert_mentions(&errors, "b.asm:1 and c.asm:1");
}

#[test]
fn classic_modules_start_aligned_and_the_heap_makes_way() {
    let program = try_files(&["N = 1\n.data\n.byte N", ".data\nx: .space 300000"]).unwrap().program;
    assert_eq!(
        (address(&program, "x"), program.layout.heap_base),
        (0x1001_0008, 0x1001_0008 + 300_000)
    );
}

#[test]
fn rsim_is_big_endian_with_its_own_addresses() {
    let program = try_with(".data\nx: .word x\n.half 0x102", &dialect(Rsim)).unwrap().program;
    assert_eq!(data_bytes(&program), [0x10, 0, 0, 0, 1, 2]);
    assert_eq!(program.layout.heap_base, 0x1000_0008);
    assert!(program.layout.big_endian && program.conventions.read_int_status);
    let unaligned = try_with("ulw $t0, ($t1)", &dialect(Rsim)).unwrap().program;
    assert_eq!(text_words(&unaligned), words("lwl $t0, 0($t1)\nlwr $t0, 3($t1)"));
}

#[test]
fn classic_doubles_need_only_word_alignment() {
    assert_eq!(words("N = 0\nl.d $f2, 4($sp)"), words("l.s $f2, 4($sp)\nl.s $f3, 8($sp)"));
}
