//! Runs one block on symbolic values, and writes the simpler block that they allow.

use super::state::{State, Summary, Value};
use crate::flow::{Action, Address, Extension, Operand, Var};
use crate::isa::operation::{Binary, Unary};
use crate::native::{Reason, Stack};
use crate::translator::ir::{Block, Call, End, Exchange, FunctionId, Job, Op, Step, Syscall};
use cranelift_entity::SecondaryMap;
use mipsjit_runtime::system::Service;
use mipsjit_runtime::{Reg, RegSet, Width};

/// Offsets from the entry `$sp` are followed up to this size, so that sums of them cannot overflow.
const MAX_OFFSET: i64 = 1 << 22;

/// The program does something that a private stack cannot follow.
pub struct NotPrivate;

pub struct Walk<'a> {
    job: Job<'a>,
    stack: Stack,
    callees: &'a SecondaryMap<FunctionId, Summary>,
    pub summary: Summary,
    state: State,
    steps: Vec<Step>,
    pc: u32,
}

impl<'a> Walk<'a> {
    pub fn new(
        job: Job<'a>,
        stack: Stack,
        callees: &'a SecondaryMap<FunctionId, Summary>,
        summary: Summary,
    ) -> Self {
        Self { job, stack, callees, summary, state: State::default(), steps: Vec::new(), pc: 0 }
    }

    pub fn state_on_entry(&self) -> State {
        let gp_is_fixed = !self.job.graph.written.contains(Var::GP);
        State::on_entry(&self.summary, gp_is_fixed.then_some(self.job.request.gp))
    }

    /// Gives the new block, and the state after it.
    pub fn block(&mut self, block: &Block, state: State) -> Result<(Block, State), NotPrivate> {
        self.state = state;
        let mut has_exited = false;
        for step in &block.steps {
            self.pc = step.pc;
            match step.op {
                Op::Action(action) => self.action(action)?,
                Op::Expect(a, b, reason) => self.expect(a, b, reason),
                Op::Syscall(syscall) => has_exited |= self.syscall(syscall)?,
                Op::CheckFrame(_) => self.emit_op(step.op),
            }
        }
        self.pc = block.last_pc;
        let end = if has_exited { End::Exited } else { self.end(&block.end)? };
        if end == End::Return && !matches!(self.state.get(Var::SP), Value::Frame(_)) {
            self.needs_memory()?;
        }
        let block = Block { steps: std::mem::take(&mut self.steps), end, ..*block };
        Ok((block, std::mem::take(&mut self.state)))
    }

    /// What comes next only works if the stack is in memory.
    fn needs_memory(&self) -> Result<(), NotPrivate> {
        if self.stack == Stack::Private { Err(NotPrivate) } else { Ok(()) }
    }

    fn emit_op(&mut self, op: Op) {
        self.steps.push(Step { pc: self.pc, op });
    }

    fn emit(&mut self, action: Action) {
        self.emit_op(Op::Action(action));
    }

    fn value(&self, operand: Operand) -> Value {
        match operand {
            Operand::Var(var) => self.state.get(var),
            Operand::Constant(bits) => u32::try_from(bits).map_or(Value::Unknown, Value::Constant),
        }
    }

    fn constant(&self, operand: Operand) -> Option<u32> {
        match self.value(operand) {
            Value::Constant(value) => Some(value),
            _ => None,
        }
    }

    fn simplest(&self, operand: Operand) -> Operand {
        self.constant(operand).map_or(operand, Operand::word)
    }

    /// Moves an offset within the frame, which grows to hold it. Gives nothing if it is too far out.
    fn reach(&mut self, from: i32, by: i64) -> Option<i32> {
        let offset = i64::from(from) + by;
        if offset.abs() >= MAX_OFFSET {
            return None;
        }
        self.summary.lowest = self.summary.lowest.min(offset as i32);
        self.summary.highest = self.summary.highest.max(offset as i32);
        Some(offset as i32)
    }

    /// Emits an action with a result, or a simpler way to the same value.
    fn define(&mut self, action: Action, value: Value) {
        let Some(to) = action.result() else { return };
        self.emit(match value {
            Value::Constant(value) => Action::Copy(to, Operand::word(value)),
            Value::Frame(offset) => {
                Action::Binary(to, Binary::Add, Var::FRAME.into(), Operand::word(offset as u32))
            }
            Value::Entry(_) | Value::Unknown => action,
        });
        self.state.set(to, value);
    }

    fn copy(&mut self, to: Var, from: Operand) {
        // Values are words, which say too little about a double.
        let value = if to.halves().is_some() { Value::Unknown } else { self.value(from) };
        self.define(Action::Copy(to, from), value);
    }

    /// Once the check has passed, the first operand is known to be whatever the second is.
    fn expect(&mut self, found: Operand, expected: Operand, reason: Reason) {
        let value = self.value(expected);
        if value != Value::Unknown && value == self.value(found) {
            return;
        }
        self.emit_op(Op::Expect(self.simplest(found), self.simplest(expected), reason));
        if let Some(var) = found.var() {
            self.state.set(var, value);
        }
    }

    fn action(&mut self, mut action: Action) -> Result<(), NotPrivate> {
        for operand in action.operands_mut() {
            *operand = self.simplest(*operand);
        }
        if let Some(value) = action.evaluate(|_| None) {
            self.define(action, Value::Constant(value));
            return Ok(());
        }
        match action {
            Action::Copy(to, from) => self.copy(to, from),
            Action::Binary(to, operation, a, b) | Action::Checked(to, operation, a, b) => {
                self.arithmetic(action, to, operation, [a, b])?
            }
            Action::Select(to, Operand::Constant(condition), then, otherwise) => {
                self.copy(to, if condition != 0 { then } else { otherwise })
            }
            Action::Unary(..) | Action::Select(..) => self.define(action, Value::Unknown),
            Action::Load(to, address, extension) => self.load(to, address, extension)?,
            Action::Store(address, value) => self.store(address, value)?,
            Action::Guard(Operand::Constant(0)) => {}
            Action::Guard(_) => self.emit(action),
        }
        Ok(())
    }

    fn arithmetic(
        &mut self,
        action: Action,
        to: Var,
        operation: Binary,
        [a, b]: [Operand; 2],
    ) -> Result<(), NotPrivate> {
        use Binary::{Add, And, Or, ShiftLeft, Sub};
        use Value::{Constant, Frame, Unknown};
        match (operation, self.value(a), self.value(b)) {
            (Add | Sub | Or | ShiftLeft, _, Constant(0)) => self.copy(to, a),
            (Add | Or, Constant(0), _) => self.copy(to, b),
            // The frame's check rules out an overflow here, so that one goes too.
            (Add | Sub, Frame(from), Constant(by)) | (Add, Constant(by), Frame(from)) => {
                let by = i64::from(by as i32);
                let offset = self.reach(from, if operation == Add { by } else { -by });
                self.define(action, offset.map_or(Unknown, Frame));
            }
            // An index into the frame would be sure to trap on a protected stack.
            (Add | And, Frame(_), _) | (Add, _, Frame(_)) => {
                self.needs_memory()?;
                self.define(action, Unknown);
            }
            _ => self.define(action, Unknown),
        }
        Ok(())
    }

    /// The offset of an address from the entry `$sp`, where known, and the simplest form of the address.
    fn locate(&mut self, address: Address) -> Result<(Option<i32>, Address), NotPrivate> {
        let Value::Frame(base) = self.value(address.base) else {
            // Wherever `$sp` has gone, it is nearly sure to point into the stack.
            if address.base == Var::SP.into() {
                self.needs_memory()?;
            }
            return Ok((None, address));
        };
        match self.reach(base, address.offset.into()) {
            Some(offset) if i16::try_from(offset).is_ok() => {
                Ok((Some(offset), Address { base: Var::FRAME.into(), offset, ..address }))
            }
            offset => Ok((offset, address)),
        }
    }

    /// What a load finds at a known address in the text, which never changes and is not in guest memory.
    fn load_text(&self, address: Address, extension: Extension) -> Option<Operand> {
        let at = self.constant(address.base)?.wrapping_add_signed(address.offset);
        let bits = self.job.program.load_text(at, address.width)?;
        Some(Operand::Constant(match (extension, address.width) {
            (Extension::Sign, Width::Byte) => Unary::ExtendByte.apply(bits),
            (Extension::Sign, Width::Half) => Unary::ExtendHalf.apply(bits),
            _ => bits,
        }))
    }

    /// Gives nothing if the offset is not aligned, or the function has too many slots.
    fn slot(&mut self, offset: i32) -> Option<Var> {
        if let Some(slot) = self.summary.slot_at(offset) {
            return Some(slot);
        }
        if offset % 4 != 0 || self.summary.slots.len() == Var::MAX_SLOTS {
            return None;
        }
        let slot = Var::slot(self.summary.slots.len());
        self.summary.slots.push(offset);
        if self.stack == Stack::Private && offset >= 0 {
            self.summary.outer_slots.insert(slot);
        }
        Some(slot)
    }

    fn private_slot(&mut self, offset: i32) -> Result<Var, NotPrivate> {
        self.slot(offset).ok_or(NotPrivate)
    }

    /// The low and high slots of a double on a private stack. Its alignment depends on `$sp`.
    fn double_slots(&mut self, offset: i32) -> Result<[Var; 2], NotPrivate> {
        if self.job.program.layout.big_endian {
            return Err(NotPrivate);
        }
        self.reach(offset, 4).ok_or(NotPrivate)?;
        self.emit(Action::Binary(Var::SCRATCH, Binary::And, Var::FRAME.into(), Operand::word(7)));
        let aligning = Operand::word(offset.wrapping_neg() as u32 & 7);
        self.emit_op(Op::Expect(Var::SCRATCH.into(), aligning, Reason::Alignment));
        Ok([self.private_slot(offset)?, self.private_slot(offset + 4)?])
    }

    fn load(&mut self, to: Var, address: Address, extension: Extension) -> Result<(), NotPrivate> {
        let (offset, address) = self.locate(address)?;
        if let Some(value) = self.load_text(address, extension) {
            self.copy(to, value);
            return Ok(());
        }
        let load = Action::Load(to, address, extension);
        match (self.stack, offset, address.width) {
            (Stack::Private, Some(offset), Width::Word) => {
                let slot = self.private_slot(offset)?;
                self.copy(to, slot.into());
            }
            (Stack::Private, Some(offset), Width::Double) => {
                let [low, high] = self.double_slots(offset)?;
                let pair = Action::Binary(to, Binary::Pair, low.into(), high.into());
                self.define(pair, Value::Unknown);
            }
            (Stack::Private, Some(_), _) => return Err(NotPrivate),
            (Stack::Shared, Some(offset), Width::Word) if let Some(slot) = self.slot(offset) => {
                self.load_shared_slot(to, slot, address)
            }
            _ => self.define(load, Value::Unknown),
        }
        Ok(())
    }

    fn load_shared_slot(&mut self, to: Var, slot: Var, address: Address) {
        if self.state.current.contains(slot) {
            return self.copy(to, slot.into());
        }
        // Losing track of a caller's frame pointer would lose its whole frame, so it is worth a check.
        if self.state.get(slot) == Value::Entry(Var::FP) {
            self.emit(Action::Load(Var::SCRATCH, address, Extension::Zero));
            self.emit_op(Op::Expect(Var::SCRATCH.into(), slot.into(), Reason::FramePointer));
            return self.copy(to, slot.into());
        }
        self.define(Action::Load(to, address, Extension::Zero), Value::Unknown);
        if to.reg().is_some_and(Reg::is_general) {
            self.remember(slot, to.into());
        }
    }

    /// Notes what a shared slot holds in memory.
    fn remember(&mut self, slot: Var, value: Operand) {
        self.copy(slot, value);
        self.state.current.insert(slot);
    }

    /// Notes that memory may have changed under the slots whose offsets pass the test.
    fn invalidate(&mut self, overlaps: impl Fn(i32) -> bool) {
        for (position, &offset) in self.summary.slots.iter().enumerate() {
            if !overlaps(offset) {
                continue;
            }
            self.state.current.remove(Var::slot(position));
            if self.stack == Stack::Private {
                self.state.set(Var::slot(position), Value::Unknown);
            }
        }
    }

    /// Something has stored through a pointer. On a private stack, that traps if it hits a frame.
    fn clobber_everything(&mut self) {
        if self.stack == Stack::Shared {
            self.summary.clobbers = true;
            self.invalidate(|_| true);
        }
    }

    fn store(&mut self, address: Address, value: Operand) -> Result<(), NotPrivate> {
        let (offset, address) = self.locate(address)?;
        match (self.stack, offset, address.width) {
            (_, None, _) => {
                // A pointer to the frame is stored so that it can be used, which would be sure to trap.
                if let Value::Frame(_) = self.value(value) {
                    self.needs_memory()?;
                }
                self.emit(Action::Store(address, value));
                self.clobber_everything();
            }
            (Stack::Private, Some(offset), Width::Word) => {
                let slot = self.private_slot(offset)?;
                self.copy(slot, value);
            }
            (Stack::Private, Some(offset), Width::Double) => {
                let [low, high] = self.double_slots(offset)?;
                self.define(Action::Unary(low, Unary::LowWord, value), Value::Unknown);
                self.define(Action::Unary(high, Unary::HighWord, value), Value::Unknown);
            }
            (Stack::Private, Some(_), _) => return Err(NotPrivate),
            (Stack::Shared, Some(offset), width) => {
                let end = offset + width.size() as i32;
                self.emit(Action::Store(address, value));
                self.summary.clobbers |= end > 0;
                self.invalidate(|slot| slot < end && offset < slot + 4);
                if width == Width::Word
                    && let Some(slot) = self.slot(offset)
                {
                    self.remember(slot, value);
                }
            }
        }
        Ok(())
    }

    /// Says whether it is sure to exit.
    fn syscall(&mut self, syscall: Syscall) -> Result<bool, NotPrivate> {
        let service = self.constant(Var::V0.into()).and_then(Service::from_number);
        let possible = Service::possible(&service);
        let reads = service.map_or(RegSet::EMPTY, Service::reads);
        if reads.iter().any(|reg| matches!(self.state.get(Var::of(reg)), Value::Frame(_))) {
            self.needs_memory()?;
        }
        self.emit_op(Op::Syscall(Syscall { service, ..syscall }));
        self.summary.may_end |= possible.iter().any(|service| service.is_exit());
        if possible.iter().any(|service| service.writes_memory()) {
            self.clobber_everything();
        }
        let written = Exchange::written_under(self.job.program.conventions, service);
        for var in written.iter().chain([Var::CURSOR]) {
            self.state.set(var, Value::Unknown);
        }
        Ok(service.is_some_and(Service::is_exit))
    }

    fn end(&mut self, end: &End) -> Result<End, NotPrivate> {
        let value = end.operand().map(|operand| self.value(operand));
        if let Some(Value::Constant(value)) = value
            && let Some(next) = end.successor_for(value)
        {
            return Ok(End::Jump(next));
        }
        match end {
            // Where this function's own return address is also a case, returning is right too.
            End::Switch { default, .. } if value == Some(Value::Entry(Var::RA)) => {
                return Ok(End::Jump(*default));
            }
            End::Call(call) => return self.call(call).map(End::Call),
            End::Halt(..) => self.summary.may_end = true,
            _ => {}
        }
        Ok(end.clone())
    }

    fn call(&mut self, call: &Call) -> Result<Call, NotPrivate> {
        let callee = &self.callees[call.callee];
        let sp = match self.state.get(Var::SP) {
            Value::Frame(sp) => Some(sp),
            _ => None,
        };
        if !sp.is_some_and(|sp| sp <= 0 && sp % 4 == 0) {
            self.needs_memory()?;
        }
        let mut call = Call { sp, ..call.clone() };
        self.summary.may_end |= callee.may_end;
        match sp {
            Some(sp) if !callee.clobbers => {
                self.summary.clobbers |= sp > 0;
                self.invalidate(|slot| slot < sp);
            }
            _ => self.clobber_everything(),
        }
        if let Some(sp) = sp {
            // Working `$sp` out from the frame again saves keeping both.
            self.copy(Var::SP, Var::SP.into());
            for theirs in callee.outer_slots.iter() {
                let offset = callee.slots[theirs.index() - Var::FIXED];
                call.slots.push((theirs, self.private_slot(sp + offset)?));
            }
        }
        match &callee.returned {
            Some(returned) => self.apply_return(&call, callee, returned),
            None => call.next = None,
        }
        Ok(call)
    }

    /// Puts what the callee returns in this function's terms.
    fn apply_return(&mut self, call: &Call, callee: &Summary, returned: &State) {
        let before = self.state.clone();
        for var in callee.changed.iter() {
            let value = match returned.get(var) {
                Value::Entry(source) => before.get(call.variable_for(source)),
                Value::Frame(offset) => {
                    let offset = call.sp.and_then(|sp| self.reach(sp, offset.into()));
                    offset.map_or(Value::Unknown, Value::Frame)
                }
                value => value,
            };
            self.state.set(call.variable_for(var), value);
        }
    }
}
