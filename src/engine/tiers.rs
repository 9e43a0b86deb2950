//! Takes a run through the tiers: the interpreter, fast code if that can finish it, and otherwise exact code.

use super::fast_tier::Attempt;
use super::machine::SLICE;
use super::{Engine, Error, Machine, Outcome, Tier};
use crate::interpreter::{Observer, Unobserved};
use crate::native::Reason;

impl Machine {
    /// Runs from the current pc until the program ends, then flushes its output.
    ///
    /// After the step limit, this goes on from where the last run stopped.
    pub fn run(&mut self) -> Result<Outcome, Error> {
        self.run_observed_at_first(&mut Unobserved)
    }

    /// Like [`Self::run`], but tells `observer` all that happens until it asks for a pause. The run
    /// then goes on without it.
    #[doc(hidden)]
    pub fn run_observed_at_first(
        &mut self,
        observer: &mut impl Observer,
    ) -> Result<Outcome, Error> {
        let outcome = self.run_tiers(observer);
        self.flushed(outcome)
    }

    /// Like [`Self::run`], but in the interpreter, telling `observer` all that happens.
    #[doc(hidden)]
    pub fn run_observed(&mut self, observer: &mut impl Observer) -> Result<Outcome, Error> {
        let outcome = self.observe_until(self.last_step(), observer);
        self.flushed(outcome)
    }

    fn flushed(&mut self, outcome: Result<Outcome, Error>) -> Result<Outcome, Error> {
        let flushed = self.guest.system.flush();
        let outcome = outcome?;
        flushed.map_or_else(|stop| self.outcome_of(stop), |()| Ok(outcome))
    }

    fn observe_until(
        &mut self,
        last_step: u64,
        observer: &mut impl Observer,
    ) -> Result<Outcome, Error> {
        self.tier = Tier::Interpreter;
        loop {
            if let Some(outcome) = self.interpret_observed(SLICE.into(), last_step, observer)? {
                return Ok(outcome);
            }
        }
    }

    /// An observer that watches is served by the interpreter, until it asks for a pause.
    fn run_tiers(&mut self, observer: &mut impl Observer) -> Result<Outcome, Error> {
        let first_step = self.guest.steps;
        let last_step = self.last_step();
        self.why = None;
        self.bug = None;
        self.stack_kind = None;
        if self.engine == Engine::Interpreter {
            return match self.watch(observer, last_step)? {
                Some(outcome) => Ok(outcome),
                None => self.interpret_until(last_step),
            };
        }
        let request = match self.fast_request() {
            Ok(_) if !self.guest.memory.has_guard_regions() => Err(Reason::AddressSpace),
            request => request,
        };
        let start = request.map(|request| (request, self.checkpoint()));
        let attempt = match (self.watch(observer, last_step), start) {
            (Err(error), _) => Err(error),
            (Ok(Some(outcome)), _) => Ok(Attempt::Ended(outcome)),
            (Ok(None), Err(reason)) => Ok(Attempt::Left(reason.into())),
            (Ok(None), Ok((request, checkpoint))) => self.run_fast(request, &checkpoint, last_step),
        };
        self.guest.system.forget_checkpoint();
        match attempt? {
            Attempt::Ended(outcome) => Ok(outcome),
            Attempt::Left(why) => {
                self.note_if_bug(&why);
                self.why = Some(why);
                self.run_exact(first_step, last_step)
            }
        }
    }

    /// Interprets until the observer has seen enough. Gives the outcome if the run ends first.
    fn watch<O: Observer>(
        &mut self,
        observer: &mut O,
        last_step: u64,
    ) -> Result<Option<Outcome>, Error> {
        if !O::WATCHES {
            return Ok(None);
        }
        self.tier = Tier::Interpreter;
        loop {
            match self.interpret_observed(SLICE.into(), last_step, observer)? {
                Some(Outcome::Paused) => return Ok(None),
                Some(outcome) => return Ok(Some(outcome)),
                None if self.is_journal_full() => self.guest.system.forget_checkpoint(),
                None => {}
            }
        }
    }
}
