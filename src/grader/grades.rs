//! Verdicts and scores. Serialised, they are the JSON report.

use super::plan::Test;
use crate::engine;
use crate::program::printable;
use serde::{Deserialize, Serialize};
use std::io;

/// Characters of a message. Students choose some of what goes into one.
const LONGEST_MESSAGE: usize = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Passed,
    MissingFile,
    AmbiguousFile,
    BadSubmission,
    AssemblyError,
    MissingLabel,
    ForbiddenLabel,
    Fault,
    StepLimit,
    OutputLimit,
    MemoryLimit,
    FileLimit,
    NoReturn,
    WrongResult,
    WrongOutput,
    WrongExit,
    MissingCall,
    WrongCall,
    TooManyInstructions,
    BrokenConvention,
    /// The fault is not the student's, and there is no score.
    GraderError,
}

impl Status {
    /// As the JSON report spells it.
    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().into()
    }

    pub fn words(self) -> String {
        self.name().replace('_', " ")
    }
}

/// Why a test is not passed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub status: Status,
    pub message: String,
    /// The system was out of processes or memory, so the test may do better with fewer workers.
    pub is_shortage: bool,
}

impl Failure {
    pub fn new(status: Status, message: impl Into<String>) -> Self {
        Self { status, message: message.into(), is_shortage: false }
    }

    pub fn ours(cause: impl std::fmt::Display) -> Self {
        Self::new(
            Status::GraderError,
            format!("not graded, through no fault of the student: {cause}"),
        )
    }

    pub fn and(mut self, paragraph: impl AsRef<str>) -> Self {
        self.message.extend(["\n", paragraph.as_ref()]);
        self
    }

    /// Short enough for any report, and with nothing that a terminal would obey.
    pub fn tamed(self) -> Self {
        let kept: String = self.message.chars().take(LONGEST_MESSAGE).collect();
        let dots = if kept.len() < self.message.len() { "..." } else { "" };
        let message = kept.lines().map(printable).collect::<Vec<_>>().join("\n") + dots;
        Self { message, ..self }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        let is_shortage =
            matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::OutOfMemory);
        Self { is_shortage, ..Self::ours(error) }
    }
}

impl From<engine::Error> for Failure {
    fn from(error: engine::Error) -> Self {
        use engine::Error::{AmbiguousLabel, NoSuchLabel, NotCode};
        match error {
            NoSuchLabel { .. } | AmbiguousLabel { .. } | NotCode { .. } => {
                Self::new(Status::MissingLabel, error.to_string())
            }
            _ => Self::ours(error),
        }
    }
}

/// What came of one test.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Verdict {
    pub failure: Option<Failure>,
    pub instructions: u64,
}

impl From<Failure> for Verdict {
    fn from(failure: Failure) -> Self {
        Self { failure: Some(failure.tamed()), instructions: 0 }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Grades {
    pub title: String,
    pub submissions: Vec<SubmissionGrade>,
}

#[derive(Clone, Debug, Serialize)]
pub struct SubmissionGrade {
    pub name: String,
    pub path: String,
    /// `None` if any test has none.
    pub score: Option<f64>,
    pub max_score: f64,
    pub notes: Vec<String>,
    pub tests: Vec<TestGrade>,
}

#[derive(Clone, Debug, Serialize)]
pub struct TestGrade {
    pub name: String,
    pub group: Option<String>,
    pub hidden: bool,
    pub status: Status,
    /// `None` after a [`Status::GraderError`].
    pub score: Option<f64>,
    pub max_score: f64,
    pub instructions: u64,
    pub message: String,
    /// The command that runs a failed test alone.
    pub rerun: Option<String>,
}

impl TestGrade {
    pub(super) fn new(test: &Test, verdict: Verdict, rerun: impl FnOnce() -> String) -> Self {
        let Failure { status, message, .. } =
            verdict.failure.unwrap_or(Failure::new(Status::Passed, ""));
        Self {
            name: test.name.clone(),
            group: test.group.clone(),
            hidden: test.hidden,
            status,
            score: match status {
                Status::Passed => Some(test.points),
                Status::BrokenConvention => {
                    Some(total([test.points * (1.0 - test.convention_penalty)]))
                }
                Status::GraderError => None,
                _ => Some(0.0),
            },
            max_score: test.points,
            instructions: verdict.instructions,
            message,
            rerun: (status != Status::Passed).then(rerun),
        }
    }

    pub fn passed(&self) -> bool {
        self.status == Status::Passed
    }
}

impl SubmissionGrade {
    pub fn passed(&self) -> bool {
        self.tests.iter().all(TestGrade::passed)
    }
}

/// A sum without the noise of binary fractions.
pub fn total(points: impl IntoIterator<Item = f64>) -> f64 {
    (points.into_iter().fold(0.0, |sum, points| sum + points) * 1e6).round() / 1e6
}

/// The sum of the scores, unless one is missing.
pub fn score_of<'a>(tests: impl IntoIterator<Item = &'a TestGrade>) -> Option<f64> {
    tests.into_iter().map(|test| test.score).collect::<Option<Vec<_>>>().map(total)
}
