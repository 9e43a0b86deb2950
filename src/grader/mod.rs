//! Grades submissions against a TOML spec: `spec` reads it, `pool` hands submissions to worker
//! processes, `submission` and `runner` do the work in each, and `report` writes the grades.

pub mod autograder;
mod grades;
mod os;
mod output;
mod plan;
mod pool;
mod recognize;
pub mod report;
mod runner;
mod slot;
mod spec;
mod submission;
mod text;
mod value;
mod worker;

pub use grades::{Grades, Status, SubmissionGrade, TestGrade};
pub use pool::grade;
pub use recognize::is_report;
pub use slot::Workers;
pub use spec::{Spec, SpecError};
pub use worker::serve;
