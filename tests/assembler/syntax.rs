//! MARS's syntax, where no recorded case shows it or MARS has a defect.

use crate::support::*;
use mipsjit::assembler::Dialect::{Auto, Mars};
use mipsjit::isa::Instruction;

#[test]
fn labels_follow_alignment_even_across_sections() {
    let program =
        built(".data\n.byte 1\na:\n.text\nnop\n.data\nb: .word 2\n.kdata\n.byte 1\nk: .word 2")
            .program;
    assert_eq!(
        ["a", "b", "k"].map(|label| address(&program, label)),
        [0x1001_0004, 0x1001_0004, 0x9000_0008]
    );
}

#[test]
fn a_section_directive_may_have_a_colon() {
    assert_eq!(
        words(".data:\nx: .word 1\n.text:\nlw $t0, x"),
        words(".data\nx: .word 1\n.text\nlw $t0, x")
    );
    assert_mentions(&refused(".data\nx: .byte: 1"), "remove the colon");
}

#[test]
fn valid_looking_source_that_trips_mars_works() {
    let strict = |source: &str| try_with(source, &dialect(Mars)).unwrap().program.word_count();
    assert_eq!(strict(".data\ntable: .word table, -1\n.text\nlw $t0, table+4\nswr $t0, 40000"), 4);
    assert_eq!(data(".byte\n1 2:3", Mars), [1, 2, 2, 2]);
    assert_eq!(data(r#".ascii "a\\" # comment"#, Mars), b"a\\");
    assert_eq!(data(".ascii \"€\"", Mars), "€".as_bytes());
}

#[test]
fn a_string_runs_over_lines_only_if_a_later_quote_plainly_closes_it() {
    assert_eq!(data(".ascii \"a\r\nb\"\n.byte 1", Auto), b"a\nb\x01");
    assert_eq!(data(".ascii \"a\n.ascii \"b\"", Auto), b"ab");
    assert_mentions(&built(".data\n.ascii \"a").warnings, "no closing quote");
    assert_eq!(refused(".data\n.ascii \"a\n\n\"\n.space")[0].place.as_ref().unwrap().line, 5);
}

#[test]
fn reals_are_read_as_java_reads_them() {
    let reals = [1.0, 0.5, -1e-3, 2.5, 3.0, 12.0, 10.0, 1e10, f64::NEG_INFINITY, -0.0];
    let expected: Vec<_> = reals.iter().flat_map(|real| real.to_le_bytes()).collect();
    assert_eq!(
        data(".double 1. .5 -1e-3 2.5f 3d 0x1.8p3 010 10000000000, -Infinity, -0", Mars),
        expected
    );
    assert_mentions(&refused(".data\n.float 1e39"), "too large");
}

#[test]
fn macros_substitute_whole_tokens_and_rename_their_labels() {
    let defined =
        ".macro m(%a, %ab)\nl: la %ab, l\nb: b b\nli %a, 1\n.end_macro\nm($t0, $t1)\nm $t2 $t3";
    let written = "a: la $t1, a\nb: b b\nli $t0, 1\nc: la $t3, c\nd: b d\nli $t2, 1";
    assert_eq!(words(defined), words(written));
    assert_eq!(address(&built(defined).program, "l_M1"), 0x0040_0010);
}

#[test]
fn macro_arguments_may_be_signed_or_whole_addresses() {
    let load = ".macro load(%from)\nlw $t0, %from\n.end_macro\n";
    assert_eq!(words(format!("{load}load -4\nload(8($sp))")), words("lw $t0, -4\nlw $t0, 8($sp)"));
}

#[test]
fn an_eqv_may_use_a_later_one() {
    assert_eq!(words(".eqv A B\n.eqv B $t1\n.eqv B $t1\nmove A, A"), words("move $t1, $t1"));
}

#[test]
fn an_eqv_acts_on_every_macro_call_of_its_file() {
    let body = ".macro m\nli R, N\n.data\n.ascii S\n.text\n.end_macro\n";
    let names = ".eqv R $t1\n.eqv N 5\n.eqv S \"s\"\n";
    for source in [format!("{body}{names}m"), format!("{body}m\n{names}")] {
        let program = try_with(&source, &dialect(Mars)).unwrap().program;
        assert_eq!((text_words(&program), data_bytes(&program)), (words("li $t1, 5"), b"s".into()));
    }
    assert_mentions(&refused(format!("{body}m\nli $t0, N\n{names}")), "further down");
}

#[test]
fn fields_that_the_processor_ignores_may_hold_anything() {
    for (word, shown) in [
        (0x0000_054c, "syscall 21"),
        (0x0109_01f4, "teq $t0, $t1, 7"),
        (0x03e0_0408, "jr $ra"),
        (0x0320_fc09, "jalr $ra, $t9"),
        (0x7128_4020, "clz $t0, $t1"),
    ] {
        assert_eq!(Instruction::decode(word, 0).unwrap().to_string(), shown);
    }
    assert_eq!(words("syscall 21\nteq $t0, $t1, 7"), [0x0000_054c, 0x0109_01f4]);
}

#[test]
fn a_far_branch_keeps_its_target_and_warns() {
    let assembly = built("b far\n.text 0x00480000\nfar: nop");
    assert_eq!(assembly.program.instruction_at(0x0040_0000).unwrap().target(), Some(0x0048_0000));
    assert_mentions(&assembly.warnings, "too far");
}

#[test]
fn instructions_under_data_are_left_out_with_a_warning_unless_they_are_all_there_is() {
    let assembly = built(".data\nli $t0, 1\n.text\nnop");
    assert_eq!(assembly.program.word_count(), 1);
    assert_mentions(&assembly.warnings, "under `.data`");
    assert_mentions(&refused(".data\nmain: li $t0, 1"), "nothing would run");
}

#[test]
fn text_is_merged_in_address_order() {
    let program = built(".text 0x400008\nli $t0, 2\n.text 0x400000\nli $t0, 0\nli $t0, 1").program;
    assert_eq!(program.text.len(), 1);
    assert_eq!(program.text[0].words, words("li $t0, 0\nli $t0, 1\nli $t0, 2"));
    assert_mentions(&refused("nop\n.text 0x400000\nnop"), "overlaps");
}

#[test]
fn stray_lines_that_mars_skips_under_data_only_warn() {
    let lines = "$t0: .byte 1\nx:: .byte 2\n.byte 3";
    assert_eq!(data(lines, Mars), [3]);
    assert_mentions(&built(format!(".data\n{lines}")).warnings, "is ignored");
}
