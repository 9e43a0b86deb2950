//! What a session remembers between commands.

use super::expression::Expression;
use super::points::Points;
use super::timeline::Timeline;
use crate::engine::{Machine, Outcome};
use crate::explain::values;
use crate::program::{Line, Program};
use mipsjit_runtime::Reg;

/// What a command shows, or why it could not be done.
pub(super) type Reply = Result<String, String>;

pub struct Session {
    pub(super) timeline: Timeline,
    pub(super) points: Points,
    /// How the program ended, until the user goes back from there.
    pub(super) ended: Option<Outcome>,
    pub(super) has_moved: bool,
    pub(super) last_step: u64,
    pub(super) at_every_stop: Vec<String>,
    pub(super) repeatable: Option<String>,
    pub(super) drawn_frame: usize,
    /// Where a bare `list` goes on.
    pub(super) listed_to: Option<Line>,
    pub(super) color: bool,
    pub(super) has_quit: bool,
}

impl Session {
    /// Takes a machine that is ready to run. It never runs past `max_steps`.
    pub fn new(machine: Machine, max_steps: Option<u64>, color: bool) -> Self {
        Self {
            last_step: machine.steps().saturating_add(max_steps.unwrap_or(u64::MAX)),
            timeline: Timeline::new(machine),
            points: Points::default(),
            ended: None,
            has_moved: false,
            at_every_stop: Vec::new(),
            repeatable: None,
            drawn_frame: 0,
            listed_to: None,
            color,
            has_quit: false,
        }
    }

    pub fn machine(&self) -> &Machine {
        &self.timeline.machine
    }

    /// How the program ended, if it is at its end.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ended
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The last command, if Enter should repeat it.
    pub fn repeatable(&self) -> Option<&str> {
        self.repeatable.as_deref()
    }

    pub(super) fn program(&self) -> &Program {
        self.machine().program()
    }

    pub(super) fn expression(&self, text: &str) -> Result<Expression, String> {
        Expression::parse(text, self.machine())
    }

    pub(super) fn quit(&mut self, _: &str) -> Reply {
        self.has_quit = true;
        Ok(String::new())
    }

    pub(super) fn show(&self, reg: Reg) -> String {
        values::register(self.program(), self.machine().guest(), reg)
    }
}

/// A number of times, which is 1 if left out.
pub(super) fn count(text: &str) -> Result<u64, String> {
    let count =
        if text.is_empty() { Some(1) } else { text.parse().ok().filter(|&count| count > 0) };
    count.ok_or_else(|| format!("`{text}` is not a count of 1 or more"))
}
