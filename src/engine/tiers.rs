//! Moves a run between the interpreter, fast code and exact code.
//!
//! Fast code has one entry and keeps no state that anything else could resume from. So a run enters it,
//! and falls back from it, by going back to a checkpoint taken at the start and replaying; the system's
//! journal hides that from the outside world. Exact code and the interpreter trade places anywhere.

use super::image::{Availability, Need};
use super::lessons::learn;
use super::machine::SLICE;
use super::{Engine, Error, Machine, Outcome, Tier};
use crate::interpreter::{FetchCounter, Observer, outer_call};
use crate::native::{
    CATCHES_TRAPS, Caution, ExactCode, FastCode, FastEnd, MOST_UNCOUNTED_STEPS, Reason, Request,
    Why,
};
use mipsjit_runtime::{Limit, Reg, Registers, Snapshot, page};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A run whose journal takes more memory than this goes on in exact code, which needs none.
const JOURNAL_LIMIT: usize = 256 << 20;

/// A run that may take no more steps than this is quick to replay, so its journal stays small. That
/// keeps the memory of a grader's workers modest.
const BRIEF_RUN: u64 = 1 << 27;
const BRIEF_JOURNAL_LIMIT: usize = 16 << 20;

/// Under a step limit this low, exact code ends any run in about the time that one translation takes.
/// It is also made once for every entry, and has no need to replay when the limit is met.
const EXACT_IS_ENOUGH: u64 = 1 << 22;

/// Under a step limit above this, fast code stops [`MOST_UNCOUNTED_STEPS`] early, so that all it has
/// printed is sure to be within the limit. Under a lower one, the replay is too short to wait for.
const LONG_RUN: u64 = 16 * MOST_UNCOUNTED_STEPS;

/// The steps of exact code between looks at Ctrl-C.
const EXACT_SLICE: u64 = 1 << 24;

const QUICK_FAILURE: Duration = Duration::from_micros(200);

/// The steps interpreted at a time where exact code is of no use, as in code that is run from data.
const FOREIGN_SLICE: u64 = 16;

struct Checkpoint {
    registers: Registers,
    pc: u32,
    steps: u64,
    memory: Snapshot,
    fetches: Option<FetchCounter>,
}

/// What came of trying fast code.
enum Attempt {
    Ended(Outcome),
    /// Slower code must take over from the present state.
    Left(Why),
}

impl Machine {
    /// An observer that watches is served by the interpreter, until it asks for a pause.
    pub(super) fn run_tiers(&mut self, observer: &mut impl Observer) -> Result<Outcome, Error> {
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

    /// What a run from the current state would ask of the translator, or why it cannot use fast code.
    #[doc(hidden)]
    pub fn fast_request(&self) -> Result<Request, Reason> {
        let is_short = self.needs_state_at_limit && self.is_limited_to(EXACT_IS_ENOUGH);
        let obstacles = [
            (self.engine == Engine::Exact, Reason::ExactEngine),
            (self.program().self_modifying, Reason::SelfModifying),
            (!CATCHES_TRAPS, Reason::Host),
            (self.program().layout.compact, Reason::CompactLayout),
            (self.guest.delayed_target.is_some(), Reason::DelaySlot),
            (self.engine == Engine::Auto && is_short, Reason::LowLimit),
        ];
        if let Some((_, reason)) = obstacles.into_iter().find(|(applies, _)| *applies) {
            return Err(reason);
        }
        let mut observed = self.observed;
        observed.steps |= self.step_limit.is_some();
        Ok(Request {
            entry: self.guest.pc,
            sp: self.guest.registers[Reg::SP],
            gp: self.guest.registers[Reg::GP],
            observed,
            fine_pages: page::can_protect_one(),
            caution: Caution::default(),
        })
    }

    fn run_fast(
        &mut self,
        request: Request,
        from: &Checkpoint,
        last_step: u64,
    ) -> Result<Attempt, Error> {
        if !self.guest.system.has_checkpoint() {
            return Ok(Attempt::Left(Reason::Journal.into()));
        }
        // Entering fast code costs about as much as a slice of interpreting, even when the code is ready.
        let mut availability = match self.need(self.guest.steps - from.steps, 0) {
            Need::Now => self.image.fast(&request, Need::Now),
            _ => Availability::NotYet,
        };
        while let Availability::NotYet = availability {
            if let Some(outcome) = self.warm_up(from.steps, last_step)? {
                return Ok(Attempt::Ended(outcome));
            }
            if self.is_journal_full() {
                return Ok(Attempt::Left(Why::at(Reason::Journal, self.guest.pc)));
            }
            let warmth = self.image.add_wait_for(&request, SLICE.into());
            let need = self.need(self.guest.steps - from.steps, warmth);
            availability = self.image.fast(&request, need);
        }
        match availability {
            Availability::Ready(code) => self.try_until_settled(code, request, from, last_step),
            Availability::Never(why) => Ok(Attempt::Left(why)),
            Availability::NotYet => unreachable!("the loop has waited for the code"),
        }
    }

    /// Runs fast code again and again, for as long as each failure teaches something.
    fn try_until_settled(
        &mut self,
        mut code: Arc<FastCode>,
        mut request: Request,
        from: &Checkpoint,
        last_step: u64,
    ) -> Result<Attempt, Error> {
        loop {
            let began = Instant::now();
            let why = match self.enter(&code, &request, from, last_step)? {
                Attempt::Left(why) => why,
                ended => return Ok(ended),
            };
            let is_fatal = why.reason.is_fault() && !self.program().has_handler();
            // A fault that came at once is reached by the interpreter before more code could be made.
            let came_at_once = self.engine == Engine::Auto && began.elapsed() < QUICK_FAILURE;
            // Code that is made for counting fetches has no true handler to go to.
            let is_for_interpreter = why.reason.is_fault() && self.fetches.is_some();
            if is_fatal && came_at_once
                || is_for_interpreter
                || !learn(&mut request, &why, code.assumptions.stack, self.program())
            {
                return Ok(Attempt::Left(why));
            }
            code = match self.image.fast(&request, Need::Now) {
                Availability::Ready(code) => code,
                Availability::Never(other) if other.reason != Reason::NotBuilt => {
                    return Ok(Attempt::Left(other));
                }
                Availability::Never(_) | Availability::NotYet => return Ok(Attempt::Left(why)),
            };
            if is_fatal {
                self.why = Some(why);
            }
        }
    }

    /// Runs fast code from the checkpoint. If it fails, the machine is put back there.
    fn enter(
        &mut self,
        code: &FastCode,
        request: &Request,
        from: &Checkpoint,
        last_step: u64,
    ) -> Result<Attempt, Error> {
        if self.guest.steps != from.steps {
            self.deliver_before_replay();
            self.rewind(from)?;
        }
        self.tier = Tier::Fast;
        self.stack_kind = Some(code.assumptions.stack);
        let allowed = last_step - from.steps;
        let is_long = allowed > LONG_RUN;
        let steps = if !self.needs_state_at_limit {
            // Whatever else would have stopped the run within the limit has shown by then.
            allowed.saturating_add(MOST_UNCOUNTED_STEPS)
        } else if is_long {
            allowed - MOST_UNCOUNTED_STEPS
        } else {
            allowed
        };
        let journal_limit = self.journal_limit();
        let end = code.run(&mut self.guest, steps, journal_limit)?;
        let halted_at = self.guest.pc;
        let why = match end {
            FastEnd::OutOfSteps(_)
                if !self.needs_state_at_limit && !code.assumptions.counts_early =>
            {
                self.rewind(from)?;
                self.guest.steps = last_step;
                return Ok(Attempt::Ended(Outcome::Limit(Limit::Steps)));
            }
            FastEnd::OutOfSteps(why) | FastEnd::Failed(why) => why,
            // It ended in the steps that it was given beyond the limit.
            _ if !self.needs_state_at_limit && self.guest.steps > last_step => Reason::Limit.into(),
            FastEnd::Stopped(stop) => return self.outcome_of(stop).map(Attempt::Ended),
            // The code has halted before a fault, with the whole state, and the interpreter meets that.
            FastEnd::Finished
                if request.caution.faults.contains(&halted_at) && !self.program().has_handler() =>
            {
                // A wild jump takes a step more, and one for its delay slot. If it goes to 0, whether
                // that is a fault depends on the calls in progress, which only slower code follows.
                match self.interpret(3, last_step)? {
                    Some(fault @ Outcome::Fault(_)) => {
                        self.tier = Tier::Exact;
                        return Ok(Attempt::Ended(fault));
                    }
                    _ => Why::at(Reason::JumpTarget, halted_at),
                }
            }
            // Whether that is a normal end depends on the rest of a call that was already in progress.
            FastEnd::Finished if halted_at == 0 && from.registers[outer_call::LINK] != 0 => {
                Reason::ReturnAddress.into()
            }
            // Only a normal end can do with the part of the state that was kept.
            FastEnd::Finished => match self.interpret(0, last_step)? {
                None | Some(Outcome::Fault(_)) => Reason::ReturnAddress.into(),
                Some(Outcome::Limit(_)) => Reason::Limit.into(),
                Some(outcome) => return Ok(Attempt::Ended(outcome)),
            },
        };
        if is_long {
            self.deliver_before_replay();
        }
        self.rewind(from)?;
        (self.on_replay)(self, &why);
        Ok(Attempt::Left(why))
    }

    fn run_exact(&mut self, first_step: u64, last_step: u64) -> Result<Outcome, Error> {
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

    fn note_if_bug(&mut self, why: &Why) {
        if why.reason == Reason::Bug {
            self.bug = Some(why.clone());
        }
    }

    fn warm_up(&mut self, first_step: u64, last_step: u64) -> Result<Option<Outcome>, Error> {
        self.tier = Tier::Interpreter;
        if let Engine::SwitchAfter(steps) = self.engine {
            return self.interpret(steps.saturating_sub(self.guest.steps - first_step), last_step);
        }
        let outcome = self.interpret(SLICE.into(), last_step)?;
        // Only runs longer than a slice can use native code, but those count together.
        if outcome.is_none() {
            self.image.add_warm_up_steps(SLICE.into());
        }
        Ok(outcome)
    }

    /// How much some native code is wanted, once this run has interpreted `steps`, and all runs
    /// together have interpreted `warmth` steps for want of it.
    fn need(&self, steps: u64, warmth: u64) -> Need {
        // Translating a word costs as much as interpreting some 3,000. On a spare core, it can start
        // well before it is sure to pay.
        let words = self.program().word_count() as u64;
        match self.engine {
            Engine::Auto if self.has_spare_core && warmth >= 80_000 + 300 * words => Need::Soon,
            Engine::Auto if warmth < 250_000 + 1000 * words => Need::IfReady,
            Engine::SwitchAfter(switch) if steps < switch => Need::IfReady,
            _ => Need::Now,
        }
    }

    fn is_limited_to(&self, steps: u64) -> bool {
        self.step_limit.is_some_and(|limit| limit <= steps)
    }

    fn journal_limit(&self) -> usize {
        if self.is_limited_to(BRIEF_RUN) { BRIEF_JOURNAL_LIMIT } else { JOURNAL_LIMIT }
    }

    fn is_journal_full(&self) -> bool {
        self.guest.system.journal_bytes() > self.journal_limit()
    }

    fn checkpoint(&mut self) -> Checkpoint {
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

    /// Lets the user have the output now, so that neither a long replay nor a signal in it withholds any.
    fn deliver_before_replay(&mut self) {
        // The replay meets a failed write or the output limit again, at the instruction concerned.
        let _ = self.guest.system.flush();
    }

    fn rewind(&mut self, to: &Checkpoint) -> Result<(), Error> {
        let guest = &mut self.guest;
        guest.system.rewind();
        guest.registers = to.registers.clone();
        guest.go_to(to.pc);
        guest.steps = to.steps;
        self.fetches.clone_from(&to.fetches);
        Ok(guest.memory.restore(&to.memory)?)
    }
}
