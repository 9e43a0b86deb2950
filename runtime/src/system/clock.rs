//! Time, sleep and unpredictable seeds, real or reproducible.

use super::interrupt;
use crate::Stop;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant, SystemTime};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clock {
    Real,
    /// Starts at a fixed date and moves only by sleeps, which take no time, and by a millisecond at
    /// each reading, so that a loop that waits for it ends.
    #[default]
    Virtual,
}

/// The start of 2024, in milliseconds since 1970.
const VIRTUAL_START: u64 = 1_704_067_200_000;

/// How long a sleep goes without looking for Ctrl-C.
const NAP: Duration = Duration::from_millis(20);

pub struct Timekeeper {
    clock: Clock,
    virtual_now: u64,
    seeds_drawn: u64,
}

impl Timekeeper {
    pub fn new(clock: Clock) -> Self {
        Self { clock, virtual_now: VIRTUAL_START, seeds_drawn: 0 }
    }

    pub fn reset(&mut self) {
        *self = Self::new(self.clock);
    }

    /// Milliseconds since 1970.
    pub fn now(&mut self) -> u64 {
        self.virtual_now += 1;
        match self.clock {
            Clock::Real => SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
            Clock::Virtual => self.virtual_now,
        }
    }

    pub fn sleep(&mut self, milliseconds: u32) -> Result<(), Stop> {
        if self.clock == Clock::Virtual {
            self.virtual_now += u64::from(milliseconds);
            return Ok(());
        }
        let end = Instant::now() + Duration::from_millis(milliseconds.into());
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            interrupt::check()?;
            std::thread::sleep(left.min(NAP));
        }
        Ok(())
    }

    pub fn seed(&mut self) -> u64 {
        self.seeds_drawn += 1;
        match self.clock {
            Clock::Real => RandomState::new().hash_one(self.seeds_drawn),
            // Neighbouring seeds would give Java's generator nearly the same first value.
            Clock::Virtual => self.seeds_drawn.wrapping_mul(0x9e37_79b9_7f4a_7c15),
        }
    }
}
