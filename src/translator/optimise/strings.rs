//! Finds the strings that `print_string` is given, so that their bytes can be written into the code.
//!
//! ```text
//! $a0 = 0x10010000                   $a0 = 0x10010000
//! syscall print_string         =>    syscall print_string of the constant string at 0x10010000
//! ```
//!
//! Strings are writable. One counts as constant only if every store of the whole program has a known
//! address outside it, and the host then checks it once before the code starts. Any other is merely
//! expected: the code compares it with memory at each print, and makes the real syscall if it differs.

use super::constant_flow;
use crate::flow::{Action, Address, Operand, Var};
use crate::native::{Stack, Why};
use crate::translator::ir::{Job, KnownString, Module, Op, Syscall};
use crate::translator::text::short_string_at;
use mipsjit_runtime::system::Service;
use std::collections::BTreeSet;

pub fn run(module: &mut Module, job: Job) -> Result<(), Why> {
    let stored = if job.request.caution.changed_strings { None } else { stored_bytes(module) };
    let prints =
        |op| matches!(op, Op::Syscall(Syscall { service: Some(Service::PrintString), .. }));
    for id in module.callees_first() {
        if !module.functions[id].steps().any(|step| prints(step.op)) {
            continue;
        }
        let mut entries = constant_flow::on_entry(module, id);
        for block in module.functions[id].blocks.keys() {
            let Some(mut known) = entries[block].take() else { continue };
            let mut steps = std::mem::take(&mut module.functions[id].blocks[block].steps);
            for step in &mut steps {
                if prints(step.op)
                    && let Op::Syscall(syscall) = &mut step.op
                    && let Some(address) = known.get(Var::A0.within(syscall.scope).into())
                    && let Some(text) = short_string_at(job.program, address)
                {
                    let bytes = address..address + text.len() as u32;
                    let is_constant =
                        stored.as_ref().is_some_and(|it| it.range(bytes).next().is_none());
                    syscall.string = Some(KnownString { address, is_constant });
                }
                known.apply(step.op, module);
            }
            module.functions[id].blocks[block].steps = steps;
        }
    }
    Ok(())
}

/// Every byte that the program may store to. Gives nothing if some address is only known at run time.
fn stored_bytes(module: &Module) -> Option<BTreeSet<u32>> {
    if module.stack != Stack::Private {
        return None;
    }
    let mut bytes = BTreeSet::new();
    for id in module.callees_first() {
        for step in module.functions[id].steps() {
            match step.op {
                Op::Action(Action::Store(Address { base, offset, width }, _)) => {
                    let Operand::Constant(base) = base else { return None };
                    let address = (base as u32).wrapping_add_signed(offset);
                    bytes.extend((0..width.size()).map(|byte| address.wrapping_add(byte)));
                }
                Op::Syscall(syscall) if syscall.service.is_none_or(Service::writes_memory) => {
                    return None;
                }
                _ => {}
            }
        }
    }
    Some(bytes)
}
