//! Spreads submissions over worker processes, and outlives any that crash or hang.

use super::grades::{Failure, Grades, SubmissionGrade, TestGrade, Verdict, score_of, total};
use super::plan::{Plan, Test};
use super::spec::Spec;
use super::submission;
use super::worker::{Job, Reply, send};
use crate::program::printable;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// A worker is hung if a test takes this long, plus a second for each [`SLOWEST_SPEED`] steps allowed.
const PATIENCE: Duration = Duration::from_secs(120);
const SLOWEST_SPEED: u64 = 2_000_000;

pub struct Workers<'a> {
    pub count: usize,
    /// Makes the command for a process that calls [`serve`](super::serve).
    pub command: &'a (dyn Fn() -> Command + Sync),
    /// How long to wait for one test, in place of a time that follows its step limit.
    pub timeout: Option<Duration>,
}

/// Grades come in the order given. `progress` hears of each submission as it is finished.
pub fn grade(
    spec: &Spec,
    paths: &[PathBuf],
    workers: &Workers,
    progress: &(dyn Fn() + Sync),
) -> Grades {
    let (names, next) = (submission::names(paths), AtomicUsize::new(0));
    let work = || {
        let (mut slot, mut done) = (Slot { plan: &spec.plan, workers, worker: None }, Vec::new());
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(path) = paths.get(index) else { return done };
            done.push((index, tally(spec, &names[index], path, slot.grade(path))));
            progress();
        }
    };
    let mut done: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> =
            (0..workers.count.min(paths.len()).max(1)).map(|_| scope.spawn(work)).collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().expect("the thread only passes messages"))
            .collect()
    });
    done.sort_by_key(|&(index, _)| index);
    Grades {
        title: spec.plan.title.clone(),
        submissions: done.into_iter().map(|(_, grade)| grade).collect(),
    }
}

fn tally(spec: &Spec, name: &str, path: &Path, replies: Vec<Reply>) -> SubmissionGrade {
    let (spec_path, path) = (spec.path.to_string_lossy(), printable(&path.to_string_lossy()));
    let notes = replies.first().map(|reply| reply.notes.clone()).unwrap_or_default();
    let rerun = |test: &Test| {
        shlex::try_join(["mipsjit", "grade", &spec_path, &path, "--test", &test.name])
            .unwrap_or_default()
    };
    let tests = spec.plan.tests.iter().zip(replies);
    let tests: Vec<_> =
        tests.map(|(test, reply)| TestGrade::new(test, reply.verdict, || rerun(test))).collect();
    let max_score = total(tests.iter().map(|test| test.max_score));
    SubmissionGrade { name: name.into(), path, score: score_of(&tests), max_score, notes, tests }
}

/// One worker at a time, replaced whenever it is lost.
struct Slot<'a> {
    plan: &'a Plan,
    workers: &'a Workers<'a>,
    worker: Option<Worker>,
}

impl Slot<'_> {
    /// A worker that dies may have been killed from outside, so another gets a try. One that hangs would hang again.
    fn grade(&mut self, path: &Path) -> Vec<Reply> {
        let mut replies = Vec::new();
        let mut result = self.try_grading(path, &mut replies);
        if result.as_ref().is_err_and(|error| error.kind() != io::ErrorKind::TimedOut) {
            result = self.try_grading(path, &mut replies);
        }
        if let Err(error) = result {
            let verdict = Verdict::from(Failure::ours(error));
            replies.resize_with(self.plan.tests.len(), || Reply {
                verdict: verdict.clone(),
                notes: Vec::new(),
            });
        }
        replies
    }

    fn try_grading(&mut self, path: &Path, replies: &mut Vec<Reply>) -> io::Result<()> {
        let mut worker = self
            .worker
            .take()
            .map_or_else(|| Worker::start((self.workers.command)(), self.plan), Ok)?;
        send(&mut worker.jobs, &Job { submission: path.into(), first_test: replies.len() })?;
        for test in &self.plan.tests[replies.len()..] {
            let patience = PATIENCE + Duration::from_secs(test.limits.steps / SLOWEST_SPEED);
            replies.push(worker.reply(self.workers.timeout.unwrap_or(patience))?);
        }
        self.worker = Some(worker);
        Ok(())
    }
}

struct Worker {
    process: Child,
    jobs: ChildStdin,
    replies: Receiver<String>,
}

impl Worker {
    fn start(mut command: Command, plan: &Plan) -> io::Result<Self> {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (jobs, output) =
            process.stdin.take().zip(process.stdout.take()).expect("both are piped");
        let (sender, replies) = mpsc::channel();
        let mut worker = Self { process, jobs, replies };
        // Pipes have no portable timeout, and channels do.
        let forward = move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        };
        thread::Builder::new().spawn(forward)?;
        send(&mut worker.jobs, plan)?;
        Ok(worker)
    }

    fn reply(&mut self, patience: Duration) -> io::Result<Reply> {
        match self.replies.recv_timeout(patience) {
            Ok(line) => Ok(serde_json::from_str(&line)?),
            Err(RecvTimeoutError::Disconnected) => {
                Err(io::Error::other(format!("the worker died ({})", self.process.wait()?)))
            }
            Err(RecvTimeoutError::Timeout) => Err(io::Error::new(
                io::ErrorKind::TimedOut,
                format!("the worker gave no answer in {patience:?}"),
            )),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // It is idle, hung or dead already, and holds nothing that needs saving.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
