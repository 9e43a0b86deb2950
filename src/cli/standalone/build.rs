//! `mipsjit build`: write a program as a standalone executable.

use super::options::Options;
use super::payload::{self, Payload};
use super::uses::{Uses, unless_declined};
use super::{cpu, run};
use crate::cli::failure::{Failure, SYSTEM_ERROR};
use crate::cli::files::Guard;
use crate::cli::sources::{self, Sources};
use crate::cli::{console, units};
use crate::engine::Image;
use crate::program::{Program, SourceFile, printable};
use crate::translator::{Selection, Target, Translator};
use clap::builder::RangedU64ValueParser;
use std::env::consts::{ARCH, EXE_EXTENSION, EXE_SUFFIX};
use std::io;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub const EXAMPLES: &str = "\
Examples:
  mipsjit build tents/ -o solve            Then: ./solve < puzzle.txt
  mipsjit build hw4.asm --entry M -o m     Then: ./m 300";

const LAUNCHER: &str = "mipsjit-launcher";

#[derive(clap::Args)]
pub struct Build {
    /// The executable to write [default: the first source's name, without its extension]
    #[arg(short, long, value_name = "PROGRAM")]
    output: Option<PathBuf>,
    /// Call this label, with the executable's arguments, and show what it returns
    #[arg(long, value_name = "LABEL")]
    entry: Option<String>,
    /// Use all that this CPU offers; the executable will refuse a CPU that offers less
    #[arg(long)]
    this_cpu: bool,
    /// The numbers of arguments to be fastest with [default: those that the code suggests]
    #[arg(long, value_name = "N,...", value_delimiter = ',')]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(..=1000))]
    arg_counts: Vec<usize>,
    #[command(flatten, next_help_heading = "Built into every run")]
    options: Options,
    #[command(flatten)]
    sources: Sources,
}

impl Build {
    pub fn execute(self) -> Result<u8, Failure> {
        let assembly = self.sources.assemble()?;
        if self.entry.is_none() {
            sources::show(&assembly.start_warnings);
        }
        let image = Image::new(assembly.program);
        let output = self.output_path();
        let mut guard = Guard::default();
        guard.protect(
            image.program().source.files.iter().map(|file| &file.name),
            "one of the sources",
        );
        guard.protect(launcher_path(), "mipsjit's launcher");
        let destination = guard.destination(&output).map_err(|failure| Failure {
            message: failure.message.map(|problem| problem + "\n  Choose another name with -o."),
            ..failure
        })?;
        destination.save_executable(&self.link(&image, &launcher(&output)?)?)?;
        Ok(0)
    }

    fn output_path(&self) -> PathBuf {
        let mut path = self.output.clone().unwrap_or_else(|| {
            let first = &self.sources.paths[0];
            let first = first.canonicalize().unwrap_or_else(|_| first.clone());
            first.file_stem().unwrap_or("program".as_ref()).into()
        });
        if cfg!(windows) && path.extension().is_none() {
            path.set_extension(EXE_EXTENSION);
        }
        path
    }

    fn link(&self, image: &Image, launcher: &[u8]) -> Result<Vec<u8>, Failure> {
        let target = if self.this_cpu { Target::this_machine() } else { Target::baseline() };
        let target = &target.map_err(|_| {
            Failure::new(SYSTEM_ERROR, format!("mipsjit cannot make native code for {ARCH}"))
        })?;
        let program = image.program();
        let passes = &Selection::from_environment().map_err(Failure::usage)?;
        let translator = &Translator { program, target, passes };
        let uses = Uses { image, translator, entry: self.entry.as_deref(), options: &self.options };
        // A missing label or `main` is reported now, and not by the executable.
        uses.machine(0)?;
        let exact = unless_declined(translator.exact())?;
        let variants = uses.translate(&self.arg_counts)?;
        if exact.is_none() && variants.is_empty() {
            console::note("the program is too long, so the executable will interpret it");
        }
        let fast = variants.iter().map(|variants| payload::encode(&variants.code));
        let fast = fast.collect::<io::Result<Vec<_>>>()?;
        let payload = Payload {
            program: without_comments(program),
            entry: self.entry.clone(),
            homes: absolute(&self.sources.directories()),
            options: Options {
                allow_dir: absolute(&self.options.allow_dir),
                ..self.options.clone()
            },
            cpu_features: cpu::features(&target.features()),
            exact: &payload::encode(&exact)?,
            fast: variants.iter().zip(&fast).map(|(of, code)| (of.observed, &code[..])).collect(),
        };
        Ok(payload.after(launcher)?)
    }
}

/// The executable shows lines in faults, and their instructions are in it anyway. But comments are
/// the author's own notes, and may hold names or answers.
fn without_comments(program: &Program) -> Program {
    let mut program = program.clone();
    for file in &mut program.source.files {
        let mut kept = Vec::new();
        for line in file.bytes.split_inclusive(|byte| b"\r\n".contains(byte)) {
            let Some(start) = comment_start(line) else {
                kept.extend(line);
                continue;
            };
            // The space keeps a CR before this line from pairing with the LF after it.
            kept.extend(line[..start].trim_ascii_end());
            kept.push(b' ');
            kept.extend(line.last().filter(|byte| b"\r\n".contains(byte)));
        }
        *file = SourceFile::new(file.name.clone(), kept.into());
    }
    program
}

fn comment_start(line: &[u8]) -> Option<usize> {
    let mut quote = None;
    let mut bytes = line.iter().enumerate();
    while let Some((index, &byte)) = bytes.next() {
        match (quote, byte) {
            (None, b'#') => return Some(index),
            (None, b'"' | b'\'') => quote = Some(byte),
            (Some(_), b'\\') => _ = bytes.next(),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
    }
    None
}

/// The executable may run anywhere. A path that is not Unicode cannot be stored, so is not allowed.
fn absolute(directories: &[PathBuf]) -> Vec<PathBuf> {
    let paths = directories.iter().flat_map(|directory| directory.canonicalize());
    paths.filter(|path| path.to_str().is_some()).collect()
}

fn launcher_path() -> io::Result<PathBuf> {
    Ok(env::current_exe()?.canonicalize()?.with_file_name(format!("{LAUNCHER}{EXE_SUFFIX}")))
}

/// The launcher installed beside this executable or, failing that, this executable itself.
fn launcher(output: &Path) -> Result<Vec<u8>, Failure> {
    let unreadable =
        |error| Failure::new(SYSTEM_ERROR, format!("cannot read mipsjit's own file: {error}"));
    let path = launcher_path().map_err(unreadable)?;
    let problem = match fs::read(&path) {
        Ok(bytes) if payload::is_our_launcher(&bytes) => return Ok(bytes),
        Ok(_) => "is from another build of mipsjit".into(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => "is missing".into(),
        Err(error) => format!("cannot be read: {error}"),
    };
    let problem = printable(&format!("{} {problem}", path.display()));
    if run::is_named_mipsjit(output) {
        return Err(Failure::usage(format!("{problem}, so the output cannot be called mipsjit")));
    }
    let bytes = env::current_exe().and_then(fs::read).map_err(unreadable)?;
    console::note(format_args!(
        "{problem}, so the executable will carry all {} of mipsjit\n  \
         `cargo install` installs both programs; in a checkout, `cargo build` builds both.",
        units::bytes(bytes.len() as u64)
    ));
    Ok(bytes)
}
