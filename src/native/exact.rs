//! Running exact code.

use super::code::{ExactCode, ExactEntry, INTERPRET, Unit};
use super::executable;
use crate::interpreter::Guest;
use memmap2::Mmap;
use std::io;

pub struct LoadedExact {
    code: Mmap,
    units: Vec<Unit>,
}

impl LoadedExact {
    /// `code` must be the translator's work.
    pub(crate) fn new(code: ExactCode) -> io::Result<Self> {
        Ok(Self { code: executable::load(&code.bytes)?, units: code.units })
    }

    /// Runs at most `steps` instructions, and stops before one that needs the interpreter.
    pub fn run(&self, guest: &mut Guest, steps: u32) {
        if guest.delayed_target.is_some() {
            return;
        }
        let mut fuel = i64::from(steps);
        let (base, flags) = (guest.memory.base(), guest.memory.page_flags());
        while let Some(unit) = self.unit_at(guest.pc) {
            // SAFETY: the translator put a function of this type at this offset. It touches only the
            // registers, the fuel, and guest pages whose flags allow the access.
            let exit = unsafe {
                let entry: ExactEntry =
                    std::mem::transmute(self.code.as_ptr().add(unit.offset as usize));
                entry(&mut guest.registers, base, flags, &mut fuel, guest.pc)
            };
            guest.pc = exit as u32;
            if exit & INTERPRET != 0 {
                break;
            }
        }
        guest.steps += u64::from(steps) - fuel as u64;
    }

    fn unit_at(&self, pc: u32) -> Option<&Unit> {
        let unit = self.units.get(self.units.partition_point(|unit| unit.last < pc))?;
        (unit.first <= pc && pc.is_multiple_of(4)).then_some(unit)
    }
}
