//! Follows calls and returns as they happen, assuming no convention.

use crate::flow::return_address;
use crate::interpreter::Guest;
use crate::isa::Instruction;
use crate::isa::semantics::Transfer;
use crate::program::Program;
use mipsjit_runtime::Reg;

/// More calls than this in a row without `$sp` moving are taken for `jal` used as a jump.
const MOST_WITHOUT_FRAME: u32 = 256;
const MOST_CALLS: usize = 1 << 20;

/// A call in progress, with what a tool wants to remember of it.
pub struct Call<T> {
    pub entry: u32,
    /// The call instruction. The outermost call has none.
    pub site: Option<u32>,
    pub returns_to: u32,
    pub sp: u32,
    without_frame: u32,
    pub data: T,
}

/// A jump that has taken effect, with its own pc.
#[derive(Clone, Copy)]
pub enum Crossing {
    Call(u32),
    /// `jr $ra`, wherever it went, or another `jr` to the return address.
    Return(u32),
}

pub struct CallStack<T> {
    calls: Vec<Call<T>>,
    link_distance: u32,
    /// The instruction under way, and its pc.
    current: Option<(u32, Instruction)>,
    /// The jump under way, which waits here through a delay slot.
    pending: Option<Crossing>,
    /// Some call was dropped to keep memory bounded.
    pub is_incomplete: bool,
    /// That was a real call, so returns no longer pair up with their calls.
    pub is_too_deep: bool,
}

impl<T> CallStack<T> {
    /// Takes the code at the guest's pc for the outermost call.
    pub fn new(program: &Program, guest: &Guest, data: T) -> Self {
        let (returns_to, sp) = (guest.registers[Reg::RA], guest.registers[Reg::SP]);
        let root = Call { entry: guest.pc, site: None, returns_to, sp, without_frame: 0, data };
        Self {
            calls: vec![root],
            link_distance: return_address(program, 0),
            current: None,
            pending: None,
            is_incomplete: false,
            is_too_deep: false,
        }
    }

    /// Outermost first. The outermost call stays after it has returned.
    pub fn calls(&self) -> &[Call<T>] {
        &self.calls
    }

    #[inline]
    pub fn top(&self) -> &Call<T> {
        self.calls.last().expect("the outermost call stays")
    }

    /// To be told of each instruction.
    #[inline(always)]
    pub fn before(&mut self, guest: &Guest, instruction: Instruction) {
        self.current = Some((guest.pc, instruction));
    }

    /// To be told of each transfer.
    #[inline(always)]
    pub fn transfer(&mut self, target: u32, kind: Transfer) {
        let Some((pc, instruction)) = self.current else { return };
        match kind {
            Transfer::Call => self.pending = Some(Crossing::Call(pc)),
            Transfer::Return => self.pending = Some(Crossing::Return(pc)),
            Transfer::Jump if target == self.top().returns_to && instruction.target().is_none() => {
                self.pending = Some(Crossing::Return(pc));
            }
            Transfer::Jump | Transfer::Resume => {}
        }
    }

    /// To be asked after each instruction.
    #[inline(always)]
    pub fn crossing(&mut self, guest: &Guest) -> Option<Crossing> {
        self.pending.take_if(|_| guest.delayed_target.is_none())
    }

    /// Records a call that has just been made. Gives back the one it replaced, if there was no room.
    #[inline]
    pub fn push(&mut self, guest: &Guest, site: u32, data: T) -> Option<Call<T>> {
        let (sp, top) = (guest.registers[Reg::SP], self.top());
        let without_frame = if sp == top.sp { top.without_frame + 1 } else { 0 };
        let without_frame = without_frame.min(MOST_WITHOUT_FRAME + 1);
        let is_full = top.without_frame >= MOST_WITHOUT_FRAME && without_frame > MOST_WITHOUT_FRAME
            || self.calls.len() == MOST_CALLS;
        self.is_too_deep |= self.calls.len() == MOST_CALLS;
        let replaced = self.calls.pop_if(|_| is_full);
        self.is_incomplete |= is_full;
        let returns_to = site.wrapping_add(self.link_distance);
        let (entry, site) = (guest.pc, Some(site));
        self.calls.push(Call { entry, site, returns_to, sp, without_frame, data });
        replaced
    }

    /// The index of the call that a return to `target` ends, along with all that are inside it.
    #[inline]
    pub fn ended_by(&self, target: u32) -> Option<usize> {
        let nearby = self.calls.iter().enumerate().rev().take(2 * MOST_WITHOUT_FRAME as usize);
        nearby.into_iter().find(|(_, call)| call.returns_to == target).map(|(index, _)| index)
    }

    /// Removes the innermost call if its index is at least `index`, and it is not the outermost.
    #[inline]
    pub fn pop_to(&mut self, index: usize) -> Option<Call<T>> {
        if self.calls.len() > index.max(1) { self.calls.pop() } else { None }
    }
}
