//! Running fast code, and the host functions that it calls.

use super::code::{Constant, DECLINED, FastCode, MAX_SLOTS, Mailbox, QuickHelper};
use super::executable;
use super::traps::{self, Trap};
use crate::interpreter::Guest;
use memmap2::Mmap;
use mipsjit_runtime::system::{Service, interrupt};
use mipsjit_runtime::{Limit, Stop, page};
use std::io;

/// Room on the host stack for a helper, below the limit that code checks before calling one.
const STACK_MARGIN: usize = 4 << 20;

pub struct LoadedFast {
    code: Mmap,
    details: FastCode,
}

#[derive(Debug)]
pub enum FastEnd {
    /// The guest's pc is where the top function returned to, or where the instructions ran out.
    Finished,
    /// An exit, a failure of the host's I/O, or Ctrl-C.
    Stopped(Stop),
    /// The code gave up over something that [cautious](super::code::Request::cautious) code allows.
    GuessedWrong,
    /// The guest's state is now meaningless.
    GaveUp,
}

/// What the helpers need besides the guest.
struct Host {
    journal_limit: usize,
    stop: Option<Stop>,
}

impl LoadedFast {
    /// `code` must be the translator's work.
    pub(crate) fn new(mut code: FastCode) -> io::Result<Self> {
        Ok(Self { code: executable::load(&std::mem::take(&mut code.bytes))?, details: code })
    }

    /// Runs from the entry of the code's request until the program ends or the code gives up. It also
    /// gives up rather than run more than `steps` or let the journal grow past `journal_limit`.
    pub fn run(&self, guest: &mut Guest, steps: u64, journal_limit: usize) -> io::Result<FastEnd> {
        let is_there = |constant: &Constant| {
            guest
                .memory
                .bytes_from(constant.address)
                .is_ok_and(|bytes| bytes.starts_with(&constant.bytes))
        };
        if !self.details.constants.iter().all(is_there) {
            return Ok(FastEnd::GuessedWrong);
        }
        let layout = *guest.memory.layout();
        let mut stack_inputs = [0; MAX_SLOTS];
        for (input, &address) in stack_inputs.iter_mut().zip(&self.details.stack_inputs) {
            *input = guest.memory.word(address).unwrap_or(0);
        }
        // With nothing open from 0x80000000 up, an address that works is known to be positive.
        let stack = self.details.concealed_stack;
        guest
            .memory
            .begin_unchecked(&[&[layout.kernel_data, layout.mmio], stack.as_slice()].concat())?;
        let fuel = steps.min(i64::MAX as u64 / 2) as i64;
        let entered = self.enter(guest, fuel, journal_limit, stack_inputs);
        guest.memory.end_unchecked()?;
        // The host may refuse the code's stack, as under `ulimit -v`. Exact code needs none.
        let Ok((mailbox, trap, stop)) = entered else { return Ok(FastEnd::GaveUp) };

        let touched = match &stop {
            Some(Stop::Fault(fault)) => fault.access().map(|(_, address)| address as usize),
            _ => trap.address.and_then(|address| address.checked_sub(guest.memory.base() as usize)),
        };
        // A negative index reaches the guard above guest memory.
        let guessed_wrong = touched.filter(|&offset| offset < page::REACH).is_some_and(|offset| {
            u32::try_from(offset)
                .ok()
                .is_none_or(|address| stack.is_some_and(|stack| stack.contains(address)))
        });
        guest.steps += fuel.saturating_sub(mailbox.fuel) as u64;
        guest.pc = mailbox.pc;
        guest.system.set_output_cursor(mailbox.cursor);
        Ok(match stop {
            Some(stop @ (Stop::Exit(_) | Stop::Io(_) | Stop::Interrupted)) => {
                FastEnd::Stopped(stop)
            }
            None if mailbox.finished != 0 && mailbox.fuel >= 0 => FastEnd::Finished,
            None if trap.is_interrupt => {
                guest.pc = self.origin(trap.offset).unwrap_or(guest.pc);
                FastEnd::Stopped(Stop::Interrupted)
            }
            _ if guessed_wrong => FastEnd::GuessedWrong,
            _ => FastEnd::GaveUp,
        })
    }

    fn enter(
        &self,
        guest: &mut Guest,
        fuel: i64,
        journal_limit: usize,
        stack_inputs: [u32; MAX_SLOTS],
    ) -> io::Result<(Mailbox, Trap, Option<Stop>)> {
        const { assert!(size_of::<Mailbox>() <= page::MAILBOX_SIZE) };
        let stack = guest.memory.layout().stack;
        // A frame of one guest word can take this many bytes on the host. Only what is used is backed.
        let stack_size = ((stack.last - stack.first) as usize * 32).min(4 << 30) + 2 * STACK_MARGIN;
        let (base, window, pc) = (guest.memory.base(), guest.system.output_window(), guest.pc);
        let mailbox = base.wrapping_offset(page::MAILBOX_OFFSET as isize).cast::<Mailbox>();
        let mut host = Host { journal_limit, stop: None };
        let (guest, host_pointer) = (&raw mut *guest, &raw mut host);
        let body = move |stack_bottom: usize| {
            // SAFETY: the memory keeps this aligned place for the mailbox, and its pointers outlive the
            // run. The code begins with a function of this type, and stays inside the address space,
            // the mailbox, the registers, the output window and its own stack.
            unsafe {
                mailbox.write(Mailbox {
                    cursor: window.start,
                    limit: window.end,
                    fuel,
                    pc,
                    finished: 0,
                    base,
                    stack_limit: stack_bottom + STACK_MARGIN,
                    registers: &raw mut (*guest).registers,
                    syscall,
                    spill,
                    quick: QUICK_HELPERS,
                    guest: guest.cast(),
                    host: host_pointer.cast(),
                    stack_inputs,
                    small_numbers: const { small_numbers() },
                });
                std::mem::transmute::<*const u8, unsafe extern "C" fn(*mut u8)>(self.code.as_ptr())(
                    base,
                );
            }
        };
        // SAFETY: a trap abandons only the frames of `body` and of generated code, which own nothing.
        let trap = unsafe {
            traps::run(&self.code, stack_size, &|offset| self.origin(offset).is_some(), body)?
        };
        // SAFETY: `body` wrote the mailbox before any code could trap.
        Ok((unsafe { mailbox.read() }, trap, host.stop))
    }

    fn origin(&self, offset: usize) -> Option<u32> {
        let origins = &self.details.origins;
        origins[origins.partition_point(|&(start, _)| start as usize <= offset).checked_sub(1)?].1
    }
}

const fn small_numbers() -> [u32; 1000] {
    let mut table = [0; 1000];
    let mut number = 0;
    while number < 1000 {
        let padded = 0x30_3030 + number / 100 + ((number / 10 % 10) << 8) + ((number % 10) << 16);
        let digits = 1 + (number >= 10) as u32 + (number >= 100) as u32;
        table[number as usize] = padded >> (8 * (3 - digits)) | digits << 24;
        number += 1;
    }
    table
}

const QUICK_HELPERS: [QuickHelper; Service::QUICK.len()] = [
    quick::<0>, quick::<1>, quick::<2>, quick::<3>, quick::<4>, quick::<5>, quick::<6>, quick::<7>,
    quick::<8>,
];

/// The outside world sees nothing of this, so the limits can wait for the next call of [`help`].
unsafe extern "C" fn quick<const INDEX: usize>(mailbox: *mut Mailbox, a0: u32, a1: u32) -> u64 {
    // SAFETY: generated code passes its own mailbox, and the rest is as in `help`.
    let (mailbox, guest) = unsafe { (&mut *mailbox, &mut *(*mailbox).guest.cast::<Guest>()) };
    if interrupt::requested() {
        return DECLINED;
    }
    let service = const { Service::QUICK[INDEX] };
    let prints = service == Service::PrintString;
    if prints {
        guest.system.set_output_cursor(mailbox.cursor);
    }
    let results = guest.system.try_quickly(service, [a0, a1], &mut guest.memory);
    if prints {
        mailbox.cursor = guest.system.output_window().start;
    }
    results.unwrap_or(DECLINED)
}

unsafe extern "C" fn syscall(mailbox: *mut Mailbox) -> u32 {
    // SAFETY: generated code passes its own mailbox.
    unsafe { help(mailbox, |guest| guest.system.syscall(&mut guest.registers, &mut guest.memory)) }
}

unsafe extern "C" fn spill(mailbox: *mut Mailbox) -> u32 {
    // SAFETY: generated code passes its own mailbox.
    unsafe { help(mailbox, |guest| guest.system.spill_output()) }
}

/// # Safety
/// `mailbox` is that of the running code.
#[inline(always)]
unsafe fn help(mailbox: *mut Mailbox, work: impl FnOnce(&mut Guest) -> Result<(), Stop>) -> u32 {
    // SAFETY: `enter` set these pointers, and nothing else uses their targets during a helper call.
    let (mailbox, host, guest) = unsafe {
        (
            &mut *mailbox,
            &mut *(*mailbox).host.cast::<Host>(),
            &mut *(*mailbox).guest.cast::<Guest>(),
        )
    };
    guest.system.set_output_cursor(mailbox.cursor);
    // Nothing may reach the outside world that a run stopped by the step limit would not have done.
    let outcome = if mailbox.fuel < 0 {
        Err(Stop::Limit(Limit::Steps))
    } else if guest.system.journal_bytes() > host.journal_limit {
        Err(Stop::Limit(Limit::Memory))
    } else if interrupt::requested() {
        Err(Stop::Interrupted)
    } else {
        work(guest)
    };
    let window = guest.system.output_window();
    (mailbox.cursor, mailbox.limit) = (window.start, window.end);
    match outcome {
        Ok(()) => 0,
        Err(stop) => {
            host.stop = Some(stop);
            1
        }
    }
}
