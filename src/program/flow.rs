//! Where control can go from an address, judging by the code alone.

use super::Program;
use crate::isa::{Instruction, Op};
use mipsjit_runtime::Reg;
use mipsjit_runtime::system::Service;
use rustc_hash::FxHashSet;

/// The code that an address leads to, without entering the functions that it calls.
#[derive(Default)]
pub struct Reach {
    pub addresses: FxHashSet<u32>,
    pub callees: Vec<u32>,
    /// It has a `jr $ra`.
    pub returns: bool,
    /// It can exit, or run past the last instruction.
    pub ends: bool,
    /// It jumps through another register, so it may lead further.
    pub is_partial: bool,
}

impl Program {
    pub fn reach(&self, entry: u32) -> Reach {
        let mut reach = Reach::default();
        self.extend_reach(&mut reach, entry);
        reach
    }

    /// Like [`Self::reach`], with all that is called by name. Only the entry's own return counts.
    pub fn reach_through_calls(&self, entry: u32) -> Reach {
        let mut reach = self.reach(entry);
        let returns = reach.returns;
        while let Some(callee) = reach.callees.pop() {
            self.extend_reach(&mut reach, callee);
        }
        Reach { returns, ..reach }
    }

    fn extend_reach(&self, reach: &mut Reach, entry: u32) {
        let mut unvisited = vec![entry];
        while let Some(pc) = unvisited.pop() {
            if !reach.addresses.insert(pc) {
                continue;
            }
            let Some(instruction) = self.instruction_at(pc).filter(|_| !self.exits_at(pc)) else {
                reach.ends = true;
                continue;
            };
            match instruction.op {
                Op::Jr if instruction.rs() == Reg::RA => reach.returns = true,
                Op::Jr => reach.is_partial = true,
                _ if instruction.is_call() => reach.callees.extend(instruction.target()),
                _ => unvisited.extend(instruction.target()),
            }
            let calls_exit = instruction.op == Op::Jal && self.exits_at_once(instruction.immediate);
            if !instruction.never_continues() && !calls_exit {
                unvisited.push(pc.wrapping_add(4));
            }
        }
    }

    /// Whether the code runs straight into an exit syscall, as the target of `jal exit` does.
    pub fn exits_at_once(&self, entry: u32) -> bool {
        const MOST_WORDS: usize = 32;
        let is_straight =
            |it: Instruction| it.target().is_none() && !it.is_call() && !it.never_continues();
        let addresses = (entry..=u32::MAX).step_by(4).take(MOST_WORDS);
        addresses
            .take_while(|&pc| self.instruction_at(pc).is_some_and(is_straight))
            .any(|pc| self.exits_at(pc))
    }

    /// Whether this is a `syscall` for which the lines just before it choose an exit service.
    fn exits_at(&self, pc: u32) -> bool {
        const MOST_WORDS: u32 = 8;
        if self.instruction_at(pc).is_none_or(|instruction| instruction.op != Op::Syscall) {
            return false;
        }
        // A label lets in control that has not passed through the earlier lines.
        let entered = (0..MOST_WORDS).map(|words| pc.wrapping_sub(4 * words));
        let entered = entered.take_while(|&address| self.symbols.at(address).is_empty());
        let mut earlier = entered.map_while(|address| self.instruction_at(address.wrapping_sub(4)));
        earlier.find(|&instruction| !leaves_service(instruction)).is_some_and(|set| {
            matches!(set.op, Op::Addi | Op::Addiu | Op::Ori)
                && (set.rt(), set.rs()) == (Reg::V0, Reg::ZERO)
                && matches!(
                    Service::from_number(set.immediate),
                    Some(service) if service.is_exit()
                )
        })
    }
}

/// Whether this is one of the usual ways to set up an argument, and keeps `$v0`.
fn leaves_service(instruction: Instruction) -> bool {
    match instruction.op {
        Op::Addi | Op::Addiu | Op::Ori | Op::Lui | Op::Lw => instruction.rt() != Reg::V0,
        Op::Add | Op::Addu | Op::Or => instruction.rd() != Reg::V0,
        op => op == Op::Nop,
    }
}
