//! Whole-program analysis for fast code: functions, then frames, then liveness, then inlining.
//!
//! Nothing is assumed about calling conventions. What is not proved is checked by a guard, and a
//! failed guard ends fast code.

mod discover;
mod frames;
mod inlining;
mod liveness;
mod shortcuts;
mod stores;
#[cfg(test)]
mod tests;
mod walk;

pub use inlining::{Inlining, Instance, JumpBack};
pub use liveness::Exchange;
pub use stores::Stores;

use super::ir::{Function, FunctionId, Var, VarSet};
use super::survey::Survey;
use crate::native::code::{ObservedStack, Request};
use crate::program::Program;
use mipsjit_runtime::{Layout, Region};

const VISITS_PER_BLOCK: usize = 24;
const SPARE_VISITS: usize = 30_000;

/// Where guest stack frames live.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stack {
    /// In variables only. The guest's stack is concealed, so any other way to it traps.
    Private,
    /// In guest memory. Variables keep copies until something may have stored over them.
    Shared,
}

/// What analysis knows about a function.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// What holds on return, if it ever returns.
    returned: Option<walk::State>,
    /// The shared variables and outer slots that may differ on return.
    pub changed: VarSet,
    /// Each slot's offset from the entry `$sp`. Those from 0 up are outer: they belong to callers.
    pub slots: Vec<i32>,
    /// With a shared stack: it may store somewhere other than below its entry `$sp`.
    pub clobbers: bool,
    /// It may end the program.
    pub may_end: bool,
    /// The lowest and highest offsets from the entry `$sp` that it computes or uses.
    pub extent: (i32, i32),
    pub parameters: VarSet,
    pub results: VarSet,
}

impl Summary {
    pub fn slot_at(&self, offset: i32) -> Option<Var> {
        self.slots.iter().position(|&known| known == offset).map(Var::slot)
    }

    /// This function's name for a variable of a callee that it calls with `$sp` at `sp`.
    pub fn name_for(&self, callee: &Self, sp: Option<i32>, var: Var) -> Option<Var> {
        var.slot_index().map_or(Some(var), |index| self.slot_at(callee.slots[index] + sp?))
    }
}

pub struct Analysis {
    /// Function 0 stands for the host: it calls the entry, and halts wherever that returns to.
    pub functions: Vec<Function>,
    pub summaries: Vec<Summary>,
    pub stack: Stack,
    pub exchange: Exchange,
}

impl Analysis {
    /// Gives nothing if the program is too large or tangled to be worth it.
    pub fn new(program: &Program, request: &Request) -> Option<Self> {
        let survey = Survey::new(program);
        let functions = discover::functions(program, &survey, request)?;
        let attempt = |stack| {
            let gp = (!survey.written.contains(Var::GP)).then_some(request.gp);
            let (functions, summaries) = frames::analyse(program, &functions, stack, gp)?;
            let exchange = Exchange::new(program, request, &functions);
            let mut analysis = Self { functions, summaries, stack, exchange };
            liveness::analyse(&mut analysis)?;
            Some(analysis)
        };
        let may_be_private = !request.cautious
            && request.observed.stack != ObservedStack::All
            && request.sp.is_multiple_of(4)
            && program.layout.stack.contains(request.sp);
        let keeps_what_is_observed = |analysis: &Self| {
            request.observed.stack == ObservedStack::None || analysis.summaries[0].slots.is_empty()
        };
        let private = may_be_private
            .then(|| attempt(Stack::Private))
            .flatten()
            .filter(keeps_what_is_observed);
        private.or_else(|| attempt(Stack::Shared))
    }

    /// The part of the guest's stack that code takes to be inaccessible. Without its top page, whose
    /// last three bytes are invalid, page protection alone checks every access to a shared stack.
    pub fn concealed_stack(&self, request: &Request, layout: &Layout) -> Option<Region> {
        let top = layout.stack_top();
        let highest = request.sp.saturating_add_signed(self.summaries[1].extent.1);
        match self.stack {
            Stack::Private => Some(layout.stack),
            Stack::Shared => {
                (request.fine_pages && !request.cautious && highest < top.first).then_some(top)
            }
        }
    }
}

/// Visits functions until none asks for another visit, callees before their callers.
struct Worklist {
    order: Vec<FunctionId>,
    rank: Vec<usize>,
    callers: Vec<Vec<FunctionId>>,
    waiting: std::collections::BTreeSet<usize>,
    /// How many more blocks may be visited. News can take a round for each function of a long cycle.
    budget: usize,
}

impl Worklist {
    fn new(functions: &[Function]) -> Self {
        let order = super::ir::postorder(functions.len(), |id| functions[id].callees().collect());
        let (mut rank, mut callers) = (vec![0; functions.len()], vec![Vec::new(); functions.len()]);
        for (position, &id) in order.iter().enumerate() {
            rank[id] = position;
            functions[id].callees().for_each(|callee| callers[callee].push(id));
        }
        let blocks: usize = functions.iter().map(|function| function.blocks.len()).sum();
        let budget = SPARE_VISITS + VISITS_PER_BLOCK * blocks;
        Self { waiting: (0..order.len()).collect(), order, rank, callers, budget }
    }

    /// Takes everything that is waiting. Working in rounds keeps a caller of many from being visited for each.
    fn round(&mut self) -> Option<Vec<FunctionId>> {
        (!self.waiting.is_empty())
            .then(|| self.waiting.iter().map(|&rank| self.order[rank]).collect())
    }

    /// Gives nothing once the budget is spent.
    fn take(&mut self, id: FunctionId, function: &Function) -> Option<()> {
        self.waiting.remove(&self.rank[id]);
        self.budget = self.budget.checked_sub(function.blocks.len())?;
        Some(())
    }

    fn add(&mut self, id: FunctionId) {
        self.waiting.insert(self.rank[id]);
    }

    fn add_callers(&mut self, id: FunctionId) {
        self.waiting.extend(self.callers[id].iter().map(|&caller| self.rank[caller]));
    }
}
