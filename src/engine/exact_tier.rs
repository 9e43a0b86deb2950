//! Finishes a run in exact code, which can trade places with the interpreter anywhere.

use super::image::Availability;
use super::{Error, Machine, Outcome, Tier};
use crate::native::ExactCode;

/// The steps of exact code between looks at Ctrl-C.
const EXACT_SLICE: u64 = 1 << 24;

/// The steps interpreted at a time where exact code is of no use, as in code that is run from data.
const FOREIGN_SLICE: u64 = 16;

impl Machine {
    pub(super) fn run_exact(&mut self, first_step: u64, last_step: u64) -> Result<Outcome, Error> {
        self.tier = Tier::Interpreter;
        let code = loop {
            if !self.guest.written_text.is_empty() {
                return self.interpret_until(last_step);
            }
            let need = self.need(self.guest.steps - first_step, self.image.warm_up_steps());
            match self.image.exact(need) {
                Availability::Ready(code) => break code,
                Availability::Never(why) => {
                    self.note_if_bug(&why);
                    return self.interpret_until(last_step);
                }
                Availability::NotYet => {
                    if let Some(outcome) = self.warm_up(first_step, last_step)? {
                        return Ok(outcome);
                    }
                }
            }
        };
        self.alternate(&code, last_step)
    }

    /// Runs exact code, and the interpreter for whatever that leaves to it.
    fn alternate(&mut self, code: &ExactCode, last_step: u64) -> Result<Outcome, Error> {
        self.tier = Tier::Exact;
        while self.guest.written_text.is_empty() {
            let steps = (last_step - self.guest.steps).min(EXACT_SLICE);
            if !self.is_foreign()
                && code.can_start(&self.guest, steps)
                && let Some(stop) = code.run(&mut self.guest, steps as u32)
                && let Some(stop) = self.settle(stop)
            {
                return self.outcome_of(stop);
            }
            let steps = if self.is_foreign() { FOREIGN_SLICE } else { 1 };
            if let Some(outcome) = self.interpret(steps, last_step)? {
                return Ok(outcome);
            }
        }
        self.interpret_until(last_step)
    }

    /// Whether the next instruction is one that only the interpreter may run.
    fn is_foreign(&self) -> bool {
        match &self.fetches {
            Some(fetches) => !fetches.will_count(&self.guest),
            None => !self.program().layout.is_text(self.guest.pc),
        }
    }
}
