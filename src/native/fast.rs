//! Fast code, and running it.

use super::ending::Ending;
use super::machine_code::MachineCode;
use super::mailbox::Mailbox;
use super::traps;
use super::why::{Reason, Why};
use crate::interpreter::Guest;
use mipsjit_runtime::{Limit, Region, Stop, page};
use serde::{Deserialize, Serialize};
use std::io;

/// Fast code tests its count in every loop and at every call, so it notices a step limit late by at
/// most one path through a function, with what is inlined there. This is well above any such path.
pub const MOST_UNCOUNTED_STEPS: u64 = 1 << 20;

/// Room on the host stack for a helper, below the limit that code checks before calling one.
const STACK_MARGIN: usize = 4 << 20;

#[derive(Serialize, Deserialize)]
pub struct FastCode {
    /// Begins with `extern "C" fn(base: *mut u8)`, which always ends in a trap.
    pub machine_code: MachineCode,
    /// Every instruction that may trap, in order of offset.
    pub traps: Vec<TrapSite>,
    /// In order of offset: where each stretch of code ends, and the guest instruction that ends its
    /// block. Code that came from no block cannot be interrupted.
    pub origins: Vec<(u32, Option<u32>)>,
    pub assumptions: Assumptions,
}

/// What fast code needs of the machine that it runs on.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Assumptions {
    pub stack: Stack,
    /// The parts of guest memory that must be inaccessible while the code runs.
    pub protected: Vec<Region>,
    /// The addresses of the words that belong in [`Mailbox::stack_inputs`].
    pub stack_inputs: Vec<u32>,
    /// Strings that the program cannot change, and that must be in memory when it starts.
    pub strings: Vec<(u32, Vec<u8>)>,
    /// Its count can run ahead of the program, so running out of steps proves nothing.
    pub counts_early: bool,
}

/// Where fast code keeps the guest's stack frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stack {
    /// In variables only. The guest's stack is protected, so any other way to it traps.
    Private,
    /// In guest memory. Variables keep copies until something may have stored over them.
    #[default]
    Shared,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TrapSite {
    pub offset: u32,
    pub kind: TrapKind,
    pub pc: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TrapKind {
    /// The program has gone to an address that holds no instruction.
    Halt,
    /// A helper has said that the run cannot go on.
    Helper,
    Check(Reason),
}

#[derive(Debug)]
pub enum FastEnd {
    /// The guest's pc is where the top function returned to, or where the instructions ran out.
    Finished,
    /// An exit, a failure of the host's I/O, or a signal to stop.
    Stopped(Stop),
    /// It has used more steps than it was given. The guest's state is now meaningless.
    OutOfSteps(Why),
    /// The guest's state is now meaningless.
    Failed(Why),
}

impl FastCode {
    /// Runs from the entry of the code's request until the program ends or the code fails. It also
    /// fails rather than run more than `steps` or let the journal grow past `journal_limit`.
    pub fn run(&self, guest: &mut Guest, steps: u64, journal_limit: usize) -> io::Result<FastEnd> {
        let is_intact = |(address, text): &(u32, Vec<u8>)| {
            guest.memory.bytes_from(*address).is_ok_and(|bytes| bytes.starts_with(text))
        };
        if !self.assumptions.strings.iter().all(is_intact) {
            return Ok(FastEnd::Failed(Reason::ChangedString.into()));
        }
        let inputs = self.assumptions.stack_inputs.iter();
        let inputs: Vec<u32> = inputs.map(|&at| guest.memory.word(at).unwrap_or(0)).collect();
        let fuel = steps.min(i64::MAX as u64 / 2) as i64;
        // A frame of one guest word can take this many bytes on the host. Only what is used is backed.
        let stack = guest.memory.layout().stack;
        let stack_size = ((stack.last - stack.first) as usize * 32).min(4 << 30) + 2 * STACK_MARGIN;

        guest.memory.begin_unchecked(&self.assumptions.protected)?;
        let mailbox = Mailbox::open(guest, fuel);
        let body = |stack_bottom: usize| {
            // SAFETY: the mailbox is open. The code begins with a function of this type, and stays
            // inside the guest's address space, the mailbox, the output window and its own stack.
            unsafe {
                (*mailbox).stack_limit = stack_bottom + STACK_MARGIN;
                (*mailbox).journal_limit = journal_limit;
                (&mut (*mailbox).stack_inputs)[..inputs.len()].copy_from_slice(&inputs);
                let start = self.machine_code.as_ptr();
                std::mem::transmute::<*const u8, unsafe extern "C" fn(*mut u8)>(start)(
                    (*mailbox).base,
                );
            }
        };
        let may_interrupt = |offset| self.origin(offset).is_some();
        // SAFETY: a trap abandons only the frames of `body` and of generated code, which own nothing.
        let ending = unsafe { traps::run(&self.machine_code, stack_size, &may_interrupt, body) };
        // SAFETY: the code has ended, so nothing else uses the mailbox.
        let mailbox = unsafe { &mut *mailbox };
        let stop = mailbox.close(guest);
        guest.memory.end_unchecked()?;
        guest.steps += fuel.saturating_sub(mailbox.fuel) as u64;
        guest.pc = mailbox.pc;

        // The host may refuse the code's stack, as under `ulimit -v`.
        let Ok(ending) = ending else { return Ok(FastEnd::Failed(Reason::AddressSpace.into())) };
        Ok(match (stop, ending) {
            (Some(Stop::Limit(_)), _) if guest.system.journal_bytes() > journal_limit => {
                FastEnd::Failed(Why::at(Reason::Journal, guest.pc))
            }
            (Some(stop), _) => self.after_helper(stop, guest),
            (None, Ending::Interrupt { offset }) => {
                guest.pc = self.origin(offset).unwrap_or(guest.pc);
                FastEnd::Stopped(Stop::Interrupted)
            }
            (None, Ending::StackOverflow { offset }) => {
                FastEnd::Failed(Why { pc: self.origin(offset), ..Reason::StackDepth.into() })
            }
            (None, Ending::Trap { offset, address }) => {
                self.after_trap(offset, address, mailbox.fuel, guest)
            }
        })
    }

    fn after_helper(&self, stop: Stop, guest: &Guest) -> FastEnd {
        let reason = match stop {
            Stop::Exit(_) | Stop::Io(_) | Stop::Interrupted => return FastEnd::Stopped(stop),
            Stop::Limit(Limit::Steps) => {
                return FastEnd::OutOfSteps(Why::at(Reason::Limit, guest.pc));
            }
            Stop::Limit(_) => Reason::Limit,
            Stop::Fault(fault) => {
                let address = fault.access().map(|(_, address)| address);
                address.and_then(|at| self.protection_at(at, guest)).unwrap_or(Reason::Syscall)
            }
        };
        FastEnd::Failed(Why::at(reason, guest.pc))
    }

    /// `address` is the host address that an access failed at, if it was one.
    fn after_trap(
        &self,
        offset: usize,
        address: Option<usize>,
        fuel: i64,
        guest: &mut Guest,
    ) -> FastEnd {
        let Ok(index) = self.traps.binary_search_by_key(&offset, |site| site.offset as usize)
        else {
            let detail =
                format!("fast code got a signal at offset {offset:#x}, where it cannot trap");
            return FastEnd::Failed(Why { pc: self.origin(offset), ..Why::bug(detail) });
        };
        let TrapSite { kind, pc, .. } = self.traps[index];
        let reason = match (kind, address) {
            (TrapKind::Halt, _) if fuel >= 0 => return FastEnd::Finished,
            (TrapKind::Halt | TrapKind::Check(Reason::Limit), _) => {
                return FastEnd::OutOfSteps(Why { pc, ..Reason::Limit.into() });
            }
            (TrapKind::Check(Reason::BadAddress), Some(address)) => {
                let distance = address.wrapping_sub(guest.memory.base().addr());
                self.explain_access(distance, guest)
            }
            // The code has reported the address that it was to return to.
            (TrapKind::Check(Reason::ReturnAddress), _)
                if !guest.memory.layout().is_code_address(guest.pc) =>
            {
                if guest.pc == 0 {
                    Reason::JumpTarget
                } else {
                    Reason::WildJump
                }
            }
            (TrapKind::Check(reason), _) => reason,
            (TrapKind::Helper, _) => return FastEnd::Failed(Why::bug("a helper gave no reason")),
        };
        FastEnd::Failed(Why { pc, ..reason.into() })
    }

    /// Tells the program's fault from a wrong guess, by how far from the base an access failed.
    fn explain_access(&self, distance: usize, guest: &Guest) -> Reason {
        // The guest's own address arithmetic wraps at 32 bits, where the host's does not.
        let address = distance as u32;
        let has_wrapped = distance > u32::MAX as usize && distance < page::REACH;
        if has_wrapped && guest.memory.bytes_from(address).is_ok() {
            return Reason::NegativeIndex;
        }
        self.protection_at(address, guest).unwrap_or(Reason::BadAddress)
    }

    /// If a valid address was protected, the guess that was wrong.
    fn protection_at(&self, address: u32, guest: &Guest) -> Option<Reason> {
        if !self.assumptions.protected.iter().any(|region| region.contains(address)) {
            return None;
        }
        let is_stack = guest.memory.layout().stack.contains(address);
        Some(if is_stack { Reason::StackPointer } else { Reason::HighMemory })
    }

    fn origin(&self, offset: usize) -> Option<u32> {
        let index = self.origins.partition_point(|&(end, _)| end as usize <= offset);
        self.origins.get(index)?.1
    }
}
