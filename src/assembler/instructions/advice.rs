//! Works out what the author of a wrong instruction meant, from its name and its operands.
//!
//! A guess is offered only if MARS would take it with the operands as they are written.

use super::mnemonic::{Form, Mnemonic};
use super::operands::{Operand, Operands, Pattern};
use crate::assembler::context::Context;
use crate::assembler::hints::did_you_mean;
use crate::assembler::object::value::Value;
use crate::assembler::text::lexer;
use crate::program::all_nearest;

/// Names that are used for one another. The first is written, and the first that fits is meant.
#[rustfmt::skip]
const MIXED_UP: &[&str] = &[
    "j jr", "jr j", "jal jalr", "jalr jal", "b jr", "bal jal",
    "addi add", "addiu addu", "subi sub", "subiu subu", "andi and", "ori or", "xori xor",
    "and andi", "or ori", "xor xori", "slt slti", "sltu sltiu", "slti slt", "sltiu sltu",
    "sll sllv", "srl srlv", "sra srav", "sllv sll", "srlv srl", "srav sra",
    "li move", "la move", "move li", "mult mul", "multu mulu", "rotr ror", "rotrv ror", "sync nop", "ssnop nop",
    "beq beqz", "bne bnez", "blt bltz", "ble blez", "bgt bgtz", "bge bgez",
    "beqz beq", "bnez bne", "bltz blt", "blez ble", "bgtz bgt", "bgez bge",
    "lw l.s", "sw s.s", "l.s lw", "s.s sw",
    // From other processors and languages.
    "mov move li", "mv move", "movi li", "ldi li", "lea la", "jmp j jr", "jump j jr", "goto j",
    "call jal jalr", "bl jal", "ecall syscall", "svc syscall", "noop nop", "load lw", "ldr lw",
    "store sw", "str sw", "mod rem", "modu remu", "muli mul", "multi mul", "divi div",
    "slli sll", "srli srl", "srai sra", "shl sll sllv", "shr srl srlv", "sar sra srav",
    "lsl sll sllv", "lsr srl srlv", "asr sra srav", "eor xor", "orr or", "sgti sgt", "seqi seq",
    "beqi beq", "bnei bne", "blti blt", "blei ble", "bgti bgt", "bgei bge",
    "bneq bne", "blte ble", "bleq ble", "bgte bge", "bgeq bge", "bz beqz", "bnz bnez",
    "je beq", "jeq beq", "jne bne", "jl blt", "jle ble", "jg bgt", "jge bge", "jz beqz", "jnz bnez",
];

const NEEDS_REGISTER: &str = "put the number in a register with `li` first";

/// The name that a mixed-up one stands for, with these operands.
fn twin(name: &str, operands: &[Operand]) -> Option<&'static str> {
    let mut names =
        MIXED_UP.iter().map(|row| row.split(' ')).find(|row| row.clone().next() == Some(name))?;
    names.find(|name| Mnemonic::named(name).is_some_and(|meant| meant.takes(operands)))
}

/// For mistakes that another name alone does not mend. `written` has the text of each operand.
fn rewritten(name: &str, operands: &[Operand], written: &[String]) -> Option<String> {
    use Operand::{Based, FloatRegister, Real, Register};
    const LOADS: [&str; 5] = ["lw", "lh", "lhu", "lb", "lbu"];
    const STORES: [&str; 7] = ["sw", "sh", "sb", "s.s", "s.d", "swc1", "sdc1"];
    let is_load = LOADS.contains(&name);
    let is_store = STORES.contains(&name);
    let is_access = is_load || is_store || matches!(name, "l.s" | "l.d" | "lwc1" | "ldc1");
    let [a, b, c] = [0, 1, 2].map(|index| written.get(index).map_or("", String::as_str));
    Some(match (name, operands) {
        ("ret" | "return" | "jr", []) => "write `jr $ra`".into(),
        ("halt" | "hlt", []) => "write `li $v0, 10` and then `syscall`".into(),
        ("push", [Register(_)]) => format!("write `addiu $sp, $sp, -4` and then `sw {a}, 0($sp)`"),
        ("pop", [Register(_)]) => format!("write `lw {a}, 0($sp)` and then `addiu $sp, $sp, 4`"),
        ("inc", [Register(_)]) => format!("write `addi {a}, {a}, 1`"),
        ("dec", [Register(_)]) => format!("write `addi {a}, {a}, -1`"),
        ("clr" | "clear", [Register(_)]) => format!("write `li {a}, 0`"),
        ("cmp", _) => "a branch compares for itself, as in `blt $t0, $t1, label`".into(),
        ("li" | "move" | "mov", [Register(_), Operand::Value(Value { label: Some(_), .. })]) => {
            format!(
                "for its address, write `la {a}, {b}`; for the word stored there, `lw {a}, {b}`"
            )
        }
        ("li" | "move" | "mov", [Register(_), Based(..)]) => format!("write `lw {a}, {b}`"),
        ("move" | "mov", [Based(..), Register(_)]) => format!("write `sw {b}, {a}`"),
        ("move" | "mov", [FloatRegister(_), FloatRegister(_)]) => {
            format!("write `mov.s {a}, {b}`, or `mov.d` for a double")
        }
        ("add" | "sub" | "mul" | "div", [FloatRegister(_), FloatRegister(_), FloatRegister(_)]) => {
            format!("write `{name}.s {a}, {b}, {c}`, or `{name}.d` for doubles")
        }
        ("li.d", [FloatRegister(_), Real(_) | Operand::Value(_)]) => {
            format!("put `x: .double {b}` under `.data`, and write `l.d {a}, x`")
        }
        ("li" | "li.s", [FloatRegister(_), Real(_) | Operand::Value(_)]) => {
            format!("put `x: .float {b}` under `.data`, and write `l.s {a}, x`")
        }
        ("li", [Register(_), Real(_)]) => {
            format!(
                "put `x: .float {b}` under `.data`, and load it into a register such as `$f0` with `l.s`"
            )
        }
        (_, [Register(_) | FloatRegister(_), Register(_)]) if is_access => {
            format!("an address in a register goes in brackets; write `{name} {a}, 0({b})`")
        }
        (_, [Register(_) | FloatRegister(_), Register(_), Based(None, _)]) if is_access => {
            let sum = if is_load { a } else { "$at" };
            let base = c.trim_matches(['(', ')', ' ']);
            format!(
                "an offset cannot be a register; write `addu {sum}, {b}, {base}` and then `{name} {a}, 0({sum})`"
            )
        }
        (_, [Based(..), Register(_) | FloatRegister(_)]) if is_store => {
            format!("a store names its register first; write `{name} {b}, {a}`")
        }
        (_, [Operand::Value(Value { label: None, .. }), Based(..) | Operand::Value(_)])
            if is_store =>
        {
            NEEDS_REGISTER.into()
        }
        (
            "mult" | "multu" | "div" | "divu" | "madd" | "maddu" | "msub" | "msubu",
            [Register(_), Operand::Value(Value { label: None, .. })],
        ) => NEEDS_REGISTER.into(),
        _ => return None,
    })
}

/// How to say to MARS what these operands of an instruction mean.
pub fn advice(context: &Context, mnemonic: Mnemonic, operands: &Operands) -> String {
    let (operands, written) = with_text(context, operands);
    if let ("jr" | "jalr", [name]) = (mnemonic.name, &written[..])
        && lexer::register(&format!("${name}")).is_some()
    {
        return format!("a register starts with `$`; write `{} ${name}`", mnemonic.name);
    }
    if let Some(meant) = twin(mnemonic.name, &operands) {
        return format!("write `{}`", format!("{meant} {}", written.join(", ")).trim_end());
    }
    if mnemonic.takes(&operands) {
        return format!("write `{} {}`", mnemonic.name, written.join(", "));
    }
    if let Some(advice) = rewritten(mnemonic.name, &operands, &written) {
        return advice;
    }
    match operands[..] {
        _ if !mnemonic.is_in_mars() && mnemonic.forms().any(|form| form.fits(&operands)) => {
            "mipsjit runs it, but for MARS it must be written with other instructions".into()
        }
        [Operand::Register(_), Operand::Register(_), Operand::Value(Value { label: None, .. })]
            if matches!(mnemonic.name, "nor" | "slt" | "sltu" | "slti" | "sltiu") =>
        {
            NEEDS_REGISTER.into()
        }
        _ => examples(mnemonic),
    }
}

/// What a statement that starts with an unknown name was meant to be.
pub fn instruction_meant(context: &Context, text: &str, operands: &Operands) -> Option<String> {
    let name = text.to_ascii_lowercase();
    let (operands, written) = with_text(context, operands);
    if let Some(meant) = twin(&name, &operands) {
        return did_you_mean(&[meant]);
    }
    if let Some(advice) = rewritten(&name, &operands, &written) {
        return Some(advice);
    }
    let mut similar = all_nearest(text, Mnemonic::names());
    similar.retain(|name| Mnemonic::named(name).is_some_and(|meant| meant.takes(&operands)));
    did_you_mean(&similar)
}

fn with_text(context: &Context, operands: &Operands) -> (Vec<Operand>, Vec<String>) {
    operands.iter().map(|&(operand, span)| (operand, context.written(span))).unzip()
}

fn examples(mnemonic: Mnemonic) -> String {
    let example = |form: Form| {
        let is_address = form.len() == 2
            && mnemonic.forms().any(|other| other.patterns().any(|p| p == Pattern::Address));
        let operand = |(index, pattern): (usize, Pattern)| match pattern {
            Pattern::S16 | Pattern::U16 if is_address => "label",
            _ => example_of(pattern, index),
        };
        let operands: Vec<_> = form.patterns().enumerate().map(operand).collect();
        format!("`{}`", format!("{} {}", mnemonic.name, operands.join(", ")).trim_end())
    };
    format!("write it as {}", distinct(mnemonic.usual_forms().map(example)).join(" or "))
}

fn example_of(pattern: Pattern, index: usize) -> &'static str {
    match pattern {
        Pattern::R => ["$t0", "$t1", "$t2", "$t3"][index],
        Pattern::F | Pattern::Numbered => ["$f0", "$f2", "$f4", "$f6"][index],
        Pattern::Single | Pattern::Double => "1.5",
        Pattern::Label | Pattern::Absolute => "label",
        Pattern::Base if index == 2 => "($t2)",
        Pattern::Base | Pattern::S16Base | Pattern::U16Base => "4($t1)",
        Pattern::Compact | Pattern::Address => "label($t1)",
        _ => "4",
    }
}

pub fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}
