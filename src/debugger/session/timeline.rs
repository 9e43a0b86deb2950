//! A machine that can go back. It keeps a few snapshots and replays from the nearest; the system's
//! journal makes a replay print nothing twice and read the same input.

use crate::engine::{Error, Machine, Outcome};
use crate::interpreter::{Observer, Unobserved};
use mipsjit_runtime::system::Mark;
use mipsjit_runtime::{Limit, Registers, Snapshot};
use std::collections::BTreeSet;

const MOST_MOMENTS: usize = 48;
/// For the snapshots and the journal together, unless one snapshot alone is larger.
const MOST_BYTES: usize = 128 << 20;
/// The steps between snapshots, when memory is small enough to copy that often.
const INTERVAL: u64 = 1 << 16;

struct Moment {
    steps: u64,
    pc: u32,
    delayed_target: Option<u32>,
    stray_jump: Option<u32>,
    registers: Registers,
    memory: Snapshot,
    written_text: BTreeSet<u32>,
    mark: Mark,
    bytes: usize,
    /// The user changed the state here, so no replay from earlier arrives at it.
    is_edit: bool,
}

pub struct Timeline {
    pub machine: Machine,
    /// In order of time, and never empty.
    moments: Vec<Moment>,
}

impl Timeline {
    pub fn new(mut machine: Machine) -> Self {
        machine.guest_mut().system.checkpoint();
        let mut timeline = Self { machine, moments: Vec::new() };
        timeline.remember(false);
        timeline
    }

    /// The earliest step that can be gone back to.
    pub fn earliest(&self) -> u64 {
        self.moments[0].steps
    }

    /// The memory that going back costs.
    pub fn bytes(&self) -> usize {
        self.snapshot_bytes() + self.machine.guest().system.journal_bytes()
    }

    fn snapshot_bytes(&self) -> usize {
        self.moments.iter().map(|moment| moment.bytes).sum()
    }

    /// The index of the last moment at or before a step.
    fn moment_for(&self, step: u64) -> usize {
        self.moments.partition_point(|moment| moment.steps <= step).saturating_sub(1)
    }

    /// Runs until `observer` pauses it or the program ends. Reaching `last_step` gives the step limit.
    pub fn advance(
        &mut self,
        last_step: u64,
        observer: &mut impl Observer,
    ) -> Result<Outcome, Error> {
        loop {
            let steps = (last_step.saturating_sub(self.machine.steps())).min(INTERVAL);
            self.machine.set_step_limit(Some(steps));
            match self.machine.run_observed(observer)? {
                Outcome::Limit(Limit::Steps) if self.machine.steps() < last_step => {}
                outcome => return Ok(outcome),
            }
            let now = self.machine.steps();
            let latest = &self.moments[self.moment_for(now)];
            let is_due = now - latest.steps >= INTERVAL.max(latest.bytes as u64);
            if is_due || self.machine.guest().system.journal_bytes() > MOST_BYTES {
                self.remember(false);
            }
        }
    }

    /// Restores the last snapshot at or before a step, to look through the past from there.
    pub fn visit(&mut self, step: u64) -> Result<(), Error> {
        self.restore(self.moment_for(step))
    }

    /// Goes back to a step, undoing any edits made after it.
    pub fn go_back_to(&mut self, step: u64) -> Result<Outcome, Error> {
        let index = self.moment_for(step);
        if let Some(edit) = (index + 1..self.moments.len()).find(|&at| self.moments[at].is_edit) {
            self.restore(edit)?;
            self.drop_future(edit);
        }
        self.restore(index)?;
        self.advance(step, &mut Unobserved)
    }

    /// Goes back to the earliest moment, from which the program will print everything anew.
    pub fn restart(&mut self) -> Result<(), Error> {
        self.restore(0).map(|()| self.drop_future(1))
    }

    /// Records that the user has just changed the state, so that the old future no longer follows.
    pub fn note_edit(&mut self) {
        self.drop_future(self.moment_for(self.machine.steps()) + 1);
        self.remember(true);
    }

    fn drop_future(&mut self, moments_kept: usize) {
        self.moments.truncate(moments_kept);
        self.machine.guest_mut().system.forget_future();
    }

    fn restore(&mut self, index: usize) -> Result<(), Error> {
        let (moment, guest) = (&self.moments[index], self.machine.guest_mut());
        guest.system.rewind_to(&moment.mark);
        (guest.steps, guest.pc, guest.delayed_target, guest.stray_jump) =
            (moment.steps, moment.pc, moment.delayed_target, moment.stray_jump);
        guest.registers.clone_from(&moment.registers);
        guest.written_text.clone_from(&moment.written_text);
        Ok(guest.memory.restore(&moment.memory)?)
    }

    fn remember(&mut self, is_edit: bool) {
        let guest = self.machine.guest_mut();
        let memory = guest.memory.snapshot();
        let moment = Moment {
            steps: guest.steps,
            pc: guest.pc,
            delayed_target: guest.delayed_target,
            stray_jump: guest.stray_jump,
            registers: guest.registers.clone(),
            bytes: memory.pages().map(|(_, page)| page.len()).sum(),
            memory,
            written_text: guest.written_text.clone(),
            mark: guest.system.mark(),
            is_edit,
        };
        let place = self.moments.partition_point(|other| other.steps <= moment.steps);
        self.moments.insert(place, moment);
        self.shrink();
    }

    /// Thins out the snapshots far from the present, and forgets the oldest past if that fails.
    fn shrink(&mut self) {
        let now = self.machine.steps();
        while self.moments.len() > MOST_MOMENTS || self.bytes() > MOST_BYTES {
            let present = self.moment_for(now);
            let need = |index: usize| {
                let next = self.moments.get(index + 1).map_or(u64::MAX, |next| next.steps);
                let gap = next - self.moments[index - 1].steps;
                gap as f64 / (self.moments[index].steps.abs_diff(now) + 1) as f64
            };
            let spare =
                (1..self.moments.len()).filter(|&at| at != present && !self.moments[at].is_edit);
            let journal_is_full = self.bytes() - self.snapshot_bytes() > MOST_BYTES / 2;
            match spare.min_by(|&a, &b| need(a).total_cmp(&need(b))) {
                Some(index) if !(journal_is_full && present > 0) => {
                    drop(self.moments.remove(index))
                }
                _ if present > 0 => {
                    self.moments.remove(0);
                    self.machine.guest_mut().system.forget_before(&self.moments[0].mark);
                }
                _ => break,
            }
        }
    }
}
