//! Visits functions until none asks for another visit, callees before their callers.

use crate::native::{Reason, Why};
use crate::translator::ir::{Function, FunctionId, Module};
use cranelift_entity::SecondaryMap;
use std::collections::BTreeSet;

/// News can take a round for each function of a long cycle, so the visits have a budget.
const VISITS_PER_BLOCK: usize = 24;
const SPARE_VISITS: usize = 30_000;

pub struct Worklist {
    order: Vec<FunctionId>,
    rank: SecondaryMap<FunctionId, usize>,
    callers: SecondaryMap<FunctionId, Vec<FunctionId>>,
    /// By rank.
    waiting: BTreeSet<usize>,
    /// The lowest rank that this round has yet to reach.
    position: usize,
    /// How many more blocks may be visited.
    budget: usize,
}

impl Worklist {
    /// At first, every function that can run is waiting.
    pub fn new(module: &Module) -> Self {
        let order = module.callees_first();
        let mut rank = SecondaryMap::new();
        let mut callers = SecondaryMap::<_, Vec<_>>::new();
        let mut budget = SPARE_VISITS;
        for (position, &id) in order.iter().enumerate() {
            rank[id] = position;
            module.functions[id].callees().for_each(|callee| callers[callee].push(id));
            budget += VISITS_PER_BLOCK * module.functions[id].blocks.len();
        }
        Self { waiting: (0..order.len()).collect(), order, rank, callers, position: 0, budget }
    }

    /// Works in rounds, which keeps a caller of many functions from being visited for each of them.
    pub fn pop(&mut self) -> Option<FunctionId> {
        let rank = *self.waiting.range(self.position..).next().or(self.waiting.first())?;
        self.waiting.remove(&rank);
        self.position = rank + 1;
        Some(self.order[rank])
    }

    pub fn charge_for(&mut self, function: &Function) -> Result<(), Why> {
        let left = self.budget.checked_sub(function.blocks.len());
        self.budget = left.ok_or(Why::at(Reason::Tangled, function.entry))?;
        Ok(())
    }

    pub fn add(&mut self, id: FunctionId) {
        self.waiting.insert(self.rank[id]);
    }

    pub fn add_callers(&mut self, id: FunctionId) {
        self.waiting.extend(self.callers[id].iter().map(|&caller| self.rank[caller]));
    }
}
