//! Running exact code.

use super::code::{ExactCode, ExactEntry, ExactLink, INTERPRET, Unit};
use super::executable;
use crate::interpreter::Guest;
use memmap2::Mmap;
use mipsjit_runtime::Stop;
use mipsjit_runtime::system::interrupt;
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

    /// Runs at most `steps` instructions, and stops before one that needs the interpreter. If a syscall
    /// fails or exits, gives why, with the syscall counted and the pc still at it.
    pub fn run(&self, guest: &mut Guest, steps: u32) -> Option<Stop> {
        if guest.delayed_target.is_some() {
            return None;
        }
        let (base, flags, mut pc) = (guest.memory.base(), guest.memory.page_flags(), guest.pc);
        let mut link = ExactLink { fuel: steps.into(), syscall, guest, stop: None };
        while let Some(unit) = self.unit_at(pc) {
            // SAFETY: the translator put a function of this type at this offset. It touches only the
            // registers, the link, and guest pages whose flags allow the access.
            let exit = unsafe {
                let entry: ExactEntry =
                    std::mem::transmute(self.code.as_ptr().add(unit.offset as usize));
                entry(&raw mut (*link.guest).registers, base, flags, &mut link, pc)
            };
            pc = exit as u32;
            if exit & INTERPRET != 0 {
                break;
            }
        }
        guest.pc = pc;
        guest.steps += u64::from(steps) - link.fuel as u64 + u64::from(link.stop.is_some());
        link.stop
    }

    fn unit_at(&self, pc: u32) -> Option<&Unit> {
        let unit = self.units.get(self.units.partition_point(|unit| unit.last < pc))?;
        (unit.first <= pc && pc.is_multiple_of(4)).then_some(unit)
    }
}

unsafe extern "C" fn syscall(link: *mut ExactLink) -> u32 {
    // SAFETY: generated code passes the link that `run` made, and uses neither it nor the guest meanwhile.
    let (link, guest) = unsafe { (&mut *link, &mut *(*link).guest) };
    if interrupt::requested() {
        return 1;
    }
    let Err(stop) = guest.system.syscall(&mut guest.registers, &mut guest.memory) else { return 0 };
    link.stop = Some(stop);
    1
}
