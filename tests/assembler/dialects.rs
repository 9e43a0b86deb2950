//! The rule that chooses a dialect, and what differs between them.

use crate::support::*;
use mipsjit::assembler::Dialect::{Auto, Mars, Rsim, Spim};
use mipsjit::assembler::Severity;

#[test]
fn a_program_gets_the_profile_of_a_simulator_that_can_run_it() {
    for (files, expected, line) in [
        (&["nop"][..], Mars, None),
        (&["nop\nN = 4"], Spim, Some(2)),
        (&["N = 4\n.eqv M 5"], Mars, Some(2)),
        (&["nop\nslt $t0, $t1, 5"], Spim, Some(2)),
        (&["add $t0, $t1"], Mars, None),
        (&["add $t0, $t1\nadd $t0, 1"], Spim, Some(2)),
        (&["sll $t0, $t1"], Mars, None),
        (&["x: la $t0, x-4"], Mars, None),
        (&["x: la $t0, x - 4"], Spim, Some(1)),
        (&[".eqv M 5\nj $ra"], Mars, Some(1)),
        (&[".globl main\nMain: nop"], Mars, None),
        (&[".globl __start\nnop\n__start: nop"], Spim, Some(3)),
        (&[".globl __start\n__start: nop"], Mars, None),
        (&[".globl __start\nj __start\n__start: nop"], Mars, None),
        (&["nop\n__start: nop"], Mars, None),
        (&[".set noat\nli $at, 1\nj $ra"], Spim, Some(3)),
        (&[".data\n.rdata\n.word 1"], Mars, None),
        (&[".rdata\n.asciiz \"a\""], Spim, Some(1)),
        (&[".eqv M 5\n.rdata\n.asciiz \"a\""], Mars, Some(1)),
        (&[".comm x, 4\nlw $t0, x"], Spim, Some(1)),
        (&[".globl f\njal f", "f: jr $ra"], Spim, Some(1)),
        (&[".globl unwritten\nnop"], Spim, Some(1)),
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
fn a_program_that_mixes_both_keeps_the_profile_of_mars_with_a_warning() {
    for own in [
        "subi $t0, $t0, 1",
        "mulu $t0, $t0, $t1",
        "break",
        "movt $t0, $t1",
        "LI $t0, 1",
        "b: nop",
        "li $at, 1",
        "li $v0, 30\nli $a0, 1\nsyscall",
        ".globl x, y\nx: nop\ny: nop",
        ".data\n.word 1\n2",
        ".data\n.float 1",
        ".data:",
        ".unheard",
    ] {
        let assembly = built(format!("j $ra\n{own}"));
        assert_eq!(assembly.program.dialect.dialect, Mars, "{own}");
        assert_mentions(&assembly.warnings, "mixes MARS's forms with SPIM's");
    }
}

#[test]
fn a_spim_program_gets_one_note() {
    let warnings = built("nop\nj $ra\nj $t0\naddi $t0, 1\nli.s $f0, 1.5").warnings;
    let line = warnings[0].place.as_ref().unwrap().line;
    assert_eq!((warnings.len(), warnings[0].severity, line), (1, Severity::Note, 2));
    assert_mentions(&warnings, "MARS would refuse");
}

#[test]
fn a_mistyped_directive_is_an_error_where_mars_could_not_skip_it() {
    assert_mentions(&refused("N = 1\n.data\n.words 1, 2"), "did you mean `.word`");
}

#[test]
fn noreorder_brings_delay_slots_unless_a_dialect_is_named() {
    let source =
        "x: j x\n.set push\n.set noreorder\nj x\nsubu $sp, $sp, 8\n.set pop\nblt $t0, $t1, x";
    let written = "x: j x\nnop\nj x\naddiu $sp, $sp, -8\nblt $t0, $t1, x\nnop";
    assert!(built(source).program.delay_slots);
    assert_eq!(words(source), words(written));
    for named in [Mars, Spim, Rsim] {
        assert!(!try_with(source, &dialect(named)).unwrap().program.delay_slots);
    }
    assert_mentions(&built(".set noreorder\nx: j x\nla $t0, x").warnings, "only the first");
}

#[test]
fn a_slip_is_named_in_auto_fails_in_mars_and_passes_in_spim() {
    for (slip, meaning) in [
        ("slt $t0, $t1, 5", "slti $t0, $t1, 5"),
        ("add $t0, $t1", "add $t0, $t0, $t1"),
        ("not $t0", "not $t0, $t0"),
        ("addi $t0, $t1, $t2", "add $t0, $t1, $t2"),
        ("sll $t0, $t1, $t2", "sllv $t0, $t1, $t2"),
        ("j $31", "jr $ra"),
        ("li$v0,5", "li $v0, 5"),
        ("$L2: j$L2", "x: j x"),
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
