//! Judges output as it streams past, so that its size costs no memory.

mod equal;
mod normalize;
mod search;
#[cfg(test)]
mod tests;

pub use search::compile;

use super::plan::{Ignore, Text, Wanted};
use equal::Comparison;
use normalize::Normalizer;
use search::{PatternSearch, TextSearch};
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

/// How much of the end of the output a message can show.
const TAIL: usize = 240;

enum Check {
    Equal(Comparison),
    StartsWith(Comparison),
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
        for wanted in wanted {
            match wanted {
                Wanted::Equal(Text::Answer(path)) if recording => copies.push(File::create(path)?),
                Wanted::Equal(text) => {
                    checks.push(Check::Equal(Comparison::new(text.open()?, normalizer.clone())))
                }
                Wanted::StartsWith(text) => {
                    let text = Box::new(io::Cursor::new(text.clone()));
                    checks.push(Check::StartsWith(Comparison::new(text, normalizer.clone())));
                }
                Wanted::Contains(text) => {
                    checks.push(Check::Contains(
                        TextSearch::new(normalizer.clone().whole(text.as_bytes())),
                        text.clone(),
                    ));
                }
                Wanted::Matches(pattern) => {
                    let search = PatternSearch::new(pattern, normalizer.ignores(Ignore::Case))?;
                    checks.push(Check::Matches(Box::new(search), pattern.clone()));
                }
            }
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
        if self.normalizer.changes_nothing() || self.checks.is_empty() {
            return feed(&mut self.checks, bytes);
        }
        self.normalized.clear();
        self.normalizer.push(bytes, &mut self.normalized);
        feed(&mut self.checks, &self.normalized)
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
        feed(&mut self.checks, &self.normalized)?;
        let ignoring = if self.ignored.is_empty() {
            String::new()
        } else {
            format!(", ignoring {},", self.ignored.join(", "))
        };
        for mut check in std::mem::take(&mut self.checks) {
            let lacks = |what: String| format!("{what}\n  It {}", self.ending());
            let complaint = match &mut check {
                Check::Equal(comparison) => comparison.finish(false)?,
                Check::StartsWith(comparison) => comparison.finish(true)?,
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

fn feed(checks: &mut [Check], bytes: &[u8]) -> io::Result<()> {
    for check in checks {
        match check {
            Check::Equal(comparison) | Check::StartsWith(comparison) => comparison.push(bytes)?,
            Check::Contains(search, _) => search.push(bytes),
            Check::Matches(search, _) => search.push(bytes)?,
        }
    }
    Ok(())
}

/// Appends `bytes`, and keeps only the last `count`.
fn keep_last(kept: &mut Vec<u8>, bytes: &[u8], count: usize) {
    kept.extend_from_slice(&bytes[bytes.len().saturating_sub(count)..]);
    kept.drain(..kept.len().saturating_sub(count));
}

/// At most `room` bytes in quotes, with all but printable ASCII as escapes.
fn quoted(bytes: &[u8], room: usize) -> String {
    let dots = if bytes.len() > room { "..." } else { "" };
    format!("\"{}\"{dots}", bytes[..bytes.len().min(room)].escape_ascii())
}
