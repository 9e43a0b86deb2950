//! A program's instructions, decoded once.

use super::{Guest, Halt};
use crate::isa::Instruction;
use crate::program::Program;
use mipsjit_runtime::Fault;
use std::sync::Arc;

pub struct Text {
    program: Arc<Program>,
    /// The start and contents of each stretch of valid instructions, in address order.
    runs: Vec<(u32, Vec<Instruction>)>,
}

impl Text {
    pub fn new(program: Arc<Program>) -> Self {
        let mut runs: Vec<(u32, Vec<Instruction>)> = Vec::new();
        for pc in program.addresses() {
            match (program.instruction_at(pc), runs.last_mut()) {
                (Some(instruction), Some((start, run))) if *start + 4 * run.len() as u32 == pc => {
                    run.push(instruction)
                }
                (Some(instruction), _) => runs.push((pc, vec![instruction])),
                (None, _) => {}
            }
        }
        Self { program, runs }
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    pub(super) fn needs_care(&self) -> bool {
        self.program.delay_slots || self.program.self_modifying
    }

    /// The stretch that has an instruction at `pc`.
    #[inline]
    pub(super) fn run_at(&self, pc: u32) -> Option<(u32, &[Instruction])> {
        let (start, run) =
            &self.runs[self.runs.partition_point(|&(start, _)| start <= pc).checked_sub(1)?];
        (((pc - start).rotate_right(2) as usize) < run.len()).then_some((*start, run))
    }

    /// Whether a word that did not decode is at `pc`.
    pub(super) fn is_reserved(&self, pc: u32) -> bool {
        self.program.word_at(pc).is_some()
    }

    /// The instruction at the guest's pc, or the word there that is no instruction, or nothing.
    #[inline(always)]
    pub fn fetch(&self, guest: &Guest) -> Option<Result<Instruction, u32>> {
        // An unaligned pc rotates into an index that is out of range.
        if guest.written_text.is_empty()
            && let Some((start, run)) = self.runs.first()
            && let Some(&found) = run.get(guest.pc.wrapping_sub(*start).rotate_right(2) as usize)
        {
            return Some(Ok(found));
        }
        self.fetch_from_anywhere(guest)
    }

    fn fetch_from_anywhere(&self, guest: &Guest) -> Option<Result<Instruction, u32>> {
        let pc = guest.pc;
        if self.program.self_modifying {
            let in_text = self.program.layout.text.contains(pc);
            if guest.written_text.contains(&pc) || !in_text && !self.program.layout.is_text(pc) {
                let word = guest.memory.word(pc).ok()?;
                return Some(Instruction::decode(word, pc).ok_or(word));
            }
        }
        match self.run_at(pc) {
            Some((start, run)) => Some(Ok(run[(pc - start) as usize / 4])),
            None => self.program.word_at(pc).map(Err),
        }
    }

    /// What happens at a pc that has no valid instruction.
    pub(super) fn halt_at(&self, pc: u32) -> Halt {
        match self.program.word_at(pc) {
            Some(word) => Halt::Stopped(Fault::ReservedInstruction { word }.into()),
            None if self.program.layout.is_code_address(pc) => Halt::FellOff,
            None => Halt::Stopped(Fault::InvalidPc.into()),
        }
    }
}
