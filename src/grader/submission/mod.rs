//! Finds the files that a spec asks for in a submission, and assembles them.

mod links;
mod names;
mod unpack;

pub use links::escaping_links;
pub use names::names;

use super::grades::{Failure, Status};
use super::plan::{Build, Plan, StaffFile};
use crate::assembler::{
    self, Diagnostic, Diagnostics, Includes, Options, Source, arrange, is_assembly_file,
};
use crate::explain::advice_without_options;
use crate::program::{Line, Program};
use glob::{MatchOptions, Pattern};
use mipsjit_runtime::Layout;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use unpack::{Contents, Unpacker, is_zip};

const ERRORS_SHOWN: usize = 3;
const NAMES_SHOWN: usize = 8;

pub struct Submission {
    /// Everything in it, which is all that `.include` can reach.
    files: Vec<Source>,
    /// Indices of the files to assemble.
    chosen: Vec<usize>,
    /// Choices that staff may want to know of.
    pub notes: Vec<String>,
}

impl Submission {
    /// A student may have made the path itself, as when staff give `class/*/hw.asm`.
    pub fn open_untrusted(path: &Path, plan: &Plan) -> Result<Self, Failure> {
        if path.is_symlink() {
            let message = "the submission is a symbolic link, which could lead to someone else's work; \
                to grade it anyway, give the path that it leads to";
            return Err(Failure::new(Status::BadSubmission, message));
        }
        if let Ok(real) = path.canonicalize().map(OsString::from)
            && plan.withheld.contains(&real)
            && plan.reference != Some(real)
        {
            return Err(Failure::new(
                Status::BadSubmission,
                "this is the spec or one of its files",
            ));
        }
        Self::open(path, plan)
    }

    pub fn open(path: &Path, plan: &Plan) -> Result<Self, Failure> {
        let is_wanted =
            |name: &str| plan.files.iter().any(|pattern| matches(pattern, Path::new(name)));
        let Contents { files, passed_over } =
            Unpacker::unpack(path, &is_wanted, &plan.withheld).map_err(unreadable)?;
        let mut submission = Self { files, chosen: Vec::new(), notes: Vec::new() };
        let passed_over =
            (!passed_over.is_empty()).then(|| format!("passed over {}", abridged(passed_over)));
        submission.notes.extend(passed_over);
        submission.unwrap_folders(plan);
        match &plan.files[..] {
            // A lone file is often named after its student.
            [] | [_] if path.is_file() && !is_zip(path) => submission.take(0, plan.files.first()),
            [] => submission.choose(None)?,
            patterns => patterns.iter().try_for_each(|pattern| submission.choose(Some(pattern)))?,
        }
        Ok(submission)
    }

    /// Drops the folders that hold everything, unless the spec names them.
    fn unwrap_folders(&mut self, plan: &Plan) {
        let Some(first) = self.files.first().map(|file| file.path.clone()) else { return };
        let named =
            plan.files.iter().map(|pattern| pattern.matches('/').count()).max().unwrap_or(0);
        let mut wrappers = first
            .ancestors()
            .skip(1)
            .filter(|folder| self.files.iter().all(|file| file.path.starts_with(folder)));
        let wrapper = wrappers.nth(named).unwrap_or(Path::new(""));
        for file in &mut self.files {
            file.path = file.path.strip_prefix(wrapper).unwrap_or(&file.path).into();
        }
    }

    /// Takes the matches nearest the top: one file for a name, one folder's files for a pattern.
    fn choose(&mut self, pattern: Option<&String>) -> Result<(), Failure> {
        let wanted = pattern.map_or("assembly file", String::as_str);
        let path = |index: usize| self.files[index].path.as_path();
        let fits = |&index: &usize| {
            pattern.map_or(is_assembly_file(path(index)), |pattern| matches(pattern, path(index)))
        };
        let all: Vec<_> = (0..self.files.len()).filter(fits).collect();
        let name = pattern.filter(|pattern| !is_pattern(pattern));
        let rank = |index: usize| {
            (
                path(index).components().count(),
                !name.is_some_and(|name| path(index).ends_with(name)),
            )
        };
        let Some(best) = all.iter().map(|&index| rank(index)).min() else {
            let has = if self.files.is_empty() {
                "no files".into()
            } else {
                self.list(0..self.files.len())
            };
            let message = format!("there is no {wanted}; the submission has {has}");
            let failure = Failure::new(Status::MissingFile, message);
            return Err(self
                .notes
                .iter()
                .map(|note| format!("Note: {note}"))
                .fold(failure, Failure::and));
        };
        let (taken, others): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|&index| rank(index) == best);
        if taken[1..]
            .iter()
            .any(|&index| name.is_some() || path(index).parent() != path(taken[0]).parent())
        {
            let message = format!(
                "it is unclear which {wanted} to grade: the submission has {}",
                self.list(taken)
            );
            return Err(Failure::new(Status::AmbiguousFile, message)
                .and("If this is a whole class, give each submission: FOLDER/*"));
        }
        if !others.is_empty() {
            self.notes.push(format!(
                "graded {}, not {}",
                self.list(taken.clone()),
                self.list(others)
            ));
        }
        taken.into_iter().for_each(|index| self.take(index, pattern));
        Ok(())
    }

    /// The file gets the spec's spelling of its name, so that a staff file can include it.
    fn take(&mut self, index: usize, pattern: Option<&String>) {
        if let Some(name) = pattern
            .filter(|pattern| !is_pattern(pattern))
            .and_then(|name| Path::new(name).file_name())
        {
            self.files[index].path.set_file_name(name);
        }
        if !self.chosen.contains(&index) {
            self.chosen.push(index);
        }
    }

    fn list(&self, indices: impl IntoIterator<Item = usize>) -> String {
        abridged(indices.into_iter().map(|index| self.files[index].name()).collect())
    }

    /// Where a staff file appears to lie: beside the first of the student's.
    fn staff_path(&self, file: &StaffFile) -> PathBuf {
        self.files[self.chosen[0]].path.with_file_name(&file.name)
    }

    /// Whether the line is in one of these staff files.
    pub fn is_among(&self, staff: &[StaffFile], program: &Program, line: Line) -> bool {
        let file = Path::new(&program.source.file(line.file).name);
        staff.iter().any(|staff| self.staff_path(staff) == file)
    }

    /// A `main` that a student left in for testing must not run in place of the staff's.
    fn start_at_staff_main(&self, build: &Build, program: &mut Program) {
        let mains = program.symbols.iter().filter(|label| label.name == "main");
        let (staff, own): (Vec<_>, Vec<_>) =
            mains.partition(|main| self.is_among(&build.linked, program, main.line));
        if let Some(main) =
            staff.first().filter(|_| own.iter().any(|own| own.address == program.start.pc))
        {
            program.start.pc = main.address;
        }
    }

    /// Staff files come first, and replace any of the student's that has the same name.
    pub fn assemble(&self, plan: &Plan, build: &Build) -> Result<Program, Failure> {
        let place = |file: &StaffFile| Source::from_bytes(self.staff_path(file), &file.bytes);
        let (linked, provided): (Vec<_>, Vec<_>) =
            (build.linked.iter().map(place).collect(), plan.provided.iter().map(place).collect());
        let is_own = |file: &&Source| {
            !linked
                .iter()
                .chain(&provided)
                .any(|staff| staff.path.as_os_str().eq_ignore_ascii_case(&file.path))
        };
        let own = self.chosen.iter().map(|&index| &self.files[index]).filter(is_own);
        let mut sources: Vec<_> = linked.iter().chain(own).cloned().collect();
        if sources.len() > 1 {
            let arranged = arrange(sources.clone());
            if plan.files.is_empty() || plan.files.iter().any(|name| is_pattern(name)) {
                sources = arranged;
            } else {
                sources.retain(|source| arranged.iter().any(|kept| kept.path == source.path));
            }
        }
        let options = Options {
            dialect: plan.dialect,
            delay_slots: plan.delay_slots,
            stack_size: build.stack,
            data_size: build.heap.map(data_size),
            includes: Includes::Among(
                provided.iter().chain(self.files.iter().filter(is_own)).cloned().collect(),
            ),
            ..Options::default()
        };
        let mut program =
            assembler::assemble(&sources, &options).map_err(|all| first_errors(&all))?.program;
        self.start_at_staff_main(build, &mut program);
        Ok(program)
    }
}

fn unreadable(error: io::Error) -> Failure {
    let status = match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => Status::MissingFile,
        ErrorKind::PermissionDenied | ErrorKind::InvalidFilename => Status::BadSubmission,
        // A failing disk or a lack of descriptors must not become a zero.
        _ if error.raw_os_error().is_some() => return error.into(),
        _ => Status::BadSubmission,
    };
    Failure::new(status, format!("cannot read the submission: {error}"))
}

fn first_errors(diagnostics: &Diagnostics) -> Failure {
    let render = |error: &Diagnostic| {
        Diagnostic { help: advice_without_options(error.help.as_deref()), ..error.clone() }
            .render(false)
    };
    let mut errors: Vec<_> = diagnostics.errors().take(ERRORS_SHOWN).map(render).collect();
    let more = diagnostics.errors().count() - errors.len();
    errors.extend((more > 0).then(|| format!("and {more} more")));
    Failure::new(Status::AssemblyError, errors.join("\n"))
}

fn abridged(mut names: Vec<String>) -> String {
    if names.len() > NAMES_SHOWN {
        names[NAMES_SHOWN - 1] = format!("and {} more", names.len() - NAMES_SHOWN + 1);
        names.truncate(NAMES_SHOWN);
    }
    names.join(", ")
}

/// Room for the default static data and this much heap.
fn data_size(heap: u32) -> u32 {
    let data = Layout::DEFAULT.data;
    (Layout::DEFAULT.heap_base - data.first + heap + 1).max(data.last - data.first + 1)
}

fn is_pattern(name: &str) -> bool {
    name.contains(['*', '?', '['])
}

/// Whether the end of the path fits, in any letter case.
fn matches(pattern: &str, path: &Path) -> bool {
    let options = MatchOptions {
        case_sensitive: false,
        require_literal_separator: true,
        ..MatchOptions::new()
    };
    Pattern::new(&format!("**/{pattern}"))
        .is_ok_and(|pattern| pattern.matches_path_with(path, options))
}
