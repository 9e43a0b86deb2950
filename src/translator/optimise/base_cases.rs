//! Tries a callee's short ways out, such as its base case, before calling it.
//!
//! ```text
//! call fib, then block2              if $a0.1 < 2 then block3 else block4
//!                              =>    block3: $v0 = $a0.1; jump block2
//!                                    block4: call fib, then block2
//! ```
//!
//! Half of the calls in a recursion tree are leaves, and Cranelift saves registers on entry even for a
//! base case that needs none. The ways that are tried change nothing but variables of their own scope,
//! and are only counted when they reach a return. So a caller that strays from them can make the call
//! after all, as if it had not tried.

use super::call_graph::CallGraph;
use super::splice::Splice;
use crate::flow::{Action, Scope};
use crate::native::Why;
use crate::translator::ir::{Block, BlockId, End, Function, FunctionId, Job, Module, Op};
use cranelift_entity::{EntitySet, SecondaryMap};

/// The most blocks and steps that are copied to one call, and to all.
const MAX_SIZE: usize = 40;
const MAX_GROWTH: usize = 1500;

/// A tree of the ways from one block to a return.
#[derive(Clone)]
struct Ways {
    block: Block,
    /// For each successor, unless going there means making the call.
    next: Vec<Option<Ways>>,
    size: usize,
}

pub fn run(module: &mut Module, _: Job) -> Result<(), Why> {
    let graph = CallGraph::of(module);
    let mut callees = SecondaryMap::<FunctionId, Option<(Function, Ways)>>::new();
    for id in module.callees_first() {
        let function = &module.functions[id];
        // The loop in a recursive function may be its tail call, with the base case as its test.
        let barred =
            if graph.recursive.contains(id) { EntitySet::new() } else { function.loop_heads() };
        let ways = ways_from(function, BlockId::ENTRY, &barred, &mut (8 * MAX_SIZE));
        callees[id] =
            ways.filter(|ways| ways.size <= MAX_SIZE).map(|ways| (function.clone(), ways));
    }

    let mut growth = 0;
    for id in module.callees_first() {
        let function = &mut module.functions[id];
        let sites: Vec<_> = function.calls().map(|(site, call)| (site, call.callee)).collect();
        for (site, callee) in sites {
            if let Some((callee, ways)) = &callees[callee]
                && graph.is_hot(id, site)
                && growth < MAX_GROWTH
            {
                try_first(function, site, callee, ways);
                growth += ways.size;
            }
        }
        function.tidy();
    }
    Ok(())
}

/// Gives nothing if no way returns. `effort` bounds the search, since ways can multiply.
fn ways_from(
    function: &Function,
    id: BlockId,
    barred: &EntitySet<BlockId>,
    effort: &mut usize,
) -> Option<Ways> {
    let block = &function.blocks[id];
    *effort = effort.checked_sub(1)?;
    if barred.contains(id) || !can_be_repeated(block) {
        return None;
    }
    let follow = |next| if next > id { ways_from(function, next, barred, effort) } else { None };
    let next: Vec<_> = block.end.successors().into_iter().map(follow).collect();
    if block.end != End::Return && next.iter().all(Option::is_none) {
        return None;
    }
    let size = 1 + block.work() + next.iter().flatten().map(|ways| ways.size).sum::<usize>();
    Some(Ways { block: block.clone(), next, size })
}

/// Whether a block changes nothing but its function's own variables, and so can be run again.
fn can_be_repeated(block: &Block) -> bool {
    let is_harmless = |op| match op {
        Op::Action(Action::Store(..)) | Op::Syscall(_) => false,
        // The way into an inlined call writes to another scope.
        Op::Action(action) => {
            action.reads().chain(action.result()).all(|var| var.scope == Scope::OWN)
        }
        Op::Expect(a, b, _) => {
            a.var().into_iter().chain(b.var()).all(|var| var.scope == Scope::OWN)
        }
        Op::CheckFrame(check) => check.scope == Scope::OWN,
    };
    let tests_own =
        block.end.operand().and_then(|it| it.var()).is_none_or(|var| var.scope == Scope::OWN);
    matches!(block.end, End::Return | End::Jump(_) | End::Branch { .. })
        && tests_own
        && block.steps.iter().all(|step| is_harmless(step.op))
}

fn try_first(function: &mut Function, site: BlockId, callee: &Function, ways: &Ways) {
    let original = &function.blocks[site];
    let long_way = function.blocks.push(Block::empty(original.last_pc, original.end.clone()));
    let splice = Splice::new(function, site, callee, long_way);
    let entry = copy_ways(function, &splice, ways, long_way, 0);
    function.blocks[site].end = End::Jump(entry);
}

/// `cost` is that of the blocks on the way here.
fn copy_ways(
    function: &mut Function,
    splice: &Splice,
    ways: &Ways,
    long_way: BlockId,
    cost: i32,
) -> BlockId {
    let mut block = splice.copy(&ways.block);
    let cost = cost + std::mem::take(&mut block.cost);
    let mut next = ways.next.iter();
    block.end.redirect(|_| match next.next() {
        Some(Some(ways)) => copy_ways(function, splice, ways, long_way, cost),
        _ => long_way,
    });
    if block.end == End::Return {
        block.cost = cost;
        splice.leave(&mut block);
    }
    function.blocks.push(block)
}
