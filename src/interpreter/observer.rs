//! The one way to watch a run. An observer that watches nothing costs nothing.

use super::Guest;
use crate::isa::Instruction;
use crate::isa::semantics::Transfer;
use mipsjit_runtime::{Fault, Reg, Width};
use std::ops::ControlFlow;

/// Hears, for each instruction: `before`, then its reads, writes and transfer as they happen, then
/// `after` unless it faulted or ended the run. Syscalls report no reads or writes of their own.
#[allow(unused_variables)]
pub trait Observer {
    const WATCHES: bool = true;

    /// `Break` pauses the run with the instruction not yet executed.
    #[inline(always)]
    fn before(&mut self, guest: &Guest, instruction: Instruction) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn read(&mut self, reg: Reg) {}

    /// The guest still holds the old value.
    #[inline(always)]
    fn write(&mut self, guest: &Guest, reg: Reg, value: u32) {}

    /// The load has succeeded.
    #[inline(always)]
    fn load(&mut self, guest: &Guest, address: u32, width: Width) {}

    /// The guest still holds the old value, and the store may yet fault.
    #[inline(always)]
    fn store(&mut self, guest: &Guest, address: u32, width: Width, value: u64) {}

    /// A jump or taken branch.
    #[inline(always)]
    fn transfer(&mut self, target: u32, transfer: Transfer) {}

    /// The guest's pc has moved on.
    #[inline(always)]
    fn after(&mut self, guest: &Guest, instruction: Instruction) {}

    /// The instruction faulted and the guest is now at its handler.
    #[inline(always)]
    fn handled(&mut self, guest: &Guest, fault: Fault) {}
}

pub struct Unobserved;

impl Observer for Unobserved {
    const WATCHES: bool = false;
}

/// Passes every hook that gives no answer on to each observer that `$each` names.
macro_rules! pass_on {
    ($self:ident, $($each:expr),+) => {
        pass_on!(@ $self read(reg: Reg) $($each),+);
        pass_on!(@ $self write(guest: &Guest, reg: Reg, value: u32) $($each),+);
        pass_on!(@ $self load(guest: &Guest, address: u32, width: Width) $($each),+);
        pass_on!(@ $self store(guest: &Guest, address: u32, width: Width, value: u64) $($each),+);
        pass_on!(@ $self transfer(target: u32, transfer: Transfer) $($each),+);
        pass_on!(@ $self after(guest: &Guest, instruction: Instruction) $($each),+);
        pass_on!(@ $self handled(guest: &Guest, fault: Fault) $($each),+);
    };
    (@ $self:ident $hook:ident($($name:ident: $type:ty),*) $first:expr $(, $second:expr)?) => {
        #[inline(always)]
        fn $hook(&mut $self, $($name: $type),*) {
            pass_on!(@call $hook($($name),*) $first $(, $second)?);
        }
    };
    (@call $hook:ident $arguments:tt $($each:expr),+) => {
        $(if let Some(observer) = $each { observer.$hook $arguments; })+
    };
}

/// An observer that may be switched off.
impl<O: Observer> Observer for Option<O> {
    #[inline(always)]
    fn before(&mut self, guest: &Guest, instruction: Instruction) -> ControlFlow<()> {
        self.as_mut().map_or(ControlFlow::Continue(()), |it| it.before(guest, instruction))
    }

    pass_on!(self, self.as_mut());
}

/// Two observers at once.
impl<A: Observer, B: Observer> Observer for (A, B) {
    #[inline(always)]
    fn before(&mut self, guest: &Guest, instruction: Instruction) -> ControlFlow<()> {
        self.0.before(guest, instruction)?;
        self.1.before(guest, instruction)
    }

    pass_on!(self, Some(&mut self.0), Some(&mut self.1));
}
