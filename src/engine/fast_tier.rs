//! Runs fast code.
//!
//! Fast code has one entry and keeps no state that anything else could resume from. So a run enters it,
//! and falls back from it, by going back to a checkpoint taken at the start and replaying.

use super::image::{Availability, Need};
use super::lessons::learn;
use super::machine::SLICE;
use super::replay::Checkpoint;
use super::{Engine, Error, Machine, Outcome, Tier};
use crate::interpreter::outer_call;
use crate::native::{
    CATCHES_TRAPS, Caution, FastCode, FastEnd, MOST_UNCOUNTED_STEPS, Reason, Request, Why,
};
use mipsjit_runtime::{Limit, Reg, page};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Under a step limit this low, exact code ends any run in about the time that one translation takes.
/// It is also made once for every entry, and has no need to replay when the limit is met.
const EXACT_IS_ENOUGH: u64 = 1 << 22;

/// Under a step limit above this, fast code stops [`MOST_UNCOUNTED_STEPS`] early, so that all it has
/// printed is sure to be within the limit. Under a lower one, the replay is too short to wait for.
const LONG_RUN: u64 = 16 * MOST_UNCOUNTED_STEPS;

/// A fault that fast code meets this soon is not worth a second translation.
const QUICK_FAILURE: Duration = Duration::from_micros(200);

/// What came of trying fast code.
pub(super) enum Attempt {
    Ended(Outcome),
    /// Slower code must take over from the present state.
    Left(Why),
}

impl Machine {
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

    pub(super) fn run_fast(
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
            FastEnd::Finished => match self.judge_halt(request, from, last_step)? {
                Attempt::Left(why) => why,
                ended => return Ok(ended),
            },
        };
        if is_long {
            self.deliver_before_replay();
        }
        self.rewind(from)?;
        (self.on_replay)(self, &why);
        Ok(Attempt::Left(why))
    }

    /// Fast code has halted at the guest's pc. Has the interpreter say what that means, if it can.
    fn judge_halt(
        &mut self,
        request: &Request,
        from: &Checkpoint,
        last_step: u64,
    ) -> Result<Attempt, Error> {
        let halted_at = self.guest.pc;
        let is_before_fault =
            request.caution.faults.contains(&halted_at) && !self.program().has_handler();
        if is_before_fault {
            // The whole state is ready. A wild jump takes a step more, and one for its delay slot. If it goes
            // to 0, whether that is a fault depends on the calls in progress, which only slower code follows.
            let Some(fault @ Outcome::Fault(_)) = self.interpret(3, last_step)? else {
                return Ok(Attempt::Left(Why::at(Reason::JumpTarget, halted_at)));
            };
            self.tier = Tier::Exact;
            return Ok(Attempt::Ended(fault));
        }
        // Whether this is a normal end depends on the rest of a call that was already in progress.
        if halted_at == 0 && from.registers[outer_call::LINK] != 0 {
            return Ok(Attempt::Left(Reason::ReturnAddress.into()));
        }
        // Only a normal end can do with the part of the state that was kept.
        Ok(match self.interpret(0, last_step)? {
            None | Some(Outcome::Fault(_)) => Attempt::Left(Reason::ReturnAddress.into()),
            Some(Outcome::Limit(_)) => Attempt::Left(Reason::Limit.into()),
            Some(outcome) => Attempt::Ended(outcome),
        })
    }
}
