//! Functions, their blocks, and the steps in those.

use super::graphs;
use crate::flow::{self, Action, Operand, Scope, Var, VarSet};
use crate::native::Reason;
use cranelift_entity::{EntitySet, PrimaryMap, SecondaryMap, entity_impl};
use mipsjit_runtime::system::Service;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FunctionId(u32);
entity_impl!(FunctionId, "function");

impl FunctionId {
    /// Stands for the host: it calls the entry, and halts wherever that returns to.
    pub const HOST: Self = Self(0);
    pub const ENTRY: Self = Self(1);
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockId(u32);
entity_impl!(BlockId, "block");

impl BlockId {
    /// Nothing jumps to it.
    pub const ENTRY: Self = Self(0);
}

/// An operation, and the address of the instruction that it came from.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub pc: u32,
    pub op: Op,
}

impl From<flow::Step> for Step {
    fn from(step: flow::Step) -> Self {
        Self { pc: step.pc, op: Op::Action(step.action) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Action(Action),
    Syscall(Syscall),
    /// Traps for this reason unless the two are equal.
    Expect(Operand, Operand, Reason),
    CheckFrame(FrameCheck),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Syscall {
    /// Without one, `$v0` decides at run time.
    pub service: Option<Service>,
    /// Whose registers it reads and writes.
    pub scope: Scope,
    pub string: Option<KnownString>,
}

/// `print_string` is given this address, at which the program starts with a short string.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KnownString {
    pub address: u32,
    /// The program cannot change it.
    pub is_constant: bool,
}

/// Traps unless a scope's frame lies within the stack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameCheck {
    pub scope: Scope,
    /// The lowest and highest offsets from [`Var::FRAME`] that are computed or used.
    pub lowest: i32,
    pub highest: i32,
    /// The scope that this one was inlined into, and the distance from its frame to this one.
    pub inside: Option<(Scope, i32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub callee: FunctionId,
    /// There is none if the callee never returns.
    pub next: Option<BlockId>,
    /// The address that the callee is to return to, unless it returns for this function.
    pub link: Option<u32>,
    /// Whose variables are passed.
    pub scope: Scope,
    /// `$sp` less that scope's [`Var::FRAME`], where known.
    pub sp: Option<i32>,
    /// Each slot that the callee has in its callers' frames, with the caller's name for it.
    pub slots: Vec<(Var, Var)>,
}

impl Call {
    pub fn new(callee: FunctionId, next: BlockId, link: Option<u32>) -> Self {
        Self { callee, next: Some(next), link, scope: Scope::OWN, sp: None, slots: Vec::new() }
    }

    /// The caller's name for one of the callee's parameters or results.
    pub fn variable_for(&self, var: Var) -> Var {
        let slot = self.slots.iter().find(|(theirs, _)| *theirs == var);
        slot.map_or(var, |&(_, ours)| ours).within(self.scope)
    }
}

/// How control leaves a block.
#[derive(Clone, Debug, PartialEq)]
pub enum End {
    Jump(BlockId),
    Branch {
        condition: Operand,
        taken: BlockId,
        otherwise: BlockId,
    },
    /// Picks a block by a guest address. The cases are in address order.
    Switch {
        target: Operand,
        cases: Vec<(u32, BlockId)>,
        default: BlockId,
    },
    Call(Call),
    Return,
    /// The program goes to an address that holds no instruction, with this scope's registers.
    Halt(Operand, Scope),
    /// Fast code cannot go on from here.
    Trap(Reason),
    /// The block's last step is an exit syscall.
    Exited,
}

impl End {
    pub fn successors(&self) -> Vec<BlockId> {
        match self {
            Self::Jump(next) | Self::Call(Call { next: Some(next), .. }) => vec![*next],
            Self::Branch { taken, otherwise, .. } => vec![*taken, *otherwise],
            Self::Switch { cases, default, .. } => {
                cases.iter().map(|&(_, block)| block).chain([*default]).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Replaces each successor.
    pub fn redirect(&mut self, mut replace: impl FnMut(BlockId) -> BlockId) {
        match self {
            Self::Jump(next) | Self::Call(Call { next: Some(next), .. }) => *next = replace(*next),
            Self::Branch { taken, otherwise, .. } => {
                *taken = replace(*taken);
                *otherwise = replace(*otherwise);
            }
            Self::Switch { cases, default, .. } => {
                cases.iter_mut().for_each(|(_, block)| *block = replace(*block));
                *default = replace(*default);
            }
            _ => {}
        }
    }

    /// The value that decides where control goes.
    pub fn operand(&self) -> Option<Operand> {
        match self {
            Self::Branch { condition: it, .. }
            | Self::Switch { target: it, .. }
            | Self::Halt(it, _) => Some(*it),
            _ => None,
        }
    }

    /// Where a branch or a switch goes when its operand has this value.
    pub fn successor_for(&self, value: u32) -> Option<BlockId> {
        match self {
            Self::Branch { taken, otherwise, .. } => {
                Some(if value != 0 { *taken } else { *otherwise })
            }
            Self::Switch { cases, default, .. } => {
                let case = cases.iter().find(|&&(address, _)| address == value);
                Some(case.map_or(*default, |&(_, block)| block))
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Block {
    pub steps: Vec<Step>,
    pub end: End,
    /// The address of the instruction that ends it.
    pub last_pc: u32,
    /// The fuel that entering it costs. At first, that is the number of its instructions.
    pub cost: i32,
    /// The instructions up to its end that have not been charged for yet.
    pub owed: i32,
    pub is_cold: bool,
}

impl Block {
    pub fn empty(pc: u32, end: End) -> Self {
        let is_cold = matches!(end, End::Trap(_));
        Self { steps: Vec::new(), end, last_pc: pc, cost: 0, owed: 0, is_cold }
    }

    /// Adds a step that belongs to the instruction that ends it.
    pub fn push(&mut self, op: Op) {
        self.steps.push(Step { pc: self.last_pc, op });
    }

    pub fn push_copy(&mut self, to: Var, from: impl Into<Operand>) {
        self.push(Op::Action(Action::Copy(to, from.into())));
    }

    /// Ends it with a return, after checking that this address is the function's own return address.
    pub fn return_to(&mut self, target: Operand) -> End {
        self.push(Op::Expect(target, Var::LINK.into(), Reason::ReturnAddress));
        End::Return
    }

    /// The address given to [`Self::return_to`], if that still ends the block.
    pub fn checked_return(&self) -> Option<Operand> {
        match self.steps.last()?.op {
            Op::Expect(target, Operand::Var(Var::LINK), _) if self.end == End::Return => {
                Some(target)
            }
            _ => None,
        }
    }

    /// Whether more instructions may be added. Not after a syscall that may be an exit, because the
    /// whole block is counted on entry.
    pub fn can_grow(&self) -> bool {
        !self.steps.iter().any(|step| matches!(step.op, Op::Syscall(Syscall { service: None, .. })))
    }

    /// Goes on with the steps and the end of another block.
    pub fn append(&mut self, next: &Self) {
        self.steps.extend(&next.steps);
        self.end = next.end.clone();
        self.last_pc = next.last_pc;
        self.cost += next.cost;
    }

    /// The number of its steps that become host instructions. Copies vanish in SSA form.
    pub fn work(&self) -> usize {
        self.steps.iter().filter(|step| !matches!(step.op, Op::Action(Action::Copy(..)))).count()
    }

    /// Renames every variable of a block that has only its function's own.
    pub fn move_to(&mut self, scope: Scope) {
        for step in &mut self.steps {
            match &mut step.op {
                Op::Action(action) => {
                    action.operands_mut().for_each(|operand| *operand = operand.within(scope));
                    action.result_mut().into_iter().for_each(|to| *to = to.within(scope));
                }
                Op::Expect(a, b, _) => (*a, *b) = (a.within(scope), b.within(scope)),
                Op::Syscall(syscall) => syscall.scope = scope,
                Op::CheckFrame(check) => check.scope = scope,
            }
        }
        match &mut self.end {
            End::Branch { condition: it, .. } | End::Switch { target: it, .. } => {
                *it = it.within(scope)
            }
            End::Halt(pc, own) => (*pc, *own) = (pc.within(scope), scope),
            End::Call(call) => call.scope = scope,
            End::Jump(_) | End::Return | End::Trap(_) | End::Exited => {}
        }
    }
}

/// A call target and everything that jumps and branches reach from there.
#[derive(Clone, Debug)]
pub struct Function {
    pub entry: u32,
    /// Between passes all are reachable and in reverse postorder, as [`Self::tidy`] leaves them. So an
    /// edge closes a loop exactly if it does not lead to a later block.
    pub blocks: PrimaryMap<BlockId, Block>,
    pub parameters: VarSet,
    /// What may differ on return from what was passed, and the part of that which callers are given.
    pub changed: VarSet,
    pub results: VarSet,
    /// Each slot's offset from the entry `$sp`. Those from 0 up lie in the callers' frames.
    pub slots: Vec<i32>,
    /// It, or something that it calls, may end the program.
    pub may_end: bool,
    /// The number of scopes in use, its own included.
    pub scopes: u16,
}

impl Function {
    /// Until a pass finds better, it takes and gives back every register. It has yet to be [tidied](Self::tidy).
    pub fn new(entry: u32, blocks: PrimaryMap<BlockId, Block>) -> Self {
        let all = Var::global().collect();
        Self {
            entry,
            blocks,
            parameters: all,
            changed: all,
            results: all,
            slots: Vec::new(),
            may_end: true,
            scopes: 1,
        }
    }

    pub fn calls(&self) -> impl Iterator<Item = (BlockId, &Call)> {
        self.blocks.iter().filter_map(|(id, block)| match &block.end {
            End::Call(call) => Some((id, call)),
            _ => None,
        })
    }

    pub fn callees(&self) -> impl Iterator<Item = FunctionId> {
        self.calls().map(|(_, call)| call.callee)
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.blocks.values().flat_map(|block| &block.steps)
    }

    pub fn frame_checks(&self) -> impl Iterator<Item = FrameCheck> {
        self.steps().filter_map(|step| match step.op {
            Op::CheckFrame(check) => Some(check),
            _ => None,
        })
    }

    pub fn new_scope(&mut self) -> Scope {
        self.scopes += 1;
        Scope(self.scopes - 1)
    }

    /// Nothing may jump to the entry block, so this moves all but its first few steps to a new one.
    pub fn split_off_entry(&mut self, kept: usize) -> BlockId {
        let start = self.blocks.next_key();
        let mut entry = Block::empty(self.entry, End::Jump(start));
        entry.steps.extend(self.blocks[BlockId::ENTRY].steps.drain(..kept));
        let rest = std::mem::replace(&mut self.blocks[BlockId::ENTRY], entry);
        self.blocks.push(rest)
    }

    /// Makes each checked return, from block `first` on, go to one of these blocks if it has its address.
    pub fn let_returns_reach(&mut self, first: BlockId, mut cases: Vec<(u32, BlockId)>) {
        cases.sort_unstable();
        cases.dedup_by_key(|&mut (address, _)| address);
        if cases.is_empty() {
            return;
        }
        for id in self.blocks.keys().filter(|&id| id >= first) {
            let Some(target) = self.blocks[id].checked_return() else { continue };
            let mut default = Block::empty(self.blocks[id].last_pc, End::Return);
            default.end = default.return_to(Var::TARGET.into());
            let default = self.blocks.push(default);
            let block = &mut self.blocks[id];
            block.steps.pop();
            block.push_copy(Var::TARGET, target);
            block.end = End::Switch { target: Var::TARGET.into(), cases: cases.clone(), default };
        }
    }

    /// The blocks that an edge goes back to.
    pub fn loop_heads(&self) -> EntitySet<BlockId> {
        let mut heads = EntitySet::new();
        for (id, block) in &self.blocks {
            heads.extend(block.end.successors().into_iter().filter(|&next| next <= id));
        }
        heads
    }

    /// How many loops lie around one block at most. A loop is
    /// taken to be all from its head to its last edge back.
    pub fn loop_depth(&self) -> usize {
        let mut last_latch = SecondaryMap::<BlockId, Option<BlockId>>::new();
        for (id, block) in &self.blocks {
            for head in block.end.successors().into_iter().filter(|&next| next <= id) {
                last_latch[head] = Some(id);
            }
        }
        let mut open = BinaryHeap::new();
        let mut deepest = 0;
        for (head, latch) in last_latch.iter() {
            while open.peek().is_some_and(|&Reverse(end)| end < head) {
                open.pop();
            }
            open.extend(latch.map(Reverse));
            deepest = deepest.max(open.len());
        }
        deepest
    }

    pub fn blocks_in_loops(&self) -> EntitySet<BlockId> {
        graphs::on_cycles(BlockId::ENTRY, |id| self.blocks[id].end.successors())
    }

    /// Joins each block to one that alone jumps to it, and then [renumbers](Self::renumber).
    pub fn tidy(&mut self) {
        let order = self.reverse_postorder();
        let mut ways_in = SecondaryMap::<BlockId, u32>::new();
        for &id in &order {
            self.blocks[id].end.successors().into_iter().for_each(|next| ways_in[next] += 1);
        }
        for id in order {
            let mut can_grow = self.blocks[id].can_grow();
            while can_grow
                && let End::Jump(next) = self.blocks[id].end
                && ways_in[next] == 1
            {
                let next = std::mem::replace(&mut self.blocks[next], Block::empty(0, End::Return));
                self.blocks[id].append(&next);
                can_grow = next.can_grow();
            }
        }
        self.renumber();
    }

    /// Drops unreachable blocks, and puts the rest in reverse postorder.
    pub fn renumber(&mut self) {
        let order = self.reverse_postorder();
        let mut old = std::mem::take(&mut self.blocks);
        let mut renamed = SecondaryMap::new();
        for id in order {
            renamed[id] =
                self.blocks.push(std::mem::replace(&mut old[id], Block::empty(0, End::Return)));
        }
        for block in self.blocks.values_mut() {
            block.end.redirect(|id| renamed[id]);
        }
    }

    fn reverse_postorder(&self) -> Vec<BlockId> {
        let mut order = graphs::postorder(BlockId::ENTRY, |id| self.blocks[id].end.successors());
        order.reverse();
        order
    }
}
