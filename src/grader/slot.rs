//! The grader's side of a worker process, which is replaced when it crashes or hangs.

use super::grades::{Failure, Verdict};
use super::os;
use super::plan::Plan;
use super::worker::{Job, Reply, send, small_thread};
use crate::engine::Engine;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

/// A worker is hung if a test takes this long, plus a second for each [`SLOWEST_SPEED`] steps allowed.
const PATIENCE: Duration = Duration::from_secs(120);
const SLOWEST_SPEED: u64 = 2_000_000;

pub struct Workers<'a> {
    pub count: usize,
    /// Makes the command for a process that calls [`serve`](super::serve) with `engine`.
    pub command: &'a (dyn Fn() -> Command + Sync),
    pub engine: Engine,
    /// How long to wait for one test, in place of a time that follows its step limit.
    pub timeout: Option<Duration>,
}

/// The system would not give a process, a thread or an open file.
pub struct Shortage;

/// Holds one worker at a time.
pub struct Slot<'a> {
    plan: &'a Plan,
    workers: &'a Workers<'a>,
    idle: Option<Worker>,
}

impl<'a> Slot<'a> {
    pub fn new(plan: &'a Plan, workers: &'a Workers<'a>) -> Self {
        Self { plan, workers, idle: None }
    }

    /// A worker that dies may have been killed from outside, so another gets a try. One that hangs
    /// would hang again.
    pub fn grade(&mut self, path: &Path) -> Result<Vec<Reply>, Shortage> {
        let mut replies = Vec::new();
        let mut is_second_try = false;
        loop {
            let mut worker = match self.idle.take() {
                Some(worker) => worker,
                None => Worker::start((self.workers.command)(), self.plan).map_err(|_| Shortage)?,
            };
            let Err(error) = self.ask(&mut worker, path, &mut replies) else {
                self.idle = Some(worker);
                break;
            };
            if is_second_try || error.kind() == io::ErrorKind::TimedOut {
                let verdict = Verdict::from(Failure::ours(error));
                let lost = || Reply { verdict: verdict.clone(), notes: Vec::new() };
                replies.resize_with(self.plan.tests.len(), lost);
                break;
            }
            is_second_try = true;
        }
        let mut failures = replies.iter().flat_map(|reply| &reply.verdict.failure);
        if failures.any(|failure| failure.is_shortage) { Err(Shortage) } else { Ok(replies) }
    }

    /// Adds the replies that are still missing.
    fn ask(&self, worker: &mut Worker, path: &Path, replies: &mut Vec<Reply>) -> io::Result<()> {
        send(&mut worker.jobs, &Job { submission: path.into(), first_test: replies.len() })?;
        for test in &self.plan.tests[replies.len()..] {
            let patience = PATIENCE + Duration::from_secs(test.limits.steps / SLOWEST_SPEED);
            let line = worker.line(self.workers.timeout.unwrap_or(patience))?;
            replies.push(serde_json::from_str(&line)?);
        }
        Ok(())
    }
}

struct Worker {
    process: Child,
    has_ended: bool,
    jobs: ChildStdin,
    lines: Receiver<String>,
}

impl Worker {
    fn start(mut command: Command, plan: &Plan) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = os::in_own_group(&mut command).spawn()?;
        let jobs = process.stdin.take().expect("it is piped");
        let output = BufReader::new(process.stdout.take().expect("it is piped"));
        let (sender, lines) = mpsc::channel();
        let mut worker = Self { process, has_ended: false, jobs, lines };
        // Pipes have no portable timeout, and channels do.
        small_thread().spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        })?;
        worker.line(PATIENCE)?;
        send(&mut worker.jobs, plan)?;
        Ok(worker)
    }

    fn line(&mut self, patience: Duration) -> io::Result<String> {
        match self.lines.recv_timeout(patience) {
            Ok(line) => Ok(line),
            Err(RecvTimeoutError::Disconnected) => {
                Err(io::Error::other(format!("the worker died ({})", self.end()?)))
            }
            Err(RecvTimeoutError::Timeout) => Err(io::Error::new(
                io::ErrorKind::TimedOut,
                format!("the worker gave no answer in {patience:?}"),
            )),
        }
    }

    /// It is idle, hung or dead already, and holds nothing that needs saving.
    fn end(&mut self) -> io::Result<ExitStatus> {
        if !self.has_ended {
            os::kill_with_group(&mut self.process);
            self.has_ended = true;
        }
        self.process.wait()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        let _ = self.end();
        // Its thread counts against the user's limit until it has seen the end of the pipe.
        while self.lines.recv_timeout(Duration::from_secs(1)).is_ok() {}
    }
}
