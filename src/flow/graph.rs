//! The whole text as basic blocks of lifted actions.

use super::action::{Operand, Step};
use super::lift::{Control, lift};
use super::pointers::{Finder, Pointers};
use super::variable::{Var, VarSet};
use crate::program::{Program, Segment};
use mipsjit_runtime::system::Service;

/// Straight code is cut into blocks of this many instructions, so that no user has to split one.
const MAX_BLOCK: usize = 256;

/// Instructions that control enters only at the first and leaves only after the last.
///
/// An instruction that always faults, or that only the interpreter can run, has a block to itself.
#[derive(Clone, Debug)]
pub struct Block {
    pub start: u32,
    /// The address of the instruction whose `control` ends the block. Its delay slot may follow.
    pub last_pc: u32,
    /// The number of instructions, which lie one after another.
    pub count: u32,
    pub steps: Vec<Step>,
    /// Has the service of a syscall, and the target of `jr` or `jalr`, if the block itself sets that.
    pub control: Control,
}

impl Block {
    /// The address after it: where a branch that is not taken goes, and where a call returns to.
    pub fn following(&self) -> u32 {
        self.start.wrapping_add(4 * self.count)
    }

    /// The word in an operand after the steps, if they plainly set it.
    fn constant(&self, operand: Operand) -> Option<u32> {
        let mut known = [None; Var::FIXED];
        for step in &self.steps {
            if let Some(to) = step.action.result() {
                known[to.index()] = step.action.evaluate(|var| known[var.index()]);
                to.overlapping().for_each(|other| known[other.index()] = None);
            }
        }
        known[operand.var()?.index()]
    }
}

pub struct Graph {
    /// In address order. A block that begins in a delay slot overlaps the one before it.
    blocks: Vec<Block>,
    /// Every address that is called by name, in order.
    pub called: Vec<u32>,
    pub pointers: Pointers,
    /// Every variable that some action writes.
    pub written: VarSet,
}

impl Graph {
    /// A block begins at each label, and wherever a branch, a return or a pointer can lead.
    pub fn new(program: &Program) -> Self {
        Self::with_leaders(program, [])
    }

    /// The same, with blocks that begin at these addresses as well.
    pub fn with_leaders(program: &Program, more: impl IntoIterator<Item = u32>) -> Self {
        let (mut leaders, pointers) = find_leaders(program);
        leaders.extend([program.start.pc, program.layout.handler]);
        leaders.extend(more);
        leaders.sort_unstable();
        leaders.dedup();

        let blocks: Vec<Block> =
            leaders.iter().filter_map(|&start| lift_block(program, start, &leaders)).collect();
        let calls = blocks.iter().filter(|block| block.control.is_call());
        let mut called: Vec<u32> = calls.filter_map(|block| block.control.target()).collect();
        called.sort_unstable();
        called.dedup();
        let steps = blocks.iter().flat_map(|block| &block.steps);
        let written = steps.filter_map(|step| step.action.result()).collect();
        Self { blocks, called, pointers, written }
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The block that begins at an address.
    pub fn block_at(&self, start: u32) -> Option<&Block> {
        let index = self.blocks.binary_search_by_key(&start, |block| block.start).ok()?;
        Some(&self.blocks[index])
    }

    /// The block that holds the instruction at an address.
    pub fn block_around(&self, pc: u32) -> Option<&Block> {
        let block = self.blocks[..self.blocks.partition_point(|block| block.start <= pc)].last()?;
        ((pc - block.start) / 4 < block.count).then_some(block)
    }

    /// The labels that the indirect jump or call at the end of a block is likely to reach, in order.
    pub fn likely_targets(&self, block: &Block) -> &[u32] {
        self.pointers.likely.get(&block.last_pc).unwrap_or(&self.pointers.loose)
    }

    /// Where control can go from a block without leaving its function: a call leads to its return
    /// address, and a jump through a table to the table's labels. Some may hold no instruction.
    pub fn successors(&self, block: &Block) -> Vec<u32> {
        match block.control {
            _ if block.control.is_exit() => Vec::new(),
            Control::Call(Operand::Constant(callee)) if self.exits_at_once(callee as u32) => {
                Vec::new()
            }
            Control::Branch { target, .. } => vec![target, block.following()],
            Control::Jump(Operand::Constant(target)) => vec![target as u32],
            Control::Jump(Operand::Var(_)) => {
                self.pointers.likely.get(&block.last_pc).cloned().unwrap_or_default()
            }
            Control::Return(_) | Control::Resume(_) => Vec::new(),
            _ => vec![block.following()],
        }
    }

    /// Whether the code runs straight into an exit syscall, as the target of `jal exit` does.
    pub fn exits_at_once(&self, entry: u32) -> bool {
        const MOST_BLOCKS: usize = 32;
        let mut pc = entry;
        for _ in 0..MOST_BLOCKS {
            let Some(block) = self.block_at(pc) else { return false };
            match block.control {
                control if control.is_exit() => return true,
                Control::Next | Control::Syscall(_) => pc = block.following(),
                _ => return false,
            }
        }
        false
    }
}

fn find_leaders(program: &Program) -> (Vec<u32>, Pointers) {
    let labels = program.symbols.iter().filter(|symbol| symbol.segment == Segment::Text);
    let mut leaders: Vec<u32> = labels.map(|symbol| symbol.address).collect();
    leaders.extend(program.text.iter().map(|run| run.start));
    let mut finder = Finder::new(program);
    let mut steps = Vec::new();
    let mut straight = 0;
    for pc in program.addresses() {
        steps.clear();
        let Some(lifted) = lift(program, pc, &mut steps) else { continue };
        finder.see(pc, &steps, lifted.control);
        leaders.extend(lifted.control.target());
        if matches!(lifted.control, Control::Fault(_) | Control::Irregular) {
            leaders.push(pc);
        }
        straight += 1;
        if lifted.control != Control::Next || straight == MAX_BLOCK {
            leaders.push(pc.wrapping_add(4 * lifted.count));
            straight = 0;
        }
    }
    let pointers = finder.finish();
    leaders.extend(&pointers.all);
    (leaders, pointers)
}

/// Gives nothing if there is no word of text at `start`.
fn lift_block(program: &Program, start: u32, leaders: &[u32]) -> Option<Block> {
    let mut block =
        Block { start, last_pc: start, count: 0, steps: Vec::new(), control: Control::Next };
    let next_leader = leaders.get(leaders.partition_point(|&leader| leader <= start)).copied();
    while block.control == Control::Next
        && next_leader.is_none_or(|leader| block.following() < leader)
        && let Some(lifted) = lift(program, block.following(), &mut block.steps)
    {
        block.last_pc = block.following();
        block.count += lifted.count;
        block.control = lifted.control;
    }
    block.control = resolve(&block, leaders);
    (block.count > 0).then_some(block)
}

/// Fills in what the block's own steps say about its control.
fn resolve(block: &Block, leaders: &[u32]) -> Control {
    let known_target = |target| match block.constant(target) {
        Some(address) if leaders.binary_search(&address).is_ok() => Operand::word(address),
        _ => target,
    };
    match block.control {
        Control::Syscall(_) => {
            Control::Syscall(block.constant(Var::V0.into()).and_then(Service::from_number))
        }
        Control::Jump(target @ Operand::Var(_)) => Control::Jump(known_target(target)),
        Control::Call(target @ Operand::Var(_)) => Control::Call(known_target(target)),
        control => control,
    }
}
