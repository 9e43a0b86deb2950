//! Spells out when an instruction faults, so that native code can branch there instead of trapping.

use super::action::{Action, Address, Operand, Step};
use super::lift::{Control, lift, lift_handler_entry, lift_rare_case};
use super::variable::Var;
use crate::isa::operation::Binary;
use crate::program::Program;
use mipsjit_runtime::{Access, Fault, Layout};

pub struct FaultPath {
    /// After these steps, which write no register, `condition` is not zero if the instruction faults
    /// in its usual way. With a handler, it is zero unless it faults.
    pub test: Vec<Step>,
    pub condition: Operand,
    /// What happens next, if the program has a handler.
    pub handler_entry: Vec<Step>,
}

/// Gives nothing if the instruction cannot fault, or does more before it does. Nor in a delay slot,
/// where the state has a jump under way.
pub fn lift_fault(program: &Program, pc: u32) -> Option<FaultPath> {
    let mut steps = Vec::new();
    let control = lift(program, pc, &mut steps)?.control;
    if program.delay_slots && is_in_slot(program, pc) {
        return None;
    }
    let mut test = Test { pc, steps: Vec::new() };
    let first = steps.first().map(|step| step.action);
    let (condition, fault, address) = match (control, first) {
        (Control::Fault(fault), _) => (Operand::word(1), fault, None),
        (Control::Next, Some(Action::Checked(_, operation, a, b))) => {
            let overflows =
                if operation == Binary::Add { Binary::AddOverflows } else { Binary::SubOverflows };
            (test.compute(overflows, a, b), Fault::Overflow, None)
        }
        (Control::Next, Some(Action::Load(_, address, _) | Action::Store(address, _))) => {
            // `swl` and `swr` read before they write, but fault as stores.
            let stores = steps.iter().any(|step| matches!(step.action, Action::Store(..)));
            let access = if stores { Access::Store } else { Access::Load };
            // All faults of an access have the same code.
            (
                test.is_invalid(address, program),
                Fault::OutOfRange { access, address: 0 },
                Some(address),
            )
        }
        // The jump itself does not fault, but the next instruction cannot be fetched.
        (Control::Return(_), _) if !program.has_handler() => {
            let text = program.layout.text;
            let distance = test.compute(Binary::Sub, Var::RA.into(), Operand::word(text.first));
            let condition =
                test.compute(Binary::LessUnsigned, Operand::word(text.last - text.first), distance);
            return Some(FaultPath { test: test.steps, condition, handler_entry: Vec::new() });
        }
        (Control::Next, _) => {
            let (Some(Action::Guard(holds)), Control::Fault(fault)) =
                (steps.pop().map(|step| step.action), lift_rare_case(program, pc).1)
            else {
                return None;
            };
            test.steps = steps;
            (holds, fault, None)
        }
        _ => return None,
    };
    let handler_entry = lift_handler_entry(program, pc, fault.cause_code()?, address);
    Some(FaultPath { test: test.steps, condition, handler_entry })
}

fn is_in_slot(program: &Program, pc: u32) -> bool {
    program.instruction_at(pc.wrapping_sub(4)).is_some_and(|before| before.has_delay_slot())
}

struct Test {
    pc: u32,
    steps: Vec<Step>,
}

impl Test {
    fn compute(&mut self, operation: Binary, a: Operand, b: Operand) -> Operand {
        let result = Var::temporary(self.steps.len() as u16);
        self.steps.push(Step { pc: self.pc, action: Action::Binary(result, operation, a, b) });
        result.into()
    }

    /// An address is invalid if it is unaligned, or below all that can ever be open, or in one of the
    /// two gaps around the stack. Text that can be read does not count.
    fn is_invalid(&mut self, address: Address, program: &Program) -> Operand {
        let layout = &program.layout;
        let sum = self.compute(Binary::Add, address.base, Operand::word(address.offset as u32));
        let mut invalid = self.compute(Binary::And, sum, Operand::word(address.width.size() - 1));
        let lowest =
            if program.readable_text { layout.text.first } else { Layout::ARGUMENTS.first };
        let above_stack =
            if program.readable_text { layout.kernel_text.first } else { layout.kernel_data.first };
        for (first, end) in [
            (0, lowest),
            (layout.data.last + 1, layout.stack.first),
            (layout.stack.last + 1, above_stack),
        ] {
            let distance = self.compute(Binary::Sub, sum, Operand::word(first));
            let is_in_gap =
                self.compute(Binary::LessUnsigned, distance, Operand::word(end - first));
            invalid = self.compute(Binary::Or, invalid, is_in_gap);
        }
        invalid
    }
}
