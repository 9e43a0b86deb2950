//! Doing just what a message says gives the program that its author meant.

use crate::support::{data_bytes, dialect, text_words, try_with};
use mipsjit::assembler::{Diagnostic, Dialect};

/// What stands in backticks right after these words.
fn quoted_after<'a>(help: &'a str, words: &str) -> Option<(&'a str, &'a str)> {
    help.split_once(&format!("{words} `"))?.1.split_once('`')
}

/// Edits the source as the help says, knowing nothing but its turns of phrase.
fn follow(source: &str, diagnostic: &Diagnostic) -> String {
    let help = diagnostic.help.as_deref().unwrap_or_default();
    let place = diagnostic.place.as_ref().unwrap();
    let mut lines: Vec<_> = source.lines().map(String::from).collect();
    let line = &mut lines[place.line as usize - 1];
    let mut appended = String::new();
    if let Some((text, _)) = quoted_after(help, "did you mean").or(quoted_after(help, "plain")) {
        line.replace_range(place.span.clone(), text);
    } else if let Some((text, rest)) = quoted_after(help, "write") {
        if rest.starts_with(" here") {
            line.replace_range(place.span.clone(), text);
        } else {
            line.replace_range(line.find(": ").map_or(0, |colon| colon + 2).., text);
        }
        if let Some((next, _)) = quoted_after(rest, "and then") {
            *line += &format!("\n{next}");
        }
        if let Some((data, _)) = quoted_after(help, "put") {
            appended = format!("\n.data\n{data}");
        }
    } else if help.starts_with("put `.data` above it, and `.text` before the next instruction") {
        line.insert_str(0, ".data\n");
        let next = lines.iter_mut().skip(place.line as usize).find(|line| !line.contains(" ."));
        next.unwrap().insert_str(0, ".text\n");
    } else if help.starts_with("a comment starts with `#`") {
        *line = line.replacen("//", "#", 1).replacen(';', "#", 1);
    } else {
        panic!("nothing to follow in:\n{}", diagnostic.render(false));
    }
    lines.join("\n") + &appended
}

fn result(source: &str) -> (Vec<u32>, Vec<u8>) {
    let assembly = try_with(source, &dialect(Dialect::Mars)).unwrap();
    assert!(assembly.warnings.is_empty(), "{}", assembly.warnings);
    (text_words(&assembly.program), data_bytes(&assembly.program))
}

#[test]
fn following_the_advice_gives_what_was_meant() {
    for (wrong, meant) in MISTAKES {
        for chosen in [Dialect::Auto, Dialect::Mars] {
            let diagnostics = try_with(wrong, &dialect(chosen))
                .map_or_else(|errors| errors, |assembly| assembly.warnings);
            let first = diagnostics.first().unwrap_or_else(|| panic!("no message for {wrong}"));
            let mended = follow(wrong, first);
            assert_eq!(result(&mended), result(meant), "{wrong} became {mended}");
        }
    }
}

#[test]
fn no_advice_is_better_than_a_wrong_guess() {
    for (source, wrong) in [
        ("push 5", "`ush`"),
        ("push ($sp), $ra", "`ush`"),
        ("begin", "`bge"),
        ("end", "`and`"),
        ("cmp $t0, $t1", "did you mean"),
        ("j done\n.data\ndome: .word 1", "`dome`"),
    ] {
        let shown = try_with(source, &dialect(Dialect::Auto)).unwrap_err().to_string();
        assert!(!shown.contains(wrong), "{shown}");
    }
}

const MISTAKES: &[(&str, &str)] = &[
    // Another instruction is meant.
    ("j $ra", "jr $ra"),
    ("jal $t0", "jalr $t0"),
    ("on: jr on", "on: j on"),
    ("on: jalr on", "on: jal on"),
    ("on: bal on", "on: jal on"),
    ("addi $t0,$t1,$t2", "add $t0, $t1, $t2"),
    ("addiu $t0, $t1, $t2", "addu $t0, $t1, $t2"),
    ("subi $t0, $t1, $t2", "sub $t0, $t1, $t2"),
    ("andi $t0, $t1, $t2", "and $t0, $t1, $t2"),
    ("slti $t0, $t1, $t2", "slt $t0, $t1, $t2"),
    ("slt $t0, $t1, 5", "slti $t0, $t1, 5"),
    ("and $t0, $t1, -4", "andi $t0, $t1, -4"),
    ("sll $t0, $t1, $t2", "sllv $t0, $t1, $t2"),
    ("srav $t0, $t1, 2", "sra $t0, $t1, 2"),
    ("li $t0, $t1", "move $t0, $t1"),
    ("la $t0, $t1", "move $t0, $t1"),
    ("move $t0, 5", "li $t0, 5"),
    ("x: li $t0, x", "x: la $t0, x"),
    ("move $t0, 4($sp)", "lw $t0, 4($sp)"),
    ("move 4($sp), $t0", "sw $t0, 4($sp)"),
    ("move $f0, $f1", "mov.s $f0, $f1"),
    ("add $f0, $f1, $f2", "add.s $f0, $f1, $f2"),
    ("lw $f0, 4($sp)", "l.s $f0, 4($sp)"),
    ("mult $t0,$t1,$t2", "mul $t0, $t1, $t2"),
    ("x: beqz $t0, $t1, x", "x: beq $t0, $t1, x"),
    ("x: bgt $t0, x", "x: bgtz $t0, x"),
    ("li.s $f0, 1.5", "l.s $f0, x\n.data\nx: .float 1.5"),
    ("li.d $f0, 0.1", "l.d $f0, x\n.data\nx: .double 0.1"),
    // The operands are wrong.
    ("add $t0,$t1", "add $t0, $t0, $t1"),
    ("addi $t0, -1", "addi $t0, $t0, -1"),
    ("addi $t0, $t1", "add $t0, $t0, $t1"),
    ("lw $t0, $t1", "lw $t0, 0($t1)"),
    ("lw $t0, $t1($t2)", "addu $t0, $t1, $t2\nlw $t0, 0($t0)"),
    ("sb $t0, $t1($t2)", "addu $at, $t1, $t2\nsb $t0, 0($at)"),
    ("sw 4($sp), $t0", "sw $t0, 4($sp)"),
    ("li t0, 5", "li $t0, 5"),
    ("jr ra", "jr $ra"),
    ("sw $t0, 4(sp)", "sw $t0, 4($sp)"),
    ("li $vo, 4", "li $v0, 4"),
    ("li $T0, 4", "li $t0, 4"),
    ("li $r5, 4", "li $5, 4"),
    ("li $s8, 4", "li $fp, 4"),
    ("li $t0, –1", "li $t0, -1"),
    ("li $t0, 2*3", "li $t0, 6"),
    ("x: la $t0, x-4", "x: la $t0, x+-4"),
    ("loop: beq $t0,$zero,Loop", "loop: beq $t0, $zero, loop"),
    // The name is no instruction.
    ("mov $t0,$t1", "move $t0, $t1"),
    ("mov $t0, 5", "li $t0, 5"),
    ("adid $t0, $t0, 1", "addi $t0, $t0, 1"),
    ("sycall", "syscall"),
    ("li$v0,5", "li $v0, 5"),
    ("ret", "jr $ra"),
    ("push $ra", "addiu $sp, $sp, -4\nsw $ra, 0($sp)"),
    ("pop $ra", "lw $ra, 0($sp)\naddiu $sp, $sp, 4"),
    ("inc $t0", "addi $t0, $t0, 1"),
    ("halt", "li $v0, 10\nsyscall"),
    ("b: jmp b", "b: j b"),
    ("x: bgte $t0, $t1, x", "x: bge $t0, $t1, x"),
    ("shl $t0, $t0, $t1", "sllv $t0, $t0, $t1"),
    ("main\nj main", "main: j main"),
    // Comments, directives and data.
    ("li $v0, 4 // print", "li $v0, 4"),
    ("li $v0, 4 ; print it", "li $v0, 4"),
    (".data\nmsg .asciiz \"hi\"", ".data\nmsg: .asciiz \"hi\""),
    (".data\narr: .words 1,2,3", ".data\n.word 1, 2, 3"),
    (".data\n.asciz \"a\"", ".data\n.asciiz \"a\""),
    (".data\n.short 1", ".data\n.half 1"),
    (".data\ns: .asciiz “hello” # hi", ".data\n.asciiz \"hello\""),
    (".data\nc: .asciiz 'hello'", ".data\n.asciiz \"hello\""),
    (".eqv N = 4\nli $t0, N", "li $t0, 4"),
    (".eqv M 1\nN = 2*2\nli $t0, N", "li $t0, 4"),
    ("s: .asciiz \"a\"\nt: .space 4\nla $a0, t", ".data\n.asciiz \"a\"\nt:\n.text\nla $a0, t"),
];
