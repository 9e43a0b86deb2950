//! The purpose and state of one pass through a test, on a fresh machine.

use super::scope::Scope;
use crate::debugger::Finding;
use crate::engine::Machine;
use crate::grader::grades::{Failure, Status};
use crate::grader::plan::Test;

/// Runs that only explain a failure stay short, so that an endless loop is not paid for twice.
const WITHOUT_JUNK_STEPS: u64 = 1_000_000;
const ADVICE_STEPS: u64 = 200_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Grade,
    /// The program is the reference solution, whose answers are to be kept.
    Record,
    /// To learn whether the junk in the registers caused this verdict.
    WithoutJunk(Status),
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
}

impl<'a> Attempt<'a> {
    pub fn new(machine: &'a mut Machine, test: &'a Test, purpose: Purpose) -> Self {
        let scope = Scope::new(machine, test.tolerance, purpose == Purpose::Record);
        Self { machine, test, purpose, scope, broken: None, flaw: None, findings: Vec::new() }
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
            _ => u64::MAX,
        };
        self.machine.set_step_limit(Some(
            self.test.limits.steps.min(cap).saturating_sub(self.machine.steps()),
        ));
    }
}
