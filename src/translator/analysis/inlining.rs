//! Decides which calls are replaced by their callee's body, within a budget of translation time.

use super::Analysis;
use crate::translator::ir::{Action, BlockId, End, Function, FunctionId, Var, postorder};

/// Sizes are in actions that compute something.
const TINY: usize = 12;
const HOT_CALLEE: usize = 150;
const RECURSIVE_COPIES: usize = 200;
const MAX_RECURSION: usize = 4;
const MAX_FUNCTION: usize = 2000;
const MAX_DEPTH: usize = 12;

/// One copy of a function's body, and the copies that replace its calls.
#[derive(Debug)]
pub struct Instance {
    pub function: FunctionId,
    pub inlined: Vec<(BlockId, Instance)>,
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
}

pub struct Inlining {
    /// The functions that get native code of their own, starting with function 0.
    pub natives: Vec<Instance>,
    /// For each function, the blocks whose call of that same function can be a jump to its entry.
    pub tail_calls: Vec<Vec<BlockId>>,
}

struct Planner {
    sizes: Vec<usize>,
    /// With the callees that a hot caller would take in.
    full_sizes: Vec<usize>,
    sites: Vec<Vec<Site>>,
    callers: Vec<usize>,
    recursive: Vec<bool>,
    /// Recursive, or called from a loop or from a function that is hot.
    hot: Vec<bool>,
    /// How much the program may still grow by copies.
    growth: usize,
}

impl Inlining {
    pub fn new(analysis: &Analysis, counts_steps: bool) -> Self {
        let functions = &analysis.functions;
        let tail_calls: Vec<_> =
            (0..functions.len()).map(|id| tail_calls(analysis, id, counts_steps)).collect();
        let mut planner = Planner::new(functions, &tail_calls);
        let (mut natives, mut is_native) = (Vec::new(), vec![false; functions.len()]);
        let mut waiting = vec![0];
        while let Some(id) = waiting.pop() {
            if !std::mem::replace(&mut is_native[id], true) {
                let mut room = MAX_FUNCTION.saturating_sub(planner.sizes[id]);
                let levels = planner.recursion_levels(id);
                natives.push(planner.expand(id, levels, 0, &mut room, &mut waiting));
            }
        }
        Self { natives, tail_calls }
    }
}

impl Planner {
    fn new(functions: &[Function], tail_calls: &[Vec<BlockId>]) -> Self {
        let sites: Vec<_> = functions
            .iter()
            .zip(tail_calls)
            .map(|(function, tails)| sites(function, tails))
            .collect();
        let callees = |id: FunctionId| sites[id].iter().map(|site| site.callee).collect();
        let order = postorder(functions.len(), callees);
        let recursive = on_cycles(&order, functions.len(), callees);
        let (mut callers, mut hot) = (vec![0; functions.len()], recursive.clone());
        for &id in order.iter().rev() {
            for site in &sites[id] {
                callers[site.callee] += 1;
                hot[site.callee] |= hot[id] || site.in_loop;
            }
        }
        let sizes: Vec<_> = functions.iter().map(size).collect();
        let mut full_sizes = sizes.clone();
        for &id in &order {
            let plain = sites[id].iter().filter(|site| !recursive[site.callee]);
            full_sizes[id] =
                plain.fold(sizes[id], |size, site| size.saturating_add(full_sizes[site.callee]));
        }
        Self {
            growth: 1500 + sizes.iter().sum::<usize>() / 4,
            sizes,
            full_sizes,
            sites,
            callers,
            recursive,
            hot,
        }
    }

    /// How many levels of recursive calls a function takes in.
    fn recursion_levels(&self, id: FunctionId) -> usize {
        let fan = self.sites[id].iter().filter(|site| self.recursive[site.callee]).count();
        let copies = |levels: usize| {
            (1..=levels as u32)
                .map(|level| fan.saturating_pow(level))
                .fold(0, usize::saturating_add)
        };
        let fits = |&levels: &usize| {
            copies(levels).saturating_mul(self.full_sizes[id]) <= RECURSIVE_COPIES
        };
        if self.recursive[id] { (1..=MAX_RECURSION).take_while(fits).count() } else { 0 }
    }

    fn expand(
        &mut self,
        id: FunctionId,
        levels: usize,
        depth: usize,
        room: &mut usize,
        called: &mut Vec<FunctionId>,
    ) -> Instance {
        let mut sites = self.sites[id].clone();
        sites.sort_by_key(|site| !site.in_loop);
        let mut inlined = Vec::new();
        for site in sites {
            let (size, recursive) = (self.sizes[site.callee], self.recursive[site.callee]);
            let is_hot = site.in_loop || self.hot[id];
            // A function with one caller moves rather than being copied, unless that caller is a copy.
            let moves = self.callers[site.callee] == 1
                && !recursive
                && (depth == 0 || self.callers[id] == 1);
            let is_worth_it = match recursive {
                true => levels > 0 && self.full_sizes[site.callee] <= RECURSIVE_COPIES,
                // Moving a large body gains little, and makes its loops share registers with the caller's.
                false => {
                    size <= TINY
                        || is_hot && size <= HOT_CALLEE
                        || moves && (id == 0 || size <= HOT_CALLEE)
                }
            };
            let growth = if moves { 0 } else { size };
            if is_worth_it && depth < MAX_DEPTH && size <= *room && growth <= self.growth {
                (*room, self.growth) = (*room - size, self.growth - growth);
                inlined.push((
                    site.block,
                    self.expand(
                        site.callee,
                        levels - usize::from(recursive),
                        depth + 1,
                        room,
                        called,
                    ),
                ));
            } else {
                called.push(site.callee);
            }
        }
        Instance { function: id, inlined }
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

fn sites(function: &Function, tail_calls: &[BlockId]) -> Vec<Site> {
    let order = function.reverse_postorder();
    let successors = |id: BlockId| {
        if tail_calls.contains(&id) { vec![0] } else { function.blocks[id].end.successors() }
    };
    let in_loop =
        on_cycles(&postorder(function.blocks.len(), successors), function.blocks.len(), successors);
    let calls = order.into_iter().filter(|block| !tail_calls.contains(block));
    calls
        .filter_map(|block| match function.blocks[block].end {
            End::Call { callee, .. } => Some(Site { block, callee, in_loop: in_loop[block] }),
            _ => None,
        })
        .collect()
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

/// The calls of a function to itself after which it does nothing but return what they gave.
fn tail_calls(analysis: &Analysis, id: FunctionId, counts_steps: bool) -> Vec<BlockId> {
    let (function, summary) = (&analysis.functions[id], &analysis.summaries[id]);
    // The instructions after the call are counted before it, which is wrong if they never run.
    let miscounts = counts_steps && summary.may_end;
    if miscounts || summary.results.iter().any(|var| var.slot_index().is_some() || var == Var::SP) {
        return Vec::new();
    }
    let is_tail_call = |&block: &BlockId| match function.blocks[block].end {
        End::Call { callee, next: Some(next), .. } => {
            callee == id && function.idle_return(next).is_some()
        }
        _ => false,
    };
    function.reverse_postorder().into_iter().filter(is_tail_call).collect()
}
