//! A worker process, and the lines of JSON that it trades with the pool.
//!
//! The worker begins with an empty line, to say that it has all it needs. It is then sent the
//! [`Plan`] and after that [`Job`]s, and answers each with a [`Reply`] for each test.

use super::grades::Verdict;
use super::os;
use super::plan::Plan;
use super::runner::Runner;
use super::submission::Submission;
use crate::engine::Engine;
use crate::program::printable;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};
use std::{fs, thread};

/// Enough for a thread that only passes messages. The usual 2 MiB add up under `ulimit -v`.
const SMALL_STACK: usize = 256 << 10;

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub submission: OsString,
    /// The tests before this one have their verdicts.
    pub first_test: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Reply {
    pub verdict: Verdict,
    pub notes: Vec<String>,
}

pub fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    pipe.write_all((serde_json::to_string(message)? + "\n").as_bytes())?;
    pipe.flush()
}

pub fn small_thread() -> thread::Builder {
    thread::Builder::new().stack_size(SMALL_STACK)
}

/// Grades the jobs that come on standard input, for as long as the grader lives.
pub fn serve(engine: Engine) -> io::Result<()> {
    let scratch = Arc::new(OnceLock::new());
    let (sender, lines) = mpsc::channel();
    let known_scratch = scratch.clone();
    if small_thread().spawn(move || listen(&sender, &known_scratch)).is_err() {
        // The pool sees that this worker never became ready, and makes do with fewer.
        return Ok(());
    }
    let mut out = io::stdout().lock();
    writeln!(out)?;
    let plan: Plan = serde_json::from_str(&lines.recv().unwrap_or_default())?;
    scratch.get_or_init(|| plan.scratch.clone());
    for line in lines {
        let job: Job = serde_json::from_str(&line)?;
        // A reply is lost only if the grader is dead, and `listen` is then about to end the process.
        work(&plan, &job, engine, |reply| drop(send(&mut out, &reply)));
    }
    Ok(())
}

/// Passes the grader's lines on. The grader kills a worker that it is done with, so the end of the
/// input means that the grader has died, and this is noticed even in the middle of a test.
fn listen(sender: &Sender<String>, scratch: &OnceLock<PathBuf>) {
    for line in io::stdin().lines().map_while(Result::ok) {
        let _ = sender.send(line);
    }
    if let Some(folder) = scratch.get() {
        // Other workers are doing the same.
        let _ = fs::remove_dir_all(folder);
    }
    os::exit_with_group();
}

/// Does one job.
pub fn work(plan: &Plan, job: &Job, engine: Engine, mut reply: impl FnMut(Reply)) {
    let tests = plan.tests.iter().skip(job.first_test);
    match Submission::open_untrusted(Path::new(&job.submission), plan) {
        Ok(submission) => {
            let notes: Vec<_> = submission.notes.iter().map(|note| printable(note)).collect();
            let mut runner = Runner::new(plan, &submission, engine);
            for test in tests {
                reply(Reply { verdict: runner.grade(test), notes: notes.clone() });
            }
        }
        Err(failure) => {
            for _ in tests {
                reply(Reply { verdict: failure.clone().into(), notes: Vec::new() });
            }
        }
    }
}
