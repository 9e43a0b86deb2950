//! Replaces calls with copies of their callees, within a budget of translation time.
//!
//! ```text
//! call square, then block2           $a0.1 = $a0
//!                              =>    $v0.1 = mul $a0.1, $a0.1
//!                                    $v0 = $v0.1
//!                                    jump block2
//! ```
//!
//! A recursive function takes in a few levels of itself, which unrolls the recursion. The guest's own
//! `$ra` and `$sp` are variables like any other, so it cannot tell the difference.

use super::call_graph::CallGraph;
use super::splice::Splice;
use super::tail_calls::tail_length;
use crate::flow::Action;
use crate::native::Why;
use crate::translator::ir::{BlockId, End, Function, FunctionId, Job, Module, Op};
use cranelift_entity::{EntitySet, PrimaryMap, SecondaryMap};

// Sizes are roughly in host instructions.
/// No larger than the call that it replaces.
const TINY: usize = 12;
const HOT_CALLEE: usize = 150;
/// The most that the copies of a recursive function within itself may come to.
const RECURSIVE_COPIES: usize = 200;
const MAX_RECURSION: usize = 4;
const MAX_FUNCTION: usize = 2000;
const MAX_DEPTH: usize = 12;

pub fn run(module: &mut Module, job: Job) -> Result<(), Why> {
    let mut inliner = Inliner::new(module, job);
    let mut expanded = Vec::new();
    let mut seen = EntitySet::new();
    let mut waiting = vec![FunctionId::HOST];
    while let Some(id) = waiting.pop() {
        if seen.insert(id) {
            let function = inliner.expand(id);
            waiting.extend(function.callees());
            expanded.push((id, function));
        }
    }
    for (id, function) in expanded {
        module.functions[id] = function;
    }
    Ok(())
}

/// A call in one of the original functions.
#[derive(Clone, Copy)]
struct Site {
    block: BlockId,
    callee: FunctionId,
    is_tail: bool,
}

/// A copy of a function's blocks within the function being expanded.
#[derive(Clone, Copy)]
struct Instance {
    function: FunctionId,
    /// What the numbers of its blocks have been moved by.
    shift: u32,
    /// How many more levels of recursion it may take in.
    levels: usize,
    /// Only tail calls lie between it and the function being expanded.
    returns_for_root: bool,
}

struct Inliner<'a> {
    originals: &'a PrimaryMap<FunctionId, Function>,
    graph: CallGraph,
    /// Those in loops come first, and so have first call on the budget.
    sites: SecondaryMap<FunctionId, Vec<Site>>,
    sizes: SecondaryMap<FunctionId, usize>,
    /// With the callees that are not recursive, which a hot caller would take in too.
    full_sizes: SecondaryMap<FunctionId, usize>,
    /// How much the program may still grow by copies.
    growth: usize,
    /// How much the function being expanded may still grow.
    room: usize,
    /// That function, and the ones that the instance being expanded lies within.
    path: Vec<FunctionId>,
}

impl<'a> Inliner<'a> {
    fn new(module: &'a Module, job: Job) -> Self {
        let mut inliner = Self {
            originals: &module.functions,
            graph: CallGraph::of(module),
            sites: SecondaryMap::new(),
            sizes: SecondaryMap::new(),
            full_sizes: SecondaryMap::new(),
            growth: 1500,
            room: 0,
            path: Vec::new(),
        };
        for id in module.callees_first() {
            let function = &module.functions[id];
            inliner.sizes[id] = size(function);
            inliner.growth += inliner.sizes[id] / 4;
            let mut full_size = inliner.sizes[id];
            for (block, call) in function.calls() {
                let callee = call.callee;
                let is_tail = tail_length(function, call, &module.functions[callee], job).is_some();
                inliner.sites[id].push(Site { block, callee, is_tail });
                if !inliner.graph.recursive.contains(callee) {
                    full_size = full_size.saturating_add(inliner.full_sizes[callee]);
                }
            }
            inliner.full_sizes[id] = full_size;
            let in_loops = &inliner.graph.blocks_in_loops[id];
            inliner.sites[id].sort_by_key(|site| !in_loops.contains(site.block));
        }
        inliner
    }

    fn expand(&mut self, id: FunctionId) -> Function {
        let mut function = self.originals[id].clone();
        self.room = MAX_FUNCTION.saturating_sub(self.sizes[id]);
        let levels = self.recursion_levels(id);
        let root = Instance { function: id, shift: 0, levels, returns_for_root: true };
        self.expand_instance(&mut function, root);
        function.tidy();
        function
    }

    /// The most levels of its recursive calls that a function can take in, all of them alike.
    fn recursion_levels(&self, id: FunctionId) -> usize {
        let is_recursive = |site: &&Site| self.graph.recursive.contains(site.callee);
        let fan = self.sites[id].iter().filter(is_recursive).filter(|site| !site.is_tail).count();
        if fan == 0 || !self.graph.recursive.contains(id) {
            return 0;
        }
        let mut copies = 0_usize;
        for level in 1..=MAX_RECURSION {
            copies = copies.saturating_add(fan.saturating_pow(level as u32));
            if copies.saturating_mul(self.full_sizes[id]) > RECURSIVE_COPIES {
                return level - 1;
            }
        }
        MAX_RECURSION
    }

    fn expand_instance(&mut self, function: &mut Function, instance: Instance) {
        self.path.push(instance.function);
        for site in self.sites[instance.function].clone() {
            if !self.pay_for(instance, site) {
                continue;
            }
            let uses_level = self.graph.recursive.contains(site.callee) && !site.is_tail;
            let inner = Instance {
                function: site.callee,
                shift: function.blocks.next_key().as_u32(),
                levels: instance.levels - usize::from(uses_level),
                returns_for_root: instance.returns_for_root && site.is_tail,
            };
            self.copy_in(function, instance.block(site.block), inner);
            self.expand_instance(function, inner);
        }
        self.path.pop();
    }

    /// Says whether the call is to be inlined, and if so takes that from the budgets.
    fn pay_for(&mut self, instance: Instance, site: Site) -> bool {
        let size = self.sizes[site.callee];
        let is_recursive = self.graph.recursive.contains(site.callee);
        // A function with one caller moves rather than being copied, unless that caller is a copy.
        let moves = !is_recursive
            && self.graph.callers[site.callee] == 1
            && (self.path.len() == 1 || self.graph.callers[instance.function] == 1);
        let is_worth_it = if is_recursive {
            self.is_worth_unrolling(instance, site)
        } else if size <= HOT_CALLEE {
            size <= TINY || moves || self.graph.is_hot(instance.function, site.block)
        } else {
            // Moving a large body gains little, and makes its loops share registers with the caller's.
            moves && instance.function == FunctionId::HOST
        };
        let growth = if moves { 0 } else { size };
        if !is_worth_it || self.path.len() > MAX_DEPTH || size > self.room || growth > self.growth {
            return false;
        }
        self.room -= size;
        self.growth -= growth;
        true
    }

    fn is_worth_unrolling(&self, instance: Instance, site: Site) -> bool {
        if self.full_sizes[site.callee] > RECURSIVE_COPIES {
            return false;
        }
        if !site.is_tail {
            return instance.levels > 0;
        }
        // A chain of tail calls is followed until it comes round, which `tail_calls` then makes a loop.
        instance.returns_for_root && !self.path.contains(&site.callee)
    }

    fn copy_in(&self, function: &mut Function, site: BlockId, inner: Instance) {
        let callee = &self.originals[inner.function];
        let splice = Splice::new(function, site, callee, inner.block(BlockId::ENTRY));
        for original in callee.blocks.values() {
            let mut block = splice.copy(original);
            block.end.redirect(|id| inner.block(id));
            if block.end == End::Return {
                splice.leave(&mut block);
            }
            function.blocks.push(block);
        }
    }
}

impl Instance {
    fn block(self, original: BlockId) -> BlockId {
        BlockId::from_u32(original.as_u32() + self.shift)
    }
}

fn size(function: &Function) -> usize {
    let cost = |op| match op {
        Op::Action(Action::Copy(..) | Action::Guard(_)) | Op::CheckFrame(_) => 0,
        Op::Action(Action::Checked(..)) => 2,
        Op::Action(_) | Op::Expect(..) => 1,
        Op::Syscall(_) => 4,
    };
    let edges: usize = function.blocks.values().map(|block| block.end.successors().len()).sum();
    edges + function.steps().map(|step| cost(step.op)).sum::<usize>()
}
