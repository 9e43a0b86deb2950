//! Judges output as it streams past, so that its size costs no memory.

mod equal;
mod normalize;
mod search;
mod tail;
#[cfg(test)]
mod tests;
mod trail;

pub use normalize::Normalizer;
pub use search::compile;

use super::plan::{Ignore, Text, Wanted};
use equal::Comparison;
use search::{PatternSearch, TextSearch};
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use tail::keep_last;

/// How much of the end of the output a message can show.
const TAIL: usize = 240;

enum Check {
    Equal(Box<Comparison>),
    Contains(TextSearch, String),
    Matches(Box<PatternSearch>, String),
}

pub struct Judge {
    ignored: Vec<&'static str>,
    normalizer: Normalizer,
    normalized: Vec<u8>,
    checks: Vec<Check>,
    copies: Vec<File>,
    tail: Vec<u8>,
}

impl Judge {
    /// When `recording`, the output is the reference solution's, and is kept where the test will look for it.
    pub fn new(wanted: &[Wanted], ignore: &[Ignore], recording: bool) -> io::Result<Self> {
        let normalizer = Normalizer::new(ignore);
        let (mut checks, mut copies) = (Vec::new(), Vec::new());
        let compare =
            |text, is_prefix| Comparison::new(text, is_prefix, normalizer.clone()).map(Box::new);
        for wanted in wanted {
            checks.push(match wanted {
                Wanted::Equal(Text::Answer(path)) if recording => {
                    copies.push(File::create(path)?);
                    continue;
                }
                // The program may end its lines either way, since the editor may have added the CRs.
                Wanted::Equal(text @ Text::SavedOnWindows(_)) => {
                    let lenient = Normalizer::new(&[ignore, &[Ignore::LineEndings]].concat());
                    Check::Equal(Box::new(Comparison::new(text.clone(), false, lenient)?))
                }
                Wanted::Equal(text) => Check::Equal(compare(text.clone(), false)?),
                Wanted::StartsWith(text) => {
                    Check::Equal(compare(Text::Inline(text.clone()), true)?)
                }
                Wanted::Contains(text) => Check::Contains(
                    TextSearch::new(normalizer.clone().whole(text.as_bytes())),
                    text.clone(),
                ),
                Wanted::Matches(pattern) => {
                    let search = PatternSearch::new(pattern, normalizer.ignores(Ignore::Case))?;
                    Check::Matches(Box::new(search), pattern.clone())
                }
            });
        }
        let ignored = ignore.iter().map(|what| what.name()).collect();
        Ok(Self { ignored, normalizer, normalized: Vec::new(), checks, copies, tail: Vec::new() })
    }

    pub fn copy_to(&mut self, path: &Path) -> io::Result<()> {
        self.copies.push(File::create(path)?);
        Ok(())
    }

    pub fn push(&mut self, bytes: &[u8]) -> io::Result<()> {
        keep_last(&mut self.tail, bytes, TAIL + 1);
        self.copies.iter_mut().try_for_each(|copy| copy.write_all(bytes))?;
        self.normalized.clear();
        if self.checks.iter().any(|check| !matches!(check, Check::Equal(_))) {
            self.normalizer.push(bytes, &mut self.normalized);
        }
        self.feed(bytes)
    }

    /// A comparison normalises for itself, because it shows the text as it was written.
    fn feed(&mut self, written: &[u8]) -> io::Result<()> {
        for check in &mut self.checks {
            match check {
                Check::Equal(comparison) => comparison.push(written)?,
                Check::Contains(search, _) => search.push(&self.normalized),
                Check::Matches(search, _) => search.push(&self.normalized)?,
            }
        }
        Ok(())
    }

    /// Completes "the output ..." with how it ends.
    pub fn ending(&self) -> String {
        match self.tail.len() {
            0 => "is empty".into(),
            1..=TAIL => format!("is {}", quoted(&self.tail, TAIL)),
            _ => format!("ends ...{}", quoted(&self.tail[1..], TAIL)),
        }
    }

    /// What is wrong with the whole output, of which `subject` is the name.
    pub fn finish(&mut self, subject: &str) -> io::Result<Option<String>> {
        self.normalized.clear();
        self.normalizer.finish(&mut self.normalized);
        self.feed(&[])?;
        let ignoring = if self.ignored.is_empty() {
            String::new()
        } else {
            format!(", ignoring {},", self.ignored.join(", "))
        };
        for mut check in std::mem::take(&mut self.checks) {
            let lacks = |what: String| format!("{what}\n  It {}", self.ending());
            let complaint = match &mut check {
                Check::Equal(comparison) => comparison.finish()?,
                Check::Contains(search, text) => (!search.found)
                    .then(|| lacks(format!("does not contain {}", quoted(text.as_bytes(), TAIL)))),
                Check::Matches(search, pattern) => {
                    (!search.found()?).then(|| lacks(format!("does not match `{pattern}`")))
                }
            };
            if let Some(complaint) = complaint {
                return Ok(Some(format!("{subject}{ignoring} {complaint}")));
            }
        }
        Ok(None)
    }
}

/// At most `room` bytes in quotes, with all but printable ASCII as escapes.
fn quoted(bytes: &[u8], room: usize) -> String {
    let dots = if bytes.len() > room { "..." } else { "" };
    format!("\"{}\"{dots}", bytes[..bytes.len().min(room)].escape_ascii())
}
