//! Which static data a program cannot change.

use super::{Analysis, Stack};
use crate::translator::ir::{Action, Address, Operand};
use std::collections::BTreeSet;

/// Every byte outside the stack that a program may store to.
pub struct Stores(BTreeSet<u32>);

impl Stores {
    /// Gives nothing if some store's address is only known at run time.
    pub fn find(analysis: &Analysis) -> Option<Self> {
        let mut bytes = (analysis.stack == Stack::Private).then(BTreeSet::new)?;
        let blocks = analysis.functions.iter().flat_map(|function| {
            function.reverse_postorder().into_iter().map(|id| &function.blocks[id])
        });
        for step in blocks.flat_map(|block| &block.steps) {
            match step.action {
                Action::Store(Address { base: Operand::Constant(base), offset, width }, _) => {
                    let address = (base as u32).wrapping_add_signed(offset);
                    bytes.extend((0..width.size()).map(|byte| address.wrapping_add(byte)));
                }
                Action::Store(..) => return None,
                Action::Syscall(service)
                    if service.is_none_or(|service| service.writes_memory()) =>
                {
                    return None;
                }
                _ => {}
            }
        }
        Some(Self(bytes))
    }

    pub fn leave_alone(&self, address: u32, len: usize) -> bool {
        self.0.range(address..address + len as u32).next().is_none()
    }
}
