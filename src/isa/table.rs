//! Every basic instruction: its name, fixed bits, operands, help and meaning, in one row.

use super::Field::*;
use super::operation::Precision::{Double, Single};
use super::operation::{Binary as B, FloatBinary as F, Unary as U};
use super::semantics::{Done, Machine, OrUnordered as O, Rounding, Semantics, Side, Transfer};
use super::{Field, Form, Instruction, KnownTo};
use mipsjit_runtime::{Fault, Reg, Width};

#[derive(Debug)]
pub struct Definition {
    pub op: Op,
    pub mnemonic: &'static str,
    /// The word with every operand zero.
    pub bits: u32,
    /// The bits that tell this instruction from all others.
    pub mask: u32,
    /// The first form names every operand.
    pub forms: &'static [Form],
    pub help: &'static str,
}

impl Op {
    pub fn definition(self) -> &'static Definition {
        &TABLE[self as usize]
    }
}

const fn form(fields: &'static [Field]) -> Form {
    Form { fields, implied: 0, ignored: 0, known_to: KnownTo::Mars }
}

const fn of_neither(fields: &'static [Field]) -> Form {
    Form { known_to: KnownTo::Neither, ..form(fields) }
}

const fn of_spim(fields: &'static [Field]) -> Form {
    Form { known_to: KnownTo::Spim, ..form(fields) }
}

/// The bits of `jr` and `jalr` that only advise a pipeline.
const HINT: u32 = 0x1f << 6;

const fn fixed_bits(fields: &[Field]) -> u32 {
    match fields {
        [] => !0,
        [first, rest @ ..] => !first.mask() & fixed_bits(rest),
    }
}

const NONE: &[Form] = &[form(&[])];
const RD: &[Form] = &[form(&[Rd])];
const RS: &[Form] = &[form(&[Rs])];
const RS_HINT: &[Form] = &[Form { ignored: HINT, ..form(&[Rs]) }];
/// The architecture repeats `rd` in the place of `rt`, where MARS writes zeros.
const RD_RS: &[Form] = &[Form { ignored: Rt.mask(), ..form(&[Rd, Rs]) }];
const RS_RT: &[Form] = &[form(&[Rs, Rt])];
const RD_RS_RT: &[Form] = &[form(&[Rd, Rs, Rt])];
const RD_RT_RS: &[Form] = &[form(&[Rd, Rt, Rs])];
const RD_RT_SHIFT: &[Form] = &[form(&[Rd, Rt, Shift])];
const RT_RS_SIGNED: &[Form] = &[form(&[Rt, Rs, Signed])];
const RT_RS_UNSIGNED: &[Form] = &[form(&[Rt, Rs, Unsigned])];
const RT_UNSIGNED: &[Form] = &[form(&[Rt, Unsigned])];
const RS_SIGNED: &[Form] = &[form(&[Rs, Signed])];
const RT_ADDRESS: &[Form] = &[form(&[Rt, Address])];
const FT_ADDRESS: &[Form] = &[form(&[Ft, Address])];
const RS_RT_BRANCH: &[Form] = &[form(&[Rs, Rt, Branch])];
const RS_BRANCH: &[Form] = &[form(&[Rs, Branch])];
const JUMP: &[Form] = &[form(&[Jump])];
const RT_COPROCESSOR0: &[Form] = &[form(&[Rt, Coprocessor0])];
const RT_FS: &[Form] = &[form(&[Rt, Fs])];
const FD_FS: &[Form] = &[form(&[Fd, Fs])];
const FD_FS_FT: &[Form] = &[form(&[Fd, Fs, Ft])];
const FD_FS_RT: &[Form] = &[form(&[Fd, Fs, Rt])];
const CODE: &[Form] = &[form(&[BreakCode]), form(&[])];
const SERVICE: &[Form] = &[of_neither(&[SyscallCode]), form(&[])];
const RS_RT_CODE: &[Form] = &[of_neither(&[Rs, Rt, TrapCode]), form(&[Rs, Rt])];
const RD_RS_FLAG: &[Form] = &[form(&[Rd, Rs, TestedFlag]), form(&[Rd, Rs])];
const FD_FS_FLAG: &[Form] = &[form(&[Fd, Fs, TestedFlag]), form(&[Fd, Fs])];
const FLAG_BRANCH: &[Form] = &[form(&[TestedFlag, Branch]), form(&[Branch])];
const FLAG_FS_FT: &[Form] = &[form(&[SetFlag, Fs, Ft]), form(&[Fs, Ft])];
const LINK_RS: &[Form] =
    &[Form { ignored: HINT, ..form(&[Rd, Rs]) }, Form { implied: Rd.place(31), ..form(&[Rs]) }];

// The operands of instructions that MARS lacks.
const SPIM_NONE: &[Form] = &[of_spim(&[])];
const SPIM_FLAG_FS_FT: &[Form] = &[of_spim(&[SetFlag, Fs, Ft]), of_spim(&[Fs, Ft])];
const BARRIER: &[Form] = &[of_spim(&[Shift]), of_spim(&[])];
const PREFETCH: &[Form] = &[of_spim(&[Purpose, Address])];
const PREFETCH_INDEXED: &[Form] = &[of_neither(&[IndexedPurpose, Rt, Base])];
const R2_RD_RT: &[Form] = &[of_neither(&[Rd, Rt])];
const R2_RD_RT_SHIFT: &[Form] = &[of_neither(&[Rd, Rt, Shift])];
const R2_RD_RT_RS: &[Form] = &[of_neither(&[Rd, Rt, Rs])];
const R2_EXTRACT: &[Form] = &[of_neither(&[Rt, Rs, Shift, BitCount])];
const R2_INSERT: &[Form] = &[of_neither(&[Rt, Rs, Shift, EndBit])];
const R2_RT_FS: &[Form] = &[of_neither(&[Rt, Fs])];
const R2_FD_FS: &[Form] = &[of_neither(&[Fd, Fs])];
const R2_FD_FR_FS_FT: &[Form] = &[of_neither(&[Fd, Fr, Fs, Ft])];
const R2_FD_INDEXED: &[Form] = &[of_neither(&[Fd, Rt, Base])];
const R2_FS_INDEXED: &[Form] = &[of_neither(&[Fs, Rt, Base])];

macro_rules! instructions {
    (|$m:ident, $i:ident| $($op:ident $mnemonic:literal $bits:literal $forms:ident $help:literal => $meaning:expr;)*) => {
        /// A basic instruction, without its operands.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Op { $($op),* }

        /// In the order of [`Op`].
        pub static TABLE: &[Definition] = &[$(Definition {
            op: Op::$op,
            mnemonic: $mnemonic,
            bits: $bits,
            mask: fixed_bits($forms[0].fields) & !$forms[0].ignored,
            forms: $forms,
            help: $help,
        }),*];

        impl Instruction {
            /// Does to a machine what this instruction means.
            #[inline(always)]
            pub fn execute<M: Machine>(self, $m: &mut M) -> Done<M> {
                let $i = self;
                match self.op { $(Op::$op => $meaning),* }
            }
        }
    };
}

instructions! { |m, i|
    // Arithmetic and logic
    Nop     "nop"       0x0000_0000 NONE "Do nothing"
        => Ok(());
    Add     "add"       0x0000_0020 RD_RS_RT "rd = rs + rt; faults on overflow"
        => m.trapping(B::Add, i.rd(), i.rs(), i.rt());
    Addu    "addu"      0x0000_0021 RD_RS_RT "rd = rs + rt"
        => m.alu(B::Add, i.rd(), i.rs(), i.rt());
    Sub     "sub"       0x0000_0022 RD_RS_RT "rd = rs - rt; faults on overflow"
        => m.trapping(B::Sub, i.rd(), i.rs(), i.rt());
    Subu    "subu"      0x0000_0023 RD_RS_RT "rd = rs - rt"
        => m.alu(B::Sub, i.rd(), i.rs(), i.rt());
    And     "and"       0x0000_0024 RD_RS_RT "rd = rs AND rt"
        => m.alu(B::And, i.rd(), i.rs(), i.rt());
    Or      "or"        0x0000_0025 RD_RS_RT "rd = rs OR rt"
        => m.alu(B::Or, i.rd(), i.rs(), i.rt());
    Xor     "xor"       0x0000_0026 RD_RS_RT "rd = rs XOR rt"
        => m.alu(B::Xor, i.rd(), i.rs(), i.rt());
    Slt     "slt"       0x0000_002a RD_RS_RT "rd = 1 if rs < rt, else 0"
        => m.alu(B::Less, i.rd(), i.rs(), i.rt());
    Sltu    "sltu"      0x0000_002b RD_RS_RT "rd = 1 if rs < rt as unsigned, else 0"
        => m.alu(B::LessUnsigned, i.rd(), i.rs(), i.rt());
    Nor     "nor"       0x0000_0027 RD_RS_RT "rd = NOT (rs OR rt)"
        => m.nor(i);
    Addi    "addi"      0x2000_0000 RT_RS_SIGNED "rt = rs + immediate; faults on overflow"
        => m.trapping(B::Add, i.rt(), i.rs(), i.immediate);
    Addiu   "addiu"     0x2400_0000 RT_RS_SIGNED "rt = rs + immediate"
        => m.alu(B::Add, i.rt(), i.rs(), i.immediate);
    Slti    "slti"      0x2800_0000 RT_RS_SIGNED "rt = 1 if rs < immediate, else 0"
        => m.alu(B::Less, i.rt(), i.rs(), i.immediate);
    Sltiu   "sltiu"     0x2c00_0000 RT_RS_SIGNED "rt = 1 if rs < immediate as unsigned, else 0"
        => m.alu(B::LessUnsigned, i.rt(), i.rs(), i.immediate);
    Andi    "andi"      0x3000_0000 RT_RS_UNSIGNED "rt = rs AND immediate"
        => m.alu(B::And, i.rt(), i.rs(), i.immediate);
    Ori     "ori"       0x3400_0000 RT_RS_UNSIGNED "rt = rs OR immediate"
        => m.alu(B::Or, i.rt(), i.rs(), i.immediate);
    Xori    "xori"      0x3800_0000 RT_RS_UNSIGNED "rt = rs XOR immediate"
        => m.alu(B::Xor, i.rt(), i.rs(), i.immediate);
    Lui     "lui"       0x3c00_0000 RT_UNSIGNED "rt = immediate << 16"
        => m.copy(i.rt(), i.immediate << 16);
    Sll     "sll"       0x0000_0000 RD_RT_SHIFT "rd = rt shifted left"
        => m.alu(B::ShiftLeft, i.rd(), i.rt(), i.immediate);
    Sllv    "sllv"      0x0000_0004 RD_RT_RS "As sll, by the low five bits of rs"
        => m.alu(B::ShiftLeft, i.rd(), i.rt(), i.rs());
    Srl     "srl"       0x0000_0002 RD_RT_SHIFT "rd = rt shifted right, filling with zeros"
        => m.alu(B::ShiftRight, i.rd(), i.rt(), i.immediate);
    Srlv    "srlv"      0x0000_0006 RD_RT_RS "As srl, by the low five bits of rs"
        => m.alu(B::ShiftRight, i.rd(), i.rt(), i.rs());
    Sra     "sra"       0x0000_0003 RD_RT_SHIFT "rd = rt shifted right, keeping the sign"
        => m.alu(B::ShiftRightSigned, i.rd(), i.rt(), i.immediate);
    Srav    "srav"      0x0000_0007 RD_RT_RS "As sra, by the low five bits of rs"
        => m.alu(B::ShiftRightSigned, i.rd(), i.rt(), i.rs());
    Clz     "clz"       0x7000_0020 RD_RS "rd = the number of leading zeros in rs"
        => m.count_leading(i, 0);
    Clo     "clo"       0x7000_0021 RD_RS "rd = the number of leading ones in rs"
        => m.count_leading(i, !0);
    Movz    "movz"      0x0000_000a RD_RS_RT "rd = rs if rt is zero"
        => m.move_if(i, B::Equal, i.rt());
    Movn    "movn"      0x0000_000b RD_RS_RT "rd = rs if rt is not zero"
        => m.move_if(i, B::NotEqual, i.rt());
    Movf    "movf"      0x0000_0001 RD_RS_FLAG "rd = rs if the flag is false"
        => m.move_if(i, B::Equal, i.tested_flag());
    Movt    "movt"      0x0001_0001 RD_RS_FLAG "rd = rs if the flag is true"
        => m.move_if(i, B::NotEqual, i.tested_flag());

    // Multiplication and division
    Mul     "mul"       0x7000_0002 RD_RS_RT "HI:LO = rs * rt; rd = LO"
        => m.multiply(i, B::MulHigh).and(m.copy(i.rd(), Reg::LO));
    Mult    "mult"      0x0000_0018 RS_RT "HI:LO = rs * rt"
        => m.multiply(i, B::MulHigh);
    Multu   "multu"     0x0000_0019 RS_RT "HI:LO = rs * rt as unsigned"
        => m.multiply(i, B::MulHighUnsigned);
    Madd    "madd"      0x7000_0000 RS_RT "HI:LO += rs * rt"
        => m.accumulate(i, B::MulHigh, B::Add);
    Maddu   "maddu"     0x7000_0001 RS_RT "HI:LO += rs * rt as unsigned"
        => m.accumulate(i, B::MulHighUnsigned, B::Add);
    Msub    "msub"      0x7000_0004 RS_RT "HI:LO -= rs * rt"
        => m.accumulate(i, B::MulHigh, B::Sub);
    Msubu   "msubu"     0x7000_0005 RS_RT "HI:LO -= rs * rt as unsigned"
        => m.accumulate(i, B::MulHighUnsigned, B::Sub);
    Div     "div"       0x0000_001a RS_RT "LO = rs / rt, HI = the remainder; nothing if rt is zero"
        => m.divide(i);
    Divu    "divu"      0x0000_001b RS_RT "As div, unsigned"
        => m.divide_unsigned(i);
    Mfhi    "mfhi"      0x0000_0010 RD "rd = HI"
        => m.copy(i.rd(), Reg::HI);
    Mthi    "mthi"      0x0000_0011 RS "HI = rs"
        => m.copy(Reg::HI, i.rs());
    Mflo    "mflo"      0x0000_0012 RD "rd = LO"
        => m.copy(i.rd(), Reg::LO);
    Mtlo    "mtlo"      0x0000_0013 RS "LO = rs"
        => m.copy(Reg::LO, i.rs());

    // Loads and stores
    Lb      "lb"        0x8000_0000 RT_ADDRESS "Load a byte, with its sign"
        => m.load_into(i.rt(), i, Width::Byte, Some(U::ExtendByte));
    Lbu     "lbu"       0x9000_0000 RT_ADDRESS "Load a byte"
        => m.load_into(i.rt(), i, Width::Byte, None);
    Lh      "lh"        0x8400_0000 RT_ADDRESS "Load a halfword, with its sign"
        => m.load_into(i.rt(), i, Width::Half, Some(U::ExtendHalf));
    Lhu     "lhu"       0x9400_0000 RT_ADDRESS "Load a halfword"
        => m.load_into(i.rt(), i, Width::Half, None);
    Lw      "lw"        0x8c00_0000 RT_ADDRESS "Load a word"
        => m.load_into(i.rt(), i, Width::Word, None);
    Ll      "ll"        0xc000_0000 RT_ADDRESS "Load a word, as lw does"
        => m.load_into(i.rt(), i, Width::Word, None);
    Sb      "sb"        0xa000_0000 RT_ADDRESS "Store the low byte"
        => m.store_from(i.rt(), i, Width::Byte);
    Sh      "sh"        0xa400_0000 RT_ADDRESS "Store the low halfword"
        => m.store_from(i.rt(), i, Width::Half);
    Sw      "sw"        0xac00_0000 RT_ADDRESS "Store a word"
        => m.store_from(i.rt(), i, Width::Word);
    Sc      "sc"        0xe000_0000 RT_ADDRESS "Store a word, then set rt to 1"
        => m.store_from(i.rt(), i, Width::Word).and_then(|()| m.copy(i.rt(), 1));
    Lwl     "lwl"       0x8800_0000 RT_ADDRESS "Load the high part of an unaligned word"
        => m.load_part(i, Side::Left);
    Lwr     "lwr"       0x9800_0000 RT_ADDRESS "Load the low part of an unaligned word"
        => m.load_part(i, Side::Right);
    Swl     "swl"       0xa800_0000 RT_ADDRESS "Store the high part of an unaligned word"
        => m.store_part(i, Side::Left);
    Swr     "swr"       0xb800_0000 RT_ADDRESS "Store the low part of an unaligned word"
        => m.store_part(i, Side::Right);

    // Branches and jumps
    Beq     "beq"       0x1000_0000 RS_RT_BRANCH "Branch if rs = rt"
        => m.branch(i, B::Equal, i.rs(), i.rt());
    Bne     "bne"       0x1400_0000 RS_RT_BRANCH "Branch if rs differs from rt"
        => m.branch(i, B::NotEqual, i.rs(), i.rt());
    Blez    "blez"      0x1800_0000 RS_BRANCH "Branch if rs <= 0"
        => m.branch(i, B::AtLeast, Reg::ZERO, i.rs());
    Bgtz    "bgtz"      0x1c00_0000 RS_BRANCH "Branch if rs > 0"
        => m.branch(i, B::Less, Reg::ZERO, i.rs());
    Bltz    "bltz"      0x0400_0000 RS_BRANCH "Branch if rs < 0"
        => m.branch(i, B::Less, i.rs(), Reg::ZERO);
    Bgez    "bgez"      0x0401_0000 RS_BRANCH "Branch if rs >= 0"
        => m.branch(i, B::AtLeast, i.rs(), Reg::ZERO);
    Bltzal  "bltzal"    0x0410_0000 RS_BRANCH "Call if rs < 0"
        => m.branch_and_link(i, B::Less);
    Bgezal  "bgezal"    0x0411_0000 RS_BRANCH "Call if rs >= 0"
        => m.branch_and_link(i, B::AtLeast);
    J       "j"         0x0800_0000 JUMP "Jump to a label"
        => m.go(i.immediate, Transfer::Jump);
    Jal     "jal"       0x0c00_0000 JUMP "Call a label; $ra = the return address"
        => m.call(Reg::RA, i.immediate);
    Jr      "jr"        0x0000_0008 RS_HINT "Jump to the address in rs"
        => m.go(i.rs(), if i.rs() == Reg::RA { Transfer::Return } else { Transfer::Jump });
    Jalr    "jalr"      0x0000_0009 LINK_RS "Call the address in rs; rd (or $ra) = the return address"
        => m.call(i.rd(), i.rs());

    // Syscalls, traps and coprocessor 0
    Syscall "syscall"   0x0000_000c SERVICE "Ask for the service numbered in $v0"
        => m.syscall();
    Break   "break"     0x0000_000d CODE "Raise a break exception"
        => Err(m.fault(Fault::Break { code: i.immediate }));
    Tge     "tge"       0x0000_0030 RS_RT_CODE "Trap if rs >= rt"
        => m.fault_if(Fault::Trap, B::AtLeast, i.rs(), i.rt());
    Tgei    "tgei"      0x0408_0000 RS_SIGNED "Trap if rs >= immediate"
        => m.fault_if(Fault::Trap, B::AtLeast, i.rs(), i.immediate);
    Tgeu    "tgeu"      0x0000_0031 RS_RT_CODE "Trap if rs >= rt as unsigned"
        => m.fault_if(Fault::Trap, B::AtLeastUnsigned, i.rs(), i.rt());
    Tgeiu   "tgeiu"     0x0409_0000 RS_SIGNED "Trap if rs >= immediate as unsigned"
        => m.fault_if(Fault::Trap, B::AtLeastUnsigned, i.rs(), i.immediate);
    Tlt     "tlt"       0x0000_0032 RS_RT_CODE "Trap if rs < rt"
        => m.fault_if(Fault::Trap, B::Less, i.rs(), i.rt());
    Tlti    "tlti"      0x040a_0000 RS_SIGNED "Trap if rs < immediate"
        => m.fault_if(Fault::Trap, B::Less, i.rs(), i.immediate);
    Tltu    "tltu"      0x0000_0033 RS_RT_CODE "Trap if rs < rt as unsigned"
        => m.fault_if(Fault::Trap, B::LessUnsigned, i.rs(), i.rt());
    Tltiu   "tltiu"     0x040b_0000 RS_SIGNED "Trap if rs < immediate as unsigned"
        => m.fault_if(Fault::Trap, B::LessUnsigned, i.rs(), i.immediate);
    Teq     "teq"       0x0000_0034 RS_RT_CODE "Trap if rs = rt"
        => m.fault_if(Fault::Trap, B::Equal, i.rs(), i.rt());
    Teqi    "teqi"      0x040c_0000 RS_SIGNED "Trap if rs = immediate"
        => m.fault_if(Fault::Trap, B::Equal, i.rs(), i.immediate);
    Tne     "tne"       0x0000_0036 RS_RT_CODE "Trap if rs differs from rt"
        => m.fault_if(Fault::Trap, B::NotEqual, i.rs(), i.rt());
    Tnei    "tnei"      0x040e_0000 RS_SIGNED "Trap if rs differs from immediate"
        => m.fault_if(Fault::Trap, B::NotEqual, i.rs(), i.immediate);
    Mfc0    "mfc0"      0x4000_0000 RT_COPROCESSOR0 "rt = a coprocessor 0 register"
        => m.copy(i.rt(), i.register(Coprocessor0).unwrap_or(Reg::ZERO));
    Mtc0    "mtc0"      0x4080_0000 RT_COPROCESSOR0 "A coprocessor 0 register = rt"
        => m.copy(i.register(Coprocessor0).unwrap_or(Reg::ZERO), i.rt());
    Eret    "eret"      0x4200_0018 NONE "Leave an exception handler for the address in EPC"
        => m.alu(B::And, Reg::STATUS, Reg::STATUS, !2).and(m.go(Reg::EPC, Transfer::Resume));

    // Floating point
    Lwc1    "lwc1"      0xc400_0000 FT_ADDRESS "Load a single"
        => m.load_into(i.ft(), i, Width::Word, None);
    Swc1    "swc1"      0xe400_0000 FT_ADDRESS "Store a single"
        => m.store_from(i.ft(), i, Width::Word);
    Ldc1    "ldc1"      0xd400_0000 FT_ADDRESS "Load a double"
        => m.load_double(i);
    Sdc1    "sdc1"      0xf400_0000 FT_ADDRESS "Store a double"
        => m.store_double(i);
    Mfc1    "mfc1"      0x4400_0000 RT_FS "rt = the bits of fs"
        => m.copy(i.rt(), i.fs());
    Mtc1    "mtc1"      0x4480_0000 RT_FS "fs = the bits of rt"
        => m.copy(i.fs(), i.rt());
    Bc1f    "bc1f"      0x4500_0000 FLAG_BRANCH "Branch if the flag is false"
        => m.branch(i, B::Equal, i.tested_flag(), Reg::ZERO);
    Bc1t    "bc1t"      0x4501_0000 FLAG_BRANCH "Branch if the flag is true"
        => m.branch(i, B::NotEqual, i.tested_flag(), Reg::ZERO);
    AddS    "add.s"     0x4600_0000 FD_FS_FT "fd = fs + ft"
        => m.float_binary(i, F::Add, Single);
    AddD    "add.d"     0x4620_0000 FD_FS_FT "fd = fs + ft"
        => m.float_binary(i, F::Add, Double);
    SubS    "sub.s"     0x4600_0001 FD_FS_FT "fd = fs - ft"
        => m.float_binary(i, F::Sub, Single);
    SubD    "sub.d"     0x4620_0001 FD_FS_FT "fd = fs - ft"
        => m.float_binary(i, F::Sub, Double);
    MulS    "mul.s"     0x4600_0002 FD_FS_FT "fd = fs * ft"
        => m.float_binary(i, F::Mul, Single);
    MulD    "mul.d"     0x4620_0002 FD_FS_FT "fd = fs * ft"
        => m.float_binary(i, F::Mul, Double);
    DivS    "div.s"     0x4600_0003 FD_FS_FT "fd = fs / ft"
        => m.float_binary(i, F::Div, Single);
    DivD    "div.d"     0x4620_0003 FD_FS_FT "fd = fs / ft"
        => m.float_binary(i, F::Div, Double);
    SqrtS   "sqrt.s"    0x4600_0004 FD_FS "fd = the square root of fs"
        => m.float_unary(i, U::SquareRoot(Single), Single, Single);
    SqrtD   "sqrt.d"    0x4620_0004 FD_FS "fd = the square root of fs"
        => m.float_unary(i, U::SquareRoot(Double), Double, Double);
    AbsS    "abs.s"     0x4600_0005 FD_FS "fd = fs without its sign"
        => m.float_unary(i, U::Absolute(Single), Single, Single);
    AbsD    "abs.d"     0x4620_0005 FD_FS "fd = fs without its sign"
        => m.float_unary(i, U::Absolute(Double), Double, Double);
    NegS    "neg.s"     0x4600_0007 FD_FS "fd = -fs"
        => m.float_unary(i, U::Negate(Single), Single, Single);
    NegD    "neg.d"     0x4620_0007 FD_FS "fd = -fs"
        => m.float_unary(i, U::Negate(Double), Double, Double);
    MovS    "mov.s"     0x4600_0006 FD_FS "fd = fs"
        => m.float_move(i, Single);
    MovD    "mov.d"     0x4620_0006 FD_FS "fd = fs"
        => m.float_move(i, Double);
    MovfS   "movf.s"    0x4600_0011 FD_FS_FLAG "fd = fs if the flag is false"
        => m.float_move_if(i, Single, B::Equal, i.tested_flag());
    MovfD   "movf.d"    0x4620_0011 FD_FS_FLAG "fd = fs if the flag is false"
        => m.float_move_if(i, Double, B::Equal, i.tested_flag());
    MovtS   "movt.s"    0x4601_0011 FD_FS_FLAG "fd = fs if the flag is true"
        => m.float_move_if(i, Single, B::NotEqual, i.tested_flag());
    MovtD   "movt.d"    0x4621_0011 FD_FS_FLAG "fd = fs if the flag is true"
        => m.float_move_if(i, Double, B::NotEqual, i.tested_flag());
    MovzS   "movz.s"    0x4600_0012 FD_FS_RT "fd = fs if rt is zero"
        => m.float_move_if(i, Single, B::Equal, i.rt());
    MovzD   "movz.d"    0x4620_0012 FD_FS_RT "fd = fs if rt is zero"
        => m.float_move_if(i, Double, B::Equal, i.rt());
    MovnS   "movn.s"    0x4600_0013 FD_FS_RT "fd = fs if rt is not zero"
        => m.float_move_if(i, Single, B::NotEqual, i.rt());
    MovnD   "movn.d"    0x4620_0013 FD_FS_RT "fd = fs if rt is not zero"
        => m.float_move_if(i, Double, B::NotEqual, i.rt());
    CEqS    "c.eq.s"    0x4600_0032 FLAG_FS_FT "The flag = whether fs = ft"
        => m.float_binary(i, F::Equal, Single);
    CEqD    "c.eq.d"    0x4620_0032 FLAG_FS_FT "The flag = whether fs = ft"
        => m.float_binary(i, F::Equal, Double);
    CLtS    "c.lt.s"    0x4600_003c FLAG_FS_FT "The flag = whether fs < ft"
        => m.float_binary(i, F::Less, Single);
    CLtD    "c.lt.d"    0x4620_003c FLAG_FS_FT "The flag = whether fs < ft"
        => m.float_binary(i, F::Less, Double);
    CLeS    "c.le.s"    0x4600_003e FLAG_FS_FT "The flag = whether fs <= ft"
        => m.float_binary(i, F::AtMost, Single);
    CLeD    "c.le.d"    0x4620_003e FLAG_FS_FT "The flag = whether fs <= ft"
        => m.float_binary(i, F::AtMost, Double);
    RoundWS "round.w.s" 0x4600_000c FD_FS "fd = fs rounded to the nearest word, ties to even"
        => m.round(i, Single, Rounding::Nearest);
    RoundWD "round.w.d" 0x4620_000c FD_FS "fd = fs rounded to the nearest word, ties to even"
        => m.round(i, Double, Rounding::Nearest);
    TruncWS "trunc.w.s" 0x4600_000d FD_FS "fd = fs rounded to a word, towards zero"
        => m.round(i, Single, Rounding::Truncate);
    TruncWD "trunc.w.d" 0x4620_000d FD_FS "fd = fs rounded to a word, towards zero"
        => m.round(i, Double, Rounding::Truncate);
    CeilWS  "ceil.w.s"  0x4600_000e FD_FS "fd = fs rounded to a word, upwards"
        => m.round(i, Single, Rounding::Ceiling);
    CeilWD  "ceil.w.d"  0x4620_000e FD_FS "fd = fs rounded to a word, upwards"
        => m.round(i, Double, Rounding::Ceiling);
    FloorWS "floor.w.s" 0x4600_000f FD_FS "fd = fs rounded to a word, downwards"
        => m.round(i, Single, Rounding::Floor);
    FloorWD "floor.w.d" 0x4620_000f FD_FS "fd = fs rounded to a word, downwards"
        => m.round(i, Double, Rounding::Floor);
    CvtWS   "cvt.w.s"   0x4600_0024 FD_FS "fd = fs as a word, towards zero"
        => m.float_unary(i, U::ToWord(Single), Single, Single);
    CvtWD   "cvt.w.d"   0x4620_0024 FD_FS "fd = fs as a word, towards zero"
        => m.float_unary(i, U::ToWord(Double), Double, Single);
    CvtSD   "cvt.s.d"   0x4620_0020 FD_FS "fd = the double fs as a single"
        => m.float_unary(i, U::Convert(Single), Double, Single);
    CvtDS   "cvt.d.s"   0x4600_0021 FD_FS "fd = the single fs as a double"
        => m.float_unary(i, U::Convert(Double), Single, Double);
    CvtSW   "cvt.s.w"   0x4680_0020 FD_FS "fd = the word fs as a single"
        => m.float_unary(i, U::FromWord(Single), Single, Single);
    CvtDW   "cvt.d.w"   0x4680_0021 FD_FS "fd = the word fs as a double"
        => m.float_unary(i, U::FromWord(Double), Single, Double);

    // Beyond MARS: the rest of MIPS32 release 2 that a program can use, and `rfe` of the R2000
    Rfe     "rfe"       0x4200_0010 SPIM_NONE "Leave exception mode, without jumping"
        => m.alu(B::And, Reg::STATUS, Reg::STATUS, !2);
    Sync    "sync"      0x0000_000f BARRIER "Do nothing, as there is one processor"
        => Ok(());
    Pref    "pref"      0xcc00_0000 PREFETCH "Do nothing, as there is no cache"
        => Ok(());
    Prefx   "prefx"     0x4c00_000f PREFETCH_INDEXED "Do nothing, as there is no cache"
        => Ok(());
    Seb     "seb"       0x7c00_0420 R2_RD_RT "rd = the low byte of rt, with its sign"
        => m.extend_sign(i, 8);
    Seh     "seh"       0x7c00_0620 R2_RD_RT "rd = the low halfword of rt, with its sign"
        => m.extend_sign(i, 16);
    Wsbh    "wsbh"      0x7c00_00a0 R2_RD_RT "rd = rt with the bytes of each halfword swapped"
        => m.swap_bytes(i);
    Rotr    "rotr"      0x0020_0002 R2_RD_RT_SHIFT "rd = rt rotated right"
        => m.rotate_right(i, i.immediate);
    Rotrv   "rotrv"     0x0000_0046 R2_RD_RT_RS "As rotr, by the low five bits of rs"
        => m.rotate_right(i, i.rs());
    Ext     "ext"       0x7c00_0000 R2_EXTRACT "rt = the bits of rs from this position up, so many wide"
        => m.extract_bits(i);
    Ins     "ins"       0x7c00_0004 R2_INSERT "The bits of rt from this position up, so many wide, = the low bits of rs"
        => m.insert_bits(i);
    Mfhc1   "mfhc1"     0x4460_0000 R2_RT_FS "rt = the high word of the double fs"
        => m.high_register(i).and_then(|high| m.copy(i.rt(), high));
    Mthc1   "mthc1"     0x44e0_0000 R2_RT_FS "The high word of the double fs = rt"
        => m.high_register(i).and_then(|high| m.copy(high, i.rt()));
    Lwxc1   "lwxc1"     0x4c00_0000 R2_FD_INDEXED "Load a single from base + rt"
        => m.load_indexed(i, Single);
    Ldxc1   "ldxc1"     0x4c00_0001 R2_FD_INDEXED "Load a double from base + rt"
        => m.load_indexed(i, Double);
    Swxc1   "swxc1"     0x4c00_0008 R2_FS_INDEXED "Store a single at base + rt"
        => m.store_indexed(i, Single);
    Sdxc1   "sdxc1"     0x4c00_0009 R2_FS_INDEXED "Store a double at base + rt"
        => m.store_indexed(i, Double);
    MaddS   "madd.s"    0x4c00_0020 R2_FD_FR_FS_FT "fd = fs * ft + fr"
        => m.multiply_add(i, F::Add, Single, None);
    MaddD   "madd.d"    0x4c00_0021 R2_FD_FR_FS_FT "fd = fs * ft + fr"
        => m.multiply_add(i, F::Add, Double, None);
    MsubS   "msub.s"    0x4c00_0028 R2_FD_FR_FS_FT "fd = fs * ft - fr"
        => m.multiply_add(i, F::Sub, Single, None);
    MsubD   "msub.d"    0x4c00_0029 R2_FD_FR_FS_FT "fd = fs * ft - fr"
        => m.multiply_add(i, F::Sub, Double, None);
    NmaddS  "nmadd.s"   0x4c00_0030 R2_FD_FR_FS_FT "fd = -(fs * ft + fr)"
        => m.multiply_add(i, F::Add, Single, Some(U::Negate(Single)));
    NmaddD  "nmadd.d"   0x4c00_0031 R2_FD_FR_FS_FT "fd = -(fs * ft + fr)"
        => m.multiply_add(i, F::Add, Double, Some(U::Negate(Double)));
    NmsubS  "nmsub.s"   0x4c00_0038 R2_FD_FR_FS_FT "fd = -(fs * ft - fr)"
        => m.multiply_add(i, F::Sub, Single, Some(U::Negate(Single)));
    NmsubD  "nmsub.d"   0x4c00_0039 R2_FD_FR_FS_FT "fd = -(fs * ft - fr)"
        => m.multiply_add(i, F::Sub, Double, Some(U::Negate(Double)));
    RecipS  "recip.s"   0x4600_0015 R2_FD_FS "fd = 1 / fs"
        => m.reciprocal(i, Single, None);
    RecipD  "recip.d"   0x4620_0015 R2_FD_FS "fd = 1 / fs"
        => m.reciprocal(i, Double, None);
    RsqrtS  "rsqrt.s"   0x4600_0016 R2_FD_FS "fd = 1 / the square root of fs"
        => m.reciprocal(i, Single, Some(U::SquareRoot(Single)));
    RsqrtD  "rsqrt.d"   0x4620_0016 R2_FD_FS "fd = 1 / the square root of fs"
        => m.reciprocal(i, Double, Some(U::SquareRoot(Double)));

    // The comparisons that MARS lacks. Half differ from the others only in an exception that is never enabled.
    CFS     "c.f.s"     0x4600_0030 SPIM_FLAG_FS_FT "The flag = false"
        => m.copy(i.set_flag(), 0);
    CFD     "c.f.d"     0x4620_0030 SPIM_FLAG_FS_FT "The flag = false"
        => m.copy(i.set_flag(), 0);
    CUnS    "c.un.s"    0x4600_0031 SPIM_FLAG_FS_FT "The flag = whether fs or ft is NaN"
        => m.compare_unordered(i, O::Nothing, Single);
    CUnD    "c.un.d"    0x4620_0031 SPIM_FLAG_FS_FT "The flag = whether fs or ft is NaN"
        => m.compare_unordered(i, O::Nothing, Double);
    CUeqS   "c.ueq.s"   0x4600_0033 SPIM_FLAG_FS_FT "The flag = whether fs = ft, or one is NaN"
        => m.compare_unordered(i, O::Equal, Single);
    CUeqD   "c.ueq.d"   0x4620_0033 SPIM_FLAG_FS_FT "The flag = whether fs = ft, or one is NaN"
        => m.compare_unordered(i, O::Equal, Double);
    COltS   "c.olt.s"   0x4600_0034 SPIM_FLAG_FS_FT "The flag = whether fs < ft"
        => m.float_binary(i, F::Less, Single);
    COltD   "c.olt.d"   0x4620_0034 SPIM_FLAG_FS_FT "The flag = whether fs < ft"
        => m.float_binary(i, F::Less, Double);
    CUltS   "c.ult.s"   0x4600_0035 SPIM_FLAG_FS_FT "The flag = whether fs < ft, or one is NaN"
        => m.compare_unordered(i, O::Less, Single);
    CUltD   "c.ult.d"   0x4620_0035 SPIM_FLAG_FS_FT "The flag = whether fs < ft, or one is NaN"
        => m.compare_unordered(i, O::Less, Double);
    COleS   "c.ole.s"   0x4600_0036 SPIM_FLAG_FS_FT "The flag = whether fs <= ft"
        => m.float_binary(i, F::AtMost, Single);
    COleD   "c.ole.d"   0x4620_0036 SPIM_FLAG_FS_FT "The flag = whether fs <= ft"
        => m.float_binary(i, F::AtMost, Double);
    CUleS   "c.ule.s"   0x4600_0037 SPIM_FLAG_FS_FT "The flag = whether fs <= ft, or one is NaN"
        => m.compare_unordered(i, O::AtMost, Single);
    CUleD   "c.ule.d"   0x4620_0037 SPIM_FLAG_FS_FT "The flag = whether fs <= ft, or one is NaN"
        => m.compare_unordered(i, O::AtMost, Double);
    CSfS    "c.sf.s"    0x4600_0038 SPIM_FLAG_FS_FT "The flag = false"
        => m.copy(i.set_flag(), 0);
    CSfD    "c.sf.d"    0x4620_0038 SPIM_FLAG_FS_FT "The flag = false"
        => m.copy(i.set_flag(), 0);
    CNgleS  "c.ngle.s"  0x4600_0039 SPIM_FLAG_FS_FT "The flag = whether fs or ft is NaN"
        => m.compare_unordered(i, O::Nothing, Single);
    CNgleD  "c.ngle.d"  0x4620_0039 SPIM_FLAG_FS_FT "The flag = whether fs or ft is NaN"
        => m.compare_unordered(i, O::Nothing, Double);
    CSeqS   "c.seq.s"   0x4600_003a SPIM_FLAG_FS_FT "The flag = whether fs = ft"
        => m.float_binary(i, F::Equal, Single);
    CSeqD   "c.seq.d"   0x4620_003a SPIM_FLAG_FS_FT "The flag = whether fs = ft"
        => m.float_binary(i, F::Equal, Double);
    CNglS   "c.ngl.s"   0x4600_003b SPIM_FLAG_FS_FT "The flag = whether fs = ft, or one is NaN"
        => m.compare_unordered(i, O::Equal, Single);
    CNglD   "c.ngl.d"   0x4620_003b SPIM_FLAG_FS_FT "The flag = whether fs = ft, or one is NaN"
        => m.compare_unordered(i, O::Equal, Double);
    CNgeS   "c.nge.s"   0x4600_003d SPIM_FLAG_FS_FT "The flag = whether fs < ft, or one is NaN"
        => m.compare_unordered(i, O::Less, Single);
    CNgeD   "c.nge.d"   0x4620_003d SPIM_FLAG_FS_FT "The flag = whether fs < ft, or one is NaN"
        => m.compare_unordered(i, O::Less, Double);
    CNgtS   "c.ngt.s"   0x4600_003f SPIM_FLAG_FS_FT "The flag = whether fs <= ft, or one is NaN"
        => m.compare_unordered(i, O::AtMost, Single);
    CNgtD   "c.ngt.d"   0x4620_003f SPIM_FLAG_FS_FT "The flag = whether fs <= ft, or one is NaN"
        => m.compare_unordered(i, O::AtMost, Double);
}

/// For each opcode and function field, the first row that can match.
static FIRST_ROW: [[u8; 64]; 64] = {
    let mut first = [[TABLE.len() as u8; 64]; 64];
    let mut row = TABLE.len();
    while row > 0 {
        row -= 1;
        let mut function = 0;
        while function < 64 {
            if (function ^ TABLE[row].bits) & TABLE[row].mask & 63 == 0 {
                first[(TABLE[row].bits >> 26) as usize][function as usize] = row as u8;
            }
            function += 1;
        }
    }
    first
};

pub(super) fn find(word: u32) -> Option<&'static Definition> {
    let first = FIRST_ROW[(word >> 26) as usize][(word & 63) as usize];
    TABLE[first.into()..].iter().find(|row| word & row.mask == row.bits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_nop_overlaps_another_row() {
        for (index, a) in TABLE.iter().enumerate() {
            for b in &TABLE[index + 1..] {
                let overlap = (a.bits ^ b.bits) & a.mask & b.mask == 0;
                assert_eq!(
                    overlap,
                    (a.op, b.op) == (Op::Nop, Op::Sll),
                    "{} and {}",
                    a.mnemonic,
                    b.mnemonic
                );
            }
        }
    }

    #[test]
    fn every_row_decodes_whatever_its_operands() {
        for row in TABLE {
            assert_eq!(row.bits & !row.mask, 0, "{}", row.mnemonic);
            assert_eq!(find(row.bits | !row.mask).map(|found| found.op), Some(row.op));
        }
    }

    #[test]
    fn has_all_the_forms_of_mars() {
        let forms = TABLE.iter().flat_map(|row| row.forms);
        assert_eq!(forms.filter(|form| form.known_to == KnownTo::Mars).count(), 155);
    }
}
