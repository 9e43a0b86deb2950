//! The blocks that `sbrk` has handed out.

use crate::flow::Effects;
use crate::program::Program;
use mipsjit_runtime::Reg;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub start: u32,
    pub size: u32,
    /// The syscall that asked for it.
    pub pc: u32,
}

#[derive(Default)]
pub struct Heap {
    /// In address order.
    blocks: Vec<Block>,
    /// The block found last, which is usually the next one wanted.
    recent: usize,
    drops_result: FxHashMap<u32, bool>,
}

impl Block {
    pub fn end(self) -> u32 {
        self.start + self.size
    }
}

impl Heap {
    /// Programs grow an array by asking for one more element, or by ignoring the new address.
    /// Either extends the last block.
    pub fn allocate(&mut self, program: &Program, block: Block) {
        let pc = block.pc;
        let ignored = *self.drops_result.entry(pc).or_insert_with(|| drops_result(program, pc));
        match self.blocks.last_mut() {
            Some(last) if ignored || block.size <= 4 && last.pc == pc => {
                last.size = block.end() - last.start;
            }
            _ => self.blocks.push(block),
        }
    }

    #[inline(always)]
    pub fn contains(&self, address: u32) -> bool {
        self.blocks.last().is_some_and(|last| (self.blocks[0].start..last.end()).contains(&address))
    }

    /// The block that `anchor` points into, if `address` lies past its end.
    #[inline]
    pub fn overrun(&mut self, anchor: u32, address: u32) -> Option<Block> {
        let recent = self.blocks.get(self.recent)?;
        if !(recent.start..recent.end()).contains(&anchor) {
            self.recent = self.blocks.partition_point(|it| it.start <= anchor).checked_sub(1)?;
        }
        Some(self.blocks[self.recent]).filter(|block| address >= block.end())
    }
}

/// Whether the code after the syscall at `pc` plainly sets `$v0` before it reads it.
fn drops_result(program: &Program, pc: u32) -> bool {
    for effects in (1..=8).map_while(|index| Effects::at(program, pc.wrapping_add(4 * index))) {
        let jumps = effects.control.operand().is_some();
        if jumps || effects.reads().contains(Reg::V0) {
            return false;
        }
        if effects.writes().contains(Reg::V0) {
            return true;
        }
    }
    false
}
