//! Runs one block on symbolic values, and writes the simpler block that they allow.

use super::{Stack, Summary};
use crate::isa::operation::{Binary, Unary};
use crate::native::code::MAX_SLOTS;
use crate::program::Program;
use crate::translator::ir::{
    Action, Address, Block, BlockId, End, FunctionId, Operand, Step, Var, VarSet,
};
use mipsjit_runtime::system::Service;
use mipsjit_runtime::{Reg, RegSet, Width};

/// Offsets from the entry `$sp` are followed up to this size, so that sums of them cannot overflow.
const MAX_OFFSET: i64 = 1 << 22;

/// The lifter counts its temporaries up from the first; these are the last.
const SCRATCH: [Var; 2] = [Var(Var::FIRST_SLOT - 1), Var(Var::FIRST_SLOT - 2)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Constant(u32),
    /// What this variable held on entry to the function.
    Entry(Var),
    /// The entry `$sp` plus this.
    Frame(i32),
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    values: Vec<Value>,
    /// With a shared stack, the slots whose variable is known to equal memory. For any other, the
    /// variable has at best what memory held before something may have stored over it.
    current: VarSet,
}

impl State {
    pub fn on_entry(summary: &Summary, stack: Stack, gp: Option<u32>) -> Self {
        let mut state = Self {
            values: vec![Value::Unknown; Var::slot(summary.slots.len()).index()],
            current: VarSet::default(),
        };
        let outer = (0..summary.slots.len())
            .filter(|&index| stack == Stack::Private && summary.slots[index] >= 0);
        Var::shared().chain(outer.map(Var::slot)).for_each(|var| state.set(var, Value::Entry(var)));
        state.set(Var::SP, Value::Frame(0));
        state.set(Var::GP, gp.map_or(Value::Entry(Var::GP), Value::Constant));
        state
    }

    pub fn get(&self, var: Var) -> Value {
        self.values.get(var.index()).copied().unwrap_or(Value::Unknown)
    }

    fn set(&mut self, var: Var, value: Value) {
        if var.index() >= self.values.len() {
            self.values.resize(var.index() + 1, Value::Unknown);
        }
        self.values[var.index()] = value;
    }

    /// Merges this state into another, and says whether that weakened it.
    pub fn flow_into(&self, other: &mut Option<Self>) -> bool {
        let Some(other) = other else { return other.replace(self.clone()).is_none() };
        let stale = other.current.without(self.current);
        other.current = other.current.without(stale);
        let mut weakened = stale != VarSet::default();
        for (theirs, ours) in other.values.iter_mut().zip(&self.values) {
            if theirs != ours && *theirs != Value::Unknown {
                (*theirs, weakened) = (Value::Unknown, true);
            }
        }
        weakened
    }
}

/// Each step gives `None` if it finds that the stack cannot be private.
pub struct Walk<'a> {
    program: &'a Program,
    pub stack: Stack,
    callees: &'a [Summary],
    pub summary: Summary,
    state: State,
    steps: Vec<Step>,
    pc: u32,
}

impl<'a> Walk<'a> {
    pub fn new(
        program: &'a Program,
        stack: Stack,
        callees: &'a [Summary],
        summary: Summary,
    ) -> Self {
        Self { program, stack, callees, summary, state: State::default(), steps: Vec::new(), pc: 0 }
    }

    pub fn block(&mut self, block: &Block, is_entry: bool, state: State) -> Option<(Block, State)> {
        (self.state, self.pc) = (state, block.last_pc);
        if is_entry {
            self.emit(Action::Copy(Var::FRAME, Var::SP.into()));
            self.emit(Action::Copy(Var::LINK, Var::RA.into()));
        }
        for step in &block.steps {
            self.pc = step.pc;
            self.action(step.action)?;
        }
        self.pc = block.last_pc;
        let last = self.steps.last().map(|step| step.action);
        let exits = matches!(last, Some(Action::Syscall(Some(service))) if service.is_exit());
        let end = if exits { End::Stop } else { self.end(&block.end)? };
        self.require_private(matches!(self.state.get(Var::SP), Value::Frame(_)))?;
        let state = std::mem::take(&mut self.state);
        Some((
            Block {
                steps: std::mem::take(&mut self.steps),
                end,
                last_pc: block.last_pc,
                count: block.count,
            },
            state,
        ))
    }

    fn require_private(&self, condition: bool) -> Option<()> {
        (condition || self.stack == Stack::Shared).then_some(())
    }

    fn emit(&mut self, action: Action) {
        self.steps.push(Step { pc: self.pc, action });
    }

    fn value(&self, operand: Operand) -> Value {
        match operand {
            Operand::Var(var) => self.state.get(var),
            Operand::Constant(bits) => u32::try_from(bits).map_or(Value::Unknown, Value::Constant),
        }
    }

    fn simplest(&self, operand: Operand) -> Operand {
        if let Value::Constant(value) = self.value(operand) {
            Operand::word(value)
        } else {
            operand
        }
    }

    fn frame(&mut self, from: i32, by: i64) -> Option<i32> {
        let offset = Some(i64::from(from) + by).filter(|offset| offset.abs() < MAX_OFFSET)? as i32;
        self.summary.extent =
            (self.summary.extent.0.min(offset), self.summary.extent.1.max(offset));
        Some(offset)
    }

    /// Emits an action with a result, or a simpler way to the same value.
    fn define(&mut self, action: Action, value: Value) {
        let Some(to) = action.result() else { return };
        self.emit(match value {
            Value::Constant(value) => Action::Copy(to, Operand::word(value)),
            Value::Frame(offset) => {
                Action::Binary(to, Binary::Add, Var::FRAME.into(), Operand::word(offset as u32))
            }
            _ => action,
        });
        self.state.set(to, value);
        self.update_views(to);
    }

    fn copy(&mut self, to: Var, from: Operand) {
        self.define(Action::Copy(to, from), self.value(from));
    }

    /// A double and its two registers are three variables. Liveness drops the views that nobody reads.
    fn update_views(&mut self, written: Var) {
        let mut derive = |action: Action| {
            self.steps.push(Step { pc: self.pc, action });
            action.result().inspect(|&view| self.state.set(view, Value::Unknown));
        };
        if let Some([low, high]) = written.halves() {
            derive(Action::Unary(Var::of(low), Unary::LowWord, written.into()));
            derive(Action::Unary(Var::of(high), Unary::HighWord, written.into()));
        } else if let Some(reg) = written.reg().filter(|reg| reg.is_float()) {
            let [low, high] = [reg.0 & !1, reg.0 | 1].map(|number| Var::of(Reg(number)).into());
            derive(Action::Binary(Var::double(reg), Binary::Pair, low, high));
        }
    }

    fn guard(&mut self, comparison: Binary, a: Operand, b: Operand) {
        self.emit(Action::Binary(SCRATCH[0], comparison, a, b));
        self.emit(Action::Guard(SCRATCH[0].into()));
    }

    fn action(&mut self, mut action: Action) -> Option<()> {
        action.for_each_operand(|operand| *operand = self.simplest(*operand));
        match action {
            Action::Copy(to, from) if to.halves().is_none() => self.copy(to, from),
            Action::Binary(to, operation, a, b) => self.binary(to, operation, a, b)?,
            Action::Select(to, Operand::Constant(condition), then, otherwise) => {
                self.copy(to, if condition != 0 { then } else { otherwise })
            }
            Action::Copy(..) | Action::Unary(..) | Action::Select(..) => {
                self.define(action, Value::Unknown)
            }
            Action::Load(to, address) => self.load(to, address)?,
            Action::Store(address, value) => self.store(address, value)?,
            Action::Guard(Operand::Constant(0)) => {}
            Action::Guard(_) => self.emit(action),
            Action::Syscall(_) => self.syscall()?,
        }
        Some(())
    }

    fn binary(&mut self, to: Var, operation: Binary, a: Operand, b: Operand) -> Option<()> {
        use Binary::{Add, AddOverflows, And, Or, ShiftLeft, Sub, SubOverflows};
        use Value::{Constant, Frame, Unknown};
        let value = match (operation, self.value(a), self.value(b)) {
            (Binary::Float(..) | Binary::Pair, ..) => Unknown,
            (_, Constant(a), Constant(b)) => Constant(operation.apply(a.into(), b.into()) as u32),
            (Add | Sub | Or | ShiftLeft, _, Constant(0)) => {
                return self.action(Action::Copy(to, a));
            }
            (Add | Or, Constant(0), _) => return self.action(Action::Copy(to, b)),
            (Add | AddOverflows | Sub | SubOverflows, Frame(from), Constant(by))
            | (Add | AddOverflows, Constant(by), Frame(from)) => {
                let by = i64::from(by as i32);
                match self
                    .frame(from, if matches!(operation, Add | AddOverflows) { by } else { -by })
                {
                    Some(offset) if matches!(operation, Add | Sub) => Frame(offset),
                    // The function checks its whole extent on entry.
                    Some(_) => Constant(0),
                    None => Unknown,
                }
            }
            // An index into the frame would be sure to trap on a concealed stack.
            (Add | And, Frame(_), _) | (Add, _, Frame(_)) => {
                self.require_private(false).map(|()| Unknown)?
            }
            _ => Unknown,
        };
        self.define(Action::Binary(to, operation, a, b), value);
        Some(())
    }

    /// The offset of an address from the entry `$sp`, where known, and the simplest form of the address.
    fn locate(&mut self, address: Address) -> (Option<i32>, Address) {
        let Value::Frame(base) = self.value(address.base) else { return (None, address) };
        let offset = self.frame(base, address.offset.into());
        match offset.filter(|&offset| i16::try_from(offset).is_ok()) {
            Some(short) => (offset, Address { base: Var::FRAME.into(), offset: short, ..address }),
            None => (offset, address),
        }
    }

    fn slot(&mut self, offset: i32) -> Option<Var> {
        let slots = self.summary.slots.len();
        self.summary.slot_at(offset).or_else(|| {
            (offset % 4 == 0 && slots < MAX_SLOTS).then(|| {
                self.summary.slots.push(offset);
                Var::slot(slots)
            })
        })
    }

    /// The low and high slots of a double on a private stack, whose alignment depends on `$sp`.
    fn double_slots(&mut self, offset: i32) -> Option<[Var; 2]> {
        self.frame(offset, 4).filter(|_| !self.program.layout.big_endian)?;
        self.emit(Action::Binary(SCRATCH[1], Binary::And, Var::FRAME.into(), Operand::word(7)));
        self.guard(Binary::NotEqual, SCRATCH[1].into(), Operand::word(offset as u32 & 7));
        Some([self.slot(offset)?, self.slot(offset + 4)?])
    }

    fn load(&mut self, to: Var, address: Address) -> Option<()> {
        let (offset, address) = self.locate(address);
        let slot =
            offset.filter(|_| address.width == Width::Word).and_then(|offset| self.slot(offset));
        match (self.stack, offset, slot) {
            (Stack::Private, _, Some(slot)) => self.copy(to, slot.into()),
            (Stack::Private, Some(offset), None) => {
                let [low, high] =
                    self.double_slots(offset).filter(|_| address.width == Width::Double)?;
                self.define(
                    Action::Binary(to, Binary::Pair, low.into(), high.into()),
                    Value::Unknown,
                );
            }
            (Stack::Shared, _, Some(slot)) if self.state.current.contains(slot) => {
                self.copy(to, slot.into())
            }
            // Losing track of a caller's frame pointer would lose its whole frame, so it is worth a check.
            (Stack::Shared, _, Some(slot)) if self.state.get(slot) == Value::Entry(Var::FP) => {
                self.emit(Action::Load(SCRATCH[1], address));
                self.guard(Binary::NotEqual, SCRATCH[1].into(), slot.into());
                self.copy(to, slot.into());
            }
            _ => {
                self.define(Action::Load(to, address), Value::Unknown);
                self.remember(slot.filter(|_| to.reg().is_some_and(Reg::is_general)), to.into());
            }
        }
        Some(())
    }

    fn remember(&mut self, slot: Option<Var>, value: Operand) {
        if let Some(slot) = slot {
            self.copy(slot, value);
            self.state.current.insert(slot);
        }
    }

    /// Notes that memory may have changed under the slots whose offsets pass the test.
    fn doubt(&mut self, overlaps: impl Fn(i32) -> bool) {
        for (index, &offset) in self.summary.slots.iter().enumerate() {
            if overlaps(offset) {
                self.state.current.remove(Var::slot(index));
                if self.stack == Stack::Private {
                    self.state.set(Var::slot(index), Value::Unknown);
                }
            }
        }
    }

    fn doubt_everything(&mut self) {
        if self.stack == Stack::Shared {
            self.summary.clobbers = true;
            self.doubt(|_| true);
        }
    }

    fn store(&mut self, address: Address, value: Operand) -> Option<()> {
        let (offset, address) = self.locate(address);
        let slot =
            offset.filter(|_| address.width == Width::Word).and_then(|offset| self.slot(offset));
        match (self.stack, offset) {
            (_, None) => {
                self.require_private(!matches!(self.value(value), Value::Frame(_)))?;
                self.emit(Action::Store(address, value));
                self.doubt_everything();
            }
            (Stack::Private, Some(offset)) if address.width == Width::Double => {
                let [low, high] = self.double_slots(offset)?;
                self.define(Action::Unary(low, Unary::LowWord, value), Value::Unknown);
                self.define(Action::Unary(high, Unary::HighWord, value), Value::Unknown);
            }
            (Stack::Private, Some(_)) => self.copy(slot?, value),
            (Stack::Shared, Some(offset)) => {
                let end = offset + address.width.size() as i32;
                self.emit(Action::Store(address, value));
                self.summary.clobbers |= end > 0;
                self.doubt(|slot| slot < end && offset < slot + 4);
                self.remember(slot, value);
            }
        }
        Some(())
    }

    fn syscall(&mut self) -> Option<()> {
        let service = match self.state.get(Var::V0) {
            Value::Constant(number) => Service::from_number(number),
            _ => None,
        };
        let possible = Service::possible(&service);
        let reads = service.map_or(RegSet::EMPTY, Service::reads);
        self.require_private(
            !reads.iter().any(|reg| matches!(self.state.get(Var::of(reg)), Value::Frame(_))),
        )?;
        self.emit(Action::Syscall(service));
        self.state.set(Var::CURSOR, Value::Unknown);
        self.summary.may_end |= possible.iter().any(|service| service.is_exit());
        if possible.iter().any(|service| service.writes_memory()) {
            self.doubt_everything();
        }
        let writes = possible
            .iter()
            .fold(RegSet::EMPTY, |all, service| all | service.writes(self.program.conventions));
        for var in writes.iter().map(Var::of) {
            self.state.set(var, Value::Unknown);
            self.update_views(var);
        }
        Some(())
    }

    fn end(&mut self, end: &End) -> Option<End> {
        Some(match *end {
            End::Branch { condition, taken, otherwise } => match self.value(condition) {
                Value::Constant(condition) => {
                    End::Jump(if condition != 0 { taken } else { otherwise })
                }
                _ => end.clone(),
            },
            End::Switch { ref cases, default } => match self.state.get(Var::TARGET) {
                Value::Constant(target) => End::Jump(
                    cases.iter().find(|case| case.0 == target).map_or(default, |case| case.1),
                ),
                Value::Entry(Var::RA) => End::Jump(default),
                _ => end.clone(),
            },
            End::Call { callee, next, .. } => self.call(callee, next)?,
            End::Return(Some(target)) => {
                if self.value(target) != Value::Entry(Var::RA) {
                    self.guard(Binary::NotEqual, target, Var::LINK.into());
                    target.var().inspect(|&var| self.state.set(var, Value::Entry(Var::RA)));
                }
                End::Return(None)
            }
            End::Halt(_) => {
                self.summary.may_end = true;
                end.clone()
            }
            End::Jump(_) | End::Return(None) | End::Stop => end.clone(),
        })
    }

    fn call(&mut self, id: FunctionId, next: Option<BlockId>) -> Option<End> {
        let callee = &self.callees[id];
        let sp = if let Value::Frame(sp) = self.state.get(Var::SP) { Some(sp) } else { None };
        self.require_private(sp.is_some_and(|sp| sp <= 0 && sp % 4 == 0))?;
        if sp.is_some() {
            self.copy(Var::SP, Var::SP.into());
        }
        self.summary.may_end |= callee.may_end;
        match sp {
            Some(sp) if !callee.clobbers => {
                self.summary.clobbers |= sp > 0;
                self.doubt(|slot| slot < sp);
            }
            _ => self.doubt_everything(),
        }
        if self.stack == Stack::Private {
            for &offset in callee.slots.iter().filter(|&&offset| offset >= 0) {
                self.slot(offset + sp?)?;
            }
        }
        let Some(returned) = &callee.returned else {
            return Some(End::Call { callee: id, sp, next: None });
        };
        let before = self.state.clone();
        for var in callee.changed.iter() {
            let value = match returned.get(var) {
                Value::Entry(source) => {
                    self.summary.name_for(callee, sp, source).map(|source| before.get(source))
                }
                Value::Frame(offset) => {
                    sp.and_then(|sp| self.frame(sp, offset.into())).map(Value::Frame)
                }
                value => Some(value),
            };
            self.state
                .set(self.summary.name_for(callee, sp, var)?, value.unwrap_or(Value::Unknown));
        }
        Some(End::Call { callee: id, sp, next })
    }
}
