//! A spec after it has been read and checked: all that a worker needs to grade.

pub use super::text::Text;
pub use super::value::{Address, Base, Kind, Value};
use crate::program::Dialect;
use mipsjit_runtime::Reg;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    pub title: String,
    /// The spec's folder, where checkers run.
    pub folder: PathBuf,
    /// A private folder for the reference solution's answers and for what checkers read.
    pub scratch: PathBuf,
    /// The canonical paths of the spec and of all that it names, which no submission includes.
    pub withheld: BTreeSet<OsString>,
    /// The one of them that may be graded when it is asked for by name.
    pub reference: Option<OsString>,
    /// Names or patterns to look for in a submission. Empty means every assembly file.
    pub files: Vec<String>,
    /// Staff files that `.include` can find.
    pub provided: Vec<StaffFile>,
    pub dialect: Dialect,
    pub delay_slots: bool,
    /// The distinct ways in which tests need a submission assembled.
    pub builds: Vec<Build>,
    pub tests: Vec<Test>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StaffFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Build {
    pub linked: Vec<StaffFile>,
    pub stack: Option<u32>,
    pub heap: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Test {
    pub name: String,
    pub group: Option<String>,
    pub points: f64,
    pub hidden: bool,
    pub hint: Option<String>,
    /// An index into [`Plan::builds`].
    pub build: usize,
    pub limits: Limits,
    pub required_labels: Vec<String>,
    pub forbidden_labels: Vec<String>,
    /// The labels that values and places name. [`Base::Label`] indexes them.
    pub labels: Vec<String>,
    /// Named blocks, placed in memory before the first call. [`Base::Data`] indexes them.
    pub data: Vec<(String, Value)>,
    /// Empty if the test only looks at labels.
    pub calls: Vec<Call>,
    pub stdin: Text,
    pub input_files: Vec<(String, Text)>,
    pub stdout: Vec<Wanted>,
    pub output_files: Vec<(String, Vec<Wanted>)>,
    pub ignore: Vec<Ignore>,
    pub checker: Vec<String>,
    pub tolerance: f64,
    pub conventions: bool,
    /// The share of the points that a broken convention costs.
    pub convention_penalty: f64,
    pub home_slots: bool,
    pub check: bool,
    pub uses_reference: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    pub steps: u64,
    /// If the spec gives none, it follows the size of the expected output.
    pub output: Option<u64>,
    pub files: u64,
    pub heap: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Entry {
    Program { arguments: Vec<String> },
    Function { label: String, arguments: Vec<Value> },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    pub entry: Entry,
    /// Names the call in messages: `tak(6, 4, 2)` or `the program`.
    pub title: String,
    pub set: Vec<Binding>,
    pub expect: Vec<Binding>,
    pub exit: Option<Value>,
    pub must_call: Vec<String>,
    pub recursive: bool,
    pub at_calls: Vec<AtCall>,
    pub max_instructions: Option<u64>,
}

impl Call {
    pub fn stops_early(&self) -> bool {
        self.at_calls.iter().any(|at| at.stop)
    }
}

/// What must hold on arrival at `label` for the `nth` time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AtCall {
    pub label: String,
    pub nth: u64,
    /// The call goes no further than it must to settle what is asked of its calls.
    pub stop: bool,
    pub expect: Vec<Binding>,
}

/// A place, and the value to put or to find there.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Binding {
    /// The place as the spec spells it.
    pub name: String,
    pub place: Place,
    pub value: Value,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Place {
    Register(Reg),
    Memory(Address),
}

/// One demand on a stream of output.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Wanted {
    Equal(Text),
    StartsWith(String),
    Contains(String),
    Matches(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ignore {
    Case,
    LineEndings,
    TrailingWhitespace,
    BlankLines,
    Spacing,
    Whitespace,
    Punctuation,
    Letters,
}

impl Ignore {
    pub const NAMED: [(&str, Self); 8] = [
        ("case", Self::Case),
        ("line_endings", Self::LineEndings),
        ("trailing_whitespace", Self::TrailingWhitespace),
        ("blank_lines", Self::BlankLines),
        ("spacing", Self::Spacing),
        ("whitespace", Self::Whitespace),
        ("punctuation", Self::Punctuation),
        ("letters", Self::Letters),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}
