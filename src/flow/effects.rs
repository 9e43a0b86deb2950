//! What a single instruction reads, writes and does to control, for tools that have no graph at hand.

use super::action::{Operand, Step};
use super::lift::{Control, lift, lift_rare_case};
use super::variable::Var;
use crate::program::Program;
use mipsjit_runtime::{Reg, RegSet};

/// One instruction, without its delay slot. A double counts as its even register.
pub struct Effects {
    pub steps: Vec<Step>,
    pub control: Control,
}

impl Effects {
    /// Gives nothing if there is no word of text at `pc`.
    pub fn at(program: &Program, pc: u32) -> Option<Self> {
        let mut steps = Vec::new();
        let mut control = lift(program, pc, &mut steps)?.control;
        if control == Control::Irregular {
            // Only its slot is irregular. A jump has no rare case, so this gives it as it always is.
            (steps, control) = lift_rare_case(program, pc);
        }
        steps.retain(|step| step.pc == pc);
        Some(Self { steps, control })
    }

    /// The registers whose earlier values it uses. Of a syscall's, this is only `$v0`.
    pub fn reads(&self) -> RegSet {
        let by_control = match self.control {
            Control::Syscall(_) => Some(Var::V0),
            control => control.operand().and_then(Operand::var),
        };
        let by_steps = self.steps.iter().flat_map(|step| step.action.reads());
        by_steps.chain(by_control).filter_map(register_of).collect()
    }

    /// A syscall's results are not among these.
    pub fn writes(&self) -> RegSet {
        self.steps.iter().filter_map(|step| register_of(step.action.result()?)).collect()
    }

    /// The register that it jumps, calls or returns through.
    pub fn jumps_through(&self) -> Option<Reg> {
        match self.control {
            Control::Jump(_) | Control::Call(_) | Control::Return(_) => self.reads().iter().next(),
            _ => None,
        }
    }
}

fn register_of(var: Var) -> Option<Reg> {
    var.reg().or(var.halves().map(|[even, _]| even))
}

/// Where a call at `pc` returns to.
#[inline]
pub fn return_address(program: &Program, pc: u32) -> u32 {
    pc.wrapping_add(if program.delay_slots { 8 } else { 4 })
}

/// The pc and control of the call that returns to `address`.
pub fn call_before(program: &Program, address: u32) -> Option<(u32, Control)> {
    let pc = address.wrapping_sub(return_address(program, 0));
    let control = Effects::at(program, pc)?.control;
    control.is_call().then_some((pc, control))
}
