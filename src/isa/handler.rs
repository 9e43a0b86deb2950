//! What the processor does on its way to a program's exception handler.

use super::operation::Binary;
use super::semantics::Machine;
use mipsjit_runtime::Reg;

/// All that [`enter`] may write.
pub const WRITTEN: [Reg; 4] = [Reg::BAD_ADDRESS, Reg::CAUSE, Reg::EPC, Reg::STATUS];

/// Records in coprocessor 0 that the instruction at `pc` met the exception of this code, with the
/// address that it tried if it was a load or a store.
pub fn enter<M: Machine>(machine: &mut M, pc: u32, code: u32, address: Option<M::Value>) {
    if let Some(address) = address {
        machine.set(Reg::BAD_ADDRESS, address);
    }
    let mut update = |reg, operation, bits: u32| {
        let old = machine.get(reg);
        let bits = machine.constant(bits.into());
        let new = machine.binary(operation, old, bits);
        machine.set(reg, new);
    };
    update(Reg::CAUSE, Binary::And, 0xffff_fc83);
    update(Reg::CAUSE, Binary::Or, code << 2);
    update(Reg::STATUS, Binary::Or, 2);
    let pc = machine.constant(pc.into());
    machine.set(Reg::EPC, pc);
}
