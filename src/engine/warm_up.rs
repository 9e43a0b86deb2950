//! Interprets the start of a run, and decides when native code is worth making.

use super::image::Need;
use super::machine::SLICE;
use super::{Engine, Error, Machine, Outcome, Tier};

/// How many steps are interpreted before translation starts.
struct Patience {
    at_least: u64,
    for_each_word: u64,
}

/// Translating a word costs as much as interpreting some 3,000.
const ON_THIS_CORE: Patience = Patience { at_least: 250_000, for_each_word: 1000 };
/// The run goes on meanwhile, so translation can start well before it is sure to pay.
const ON_SPARE_CORE: Patience = Patience { at_least: 80_000, for_each_word: 300 };

impl Patience {
    fn for_program(&self, words: u64) -> u64 {
        self.at_least + self.for_each_word * words
    }
}

impl Machine {
    pub(super) fn warm_up(
        &mut self,
        first_step: u64,
        last_step: u64,
    ) -> Result<Option<Outcome>, Error> {
        self.tier = Tier::Interpreter;
        if let Engine::SwitchAfter(steps) = self.engine {
            return self.interpret(steps.saturating_sub(self.guest.steps - first_step), last_step);
        }
        let outcome = self.interpret(SLICE.into(), last_step)?;
        // Only runs longer than a slice can use native code, but those count together.
        if outcome.is_none() {
            self.image.add_warm_up_steps(SLICE.into());
        }
        Ok(outcome)
    }

    /// How much some native code is wanted, once this run has interpreted `steps`, and all runs
    /// together have interpreted `warmth` steps for want of it.
    pub(super) fn need(&self, steps: u64, warmth: u64) -> Need {
        let words = self.program().word_count() as u64;
        match self.engine {
            Engine::Auto if self.has_spare_core && warmth >= ON_SPARE_CORE.for_program(words) => {
                Need::Soon
            }
            Engine::Auto if warmth < ON_THIS_CORE.for_program(words) => Need::IfReady,
            Engine::SwitchAfter(switch) if steps < switch => Need::IfReady,
            _ => Need::Now,
        }
    }
}
