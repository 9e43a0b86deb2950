//! Counting a run's instructions as MARS does, on any engine.

use super::{Machine, Outcome};
use crate::interpreter::FetchCounter;

impl Machine {
    /// MARS's `ic` for a run that has come to this outcome. The machine must have been made from an
    /// [`Image::counting_fetches`](super::Image::counting_fetches).
    #[doc(hidden)]
    pub fn fetch_count(&self, outcome: Outcome) -> u64 {
        let unwatched = || FetchCounter::new(self.program().clone());
        let fault = if let Outcome::Fault(fault) = outcome { Some(fault) } else { None };
        let counter = self.fetches.clone().unwrap_or_else(unwatched);
        counter.total(&self.guest, fault, outcome == Outcome::FellOffEnd)
    }
}
