//! The generator that `java.util.Random` specifies.

use std::collections::BTreeMap;

const MULTIPLIER: u64 = 0x5_deec_e66d;
const MASK: u64 = (1 << 48) - 1;

/// A program's generators, by the numbers it gave them.
pub type Generators = BTreeMap<u32, Random>;

#[derive(Clone, Copy, Debug)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self((seed ^ MULTIPLIER) & MASK)
    }

    #[inline]
    fn bits(&mut self, count: u32) -> u64 {
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(11) & MASK;
        self.0 >> (48 - count)
    }

    #[inline]
    pub fn word(&mut self) -> u32 {
        self.bits(32) as u32
    }

    /// `bound` is from 1 to 2^31 - 1.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        if bound.is_power_of_two() {
            return ((u64::from(bound) * self.bits(31)) >> 31) as u32;
        }
        loop {
            let drawn = self.bits(31) as u32;
            let value = drawn % bound;
            // A draw from the last, incomplete run of `bound` values would favour small results.
            if drawn - value + (bound - 1) < 1 << 31 {
                return value;
            }
        }
    }

    #[inline]
    pub fn float(&mut self) -> f32 {
        self.bits(24) as f32 / (1 << 24) as f32
    }

    #[inline]
    pub fn double(&mut self) -> f64 {
        ((self.bits(26) << 27) + self.bits(27)) as f64 / (1u64 << 53) as f64
    }
}
