//! Moves a run between the interpreter, fast code and exact code.
//!
//! Fast code has one entry and keeps no state that anything else could resume from. So a run enters it,
//! and falls back from it, by going back to a checkpoint taken at the start and replaying; the system's
//! journal hides that from the outside world. Exact code and the interpreter trade places anywhere.

use super::image::{Availability, Need};
use super::machine::SLICE;
use super::{Engine, Error, Machine, Outcome, Tier};
use crate::interpreter::{self, Unobserved};
use crate::native::code::{MOST_UNCOUNTED_STEPS, Request};
use crate::native::{CATCHES_TRAPS, FastEnd};
use mipsjit_runtime::{Reg, Registers, Snapshot, page};

/// A run whose journal takes more memory than this goes on in exact code, which needs none.
const JOURNAL_LIMIT: usize = 256 << 20;

/// Under a step limit this low, exact code ends any run in a blink. It is also made once for every
/// entry, and has no need to replay when the limit is met.
const EXACT_IS_ENOUGH: u64 = 1 << 27;

/// Under a step limit above this, fast code stops [`MOST_UNCOUNTED_STEPS`] early, so that all it has
/// printed is sure to be within the limit. Under a lower one, the replay is too short to wait for.
const LONG_RUN: u64 = 16 * MOST_UNCOUNTED_STEPS;

struct Checkpoint {
    registers: Registers,
    pc: u32,
    steps: u64,
    memory: Snapshot,
}

impl Machine {
    pub(super) fn run_tiers(&mut self) -> Result<Outcome, Error> {
        let (first_step, last_step) = (self.guest.steps, self.last_step());
        if self.engine == Engine::Interpreter || self.program().self_modifying {
            return self.interpret_until(last_step, &mut Unobserved);
        }
        if self.guest.memory.has_guard_regions()
            && let Some(request) = self.fast_request()
        {
            let checkpoint = self.checkpoint();
            let outcome = self.run_fast(request, &checkpoint, last_step);
            self.guest.system.forget_checkpoint();
            if let Some(outcome) = outcome? {
                return Ok(outcome);
            }
        }
        self.run_exact(first_step, last_step)
    }

    /// What a run from the current state would ask of the translator, if it can use fast code at all.
    #[doc(hidden)]
    pub fn fast_request(&self) -> Option<Request> {
        let registers = &self.guest.registers;
        let mut observed = self.observed;
        observed.steps |= self.step_limit.is_some();
        let short = self.engine == Engine::Auto
            && self.step_limit.is_some_and(|steps| steps <= EXACT_IS_ENOUGH);
        let possible =
            CATCHES_TRAPS && !self.program().layout.compact && self.guest.delayed_target.is_none();
        (possible && !short && self.engine != Engine::Exact).then_some(Request {
            entry: self.guest.pc,
            sp: registers[Reg::SP],
            gp: registers[Reg::GP],
            observed,
            cautious: false,
            fine_pages: page::can_protect_one(),
        })
    }

    /// Gives no outcome if exact code must take over from the state that this leaves.
    fn run_fast(
        &mut self,
        mut request: Request,
        from: &Checkpoint,
        last_step: u64,
    ) -> Result<Option<Outcome>, Error> {
        let allowed_steps = last_step - from.steps;
        let is_long = allowed_steps > LONG_RUN;
        let fast_steps = if is_long { allowed_steps - MOST_UNCOUNTED_STEPS } else { allowed_steps };
        let mut need = self.need(0);
        loop {
            let availability = if self.is_warming_up(from.steps) && need != Need::Now {
                Availability::NotYet
            } else {
                self.image.fast(request, need)
            };
            match availability {
                Availability::Never => return Ok(None),
                Availability::NotYet => {
                    let outcome = self.warm_up(from.steps, last_step)?;
                    if outcome.is_some() || self.guest.system.journal_bytes() > JOURNAL_LIMIT {
                        return Ok(outcome);
                    }
                    need = self.need(self.guest.steps - from.steps);
                }
                Availability::Ready(code) => {
                    if self.guest.steps != from.steps {
                        self.deliver_before_replay();
                        self.rewind(from)?;
                    }
                    self.tier = Tier::Fast;
                    let end = code.run(&mut self.guest, fast_steps, JOURNAL_LIMIT)?;
                    let may_retry = matches!(end, FastEnd::GuessedWrong) && !request.cautious;
                    match end {
                        FastEnd::Stopped(stop) => return self.outcome_of(stop).map(Some),
                        FastEnd::Finished => match self.interpret(0, last_step)? {
                            // Only a normal end can do with the part of the state that was kept.
                            None | Some(Outcome::Fault(_) | Outcome::Limit(_)) => {}
                            outcome => return Ok(outcome),
                        },
                        FastEnd::GuessedWrong | FastEnd::GaveUp => {}
                    }
                    if is_long {
                        self.deliver_before_replay();
                    }
                    self.rewind(from)?;
                    if !may_retry {
                        return Ok(None);
                    }
                    request.cautious = true;
                    need = Need::Now;
                }
            }
        }
    }

    fn run_exact(&mut self, first_step: u64, last_step: u64) -> Result<Outcome, Error> {
        let code = loop {
            match self.image.exact(self.need(self.guest.steps - first_step)) {
                Availability::Ready(code) => break code,
                Availability::Never => return self.interpret_until(last_step, &mut Unobserved),
                Availability::NotYet => {
                    if let Some(outcome) = self.warm_up(first_step, last_step)? {
                        return Ok(outcome);
                    }
                }
            }
        };
        self.tier = Tier::Exact;
        loop {
            let steps = (last_step - self.guest.steps).min(1 << 24) as u32;
            let stop = code.run(&mut self.guest, steps);
            let settle = |stop| {
                interpreter::settle(self.image.text(), &mut self.guest, stop, &mut Unobserved)
            };
            if let Some(stop) = stop.and_then(settle) {
                return self.outcome_of(stop);
            }
            if let Some(outcome) = self.interpret(1, last_step)? {
                return Ok(outcome);
            }
        }
    }

    /// Entering fast code costs about as much as a slice of interpreting, even when the code is ready.
    fn is_warming_up(&self, first_step: u64) -> bool {
        self.guest.steps == first_step
    }

    fn warm_up(&mut self, first_step: u64, last_step: u64) -> Result<Option<Outcome>, Error> {
        self.tier = Tier::Interpreter;
        match self.engine {
            Engine::SwitchAfter(steps) => {
                self.interpret(steps - (self.guest.steps - first_step), last_step)
            }
            _ => {
                let outcome = self.interpret(SLICE.into(), last_step)?;
                // Only runs longer than a slice can use native code, but those count together.
                self.image.add_warm_up_steps(if outcome.is_none() { SLICE.into() } else { 0 });
                Ok(outcome)
            }
        }
    }

    /// How much native code is wanted once `steps` have been interpreted.
    fn need(&self, steps: u64) -> Need {
        // Translating a word costs as much as interpreting some 3,000. It happens on another thread,
        // so it starts well before it is sure to pay.
        let worth_translating = 80_000 + 300 * self.program().word_count() as u64;
        match self.engine {
            Engine::Auto if self.image.warm_up_steps() < worth_translating => Need::Curious,
            Engine::Auto => Need::Soon,
            Engine::SwitchAfter(switch) if steps < switch => Need::Curious,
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
