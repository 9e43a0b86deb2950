//! Decides which calls are replaced by their callee's body, within a budget of translation time.

use super::Analysis;
use super::shortcuts::shortcuts;
use crate::translator::ir::{Action, BlockId, End, Function, FunctionId, postorder};

/// Sizes are in actions that compute something.
const TINY: usize = 12;
const HOT_CALLEE: usize = 150;
const RECURSIVE_COPIES: usize = 200;
const MAX_RECURSION: usize = 4;
const MAX_FUNCTION: usize = 2000;
const MAX_DEPTH: usize = 12;

/// One copy of a function's body, and the copies that replace its calls.
#[derive(Debug, Default)]
pub struct Instance {
    pub function: FunctionId,
    pub inlined: Vec<(BlockId, Instance)>,
    pub jumps_back: Vec<JumpBack>,
    /// Whether a tail call jumps back to its entry.
    pub is_loop: bool,
    /// If only these blocks are copied, and the call is made after all on any other way.
    pub shortcuts: Option<Vec<bool>>,
}

/// A tail call that becomes a jump to the entry of this instance, or of one that it is inlined into.
#[derive(Clone, Copy, Debug)]
pub struct JumpBack {
    pub site: BlockId,
    /// How many instances lie around the one jumped to.
    pub depth: usize,
    /// The instructions that would have run on the way back out to it.
    pub skipped: u32,
}

/// An instance that does nothing more than return once the one being planned has.
#[derive(Clone, Copy)]
struct Waiting {
    function: FunctionId,
    depth: usize,
    skipped: u32,
}

impl Instance {
    pub fn inlined_at(&self, block: BlockId) -> Option<&Self> {
        self.inlined.iter().find(|(site, _)| *site == block).map(|(_, instance)| instance)
    }
}

#[derive(Clone, Copy)]
struct Site {
    block: BlockId,
    callee: FunctionId,
    in_loop: bool,
    /// For a tail call, the instructions between it and the return.
    tail: Option<u32>,
}

pub struct Inlining {
    /// The functions that get native code of their own, starting with function 0.
    pub natives: Vec<Instance>,
}

struct Planner {
    sizes: Vec<usize>,
    /// With the callees that a hot caller would take in.
    full_sizes: Vec<usize>,
    shortcuts: Vec<Option<Vec<bool>>>,
    sites: Vec<Vec<Site>>,
    callers: Vec<usize>,
    recursive: Vec<bool>,
    /// Recursive, or called from a loop or from a function that is hot.
    hot: Vec<bool>,
    /// How much the program may still grow by copies.
    growth: usize,
    /// How much the native function being planned may still grow.
    room: usize,
    /// The functions that need native code.
    called: Vec<FunctionId>,
    /// For each instance around the one being planned, whether something jumps back to it.
    loops: Vec<bool>,
}

impl Inlining {
    pub fn new(analysis: &Analysis, counts_steps: bool) -> Self {
        let functions = &analysis.functions;
        let mut planner = Planner::new(analysis, counts_steps);
        let (mut natives, mut is_native) = (Vec::new(), vec![false; functions.len()]);
        while let Some(id) = planner.called.pop() {
            if !std::mem::replace(&mut is_native[id], true) {
                planner.room = MAX_FUNCTION.saturating_sub(planner.sizes[id]);
                natives.push(planner.expand(id, planner.recursion_levels(id), Vec::new()));
            }
        }
        Self { natives }
    }
}

impl Planner {
    fn new(analysis: &Analysis, counts_steps: bool) -> Self {
        let functions = &analysis.functions;
        let sites: Vec<_> =
            (0..functions.len()).map(|id| sites(analysis, id, counts_steps)).collect();
        // A function that only calls itself last is a loop.
        let calls = |id: FunctionId| {
            sites[id].iter().filter(move |site| site.callee != id || site.tail.is_none())
        };
        let callees = |id| calls(id).map(|site| site.callee).collect();
        let order = postorder(functions.len(), callees);
        let recursive = on_cycles(&order, functions.len(), callees);
        let (mut callers, mut hot) = (vec![0; functions.len()], recursive.clone());
        for &id in order.iter().rev() {
            for site in calls(id) {
                callers[site.callee] += 1;
                hot[site.callee] |= hot[id] || site.in_loop;
            }
        }
        let sizes: Vec<_> = functions.iter().map(size).collect();
        let mut full_sizes = sizes.clone();
        for &id in &order {
            let plain = calls(id).filter(|site| !recursive[site.callee]);
            full_sizes[id] =
                plain.fold(sizes[id], |size, site| size.saturating_add(full_sizes[site.callee]));
        }
        Self {
            growth: 1500 + sizes.iter().sum::<usize>() / 4,
            sizes,
            full_sizes,
            shortcuts: functions.iter().map(shortcuts).collect(),
            sites,
            callers,
            recursive,
            hot,
            room: 0,
            called: vec![0],
            loops: Vec::new(),
        }
    }

    /// How many levels of recursive calls a function takes in.
    fn recursion_levels(&self, id: FunctionId) -> usize {
        let fan = self.sites[id]
            .iter()
            .filter(|site| self.recursive[site.callee] && site.tail.is_none())
            .count();
        let copies = |levels: usize| {
            (1..=levels as u32)
                .map(|level| fan.saturating_pow(level))
                .fold(0, usize::saturating_add)
        };
        let fits = |&levels: &usize| {
            copies(levels).saturating_mul(self.full_sizes[id]) <= RECURSIVE_COPIES
        };
        if self.recursive[id] && fan > 0 { (1..=MAX_RECURSION).take_while(fits).count() } else { 0 }
    }

    fn expand(&mut self, id: FunctionId, levels: usize, mut waiting: Vec<Waiting>) -> Instance {
        let depth = self.loops.len();
        self.loops.push(false);
        waiting.push(Waiting { function: id, depth, skipped: 0 });
        let mut sites = self.sites[id].clone();
        sites.sort_by_key(|site| !site.in_loop);
        let (mut inlined, mut jumps_back) = (Vec::new(), Vec::new());
        for site in sites {
            let then_waiting = |idle| {
                waiting.iter().map(move |&outer| Waiting { skipped: outer.skipped + idle, ..outer })
            };
            let waiting: Vec<_> = site.tail.into_iter().flat_map(then_waiting).collect();
            if let Some(&Waiting { depth, skipped, .. }) =
                waiting.iter().find(|outer| outer.function == site.callee)
            {
                self.loops[depth] = true;
                jumps_back.push(JumpBack { site: site.block, depth, skipped });
                continue;
            }
            let (size, recursive) = (self.sizes[site.callee], self.recursive[site.callee]);
            let is_hot = site.in_loop || self.hot[id];
            // A function with one caller moves rather than being copied, unless that caller is a copy.
            let moves = self.callers[site.callee] == 1
                && !recursive
                && (depth == 0 || self.callers[id] == 1);
            let is_worth_it = match recursive {
                // A chain of tail calls soon closes into a loop, so it needs no levels.
                true => {
                    (levels > 0 || site.tail.is_some())
                        && self.full_sizes[site.callee] <= RECURSIVE_COPIES
                }
                // Moving a large body gains little, and makes its loops share registers with the caller's.
                false => {
                    size <= TINY
                        || is_hot && size <= HOT_CALLEE
                        || moves && (id == 0 || size <= HOT_CALLEE)
                }
            };
            let growth = if moves { 0 } else { size };
            if is_worth_it && depth < MAX_DEPTH && size <= self.room && growth <= self.growth {
                (self.room, self.growth) = (self.room - size, self.growth - growth);
                let levels = levels - usize::from(recursive && site.tail.is_none());
                inlined.push((site.block, self.expand(site.callee, levels, waiting)));
            } else {
                self.called.push(site.callee);
                // Cranelift saves registers on entry, even for a base case that needs none.
                if let Some(blocks) =
                    self.shortcuts[site.callee].as_ref().filter(|_| is_hot && self.growth >= TINY)
                {
                    self.growth -= TINY;
                    inlined.push((
                        site.block,
                        Instance {
                            function: site.callee,
                            shortcuts: Some(blocks.clone()),
                            ..Instance::default()
                        },
                    ));
                }
            }
        }
        Instance {
            function: id,
            inlined,
            jumps_back,
            is_loop: self.loops.pop() == Some(true),
            shortcuts: None,
        }
    }
}

fn size(function: &Function) -> usize {
    let cost = |action| match action {
        Action::Copy(..) | Action::Guard(_) => 0,
        Action::Syscall(_) => 4,
        _ => 1,
    };
    let blocks = function.reverse_postorder().into_iter().map(|id| &function.blocks[id]);
    blocks
        .map(|block| {
            block.end.successors().len()
                + block.steps.iter().map(|step| cost(step.action)).sum::<usize>()
        })
        .sum()
}

fn sites(analysis: &Analysis, id: FunctionId, counts_steps: bool) -> Vec<Site> {
    let (function, count) = (&analysis.functions[id], analysis.functions[id].blocks.len());
    let tail = |block| tail_length(analysis, id, block, counts_steps);
    let successors = |block: BlockId| match &function.blocks[block].end {
        End::Call { callee, .. } if *callee == id && tail(block).is_some() => vec![0],
        end => end.successors(),
    };
    let in_loop = on_cycles(&postorder(count, successors), count, successors);
    let site = |block: BlockId| match function.blocks[block].end {
        End::Call { callee, .. } => {
            Some(Site { block, callee, in_loop: in_loop[block], tail: tail(block) })
        }
        _ => None,
    };
    function.reverse_postorder().into_iter().filter_map(site).collect()
}

/// Which nodes can reach themselves, by Kosaraju's method.
fn on_cycles(
    postorder: &[usize],
    count: usize,
    successors: impl Fn(usize) -> Vec<usize>,
) -> Vec<bool> {
    let mut predecessors = vec![Vec::new(); count];
    postorder.iter().for_each(|&node| {
        successors(node).into_iter().for_each(|next| predecessors[next].push(node))
    });
    let (mut component, mut cyclic) = (vec![None; count], vec![false; count]);
    for &root in postorder.iter().rev() {
        let mut waiting = vec![root];
        while let Some(node) = waiting.pop() {
            if component[node].is_none() {
                component[node] = Some(root);
                let within = predecessors[node]
                    .iter()
                    .filter(|&&other| component[other].is_none_or(|theirs| theirs == root));
                waiting.extend(within.inspect(|_| cyclic[node] = true));
            }
        }
    }
    cyclic
}

/// If a function does nothing after this call but return what it gave, the instructions that this takes.
fn tail_length(
    analysis: &Analysis,
    id: FunctionId,
    block: BlockId,
    counts_steps: bool,
) -> Option<u32> {
    let (function, summary) = (&analysis.functions[id], &analysis.summaries[id]);
    let End::Call { callee, next: Some(next), .. } = function.blocks[block].end else {
        return None;
    };
    // The instructions after the call are counted before it, which is wrong if they never run.
    let miscounts = counts_steps && summary.may_end;
    let passes_results_on = summary.results == analysis.summaries[callee].results
        && summary.results.iter().all(|var| var.slot_index().is_none());
    function.idle_return(next).filter(|_| passes_results_on && !miscounts)
}
