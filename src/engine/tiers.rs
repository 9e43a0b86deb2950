//! Moves a run between the interpreter, fast code and exact code.
//!
//! Fast code has one entry and keeps no state that anything else could resume from. So a run enters it,
//! and falls back from it, by going back to a checkpoint taken at the start and replaying; the system's
//! journal hides that from the outside world. Exact code and the interpreter trade places anywhere.

use super::image::{Availability, Need};
use super::lessons::learn;
use super::machine::SLICE;
use super::{Engine, Error, Machine, Outcome, Tier};
use crate::interpreter::{self, Unobserved, outer_call};
use crate::native::{
    CATCHES_TRAPS, Caution, FastCode, FastEnd, MOST_UNCOUNTED_STEPS, Reason, Request, Why,
};
use mipsjit_runtime::{Reg, Registers, Snapshot, page};

/// A run whose journal takes more memory than this goes on in exact code, which needs none.
const JOURNAL_LIMIT: usize = 256 << 20;

/// Under a step limit this low, exact code ends any run in a blink. It is also made once for every
/// entry, and has no need to replay when the limit is met.
const EXACT_IS_ENOUGH: u64 = 1 << 27;

/// Under a step limit above this, fast code stops [`MOST_UNCOUNTED_STEPS`] early, so that all it has
/// printed is sure to be within the limit. Under a lower one, the replay is too short to wait for.
const LONG_RUN: u64 = 16 * MOST_UNCOUNTED_STEPS;

/// The steps of exact code between looks at Ctrl-C.
const EXACT_SLICE: u64 = 1 << 24;

struct Checkpoint {
    registers: Registers,
    pc: u32,
    steps: u64,
    memory: Snapshot,
}

/// What came of trying fast code.
enum Attempt {
    Ended(Outcome),
    /// Slower code must take over from the present state.
    Left(Why),
}

impl Machine {
    pub(super) fn run_tiers(&mut self) -> Result<Outcome, Error> {
        let first_step = self.guest.steps;
        let last_step = self.last_step();
        self.why = None;
        self.bug = None;
        self.stack_kind = None;
        if self.engine == Engine::Interpreter {
            return self.interpret_until(last_step, &mut Unobserved);
        }
        let attempt = match self.fast_request() {
            Ok(_) if !self.guest.memory.has_guard_regions() => {
                Attempt::Left(Reason::AddressSpace.into())
            }
            Ok(request) => {
                let checkpoint = self.checkpoint();
                let attempt = self.run_fast(request, &checkpoint, last_step);
                self.guest.system.forget_checkpoint();
                attempt?
            }
            Err(reason) => Attempt::Left(reason.into()),
        };
        match attempt {
            Attempt::Ended(outcome) => Ok(outcome),
            Attempt::Left(why) => {
                self.note_if_bug(&why);
                self.why = Some(why);
                self.run_exact(first_step, last_step)
            }
        }
    }

    /// What a run from the current state would ask of the translator, or why it cannot use fast code.
    #[doc(hidden)]
    pub fn fast_request(&self) -> Result<Request, Reason> {
        let is_short = self.step_limit.is_some_and(|steps| steps <= EXACT_IS_ENOUGH);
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
        mut request: Request,
        from: &Checkpoint,
        last_step: u64,
    ) -> Result<Attempt, Error> {
        // Entering fast code costs about as much as a slice of interpreting, even when the code is ready.
        let mut availability = match self.need(0) {
            Need::Now => self.image.fast(&request, Need::Now),
            _ => Availability::NotYet,
        };
        while let Availability::NotYet = availability {
            if let Some(outcome) = self.warm_up(from.steps, last_step)? {
                return Ok(Attempt::Ended(outcome));
            }
            if self.guest.system.journal_bytes() > JOURNAL_LIMIT {
                return Ok(Attempt::Left(Why::at(Reason::Journal, self.guest.pc)));
            }
            availability = self.image.fast(&request, self.need(self.guest.steps - from.steps));
        }
        loop {
            let code = match availability {
                Availability::Ready(code) => code,
                Availability::Never(why) => return Ok(Attempt::Left(why)),
                Availability::NotYet => unreachable!("the code was waited for"),
            };
            match self.enter(&code, from, last_step)? {
                Attempt::Left(why) if learn(&mut request.caution, &why, code.assumptions.stack) => {
                    availability = self.image.fast(&request, Need::Now);
                }
                attempt => return Ok(attempt),
            }
        }
    }

    /// Runs fast code from the checkpoint. If it fails, the machine is put back there.
    fn enter(
        &mut self,
        code: &FastCode,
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
        let steps = if is_long { allowed - MOST_UNCOUNTED_STEPS } else { allowed };
        let why = match code.run(&mut self.guest, steps, JOURNAL_LIMIT)? {
            FastEnd::Stopped(stop) => return self.outcome_of(stop).map(Attempt::Ended),
            FastEnd::Failed(why) => why,
            // Whether that is a normal end depends on the rest of a call that was already in progress.
            FastEnd::Finished if self.guest.pc == 0 && from.registers[outer_call::LINK] != 0 => {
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
        Ok(Attempt::Left(why))
    }

    fn run_exact(&mut self, first_step: u64, last_step: u64) -> Result<Outcome, Error> {
        self.tier = Tier::Interpreter;
        if self.program().self_modifying {
            return self.interpret_until(last_step, &mut Unobserved);
        }
        let code = loop {
            match self.image.exact(self.need(self.guest.steps - first_step)) {
                Availability::Ready(code) => break code,
                Availability::Never(why) => {
                    self.note_if_bug(&why);
                    return self.interpret_until(last_step, &mut Unobserved);
                }
                Availability::NotYet => {
                    if let Some(outcome) = self.warm_up(first_step, last_step)? {
                        return Ok(outcome);
                    }
                }
            }
        };
        self.tier = Tier::Exact;
        loop {
            let steps = (last_step - self.guest.steps).min(EXACT_SLICE);
            if code.can_start(&self.guest, steps)
                && let Some(stop) = code.run(&mut self.guest, steps as u32)
                && let Some(stop) =
                    interpreter::settle(self.image.text(), &mut self.guest, stop, &mut Unobserved)
            {
                return self.outcome_of(stop);
            }
            if let Some(outcome) = self.interpret(1, last_step)? {
                return Ok(outcome);
            }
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
            return self.interpret(steps - (self.guest.steps - first_step), last_step);
        }
        let outcome = self.interpret(SLICE.into(), last_step)?;
        // Only runs longer than a slice can use native code, but those count together.
        if outcome.is_none() {
            self.image.add_warm_up_steps(SLICE.into());
        }
        Ok(outcome)
    }

    /// How much native code is wanted once `steps` have been interpreted.
    fn need(&self, steps: u64) -> Need {
        // Translating a word costs as much as interpreting some 3,000. It happens on another thread,
        // so it starts well before it is sure to pay.
        let worth_translating = 80_000 + 300 * self.program().word_count() as u64;
        match self.engine {
            Engine::Auto if self.image.warm_up_steps() < worth_translating => Need::IfReady,
            Engine::Auto => Need::Soon,
            Engine::SwitchAfter(switch) if steps < switch => Need::IfReady,
            _ => Need::Now,
        }
    }

    fn checkpoint(&mut self) -> Checkpoint {
        let guest = &mut self.guest;
        guest.system.checkpoint();
        Checkpoint {
            registers: guest.registers.clone(),
            pc: guest.pc,
            steps: guest.steps,
            memory: guest.memory.snapshot(),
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
        Ok(guest.memory.restore(&to.memory)?)
    }
}
