//! The small functions that code calls on its rare paths.
//!
//! They preserve every host register, so a rare call costs the usual path nothing.

use super::host::{self, Imports};
use super::printing;
use crate::native::Reason;
use crate::native::mailbox::Mailbox;
use crate::translator::Target;
use crate::translator::clif::{HELPER_STOPPED, trap_code};
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{AbiParam, FuncRef, Function, InstBuilder, Signature, Type, Value};
use cranelift_codegen::isa::CallConv;
use cranelift_frontend::FunctionBuilder;
use cranelift_module::FuncId;
use std::mem::offset_of;

/// Those that call a helper are for fast code only.
#[derive(Clone, Copy, Debug)]
pub enum Thunk {
    Spill,
    Syscall,
    /// Takes the cursor and the number, and leaves the new cursor in [`Mailbox::after_number`].
    PrintNumber,
}

impl Thunk {
    pub const ALL: [Self; 3] = [Self::Spill, Self::Syscall, Self::PrintNumber];

    /// A module's first functions are its thunks, in this order. Its own come after.
    pub fn id(self) -> FuncId {
        FuncId::from_u32(self as u32)
    }

    pub fn signature(self) -> Signature {
        let types: &[Type] = if let Self::PrintNumber = self { &[I64, I32] } else { &[] };
        Signature {
            params: types.iter().copied().map(AbiParam::new).collect(),
            returns: Vec::new(),
            call_conv: CallConv::PreserveAll,
        }
    }

    pub(super) fn import(self, b: &mut FunctionBuilder, imports: &mut Imports) -> FuncRef {
        imports.get(b, self.id(), || self.signature())
    }

    pub fn build(self, target: &Target) -> Function {
        let (function, ()) = host::build(self.signature(), target, |mut b, arguments| {
            let base = host::base(&mut b);
            match self {
                Self::Spill => call_helper(&mut b, base, offset_of!(Mailbox, spill), target),
                Self::Syscall => call_helper(&mut b, base, offset_of!(Mailbox, syscall), target),
                Self::PrintNumber => {
                    let cursor = printing::large_number(&mut b, arguments[0], arguments[1]);
                    host::store(&mut b, base, cursor, offset_of!(Mailbox, after_number));
                }
            }
            b.ins().return_(&[]);
            (b, ())
        });
        function
    }
}

/// The number that a module gives to the function of its own at this position.
pub fn own_function(position: usize) -> FuncId {
    FuncId::from_u32((Thunk::ALL.len() + position) as u32)
}

/// Fast code may run into the guard page of its stack, which is a trap like any other. The host must not.
pub(super) fn require_stack_for_host(b: &mut FunctionBuilder, base: Value) {
    let is_too_deep = host::is_stack_too_deep(b, base);
    b.ins().trapnz(is_too_deep, trap_code(Reason::StackDepth));
}

/// Has fast code call the [`Helper`](crate::native::mailbox::Helper) in a field of the mailbox.
pub(super) fn call_helper(b: &mut FunctionBuilder, base: Value, field: usize, target: &Target) {
    require_stack_for_host(b, base);
    let has_stopped = host::call(b, base, field, &[], I32, target);
    b.ins().trapnz(has_stopped, HELPER_STOPPED);
}
