//! What syscalls read and write, which the interpreter does not report.

use super::Checker;
use super::heap::Block;
use super::tag::Nature;
use crate::interpreter::Guest;
use mipsjit_runtime::Reg;
use mipsjit_runtime::system::Service;

impl Checker {
    pub(super) fn begin_syscall(&mut self, guest: &Guest) {
        use Service::*;
        self.depend_on(Reg::V0);
        self.service = Service::from_number(guest.registers[Reg::V0]);
        let Some(service) = self.service else { return };
        // Any number will do to name a random generator.
        let names_generator =
            matches!(service, RandomInt | RandomRange | RandomFloat | RandomDouble);
        for reg in [Reg::A0, Reg::A1, Reg::A2, Reg::float(12)] {
            if service.reads().contains(reg) && !(names_generator && reg == Reg::A0) {
                self.depend_on(reg);
            }
        }
    }

    pub(super) fn end_syscall(&mut self, guest: &Guest) {
        let Some(service) = self.service else { return };
        if let Some((pointer, size @ 1..)) = filled_buffer(service, guest) {
            let address = guest.registers[pointer];
            self.stack.fill(address, size, self.pc);
            self.check_heap(pointer, address, address.wrapping_add(size - 1));
        }
        self.tag_mut(Reg::V0).nature = Nature::ServiceNumber;
        let written = service.writes(self.program.conventions);
        for reg in [Reg::V0, Reg::V1, Reg::A0, Reg::A1, Reg::float(0)] {
            if written.contains(reg) {
                self.set(reg, self.fresh(Nature::Plain, reg));
            }
        }
        let (start, size) = (guest.registers[Reg::V0], guest.registers[Reg::A0]);
        if service == Service::Sbrk && size > 0 {
            self.heap.allocate(&self.program, Block { start, size, pc: self.pc });
            self.tag_mut(Reg::V0).nature = Nature::HeapPointer(start);
        }
    }
}

/// The register that points at what a syscall has just stored, and how many bytes that is.
fn filled_buffer(service: Service, guest: &Guest) -> Option<(Reg, u32)> {
    let count = |reg| u32::try_from(guest.registers[reg] as i32).ok();
    match service {
        Service::Read => Some((Reg::A1, count(Reg::V0)?)),
        Service::ReadString => {
            let bytes = guest.memory.bytes_from(guest.registers[Reg::A0]).ok()?;
            let length = memchr::memchr(0, bytes)? as u32 + 1;
            Some((Reg::A0, length.min(count(Reg::A1)?)))
        }
        _ => None,
    }
}
