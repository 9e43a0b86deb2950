//! How generated code reaches the mailbox, the host's functions and other generated functions.

use crate::flow::Var;
use crate::native::mailbox::Mailbox;
use crate::translator::Target;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{
    AbiParam, ExtFuncData, ExternalName, FuncRef, Function, InstBuilder, MemFlagsData, Signature,
    Type, UserExternalName, Value,
};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use cranelift_module::FuncId;
use mipsjit_runtime::Reg;
use mipsjit_runtime::page::MAILBOX_OFFSET;
use rustc_hash::FxHashMap;
use std::mem::offset_of;

/// For the host's own data, which is always there.
pub const TRUSTED: MemFlagsData = MemFlagsData::trusted();

/// Builds a function. `body` starts in its first block, and is given the parameters.
pub fn build<R>(
    signature: Signature,
    target: &Target,
    body: impl for<'f> FnOnce(FunctionBuilder<'f>, Vec<Value>) -> (FunctionBuilder<'f>, R),
) -> (Function, R) {
    let mut function = Function::new();
    function.signature = signature;
    let mut context = FunctionBuilderContext::new();
    let mut b = FunctionBuilder::new(&mut function, &mut context);
    let start = b.create_block();
    b.append_block_params_for_function_params(start);
    b.switch_to_block(start);
    b.seal_block(start);
    let parameters = b.block_params(start).to_vec();
    let (mut b, result) = body(b, parameters);
    b.seal_all_blocks();
    b.finalize(target.isa().frontend_config());
    (function, result)
}

/// The host address of guest memory. A pinned register holds it, of which this is a copy.
pub fn base(b: &mut FunctionBuilder) -> Value {
    b.ins().get_pinned_reg(I64)
}

/// Loads the field of the mailbox at this offset.
pub fn load(b: &mut FunctionBuilder, base: Value, ty: Type, field: usize) -> Value {
    b.ins().load(ty, TRUSTED, base, MAILBOX_OFFSET + field as i32)
}

pub fn store(b: &mut FunctionBuilder, base: Value, value: Value, field: usize) {
    b.ins().store(TRUSTED, value, base, MAILBOX_OFFSET + field as i32);
}

pub fn register_field(reg: Reg) -> usize {
    offset_of!(Mailbox, registers) + 4 * usize::from(reg.0)
}

/// Where the mailbox keeps a register, a double or the cursor.
pub fn field_of(var: Var) -> Option<usize> {
    if var == Var::CURSOR {
        return Some(offset_of!(Mailbox, cursor));
    }
    var.reg().or(var.halves().map(|[low, _]| low)).map(register_field)
}

pub fn is_stack_too_deep(b: &mut FunctionBuilder, base: Value) -> Value {
    let sp = b.ins().get_stack_pointer(I64);
    let limit = load(b, base, I64, offset_of!(Mailbox, stack_limit));
    b.ins().icmp(IntCC::UnsignedLessThan, sp, limit)
}

/// Calls the host function in a field of the mailbox, with the mailbox and some words.
pub fn call(
    b: &mut FunctionBuilder,
    base: Value,
    field: usize,
    words: &[Value],
    result: Type,
    target: &Target,
) -> Value {
    let function = load(b, base, I64, field);
    let mut arguments = vec![b.ins().iadd_imm_s(base, i64::from(MAILBOX_OFFSET))];
    arguments.extend(words);
    let signature = b.import_signature(Signature {
        params: arguments.iter().map(|&it| AbiParam::new(b.func.dfg.value_type(it))).collect(),
        returns: vec![AbiParam::new(result)],
        call_conv: target.isa().default_call_conv(),
    });
    let call = b.ins().call_indirect(signature, function, &arguments);
    b.inst_results(call)[0]
}

/// The functions of the same module that one function calls.
#[derive(Default)]
pub struct Imports(FxHashMap<FuncId, FuncRef>);

impl Imports {
    /// Functions are lowered on several threads, so this does without the module, in the module's way.
    pub fn get(
        &mut self,
        b: &mut FunctionBuilder,
        id: FuncId,
        signature: impl FnOnce() -> Signature,
    ) -> FuncRef {
        *self.0.entry(id).or_insert_with(|| {
            let name = b.func.declare_imported_user_function(UserExternalName::new(0, id.as_u32()));
            let signature = b.import_signature(signature());
            let name = ExternalName::User(name);
            b.import_function(ExtFuncData { name, signature, colocated: true, patchable: false })
        })
    }
}
