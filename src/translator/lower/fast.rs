//! Fast code: variables live in host registers, calls are host calls, and every failed check is a trap.

use super::flow::{FrameCheck, Place};
use super::{Lower, TRUSTED, definition, register_offset, thunks, type_of};
use crate::isa::operation::Binary;
use crate::native::code::{Constant, Mailbox, Request};
use crate::program::Program;
use crate::translator::Target;
use crate::translator::analysis::{Analysis, Instance, Stores};
use crate::translator::checks::GuestAccess;
use crate::translator::clif::GIVE_UP;
use crate::translator::ir::{Action, Address, FunctionId, Operand, Step, Var, VarSet};
use crate::translator::link::Name;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{
    AbiParam, ExtFuncData, ExternalName, FuncRef, Function, InstBuilder, Opcode, Signature,
    SourceLoc, Value,
};
use cranelift_codegen::isa::CallConv;
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext, Variable};
use mipsjit_runtime::Access;
use rustc_hash::FxHashMap;
use std::mem::offset_of;

/// The fewest that any host has.
const ARGUMENT_REGISTERS: usize = 6;

/// What every function of one translation shares.
#[derive(Clone, Copy)]
pub struct Whole<'a> {
    pub program: &'a Program,
    pub request: &'a Request,
    pub analysis: &'a Analysis,
    pub stores: Option<&'a Stores>,

    pub target: &'a Target,
}

pub struct Lowered {
    pub function: Function,
    pub accesses: Vec<GuestAccess>,
    /// The parameter that is the base of guest memory.
    pub base: Option<Value>,
    pub constants: Vec<Constant>,
}

#[derive(Default)]
pub(super) struct Scope {
    variables: FxHashMap<Var, Variable>,
    pub entry: Option<Place>,
}

pub(super) struct Fast<'a> {
    pub b: FunctionBuilder<'a>,
    pub whole: Whole<'a>,
    /// The instance being lowered comes last, after those that it is inlined into.
    pub scopes: Vec<Scope>,
    temporaries: [Option<Value>; (Var::FIRST_SLOT - Var::FIRST_TEMPORARY) as usize],
    /// In code that counts: the complement of the steps left, so that running out is a carry.
    pub spent: Option<Variable>,
    /// The steps taken that `spent` does not show yet. Each block has a fixed number on entry, so
    /// only edges where the numbers differ cost anything.
    pub unpaid: i64,
    /// The bytes printed since the output's limit was last compared with.
    pub unchecked_output: usize,
    pub frame_checks: Vec<FrameCheck>,
    /// The sum that the last overflow test made, for the addition that follows it.
    checked: Option<(Binary, Operand, Operand, Value)>,
    accesses: Vec<GuestAccess>,
    pub constants: Vec<Constant>,
    imports: FxHashMap<Name, FuncRef>,
}

impl Whole<'_> {
    pub fn lower(&self, instance: &Instance) -> Lowered {
        let mut function = Function::new();
        function.signature = self.signature(instance.function);
        let mut context = FunctionBuilderContext::new();
        let mut b = FunctionBuilder::new(&mut function, &mut context);
        let start = b.create_block();
        b.append_block_params_for_function_params(start);
        b.switch_to_block(start);
        b.seal_block(start);
        let mut arguments = b.block_params(start).to_vec();
        let mut fast = Fast {
            spent: self.request.observed.steps.then(|| b.declare_var(I64)),
            b,
            whole: *self,
            scopes: Vec::new(),
            temporaries: Default::default(),
            unpaid: 0,
            unchecked_output: 0,
            frame_checks: Vec::new(),
            checked: None,
            accesses: Vec::new(),
            constants: Vec::new(),
            imports: FxHashMap::default(),
        };
        if instance.function == 0 {
            arguments = fast.arguments_from_host(arguments[0]);
        }
        let mut parameters = self.analysis.summaries[instance.function].parameters.iter();
        let base = parameters.position(|var| var == Var::BASE).map(|index| arguments[index]);
        fast.native_body(instance, &arguments);
        let Fast { mut b, accesses, constants, .. } = fast;
        b.seal_all_blocks();
        b.finalize(self.target.for_fast().frontend_config());
        Lowered { function, accesses, base, constants }
    }

    pub(super) fn signature(&self, id: FunctionId) -> Signature {
        if id == 0 {
            let mut signature = Signature::new(self.target.for_fast().default_call_conv());
            signature.params.push(AbiParam::new(I64));
            return signature;
        }
        // A word passed on the stack is read back as 64 bits, which stalls unless it was written so.
        let parameter = |(position, ty)| {
            if ty == I32 && position >= ARGUMENT_REGISTERS {
                AbiParam::new(ty).uext()
            } else {
                AbiParam::new(ty)
            }
        };
        let list = |vars: VarSet| {
            vars.iter()
                .map(type_of)
                .chain(self.request.observed.steps.then_some(I64))
                .enumerate()
                .map(parameter)
                .collect()
        };
        let summary = &self.analysis.summaries[id];
        Signature {
            params: list(summary.parameters),
            returns: list(summary.results),
            call_conv: CallConv::Tail,
        }
    }
}

impl Fast<'_> {
    fn arguments_from_host(&mut self, base: Value) -> Vec<Value> {
        let b = &mut self.b;
        let registers = thunks::load(b, base, I64, offset_of!(Mailbox, registers));
        let fetch = |var: Var| match (var, var.slot_index(), register_offset(var)) {
            (Var::BASE, ..) => base,
            (Var::CURSOR, ..) => thunks::load(b, base, I64, offset_of!(Mailbox, cursor)),
            (Var::SP, ..) => b.ins().iconst(I32, i64::from(self.whole.request.sp)),
            (_, Some(index), _) => {
                thunks::load(b, base, I32, offset_of!(Mailbox, stack_inputs) + 4 * index)
            }
            (_, _, Some(offset)) => b.ins().load(type_of(var), TRUSTED, registers, offset),
            _ => b.ins().iconst(I32, 0),
        };
        let mut arguments: Vec<_> =
            self.whole.analysis.summaries[0].parameters.iter().map(fetch).collect();
        if self.spent.is_some() {
            let fuel = thunks::load(b, base, I64, offset_of!(Mailbox, fuel));
            arguments.push(b.ins().bnot(fuel));
        }
        arguments
    }

    pub fn import(&mut self, name: Name, signature: impl FnOnce() -> Signature) -> FuncRef {
        *self.imports.entry(name).or_insert_with(|| {
            let name =
                ExternalName::User(self.b.func.declare_imported_user_function(name.external()));
            let signature = self.b.import_signature(signature());
            self.b.import_function(ExtFuncData {
                name,
                signature,
                colocated: true,
                patchable: false,
            })
        })
    }

    pub fn step(&mut self, step: Step) {
        self.b.set_srcloc(SourceLoc::new(step.pc));
        let (to, value) = match (step.action, self.checked) {
            (Action::Syscall(service), _) => {
                self.checked = None;
                return self.syscall(service, step.pc);
            }
            // The host's division traps by itself.
            (Action::Binary(to, Binary::DivUndefined, ..), _) => (to, self.b.ins().iconst(I32, 0)),
            (Action::Binary(to, test @ (Binary::AddOverflows | Binary::SubOverflows), a, b), _) => {
                let overflows = self.binary(test, a, b);
                let sum = self
                    .b
                    .func
                    .dfg
                    .first_result(self.b.func.dfg.value_def(overflows).unwrap_inst());
                self.checked = Some((
                    if test == Binary::AddOverflows { Binary::Add } else { Binary::Sub },
                    a,
                    b,
                    sum,
                ));
                (to, overflows)
            }
            (Action::Binary(to, operation, a, b), Some((checked, x, y, sum)))
                if (operation, a, b) == (checked, x, y) =>
            {
                self.checked = None;
                (to, sum)
            }
            (action @ Action::Guard(_), _) => return self.action(action),
            (action, _) => {
                self.checked = None;
                return self.action(action);
            }
        };
        let value = if to.is_temporary() { value } else { self.convert(value, type_of(to)) };
        self.write(to, value);
    }

    pub fn end_of_steps(&mut self) {
        self.checked = None;
        self.check_output();
    }

    fn variable(&mut self, var: Var) -> Variable {
        let scope = self.scopes.last_mut().expect("variables belong to an instance");
        *scope.variables.entry(var).or_insert_with(|| self.b.declare_var(type_of(var)))
    }
}

impl<'a> Lower<'a> for Fast<'a> {
    fn builder(&mut self) -> &mut FunctionBuilder<'a> {
        &mut self.b
    }

    fn is_big_endian(&self) -> bool {
        self.whole.program.layout.big_endian
    }

    fn read(&mut self, var: Var) -> Value {
        if var.is_temporary() {
            return self.temporaries[usize::from(var.0 - Var::FIRST_TEMPORARY)]
                .expect("written by this instruction");
        }
        let variable = self.variable(var);
        self.b.use_var(variable)
    }

    fn write(&mut self, var: Var, value: Value) {
        if var.is_temporary() {
            self.temporaries[usize::from(var.0 - Var::FIRST_TEMPORARY)] = Some(value);
        } else {
            let variable = self.variable(var);
            self.b.def_var(variable, value);
        }
    }

    fn guard(&mut self, fails: Value) {
        self.b.ins().trapnz(fails, GIVE_UP);
    }

    /// The host's page protection checks the range; `checks` adds what else the access needs.
    fn locate(&mut self, address: Address, _: Access) -> (Value, i32) {
        let (base, guest) = (self.read(Var::BASE), self.operand(address.base, I32));
        let wide = self.b.ins().uextend(I64, guest);
        let pointer = self.b.ins().iadd(base, wide);
        self.accesses.push(GuestAccess { pointer, width: address.width });
        (pointer, address.offset)
    }

    fn before_reading_bits(&mut self, float: Value) {
        let opcode = definition(&self.b.func.dfg, float).map(|inst| inst.opcode());
        if !matches!(
            opcode,
            Some(Opcode::Load | Opcode::Bitcast | Opcode::F32const | Opcode::FcvtFromSint)
        ) {
            self.guard_against_nan(float);
        }
    }
}
