//! The machine that instructions run on in the interpreter: its values are plain numbers.

use super::{Guest, Observer, outer_call};
use crate::isa::operation::{Binary, Unary};
use crate::isa::semantics::{Done, Machine, Transfer};
use mipsjit_runtime::{Fault, Reg, Stop, Width};

/// One instruction's execution.
pub(super) struct Step<'a, O> {
    guest: &'a mut Guest,
    observer: &'a mut O,
    link: u32,
    pub jump: Option<(u32, Transfer)>,
    pub stored: Option<(u32, Width)>,
}

impl<'a, O> Step<'a, O> {
    #[inline(always)]
    pub fn new(guest: &'a mut Guest, observer: &'a mut O, link: u32) -> Self {
        Self { guest, observer, link, jump: None, stored: None }
    }
}

/// Boxed so that the result of an instruction fits one host register.
#[cold]
fn boxed(stop: impl Into<Stop>) -> Box<Stop> {
    Box::new(stop.into())
}

#[cold]
#[inline(never)]
fn refused_load(guest: &Guest, fault: Fault, width: Width) -> Result<u64, Box<Stop>> {
    match fault {
        Fault::TextAccess { address, .. } => {
            guest.readable_text.as_ref().and_then(|it| it.load_text(address, width))
        }
        _ => None,
    }
    .ok_or_else(|| boxed(fault))
}

impl<O: Observer> Machine for Step<'_, O> {
    type Value = u64;
    type Stop = Box<Stop>;

    #[inline(always)]
    fn constant(&mut self, bits: u64) -> u64 {
        bits
    }

    #[inline(always)]
    fn get(&mut self, reg: Reg) -> u64 {
        self.observer.read(reg);
        self.guest.registers[reg].into()
    }

    #[inline(always)]
    fn set(&mut self, reg: Reg, value: u64) {
        if reg != Reg::ZERO {
            self.observer.write(self.guest, reg, value as u32);
            self.guest.registers[reg] = value as u32;
        }
    }

    #[inline(always)]
    fn get_double(&mut self, even: Reg) -> u64 {
        self.observer.read(even);
        self.observer.read(Reg(even.0 | 1));
        self.guest.registers.double(even)
    }

    #[inline(always)]
    fn set_double(&mut self, even: Reg, value: u64) {
        self.observer.write(self.guest, even, value as u32);
        self.observer.write(self.guest, Reg(even.0 | 1), (value >> 32) as u32);
        self.guest.registers.set_double(even, value);
    }

    #[inline(always)]
    fn unary(&mut self, operation: Unary, a: u64) -> u64 {
        operation.apply(a)
    }

    #[inline(always)]
    fn binary(&mut self, operation: Binary, a: u64, b: u64) -> u64 {
        operation.apply(a, b)
    }

    #[inline(always)]
    fn select(&mut self, condition: u64, then: u64, otherwise: u64) -> u64 {
        if condition != 0 { then } else { otherwise }
    }

    #[inline(always)]
    fn load(&mut self, width: Width, base: u64, offset: u32) -> Result<u64, Box<Stop>> {
        let address = (base as u32).wrapping_add(offset);
        let value = match self.guest.memory.load(address, width) {
            Ok(value) => value,
            Err(fault) => return refused_load(self.guest, fault, width),
        };
        self.observer.load(self.guest, address, width);
        Ok(value)
    }

    #[inline(always)]
    fn store(&mut self, width: Width, base: u64, offset: u32, value: u64) -> Done<Self> {
        let address = (base as u32).wrapping_add(offset);
        self.observer.store(self.guest, address, width, value);
        self.stored = Some((address, width));
        self.guest.memory.store(address, width, value).map_err(boxed)
    }

    #[inline(always)]
    fn rarely(&mut self, condition: u64) -> bool {
        condition != 0
    }

    #[inline(always)]
    fn fault(&mut self, fault: Fault) -> Box<Stop> {
        boxed(fault)
    }

    #[inline(always)]
    fn branch_if(&mut self, condition: u64, target: u32, transfer: Transfer) {
        if condition != 0 {
            self.jump(target.into(), transfer);
        }
    }

    #[inline(always)]
    fn jump(&mut self, target: u64, transfer: Transfer) {
        self.observer.transfer(target as u32, transfer);
        match transfer {
            Transfer::Call => outer_call::note_call(&mut self.guest.registers, self.link),
            _ => outer_call::note_jump(&mut self.guest.registers, target as u32),
        }
        self.jump = Some((target as u32, transfer));
    }

    #[inline(always)]
    fn syscall(&mut self) -> Done<Self> {
        let Guest { system, registers, memory, .. } = self.guest;
        system.syscall(registers, memory).map_err(boxed)
    }

    #[inline(always)]
    fn link_address(&self) -> u32 {
        self.link
    }

    fn is_big_endian(&self) -> bool {
        self.guest.memory.layout().big_endian
    }
}
