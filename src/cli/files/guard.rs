//! Which files a command must not replace.

use super::destination::{Destination, cannot_write, directory_of, identity, resolve};
use crate::assembler::{Source, is_assembly_file};
use crate::cli::failure::Failure;
use crate::grader::is_report;
use crate::program::Program;
use same_file::Handle;
use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// How much of a file is looked at to tell what it is.
const BEGINNING: u64 = 64 << 10;

/// What students hand in besides assembly files, and what staff write tests in.
const SUBMISSION_EXTENSIONS: [&str; 12] =
    ["zip", "tar", "gz", "tgz", "7z", "rar", "pdf", "docx", "inc", "c", "h", "toml"];

/// A text with a line that begins with one of these is assembly, whatever its name.
const ASSEMBLY_WORDS: [&str; 9] =
    [".text", ".data", ".globl", ".macro", ".eqv", ".include", "syscall", "jr", "li"];

/// All that one command reads, and the files that it is going to write.
#[derive(Default)]
pub struct Guard {
    /// Each file or folder, with what a message calls it.
    inputs: Vec<(PathBuf, &'static str)>,
    sources: Vec<PathBuf>,
    taken: HashSet<PathBuf>,
}

impl Guard {
    /// Protects files, and all that is in folders. Standard input needs no mention.
    pub fn protect<P: AsRef<Path>>(
        &mut self,
        paths: impl IntoIterator<Item = P>,
        what: &'static str,
    ) {
        self.inputs.extend(paths.into_iter().map(|path| (path.as_ref().into(), what)));
    }

    /// Protects source files, and the files that they name to include or to open.
    pub fn protect_sources<P: AsRef<Path>>(&mut self, paths: impl IntoIterator<Item = P>) {
        self.sources.extend(paths.into_iter().map(|path| path.as_ref().into()));
    }

    /// Protects the files among the words of a program's command line.
    pub fn protect_arguments<P: AsRef<Path>>(&mut self, words: impl IntoIterator<Item = P>) {
        let files = words.into_iter().filter(|word| word.as_ref().is_file());
        self.protect(files, "an argument of the program");
    }

    pub fn protect_program(&mut self, program: &Program) {
        self.protect_sources(program.source.files.iter().map(|file| &file.name));
    }

    /// Refuses a file that must not be replaced, cannot be written, or is already a destination.
    pub fn destination(&mut self, path: &Path) -> Result<Destination, Failure> {
        let destination = self.harmless(path)?;
        destination.probe().map_err(|error| cannot_write(path, error))?;
        let is_device = path.exists() && !path.is_file();
        let takes_several = is_device || destination.standard_stream().is_some();
        if !takes_several && !self.taken.insert(resolve(path)) {
            return Err(cannot_write(path, "it is given for two outputs"));
        }
        Ok(destination)
    }

    /// Refuses only a file that must not be replaced.
    pub fn harmless(&self, path: &Path) -> Result<Destination, Failure> {
        match self.objection(path) {
            Some(objection) => Err(cannot_write(path, objection)),
            None => Ok(Destination { path: path.into() }),
        }
    }

    fn objection(&self, path: &Path) -> Option<String> {
        let file = identity(path)?;
        let is_same = |other: &Path| identity(other).is_some_and(|other| other == file);
        if Handle::stdin().is_ok_and(|input| input == file) {
            return Some("it is this command's standard input".into());
        }
        if std::env::current_exe().is_ok_and(|own| is_same(&own)) {
            return Some("it is the program that is running".into());
        }
        if self.sources.iter().any(|source| is_same(source)) {
            return Some("it is one of the sources".into());
        }
        if let Some((_, what)) = self.inputs.iter().find(|(input, _)| is_same(input)) {
            return Some(format!("it is {what}"));
        }

        // The rest is only likely, so it yields to a file that is known to be an earlier output.
        let beginning = beginning(file.as_file());
        if is_report(&beginning) || is_run_report(&beginning) {
            return None;
        }
        let real = resolve(path);
        let holds = |folder: &Path| folder.canonicalize().is_ok_and(|it| real.starts_with(it));
        if let Some((_, what)) = self.inputs.iter().find(|(input, _)| holds(input))
            && !beginning.is_empty()
        {
            return Some(format!("it is part of {what}"));
        }
        if named_by(&self.sources).iter().any(|named| is_same(named)) {
            return Some("the program names it, to include it or to open it".into());
        }
        let looks_like = if is_assembly_file(path) || is_assembly_file(&real) {
            "a source"
        } else if has_submission_extension(&real) && !beginning.is_empty() {
            "a submission or a spec"
        } else if reads_as_assembly(&beginning) {
            "a source"
        } else {
            return None;
        };
        Some(format!("it looks like {looks_like}; is the name of the file to write missing?"))
    }
}

fn beginning(file: &File) -> Vec<u8> {
    let mut bytes = Vec::new();
    // What cannot be read is judged by its name alone.
    let _ = file.take(BEGINNING).read_to_end(&mut bytes);
    bytes
}

fn is_run_report(beginning: &[u8]) -> bool {
    beginning.starts_with(b"{\n  \"outcome\":")
}

fn has_submission_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    SUBMISSION_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

fn reads_as_assembly(beginning: &[u8]) -> bool {
    let text = Source::from_bytes("", beginning).bytes;
    // A built executable has assembly in it too.
    if text.contains(&0) {
        return false;
    }
    String::from_utf8_lossy(&text).split(['\n', '\r']).any(|line| {
        let first = line.split_whitespace().find(|word| !is_label(word));
        first.is_some_and(|word| ASSEMBLY_WORDS.contains(&word))
    })
}

fn is_label(word: &str) -> bool {
    word.ends_with(':') && word.starts_with(|c: char| c.is_alphabetic() || c == '_')
}

/// Every text in double quotes that is the name of a file, in the sources and in what they include.
///
/// The assembler cannot give this list: it stops reading at some errors, and a report is written
/// even then. Nor does it know which strings the program will open.
fn named_by(sources: &[PathBuf]) -> HashSet<PathBuf> {
    let mut named = HashSet::new();
    let mut unread = sources.to_vec();
    let mut read = HashSet::new();
    while let Some(path) = unread.pop() {
        if !path.is_file() || !read.insert(resolve(&path)) {
            continue;
        }
        let Ok(source) = Source::from_path(&path) else { continue };
        for line in String::from_utf8_lossy(&source.bytes).split(['\n', '\r']) {
            let includes = line.to_ascii_lowercase().contains(".include");
            for quoted in line.split('"').skip(1).step_by(2) {
                let name = quoted.replace('\\', "/");
                let beside = directory_of(&path).join(&name);
                if includes {
                    unread.push(beside.clone());
                }
                named.extend([beside, name.into()].into_iter().filter(|path| path.is_file()));
            }
        }
    }
    named
}
