//! Exact code: every write goes straight to the guest's state, so any block can be entered and any
//! instruction handed to the interpreter. Guest calls are plain jumps, so no control flow can surprise it.

use super::thunks::call_pointer;
use super::{Lower, TRUSTED, register_offset, type_of};
use crate::isa::Op;
use crate::isa::semantics::Transfer;
use crate::native::code::{ExactLink, INTERPRET, Unit};
use crate::program::Program;
use crate::translator::Target;
use crate::translator::ir::{Action, Address, Operand, Var};
use crate::translator::lift::{Control, lift};
use crate::translator::survey::Survey;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{AbiParam, Block, Function, InstBuilder, SourceLoc, Value};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext, Variable};
use mipsjit_runtime::{Access, Reg, page};
use std::collections::BTreeMap;
use std::mem::offset_of;

/// A block is paid for on entry, so this is also how close to a step limit exact code gets.
const MAX_BLOCK: u32 = 64;

/// A way out of a block, with the steps that were paid for but not taken.
struct Exit {
    block: Block,
    pc: u32,
    steps_taken: u32,
    to_interpreter: bool,
}

struct Exact<'a> {
    b: FunctionBuilder<'a>,
    program: &'a Program,
    registers: Value,
    base: Value,
    flags: Value,
    link: Value,
    target: &'a Target,
    fuel: Variable,
    entries: BTreeMap<u32, Block>,
    dispatch: Block,
    leave: Block,
    known: [Option<Value>; Var::FIRST_SLOT as usize],
    exits: Vec<Exit>,
    /// The instruction being lowered, and how many its block has before it.
    pc: u32,
    steps_taken: u32,
}

/// Builds an [`ExactEntry`](crate::native::code::ExactEntry).
pub fn unit(program: &Program, survey: &Survey, unit: &Unit, target: &Target) -> Function {
    let mut function = Function::new();
    function.signature.call_conv = target.for_exact().default_call_conv();
    function.signature.params = [I64, I64, I64, I64, I32].map(AbiParam::new).into();
    function.signature.returns = vec![AbiParam::new(I64)];
    let mut context = FunctionBuilderContext::new();
    let mut b = FunctionBuilder::new(&mut function, &mut context);
    let [start, dispatch, leave] = [(); 3].map(|()| b.create_block());
    b.append_block_params_for_function_params(start);
    b.append_block_param(dispatch, I32);
    let result = b.append_block_param(leave, I64);
    let [registers, base, flags, link, pc] =
        b.block_params(start).try_into().expect("five parameters");
    b.switch_to_block(start);
    let (fuel, initial_fuel) =
        (b.declare_var(I64), b.ins().load(I64, TRUSTED, link, offset_of!(ExactLink, fuel) as i32));
    b.def_var(fuel, initial_fuel);
    b.ins().jump(dispatch, &[pc.into()]);

    let entries: BTreeMap<_, _> =
        entries(program, survey, unit).into_iter().map(|pc| (pc, b.create_block())).collect();
    let known = [None; Var::FIRST_SLOT as usize];

    let mut exact = Exact {
        b,
        program,
        registers,
        base,
        flags,
        link,
        target,
        fuel,
        entries,
        dispatch,
        leave,
        known,
        exits: Vec::new(),
        pc: 0,
        steps_taken: 0,
    };
    for (pc, block) in exact.entries.clone() {
        exact.block(pc, block, unit);
    }
    exact.dispatcher(unit);

    let mut b = exact.b;
    b.switch_to_block(leave);
    let left = b.use_var(fuel);
    b.ins().store(TRUSTED, left, link, offset_of!(ExactLink, fuel) as i32);
    b.ins().return_(&[result]);
    b.seal_all_blocks();
    b.finalize(target.for_exact().frontend_config());
    function
}

/// Where blocks begin: at leaders, after calls and syscalls, and often enough to keep blocks short.
fn entries(program: &Program, survey: &Survey, unit: &Unit) -> Vec<u32> {
    let (mut entries, mut steps) = (vec![unit.first], Vec::new());
    for pc in (unit.first..=unit.last).step_by(4) {
        let is_far = entries.last().is_some_and(|&last| pc.saturating_sub(last) >= 4 * MAX_BLOCK);
        entries.extend((is_far || survey.leaders.contains(&pc)).then_some(pc));
        steps.clear();
        let lifted = lift(program, pc, &mut steps);
        let goes_on = match lifted.control {
            Control::Branch { transfer, .. } => transfer != Transfer::Call,
            control => {
                control == Control::Next
                    && !steps.iter().any(|step| matches!(step.action, Action::Syscall(_)))
            }
        };
        entries.extend(
            Some(pc + 4 * lifted.count.max(1))
                .filter(|&following| !goes_on && following <= unit.last),
        );
    }
    entries
}

impl Exact<'_> {
    /// Lowers from an entry to the next, straight through branches that are not taken.
    fn block(&mut self, pc: u32, block: Block, unit: &Unit) {
        (self.pc, self.steps_taken, self.known) = (pc, 0, [None; Var::FIRST_SLOT as usize]);
        self.b.switch_to_block(block);
        let (fuel, price) = (self.b.use_var(self.fuel), self.b.ins().iconst(I64, 0));
        let left = self.b.ins().isub(fuel, price);
        self.b.def_var(self.fuel, left);
        let is_spent = self.b.ins().icmp_imm_s(IntCC::SignedLessThan, left, 0);
        self.guard(is_spent);
        let mut steps = Vec::new();
        loop {
            steps.clear();
            let lifted = lift(self.program, self.pc, &mut steps);
            if lifted.count == 0 || self.is_bound_to_stray(lifted.control) {
                let exit = self.exit(self.pc, true);
                self.b.ins().jump(exit, &[]);
                break;
            }
            self.b.set_srcloc(SourceLoc::new(self.pc));
            self.guard_against_straying();
            for step in &steps {
                match step.action {
                    Action::Syscall(_) => self.syscall(),
                    action => self.action(action),
                }
            }
            (self.pc, self.steps_taken) =
                (lifted.following(self.pc), self.steps_taken + lifted.count);
            match lifted.control {
                Control::Jump { target, .. } => break self.jump(target),
                Control::Branch { condition, target, .. } => {
                    let (condition, taken) = (self.condition(condition), self.exit(target, false));
                    self.branch(condition, taken);
                }
                _ => {}
            }
            if self.pc > unit.last || self.entries.contains_key(&self.pc) {
                break self.jump(Operand::word(self.pc));
            }
        }
        let inst = self.b.func.dfg.value_def(price).unwrap_inst();
        self.b.func.replace(inst).iconst(I64, i64::from(self.steps_taken));
        for exit in std::mem::take(&mut self.exits) {
            self.finish_exit(exit);
        }
    }

    fn syscall(&mut self) {
        let helper =
            self.b.ins().load(I64, TRUSTED, self.link, offset_of!(ExactLink, syscall) as i32);
        let stopped = call_pointer(&mut self.b, helper, &[self.link], I32, self.target);
        self.guard(stopped);
        self.known.fill(None);
    }

    /// The interpreter makes every jump to where no code can be, so that it can name the jump.
    fn is_bound_to_stray(&self, control: Control) -> bool {
        let target = match control {
            Control::Jump { target: Operand::Constant(target), .. } => target as u32,
            Control::Branch { target, .. } => target,
            _ => return false,
        };
        !self.program.layout.is_code_address(target)
    }

    /// The same for a jump through a register. It comes before the link and the delay slot.
    fn guard_against_straying(&mut self) {
        let reg = match self.program.instruction_at(self.pc) {
            Some(jump) if matches!(jump.op, Op::Jr | Op::Jalr) => jump.rs(),
            Some(jump) if jump.op == Op::Eret => Reg::EPC,
            _ => return,
        };
        let (target, text) = (self.read(Var::of(reg)), self.program.layout.text);
        let distance = self.b.ins().iadd_imm_u(target, i64::from(text.first.wrapping_neg()));
        let index = self.b.ins().rotr_imm_u(distance, 2);
        let last = i64::from((text.last - text.first) / 4);
        let is_outside = self.b.ins().icmp_imm_u(IntCC::UnsignedGreaterThan, index, last);
        self.guard(is_outside);
    }

    fn exit(&mut self, pc: u32, to_interpreter: bool) -> Block {
        match self.exits.last() {
            Some(last) if to_interpreter && last.to_interpreter && last.pc == pc => last.block,
            _ => {
                let block = self.b.create_block();
                self.exits.push(Exit { block, pc, steps_taken: self.steps_taken, to_interpreter });
                block
            }
        }
    }

    fn finish_exit(&mut self, exit: Exit) {
        self.b.switch_to_block(exit.block);
        self.b.seal_block(exit.block);
        if exit.steps_taken < self.steps_taken {
            let fuel = self.b.use_var(self.fuel);
            let refunded =
                self.b.ins().iadd_imm_u(fuel, i64::from(self.steps_taken - exit.steps_taken));
            self.b.def_var(self.fuel, refunded);
        }
        if exit.to_interpreter {
            self.b.set_cold_block(exit.block);
            self.leave_with(u64::from(exit.pc) | INTERPRET);
        } else {
            self.jump(Operand::word(exit.pc));
        }
    }

    fn branch(&mut self, condition: Value, taken: Block) {
        let otherwise = self.b.create_block();
        self.b.ins().brif(condition, taken, &[], otherwise, &[]);
        self.b.seal_block(otherwise);
        self.b.switch_to_block(otherwise);
    }

    fn jump(&mut self, target: Operand) {
        match target {
            Operand::Constant(pc) => match self.entries.get(&(pc as u32)) {
                Some(&entry) => _ = self.b.ins().jump(entry, &[]),
                None => self.leave_with(pc),
            },
            Operand::Var(_) => {
                let pc = self.operand(target, I32);
                self.b.ins().jump(self.dispatch, &[pc.into()]);
            }
        }
    }

    fn leave_with(&mut self, result: u64) {
        let result = self.b.ins().iconst(I64, result as i64);
        self.b.ins().jump(self.leave, &[result.into()]);
    }

    /// Goes to the block at a pc. Between blocks the interpreter steps on; outside the unit the host looks further.
    fn dispatcher(&mut self, unit: &Unit) {
        let b = &mut self.b;
        let (pc, miss) = (b.block_params(self.dispatch)[0], b.create_block());
        b.switch_to_block(self.dispatch);
        let distance = b.ins().iadd_imm_u(pc, i64::from(unit.first.wrapping_neg()));
        let index = b.ins().rotr_imm_u(distance, 2);
        let blocks = (unit.first..=unit.last)
            .step_by(4)
            .map(|pc| self.entries.get(&pc).copied().unwrap_or(miss));
        super::switch::branch_table(b, index, blocks.collect(), miss);

        b.switch_to_block(miss);
        let is_inside = b.ins().icmp_imm_u(
            IntCC::UnsignedLessThanOrEqual,
            distance,
            i64::from(unit.last - unit.first),
        );
        let (wide, flag) = (b.ins().uextend(I64, pc), b.ins().uextend(I64, is_inside));
        let flag = b.ins().ishl_imm_u(flag, i64::from(INTERPRET.trailing_zeros()));
        let result = b.ins().bor(wide, flag);
        b.ins().jump(self.leave, &[result.into()]);
    }
}

impl<'a> Lower<'a> for Exact<'a> {
    fn builder(&mut self) -> &mut FunctionBuilder<'a> {
        &mut self.b
    }

    fn is_big_endian(&self) -> bool {
        self.program.layout.big_endian
    }

    fn read(&mut self, var: Var) -> Value {
        *self.known[var.index()].get_or_insert_with(|| {
            let offset =
                register_offset(var).expect("only registers are read before they are written");
            self.b.ins().load(type_of(var), TRUSTED, self.registers, offset)
        })
    }

    fn write(&mut self, var: Var, value: Value) {
        if let Some(offset) = register_offset(var) {
            self.b.ins().store(TRUSTED, value, self.registers, offset);
        }
        // A double and its halves are the same bytes.
        let whole = var.reg().filter(|reg| reg.is_float()).map(Var::double);
        for other in var.halves().into_iter().flatten().map(Var::of).chain(whole) {
            self.known[other.index()] = None;
        }
        self.known[var.index()] = Some(value);
    }

    fn guard(&mut self, fails: Value) {
        let exit = self.exit(self.pc, true);
        self.branch(fails, exit);
    }

    fn locate(&mut self, address: Address, access: Access) -> (Value, i32) {
        let (mut guest, size) = (self.operand(address.base, I32), address.width.size());
        if address.offset != 0 {
            guest = self.b.ins().iadd_imm_s(guest, i64::from(address.offset));
        }
        let b = &mut self.b;
        let wide = b.ins().uextend(I64, guest);
        let number = b.ins().ushr_imm_u(wide, i64::from(page::SHIFT));
        let place = b.ins().iadd(self.flags, number);
        let flags = b.ins().uload8(I32, TRUSTED, place, 0);
        let allowed = b.ins().band_imm_u(flags, i64::from(page::flag(access, size)));
        let is_refused = b.ins().icmp_imm_u(IntCC::Equal, allowed, 0);
        self.guard(is_refused);
        if size > 1 {
            let misalignment = self.b.ins().band_imm_u(guest, i64::from(size - 1));
            self.guard(misalignment);
        }
        (self.b.ins().iadd(self.base, wide), 0)
    }

    fn after_float_arithmetic(&mut self, result: Value) {
        self.guard_against_nan(result);
    }
}
