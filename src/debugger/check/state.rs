//! What the checker remembers of a run, and how it reports a mistake.

use super::finding::{Finding, FindingKind, Mistake};
use super::heap::Heap;
use super::stack::Stack;
use super::tag::{Doubt, Nature, Tag};
use crate::debugger::calls::CallStack;
use crate::engine::Machine;
use crate::interpreter::Guest;
use crate::isa::Instruction;
use crate::program::Program;
use mipsjit_runtime::Reg;
use mipsjit_runtime::system::{Buffer, Service};
use rustc_hash::FxHashSet;
use std::sync::Arc;

const MOST_FINDINGS: usize = 1000;

/// `$s0` to `$s7` and `$fp`.
pub(super) const KEPT: [u8; 9] = [16, 17, 18, 19, 20, 21, 22, 23, 30];

#[derive(Clone, Copy)]
pub(super) struct Shadow {
    pub(super) tag: Tag,
    /// The instruction that last wrote the register, and how many calls had been made by then.
    pub(super) writer: u32,
    pub(super) written: u64,
    /// The address that it was last loaded from.
    pub(super) loaded_from: u32,
}

/// The state on entry to a call.
#[derive(Clone, Copy)]
pub(super) struct Promise {
    /// How many calls had been made, this one included.
    pub(super) serial: u64,
    pub(super) values: [u32; KEPT.len()],
    /// A bit for each register that had never been set. Setting it shows even if its value does not.
    pub(super) unset: u16,
    pub(super) sp_drift: u32,
}

impl Promise {
    #[inline]
    pub fn new(guest: &Guest, shadows: &[Shadow; 256], serial: u64, sp_drift: u32) -> Self {
        let is_unset =
            |reg: u8| shadows[usize::from(reg)].tag.doubt() == Some(Doubt::UnsetRegister);
        let unset = KEPT.iter().rev().fold(0, |bits, &reg| bits << 1 | u16::from(is_unset(reg)));
        Self { serial, values: KEPT.map(|reg| guest.registers[Reg(reg)]), unset, sp_drift }
    }
}

/// A syscall under way.
#[derive(Clone, Copy)]
pub(super) struct Syscall {
    pub(super) service: Service,
    /// The buffer that it stores to, with its address, since a result may take that register.
    pub(super) output: Option<(Buffer, u32)>,
}

/// An observer for [`Machine::run_observed`]. Make it once the machine is ready to run.
pub struct Checker {
    pub(super) program: Arc<Program>,
    pub(super) pc: u32,
    pub(super) instruction: Instruction,
    pub(super) registers: Box<[Shadow; 256]>,
    /// The address and tag of what the current instruction has loaded.
    pub(super) loaded: (u32, Tag),
    pub(super) syscall: Option<Syscall>,
    pub(super) calls: CallStack<Promise>,
    pub(super) call_count: u64,
    /// The sum of the errors in `$sp` so far, for which callers are not to blame.
    pub(super) sp_drift: u32,
    pub(super) checks_outermost: bool,
    pub(super) stack: Stack,
    pub(super) heap: Heap,
    pub(super) reported: FxHashSet<(FindingKind, u32, Reg)>,
    pub(super) findings: Vec<Finding>,
    pub(super) listener: fn(&[Finding]),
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
    pub(super) fn shadow(&self, reg: Reg) -> &Shadow {
        &self.registers[usize::from(reg.0)]
    }

    #[inline(always)]
    pub(super) fn tag_mut(&mut self, reg: Reg) -> &mut Tag {
        &mut self.registers[usize::from(reg.0)].tag
    }

    #[inline(always)]
    pub(super) fn fresh(&self, nature: Nature, reg: Reg) -> Tag {
        Tag::new(nature, reg, self.call_count)
    }

    #[inline(always)]
    pub(super) fn set(&mut self, reg: Reg, tag: Tag) {
        let shadow = &mut self.registers[usize::from(reg.0)];
        (shadow.tag, shadow.writer, shadow.written) = (tag, self.pc, self.call_count);
    }

    #[cold]
    pub(super) fn report(&mut self, mistake: Mistake) {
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
    pub(super) fn depend_on(&mut self, reg: Reg) {
        let tag = self.shadow(reg).tag;
        if let Nature::Doubtful { doubt, first_read } = tag.nature {
            let read = first_read.unwrap_or(self.pc);
            self.report(Mistake::Doubtful { doubt, reg: tag.reg, read, used: self.pc });
            self.tag_mut(reg).nature = Nature::Opaque;
        }
    }

    /// Checks that `last`, a byte that is reached through `pointer`, is inside that pointer's block.
    #[inline(always)]
    pub(super) fn check_heap(&mut self, pointer: Reg, address: u32, last: u32) {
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
}
