//! What frame analysis knows at one point of a function, and about a whole function.

use crate::flow::{Var, VarSet};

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
    /// By the variable's index. Any that are missing at the end are unknown.
    values: Vec<Value>,
    /// With a shared stack, the slots whose variable is known to equal memory. For any other, the
    /// variable has at best what memory held before something may have stored over it.
    pub current: VarSet,
}

impl State {
    /// `gp` is the value of `$gp`, if the program never changes that.
    pub fn on_entry(summary: &Summary, gp: Option<u32>) -> Self {
        let values = vec![Value::Unknown; Var::FIXED + summary.slots.len()];
        let mut state = Self { values, current: VarSet::EMPTY };
        for var in Var::global().chain(summary.outer_slots.iter()) {
            state.set(var, Value::Entry(var));
        }
        state.set(Var::SP, Value::Frame(0));
        if let Some(gp) = gp {
            state.set(Var::GP, Value::Constant(gp));
        }
        state
    }

    pub fn get(&self, var: Var) -> Value {
        self.values.get(var.index()).copied().unwrap_or(Value::Unknown)
    }

    pub fn set(&mut self, var: Var, value: Value) {
        if var.index() >= self.values.len() {
            self.values.resize(var.index() + 1, Value::Unknown);
        }
        self.values[var.index()] = value;
    }

    /// Merges this state into another, and says whether that weakened it.
    pub fn flow_into(&self, other: &mut Option<Self>) -> bool {
        let Some(other) = other else {
            *other = Some(self.clone());
            return true;
        };
        let both_current = other.current & self.current;
        let mut has_weakened = both_current != other.current;
        other.current = both_current;
        for (theirs, ours) in other.values.iter_mut().zip(&self.values) {
            if theirs != ours && *theirs != Value::Unknown {
                *theirs = Value::Unknown;
                has_weakened = true;
            }
        }
        has_weakened
    }
}

/// What a caller needs to know about a function.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// What holds on return, if it ever returns.
    pub returned: Option<State>,
    /// The global variables and outer slots that may differ on return.
    pub changed: VarSet,
    /// Each slot's offset from the entry `$sp`.
    pub slots: Vec<i32>,
    /// With a private stack, the slots that lie in the callers' frames. They are passed like registers.
    pub outer_slots: VarSet,
    /// With a shared stack: it may store somewhere other than below its entry `$sp`.
    pub clobbers: bool,
    pub may_end: bool,
    /// The lowest and highest offsets from the entry `$sp` that it computes or uses.
    pub lowest: i32,
    pub highest: i32,
}

impl Summary {
    pub fn slot_at(&self, offset: i32) -> Option<Var> {
        self.slots.iter().position(|&known| known == offset).map(Var::slot)
    }

    pub fn record_return(&mut self, on_entry: &State, state: &State) {
        let passed = Var::global().chain(self.outer_slots.iter());
        self.changed.extend(passed.filter(|&var| state.get(var) != on_entry.get(var)));
        state.flow_into(&mut self.returned);
    }
}
