//! `mipsjit grade`: grades submissions, or packs a Gradescope autograder.

use super::console;
use super::failure::{Failure, USAGE};
use super::values::EngineName;
use crate::grader::autograder::{self, Payload};
use crate::grader::{self, Grades, Spec, SpecError, SubmissionGrade, Workers, report};
use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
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
        let spec = self.load_spec().map_err(|mistake| {
            console::say(mistake.render(console::has_color()));
            Failure::silent(USAGE)
        })?;
        self.check_destinations(&spec)?;
        if self.list {
            let list = |out: &mut dyn Write| {
                spec.tests().try_for_each(|(name, points)| writeln!(out, "{points}\t{name}"))
            };
            return console::print(list).map(|()| 0);
        }
        if let Some(path) = &self.gradescope_zip {
            return self.pack(&spec, path).map(|()| 0);
        }
        let grades = self.grade(&spec)?;
        // The summary comes last, so that a closed pipe costs no report.
        let saved = self.reports.save(&spec, &grades);
        let mut summary = Vec::new();
        report::terminal(&grades, self.details || self.submissions.len() == 1, &mut summary)?;
        if self.reports.paths().any(|path| path == "-") {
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

    fn pack(&self, spec: &Spec, path: &Path) -> Result<(), Failure> {
        let payload = self.bundle.as_deref().map_or_else(Payload::own, Payload::at).map_err(|error| {
            Failure::usage(format!("{error}\nGive --bundle a mipsjit for x86-64 Linux, or the folder of its source code."))
        })?;
        if let Payload::Source(folder) = &payload {
            console::note(format!(
                "Gradescope will build mipsjit from a copy of {}",
                folder.display()
            ));
        }
        save(path, |out| autograder::write(spec, &payload, out))
    }

    /// Refuses before the work is done.
    fn check_destinations(&self, spec: &Spec) -> Result<(), Failure> {
        let inputs: HashSet<_> = spec.paths().flat_map(fs::canonicalize).collect();
        let mut taken = HashSet::new();
        for path in self.reports.paths().chain(&self.gradescope_zip) {
            let problem = if !taken.insert(std::path::absolute(path).unwrap_or_default()) {
                Some("it is given for two reports".into())
            } else if path.canonicalize().is_ok_and(|path| inputs.contains(&path)) {
                Some("it is the spec or one of its files".into())
            } else {
                self.obstacle(path)
            };
            if let Some(problem) = problem {
                return Err(Failure::usage(format!("cannot write {}: {problem}", path.display())));
            }
        }
        Ok(())
    }

    /// A forgotten FILE would otherwise make a report of the first submission.
    fn obstacle(&self, path: &Path) -> Option<String> {
        let is_zip =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
        let is_submission =
            crate::assembler::is_assembly_file(path) || (is_zip && self.gradescope_zip.is_none());
        if path.is_dir() {
            Some("it is a folder".into())
        } else if path.exists() && is_submission {
            Some("it looks like a submission; is the report's file name missing?".into())
        } else if path == "-" || path.exists() {
            None
        } else {
            File::create(path)
                .and_then(|_| fs::remove_file(path))
                .err()
                .map(|error| error.to_string())
        }
    }
}

impl Reports {
    fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.json, &self.csv, &self.junit, &self.html, &self.gradescope].into_iter().flatten()
    }

    /// One that cannot be written does not stop the others.
    fn save(&self, spec: &Spec, grades: &Grades) -> Result<(), Failure> {
        type Format<'a> = &'a dyn Fn(&Grades, &mut dyn Write) -> io::Result<()>;
        let formats: [(_, Format); 5] = [
            (&self.json, &report::json),
            (&self.csv, &report::csv),
            (&self.junit, &report::junit),
            (&self.html, &report::html),
            (&self.gradescope, &|grades, out| {
                report::gradescope(spec, &grades.submissions[0], out)
            }),
        ];
        let saved = formats.map(|(path, format)| {
            path.iter().try_for_each(|path| save(path, |out| format(grades, out)))
        });
        saved.into_iter().collect()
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

/// A regular file is written beside its place and then moved there, so it is never seen half done.
fn save(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    if path == "-" {
        return console::print(write);
    }
    let is_special = path.symlink_metadata().is_ok_and(|file| !file.is_file());
    let draft = if is_special {
        path.into()
    } else {
        path.with_added_extension(format!("{}.part", std::process::id()))
    };
    let mut saved = File::create(&draft)
        .map(BufWriter::new)
        .and_then(|mut out| write(&mut out).and_then(|()| out.flush()));
    if !is_special {
        saved = saved
            .and_then(|()| fs::rename(&draft, path))
            .inspect_err(|_| drop(fs::remove_file(&draft)));
    }
    saved.map_err(|error| Failure::usage(format!("cannot write {}: {error}", path.display())))
}
