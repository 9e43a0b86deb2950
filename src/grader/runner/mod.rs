//! Runs a plan's tests on one submission.

mod attempt;
mod call;
mod checker;
mod conventions;
mod ending;
mod fences;
mod scope;
mod streams;
mod verdict;
mod watch;

use super::grades::{Failure, Status, Verdict};
use super::plan::{Entry, Plan, Test};
use super::submission::Submission;
use crate::engine::{Engine, Image, Machine, Tier};
use crate::program::{Line, Program, Symbol};
use attempt::{Attempt, Purpose};
use mipsjit_runtime::system::Io;
use std::path::Path;

pub struct Runner<'a> {
    plan: &'a Plan,
    submission: &'a Submission,
    engine: Engine,
    /// By build, each assembled when a test first needs it.
    images: Vec<Option<Result<Image, Failure>>>,
    /// The machine of the build last used.
    machine: Option<(usize, Machine)>,
}

impl<'a> Runner<'a> {
    pub fn new(plan: &'a Plan, submission: &'a Submission, engine: Engine) -> Self {
        Self { plan, submission, engine, images: vec![None; plan.builds.len()], machine: None }
    }

    pub fn grade(&mut self, test: &Test) -> Verdict {
        let Verdict { failure, instructions } = self.attempt(test, Purpose::Grade);
        let failure = match failure {
            Some(failure) if instructions > 0 && failure.status != Status::GraderError => {
                Some(self.diagnose(test, failure))
            }
            None if self.is_blank(test) => {
                Some(Failure::new(Status::MissingFile, "the submission has no code"))
            }
            None if test.check => self.attempt(test, Purpose::Check).failure,
            failure => failure,
        };
        Verdict { failure: failure.map(Failure::tamed), instructions }
    }

    /// A blank file has no forbidden label and exits with 0, but has earned nothing.
    fn is_blank(&self, test: &Test) -> bool {
        let Some(Ok(image)) = &self.images[test.build] else { return false };
        let program = image.program();
        let code =
            program.addresses().filter_map(|pc| Some(program.source.locate(pc)?.outermost()));
        let labels = program.symbols.iter().map(|label| label.line);
        !labels.chain(code).any(|line| self.is_own(test, program, line))
    }

    /// Whether the student wrote the line.
    fn is_own(&self, test: &Test, program: &Program, line: Line) -> bool {
        let staff = [&self.plan.builds[test.build].linked, &self.plan.provided];
        !staff.iter().any(|staff| self.submission.is_among(staff, program, line))
    }

    /// Looks for the cause of a failure in further, short runs.
    fn diagnose(&mut self, test: &Test, mut failure: Failure) -> Failure {
        let had_junk = test.conventions
            && test.calls.iter().any(|call| matches!(call.entry, Entry::Function { .. }));
        if had_junk
            && failure.status != Status::BrokenConvention
            && self.attempt(test, Purpose::WithoutJunk(failure.status)).failure.is_none()
        {
            let cause = "this passes only if everything starts at zero: a register or stack word is read before it is set";
            failure = Failure::new(Status::BrokenConvention, cause).and(failure.message);
        }
        if let Some(hint) =
            test.hint.as_ref().filter(|_| failure.status != Status::BrokenConvention)
        {
            failure = failure.and(format!("Hint: {hint}"));
        }
        let is_about_method =
            [Status::WrongCall, Status::TooManyInstructions].contains(&failure.status);
        let wants_advice = (had_junk || test.check) && !is_about_method;
        let advice = wants_advice
            .then(|| self.attempt(test, Purpose::Advise(failure.status)).failure)
            .flatten();
        advice.into_iter().map(|advice| advice.message).fold(failure, Failure::and)
    }

    fn attempt(&mut self, test: &Test, purpose: Purpose) -> Verdict {
        let plan = self.plan;
        let machine = match self.machine_for(test) {
            Ok(machine) => machine,
            Err(failure) => return failure.into(),
        };
        if purpose == Purpose::Sample(0) {
            // It is over before a translation would be.
            machine.set_engine(Engine::Interpreter);
        }
        if matches!(purpose, Purpose::WithoutJunk(_)) && machine.tier() == Tier::Exact {
            // Fast code has just failed on this test, and would most likely fail again.
            machine.set_engine(Engine::Exact);
        }
        let mut attempt = Attempt::new(machine, test, purpose);
        let mut verdict = attempt.run(plan);
        if let Some(first_step) = attempt.unfinished
            && let Some(sample) = self.attempt(test, Purpose::Sample(first_step)).failure
        {
            verdict.failure = verdict.failure.map(|failure| failure.and(sample.message));
        }
        verdict
    }

    fn machine_for(&mut self, test: &Test) -> Result<&mut Machine, Failure> {
        let assemble =
            || self.submission.assemble(self.plan, &self.plan.builds[test.build]).map(Image::new);
        let image = self.images[test.build].get_or_insert_with(assemble).clone()?;
        self.check_labels(test, &image)?;
        let mut machine = match self.machine.take() {
            Some((build, mut machine)) if build == test.build => {
                machine.reset().map(|()| machine)?
            }
            _ => Machine::new(&image, Io::default())?,
        };
        machine.set_engine(self.engine);
        // There is a worker for each core.
        machine.set_has_spare_core(false);
        Ok(&mut self.machine.insert((test.build, machine)).1)
    }

    /// Only the student's own labels count.
    fn check_labels(&self, test: &Test, image: &Image) -> Result<(), Failure> {
        let program = image.program();
        let is_own = |symbol: &&Symbol| self.is_own(test, program, symbol.line);
        let find = |name: &String| {
            program.symbols.iter().filter(|symbol| symbol.name == *name).find(is_own)
        };
        if let Some(name) = test.required_labels.iter().find(|name| find(name).is_none()) {
            let nearest = program.symbols.suggest(name).map(Into::into);
            return Err(crate::engine::Error::NoSuchLabel { name: name.clone(), nearest }.into());
        }
        test.forbidden_labels.iter().find_map(find).map_or(Ok(()), |symbol| {
            let message = format!(
                "the label `{}` is not allowed; it is at {}",
                symbol.name,
                program.source.describe(symbol.line)
            );
            Err(Failure::new(Status::ForbiddenLabel, message))
        })
    }
}

/// Stores the reference solution's answers, or gives the name of a test that it fails and why.
pub fn record(plan: &Plan, reference: &Path) -> Result<(), (String, String)> {
    let tests: Vec<_> = plan.tests.iter().filter(|test| test.uses_reference).collect();
    let Some(first) = tests.first() else { return Ok(()) };
    let blame = |test: &Test, failure: Failure| (test.name.clone(), failure.tamed().message);
    let submission = Submission::open(reference, plan).map_err(|failure| blame(first, failure))?;
    let mut runner = Runner::new(plan, &submission, Engine::Auto);
    tests.into_iter().try_for_each(|test| {
        runner
            .attempt(test, Purpose::Record)
            .failure
            .map_or(Ok(()), |failure| Err(blame(test, failure)))
    })
}
