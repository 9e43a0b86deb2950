//! Checks calling conventions and the use of the stack and the heap while a program runs.
//!
//! Every register and stack word carries a tag. A doubtful value may be moved, saved and restored
//! freely, and is reported only when something depends on it, which keeps harmless idioms quiet.

mod finding;
mod heap;
mod returns;
mod stack;
mod syscalls;
mod tag;

pub use finding::{Finding, FindingKind};

use super::calls::{CallStack, Crossing};
use crate::engine::Machine;
use crate::explain::SAVED;
use crate::flow::{Control, Effects};
use crate::interpreter::{Guest, Observer};
use crate::isa::semantics::Transfer;
use crate::isa::{Instruction, Op};
use crate::program::Program;
use finding::Mistake;
use heap::Heap;
use mipsjit_runtime::{Reg, Width};
use returns::Promise;
use rustc_hash::FxHashSet;
use stack::{Save, Stack};
use std::ops::ControlFlow;
use std::sync::Arc;
use tag::{Doubt, Nature, Tag, is_idle_read, moved_register};

const MOST_FINDINGS: usize = 1000;

#[derive(Clone, Copy)]
struct Shadow {
    tag: Tag,
    /// The instruction that last wrote the register, and how many calls had been made by then.
    writer: u32,
    written: u64,
    /// The address that it was last loaded from.
    loaded_from: u32,
}

/// An observer for [`Machine::run_observed`]. Make it once the machine is ready to run.
pub struct Checker {
    program: Arc<Program>,
    pc: u32,
    instruction: Instruction,
    registers: Box<[Shadow; 256]>,
    /// The address and tag of what the current instruction has loaded.
    loaded: (u32, Tag),
    syscall: Option<syscalls::Syscall>,
    calls: CallStack<Promise>,
    call_count: u64,
    /// The sum of the errors in `$sp` so far, for which callers are not to blame.
    sp_drift: u32,
    checks_outermost: bool,
    stack: Stack,
    heap: Heap,
    reported: FxHashSet<(FindingKind, u32, Reg)>,
    findings: Vec<Finding>,
    listener: fn(&[Finding]),
}

impl Checker {
    /// For a whole program, after [`Machine::prepare_main`]. `main` need not restore anything.
    pub fn for_program(machine: &Machine) -> Self {
        Self::new(machine, if machine.program().start.called { 3 } else { 2 }, false)
    }

    /// For one function, after [`Machine::prepare_call`] with this many arguments.
    pub fn for_call(machine: &Machine, arguments: usize) -> Self {
        Self::new(machine, arguments.min(4) as u8, true)
    }

    fn new(machine: &Machine, arguments: u8, checks_outermost: bool) -> Self {
        let (program, guest) = (machine.program(), machine.guest());
        let registers = Box::new(std::array::from_fn(|number| {
            let reg = Reg(number as u8);
            let is_given = match reg {
                Reg::ZERO | Reg::GP | Reg::SP | Reg::RA => true,
                Reg::HI | Reg::LO => false,
                // The high half of a double is often left at zero on purpose.
                _ if reg.is_float() => number % 2 == 1,
                _ => !reg.is_general() || (Reg::A0.0..Reg::A0.0 + arguments).contains(&reg.0),
            };
            let nature = if is_given { Nature::Plain } else { Doubt::UnsetRegister.unread() };
            Shadow { tag: Tag::new(nature, reg, 0), writer: guest.pc, written: 0, loaded_from: 0 }
        }));
        Self {
            program: program.clone(),
            pc: guest.pc,
            instruction: Instruction::decode(0, 0).expect("zero is nop"),
            loaded: (0, registers[0].tag),
            syscall: None,
            calls: CallStack::new(program, guest, Promise::new(guest, &registers, 1, 0)),
            registers,
            call_count: 1,
            sp_drift: 0,
            checks_outermost,
            stack: Stack::new(&program.layout, guest.registers[Reg::SP]),
            heap: Heap::default(),
            reported: FxHashSet::default(),
            findings: Vec::new(),
            listener: |_| {},
        }
    }

    /// Calls `listener` with the findings so far whenever one is added.
    pub fn on_finding(self, listener: fn(&[Finding])) -> Self {
        Self { listener, ..self }
    }

    /// What has been found so far, in the order it happened, once for each place.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// Whether there were too many findings, or too many calls in progress, to go on.
    pub fn has_given_up(&self) -> bool {
        self.findings.len() == MOST_FINDINGS || self.calls.is_too_deep
    }

    pub fn into_findings(self) -> Vec<Finding> {
        self.findings
    }

    #[inline(always)]
    fn shadow(&self, reg: Reg) -> &Shadow {
        &self.registers[usize::from(reg.0)]
    }

    #[inline(always)]
    fn tag_mut(&mut self, reg: Reg) -> &mut Tag {
        &mut self.registers[usize::from(reg.0)].tag
    }

    #[inline(always)]
    fn fresh(&self, nature: Nature, reg: Reg) -> Tag {
        Tag::new(nature, reg, self.call_count)
    }

    #[inline(always)]
    fn set(&mut self, reg: Reg, tag: Tag) {
        let shadow = &mut self.registers[usize::from(reg.0)];
        (shadow.tag, shadow.writer, shadow.written) = (tag, self.pc, self.call_count);
    }

    #[cold]
    fn report(&mut self, mistake: Mistake) {
        let key = mistake.key();
        // An exception handler keeps to rules of its own.
        let in_handler = self.program.layout.kernel_text.contains(key.1);
        if !in_handler && !self.has_given_up() && self.reported.insert(key) {
            self.findings.push(mistake.finding(&self.program));
            (self.listener)(&self.findings);
        }
    }

    /// Something now depends on what the register holds.
    #[inline(always)]
    fn depend_on(&mut self, reg: Reg) {
        let tag = self.shadow(reg).tag;
        if let Nature::Doubtful { doubt, first_read } = tag.nature {
            let read = first_read.unwrap_or(self.pc);
            self.report(Mistake::Doubtful { doubt, reg: tag.reg, read, used: self.pc });
            self.tag_mut(reg).nature = Nature::Opaque;
        }
    }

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

    /// Checks that `last`, a byte that is reached through `pointer`, is inside that pointer's block.
    #[inline(always)]
    fn check_heap(&mut self, pointer: Reg, address: u32, last: u32) {
        if let Some(anchor) = self.shadow(pointer).tag.heap_anchor()
            && let Some(block) = self.heap.overrun(anchor, last)
            && !self.program.layout.stack.contains(address)
        {
            self.report(Mistake::PastBlock {
                pc: self.pc,
                block,
                address: address.max(block.end()),
            });
        }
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
