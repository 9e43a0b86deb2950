//! Follows each read, write and jump of the interpreter, moving tags along with the values.

use super::stack::{self, Save};
use super::state::Checker;
use super::tag::{Nature, Tag, is_idle_read, moved_register};
use crate::debugger::calls::Crossing;
use crate::explain::SAVED;
use crate::flow::{Control, Effects};
use crate::interpreter::{Guest, Observer};
use crate::isa::semantics::Transfer;
use crate::isa::{Instruction, Op};
use mipsjit_runtime::{Reg, Width};
use std::ops::ControlFlow;

impl Checker {
    #[cold]
    fn is_at_return(&self) -> bool {
        Effects::at(&self.program, self.pc)
            .is_some_and(|it| matches!(it.control, Control::Return(_)))
    }

    /// What arithmetic on a heap pointer makes is a pointer into the same block.
    #[inline(always)]
    fn computed(&self) -> Nature {
        let anchor = |reg| self.shadow(reg).tag.heap_anchor();
        let (rs, rt) = (self.instruction.rs(), self.instruction.rt());
        match self.instruction.op {
            Op::Addi | Op::Addiu => anchor(rs),
            Op::Add | Op::Addu => anchor(rs).xor(anchor(rt)),
            Op::Sub | Op::Subu if anchor(rt).is_none() => anchor(rs),
            _ => None,
        }
        .map_or(Nature::Plain, Nature::HeapPointer)
    }

    /// Whether a store of this register keeps, for the caller, what it held on entry.
    #[inline(always)]
    fn as_save(&self, reg: Reg, value: u32) -> Option<Save> {
        let (call, tag) = (self.calls.top(), self.shadow(reg).tag);
        let is_save = match reg {
            Reg::RA => value == call.returns_to,
            _ => SAVED.contains(reg) && tag.born < call.data.serial,
        };
        let depth = self.calls.calls().len() as u32;
        is_save.then_some(Save { reg, pc: self.pc, depth, overwritten_at: None })
    }
}

impl Observer for Checker {
    #[inline(always)]
    fn before(&mut self, guest: &Guest, instruction: Instruction) -> ControlFlow<()> {
        (self.pc, self.instruction) = (guest.pc, instruction);
        self.calls.before(guest, instruction);
        if instruction.op == Op::Syscall {
            self.begin_syscall(guest);
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn read(&mut self, reg: Reg) {
        if self.shadow(reg).tag.doubt().is_none() || is_idle_read(self.instruction, reg) {
            return;
        }
        // A return is judged by where it goes.
        if reg != Reg::RA || !self.is_at_return() {
            self.depend_on(reg);
        }
    }

    #[inline(always)]
    fn write(&mut self, _: &Guest, reg: Reg, value: u32) {
        let tag = match (self.instruction.op, moved_register(self.instruction)) {
            (_, Some(source)) => self.shadow(source).tag.copied(self.pc),
            (Op::Lw | Op::Lh | Op::Lhu | Op::Lb | Op::Lbu, _) => {
                let (address, tag) = self.loaded;
                self.registers[usize::from(reg.0)].loaded_from = address;
                match tag.nature {
                    Nature::Opaque if self.heap.contains(value) => {
                        Tag { nature: Nature::HeapPointer(value), ..tag }
                    }
                    _ => tag,
                }
            }
            _ => self.fresh(self.computed(), reg),
        };
        // A trusted value that comes to another register starts a new life there.
        let is_new = tag.reg != reg && tag.doubt().is_none();
        self.set(reg, if is_new { self.fresh(tag.nature, reg) } else { tag });
    }

    #[inline(always)]
    fn load(&mut self, _: &Guest, address: u32, width: Width) {
        let untracked = self.fresh(Nature::Opaque, Reg::ZERO);
        let Some(index) = self.stack.index(address) else {
            self.loaded = (address, untracked);
            return self.check_heap(self.instruction.rs(), address, address);
        };
        let tag = match self.stack.load(index, address, width.size(), self.calls.top().data.serial)
        {
            Ok(tag) => tag,
            Err(doubt) => self.fresh(doubt.unread(), Reg::ZERO).copied(self.pc),
        };
        self.loaded = (address, tag);
    }

    #[inline(always)]
    fn store(&mut self, _: &Guest, address: u32, width: Width, value: u64) {
        let source = Some(self.instruction.rt()).filter(|_| self.instruction.op == Op::Sw);
        match self.stack.index(address) {
            Some(_) if width == Width::Double => self.stack.fill(address, 8, self.pc),
            Some(index) => {
                let save = source.and_then(|reg| self.as_save(reg, value as u32));
                let tag = source.map(|reg| self.shadow(reg).tag);
                // Saving a register for the caller is not where a later misuse of it begins.
                let tag = tag.map(|tag| if save.is_some() { tag } else { tag.copied(self.pc) });
                self.stack.store(index, stack::bytes(address, width.size()), self.pc, tag, save);
            }
            None => {
                // Some programs save registers in variables, or on a stack of their own.
                let is_push = matches!(self.instruction.rs(), Reg::SP | Reg::FP);
                if let Some(reg) = source.filter(|&reg| !SAVED.contains(reg) && !is_push) {
                    self.depend_on(reg);
                }
                let last = address.wrapping_add(width.size() - 1);
                self.check_heap(self.instruction.rs(), address, last);
            }
        }
    }

    #[inline(always)]
    fn transfer(&mut self, target: u32, transfer: Transfer) {
        self.calls.transfer(target, transfer);
    }

    #[inline(always)]
    fn after(&mut self, guest: &Guest, instruction: Instruction) {
        if instruction.op == Op::Syscall {
            self.end_syscall(guest);
        }
        match self.calls.crossing(guest) {
            Some(Crossing::Call(site)) => self.enter(guest, site),
            Some(Crossing::Return(jump)) => self.leave(guest, jump),
            None => {}
        }
    }
}
