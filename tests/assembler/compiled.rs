//! The GNU assembler's syntax, in a compiler's output and by hand.

use crate::support::*;
use mipsjit::assembler::Dialect;
use mipsjit::isa::Op;
use mipsjit::program::StartRule;

fn compiled(lines: &str) -> String {
    format!(".section .mdebug.abi32\n.previous\n.type f, @function\n{lines}")
}

#[test]
fn a_load_from_the_global_offset_table_is_a_constant_in_one_word() {
    let source = compiled(
        "f: lw $2, %got(own)($28)\nlw $2, %got(shared)($28)\nlw $25, %call16(g)($28)\n\
         .reloc 1f, R_MIPS_JALR, g\n1: jalr $25\n.globl g\ng: jr $31\n\
         .data\n.space 0x8004\n.globl shared\nown:\nshared: .word 1",
    );
    let assembly = built(source);
    let instruction =
        |index: u32| assembly.program.instruction_at(0x0040_0000 + 4 * index).unwrap();
    let constants = [0, 1, 2, 3].map(|index| (instruction(index).op, instruction(index).immediate));
    let g = address(&assembly.program, "g");
    assert_eq!(
        constants,
        [(Op::Ori, 0x1002_0000), (Op::Ori, 0x1001_8004), (Op::Ori, g), (Op::Jal, g)]
    );
    assert!(assembly.warnings.is_empty());
}

#[test]
fn release_2_has_the_words_that_the_gnu_assembler_gives() {
    for (line, word) in [
        ("seb $t0, $t1", 0x7c09_4420),
        ("rotr $t0, $t1, 5", 0x0029_4142),
        ("rotrv $t0, $t1, $t2", 0x0149_4046),
        ("ext $t0, $t1, 3, 13", 0x7d28_60c0),
        ("ins $t0, $t1, 3, 13", 0x7d28_78c4),
        ("mthc1 $t0, $f2", 0x44e8_1000),
        ("ldxc1 $f2, $t0($t1)", 0x4d28_0081),
        ("sdxc1 $f2, $t0($t1)", 0x4d28_1009),
    ] {
        let program = built(line).program;
        assert_eq!(text_words(&program), [word], "{line}");
        assert_eq!(program.instruction_at(0x0040_0000).unwrap().to_string(), line);
        assert!(try_with(line, &dialect(Dialect::Mars)).is_err(), "{line}");
    }
    assert_mentions(&refused("ext $t0, $t1, 20, 13"), "past bit 31");
}

#[test]
fn the_same_syntax_works_by_hand() {
    for (gnu, plain) in [
        ("1: b 1f\n1: b 1b\nb 1b", "b x\nx: b x\nb x"),
        (
            "x: lui $t0, %hi(x+0x8000)\nlw $t0, %lo(x+0x8000)($t0)",
            "lui $t0, 0x41\nlw $t0, -0x8000($t0)",
        ),
        ("c.eq.s $fcc2, $f0, $f1", "c.eq.s 2, $f0, $f1"),
    ] {
        assert_eq!(words(gnu), words(plain), "{gnu}");
        assert_mentions(&built(gnu).warnings, "MARS would refuse");
    }
    let source = "N = 1\n.section .rodata\n.string \"a\"\n.4byte N\n.section .note.x\n.byte 9";
    assert_eq!(data_bytes(&built(source).program), b"a\0\x01\0\0\0");
    assert_mentions(&refused("b 1f"), "no numeric label");
}

#[test]
fn the_names_of_new_instructions_stay_free_in_mars() {
    let source =
        ".macro ins(%r)\nli %r, 1\n.end_macro\n.data\n.word 1\next, 2\n.text\next: ins($t0)";
    let program = try_with(source, &dialect(Dialect::Mars)).unwrap().program;
    assert_eq!((text_words(&program), data_bytes(&program).len()), (words("li $t0, 1"), 12));
}

#[test]
fn output_that_was_edited_for_mars_is_a_mars_program() {
    let program = built(".section .mdebug.abi32\n.previous\n#.type f, @function\nf: nop").program;
    assert_eq!((program.dialect.dialect, program.delay_slots), (Dialect::Mars, false));
}

#[test]
fn a_routine_is_linked_only_if_it_is_called_and_not_defined() {
    let files = |texts: &[&str]| try_files(texts).unwrap().program.source.files.len();
    let caller = compiled("f: jal memset");
    assert_eq!(files(&[&compiled("f: jr $31")]), 1);
    assert_eq!(files(&[&caller]), 2);
    assert_eq!(files(&[&caller, ".globl memset\nmemset: jr $ra"]), 2);
    let functions = vec!["f".to_owned()];
    assert_eq!(built(&caller).program.start_rule, StartRule::NoMain { functions });
}

#[test]
fn what_would_go_wrong_in_silence_is_refused() {
    for (lines, cause) in [
        (".section .tbss,\"awT\",@nobits", "thread-local"),
        ("lui $2, %tprel_hi(x)", "thread-local"),
        (".section .init_array,\"aw\"", "constructors"),
        (".section .mdebug.abi64", "32-bit"),
        (".module fp=64", "-mfpxx"),
        (".set mips16", "-mmips16"),
        (".module arch=mips32r6", "mips32r2"),
        (".data\n.uleb128 1", "not supported"),
        ("f: jal printf", "no C library"),
        ("f: sll $2, $2, %lo(f)", "cannot stand here"),
        ("f: lw $2, %gp_rel(f)($28)", "too far"),
    ] {
        assert_mentions(&refused(compiled(lines)), cause);
    }
    assert!(try_with(compiled("f: nop"), &dialect(Dialect::Rsim)).is_err());
}
