//! Counts the calls and returns that the interpreter reports during a move.

use crate::flow::return_address;
use crate::interpreter::{Guest, Observer};
use crate::isa::Instruction;
use crate::isa::semantics::Transfer;
use crate::program::Program;
use mipsjit_runtime::Reg;
use std::ops::ControlFlow;

/// An observer that asks `stop` before each instruction whether to pause there.
///
/// `stop` is given the depth in calls since the move began, and may count from 0 again.
pub struct Nesting<'a, F> {
    program: &'a Program,
    stop: F,
    pub depth: i64,
    /// The instruction under way, with the pc and `$sp` before it.
    current: Option<(Instruction, u32, u32)>,
    /// The jump under way, with its pc and `$sp`. It waits here through a delay slot.
    jump: Option<(Transfer, u32, u32)>,
    /// The return address and `$sp` of the outermost call, which tell that it is over even if
    /// `jal` was used as a plain jump inside it.
    outermost: Option<(u32, u32)>,
}

impl<'a, F: FnMut(&Guest, &mut i64) -> bool> Nesting<'a, F> {
    pub fn new(program: &'a Program, stop: F) -> Self {
        Self { program, stop, depth: 0, current: None, jump: None, outermost: None }
    }

    fn is_back_from_outermost(&self, guest: &Guest) -> bool {
        let is_back = |(to, sp)| guest.pc == to && guest.registers[Reg::SP] >= sp;
        self.depth > 0 && self.outermost.is_some_and(is_back)
    }
}

impl<F: FnMut(&Guest, &mut i64) -> bool> Observer for Nesting<'_, F> {
    #[inline(always)]
    fn before(&mut self, guest: &Guest, instruction: Instruction) -> ControlFlow<()> {
        if (self.stop)(guest, &mut self.depth) {
            return ControlFlow::Break(());
        }
        self.current = Some((instruction, guest.pc, guest.registers[Reg::SP]));
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn transfer(&mut self, _: u32, transfer: Transfer) {
        let Some((instruction, pc, sp)) = self.current else { return };
        let is_jump_to_label = transfer == Transfer::Jump && instruction.target().is_some();
        if !is_jump_to_label {
            self.jump = Some((transfer, pc, sp));
        }
    }

    #[inline(always)]
    fn after(&mut self, guest: &Guest, _: Instruction) {
        let Some((transfer, pc, sp)) = self.jump.take_if(|_| guest.delayed_target.is_none()) else {
            return;
        };
        match transfer {
            Transfer::Call => {
                if self.depth == 0 {
                    self.outermost = Some((return_address(self.program, pc), sp));
                }
                self.depth += 1;
            }
            // A function may return through any register.
            _ if self.is_back_from_outermost(guest) => self.depth = 0,
            Transfer::Return => self.depth -= 1,
            Transfer::Jump | Transfer::Resume => {}
        }
    }
}
