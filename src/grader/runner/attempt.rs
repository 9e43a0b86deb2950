//! One pass through a test, on a fresh machine.

use super::scope::Scope;
use super::streams::Streams;
use crate::debugger::{Finding, FindingKind};
use crate::engine::Machine;
use crate::grader::grades::{Failure, Status, Verdict};
use crate::grader::plan::{Plan, Test};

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

    pub fn run(mut self, plan: &Plan) -> Verdict {
        let result = self.run_calls(plan).and(self.flaw.take().map_or(Ok(()), Err));
        let failure = match (result, self.broken.take()) {
            _ if self.only_checks() => self.first_finding(),
            (Err(failure), Some(broken)) => Some(failure.and(format!("Also, {broken}"))),
            (Err(failure), None) => Some(failure),
            (Ok(()), broken) => broken.map(|broken| Failure::new(Status::BrokenConvention, broken)),
        };
        Verdict { failure, instructions: self.machine.steps() }
    }

    fn run_calls(&mut self, plan: &Plan) -> Result<(), Failure> {
        let test = self.test;
        let streams =
            Streams::connect(self.machine, test, &plan.scratch, self.purpose == Purpose::Record)?;
        self.scope.load(self.machine, test)?;
        for (index, call) in test.calls.iter().enumerate() {
            self.call(call, index + 1 == test.calls.len(), &streams)?;
        }
        if self.only_checks() { Ok(()) } else { streams.judge(self.machine, test, &plan.folder) }
    }

    fn first_finding(&self) -> Option<Failure> {
        let finding = self.findings.iter().find(|finding| match self.purpose {
            Purpose::Advise(status) => could_cause(finding, status),
            // Every other finding is about registers and frames, and so about conventions.
            _ => self.test.conventions || finding.kind == FindingKind::PastHeapBlock,
        })?;
        Some(Failure::new(Status::BrokenConvention, finding.explanation.render(false)))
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

fn could_cause(finding: &Finding, status: Status) -> bool {
    match finding.kind {
        _ if finding.is_harmless => false,
        FindingKind::ReadAfterCall | FindingKind::NoResult => status != Status::BrokenConvention,
        _ => true,
    }
}
