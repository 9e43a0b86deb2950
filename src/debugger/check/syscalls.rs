//! Applies to the tags what a syscall reads and writes, which the interpreter does not report.

use super::heap::Block;
use super::state::{Checker, Syscall};
use super::tag::Nature;
use crate::interpreter::Guest;
use mipsjit_runtime::Reg;
use mipsjit_runtime::system::{Buffer, Service};

impl Checker {
    pub(super) fn begin_syscall(&mut self, guest: &Guest) {
        use Service::*;
        self.depend_on(Reg::V0);
        self.syscall = None;
        let Some(service) = Service::from_number(guest.registers[Reg::V0]) else { return };
        let output = service.buffers().iter().find(|buffer| buffer.is_written());
        let output = output.map(|&buffer| (buffer, guest.registers[buffer.pointer()]));
        self.syscall = Some(Syscall { service, output });
        // Any number will do to name a random generator, which is the first operand.
        let names_generator =
            matches!(service, RandomInt | RandomRange | RandomFloat | RandomDouble);
        for reg in service.reads().iter().skip(names_generator.into()) {
            self.depend_on(reg);
        }
    }

    pub(super) fn end_syscall(&mut self, guest: &Guest) {
        let Some(Syscall { service, output }) = self.syscall else { return };
        if let Some((buffer, address)) = output
            && let Some(size @ 1..) = bytes_stored(buffer, address, guest)
        {
            self.stack.fill(address, size, self.pc);
            self.check_heap(buffer.pointer(), address, address.wrapping_add(size - 1));
        }
        self.tag_mut(Reg::V0).nature = Nature::ServiceNumber;
        for reg in service.writes(self.program.conventions).iter() {
            self.set(reg, self.fresh(Nature::Plain, reg));
        }
        let (start, size) = (guest.registers[Reg::V0], guest.registers[Reg::A0]);
        if service == Service::Sbrk && size > 0 {
            self.heap.allocate(&self.program, Block { start, size, pc: self.pc });
            self.tag_mut(Reg::V0).nature = Nature::HeapPointer(start);
        }
    }
}

/// How many bytes a syscall has just stored in a buffer.
fn bytes_stored(buffer: Buffer, address: u32, guest: &Guest) -> Option<u32> {
    let count = |reg| u32::try_from(guest.registers[reg] as i32).ok();
    match buffer {
        Buffer::BytesOut(..) => count(Reg::V0),
        Buffer::StringOut(_, size) => {
            let bytes = guest.memory.bytes_from(address).ok()?;
            let length = memchr::memchr(0, bytes)? as u32 + 1;
            Some(length.min(count(size)?))
        }
        Buffer::String(_) | Buffer::Bytes(..) => None,
    }
}
