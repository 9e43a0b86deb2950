//! Takes a run back to its start. The system's journal hides that from the outside world.

use super::{Error, Machine};
use crate::interpreter::FetchCounter;
use mipsjit_runtime::{Registers, Snapshot};

/// A run whose journal takes more memory than this goes on in exact code, which needs none.
const JOURNAL_LIMIT: usize = 256 << 20;

/// A run that may take no more steps than this is quick to replay, so its journal stays small. That
/// keeps the memory of a grader's workers modest.
const BRIEF_RUN: u64 = 1 << 27;
const BRIEF_JOURNAL_LIMIT: usize = 16 << 20;

pub(super) struct Checkpoint {
    pub registers: Registers,
    pc: u32,
    pub steps: u64,
    memory: Snapshot,
    fetches: Option<FetchCounter>,
}

impl Machine {
    pub(super) fn checkpoint(&mut self) -> Checkpoint {
        let guest = &mut self.guest;
        guest.system.checkpoint();
        Checkpoint {
            registers: guest.registers.clone(),
            pc: guest.pc,
            steps: guest.steps,
            memory: guest.memory.snapshot(),
            fetches: self.fetches.clone(),
        }
    }

    pub(super) fn rewind(&mut self, to: &Checkpoint) -> Result<(), Error> {
        let guest = &mut self.guest;
        guest.system.rewind();
        guest.registers = to.registers.clone();
        guest.go_to(to.pc);
        guest.steps = to.steps;
        self.fetches.clone_from(&to.fetches);
        Ok(guest.memory.restore(&to.memory)?)
    }

    /// Lets the user have the output now, so that neither a long replay nor a signal in it withholds any.
    pub(super) fn deliver_before_replay(&mut self) {
        // The replay meets a failed write or the output limit again, at the instruction concerned.
        let _ = self.guest.system.flush();
    }

    pub(super) fn journal_limit(&self) -> usize {
        if self.is_limited_to(BRIEF_RUN) { BRIEF_JOURNAL_LIMIT } else { JOURNAL_LIMIT }
    }

    pub(super) fn is_journal_full(&self) -> bool {
        self.guest.system.journal_bytes() > self.journal_limit()
    }
}
