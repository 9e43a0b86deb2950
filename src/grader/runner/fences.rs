//! Junk on both sides of each array that a test supplies, which shows a write outside the array.

use crate::engine::{Argument, Machine};
use crate::grader::grades::Failure;
use std::ops::Range;

/// Bytes on each side. A multiple of 8 keeps the array aligned.
const WIDTH: u32 = 1024;
/// It is not 0, because the commonest stray write is a string's NUL.
const JUNK: u8 = 0xa5;

#[derive(Clone, Default)]
pub struct Fences {
    arrays: Vec<(String, Range<u32>)>,
    /// Memory that the test itself sets or expects something of, which is nobody's trespass.
    claimed: Vec<Range<u32>>,
}

impl Fences {
    /// Finds room for an array of zeros, and gives its address. Messages call it `name`.
    pub fn reserve(
        &mut self,
        machine: &mut Machine,
        name: &str,
        size: u32,
    ) -> Result<u32, Failure> {
        let fence = [JUNK; WIDTH as usize];
        let bytes = [&fence[..], &vec![0; size as usize], &fence].concat();
        let start = machine.place(&Argument::Bytes(bytes))? + WIDTH;
        self.arrays.push((name.into(), start..start + size));
        Ok(start)
    }

    pub fn claim(&mut self, start: u32, size: u32) {
        self.claimed.push(start..start.saturating_add(size));
    }

    /// Completes "the call ..." with the first write outside an array, if there has been one.
    pub fn trespass(&self, machine: &Machine) -> Option<String> {
        for (name, array) in &self.arrays {
            let is_changed = |&address: &u32| {
                machine.memory().bytes_from(address).is_ok_and(|bytes| bytes[0] != JUNK)
                    && !self.claimed.iter().any(|claimed| claimed.contains(&address))
            };
            let size = array.len();
            if let Some(address) = (array.end..array.end + WIDTH).find(is_changed) {
                let offset = address - array.start;
                return Some(format!(
                    "wrote past the end of {name}, at offset {offset}; its size in bytes is {size}"
                ));
            }
            if let Some(address) = (array.start - WIDTH..array.start).rfind(is_changed) {
                let distance = array.start - address;
                return Some(format!("wrote before the start of {name}, at offset -{distance}"));
            }
        }
        None
    }
}
