//! Sets up, runs and judges one call of a test.

use super::attempt::{Attempt, Purpose};
use super::streams::Streams;
use super::watch::Watch;
use super::{conventions, ending};
use crate::debugger::Checker;
use crate::engine::{Argument, Observed, ObservedStack, Outcome};
use crate::explain;
use crate::grader::grades::{Failure, Status};
use crate::grader::plan::{Base, Binding, Call, Entry, Place, Value};
use crate::interpreter::Observer;
use mipsjit_runtime::{Limit, Reg, RegSet};

const REAL_ARGUMENTS: [Reg; 2] = [Reg::float(12), Reg::float(14)];
const RESULTS: [Reg; 4] = [Reg::V0, Reg::V1, Reg::float(0), Reg::float(2)];

impl Attempt<'_> {
    pub fn call(&mut self, call: &Call, is_last: bool, streams: &Streams) -> Result<(), Failure> {
        self.prepare(call)?;
        if self.only_checks() {
            return self.run_checked(call);
        }
        let first_step = self.machine.steps();
        let callers_stack = conventions::callers_stack(self.machine).to_vec();
        let is_plain = call.expect.iter().all(|binding| !may_read_stack(binding));
        self.machine.set_observed(if is_last && is_plain {
            observed(call)
        } else {
            Observed::EVERYTHING
        });

        let mut watch = Watch::new(call, &self.scope, self.machine)?;
        watch.unwritten = self.results_right_by_luck(call)?;
        self.limit_steps();
        let outcome = if call.stops_early() {
            self.machine.run_observed(&mut watch)?
        } else if watch.is_done() {
            self.machine.run()?
        } else {
            self.machine.run_observed_at_first(&mut watch)?
        };
        if outcome == Outcome::Paused {
            return watch.finish();
        }
        if let Some(failure) = self.bad_ending(outcome, call, first_step, streams) {
            // A wrong frame is the likelier cause, and the fault only its effect.
            return Err(match watch.mismatch {
                Some(mismatch) if !matches!(self.purpose, Purpose::Sample(_)) => {
                    mismatch.and(format!("Later, {}", failure.message))
                }
                _ => failure,
            });
        }
        if outcome == Outcome::Returned && self.checks_conventions() && self.broken.is_none() {
            self.broken =
                conventions::broken(self.machine, call, &self.scope.entry, &callers_stack);
        }
        self.judge_results(call, watch.unwritten)?;
        self.judge_exit(call, outcome)?;
        let flaw =
            watch.finish().err().or_else(|| too_slow(call, self.machine.steps() - first_step));
        self.flaw = self.flaw.take().or(flaw);
        Ok(())
    }

    fn bad_ending(
        &mut self,
        outcome: Outcome,
        call: &Call,
        first_step: u64,
        streams: &Streams,
    ) -> Option<Failure> {
        let is_out_of_steps = outcome == Outcome::Limit(Limit::Steps);
        let explanation = match self.purpose {
            // All that matters is whether it passes.
            Purpose::WithoutJunk(_) => None,
            Purpose::Sample(_) if is_out_of_steps => {
                let sample = explain::describe_sample(self.machine, self.test.limits.steps);
                return Some(Failure::new(Status::StepLimit, ending::in_words(sample)));
            }
            _ if is_out_of_steps && !self.machine.needs_state_at_limit() => {
                self.unfinished = Some(first_step);
                None
            }
            _ => explain::describe(self.machine, outcome),
        };
        ending::failure(self.machine, outcome, explanation, call, self.test, streams)
    }

    fn run_checked(&mut self, call: &Call) -> Result<(), Failure> {
        let arguments = match &call.entry {
            Entry::Program { .. } => None,
            Entry::Function { arguments, .. } => Some(arguments),
        };
        let count = |real: bool| {
            arguments.map_or(0, |all| all.iter().filter(|value| value.is_real() == real).count())
        };
        let mut checker = match arguments {
            None => Checker::for_program(self.machine),
            Some(_) => Checker::for_call(self.machine, count(false)),
        };
        let set = call.set.iter().filter_map(|binding| {
            if let Place::Register(reg) = binding.place { Some(reg) } else { None }
        });
        for reg in set.chain(REAL_ARGUMENTS.into_iter().take(count(true))) {
            checker.write(self.machine.guest(), reg, self.machine.register(reg));
        }
        let watch = if call.stops_early() {
            Some(Watch::new(call, &self.scope, self.machine)?)
        } else {
            None
        };
        self.limit_steps();
        let mut observers = (watch, checker);
        self.machine.run_observed(&mut observers)?;
        self.findings.extend(observers.1.into_findings());
        Ok(())
    }

    fn prepare(&mut self, call: &Call) -> Result<(), Failure> {
        match &call.entry {
            Entry::Program { arguments } => self.machine.prepare_main("program", arguments)?,
            Entry::Function { label, arguments } => self.prepare_function(label, arguments)?,
        }
        self.scope.entry.clone_from(&self.machine.guest().registers);
        call.set.iter().try_for_each(|binding| self.scope.set(self.machine, binding))?;
        self.scope.entry.clone_from(&self.machine.guest().registers);
        Ok(())
    }

    fn prepare_function(&mut self, label: &str, arguments: &[Value]) -> Result<(), Failure> {
        self.machine.address_of(label)?;
        // Arguments come before the junk, because they may be an earlier call's results.
        let bits = arguments
            .iter()
            .enumerate()
            .map(|(index, value)| self.scope.pass(self.machine, &format!("args[{index}]"), value))
            .collect::<Result<Vec<_>, _>>()?;
        self.scope.arguments = bits.iter().map(|&bits| bits as u32).collect();
        if self.checks_conventions() {
            conventions::plant_junk(self.machine);
        }
        let (reals, words): (Vec<_>, Vec<_>) =
            arguments.iter().zip(bits).partition(|(value, _)| value.is_real());
        for (reg, (value, bits)) in REAL_ARGUMENTS.into_iter().zip(reals) {
            super::scope::set_register(self.machine, reg, value, bits);
        }
        let mut words: Vec<_> =
            words.into_iter().map(|(_, bits)| Argument::Word(bits as u32)).collect();
        if self.test.home_slots {
            words.extend(
                (words.len()..4).map(|index| {
                    Argument::Word(self.machine.register(Reg(Reg::A0.0 + index as u8)))
                }),
            );
            words.splice(4..4, vec![Argument::Word(0); 4]);
        }
        self.machine.prepare_call(label, &words)?;
        Ok(())
    }

    /// The result registers that hold what is expected before the function has done anything.
    /// Only watching it can tell whether it sets them.
    fn results_right_by_luck(&self, call: &Call) -> Result<RegSet, Failure> {
        let mut lucky = RegSet::EMPTY;
        // Whatever the reference solution holds is right, but junk shows without watching.
        if self.purpose == Purpose::Record && self.checks_conventions() {
            return Ok(lucky);
        }
        for binding in &call.expect {
            if let Some(reg) = result_register(call, binding)
                && self.scope.mismatch(self.machine.guest(), binding)?.is_none()
            {
                lucky = lucky.with(reg);
            }
        }
        Ok(lucky)
    }

    fn judge_results(&mut self, call: &Call, unwritten: RegSet) -> Result<(), Failure> {
        let guest = self.machine.guest();
        let mut complaints = Vec::new();
        for binding in &call.expect {
            let mismatch = self.scope.mismatch(guest, binding)?;
            let unset = result_register(call, binding).filter(|&reg| {
                let is_junk = guest.registers[reg] == conventions::junk_for(reg);
                let is_unexpected = mismatch.is_some() || self.purpose == Purpose::Record;
                unwritten.contains(reg) || is_junk && is_unexpected
            });
            if let Some(reg) = unset {
                complaints.push(format!(
                    "{reg} holds what it did before: the function sets no result there"
                ));
            }
            complaints.extend(mismatch);
        }
        if !complaints.is_empty() {
            let message = format!("after {}, {}", call.title, complaints.join("\n"));
            return Err(Failure::new(Status::WrongResult, message));
        }
        for binding in &call.expect {
            self.scope.claim(guest, binding)?;
        }
        match self.scope.fences.trespass(self.machine) {
            Some(what) => Err(Failure::new(Status::WrongResult, format!("{} {what}", call.title))),
            None => Ok(()),
        }
    }

    fn judge_exit(&self, call: &Call, outcome: Outcome) -> Result<(), Failure> {
        let Some(exit) = &call.exit else { return Ok(()) };
        let status = if let Outcome::Exit(status) = outcome { status } else { 0 };
        let wanted =
            self.scope.expected(self.machine.guest(), exit, || vec![(status as u32).into()])?[0]
                as i32;
        if status == wanted {
            return Ok(());
        }
        Err(Failure::new(
            Status::WrongExit,
            format!("{} exited with status {status}, not {wanted}", call.title),
        ))
    }
}

/// The register, if the expectation is of a function's result. It is not if the test gives the
/// register its value, or asks that it be left alone.
fn result_register(call: &Call, expectation: &Binding) -> Option<Reg> {
    let Place::Register(reg) = expectation.place else { return None };
    let is_function = matches!(call.entry, Entry::Function { .. });
    let is_given =
        call.set.iter().any(|given| matches!(given.place, Place::Register(it) if it == reg));
    let is_kept = expectation.value.addresses.iter().any(|(_, it)| it.base == Base::AtEntry(reg));
    (is_function && RESULTS.contains(&reg) && !is_given && !is_kept).then_some(reg)
}

fn too_slow(call: &Call, steps: u64) -> Option<Failure> {
    let cap = call.max_instructions.filter(|&cap| steps > cap)?;
    let message = format!("{} ran {steps} instructions; at most {cap} are allowed", call.title);
    Some(Failure::new(Status::TooManyInstructions, message))
}

/// Whether the expectation follows a register, and so could lead anywhere.
fn may_read_stack(binding: &Binding) -> bool {
    let is_fixed = |base: &Base| matches!(base, Base::Label(_) | Base::Data(_) | Base::Argument(_));
    let value_is_fixed = binding.value.addresses.iter().all(|(_, address)| is_fixed(&address.base));
    !value_is_fixed
        || match &binding.place {
            Place::Register(_) => binding.value.is_array,
            Place::Memory(address) => !is_fixed(&address.base),
        }
}

/// What is looked at after a call whose expectations are all at fixed places.
fn observed(call: &Call) -> Observed {
    let mut registers = conventions::KEPT.with(Reg::V0).with(Reg::V1);
    for binding in &call.expect {
        if let Place::Register(reg) = binding.place {
            registers = registers.with(reg).with(if reg.is_float() { Reg(reg.0 | 1) } else { reg });
        }
    }
    Observed { registers, stack: ObservedStack::Callers, ..Observed::EVERYTHING }
}
