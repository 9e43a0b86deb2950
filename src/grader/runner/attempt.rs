//! The purpose and state of one pass through a test, on a fresh machine.

use super::scope::Scope;
use crate::debugger::Finding;
use crate::engine::Machine;
use crate::grader::grades::{Failure, Status};
use crate::grader::plan::Test;
use std::ops::RangeInclusive;

/// Runs that only explain a failure stay short, so that an endless loop is not paid for twice.
const WITHOUT_JUNK_STEPS: u64 = 1_000_000;
const ADVICE_STEPS: u64 = 200_000;

/// A call that does not finish is shown as it was after this many steps, because learning where it was
/// at the limit would take several times as long as the verdict.
const SAMPLE_STEPS: u64 = 1_000_000;
/// That holds when it had this many steps to use. With fewer, the end is cheap to reach. A test that
/// is given more is meant to run long, so its beginning says little.
const SAMPLED_LIMITS: RangeInclusive<u64> = 5 * SAMPLE_STEPS..=100 * SAMPLE_STEPS;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Grade,
    /// The program is the reference solution, whose answers are to be kept.
    Record,
    /// To learn whether the junk in the registers caused this verdict.
    WithoutJunk(Status),
    /// To show what the call that began at this step, and did not finish, was doing.
    Sample(u64),
    /// To see what `--check` finds. Nothing else is judged, and only a finding is a failure.
    Check,
    /// The same, for a finding that could explain this verdict.
    Advise(Status),
}

pub struct Attempt<'a> {
    pub machine: &'a mut Machine,
    pub test: &'a Test,
    pub purpose: Purpose,
    pub scope: Scope,
    /// The first broken convention, which does not end the test.
    pub broken: Option<String>,
    /// The first flaw in how a result was reached. A wrong result or output outranks it.
    pub flaw: Option<Failure>,
    pub findings: Vec<Finding>,
    /// The first step of a call that did not finish, if its failure does not yet say where it was.
    pub unfinished: Option<u64>,
}

impl<'a> Attempt<'a> {
    pub fn new(machine: &'a mut Machine, test: &'a Test, purpose: Purpose) -> Self {
        let scope = Scope::new(machine, test.tolerance, purpose == Purpose::Record);
        Self {
            machine,
            test,
            purpose,
            scope,
            broken: None,
            flaw: None,
            findings: Vec::new(),
            unfinished: None,
        }
    }

    pub fn only_checks(&self) -> bool {
        matches!(self.purpose, Purpose::Check | Purpose::Advise(_))
    }

    pub fn checks_conventions(&self) -> bool {
        self.test.conventions && !matches!(self.purpose, Purpose::WithoutJunk(_))
    }

    /// The limit is for all of a test's calls together.
    pub fn limit_steps(&mut self) {
        let cap = match self.purpose {
            Purpose::WithoutJunk(Status::StepLimit) => WITHOUT_JUNK_STEPS,
            Purpose::Advise(_) => ADVICE_STEPS,
            Purpose::Sample(first_step) => first_step + SAMPLE_STEPS,
            _ => u64::MAX,
        };
        let steps = self.test.limits.steps.min(cap).saturating_sub(self.machine.steps());
        self.machine.set_step_limit(Some(steps));
        self.machine.set_needs_state_at_limit(match self.purpose {
            Purpose::Grade => !SAMPLED_LIMITS.contains(&steps),
            Purpose::WithoutJunk(_) => false,
            _ => true,
        });
    }
}
