//! Exact code, and running it.

use super::machine_code::MachineCode;
use super::mailbox::Mailbox;
use crate::interpreter::Guest;
use mipsjit_runtime::Stop;
use serde::{Deserialize, Serialize};

/// How much of the calling thread's stack the guest's calls may take. When they need more, the code
/// returns from them all and goes on without them, since the guest's own state says where to return to.
const STACK_ROOM: usize = 128 << 10;

#[derive(Serialize, Deserialize)]
pub struct ExactCode {
    /// Begins with an [`Enter`].
    pub machine_code: MachineCode,
    /// One for each run of the text.
    pub tables: Vec<EntryTable>,
    /// The most steps that the code can take after it has last found some fuel left.
    pub overrun: u32,
}

/// Where exact code can be entered within one run of text.
#[derive(Serialize, Deserialize)]
pub struct EntryTable {
    pub first: u32,
    /// For each word, the offset of the function that can start there, or else 0.
    pub offsets: Vec<u32>,
}

/// Calls a function of exact code for the mailbox's pc and fuel, and updates those and its departure.
type Enter = unsafe extern "C" fn(base: *mut u8, function: *const u8);

/// Why a function of exact code has returned. It is the address of an instruction, with the lowest
/// bit set for the second case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Departure {
    /// This instruction has sent control to the pc that is returned with it.
    Jumped(u32),
    /// The state is as it was before this instruction, and the interpreter must go on from there.
    Interpret(u32),
}

impl Departure {
    pub fn encode(self) -> u32 {
        match self {
            Self::Jumped(pc) => pc,
            Self::Interpret(pc) => pc | 1,
        }
    }

    fn decode(word: u32) -> Self {
        if word & 1 == 0 { Self::Jumped(word) } else { Self::Interpret(word & !1) }
    }
}

impl ExactCode {
    /// Whether [`Self::run`] would get anywhere from the guest's state.
    #[inline]
    pub fn can_start(&self, guest: &Guest, steps: u64) -> bool {
        steps > self.overrun.into()
            && guest.delayed_target.is_none()
            && self.function_at(guest.pc).is_some()
    }

    /// Runs at most `steps` instructions, and stops before one that needs the interpreter. If a syscall
    /// fails or exits, gives why, with the syscall counted and the pc still at it.
    pub fn run(&self, guest: &mut Guest, steps: u32) -> Option<Stop> {
        let fuel = i64::from(steps) - i64::from(self.overrun);
        let mailbox = Mailbox::open(guest, fuel);
        let mut last_jump = None;
        // SAFETY: the mailbox is open, and is only used between calls of the code. The translator put
        // an `Enter` at the start and a function at each offset in the tables. They touch only the
        // mailbox, the output window, the first table, and guest pages whose flags allow the access.
        let mailbox = unsafe {
            let enter = std::mem::transmute::<*const u8, Enter>(self.machine_code.as_ptr());
            (*mailbox).code = self.machine_code.as_ptr();
            (*mailbox).entry_offsets = self.tables[0].offsets.as_ptr();
            (*mailbox).stack_limit = (&raw const fuel).addr().saturating_sub(STACK_ROOM);
            while let Some(function) = self.function_at((*mailbox).pc) {
                enter((*mailbox).base, function);
                match Departure::decode((*mailbox).departure) {
                    Departure::Jumped(from) => last_jump = Some(from),
                    Departure::Interpret(pc) => {
                        (*mailbox).pc = pc;
                        break;
                    }
                }
            }
            &mut *mailbox
        };
        let stop = mailbox.close(guest);
        guest.pc = mailbox.pc;
        guest.steps += (fuel - mailbox.fuel) as u64 + u64::from(stop.is_some());
        if let Some(from) = last_jump {
            guest.note_jump(from, guest.pc);
        }
        stop
    }

    #[inline]
    fn function_at(&self, pc: u32) -> Option<*const u8> {
        let after = self.tables.partition_point(|table| table.first <= pc);
        let table = self.tables[..after].last()?;
        // An unaligned pc rotates into an index that is out of range.
        let offset = *table.offsets.get((pc - table.first).rotate_right(2) as usize)?;
        (offset != 0).then(|| self.machine_code[offset as usize..].as_ptr())
    }
}
