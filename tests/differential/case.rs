//! A program with the setting it runs in, and its form as a file.

use mipsjit::assembler::{Dialect, Options, Source, assemble};
use mipsjit::native::Caution;
use mipsjit::program::Program;
use mipsjit::runtime::Layout;
use mipsjit::{Observed, ObservedStack, Reg, RegSet};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;
use toml::Table;

/// Marks the comments of a file that hold its [`Setting`], as TOML.
const HEADER: &str = "#: ";

#[derive(Clone, Default, PartialEq)]
pub struct Case {
    pub lines: Vec<String>,
    pub setting: Setting,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setting {
    pub dialect: Dialect,
    pub map: Map,
    pub delay_slots: bool,
    /// The translator takes it for a compiler's output, in which `jr $t9` is a tail call.
    pub compiled: bool,
    /// Call `main` with these words, instead of running the whole program.
    pub call: Option<Vec<u32>>,
    pub input: String,
    pub step_limit: Option<u64>,
    pub output_limit: Option<u64>,
    pub switch_after: u64,
    pub observed_registers: Option<Vec<String>>,
    pub observed_stack: Option<ObservedStack>,
    pub ignores_steps: bool,
    pub ignores_output: bool,
    /// As in grading: at the step limit, only the outcome and the count are looked at.
    pub ignores_state_at_limit: bool,
    pub registers: BTreeMap<String, u32>,
    /// The passes to switch off, with commas between.
    pub skip: String,
    /// The fields of [`Caution`] that differ from its default.
    pub caution: Table,
    /// What else to do on the same machine.
    pub again: Vec<Again>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Again {
    /// Run it again, on the registers and memory that the last run left.
    Rerun,
    /// Reset the machine, and run it again.
    Reset,
    /// Go on after the step limit. After any other end, this is a rerun.
    Resume,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Map {
    #[default]
    Default,
    SmallStack,
    BigEndian,
    DataAtZero,
    TextAtZero,
}

impl Setting {
    pub fn observed(&self) -> Observed {
        let listed = |names: &Vec<String>| names.iter().map(|name| register(name)).collect();
        Observed {
            registers: self.observed_registers.as_ref().map_or(RegSet::ALL, listed),
            steps: !self.ignores_steps,
            stack: self.observed_stack.unwrap_or(ObservedStack::All),
            output: !self.ignores_output,
        }
    }

    pub fn caution(&self) -> Caution {
        let mut fields = Table::try_from(Caution::default()).unwrap();
        for (name, value) in self.caution.clone() {
            assert!(fields.insert(name, value).is_some(), "no such caution: {}", self.caution);
        }
        fields.try_into().unwrap()
    }
}

/// Settings name a register without its `$`.
pub fn register(name: &str) -> Reg {
    Reg::parse(name).unwrap_or_else(|| panic!("there is no register `{name}`"))
}

pub fn name_of(reg: Reg) -> String {
    reg.to_string().trim_start_matches('$').into()
}

/// The keys in the `#:` comments of a file.
pub fn header(text: &str) -> Table {
    let lines: Vec<_> = text.lines().filter_map(|line| line.strip_prefix(HEADER)).collect();
    lines.join("\n").parse().unwrap()
}

impl Case {
    pub fn parse(text: &str) -> Self {
        Self::new(text, header(text))
    }

    pub fn new(text: &str, setting: Table) -> Self {
        let lines = text.lines().filter(|line| !line.starts_with(HEADER));
        Self { lines: lines.map(Into::into).collect(), setting: setting.try_into().unwrap() }
    }

    pub fn assemble(&self) -> Result<Program, String> {
        let options = Options {
            dialect: self.setting.dialect,
            layout: match self.setting.map {
                Map::Default => Layout::DEFAULT,
                Map::SmallStack => Layout::DEFAULT.with_stack_size(1 << 16),
                Map::BigEndian => Layout { big_endian: true, ..Layout::DEFAULT },
                Map::DataAtZero => Layout::COMPACT_DATA_AT_ZERO,
                Map::TextAtZero => Layout::COMPACT_TEXT_AT_ZERO,
            },
            delay_slots: self.setting.delay_slots,
            ..Options::default()
        };
        let assembly = assemble(&[Source::from_bytes("case.asm", self.lines.join("\n"))], &options);
        let mut program = assembly.map_err(|errors| errors.render(false))?.program;
        if self.setting.compiled {
            program.stack_arguments = 16;
        }
        Ok(program)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let table = |setting: &Setting| Table::try_from(setting).unwrap();
        let defaults = table(&Setting::default());
        for (key, value) in table(&self.setting) {
            match value.as_str() {
                _ if defaults.get(&key) == Some(&value) => {}
                Some(text) => writeln!(f, "{HEADER}{key} = {text:?}")?,
                None => writeln!(f, "{HEADER}{key} = {value}")?,
            }
        }
        self.lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
