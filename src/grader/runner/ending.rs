//! Gives a verdict to a run that did not end as it should.

use super::streams::{Streams, traffic_limit};
use crate::engine::{Machine, Outcome};
use crate::explain::{self, Explanation, values::grouped};
use crate::grader::grades::{Failure, Status};
use crate::grader::plan::{Call, Entry, Test};
use mipsjit_runtime::Limit;

pub fn failure(
    machine: &Machine,
    outcome: Outcome,
    explanation: Option<Explanation>,
    call: &Call,
    test: &Test,
    streams: &Streams,
) -> Option<Failure> {
    let must_return = matches!(call.entry, Entry::Function { .. }) && call.exit.is_none();
    let overflowed = explanation.as_ref().is_some_and(|explanation| explanation.is_stack_overflow);
    let (status, what) = match outcome {
        Outcome::Returned if call.exit.is_some() => {
            (Status::WrongExit, "returned, but should have exited".into())
        }
        Outcome::Exit(_) if must_return => {
            let place = explain::Place::at(machine.program(), machine.pc())
                .map(|place| format!(" at {place}"));
            (
                Status::NoReturn,
                format!(
                    "ended the program{}; it must return with `jr $ra`",
                    place.unwrap_or_default()
                ),
            )
        }
        Outcome::FellOffEnd if must_return => {
            (Status::NoReturn, "ran off the end of the code; it must return with `jr $ra`".into())
        }
        Outcome::Returned | Outcome::Exit(_) | Outcome::FellOffEnd => return None,
        Outcome::Fault(_) if overflowed => (Status::MemoryLimit, "ran out of stack".into()),
        Outcome::Fault(_) => (Status::Fault, "crashed".into()),
        Outcome::Limit(Limit::Steps) => (Status::StepLimit, "did not finish".into()),
        Outcome::Limit(Limit::Traffic) => (
            Status::StepLimit,
            format!(
                "did not finish; its syscalls read more than {} bytes",
                grouped(traffic_limit(test))
            ),
        ),
        Outcome::Limit(Limit::Output) => (Status::OutputLimit, streams.overflow()),
        Outcome::Limit(Limit::Memory) => {
            (Status::MemoryLimit, "asked for more memory than the limit".into())
        }
        Outcome::Limit(Limit::Files) => (
            Status::FileLimit,
            format!("made too many files, or wrote more than {} bytes to them", test.limits.files),
        ),
        Outcome::Interrupted | Outcome::Paused => {
            return Some(Failure::ours("the run was interrupted"));
        }
    };
    let failure = Failure::new(status, format!("{} {what}", call.title));
    Some(explanation.into_iter().map(in_words).fold(failure, Failure::and))
}

pub fn in_words(explanation: Explanation) -> String {
    explanation.without_options().render(false)
}
