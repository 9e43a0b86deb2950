//! `mipsjit grade`: grades submissions, or packs a Gradescope autograder.

use super::console;
use super::failure::{Failure, USAGE};
use super::files::{Destination, Guard};
use super::values::EngineName;
use crate::grader::autograder::{self, Payload};
use crate::grader::{self, Grades, Spec, SpecError, SubmissionGrade, Workers, report};
use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub const EXAMPLES: &str = "\
Examples:
  mipsjit grade hw4.toml hw4.asm                           Grade one file and explain its failures
  mipsjit grade hw4.toml class/* --csv g.csv --html g.html Grade a class
  mipsjit grade hw4.toml ada.zip --test 'tak(6, 4, 2)'     Run one test
  mipsjit grade hw4.toml --gradescope-zip autograder.zip   Make a Gradescope autograder

A spec:
  files = [\"hw4.asm\"]
  [[test]]
  call = \"tak\"
  args = [6, 4, 2]
  returns = 3
  points = 2

Exit status:
  0 if every test was passed, 1 if not, and 2 for bad usage or a mistake in the spec.";

#[derive(Args)]
pub struct Grade {
    /// The TOML file of tests
    spec: PathBuf,
    /// A file, folder or zip for each student
    #[arg(value_name = "SUBMISSION", required_unless_present_any = ["list", "gradescope_zip"])]
    submissions: Vec<PathBuf>,
    /// Run only this test or group; repeatable
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    test: Vec<String>,
    /// Leave out the hidden tests
    #[arg(long)]
    no_hidden: bool,
    /// Check the spec, and list its tests and their points
    #[arg(long, conflicts_with = "submissions")]
    list: bool,
    /// Explain every failure, as is done anyway for a single submission
    #[arg(long, short = 'v')]
    details: bool,
    /// Worker processes [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Give up on a submission, without a score, if one test takes this long
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<NonZero<u32>>,
    #[command(flatten)]
    worker: Worker,
    #[command(flatten)]
    reports: Reports,
    /// Write an autograder to upload to Gradescope
    #[arg(long, value_name = "FILE", help_heading = "Gradescope")]
    #[arg(conflicts_with_all = ["submissions", "test", "no_hidden", "list", "Reports"])]
    gradescope_zip: Option<PathBuf>,
    /// The mipsjit to put in it: an x86-64 Linux executable, or a source folder to build there
    #[arg(long, value_name = "PATH", requires = "gradescope_zip", help_heading = "Gradescope")]
    bundle: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Reports (a FILE of `-` is standard output)")]
struct Reports {
    /// Every verdict and message
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Scores for a gradebook
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// One page with the distribution, a grid and the explanations
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Gradescope's results.json, for one submission
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,
}

#[derive(Args)]
pub struct Worker {
    /// All engines give the same grades
    #[arg(long, env = "MIPSJIT_ENGINE", value_enum, default_value_t, ignore_case = true)]
    engine: EngineName,
}

impl Worker {
    pub fn execute(self) -> Result<u8, Failure> {
        Ok(grader::serve(self.engine.into()).map(|()| 0)?)
    }
}

impl Grade {
    pub fn execute(mut self) -> Result<u8, Failure> {
        let expanded = self.submissions.iter().map(|path| expand(path));
        self.submissions = expanded.collect::<Result<Vec<_>, _>>()?.concat();
        if self.reports.gradescope.is_some() && self.submissions.len() != 1 {
            return Err(Failure::usage("--gradescope takes exactly one submission"));
        }
        if self.reports.to_standard_output() > 1 {
            return Err(Failure::usage("cannot write -: it is given for two outputs"));
        }
        let spec = self.load_spec().map_err(|mistake| {
            console::say(mistake.render(console::has_color()));
            Failure::silent(USAGE)
        })?;
        let mut guard = self.guard(&spec);
        let mut reports = Vec::new();
        for (path, format) in self.reports.wanted() {
            reports.push((Output::new(path, &mut guard)?, format));
        }
        if self.list {
            let list = |out: &mut dyn Write| {
                spec.tests().try_for_each(|(name, points)| writeln!(out, "{points}\t{name}"))
            };
            return console::print(list).map(|()| 0);
        }
        if let Some(path) = &self.gradescope_zip {
            return self.pack(&spec, &Output::new(path, &mut guard)?).map(|()| 0);
        }
        let grades = self.grade(&spec)?;
        // Neither a report that cannot be written nor a closed pipe may cost the other reports.
        let mut saved = Ok(());
        for (output, format) in reports {
            saved = saved.and(output.save(|out| format(&spec, &grades, out)));
        }
        let mut summary = Vec::new();
        report::terminal(&grades, self.details || self.submissions.len() == 1, &mut summary)?;
        if self.reports.to_standard_output() > 0 {
            console::say(String::from_utf8_lossy(&summary).trim_end());
        } else {
            anstream::stdout().write_all(&summary)?;
        }
        saved.map(|()| u8::from(!grades.submissions.iter().all(SubmissionGrade::passed)))
    }

    fn load_spec(&self) -> Result<Spec, SpecError> {
        let mut spec = Spec::load(&self.spec)?;
        spec.select(&self.test)?;
        if self.no_hidden {
            spec.drop_hidden()?;
        }
        spec.consult_reference().map(|()| spec)
    }

    fn grade(&self, spec: &Spec) -> Result<Grades, Failure> {
        let (executable, engine) =
            (std::env::current_exe()?, self.worker.engine.to_possible_value());
        let command = || {
            let mut command = Command::new(&executable);
            command
                .args(["grade-worker", "--engine"])
                .args(engine.as_ref().map(|engine| engine.get_name()));
            command
        };
        let workers = Workers {
            count: self.jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZero::get),
            command: &command,
            engine: self.worker.engine.into(),
            timeout: self.timeout.map(|seconds| Duration::from_secs(seconds.get().into())),
        };
        let style = ProgressStyle::with_template("Grading {wide_bar} {pos}/{len}, {eta} left");
        let bar = ProgressBar::new(self.submissions.len() as u64)
            .with_style(style.expect("the template is valid"));
        bar.tick();
        let grades = grader::grade(spec, &self.submissions, &workers, &|| bar.inc(1));
        bar.finish_and_clear();
        Ok(grades)
    }

    fn pack(&self, spec: &Spec, output: &Output) -> Result<(), Failure> {
        let payload = self.bundle.as_deref().map_or_else(Payload::own, Payload::at).map_err(|error| {
            Failure::usage(format!("{error}\nGive --bundle a mipsjit for x86-64 Linux, or the folder of its source code."))
        })?;
        if let Payload::Source(folder) = &payload {
            console::note(format!(
                "Gradescope will build mipsjit from a copy of {}",
                folder.display()
            ));
        }
        output.save(|out| autograder::write(spec, &payload, out))
    }

    fn guard(&self, spec: &Spec) -> Guard {
        let mut guard = Guard::default();
        guard.protect(spec.own_paths(), "the spec or one of its files");
        guard.protect(&self.submissions, "a submission");
        guard.protect(&self.bundle, "the mipsjit to pack");
        guard
    }
}

/// Writes grades in one format.
type Format = fn(&Spec, &Grades, &mut dyn Write) -> io::Result<()>;

impl Reports {
    fn wanted(&self) -> Vec<(&Path, Format)> {
        let formats: [(_, Format); 5] = [
            (&self.json, |_, grades, out| report::json(grades, out)),
            (&self.csv, |_, grades, out| report::csv(grades, out)),
            (&self.junit, |_, grades, out| report::junit(grades, out)),
            (&self.html, |_, grades, out| report::html(grades, out)),
            (&self.gradescope, |spec, grades, out| {
                report::gradescope(spec, &grades.submissions[0], out)
            }),
        ];
        formats.into_iter().filter_map(|(path, format)| Some((path.as_deref()?, format))).collect()
    }

    fn to_standard_output(&self) -> usize {
        self.wanted().iter().filter(|(path, _)| *path == "-").count()
    }
}

/// Where a report or an autograder goes.
enum Output {
    Standard,
    File(Destination),
}

impl Output {
    fn new(path: &Path, guard: &mut Guard) -> Result<Self, Failure> {
        if path == "-" { Ok(Self::Standard) } else { guard.destination(path).map(Self::File) }
    }

    fn save(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
        let Self::File(destination) = self else { return console::print(write) };
        let mut contents = Vec::new();
        write(&mut contents).map_err(Failure::usage)?;
        destination.save(&contents)
    }
}

/// Windows shells leave patterns to the program. A path that exists is never taken for one.
fn expand(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    let Some(pattern) =
        path.to_str().filter(|text| text.contains('*') && path.symlink_metadata().is_err())
    else {
        return Ok(vec![path.into()]);
    };
    let options =
        glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
    let found: Vec<_> = glob::glob_with(pattern, options).into_iter().flatten().flatten().collect();
    if found.is_empty() {
        return Err(Failure::usage(format!("no submission matches {pattern}")));
    }
    Ok(found)
}
