//! Cuts the program's graph into the functions that an entry reaches.
//!
//! A jump never leaves a function, so code that several share, or that one tail-calls, is copied into
//! each. Nothing is assumed about calling conventions: every return checks that it goes to its caller.

use super::ir::{
    Block, BlockId, Call, End, Exchange, Function, FunctionId, Job, Module, Op, Step, Syscall,
};
use crate::flow::{self, Action, Control, Operand, Scope, Var, is_tail_call, lift_fault};
use crate::isa::handler;
use crate::isa::operation::{Binary, Unary};
use crate::native::{Reason, Stack, Why};
use cranelift_entity::{EntityRef, PrimaryMap};
use mipsjit_runtime::RegSet;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

/// Past this many instructions in one function, register allocation is no longer linear.
const MAX_FUNCTION: usize = 60_000;
/// A function larger than this takes long to translate, so that waits until it is known to run.
const LARGE_FUNCTION: usize = 3000;

/// Cranelift's optimiser takes time in proportion to the depth for each instruction.
const MAX_LOOP_DEPTH: usize = 200;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Callee {
    At(u32),
    /// A function that calls whichever of these is in [`Var::TARGET`].
    OneOf(Vec<u32>),
}

pub fn module(job: Job) -> Result<Module, Why> {
    let entry = job.request.entry;
    let mut finder = Finder {
        job,
        callees: Vec::new(),
        ids: FxHashMap::default(),
        blocks: PrimaryMap::new(),
        starts: FxHashMap::default(),
        unbuilt: Vec::new(),
        own_links: Vec::new(),
    };
    let mut functions = PrimaryMap::new();
    functions.push(finder.host(entry));
    // Shared code is copied, so a program can grow without bound.
    let mut room = 3 * job.program.word_count() + MAX_FUNCTION;
    while let Some((callee, site)) = finder.callees.get(functions.len() - 1).cloned() {
        let (function, size) = finder.function(callee, site, functions.next_key())?;
        room = room.checked_sub(size).ok_or(Why::at(Reason::Tangled, function.entry))?;
        functions.push(function);
    }

    let conventions = job.program.conventions;
    let written = job.graph.written
        | RegSet::of(&handler::WRITTEN).into()
        | Exchange::written_under(conventions, None);
    let exchange = Exchange::new(conventions, job.request.observed, written);
    Ok(Module { functions, stack: Stack::Shared, stack_reach: None, exchange, counts_early: false })
}

struct Finder<'a> {
    job: Job<'a>,
    /// Every function but the host, in the order of their numbers, each with the first call of it.
    callees: Vec<(Callee, u32)>,
    ids: FxHashMap<Callee, FunctionId>,
    // The rest is about the function being built.
    blocks: PrimaryMap<BlockId, Block>,
    starts: FxHashMap<u32, BlockId>,
    unbuilt: Vec<(BlockId, u32)>,
    /// The labels that it puts in `$ra` by hand, to which it may then return.
    own_links: Vec<(u32, BlockId)>,
}

impl Finder<'_> {
    fn id_of(&mut self, callee: Callee, site: u32) -> FunctionId {
        *self.ids.entry(callee).or_insert_with_key(|callee| {
            self.callees.push((callee.clone(), site));
            FunctionId::new(self.callees.len())
        })
    }

    fn block_at(&mut self, pc: u32) -> BlockId {
        *self.starts.entry(pc).or_insert_with(|| {
            let id = self.blocks.push(Block::empty(pc, End::Return));
            self.unbuilt.push((id, pc));
            id
        })
    }

    fn begin(&mut self, entry: u32) {
        let mut block = Block::empty(entry, End::Return);
        block.push_copy(Var::LINK, Var::RA);
        self.starts.clear();
        self.blocks.push(block);
    }

    fn host(&mut self, entry: u32) -> Function {
        self.begin(entry);
        let halt = self.blocks.push(Block::empty(entry, End::Halt(Var::LINK.into(), Scope::OWN)));
        let call = Call::new(self.id_of(Callee::At(entry), entry), halt, None);
        self.blocks[BlockId::ENTRY].end = End::Call(call);
        Function::new(entry, std::mem::take(&mut self.blocks))
    }

    /// Also gives the number of instructions and cases in it.
    fn function(
        &mut self,
        callee: Callee,
        site: u32,
        id: FunctionId,
    ) -> Result<(Function, usize), Why> {
        let entry = match &callee {
            Callee::At(entry) => *entry,
            Callee::OneOf(_) => site,
        };
        self.begin(entry);
        self.blocks[BlockId::ENTRY].end = match callee {
            Callee::At(_) => End::Jump(self.block_at(entry)),
            Callee::OneOf(targets) => self.dispatch(entry, &targets),
        };
        let is_wanted = id == FunctionId::ENTRY || self.job.request.caution.large_functions;
        let mut size = self.blocks.len();
        while let Some((id, pc)) = self.unbuilt.pop() {
            let block = self.block_with_fault(pc);
            size += self.job.graph.block_at(pc).map_or(0, |source| source.count as usize)
                + block.end.successors().len().saturating_sub(2);
            if size > LARGE_FUNCTION && !is_wanted {
                self.unbuilt.clear();
                self.own_links.clear();
                self.blocks.clear();
                self.begin(entry);
                self.blocks[BlockId::ENTRY].end = End::Trap(Reason::LargeFunction);
                break;
            }
            if size > MAX_FUNCTION {
                return Err(Why::at(Reason::FunctionSize, entry));
            }
            self.blocks[id] = block;
        }
        let mut function = Function::new(entry, std::mem::take(&mut self.blocks));
        function.let_returns_reach(BlockId::ENTRY, std::mem::take(&mut self.own_links));
        function.tidy();
        if function.loop_depth() > MAX_LOOP_DEPTH {
            return Err(Why::at(Reason::FunctionSize, entry));
        }
        Ok((function, size))
    }

    fn dispatch(&mut self, pc: u32, targets: &[u32]) -> End {
        let next = self.blocks.push(Block::empty(pc, End::Return));
        let mut cases = Vec::new();
        for &target in targets {
            let call = Call::new(self.id_of(Callee::At(target), pc), next, None);
            cases.push((target, self.blocks.push(Block::empty(pc, End::Call(call)))));
        }
        let default = self.blocks.push(Block::empty(pc, End::Trap(Reason::CallTarget)));
        End::Switch { target: Var::TARGET.into(), cases, default }
    }

    /// If an earlier try met a fault at this instruction, that gets a way of its own.
    fn block_with_fault(&mut self, pc: u32) -> Block {
        let usual = self.block(pc);
        let program = self.job.program;
        let Some(fault) = self
            .job
            .request
            .caution
            .faults
            .contains(&pc)
            .then(|| lift_fault(program, pc))
            .flatten()
        else {
            return usual;
        };
        let mut rare = Block::empty(pc, End::Halt(Operand::word(pc), Scope::OWN));
        if program.has_handler() {
            rare.steps = fault.handler_entry.into_iter().map(Step::from).collect();
            rare.cost = 1;
            rare.end = End::Jump(self.block_at(program.layout.handler));
        }
        rare.is_cold = true;
        let taken = self.blocks.push(rare);
        let otherwise = self.blocks.push(usual);
        let mut test =
            Block::empty(pc, End::Branch { condition: fault.condition, taken, otherwise });
        test.steps = fault.test.into_iter().map(Step::from).collect();
        test
    }

    fn block(&mut self, pc: u32) -> Block {
        let Some(source) = self.job.graph.block_at(pc) else {
            // Whether a jump out of the text ends the program depends on state that only exact code keeps.
            let falls_off = self.job.program.layout.is_code_address(pc);
            let halt = End::Halt(Operand::word(pc), Scope::OWN);
            return Block::empty(pc, if falls_off { halt } else { End::Trap(Reason::JumpTarget) });
        };
        if matches!(source.control, Control::Fault(_) | Control::Irregular) {
            return Block::empty(pc, End::Trap(Reason::Instruction));
        }
        for (_, &label) in self.job.graph.pointers.put_in_ra.range(pc..source.following()) {
            let block = self.block_at(label);
            self.own_links.push((label, block));
        }
        let mut block = Block::empty(source.last_pc, End::Return);
        block.cost = source.count as i32;
        for &step in &source.steps {
            block.steps.push(step.into());
            step.action.result().inspect(|&to| update_views(&mut block, step.pc, to));
        }
        block.end = self.end(&mut block, source);
        block
    }

    /// May add steps to the block as well.
    fn end(&mut self, block: &mut Block, source: &flow::Block) -> End {
        let following = source.following();
        match source.control {
            Control::Next => End::Jump(self.block_at(following)),
            Control::Syscall(service) => {
                block.push(Op::Syscall(Syscall { service, scope: Scope::OWN, string: None }));
                if source.control.is_exit() {
                    return End::Exited;
                }
                for written in Exchange::written_under(self.job.program.conventions, service).iter()
                {
                    update_views(block, source.last_pc, written);
                }
                End::Jump(self.block_at(following))
            }
            Control::Branch { condition, target } => {
                let taken = self.block_at(target);
                End::Branch { condition, taken, otherwise: self.block_at(following) }
            }
            Control::ConditionalCall { condition, target } => {
                let mut call = Block::empty(source.last_pc, End::Return);
                call.end = self.call(&mut call, Callee::At(target), following);
                let taken = self.blocks.push(call);
                End::Branch { condition, taken, otherwise: self.block_at(following) }
            }
            Control::Jump(Operand::Constant(target)) => End::Jump(self.block_at(target as u32)),
            Control::Jump(target) if is_tail_call(self.job.program, source.last_pc) => {
                self.tail_call(block, source, target)
            }
            Control::Jump(target) => self.indirect_jump(block, source, target),
            Control::Call(Operand::Constant(target)) => {
                self.call(block, Callee::At(target as u32), following)
            }
            Control::Call(target) => self.indirect_call(block, source, target),
            Control::Return(target) => block.return_to(target),
            Control::Resume(target) => self.resume(source, target),
            Control::Fault(_) | Control::Irregular => End::Trap(Reason::Instruction),
        }
    }

    /// A handler usually goes back to the instruction that faulted, or to the next.
    fn resume(&mut self, source: &flow::Block, target: Operand) -> End {
        let faults =
            self.job.request.caution.faults.iter().filter(|pc| self.starts.contains_key(pc));
        let addresses: BTreeSet<u32> = faults.flat_map(|&pc| [pc, pc + 4]).collect();
        let cases =
            addresses.into_iter().map(|address| (address, self.block_at(address))).collect();
        let default = self.blocks.push(Block::empty(source.last_pc, End::Trap(Reason::JumpTarget)));
        End::Switch { target, cases, default }
    }

    fn call(&mut self, block: &mut Block, callee: Callee, following: u32) -> End {
        // A callee returns to its entry `$ra`, which a delay slot or another link register may leave elsewhere.
        block.push(Op::Expect(Var::RA.into(), Operand::word(following), Reason::ReturnAddress));
        let next = self.block_at(following);
        End::Call(Call::new(self.id_of(callee, block.last_pc), next, Some(following)))
    }

    /// Gives nothing if there is no function that the call can go to.
    fn likely_callees(&self, source: &flow::Block) -> Option<Callee> {
        let pointers = &self.job.graph.pointers;
        let targets = match pointers.likely.get(&source.last_pc) {
            Some(likely) if !self.job.request.caution.call_targets => likely,
            _ => &pointers.loose,
        };
        (!targets.is_empty()).then(|| Callee::OneOf(targets.clone()))
    }

    fn indirect_call(&mut self, block: &mut Block, source: &flow::Block, target: Operand) -> End {
        let Some(callee) = self.likely_callees(source) else {
            return End::Trap(Reason::CallTarget);
        };
        block.push_copy(Var::TARGET, target);
        self.call(block, callee, source.following())
    }

    /// As a jump, this would copy every function that it may reach. The callee returns for this function.
    fn tail_call(&mut self, block: &mut Block, source: &flow::Block, target: Operand) -> End {
        let Some(callee) = self.likely_callees(source) else {
            return End::Trap(Reason::CallTarget);
        };
        block.push_copy(Var::TARGET, target);
        block.push(Op::Expect(Var::RA.into(), Var::LINK.into(), Reason::JumpTarget));
        let next = self.blocks.push(Block::empty(source.last_pc, End::Return));
        End::Call(Call::new(self.id_of(callee, source.last_pc), next, None))
    }

    /// Without a table, it may also be a return through a copy of `$ra`.
    fn indirect_jump(&mut self, block: &mut Block, source: &flow::Block, target: Operand) -> End {
        let graph = self.job.graph;
        block.push_copy(Var::TARGET, target);
        let mut default = Block::empty(source.last_pc, End::Trap(Reason::JumpTarget));
        if !graph.pointers.likely.contains_key(&source.last_pc) {
            default.end = default.return_to(Var::TARGET.into());
            default.is_cold = false;
        }
        let targets = graph.likely_targets(source).iter();
        let cases = targets.map(|&address| (address, self.block_at(address))).collect();
        End::Switch { target: Var::TARGET.into(), cases, default: self.blocks.push(default) }
    }
}

/// A double and its two registers are three variables, so writing one must update the others.
/// Liveness drops the updates that nobody reads.
fn update_views(block: &mut Block, pc: u32, written: Var) {
    for view in written.overlapping() {
        let action = match (view.halves(), view.reg()) {
            (Some([low, high]), _) => {
                Action::Binary(view, Binary::Pair, Var::of(low).into(), Var::of(high).into())
            }
            (_, Some(half)) if half.0 % 2 == 0 => {
                Action::Unary(view, Unary::LowWord, written.into())
            }
            _ => Action::Unary(view, Unary::HighWord, written.into()),
        };
        block.steps.push(Step { pc, op: Op::Action(action) });
    }
}
