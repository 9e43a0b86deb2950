//! Counts what generated programs reach, so that the suite cannot pass by reaching nothing.

use crate::run::{Run, Way};
use mipsjit::engine::Tier;
use mipsjit::native::{CATCHES_TRAPS, Stack};
use mipsjit::{Limit, Outcome, Reg};
use std::collections::BTreeMap;
use std::fmt;

/// Fewer programs may miss a goal by chance.
const ENOUGH_PROGRAMS: usize = 400;
const OUTPUT_BUFFER: usize = 64 << 10;

/// What some run must do.
type Goal = (&'static str, fn(Way, &Run) -> bool);

const GOALS: [Goal; 12] = [
    ("fast code with a private stack", |_, run| {
        is_fast(run) && run.machine.stack_kind() == Some(Stack::Private)
    }),
    ("fast code with a shared stack", |_, run| {
        is_fast(run) && run.machine.stack_kind() == Some(Stack::Shared)
    }),
    ("fast code with passes switched off", |way, run| way == Way::Selected && is_fast(run)),
    ("fast code on a machine that has run before", |way, run| way == Way::Repeated && is_fast(run)),
    ("fast code from the background thread", |way, run| way == Way::Auto && is_fast(run)),
    ("fast code with a fault that is handled", |_, run| {
        is_fast(run) && run.machine.register(Reg::CAUSE) != 0
    }),
    ("exact code from the background thread", |way, run| {
        way == Way::Auto && run.machine.tier() == Tier::Exact
    }),
    ("exact code up to a step limit, after many steps", |way, run| {
        way == Way::Exact
            && run.outcome == Outcome::Limit(Limit::Steps)
            && run.machine.steps() > 1000
    }),
    ("exact code up to a fault", |way, run| {
        way == Way::Exact && matches!(run.outcome, Outcome::Fault(_))
    }),
    ("exact code with a fault that is handled", |way, run| {
        way == Way::Exact && run.machine.register(Reg::CAUSE) != 0
    }),
    ("exact code with a full output buffer", |way, run| {
        way == Way::Exact && run.output.bytes().len() > OUTPUT_BUFFER
    }),
    ("exact code that ends with `jr $ra` to 0", |way, run| {
        way == Way::Exact && run.machine.returned_to_zero()
    }),
];

fn is_fast(run: &Run) -> bool {
    run.machine.tier() == Tier::Fast
}

#[derive(Default)]
pub struct Tally {
    programs: usize,
    words: usize,
    ended_normally: usize,
    ended_fast: usize,
    /// Of the programs that ended normally, but not in fast code.
    reasons: BTreeMap<&'static str, usize>,
    reached: [usize; GOALS.len()],
}

impl Tally {
    pub fn add(&mut self, way: Way, run: &Run) {
        for (count, (_, is_reached)) in self.reached.iter_mut().zip(GOALS) {
            *count += usize::from(is_reached(way, run));
        }
        // Each program runs in just one of these two ways.
        if !matches!(way, Way::Native | Way::Built) {
            return;
        }
        self.programs += 1;
        self.words += run.machine.program().word_count();
        self.ended_normally += usize::from(run.ended_normally());
        self.ended_fast += usize::from(is_fast(run));
        if let Some(why) = run.machine.why().filter(|_| run.ended_normally()) {
            *self.reasons.entry(why.reason.name()).or_default() += 1;
        }
    }

    pub fn assert_thorough(&self) {
        if self.programs < ENOUGH_PROGRAMS || !CATCHES_TRAPS {
            return;
        }
        // A run that gives up is replayed in exact code, which would hide the mistakes of fast code.
        assert!(2 * self.ended_fast > self.programs, "too few programs end in fast code");
        for (count, (name, _)) in self.reached.into_iter().zip(GOALS) {
            assert_ne!(count, 0, "no program reaches {name}");
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { programs, words, ended_normally, ended_fast, reasons, .. } = self;
        writeln!(f, "{programs} programs of {words} words agree")?;
        writeln!(f, "{ended_normally} ended normally, {ended_fast} in fast code")?;
        writeln!(f, "the others left it for {reasons:?}")?;
        for (count, (name, _)) in self.reached.into_iter().zip(GOALS) {
            writeln!(f, "{count:7} runs reached {name}")?;
        }
        Ok(())
    }
}
