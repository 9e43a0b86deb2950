//! The debugger's commands, each with a part of the reply that it must give.

use crate::*;

fn converse(image: &Image, script: &[(&str, &str)]) {
    let mut session = Session::new(started(image, "").0, Some(100_000), false);
    for (line, wanted) in script {
        let reply = ask(&mut session, line);
        assert!(reply.contains(wanted), "`{line}` gave no `{wanted}` in:\n{reply}");
    }
}

const FACTORIAL: &str = "\
.macro twice(%r)
        addi %r, %r, 1
        addi %r, %r, 1
.end_macro
        .data
total:  .word 0
digits: .byte 1, 2, 3
name:   .asciiz \"n!\"
        .text
main:   twice($a0)
        twice($a0)
        jal fact
        sw $v0, total
        lw $t0, 0($t1)
        li $v0, 10
        syscall
fact:   li $v0, 1
        beqz $a0, return
        addi $sp, $sp, -8
        sw $ra, 4($sp)
        sw $a0, 0($sp)
        addi $a0, $a0, -1
        jal fact
        lw $a0, 0($sp)
        mul $v0, $v0, $a0
        lw $ra, 4($sp)
        addi $sp, $sp, 8
return: jr $ra";

#[test]
fn moving_in_both_directions() {
    converse(
        &load_text(FACTORIAL),
        &[
            ("step", "in the macro, a.asm:3"),
            ("next 2", "a.asm:12 "),
            ("next; print $v0", "$v0 = 24 "),
            ("reverse-next", "a.asm:12 "),
            ("reverse-next", "a.asm:11 "),
            ("tbreak 23 if $a0 == 2; continue", "breakpoint 1, fact+24 at a.asm:23"),
            ("info breakpoints", "there are no"),
            ("backtrace", "fact at a.asm:23\nfact at a.asm:23\nmain at a.asm:12"),
            ("next; print $v0", "$v0 = 2 "),
            ("finish", "returned with $v0 = 6\na.asm:24 "),
            ("reverse-finish", "a.asm:12 "),
            ("watch total; continue", "watchpoint 2, total: 0 -> 24\na.asm:14 "),
            ("continue", "null pointer"),
            ("step", "error: the program has ended"),
            ("set $t1 = total; step; $t0", "$t0 = 24 "),
            ("reverse-continue", "0 -> 24\na.asm:13 "),
        ],
    );
}

#[test]
fn looking_and_setting() {
    converse(
        &load_text(FACTORIAL),
        &[
            ("b a.asm:22; r; frame", "| saved $ra\n"),
            ("frame", "0($sp) | 4                            | saved $a0 <- $sp"),
            ("up", "frame 1: main at a.asm:12"),
            ("list", "*=>  22 "),
            ("disassemble fact", "beq $a0, $zero, 0x"),
            ("p 0($sp) * (2 + 1) - -1", "= 13 "),
            ("p/t 5; p/c 'a' + 1", "0101\n'a' + 1 = 'b'"),
            ("p name", "which holds \"n!\""),
            ("set *(digits + 1) = -2; x/3d digits", "<digits>:    1   -2    3"),
            ("set $f2 = 1.5", "$f2 = 1.5"),
            ("p $zero && *0", "= 0 "),
            ("display $a0; next", "$a0 = 3 "),
        ],
    );
}

#[test]
fn rbug_spellings() {
    converse(
        &load_text(FACTORIAL),
        &[
            ("set 0x00400010", "breakpoint 1: main+16"),
            ("auto '$a0; mem total,2'", ""),
            ("run", "$a0 = 4 (0x00000004)\n0x10010000 <total>: 0x00000000 0x6e030201"),
            ("r", "$a0 0x00000004 4"),
            ("step; register", "$ra 0x00400014"),
        ],
    );
}

#[test]
fn bad_commands_say_what_is_wrong() {
    converse(
        &load_text(FACTORIAL),
        &[
            ("brek fact", "did you mean `break`"),
            ("break fcat", "did you mean `fact`"),
            ("break total", "`watch total`"),
            ("break 99", "no code at or after a.asm:99"),
            ("break b.asm:1", "no file `b.asm`"),
            ("break fact if $a0 = 1", "write `==`"),
            ("print $t10", "no register"),
            ("print (1", "`)` is missing"),
            (&format!("print {}", "(".repeat(9999)), "too long"),
            ("print 1 / 0", "no result"),
            ("x/9999999 total", "at most"),
            ("x/w name", "not a multiple of 4"),
            ("step 0", "not a count"),
            ("delete 3", "no breakpoint or watchpoint 3"),
            ("set $zero = 1", "always 0"),
            ("auto step", "runs the program"),
            ("frame 1", "outermost frame is 0"),
        ],
    );
}

#[test]
fn the_step_limit_holds_in_the_debugger() {
    converse(&load_text("loop: j loop"), &[("continue", "after 100,000 instructions")]);
}
