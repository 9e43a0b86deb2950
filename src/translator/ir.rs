//! The translator's own form of a program: small actions on numbered variables.

use crate::isa::operation::{Binary, Unary};
use crate::native::code::MAX_SLOTS;
use mipsjit_runtime::system::Service;
use mipsjit_runtime::{Reg, RegSet, Width};
use std::{fmt, ops};

/// A guest register, a double, a piece of the translator's own state, a temporary or a stack slot.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Var(pub u16);

impl Var {
    pub const V0: Self = Self::of(Reg::V0);
    pub const A0: Self = Self::of(Reg::A0);
    pub const GP: Self = Self::of(Reg::GP);
    pub const SP: Self = Self::of(Reg::SP);
    pub const FP: Self = Self::of(Reg::FP);
    pub const RA: Self = Self::of(Reg::RA);
    const FIRST_DOUBLE: u16 = Reg::COUNT as u16;
    /// Where an indirect jump goes, and whether a branch is taken, kept across a delay slot.
    pub const TARGET: Self = Self(94);
    pub const CONDITION: Self = Self(95);
    /// The host address of guest memory, and the output cursor.
    pub const BASE: Self = Self(96);
    pub const CURSOR: Self = Self(97);
    /// `$sp` and `$ra` as they were on entry to the function. From here on, variables are a function's own.
    pub const FRAME: Self = Self(98);
    pub const LINK: Self = Self(99);
    /// Temporaries live within one instruction.
    pub const FIRST_TEMPORARY: u16 = 100;
    pub const FIRST_SLOT: u16 = 128;
    pub const COUNT: usize = Self::FIRST_SLOT as usize + MAX_SLOTS;

    pub const fn of(reg: Reg) -> Self {
        Self(reg.0 as u16)
    }

    /// The double that a floating-point register is half of.
    pub const fn double(reg: Reg) -> Self {
        Self(Self::FIRST_DOUBLE + (reg.0 as u16 - 32) / 2)
    }

    pub const fn slot(index: usize) -> Self {
        Self(Self::FIRST_SLOT + index as u16)
    }

    /// The variables that calls pass on as they are.
    pub fn shared() -> impl Iterator<Item = Self> {
        (1..Self::FRAME.0).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn reg(self) -> Option<Reg> {
        (self.0 < Self::FIRST_DOUBLE).then_some(Reg(self.0 as u8))
    }

    /// The low and high registers of a double.
    pub fn halves(self) -> Option<[Reg; 2]> {
        let even = self.0.checked_sub(Self::FIRST_DOUBLE).filter(|&pair| pair < 16)? as u8 * 2;
        Some([Reg::float(even), Reg::float(even + 1)])
    }

    pub fn slot_index(self) -> Option<usize> {
        self.0.checked_sub(Self::FIRST_SLOT).map(usize::from)
    }

    pub fn is_temporary(self) -> bool {
        (Self::FIRST_TEMPORARY..Self::FIRST_SLOT).contains(&self.0)
    }
}

impl fmt::Debug for Var {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.reg(), self.slot_index()) {
            (Some(reg), _) => write!(f, "{reg}"),
            (_, Some(index)) => write!(f, "slot{index}"),
            _ => write!(f, "var{}", self.0),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct VarSet([u64; Var::COUNT / 64]);

impl VarSet {
    pub fn contains(&self, var: Var) -> bool {
        self.0[var.index() / 64] >> (var.0 % 64) & 1 != 0
    }

    pub fn insert(&mut self, var: Var) {
        self.0[var.index() / 64] |= 1 << (var.0 % 64);
    }

    /// Says whether it was there.
    pub fn remove(&mut self, var: Var) -> bool {
        let present = self.contains(var);
        self.0[var.index() / 64] &= !(1 << (var.0 % 64));
        present
    }

    /// Adds another set, and says whether that added anything.
    pub fn absorb(&mut self, other: Self) -> bool {
        let before = *self;
        *self = before | other;
        *self != before
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn iter(self) -> impl Iterator<Item = Var> {
        (0..).step_by(64).zip(self.0).flat_map(|(first, word)| {
            std::iter::successors(Some(word), |word| Some(word & word.wrapping_sub(1)))
                .take_while(|&word| word != 0)
                .map(move |word| Var(first + word.trailing_zeros() as u16))
        })
    }
}

impl ops::BitOr for VarSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl FromIterator<Var> for VarSet {
    fn from_iter<I: IntoIterator<Item = Var>>(vars: I) -> Self {
        let mut set = Self::default();
        vars.into_iter().for_each(|var| set.insert(var));
        set
    }
}

impl From<RegSet> for VarSet {
    fn from(regs: RegSet) -> Self {
        regs.iter().map(Var::of).collect()
    }
}

impl fmt::Debug for VarSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Var(Var),
    Constant(u64),
}

impl Operand {
    pub fn word(value: u32) -> Self {
        Self::Constant(value.into())
    }

    pub fn var(self) -> Option<Var> {
        match self {
            Self::Var(var) => Some(var),
            Self::Constant(_) => None,
        }
    }
}

impl From<Var> for Operand {
    fn from(var: Var) -> Self {
        Self::Var(var)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub width: Width,
    pub base: Operand,
    /// Fits in 16 bits.
    pub offset: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Copy(Var, Operand),
    Unary(Var, Unary, Operand),
    Binary(Var, Binary, Operand, Operand),
    /// The second operand if the first is not zero, else the third.
    Select(Var, Operand, Operand, Operand),
    Load(Var, Address),
    Store(Address, Operand),
    /// Leaves native code if the operand is not zero.
    Guard(Operand),
    /// Without a service, `$v0` decides at run time.
    Syscall(Option<Service>),
}

impl Action {
    pub fn result(self) -> Option<Var> {
        match self {
            Self::Copy(to, _)
            | Self::Unary(to, ..)
            | Self::Binary(to, ..)
            | Self::Select(to, ..) => Some(to),
            Self::Load(to, _) => Some(to),
            Self::Store(..) | Self::Guard(_) | Self::Syscall(_) => None,
        }
    }

    /// Whether it does nothing but compute its result.
    pub fn is_pure(self) -> bool {
        matches!(self, Self::Copy(..) | Self::Unary(..) | Self::Binary(..) | Self::Select(..))
    }

    pub fn for_each_operand(&mut self, mut visit: impl FnMut(&mut Operand)) {
        match self {
            Self::Copy(_, a)
            | Self::Unary(_, _, a)
            | Self::Guard(a)
            | Self::Load(_, Address { base: a, .. }) => visit(a),
            Self::Binary(_, _, a, b) | Self::Store(Address { base: a, .. }, b) => {
                [a, b].into_iter().for_each(visit)
            }
            Self::Select(_, a, b, c) => [a, b, c].into_iter().for_each(visit),
            Self::Syscall(_) => {}
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub pc: u32,
    pub action: Action,
}

pub type BlockId = usize;
pub type FunctionId = usize;

/// How control leaves a block.
#[derive(Clone, Debug, PartialEq)]
pub enum End {
    Jump(BlockId),
    Branch {
        condition: Operand,
        taken: BlockId,
        otherwise: BlockId,
    },
    /// Picks a block by the address in [`Var::TARGET`]. The cases are in address order.
    Switch {
        cases: Vec<(u32, BlockId)>,
        default: BlockId,
    },
    /// `sp` is `$sp` less [`Var::FRAME`], where known. There is no `next` if the callee never returns.
    Call {
        callee: FunctionId,
        sp: Option<i32>,
        next: Option<BlockId>,
    },
    /// Goes to this address, which must be [`Var::LINK`]. Analysis turns that into a guard and `None`.
    Return(Option<Operand>),
    /// The program goes to an address that holds no instruction.
    Halt(Operand),
    /// The block ends with an exit syscall, or with something that only the interpreter can do.
    Stop,
}

impl End {
    pub fn successors(&self) -> Vec<BlockId> {
        match self {
            Self::Jump(next) | Self::Call { next: Some(next), .. } => vec![*next],
            Self::Branch { taken, otherwise, .. } => vec![*taken, *otherwise],
            Self::Switch { cases, default } => {
                cases.iter().map(|&(_, block)| block).chain([*default]).collect()
            }
            Self::Call { next: None, .. } | Self::Return(_) | Self::Halt(_) | Self::Stop => {
                Vec::new()
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Block {
    pub steps: Vec<Step>,
    pub end: End,
    /// The address of the instruction that ends it.
    pub last_pc: u32,
    /// The number of guest instructions in it.
    pub count: u32,
}

impl Block {
    /// Whether it does little more than branch.
    pub fn is_test(&self) -> bool {
        matches!(self.end, End::Branch { .. })
            && self.steps.len() <= 2
            && self.steps.iter().all(|step| step.action.is_pure())
    }
}

/// A call target and everything that jumps and branches reach from there. Block 0 is its entry, and
/// nothing jumps to that.
#[derive(Clone, Debug)]
pub struct Function {
    pub entry: u32,
    pub blocks: Vec<Block>,
}

impl Function {
    /// The reachable blocks, each before its successors unless the edge closes a loop.
    pub fn reverse_postorder(&self) -> Vec<BlockId> {
        let mut order = postorder(self.blocks.len(), |block| self.blocks[block].end.successors());
        order.reverse();
        order
    }

    /// Which blocks an edge goes back to.
    pub fn loop_heads(&self) -> Vec<bool> {
        let (mut seen, mut heads) =
            (vec![false; self.blocks.len()], vec![false; self.blocks.len()]);
        for id in self.reverse_postorder() {
            seen[id] = true;
            self.blocks[id].end.successors().into_iter().for_each(|next| heads[next] |= seen[next]);
        }
        heads
    }

    /// If nothing but a return follows from this block, the number of instructions on the way.
    pub fn idle_return(&self, mut id: BlockId) -> Option<u32> {
        let mut count = 0;
        for _ in 0..8 {
            let block = Some(&self.blocks[id]).filter(|block| block.steps.is_empty())?;
            count += block.count;
            match block.end {
                End::Return(_) => return Some(count),
                End::Jump(next) => id = next,
                _ => break,
            }
        }
        None
    }

    pub fn callees(&self) -> impl Iterator<Item = FunctionId> {
        self.blocks.iter().filter_map(|block| match block.end {
            End::Call { callee, .. } => Some(callee),
            _ => None,
        })
    }
}

/// The nodes that node 0 reaches, each after its successors unless the edge closes a cycle.
pub fn postorder(count: usize, successors: impl Fn(usize) -> Vec<usize>) -> Vec<usize> {
    let (mut order, mut seen) = (Vec::new(), vec![false; count]);
    let mut path = vec![(0, successors(0).into_iter())];
    seen[0] = true;
    while let Some((node, pending)) = path.last_mut() {
        match pending.find(|&next| !std::mem::replace(&mut seen[next], true)) {
            Some(next) => path.push((next, successors(next).into_iter())),
            None => {
                order.push(*node);
                path.pop();
            }
        }
    }
    order
}
