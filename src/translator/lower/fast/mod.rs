//! Fast code: variables live in host registers, calls are host calls, and every failed check is a trap.

mod emitter;
mod syscalls;

pub use emitter::{GuestAccess, Whole};

use super::operations::{Lower, type_of};
use super::switch::switch;
use super::{host, thunks};
use crate::flow::{Action, Operand, Var, VarSet};
use crate::isa::operation::Binary;
use crate::native::mailbox::Mailbox;
use crate::native::{Reason, Stack};
use crate::translator::clif::{HELPER_STOPPED, location, trap_code};
use crate::translator::ir::{self, BlockId, Call, End, FrameCheck, FunctionId, Op, Step};
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{AbiParam, Block, Function, InstBuilder, Signature, Value};
use cranelift_codegen::isa::CallConv;
use cranelift_entity::{EntityRef, PrimaryMap};
use emitter::Emitter;
use std::mem::offset_of;

/// The fewest that any host has.
const ARGUMENT_REGISTERS: usize = 6;

pub struct Lowered {
    pub function: Function,
    pub accesses: Vec<GuestAccess>,
}

pub fn function(whole: Whole, id: FunctionId) -> Lowered {
    let source = &whole.module.functions[id];
    let (function, accesses) = host::build(signature(whole, id), whole.target, |b, given| {
        let mut emitter = Emitter::new(b, whole);
        let arguments =
            if id == FunctionId::HOST { from_host(&mut emitter, given[0]) } else { given };
        receive(&mut emitter, source.parameters.iter(), &arguments);
        blocks(&mut emitter, source);
        (emitter.b, emitter.accesses)
    });
    Lowered { function, accesses }
}

/// The variables in order, and then the fuel if steps are counted.
pub fn signature(whole: Whole, id: FunctionId) -> Signature {
    if id == FunctionId::HOST {
        let mut signature = Signature::new(whole.target.isa().default_call_conv());
        signature.params.push(AbiParam::new(I64));
        return signature;
    }
    // A word passed on the stack is read back as 64 bits, which stalls unless it was written so.
    let parameter = |(position, ty)| match ty {
        I32 if position >= ARGUMENT_REGISTERS => AbiParam::new(ty).uext(),
        _ => AbiParam::new(ty),
    };
    let fuel = whole.request.observed.steps.then_some(I64);
    let list =
        |vars: VarSet| vars.iter().map(type_of).chain(fuel).enumerate().map(parameter).collect();
    let function = &whole.module.functions[id];
    Signature {
        params: list(function.parameters),
        returns: list(function.results),
        call_conv: CallConv::Tail,
    }
}

/// The host's function is only given the base, and fetches the rest from the mailbox.
fn from_host(emitter: &mut Emitter, base: Value) -> Vec<Value> {
    let whole = emitter.whole;
    let b = &mut emitter.b;
    // The code never returns, and the way out of a trap restores the register.
    b.ins().set_pinned_reg(base);
    let mut arguments = Vec::new();
    for var in whole.module.functions[FunctionId::HOST].parameters.iter() {
        let input = var.slot_position().map(|at| offset_of!(Mailbox, stack_inputs) + 4 * at);
        arguments.push(match (var, input.or(host::field_of(var))) {
            (Var::SP, _) => b.ins().iconst(I32, i64::from(whole.request.sp)),
            (_, Some(field)) => host::load(b, base, type_of(var), field),
            (_, None) => b.ins().iconst(I32, 0),
        });
    }
    if whole.request.observed.steps {
        let fuel = host::load(b, base, I64, offset_of!(Mailbox, fuel));
        arguments.push(b.ins().bnot(fuel));
    }
    arguments
}

/// Takes the values of a [`signature`].
fn receive(emitter: &mut Emitter, vars: impl Iterator<Item = Var>, values: &[Value]) {
    for (var, &value) in vars.zip(values) {
        emitter.write(var, value);
    }
    if let Some(spent) = emitter.spent {
        emitter.b.def_var(spent, values[values.len() - 1]);
    }
}

/// Gives the values for a [`signature`].
fn pass(emitter: &mut Emitter, vars: impl Iterator<Item = Var>) -> Vec<Value> {
    let mut values: Vec<Value> = vars.map(|var| emitter.read(var)).collect();
    values.extend(emitter.spent.map(|spent| emitter.b.use_var(spent)));
    values
}

/// Where the edges into a block go.
#[derive(Clone, Copy)]
struct Label {
    forward: Block,
    /// For the head of a loop. The forward block is then its preheader, where passes can put what the
    /// loop does not change.
    backward: Option<Block>,
}

fn blocks(emitter: &mut Emitter, source: &ir::Function) {
    let heads = source.loop_heads();
    let mut labels = PrimaryMap::<BlockId, Label>::new();
    for id in source.blocks.keys() {
        let forward = emitter.b.create_block();
        labels.push(Label {
            forward,
            backward: heads.contains(id).then(|| emitter.b.create_block()),
        });
    }
    emitter.b.ins().jump(labels[BlockId::ENTRY].forward, &[]);
    for (id, block) in &source.blocks {
        let label = labels[id];
        emitter.b.switch_to_block(label.forward);
        emitter.b.seal_block(label.forward);
        if block.is_cold {
            emitter.b.set_cold_block(label.forward);
        }
        if let Some(header) = label.backward {
            emitter.b.ins().jump(header, &[]);
            emitter.b.switch_to_block(header);
        }
        emitter.b.set_srcloc(location(block.last_pc, false));
        emitter.charge(block.cost, block.owed);
        for &step in &block.steps {
            self::step(emitter, step);
        }
        syscalls::check_output(emitter);
        let label_of =
            |to: BlockId| labels[to].backward.filter(|_| to <= id).unwrap_or(labels[to].forward);
        end(emitter, source, block, label_of);
    }
}

fn step(emitter: &mut Emitter, step: Step) {
    emitter.pc = step.pc;
    emitter.b.set_srcloc(location(step.pc, false));
    if !matches!(step.op, Op::Syscall(_)) && !matches!(step.op, Op::Action(it) if it.is_pure()) {
        syscalls::show_output(emitter);
    }
    match step.op {
        // The host's own division traps in this case.
        Op::Action(Action::Binary(to, Binary::DivOverflows, ..)) => {
            emitter.action(Action::Copy(to, Operand::word(0)))
        }
        Op::Action(action) => emitter.action(action),
        Op::Syscall(syscall) => syscalls::syscall(emitter, syscall),
        Op::Expect(found, expected, Reason::ReturnAddress) => {
            check_return(emitter, found, expected)
        }
        Op::Expect(found, expected, reason) => {
            let differs = emitter.binary(Binary::NotEqual, found, expected);
            emitter.guard(differs, reason);
        }
        Op::CheckFrame(check) => check_frame(emitter, check),
    }
}

/// Tells the host a wrong address, by which it knows a fault from an unusual return.
fn check_return(emitter: &mut Emitter, found: Operand, expected: Operand) {
    let differs = emitter.binary(Binary::NotEqual, found, expected);
    let found = emitter.operand(found, I32);
    let b = &mut emitter.b;
    let [wrong, right] = [(); 2].map(|()| b.create_block());
    b.ins().brif(differs, wrong, &[], right, &[]);
    b.switch_to_block(wrong);
    b.seal_block(wrong);
    b.set_cold_block(wrong);
    let base = host::base(b);
    host::store(b, base, found, offset_of!(Mailbox, pc));
    b.ins().trap(trap_code(Reason::ReturnAddress));
    b.switch_to_block(right);
    b.seal_block(right);
}

fn check_frame(emitter: &mut Emitter, check: FrameCheck) {
    let stack = emitter.whole.program.layout.stack;
    let (first, last) = match emitter.whole.module.stack {
        Stack::Private => (stack.first as i32, stack.last as i32),
        // Memory checks itself, so this only has to rule out overflow.
        Stack::Shared => (0, i32::MAX),
    };
    let bounds = [
        (check.lowest < 0, IntCC::SignedLessThan, first.saturating_sub(check.lowest)),
        (check.highest > 0, IntCC::SignedGreaterThan, last.saturating_sub(check.highest)),
    ];
    for (_, beyond, bound) in bounds.into_iter().filter(|(applies, ..)| *applies) {
        let frame = emitter.read(Var::FRAME.within(check.scope));
        let fails = emitter.b.ins().icmp_imm_s(beyond, frame, i64::from(bound));
        emitter.guard(fails, Reason::StackDepth);
    }
}

fn end(
    emitter: &mut Emitter,
    source: &ir::Function,
    block: &ir::Block,
    label_of: impl Fn(BlockId) -> Block,
) {
    emitter.pc = block.last_pc;
    emitter.b.set_srcloc(location(block.last_pc, true));
    match &block.end {
        End::Jump(next) => _ = emitter.b.ins().jump(label_of(*next), &[]),
        End::Branch { condition, taken, otherwise } => {
            let condition = emitter.condition(*condition);
            emitter.b.ins().brif(condition, label_of(*taken), &[], label_of(*otherwise), &[]);
        }
        End::Switch { target, cases, default } => {
            let target = emitter.operand(*target, I32);
            let cases: Vec<_> =
                cases.iter().map(|&(address, to)| (address, label_of(to))).collect();
            switch(&mut emitter.b, target, &cases, label_of(*default));
        }
        End::Call(call) => {
            self::call(emitter, call);
            match call.next {
                Some(next) => emitter.b.ins().jump(label_of(next), &[]),
                None => emitter.b.ins().trap(trap_code(Reason::Bug)),
            };
        }
        End::Return => {
            let results = pass(emitter, source.results.iter());
            emitter.b.ins().return_(&results);
        }
        End::Halt(pc, scope) => syscalls::halt(emitter, *pc, *scope),
        End::Trap(reason) => _ = emitter.b.ins().trap(trap_code(*reason)),
        End::Exited => _ = emitter.b.ins().trap(HELPER_STOPPED),
    }
}

fn call(emitter: &mut Emitter, call: &Call) {
    let whole = emitter.whole;
    let callee = &whole.module.functions[call.callee];
    let arguments = pass(emitter, callee.parameters.iter().map(|var| call.variable_for(var)));
    let id = thunks::own_function(call.callee.index());
    let function = emitter.imports.get(&mut emitter.b, id, || signature(whole, call.callee));
    let inst = emitter.b.ins().call(function, &arguments);
    let results = emitter.b.inst_results(inst).to_vec();
    receive(emitter, callee.results.iter().map(|var| call.variable_for(var)), &results);
}
