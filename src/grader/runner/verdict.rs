//! Makes an attempt's calls in turn, and decides which of the things found is the verdict.

use super::attempt::{Attempt, Purpose};
use super::streams::Streams;
use crate::debugger::{Finding, FindingKind};
use crate::grader::grades::{Failure, Status, Verdict};
use crate::grader::plan::Plan;

impl Attempt<'_> {
    pub fn run(&mut self, plan: &Plan) -> Verdict {
        let result = self.run_calls(plan).and(self.flaw.take().map_or(Ok(()), Err));
        let failure = match (result, self.broken.take()) {
            _ if self.only_checks() => self.first_finding(),
            (Err(sample), _) if matches!(self.purpose, Purpose::Sample(_)) => Some(sample),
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
}

fn could_cause(finding: &Finding, status: Status) -> bool {
    match finding.kind {
        _ if finding.is_harmless => false,
        FindingKind::ReadAfterCall | FindingKind::NoResult => status != Status::BrokenConvention,
        _ => true,
    }
}
