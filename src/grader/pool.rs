//! Spreads submissions over as many worker processes as the system allows.

use super::grades::{Failure, Grades, Status, SubmissionGrade, TestGrade, score_of, total};
use super::plan::{Plan, Test};
use super::slot::{Shortage, Slot, Workers};
use super::spec::Spec;
use super::worker::{self, Job, Reply, small_thread};
use super::{os, submission};
use crate::program::printable;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

/// Grades come in the order given. `progress` hears of each submission as it is finished.
pub fn grade(
    spec: &Spec,
    paths: &[PathBuf],
    workers: &Workers,
    progress: &(dyn Fn() + Sync),
) -> Grades {
    os::share_one_heap();
    let plan = &spec.plan;
    let refusal = |link: PathBuf| {
        progress();
        OnceLock::from(refuse_link(plan, &link))
    };
    let links = submission::escaping_links(paths).into_iter();
    let replies = links.map(|link| link.map_or_else(OnceLock::new, refusal)).collect();
    let batch = Batch { plan, paths, workers, progress, replies };
    let mut count = workers.count.min(paths.len());
    while count > 0 && batch.run_round(count).is_err() {
        count /= 2;
    }

    let names = submission::names(paths);
    let mut submissions = Vec::new();
    for ((name, path), replies) in names.iter().zip(paths).zip(batch.replies) {
        let replies = replies.into_inner().unwrap_or_else(|| {
            progress();
            grade_here(plan, path, workers)
        });
        submissions.push(tally(spec, name, path, replies));
    }
    Grades { title: plan.title.clone(), submissions }
}

struct Batch<'a> {
    plan: &'a Plan,
    paths: &'a [PathBuf],
    workers: &'a Workers<'a>,
    progress: &'a (dyn Fn() + Sync),
    /// For each submission, once it is graded.
    replies: Vec<OnceLock<Vec<Reply>>>,
}

impl Batch<'_> {
    /// Grades what is left with `count` workers. At the first shortage they all stop, because even
    /// those that did start may leave no room for a checker.
    fn run_round(&self, count: usize) -> Result<(), Shortage> {
        let next = AtomicUsize::new(0);
        let is_short = AtomicBool::new(false);
        let work = || {
            if self.take_turns(&next, &is_short).is_err() {
                is_short.store(true, Relaxed);
            }
        };
        thread::scope(|scope| {
            if (1..count).any(|_| small_thread().spawn_scoped(scope, work).is_err()) {
                is_short.store(true, Relaxed);
            }
            work();
        });
        if is_short.into_inner() { Err(Shortage) } else { Ok(()) }
    }

    fn take_turns(&self, next: &AtomicUsize, is_short: &AtomicBool) -> Result<(), Shortage> {
        let mut slot = Slot::new(self.plan, self.workers);
        while !is_short.load(Relaxed) {
            let index = next.fetch_add(1, Relaxed);
            let Some(path) = self.paths.get(index) else { break };
            if self.replies[index].get().is_some() {
                continue;
            }
            let replies = slot.grade(path)?;
            // A checker that could not start a process of its own fails like any other.
            if is_short.load(Relaxed) && has_grader_error(&replies) {
                break;
            }
            self.replies[index].get_or_init(|| replies);
            (self.progress)();
        }
        Ok(())
    }
}

fn refuse_link(plan: &Plan, link: &Path) -> Vec<Reply> {
    let message = format!(
        "`{}` is a symbolic link out of the student's folder, which could lead to someone else's work; \
         to grade it anyway, give the path that it leads to",
        link.display()
    );
    let failure = Failure::new(Status::BadSubmission, message).tamed();
    plan.tests
        .iter()
        .map(|_| Reply { verdict: failure.clone().into(), notes: Vec::new() })
        .collect()
}

fn has_grader_error(replies: &[Reply]) -> bool {
    let mut failures = replies.iter().flat_map(|reply| &reply.verdict.failure);
    failures.any(|failure| failure.status == Status::GraderError)
}

/// For when not even one worker can be had. The tests' own limits still end every run.
fn grade_here(plan: &Plan, path: &Path, workers: &Workers) -> Vec<Reply> {
    let mut replies = Vec::new();
    let job = Job { submission: path.into(), first_test: 0 };
    worker::work(plan, &job, workers.engine, |reply| replies.push(reply));
    replies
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
