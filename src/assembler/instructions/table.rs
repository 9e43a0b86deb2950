//! Every pseudo-instruction and its expansions. Those of MARS give exactly MARS's words.

use super::operands::Pattern;
use super::pseudo::{Action, Argument, Expansion, Family, Member, Source, Step, family};
use crate::isa::Op;

/// With one operand too few, these read their first register as well, as in rsim.
pub const SHORTHANDS: &str = "add addu addi addiu sub subu subi subiu and or xor nor \
    sll srl sra sllv srlv srav slt sltu slti sltiu mul not neg negu abs";

/// Those of them that SPIM takes so, if the last operand is a number.
pub const SPIM_SHORTHANDS: &str =
    "add addu addi addiu sub subu and or xor nor sllv srlv srav slt sltu slti sltiu";

/// The mnemonics that MARS has and SPIM lacks.
pub const ONLY_IN_MARS: [&str; 3] = ["subi", "subiu", "mulu"];

pub static FAMILIES: &[Family] = &[
    // Constants and moves
    family! {
        { "li" => "Load a constant"; }
        [R S16] => Addiu(A ZERO V);
        [R U16] => Ori(A ZERO V);
        [R High16] Short => Lui(A High);
        [R I32] Short => Lui(A High) Ori(A A V);
        [R I32] => Lui(AT High) Ori(A AT V);
    },
    family! {
        { "la" => "Load an address"; }
        [R Base] => Addi(A Base 0);
        [R S16] => Addiu(A ZERO V);
        [R U16] => Ori(A ZERO V);
        [R Compact] => Addi(A Base V);
        [R S16Base] Short => Addiu(A Base V);
        [R U16Base] => Ori(AT ZERO V) Add(A Base AT);
        [R Absolute] => Lui(AT High) Ori(A AT V);
        [R Address] => Wide(V) Add(A Base AT);
    },
    family! {
        {
            "move" Addu => "Copy a register";
            "neg" Sub => "Negate; faults on overflow";
            "negu" Subu => "Negate";
        }
        [R R] => First(A ZERO B);
    },
    family! {
        { "not" => "Invert every bit"; }
        [R R] => Nor(A B ZERO);
    },
    family! {
        { "abs" => "Absolute value"; }
        [R R] => Sra(AT B 31) Xor(A AT B) Subu(A A AT);
    },
    // Arithmetic and logic
    family! {
        { "add" => "Add a constant; faults on overflow"; }
        [R R S16] => Addi(A B V);
        [R R I32] => Wide(V) Add(A B AT);
    },
    family! {
        {
            "addi" Add => "Add a wide constant; faults on overflow";
            "addiu" Addu => "Add a wide constant";
        }
        [R R I32] => Wide(V) First(A B AT);
        [R R R] Other => First(A B C);
    },
    family! {
        { "addu" => "Add a constant"; }
        [R R S16] Short => Addiu(A B V);
        [R R I32] => Wide(V) Addu(A B AT);
    },
    family! {
        { "subu" => "Subtract a constant"; "subiu" => "Subtract a constant"; }
        [R R NegatedS16] Short => Addiu(A B Negated);
        [R R I32] => Wide(V) Subu(A B AT);
    },
    family! {
        {
            "sub" => "Subtract a constant; faults on overflow";
            "subi" => "Subtract a constant; faults on overflow";
        }
        [R R NegatedS16] Short => Addi(A B Negated);
        [R R I32] => Constant(V) Sub(A B AT);
    },
    family! {
        { "mul" => "Multiply by a constant"; }
        [R R I32] => Constant(V) Mul(A B AT);
    },
    family! {
        {
            "and" Andi And => "AND with a constant";
            "or" Ori Or => "OR with a constant";
            "xor" Xori Xor => "XOR with a constant";
        }
        [R R U16] => First(A B V);
        [R U16] => First(A A V);
        [R R I32] Spim => Constant(V) Second(A B AT);
    },
    family! {
        {
            "andi" Andi And => "AND with any constant";
            "ori" Ori Or => "OR with any constant";
            "xori" Xori Xor => "XOR with any constant";
        }
        [R R I32] => Wide(V) Second(A B AT);
        [R U16] => First(A A V);
        [R I32] => Wide(V) Second(A A AT);
    },
    family! {
        { "nor" => "NOR with a constant"; }
        [R R I32] Spim => Constant(V) Nor(A B AT);
    },
    family! {
        {
            "sll" Sllv => "Shift left by a register";
            "srl" Srlv => "Shift right by a register, filling with zeros";
            "sra" Srav => "Shift right by a register, keeping the sign";
        }
        [R R R] Spim => First(A B C);
    },
    family! {
        {
            "sllv" Sll => "Shift left by a constant";
            "srlv" Srl => "Shift right by a constant, filling with zeros";
            "srav" Sra => "Shift right by a constant, keeping the sign";
        }
        [R R U5] Spim => First(A B V);
    },
    family! {
        { "rol" => "Rotate left"; }
        [R R U5] Short => Rotr(A B Negated);
        [R R R] => Subu(AT ZERO C) Srlv(AT B AT) Sllv(A B C) Or(A A AT);
        [R R U5] => Srl(AT B Negated) Sll(A B V) Or(A A AT);
    },
    family! {
        { "ror" => "Rotate right"; }
        [R R R] Short => Rotrv(A B C);
        [R R U5] Short => Rotr(A B V);
        [R R R] => Subu(AT ZERO C) Sllv(AT B AT) Srlv(A B C) Or(A A AT);
        [R R U5] => Sll(AT B Negated) Srl(A B V) Or(A A AT);
    },
    family! {
        { "rotr" => "Rotate right by a register"; }
        [R R R] Other => Rotrv(A B C);
    },
    // Multiplication and division
    family! {
        { "mulu" => "Multiply as unsigned"; }
        [R R R] => Multu(B C) Mflo(A);
        [R R I32] => Constant(V) Multu(B AT) Mflo(A);
    },
    family! {
        { "mulo" => "Multiply; breaks on overflow"; }
        [R R R] => Mult(B C) Mfhi(AT) Mflo(A) Sra(A A 31) Beq(AT A Skip) Slot Break(0) Mflo(A);
        [R R I32] => Constant(V) Mult(B AT) Mfhi(AT) Mflo(A) Sra(A A 31)
            Beq(AT A Skip) Slot Break(0) Mflo(A);
    },
    family! {
        { "mulou" => "Multiply as unsigned; breaks on overflow"; }
        [R R R] => Multu(B C) Mfhi(AT) Beq(AT ZERO Skip) Slot Break(0) Mflo(A);
        [R R I32] => Constant(V) Multu(B AT) Mfhi(AT) Beq(AT ZERO Skip) Slot Break(0) Mflo(A);
    },
    family! {
        {
            "div" Div Mflo => "Divide; breaks if the divisor is a register that holds zero";
            "divu" Divu Mflo => "As div, unsigned";
            "rem" Div Mfhi => "As div, but gives the remainder";
            "remu" Divu Mfhi => "As rem, unsigned";
        }
        [Zero R R] Short => First(B C);
        [R R R] => Bne(C ZERO Skip) Slot Break(0) First(B C) Second(A);
        [R R I32] => Constant(V) First(B AT) Second(A);
    },
    // Comparisons
    family! {
        { "seq" => "Set to 1 if equal, else 0"; }
        [R R R] => Subu(A B C) Ori(AT ZERO 1) Sltu(A A AT);
        [R R I32] => Constant(V) Subu(A B AT) Ori(AT ZERO 1) Sltu(A A AT);
    },
    family! {
        { "sne" => "Set to 1 if not equal, else 0"; }
        [R R R] => Subu(A B C) Sltu(A ZERO A);
        [R R I32] => Constant(V) Subu(A B AT) Sltu(A ZERO A);
    },
    family! {
        {
            "slt" Slt Slti => "Set to 1 if less than a constant, else 0";
            "sltu" Sltu Sltiu => "As slt, unsigned";
        }
        [R R S16] Spim => Second(A B V);
        [R R I32] Spim => Wide(V) First(A B AT);
    },
    family! {
        { "sle" Slt => "Set to 1 if less or equal, else 0"; "sleu" Sltu => "As sle, unsigned"; }
        [R R R] => First(A C B) Ori(AT ZERO 1) Subu(A AT A);
        [R R I32] => Constant(V) First(A AT B) Ori(AT ZERO 1) Subu(A AT A);
    },
    family! {
        { "sgt" Slt => "Set to 1 if greater, else 0"; "sgtu" Sltu => "As sgt, unsigned"; }
        [R R R] => First(A C B);
        [R R I32] => Constant(V) First(A AT B);
    },
    family! {
        { "sge" Slt => "Set to 1 if greater or equal, else 0"; "sgeu" Sltu => "As sge, unsigned"; }
        [R R R] => First(A B C) Ori(AT ZERO 1) Subu(A AT A);
        [R R I32] => Constant(V) First(A B AT) Ori(AT ZERO 1) Subu(A AT A);
    },
    // Branches and jumps
    family! {
        { "b" => "Branch always"; }
        [Label] => Bgez(ZERO Target);
    },
    family! {
        { "bal" => "Call a label"; }
        [Label] Spim => Bgezal(ZERO Target);
    },
    family! {
        { "j" => "Jump to the address in a register"; }
        [R] Spim => Jr(A);
    },
    family! {
        { "jal" => "Call the address in a register"; }
        [R] Spim => Jalr(RA A);
        [R R] Spim => Jalr(A B);
    },
    family! {
        { "jr" J => "Jump to a label"; "jalr" Jal => "Call a label"; }
        [Label] Spim => First(Target);
    },
    family! {
        { "beqz" Beq => "Branch if zero"; "bnez" Bne => "Branch if not zero"; }
        [R Label] => First(A ZERO Target);
    },
    family! {
        { "beq" Beq => "Branch if equal to a constant"; "bne" Bne => "Branch if not equal to a constant"; }
        [R I32 Label] => Constant(V) First(AT A Target);
    },
    family! {
        {
            "beql" Bne => "Branch if equal, else skip one word";
            "bnel" Beq => "Branch if not equal, else skip one word";
        }
        [R R Label] Spim => First(A B 3) Nop Bgez(ZERO Target);
        [R I32 Label] Spim => Constant(V) First(A AT 3) Nop Bgez(ZERO Target);
    },
    family! {
        {
            "bltzl" Bgez => "As bltz, but skips one word if it does not branch";
            "blezl" Bgtz => "As blez, but skips one word if it does not branch";
            "bgtzl" Blez => "As bgtz, but skips one word if it does not branch";
            "bgezl" Bltz => "As bgez, but skips one word if it does not branch";
        }
        [R Label] Spim => First(A 3) Nop Bgez(ZERO Target);
    },
    family! {
        {
            "beqzl" Bne => "As beqz, but skips one word if it does not branch";
            "bnezl" Beq => "As bnez, but skips one word if it does not branch";
        }
        [R Label] Other => First(A ZERO 3) Nop Bgez(ZERO Target);
    },
    family! {
        {
            "bc1tl" Bc1f => "As bc1t, but skips one word if it does not branch";
            "bc1fl" Bc1t => "As bc1f, but skips one word if it does not branch";
        }
        [Label] Spim => First(0 3) Nop Bgez(ZERO Target);
        [Flag Label] Spim => First(V 3) Nop Bgez(ZERO Target);
    },
    family! {
        { "jr.hb" => "As jr"; }
        [R] Other => Jr(A);
    },
    family! {
        { "jalr.hb" => "As jalr"; }
        [R] Other => Jalr(RA A);
        [R R] Other => Jalr(A B);
    },
    family! {
        { "ssnop" => "Do nothing"; "ehb" => "Do nothing"; }
        [] Spim => Nop;
    },
    family! {
        { "blt" Slt Slti => "Branch if less"; "bltu" Sltu Sltiu => "As blt, unsigned"; }
        [R R Label] => First(AT A B) Bne(AT ZERO Target);
        [R S16 Label] => Second(AT A V) Bne(AT ZERO Target);
        [R I32 Label] => Wide(V) First(AT A AT) Bne(AT ZERO Target);
    },
    family! {
        { "bge" Slt Slti => "Branch if greater or equal"; "bgeu" Sltu Sltiu => "As bge, unsigned"; }
        [R R Label] => First(AT A B) Beq(AT ZERO Target);
        [R S16 Label] => Second(AT A V) Beq(AT ZERO Target);
        [R I32 Label] => Wide(V) First(AT A AT) Beq(AT ZERO Target);
    },
    family! {
        { "ble" => "Branch if less or equal"; }
        [R R Label] => Slt(AT B A) Beq(AT ZERO Target);
        [R S16 Label] => Addi(AT A [-1]) Slti(AT AT V) Bne(AT ZERO Target);
        [R I32 Label] => Wide([V + 1]) Slt(AT A AT) Bne(AT ZERO Target);
    },
    family! {
        { "bleu" => "As ble, unsigned"; }
        [R R Label] => Sltu(AT B A) Beq(AT ZERO Target);
        [R I32 Label] => Constant(V) Sltu(AT AT A) Beq(AT ZERO Target);
    },
    family! {
        { "bgt" => "Branch if greater"; }
        [R R Label] => Slt(AT B A) Bne(AT ZERO Target);
        [R S16 Label] => Addi(AT ZERO V) Slt(AT AT A) Bne(AT ZERO Target);
        [R I32 Label] => Wide([V + 1]) Slt(AT A AT) Beq(AT ZERO Target);
    },
    family! {
        { "bgtu" => "As bgt, unsigned"; }
        [R R Label] => Sltu(AT B A) Bne(AT ZERO Target);
        [R I32 Label] => Constant(V) Sltu(AT AT A) Bne(AT ZERO Target);
    },
    // Loads and stores
    family! {
        {
            "lb" Lb => "Load a byte, with its sign";
            "lbu" Lbu => "Load a byte";
            "lh" Lh => "Load a halfword, with its sign";
            "lhu" Lhu => "Load a halfword";
            "lw" Lw => "Load a word";
            "ll" Ll => "Load a word, as lw does";
            "lwl" Lwl => "Load the high part of an unaligned word";
            "lwr" Lwr => "Load the low part of an unaligned word";
            "sb" Sb => "Store the low byte";
            "sh" Sh => "Store the low halfword";
            "sw" Sw => "Store a word";
            "sc" Sc => "Store a word, then set the register to 1";
            "swl" Swl => "Store the high part of an unaligned word";
            "swr" Swr => "Store the low part of an unaligned word";
        }
        [R Base] => First(A 0 Base);
        [R S16] => First(A V ZERO);
        [R U16] => Ori(AT ZERO V) First(A 0 AT);
        [R U16Base] => Ori(AT ZERO V) Addu(AT AT Base) First(A 0 AT);
        [R Compact] => First(A V Base);
        [R Address] => Upper(V) First(A V AT);
    },
    family! {
        { "ld" Lw => "Load a register and the next one"; "sd" Sw => "Store a register and the next one"; }
        [R Base] => First(A 0 Base) First([A + 1] 4 Base);
        [R S16Base] => First(A V Base) Upper([V + 4]) First([A + 1] [V + 4] AT);
        [R Address] => Upper(V) First(A V AT) Upper([V + 4]) First([A + 1] [V + 4] AT);
    },
    family! {
        mirror 3;
        { "ulw" Lwl Lwr => "Load an unaligned word"; "usw" Swl Swr => "Store an unaligned word"; }
        [R Base] => First(A [V + 3] Base) Second(A V Base);
        [R S16Base] => Upper([V + 3]) First(A [V + 3] AT) Second(A V Base);
        [R Address] => Upper([V + 3]) First(A [V + 3] AT) Upper(V) Second(A V AT);
    },
    family! {
        mirror 1;
        { "ulh" Lb => "Load an unaligned halfword, with its sign"; "ulhu" Lbu => "Load an unaligned halfword"; }
        [R Base] => First(A [V + 1] Base) Lbu(AT V Base) Sll(A A 8) Or(A A AT);
        [R S16Base] => Upper([V + 1]) First(A [V + 1] AT) Lbu(AT V Base) Sll(A A 8) Or(A A AT);
        [R Address] => Upper([V + 1]) First(A [V + 1] AT) Upper(V) Lbu(AT V AT)
            Sll(A A 8) Or(A A AT);
    },
    family! {
        mirror 1;
        { "ush" => "Store an unaligned halfword"; }
        [R Base] => Sb(A V Base) Sll(AT A 24) Srl(A A 8) Or(A A AT)
            Sb(A [V + 1] Base) Srl(AT A 24) Sll(A A 8) Or(A A AT);
        [R S16Base] => Sb(A V Base) Sll(AT A 24) Srl(A A 8) Or(A A AT)
            Upper([V + 1]) Sb(A [V + 1] AT) Srl(AT A 24) Sll(A A 8) Or(A A AT);
        [R Address] => Upper(V) Sb(A V AT) Sll(AT A 24) Srl(A A 8) Or(A A AT)
            Upper([V + 1]) Sb(A [V + 1] AT) Srl(AT A 24) Sll(A A 8) Or(A A AT);
    },
    // Floating point
    family! {
        {
            "lwc1" Lwc1 => "Load a single";
            "l.s" Lwc1 => "Load a single";
            "swc1" Swc1 => "Store a single";
            "s.s" Swc1 => "Store a single";
            "ldc1" Ldc1 => "Load a double";
            "sdc1" Sdc1 => "Store a double";
        }
        [F Base] => First(A 0 Base);
        [F S16] => First(A V ZERO);
        [F Compact] => First(A V Base);
        [F S16Base] Short => First(A V Base);
        [F Address] => Upper(V) First(A V AT);
        [Numbered Address] Spim => Upper(V) First(A V AT);
    },
    family! {
        mirror 4;
        { "l.d" Ldc1 Lwc1 => "Load a double"; "s.d" Sdc1 Swc1 => "Store a double"; }
        [F Base] Short => First(A 0 Base);
        [F S16Base] Short => First(A V Base);
        [F Address] SplitDoubles => Upper(V) Second(A V AT)
            Upper([V + 4]) Second([A + 1] [V + 4] AT);
        [F Base] => First(A 0 Base);
        [F S16] => First(A V ZERO);
        [F Compact] => First(A V Base);
        [F Address] => Upper(V) First(A V AT);
    },
    family! {
        { "mfc1.d" Mfc1 => "Copy a double to two registers"; "mtc1.d" Mtc1 => "Copy two registers to a double"; }
        [R F] => First(A B) First([A + 1] [B + 1]);
    },
    family! {
        { "mfc1" Mfc1 => "Copy from a floating-point register"; "mtc1" Mtc1 => "Copy to a floating-point register"; }
        [R Numbered] Spim => First(A B);
    },
    family! {
        {
            "trunc.w.s" TruncWS => "The R2000 needs a spare register for this, which is left alone";
            "trunc.w.d" TruncWD => "The same for a double";
        }
        [F F R] Other => First(A B);
    },
    family! {
        { "li.s" => "Load a constant single"; }
        [F Single] Spim => Wide(V) Mtc1(AT A);
    },
    family! {
        { "li.d" => "Load a constant double"; }
        [F Double] Spim => Wide(V) Mtc1(AT A) Wide(HighWord) Mtc1(AT [A + 1]);
    },
];
