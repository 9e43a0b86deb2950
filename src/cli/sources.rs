//! The options that name a program's files and say how to assemble them.

use super::failure::{ASSEMBLY_ERROR, Failure};
use super::files::directory_of;
use super::{console, values};
use crate::assembler::{
    self, Assembly, Diagnostics, Dialect, Includes, Options, Source, SourceError,
};
use crate::program::{nearest, printable};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use mipsjit_runtime::Layout;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// A mistyped one of these is taken for the name of a file.
pub const SUBCOMMANDS: [&str; 8] =
    ["run", "check", "dump", "bench", "build", "grade", "mars", "completions"];

#[derive(clap::Args)]
pub struct Sources {
    /// Source files, or directories of them, linked in this order
    #[arg(required = true, value_name = "FILE|DIR", value_hint = clap::ValueHint::AnyPath)]
    #[arg(help_heading = None)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Assembling")]
pub struct Settings {
    /// Whose syntax and syscalls to follow
    #[arg(long, default_value = "auto", ignore_case = true, value_parser = dialect())]
    dialect: Dialect,
    /// Run the instruction after each branch or jump (MARS: db)
    #[arg(long, alias = "delayed-branching")]
    delay_slots: bool,
    /// Let the program read and write its own code (MARS: smc)
    #[arg(long)]
    self_modifying: bool,
    /// Start at `main`, not at the first instruction (MARS: sm)
    #[arg(long)]
    start_at_main: bool,
    /// Refuse pseudo-instructions (MARS: np)
    #[arg(long)]
    no_pseudo: bool,
    /// Refuse a program that gets a warning (MARS: we)
    #[arg(long)]
    warnings_as_errors: bool,
    /// Where text and data lie (MARS: mc)
    #[arg(long, value_enum, value_name = "NAME", ignore_case = true)]
    layout: Option<LayoutName>,
    /// Room for the stack, such as 64M [default: 4M]
    #[arg(long, value_name = "SIZE", value_parser = values::size, conflicts_with = "layout")]
    stack_size: Option<u32>,
    /// Room for the heap, such as 256M [default: 3840K]
    #[arg(long, value_name = "SIZE", value_parser = values::size, conflicts_with = "layout")]
    heap_size: Option<u32>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum LayoutName {
    Default,
    #[value(alias = "CompactDataAtZero")]
    CompactDataAtZero,
    #[value(alias = "CompactTextAtZero")]
    CompactTextAtZero,
}

impl From<LayoutName> for Layout {
    fn from(name: LayoutName) -> Self {
        match name {
            LayoutName::Default => Self::DEFAULT,
            LayoutName::CompactDataAtZero => Self::COMPACT_DATA_AT_ZERO,
            LayoutName::CompactTextAtZero => Self::COMPACT_TEXT_AT_ZERO,
        }
    }
}

fn dialect() -> impl TypedValueParser<Value = Dialect> {
    PossibleValuesParser::new(Dialect::ALL.map(Dialect::name))
        .try_map(|name| name.parse::<Dialect>())
}

impl Settings {
    pub fn options(&self) -> Options {
        let layout = self.layout.map_or(Layout::DEFAULT, Into::into);
        // The break must stay below the end of the region, hence the extra word.
        let data_size = |heap| layout.heap_base - layout.data.first + heap + 4;
        Options {
            dialect: self.dialect,
            layout,
            stack_size: self.stack_size,
            data_size: self.heap_size.map(data_size),
            delay_slots: self.delay_slots,
            self_modifying: self.self_modifying,
            start_at_main: self.start_at_main,
            no_pseudo: self.no_pseudo,
            warnings_as_errors: self.warnings_as_errors,
            includes: Includes::Anywhere,
        }
    }
}

impl Sources {
    pub fn read(&self) -> Result<Vec<Source>, Failure> {
        assembler::read_sources(&self.paths).map_err(|error| {
            let typed = error.path.to_string_lossy();
            let hint = if typed.parse::<i64>().is_ok() {
                format!(
                    "; a function gets a number by `--arg {typed}`, and a program by `-- {typed}`"
                )
            } else {
                likely_meaning(&error).map_or(String::new(), |it| format!("; did you mean `{it}`?"))
            };
            Failure::usage(printable(&format!("{error}{hint}")))
        })
    }

    /// Shows the errors or the warnings, but for those about where a whole program starts.
    pub fn try_assemble(&self) -> Result<Result<Assembly, Diagnostics>, Failure> {
        let result = assembler::assemble(&self.read()?, &self.settings.options());
        show(result.as_ref().map_or_else(|errors| errors, |assembly| &assembly.warnings));
        Ok(result)
    }

    pub fn assemble(&self) -> Result<Assembly, Failure> {
        self.try_assemble()?.map_err(|_| Failure::silent(ASSEMBLY_ERROR))
    }

    /// The files to assemble, for when there is no program to list them.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for path in &self.paths {
            match path.read_dir() {
                Ok(entries) => {
                    let entries = entries.flatten().map(|entry| entry.path());
                    files.extend(entries.filter(|path| assembler::is_assembly_file(path)));
                }
                Err(_) => files.push(path.clone()),
            }
        }
        files
    }

    pub fn directories(&self) -> Vec<PathBuf> {
        self.paths
            .iter()
            .map(|path| if path.is_dir() { path } else { directory_of(path) }.into())
            .collect()
    }
}

pub fn show(diagnostics: &Diagnostics) {
    if !diagnostics.is_empty() {
        let text = diagnostics.render(console::has_color());
        console::say(text.strip_suffix('\n').unwrap_or(&text));
    }
}

/// The neighbouring file, or the subcommand, that a missing file's name is a slip for.
fn likely_meaning(error: &SourceError) -> Option<String> {
    (error.cause.kind() == ErrorKind::NotFound).then_some(())?;
    let typed = error.path.file_name()?.to_str()?;
    let entries = directory_of(&error.path).read_dir().ok()?;
    let mut names: Vec<_> =
        entries.flatten().flat_map(|entry| entry.file_name().into_string()).collect();
    names.sort();
    let extended = names.iter().map(String::as_str).find(|name| {
        let path = Path::new(name);
        assembler::is_assembly_file(path) && path.file_stem().is_some_and(|stem| stem == typed)
    });
    let file = extended.or_else(|| nearest(typed, names.iter().map(String::as_str)));
    let file = file.map(|name| error.path.with_file_name(name).display().to_string());
    file.or_else(|| Some(format!("mipsjit {}", nearest(error.path.to_str()?, SUBCOMMANDS)?)))
}
