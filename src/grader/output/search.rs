//! Looks for a piece of text or a pattern in a stream.

use super::tail::keep_last;
use regex_automata::Anchored;
use regex_automata::hybrid::LazyStateID;
use regex_automata::hybrid::dfa::{Cache, DFA};
use regex_automata::nfa::thompson;
use regex_automata::util::{start, syntax};
use std::error::Error;
use std::io;

/// Bytes of automaton for one pattern.
const PATTERN_SIZE: usize = 1 << 20;

/// Patterns work on bytes, and `^` and `$` match at every line.
pub fn compile(pattern: &str, any_case: bool) -> Result<DFA, String> {
    DFA::builder()
        .syntax(
            syntax::Config::new()
                .unicode(false)
                .utf8(false)
                .multi_line(true)
                .case_insensitive(any_case),
        )
        .thompson(thompson::Config::new().utf8(false).nfa_size_limit(Some(PATTERN_SIZE)))
        .build(pattern)
        .map_err(|error| {
            let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
            let cause = causes.last().map(ToString::to_string).unwrap_or_default();
            cause.lines().last().unwrap_or_default().trim_start_matches("error: ").into()
        })
}

pub struct PatternSearch {
    automaton: DFA,
    cache: Cache,
    state: LazyStateID,
}

impl PatternSearch {
    pub fn new(pattern: &str, any_case: bool) -> io::Result<Self> {
        let automaton = compile(pattern, any_case).map_err(io::Error::other)?;
        let mut cache = automaton.create_cache();
        let start = start::Config::new().anchored(Anchored::No);
        let state = automaton.start_state(&mut cache, &start).map_err(io::Error::other)?;
        Ok(Self { automaton, cache, state })
    }

    pub fn push(&mut self, bytes: &[u8]) -> io::Result<()> {
        for &byte in bytes {
            if self.state.is_match() || self.state.is_dead() {
                break;
            }
            self.state = self
                .automaton
                .next_state(&mut self.cache, self.state, byte)
                .map_err(io::Error::other)?;
        }
        Ok(())
    }

    pub fn found(&mut self) -> io::Result<bool> {
        Ok(self.state.is_match()
            || self
                .automaton
                .next_eoi_state(&mut self.cache, self.state)
                .map_err(io::Error::other)?
                .is_match())
    }
}

pub struct TextSearch {
    needle: Vec<u8>,
    /// The last bytes, in which a match may have begun.
    window: Vec<u8>,
    pub found: bool,
}

impl TextSearch {
    pub fn new(needle: Vec<u8>) -> Self {
        Self { found: needle.is_empty(), needle, window: Vec::new() }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        if !self.found {
            self.window.extend_from_slice(bytes);
            self.found = memchr::memmem::find(&self.window, &self.needle).is_some();
            keep_last(&mut self.window, &[], self.needle.len());
        }
    }
}
