//! A worker process, and the lines of JSON that it trades with the pool.

use super::grades::Verdict;
use super::plan::Plan;
use super::runner::Runner;
use super::submission::Submission;
use crate::engine::Engine;
use crate::program::printable;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::io::{self, BufRead, Write};
use std::path::Path;

/// The first line to a worker is the [`Plan`]. Each later one is a job.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub submission: OsString,
    /// The tests before this one have their verdicts.
    pub first_test: usize,
}

/// One for each test of a job, in order.
#[derive(Serialize, Deserialize)]
pub struct Reply {
    pub verdict: Verdict,
    pub notes: Vec<String>,
}

pub fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    pipe.write_all((serde_json::to_string(message)? + "\n").as_bytes())?;
    pipe.flush()
}

/// Grades the jobs that come on standard input until it ends.
pub fn serve(engine: Engine) -> io::Result<()> {
    let (mut lines, mut out) = (io::stdin().lock().lines(), io::stdout().lock());
    let plan: Plan = serde_json::from_str(&lines.next().unwrap_or(Ok(String::new()))?)?;
    for line in lines {
        let job: Job = serde_json::from_str(&line?)?;
        let submission = Submission::open_untrusted(Path::new(&job.submission), &plan);
        let notes: Vec<_> =
            submission.iter().flat_map(|found| &found.notes).map(|note| printable(note)).collect();
        let mut runner =
            submission.as_ref().map(|submission| Runner::new(&plan, submission, engine));
        for test in plan.tests.iter().skip(job.first_test) {
            let verdict = runner
                .as_mut()
                .map_or_else(|failure| (*failure).clone().into(), |runner| runner.grade(test));
            send(&mut out, &Reply { verdict, notes: notes.clone() })?;
        }
    }
    Ok(())
}
