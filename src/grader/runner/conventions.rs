//! Checks that a function gives back what belongs to its caller.

use crate::engine::Machine;
use crate::explain::SAVED;
use crate::grader::plan::Call;
use mipsjit_runtime::{Reg, RegSet, Registers};

pub const KEPT: RegSet = SAVED.with(Reg::SP);

/// Junk is no valid address, and is easy to spot in a message.
const JUNK: u32 = 0xdead_0000;
const STACK_JUNK: u8 = 0xa5;

pub fn junk_for(reg: Reg) -> u32 {
    JUNK + 0x100 * u32::from(reg.0)
}

/// Fills every register that a function may not rely on, and the caller's stack.
pub fn plant_junk(machine: &mut Machine) {
    for reg in (1..=Reg::LO.0).map(Reg).filter(|&reg| reg != Reg::GP) {
        machine.set_register(reg, junk_for(reg));
    }
    let junk = vec![STACK_JUNK; callers_stack(machine).len()];
    let sp = machine.program().layout.initial_sp;
    machine.memory_mut().write_bytes(sp, &junk).expect("these bytes were just read");
}

/// Everything above the call's own arguments.
pub fn callers_stack(machine: &Machine) -> &[u8] {
    machine.memory().bytes_from(machine.program().layout.initial_sp).unwrap_or_default()
}

pub fn broken(
    machine: &Machine,
    call: &Call,
    entry: &Registers,
    stack_before: &[u8],
) -> Option<String> {
    let changed: Vec<_> = KEPT.iter().filter(|&reg| machine.register(reg) != entry[reg]).collect();
    let (mut summary, mut details) = (Vec::new(), String::new());
    if !changed.is_empty() {
        let names: Vec<_> = changed.iter().map(Reg::to_string).collect();
        summary.push(format!("did not restore {}", names.join(", ")));
    }
    if changed.iter().any(|&reg| reg != Reg::SP) {
        details += "\n  A function that changes an $s register or $fp must save it first, and load it back before it returns.";
    }
    let (before, after) = (entry[Reg::SP], machine.register(Reg::SP));
    if before != after {
        let (distance, direction) =
            (before.abs_diff(after), if after < before { "lower" } else { "higher" });
        details += &format!(
            "\n  $sp came back {distance} bytes {direction}. Pop exactly what was pushed."
        );
    }
    let stack = callers_stack(machine);
    if stack != stack_before {
        let index =
            stack.iter().zip(stack_before).take_while(|(now, before)| now == before).count();
        let offset =
            (machine.program().layout.initial_sp + index as u32).wrapping_sub(entry[Reg::SP]) & !3;
        summary.push("wrote to its caller's stack".into());
        details += &format!(
            "\n  {offset}($sp), as $sp was on entry, changed. Lower $sp first, and store only below its old value."
        );
    }
    (!summary.is_empty()).then(|| format!("{} {}{details}", call.title, summary.join(" and ")))
}
