//! Cuts the text into the units that become functions of exact code, and finds how each can be entered.

use super::leaves::{Leaf, inlined_calls};
use crate::flow::{Block, Control, Graph, Operand, Var, VarSet};
use crate::program::Program;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;

/// A unit ends once it has this many instructions, which keeps translation linear.
const MAX_UNIT: u32 = 1024;
/// A register is carried into a head if it is read within this many instructions, up to about as many
/// as a host has registers to spare.
const LOOKAHEAD: u32 = 64;
const MAX_CARRIED: usize = 9;

/// Neighbouring blocks, usually one guest function.
pub struct Unit<'a> {
    pub blocks: &'a [Block],
}

impl Unit<'_> {
    pub fn first(&self) -> u32 {
        self.blocks[0].start
    }

    pub fn block_at(&self, start: u32) -> Option<&Block> {
        let index = self.blocks.binary_search_by_key(&start, |block| block.start).ok()?;
        Some(&self.blocks[index])
    }
}

pub struct Units<'a> {
    pub all: Vec<Unit<'a>>,
    /// The blocks that code can be entered at, each with the position of its unit. Each tests the fuel.
    /// They include the target of every backward jump, so every loop has one.
    pub entries: FxHashMap<u32, usize>,
    /// The addresses that calls return to.
    pub return_points: FxHashSet<u32>,
    /// By the address of the block that ends with the call.
    pub inlined: FxHashMap<u32, Leaf>,
    /// How many jumps, branches and fall-throughs lead to each block.
    ways_in: FxHashMap<u32, u32>,
}

impl<'a> Units<'a> {
    pub fn new(program: &Program, graph: &'a Graph) -> Self {
        let calls = graph.blocks().iter().filter(|block| block.control.is_call());
        let return_points = calls.map(Block::following).collect();
        let mut units = Self {
            all: cut(graph),
            entries: FxHashMap::default(),
            inlined: inlined_calls(program, graph, &return_points),
            return_points,
            ways_in: FxHashMap::default(),
        };
        let mut entries = graph.pointers.all.clone();
        for unit in &units.all {
            entries.push(unit.first());
            for block in unit.blocks {
                let leaf = units.inlined.get(&block.start);
                if block.control.is_call() && leaf.is_none() {
                    entries.push(block.following());
                }
                for next in units.successors(graph, block) {
                    *units.ways_in.entry(next).or_default() += leaf.map_or(1, |leaf| leaf.returns);
                    // A jump to a return address may end the outermost call, and commits to note that.
                    let may_end_call = leaf.is_none() && units.return_points.contains(&next);
                    if next <= block.start || unit.block_at(next).is_none() || may_end_call {
                        entries.push(next);
                    }
                }
            }
        }
        for pc in entries.into_iter().filter(|&pc| graph.block_at(pc).is_some()) {
            units.entries.insert(pc, units.all.partition_point(|unit| unit.first() <= pc) - 1);
        }
        units
    }

    /// The most steps that code can take between two entries.
    pub fn longest_path(&self) -> u32 {
        let size = |block: &Block| {
            block.count + self.inlined.get(&block.start).map_or(0, |leaf| leaf.size)
        };
        self.all.iter().map(|unit| unit.blocks.iter().map(size).sum()).max().unwrap_or(0)
    }

    /// Where exact code goes from a block without a host call or return.
    fn successors(&self, graph: &Graph, block: &Block) -> Vec<u32> {
        match block.control {
            Control::Call(_) if self.inlined.contains_key(&block.start) => vec![block.following()],
            Control::Call(_) => Vec::new(),
            _ => graph.successors(block),
        }
    }

    /// Whether control comes to a block in more than one way. Any other goes on from its predecessor,
    /// with all that is known there.
    pub fn is_head(&self, pc: u32) -> bool {
        self.entries.contains_key(&pc) || self.ways_in.get(&pc).is_some_and(|&ways| ways > 1)
    }

    /// The registers that jumps to a head pass in host registers: the first few that it will read.
    /// Any choice is correct, since the mailbox has them all.
    pub fn carried(&self, graph: &Graph, unit: &Unit, head: u32) -> Vec<Var> {
        let mut carried = Vec::new();
        if !self.ways_in.contains_key(&head) {
            return carried;
        }
        let mut seen = FxHashSet::default();
        let mut waiting = VecDeque::from([(head, VarSet::EMPTY)]);
        let mut distance = 0;
        while distance < LOOKAHEAD
            && let Some((pc, mut written)) = waiting.pop_front()
        {
            let Some(block) = unit.block_at(pc).filter(|_| seen.insert(pc)) else { continue };
            distance += block.count;
            let mut note_read = |var: Var, written: VarSet| {
                if !written.contains(var) && !var.is_temporary() && !carried.contains(&var) {
                    carried.push(var);
                }
            };
            for step in &block.steps {
                step.action.reads().for_each(|var| note_read(var, written));
                written.extend(step.action.result());
            }
            block.control.operand().and_then(Operand::var).inspect(|&var| note_read(var, written));
            waiting.extend(self.successors(graph, block).into_iter().map(|next| (next, written)));
        }
        // Floats have host registers of their own.
        let is_float = |var: &Var| var.overlapping().next().is_some();
        let (floats, words): (Vec<Var>, Vec<Var>) = carried.into_iter().partition(is_float);
        words.into_iter().take(MAX_CARRIED).chain(floats.into_iter().take(MAX_CARRIED)).collect()
    }
}

fn cut(graph: &Graph) -> Vec<Unit<'_>> {
    let mut units = Vec::new();
    let mut rest = graph.blocks();
    while let Some(first) = rest.first() {
        let begins_function = |pc| {
            graph.called.binary_search(&pc).is_ok()
                || graph.pointers.loose.binary_search(&pc).is_ok()
        };
        let ends_unit = |block: &Block| {
            begins_function(block.start) || block.start - first.start >= 4 * MAX_UNIT
        };
        let count = 1 + rest[1..].iter().take_while(|block| !ends_unit(block)).count();
        let (blocks, later) = rest.split_at(count);
        units.push(Unit { blocks });
        rest = later;
    }
    units
}
