//! What native code and the host share, and the host functions that the code calls.

use super::closed_text;
use crate::flow::Var;
use crate::interpreter::{Guest, text_buffer};
use mipsjit_runtime::system::{Service, interrupt};
use mipsjit_runtime::{Limit, Registers, Stop, page};
use std::ptr;

/// Gives 0 if the code may go on. Otherwise [`Mailbox::stop`] says why not.
pub type Helper = unsafe extern "C" fn(mailbox: *mut Mailbox) -> u32;

/// Tries one of [`Service::QUICK`] on the registers that it reads. Gives those that it writes, the
/// first in the low word, or else [`DECLINED`]. Of the mailbox, only the cursor need be current.
pub type QuickHelper = unsafe extern "C" fn(mailbox: *mut Mailbox, u32, u32) -> u64;

/// Nothing was done, and the syscall must be made in full.
pub const DECLINED: u64 = u64::MAX;

/// Numbers below this are printed from a table.
pub const SMALL_NUMBERS: usize = 1000;

/// It lies at a fixed distance below the guest's memory, so code reaches both from one base.
#[repr(C)]
pub struct Mailbox {
    /// The guest's registers while native code runs.
    pub registers: Registers,
    /// Where the next byte of output goes.
    pub cursor: *mut u8,
    /// The output must be delivered once the cursor reaches this.
    pub limit: *mut u8,
    /// The cursor after a large number, from a function that can return nothing in registers.
    pub after_number: *mut u8,
    /// The steps left, in code that counts them. It is current when a helper is called, and at the end.
    pub fuel: i64,
    /// The guest's pc at the same moments.
    pub pc: u32,
    /// Why exact code came back: see [`Departure`](super::Departure).
    pub departure: u32,
    /// The lowest host stack pointer at which fast code may call a helper, or exact code anything.
    pub stack_limit: usize,
    /// The host address of guest address 0. It is null until the mailbox is first opened.
    pub base: *mut u8,
    /// For exact code: the start of its machine code, and the offsets of its first table of entries.
    pub code: *const u8,
    pub entry_offsets: *const u32,
    pub syscall: Helper,
    pub spill: Helper,
    pub quick: [QuickHelper; Service::QUICK.len()],
    /// The words of the stack that fast code takes as parameters.
    pub stack_inputs: [u32; Var::MAX_SLOTS],
    /// The digits of each small number from the low byte up, with their count in the high byte.
    pub small_numbers: [u32; SMALL_NUMBERS],

    // Only the host uses the rest.
    guest: *mut Guest,
    pub(super) journal_limit: usize,
    pub(super) stop: Option<Stop>,
}

impl Mailbox {
    /// Copies into the guest's mailbox what native code needs, and gives its address. The guest must
    /// stay where it is, and be left to the helpers, until [`Self::close`].
    pub(super) fn open(guest: &mut Guest, fuel: i64) -> *mut Self {
        const { assert!(size_of::<Self>() <= page::MAILBOX_SIZE) };
        let base = guest.memory.base();
        let place = base.wrapping_offset(page::MAILBOX_OFFSET as isize).cast::<Self>();
        // SAFETY: the memory keeps this aligned place for the mailbox, and it starts as zeros. No
        // reference to it is made until it holds a whole mailbox.
        let mailbox = unsafe {
            if (&raw const (*place).base).read().is_null() {
                place.write(Self::new(guest));
            }
            &mut *place
        };
        mailbox.registers.clone_from(&guest.registers);
        mailbox.fuel = fuel;
        mailbox.pc = guest.pc;
        mailbox.journal_limit = usize::MAX;
        mailbox.fetch_window(guest);
        mailbox.guest = guest;
        place
    }

    /// Hands the registers and the output back to the guest, and gives why a helper stopped the code.
    pub(super) fn close(&mut self, guest: &mut Guest) -> Option<Stop> {
        guest.registers.clone_from(&self.registers);
        guest.system.set_output_cursor(self.cursor);
        self.stop.take()
    }

    #[cold]
    fn new(guest: &mut Guest) -> Self {
        let may_write_text = closed_text::close_if_open(&mut guest.memory);
        Self {
            registers: guest.registers.clone(),
            cursor: ptr::null_mut(),
            limit: ptr::null_mut(),
            after_number: ptr::null_mut(),
            fuel: 0,
            pc: 0,
            departure: 0,
            stack_limit: 0,
            base: guest.memory.base(),
            code: ptr::null(),
            entry_offsets: ptr::null(),
            syscall: if may_write_text { syscall_outside_text } else { syscall },
            spill,
            quick: QUICK_HELPERS,
            stack_inputs: [0; _],
            small_numbers: const { small_numbers() },
            guest: ptr::null_mut(),
            journal_limit: 0,
            stop: None,
        }
    }

    fn fetch_window(&mut self, guest: &mut Guest) {
        let window = guest.system.output_window();
        self.cursor = window.start;
        self.limit = window.end;
    }
}

const fn small_numbers() -> [u32; SMALL_NUMBERS] {
    let mut table = [0; _];
    let mut number = 0;
    while number < SMALL_NUMBERS as u32 {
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

/// # Safety
/// `mailbox` is open, and its code is waiting for a helper.
#[inline(always)]
unsafe fn with_guest<'a>(mailbox: *mut Mailbox) -> (&'a mut Mailbox, &'a mut Guest) {
    // SAFETY: `open` set the pointer, and nothing else uses either during a helper call.
    unsafe { (&mut *mailbox, &mut *(*mailbox).guest) }
}

/// The outside world sees nothing of this, so the limits can wait for the next call of [`help`].
unsafe extern "C" fn quick<const INDEX: usize>(mailbox: *mut Mailbox, a0: u32, a1: u32) -> u64 {
    // SAFETY: native code passes its own mailbox.
    let (mailbox, guest) = unsafe { with_guest(mailbox) };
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
    // SAFETY: native code passes its own mailbox.
    let (mailbox, guest) = unsafe { with_guest(mailbox) };
    help(mailbox, guest, |guest, registers| guest.system.syscall(registers, &mut guest.memory))
}

/// Leaves to the interpreter a syscall that could write to the text, by stopping the code without a reason.
unsafe extern "C" fn syscall_outside_text(mailbox: *mut Mailbox) -> u32 {
    // SAFETY: native code passes its own mailbox.
    let (opened, guest) = unsafe { with_guest(mailbox) };
    if text_buffer(&opened.registers, guest.memory.layout()).is_some() {
        return 1;
    }
    // SAFETY: as above.
    unsafe { syscall(mailbox) }
}

unsafe extern "C" fn spill(mailbox: *mut Mailbox) -> u32 {
    // SAFETY: native code passes its own mailbox.
    let (mailbox, guest) = unsafe { with_guest(mailbox) };
    help(mailbox, guest, |guest, _| guest.system.spill_output())
}

#[inline(always)]
fn help(
    mailbox: &mut Mailbox,
    guest: &mut Guest,
    work: impl FnOnce(&mut Guest, &mut Registers) -> Result<(), Stop>,
) -> u32 {
    guest.system.set_output_cursor(mailbox.cursor);
    // Nothing may reach the outside world that a run stopped by the step limit would not have done.
    let outcome = if mailbox.fuel < 0 {
        Err(Stop::Limit(Limit::Steps))
    } else if guest.system.journal_bytes() > mailbox.journal_limit {
        Err(Stop::Limit(Limit::Memory))
    } else if interrupt::requested() {
        Err(Stop::Interrupted)
    } else {
        work(guest, &mut mailbox.registers)
    };
    mailbox.fetch_window(guest);
    let Err(stop) = outcome else { return 0 };
    mailbox.stop = Some(stop);
    1
}
