//! What errors say, and where they point.

use crate::support::{assert_mentions, built, refused, try_files};

#[test]
fn common_mistakes_get_their_fix() {
    for (source, marked, fix) in [
        ("adid $t0, $t0, 1", "adid", "`addi`"),
        ("mov $t0, $t1", "mov", "`move`"),
        ("loop: j lop", "lop", "did you mean `loop`"),
        ("li $vo, 1", "$vo", "`$v0`"),
        ("li $t10, 1", "$t10", "`$t0` to `$t9`"),
        ("add t0, $t1, $t2", "t0", "`$t0`"),
        ("lw $t0, 4(sp)", "sp", "`$sp`"),
        ("slt $t0, $t1, $t2, $t3", "slt $t0, $t1, $t2, $t3", "`slt $t0, $t1, $t2`"),
        ("sll $t0, $t1, 32", "32", "0 to 31"),
        ("c.eq.s 8, $f0, $f1", "8", "0 to 7"),
        ("move $t0, 5", "5", "`li $t0, 5`"),
        ("move 0($sp), $s0", "0($sp)", "`sw $s0, 0($sp)`"),
        ("multu $t0, 10", "10", "`li` first"),
        ("cfc1 $t0, $31", "cfc1", "MARS and mipsjit do not"),
        ("c.gt.s $f0, $f1", "c.gt.s", "`bc1f`"),
        ("x: li $t0, x", "x", "`la $t0, x`"),
        ("lw $t0, $t1", "$t1", "brackets"),
        ("add.s $f0, $t0, $f1", "$t0", "floating-point register"),
        ("main\nnop", "main", "`main:`"),
        (".data\nmsg .asciiz \"a\"", "msg", "`msg:`"),
        ("msg: .asciiz \"a\"", ".asciiz", "put `.data` above"),
        (".data\n.asciiz “a”", "“a”", "curly quote"),
        ("li $t0, –1", "–", "plain `-`"),
        ("li $t0，1", "，", "plain `,`"),
        ("li $t0, 1 // one", "/", "starts with `#`"),
        ("li $t0, 1 ; one", "one", "starts with `#`"),
        ("li $t0, 'ab'", "'ab'", "one character"),
        ("li $t0, N\n.eqv N 1", "N", "further down"),
        ("done\n.macro done\n.end_macro", "done", "further down"),
        (".macro m(%a)\n.end_macro\nm(1, 2)", "m(1, 2)", "`m(%a)`"),
        (".macro m\nm\n.end_macro\nm", "m", "calls itself"),
        (".macro m\nnop", ".macro m", "`.end_macro`"),
        (".eqv N = 1", "=", "`.eqv N 1`"),
        ("x: nop\nx: nop", "x", "test.asm:1"),
        ("j x\n.data\nx:", "x", "under `.data`"),
    ] {
        let errors = refused(source);
        let place = errors.errors().next().unwrap().place.as_ref().unwrap();
        assert_eq!(
            (&place.text[place.span.clone()], errors.errors().count()),
            (marked, 1),
            "{errors}"
        );
        assert_mentions(&errors, fix);
    }
}

#[test]
fn a_private_label_of_another_file_is_named() {
    let errors = try_files(&["jal f", "nop\nf: jr $ra"]).unwrap_err();
    assert_mentions(&errors, "`f` is defined at b.asm:2, but is not `.globl`");
}

#[test]
fn all_errors_come_at_once_in_source_order() {
    let errors = refused("j nowhere\nbad\n\tli $t0, é\nj nowhere");
    let places = errors.iter().map(|error| error.place.as_ref().unwrap());
    assert_eq!(
        places.map(|place| (place.line, place.column)).collect::<Vec<_>>(),
        [(1, 3), (2, 1), (3, 10)]
    );
}

#[test]
fn an_error_in_a_macro_shows_the_call() {
    let expected = "\
error: expected a general register, found an integer
 --> test.asm:2:6
  |
2 | mfhi %r
  |      ^^
  |
 ::: test.asm:4:1
  |
4 | get(5)
  | --- in this macro call
  |
  = help: write it as `mfhi $t0`";
    assert_eq!(refused(".macro get(%r)\nmfhi %r\n.end_macro\nget(5)").to_string(), expected);
}

#[test]
fn repeated_warnings_are_folded() {
    let warnings = built("not $t0\nnot $t0\nnot $t0").warnings;
    assert_eq!(warnings.len(), 1);
    assert_mentions(&warnings, "lines 2, 3");
    assert_mentions(&built(".data\n.asciz \"a\"").warnings, "did you mean `.asciiz`");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let shown = refused("\x1b[2J # \x07 \u{9b} \u{202e}").render(false);
    assert!(shown.chars().all(|c| c == '\n' || !c.is_control() && c != '\u{202e}'), "{shown:?}");
}

#[test]
fn a_refused_statement_gets_no_remark_beside_its_error() {
    for source in ["a: .word 1\ns: .asciiz \"x\"\nmain: nop", ".data\nmain: nop", "main: jr ra"] {
        assert_eq!(refused(source).0.len(), 1, "{}", refused(source));
    }
}

#[test]
fn one_omission_is_one_error() {
    for source in [
        "n: .word 1\na: .asciiz \"a\"\nb: .space 4\n.byte 1,\n2\nmain: la $a0, b",
        "show(1)\nshow(2)\nshow(3)",
        "li $t0, SIZE\nli $t1, SIZE",
        ".data\nmsg .asciiz \"a\"\n.text\nla $a0, msg",
    ] {
        assert_eq!(refused(source).errors().count(), 1, "{}", refused(source));
    }
}
