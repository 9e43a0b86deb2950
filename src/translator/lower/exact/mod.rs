//! Exact code: it can hand over to the interpreter anywhere, and no control flow can surprise it.
//!
//! Each unit of the text is a function of `(fuel, pc)` that gives back `(fuel, pc, departure)`.
//! The registers are in the mailbox whenever one is called or returns. A guest call is a host call, and
//! `jr $ra` a host return that gives its target. The caller goes on if that is the address it expects,
//! and otherwise returns it in turn, until some caller or the host can use it. So the host's stack is
//! only a prediction, and can be dropped at any time.

mod emitter;
mod leaves;
mod syscalls;
mod units;

pub use units::{Unit, Units};

use super::host::{self, Imports};
use super::operations::{Lower, type_of};
use super::switch::{switch, word_index};
use super::thunks::own_function;
use crate::flow::{self, Control, Graph, Operand, Var};
use crate::interpreter::outer_call;
use crate::native::Departure;
use crate::native::mailbox::Mailbox;
use crate::program::Program;
use crate::translator::Target;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{
    AbiParam, Block, BlockArg, FuncRef, Function, InstBuilder, Signature, Value,
};
use cranelift_codegen::isa::CallConv;
use cranelift_module::FuncId;
use emitter::{Emitter, Path};
use std::collections::BTreeMap;
use std::mem::offset_of;

/// What every function of one translation shares.
#[derive(Clone, Copy)]
pub struct Whole<'a> {
    pub program: &'a Program,
    pub graph: &'a Graph,
    pub units: &'a Units<'a>,
    pub target: &'a Target,
}

/// The module's own functions are [`entry_from_host`] and then the units.
pub fn unit_function(position: usize) -> FuncId {
    own_function(1 + position)
}

fn signature() -> Signature {
    Signature {
        params: [I64, I32].map(AbiParam::new).into(),
        returns: [I64, I32, I32].map(AbiParam::new).into(),
        call_conv: CallConv::Tail,
    }
}

/// A C function of the base and the address of a unit's function. The rest passes through the mailbox.
pub fn entry_from_host(target: &Target) -> Function {
    let mut from_c = Signature::new(target.isa().default_call_conv());
    from_c.params = [I64, I64].map(AbiParam::new).into();
    let (function, ()) = host::build(from_c, target, |mut b, arguments| {
        let base = arguments[0];
        // To the caller, the pinned register is one that a function must preserve.
        let saved = b.ins().get_pinned_reg(I64);
        b.ins().set_pinned_reg(base);
        let fuel = host::load(&mut b, base, I64, offset_of!(Mailbox, fuel));
        let pc = host::load(&mut b, base, I32, offset_of!(Mailbox, pc));
        let signature = b.import_signature(signature());
        let call = b.ins().call_indirect(signature, arguments[1], &[fuel, pc]);
        let results = b.inst_results(call).to_vec();
        host::store(&mut b, base, results[0], offset_of!(Mailbox, fuel));
        host::store(&mut b, base, results[1], offset_of!(Mailbox, pc));
        host::store(&mut b, base, results[2], offset_of!(Mailbox, departure));
        b.ins().set_pinned_reg(saved);
        b.ins().return_(&[]);
        (b, ())
    });
    function
}

pub fn unit(whole: Whole, unit: &Unit) -> Function {
    let (function, ()) = host::build(signature(), whole.target, |mut b, arguments| {
        let mut heads = BTreeMap::new();
        for start in
            unit.blocks.iter().map(|block| block.start).filter(|&pc| whole.units.is_head(pc))
        {
            let carried = whole.units.carried(whole.graph, unit, start);
            let block = b.create_block();
            for ty in [I64].into_iter().chain(carried.iter().copied().map(type_of)) {
                b.append_block_param(block, ty);
            }
            heads.insert(start, Head { block, carried });
        }
        let leave = b.create_block();
        b.append_block_params_for_function_returns(leave);
        let path = Path::new(unit.first(), arguments[0]);
        let mut lowering = Lowering {
            whole,
            unit,
            emitter: Emitter::new(b, whole.program, path),
            imports: Imports::default(),
            heads: &heads,
            waiting: Vec::new(),
            leave,
        };
        lowering.enter(arguments[1]);
        for (&start, head) in &heads {
            lowering.head(start, head);
        }
        let mut b = lowering.emitter.finish(leave);
        b.switch_to_block(leave);
        b.set_cold_block(leave);
        let results = b.block_params(leave).to_vec();
        b.ins().return_(&results);
        (b, ())
    });
    function
}

/// A block with several ways in. Its parameters are the fuel and the carried registers.
struct Head {
    block: Block,
    carried: Vec<Var>,
}

struct Lowering<'a, 'f> {
    whole: Whole<'a>,
    unit: &'a Unit<'a>,
    emitter: Emitter<'a, 'f>,
    imports: Imports,
    heads: &'a BTreeMap<u32, Head>,
    /// Guest blocks with one way in, each with its empty host block and the path that leads there.
    waiting: Vec<(&'a flow::Block, Block, Path)>,
    /// Returns its parameters. It is for the rare ways out.
    leave: Block,
}

impl<'a> Lowering<'a, '_> {
    /// Goes to the entry at `pc`, which is nearly always the first.
    fn enter(&mut self, pc: Value) {
        let first = self.unit.first();
        let entries =
            self.heads.keys().filter(|start| self.whole.units.entries.contains_key(start));
        let b = &mut self.emitter.b;
        let cases: Vec<_> = entries.map(|&start| (start, b.create_block())).collect();
        if let [_, others @ .., last] = &cases[..] {
            let elsewhere = b.create_block();
            let is_first = b.ins().icmp_imm_u(IntCC::Equal, pc, i64::from(first));
            b.ins().brif(is_first, cases[0].1, &[], elsewhere, &[]);
            b.switch_to_block(elsewhere);
            switch(b, pc, others, last.1);
            b.set_cold_block(elsewhere);
            cases[1..].iter().for_each(|&(_, block)| b.set_cold_block(block));
        } else {
            b.ins().jump(cases[0].1, &[]);
        }
        let path = self.emitter.path.clone();
        for (start, block) in cases {
            self.resume(block, path.clone());
            self.go_on(start, start);
        }
    }

    fn resume(&mut self, block: Block, path: Path) {
        self.emitter.b.switch_to_block(block);
        self.emitter.path = path;
    }

    /// Lowers a head, and all the blocks that only it leads to.
    fn head(&mut self, start: u32, head: &Head) {
        let parameters = self.emitter.b.block_params(head.block).to_vec();
        let mut path = Path::new(start, parameters[0]);
        head.carried.iter().zip(&parameters[1..]).for_each(|(&var, &value)| path.hold(var, value));
        self.resume(head.block, path);
        if self.whole.units.entries.contains_key(&start) {
            let is_spent = self.emitter.b.ins().icmp_imm_s(IntCC::SignedLessThan, parameters[0], 0);
            self.emitter.leave_if(is_spent);
        }
        self.block(self.unit.block_at(start).expect("a head is a block"));
        while let Some((block, label, path)) = self.waiting.pop() {
            self.resume(label, path);
            self.block(block);
        }
    }

    fn block(&mut self, block: &'a flow::Block) {
        if matches!(block.control, Control::Fault(_) | Control::Irregular) {
            let exit = self.emitter.exit();
            self.emitter.b.ins().jump(exit, &[]);
            return;
        }
        let mut sp_at_call = None;
        let mut ahead = &block.steps[..];
        while let Some(step) = ahead.first() {
            // A delay slot goes with its branch.
            let pc = step.pc.min(block.last_pc);
            let length = ahead.iter().take_while(|step| step.pc.min(block.last_pc) == pc).count();
            if pc == block.last_pc && block.control.is_call() && self.whole.program.start.may_return
            {
                sp_at_call = ahead
                    .iter()
                    .any(|step| step.action.result() == Some(Var::SP))
                    .then(|| self.emitter.read(Var::SP));
            }
            self.emitter.instruction(ahead, length, pc, (pc - block.start) / 4);
            ahead = &ahead[length..];
        }
        if let Control::Syscall(_) = block.control {
            syscalls::syscall(&mut self.emitter, block, &mut self.imports, self.whole.target);
        }
        self.emitter.path.steps += block.count;
        self.control(block, sp_at_call);
    }

    fn control(&mut self, block: &flow::Block, sp_at_call: Option<Value>) {
        let from = block.last_pc;
        match block.control {
            Control::Branch { condition, target } => self.branch(block, condition, target),
            Control::ConditionalCall { condition, target } => {
                let taken =
                    self.split(condition, |lowering| lowering.go_on(block.following(), from));
                self.resume(taken.0, taken.1);
                self.call(block, Operand::word(target), sp_at_call);
            }
            Control::Jump(Operand::Constant(target)) => self.jump(target as u32, from),
            Control::Jump(target) => self.indirect_jump(block, target),
            Control::Call(Operand::Constant(leaf))
                if self.whole.units.inlined.contains_key(&block.start) =>
            {
                self.emitter.path.returns_to = Some(block.following());
                self.go_on(leaf as u32, from);
            }
            Control::Return(_) if let Some(link) = self.emitter.path.returns_to.take() => {
                self.go_on(link, from)
            }
            Control::Call(target) => self.call(block, target, sp_at_call),
            Control::Return(target) | Control::Resume(target) => {
                let target = self.emitter.operand(target, I32);
                self.settle();
                self.note_arrival(target);
                let results = self.results(target, from);
                self.emitter.b.ins().return_(&results);
            }
            // After an exit there may be no block to go on to.
            _ if block.control.is_exit() => self.depart(block.following(), from),
            _ => self.go_on(block.following(), from),
        }
    }

    /// Commits, and pays for the steps taken. The path's next block must have its restart set.
    fn settle(&mut self) {
        self.emitter.commit();
        let path = &mut self.emitter.path;
        if path.steps > 0 {
            path.fuel = self.emitter.b.ins().iadd_imm_s(path.fuel, -i64::from(path.steps));
            path.steps = 0;
        }
    }

    /// Branches on a condition, lowers the way that is not taken, and gives the other.
    fn split(&mut self, condition: Operand, otherwise: impl FnOnce(&mut Self)) -> (Block, Path) {
        let condition = self.emitter.condition(condition);
        let [taken, not_taken] = [(); 2].map(|()| self.emitter.b.create_block());
        self.emitter.b.ins().brif(condition, taken, &[], not_taken, &[]);
        let path = self.emitter.path.clone();
        self.emitter.b.switch_to_block(not_taken);
        otherwise(self);
        (taken, path)
    }

    fn branch(&mut self, block: &flow::Block, condition: Operand, target: u32) {
        // Settling once for both ways keeps the edge that closes a loop a single jump.
        let has_settled =
            self.head_at(target).is_some() || self.head_at(block.following()).is_some();
        if has_settled {
            self.settle();
        }
        let (taken, path) = self.split(condition, |lowering| {
            if has_settled {
                lowering.emitter.path.restart_at(block.following(), 0);
            }
            lowering.go_on(block.following(), block.last_pc);
        });
        self.resume(taken, path);
        if has_settled {
            self.emitter.path.restart_at(target, 0);
        }
        self.jump(target, block.last_pc);
    }

    fn jump(&mut self, target: u32, from: u32) {
        if self.whole.units.return_points.contains(&target)
            && self.emitter.path.returns_to.is_none()
        {
            self.settle();
            let address = self.emitter.operand(Operand::word(target), I32);
            self.note_arrival(address);
        }
        self.go_on(target, from);
    }

    /// A copy of a leaf has none: each way through it has its own blocks.
    fn head_at(&self, pc: u32) -> Option<&'a Head> {
        self.heads.get(&pc).filter(|_| self.emitter.path.returns_to.is_none())
    }

    /// Goes to a known address. `from` is the instruction that leads there.
    fn go_on(&mut self, target: u32, from: u32) {
        let in_leaf = self.emitter.path.returns_to.and_then(|_| self.whole.graph.block_at(target));
        if let Some(head) = self.head_at(target) {
            self.settle();
            let mut arguments = vec![self.emitter.path.fuel];
            arguments.extend(head.carried.iter().map(|&var| self.emitter.read(var)));
            let arguments: Vec<BlockArg> = arguments.into_iter().map(Into::into).collect();
            self.emitter.b.ins().jump(head.block, &arguments);
        } else if let Some(block) = in_leaf.or(self.unit.block_at(target)) {
            let label = self.emitter.b.create_block();
            self.emitter.b.ins().jump(label, &[]);
            self.waiting.push((block, label, self.emitter.path.clone()));
        } else if let Some(function) = self.function_at(target) {
            self.settle();
            let target = self.emitter.operand(Operand::word(target), I32);
            let fuel = self.emitter.path.fuel;
            self.emitter.b.ins().return_call(function, &[fuel, target]);
        } else {
            self.depart(target, from);
        }
    }

    /// Leaves it to a caller or the host to go to an address.
    fn depart(&mut self, target: u32, from: u32) {
        self.settle();
        let target = self.emitter.operand(Operand::word(target), I32);
        self.leave_for(target, from);
    }

    fn leave_for(&mut self, target: Value, from: u32) {
        let results = self.results(target, from).map(BlockArg::from);
        self.emitter.b.ins().jump(self.leave, &results);
    }

    fn results(&mut self, target: Value, from: u32) -> [Value; 3] {
        let departure = self.emitter.operand(Operand::word(Departure::Jumped(from).encode()), I32);
        [self.emitter.path.fuel, target, departure]
    }

    /// Runs `rarely` in a cold block, which it must end, if the condition holds.
    fn unless(&mut self, condition: Value, rarely: impl FnOnce(&mut Self, Block)) {
        let [rare, usual] = [(); 2].map(|()| self.emitter.b.create_block());
        self.emitter.b.ins().brif(condition, rare, &[], usual, &[]);
        self.emitter.b.switch_to_block(rare);
        self.emitter.b.set_cold_block(rare);
        let path = self.emitter.path.clone();
        rarely(self, usual);
        self.resume(usual, path);
    }

    fn function_at(&mut self, pc: u32) -> Option<FuncRef> {
        let &position = self.whole.units.entries.get(&pc)?;
        Some(self.imports.get(&mut self.emitter.b, unit_function(position), signature))
    }

    /// Gives the function that can start at an address, from the first table of entries. Departs if there is none.
    fn look_up(&mut self, target: Value, from: u32) -> Value {
        let run = &self.whole.program.text[0];
        let base = self.emitter.base();
        let b = &mut self.emitter.b;
        let index = word_index(b, target, run.start);
        let is_outside =
            b.ins().icmp_imm_u(IntCC::UnsignedGreaterThanOrEqual, index, run.words.len() as i64);
        self.unless(is_outside, |lowering, _| lowering.leave_for(target, from));

        let b = &mut self.emitter.b;
        let table = host::load(b, base, I64, offset_of!(Mailbox, entry_offsets));
        let index = b.ins().uextend(I64, index);
        let scaled = b.ins().ishl_imm_u(index, 2);
        let place = b.ins().iadd(table, scaled);
        let offset = b.ins().uload32(host::TRUSTED, place, 0);
        let is_missing = b.ins().icmp_imm_u(IntCC::Equal, offset, 0);
        self.unless(is_missing, |lowering, _| lowering.leave_for(target, from));
        let code = host::load(&mut self.emitter.b, base, I64, offset_of!(Mailbox, code));
        self.emitter.b.ins().iadd(code, offset)
    }

    fn indirect_jump(&mut self, block: &flow::Block, target: Operand) {
        let target = self.emitter.operand(target, I32);
        self.settle();
        self.note_arrival(target);
        let likely = self.whole.graph.successors(block).into_iter();
        let b = &mut self.emitter.b;
        let cases: Vec<_> = likely.map(|address| (address, b.create_block())).collect();
        let default = b.create_block();
        switch(b, target, &cases, default);
        let path = self.emitter.path.clone();
        for (address, case) in cases {
            self.resume(case, path.clone());
            self.go_on(address, block.last_pc);
        }
        self.resume(default, path);
        let function = self.look_up(target, block.last_pc);
        let fuel = self.emitter.path.fuel;
        let signature = self.emitter.b.import_signature(signature());
        self.emitter.b.ins().return_call_indirect(signature, function, &[fuel, target]);
    }

    fn call(&mut self, block: &flow::Block, callee: Operand, sp_at_call: Option<Value>) {
        let from = block.last_pc;
        let target = self.emitter.operand(callee, I32);
        self.settle();
        self.note_call(block.following(), sp_at_call);
        let fuel = self.emitter.path.fuel;
        let base = self.emitter.base();
        let is_too_deep = host::is_stack_too_deep(&mut self.emitter.b, base);
        self.unless(is_too_deep, |lowering, _| lowering.leave_for(target, from));

        let call = match block.control.target().and_then(|target| self.function_at(target)) {
            Some(function) => self.emitter.b.ins().call(function, &[fuel, target]),
            None => {
                let function = self.look_up(target, from);
                let signature = self.emitter.b.import_signature(signature());
                self.emitter.b.ins().call_indirect(signature, function, &[fuel, target])
            }
        };
        let b = &mut self.emitter.b;
        let results = b.inst_results(call).to_vec();
        let passed_on: Vec<BlockArg> = results.iter().copied().map(Into::into).collect();
        let returned = b.create_block();
        let is_elsewhere =
            b.ins().icmp_imm_u(IntCC::NotEqual, results[1], i64::from(block.following()));
        b.ins().brif(is_elsewhere, self.leave, &passed_on, returned, &[]);
        self.resume(returned, Path::new(block.following(), results[0]));
        self.go_on(block.following(), from);
    }

    /// What [`outer_call::note_call`] does. `sp` is given if the call's delay slot changes it.
    fn note_call(&mut self, link: u32, sp: Option<Value>) {
        if !self.whole.program.start.may_return {
            return;
        }
        let base = self.emitter.base();
        let field = host::register_field(outer_call::LINK);
        let outer = host::load(&mut self.emitter.b, base, I32, field);
        let is_outermost = self.emitter.b.ins().icmp_imm_u(IntCC::Equal, outer, 0);
        self.unless(is_outermost, |lowering, then| {
            let emitter = &mut lowering.emitter;
            let sp = sp.unwrap_or_else(|| emitter.read(Var::SP));
            let link = emitter.operand(Operand::word(link), I32);
            host::store(&mut emitter.b, base, link, field);
            host::store(&mut emitter.b, base, sp, host::register_field(outer_call::SP));
            emitter.b.ins().jump(then, &[]);
        });
    }

    /// What [`outer_call::note_jump`] does.
    fn note_arrival(&mut self, target: Value) {
        if !self.whole.program.start.may_return {
            return;
        }
        let base = self.emitter.base();
        let field = host::register_field(outer_call::LINK);
        let outer = host::load(&mut self.emitter.b, base, I32, field);
        let has_returned = self.emitter.b.ins().icmp(IntCC::Equal, outer, target);
        self.unless(has_returned, |lowering, then| {
            let b = &mut lowering.emitter.b;
            let none = b.ins().iconst(I32, 0);
            host::store(b, base, none, field);
            b.ins().jump(then, &[]);
        });
    }
}
