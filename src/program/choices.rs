//! What the assembler decided for the whole program: its dialect and where it starts.

use super::Line;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dialect {
    /// Let the source decide. A program always ends up with one of the others.
    #[default]
    Auto,
    Mars,
    /// The classic profile, which `auto` also gives to rsim's programs.
    Spim,
    /// The classic profile with rsim's byte order, data address and `$v1` after reading an integer.
    Rsim,
}

impl Dialect {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Mars, Self::Spim, Self::Rsim];

    pub fn name(self) -> &'static str {
        ["auto", "mars", "spim", "rsim"][self as usize]
    }
}

impl fmt::Display for Dialect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Dialect {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(text));
        found.ok_or_else(|| format!("`{text}` is not one of auto, mars, spim and rsim"))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct DialectChoice {
    pub dialect: Dialect,
    /// Completes "this dialect, because ...".
    pub reason: String,
    /// The line that decided it.
    pub line: Option<Line>,
}

/// Why a whole-program run begins where it does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum StartRule {
    /// At the start of the text segment, as in MARS.
    #[default]
    FirstInstruction,
    /// At `main` or `__start`, because it comes first, or because the dialect or an option says so.
    Main,
    /// At `main` or `__start`, which MARS could never have reached.
    RescuedMain,
    /// There is nothing to run as a whole: only these functions, for `--entry` to call.
    NoMain { functions: Vec<String> },
}
