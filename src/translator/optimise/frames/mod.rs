//! Follows constants, `$sp` and saved registers through every function, and turns stack slots into variables.
//!
//! ```text
//! $sp = checked add $sp, -8          check frame from -8 to 0
//! store word 4($sp), $ra             slot0 = $ra
//! ...                          =>    ...
//! $ra = load word 4($sp)             $ra = slot0
//! expect $ra == link                 return
//! return
//! ```
//!
//! The analysis starts from the hope that no function returns, and weakens that until it holds for all.
//! One check of the frame's extent on entry stands for every overflow and range check on `$sp`.
//!
//! With a *private* stack the stores go too. That is sound because the guest's stack is protected while
//! the code runs, so any access that was not understood traps, and because no slot is read while it
//! holds what an earlier call left behind. With a *shared* stack every store stays, and a load goes only
//! if nothing can have stored over its slot.

mod state;
mod walk;

use super::liveness::Liveness;
use super::worklist::Worklist;
use crate::flow::{Action, Scope, Var};
use crate::native::{ObservedStack, Stack, Why};
use crate::translator::ir::{
    Block, BlockId, End, FrameCheck, Function, FunctionId, Job, Module, Op, Step,
};
use cranelift_entity::{PrimaryMap, SecondaryMap};
use state::{State, Summary};
use std::collections::BTreeSet;
use walk::{NotPrivate, Walk};

/// Changes nothing unless every frame of the program can be private.
pub fn private_stack(module: &mut Module, job: Job) -> Result<(), Why> {
    let request = job.request;
    let may_be_private = !request.caution.shared_stack
        && request.observed.stack != ObservedStack::All
        && request.sp.is_multiple_of(4)
        && job.program.layout.stack.contains(request.sp);
    if !may_be_private {
        return Ok(());
    }
    let Ok(private) = rewrite(module, job, Stack::Private) else { return Ok(()) };
    let hides_what_is_observed = request.observed.stack == ObservedStack::Callers
        && !private.functions[FunctionId::HOST].slots.is_empty();
    if !hides_what_is_observed && !may_read_leftovers(&private)? {
        *module = private;
    }
    Ok(())
}

pub fn shared_stack(module: &mut Module, job: Job) -> Result<(), Why> {
    if module.stack == Stack::Shared {
        *module = match rewrite(module, job, Stack::Shared) {
            Ok(shared) => shared,
            Err(Failure::Declined(why)) => return Err(why),
            Err(Failure::NotPrivate) => return Err(Why::bug("a shared stack was refused")),
        };
    }
    Ok(())
}

enum Failure {
    NotPrivate,
    Declined(Why),
}

impl From<NotPrivate> for Failure {
    fn from(_: NotPrivate) -> Self {
        Self::NotPrivate
    }
}

/// Whether a slot is live on entry although it lies below `$sp`, or across a call that may overwrite it.
fn may_read_leftovers(module: &Module) -> Result<bool, Why> {
    if module.functions.values().all(|function| function.slots.is_empty()) {
        return Ok(false);
    }
    let liveness = Liveness::of(module)?;
    Ok(module.callees_first().into_iter().any(|id| {
        let function = &module.functions[id];
        let is_live_below = |block: BlockId, sp: i32| {
            let mut slots = liveness.on_entry[id][block].iter().filter_map(Var::slot_position);
            // In a cycle of calls, a callee's own slot can get here before the callee has been looked at.
            slots.any(|position| function.slots.get(position).is_none_or(|&offset| offset < sp))
        };
        let mut returns = function.calls().filter_map(|(_, call)| call.next.zip(call.sp));
        is_live_below(BlockId::ENTRY, 0) || returns.any(|(next, sp)| is_live_below(next, sp))
    }))
}

fn rewrite(module: &Module, job: Job, stack: Stack) -> Result<Module, Failure> {
    let mut summaries = SecondaryMap::<FunctionId, Summary>::new();
    let mut bodies = SecondaryMap::<FunctionId, Vec<Option<Block>>>::new();
    let mut worklist = Worklist::new(module);
    while let Some(id) = worklist.pop() {
        let function = &module.functions[id];
        worklist.charge_for(function).map_err(Failure::Declined)?;
        let mut walk = Walk::new(job, stack, &summaries, summaries[id].clone());
        // A slot first met halfway through was not followed from the start, so that takes another walk.
        let returned = loop {
            let slots = walk.summary.slots.len();
            let returned = walk_function(&mut walk, function, &mut bodies[id])?;
            if walk.summary.slots.len() == slots {
                break returned;
            }
        };
        let on_entry = walk.state_on_entry();
        let mut summary = walk.summary;
        if let Some(state) = returned {
            summary.record_return(&on_entry, &state);
        }
        if summary != summaries[id] {
            summaries[id] = summary;
            worklist.add_callers(id);
        }
    }

    let mut functions = PrimaryMap::new();
    for (id, function) in &module.functions {
        let body = std::mem::take(&mut bodies[id]);
        functions.push(assemble(function.entry, body, &summaries[id]));
    }
    let stack_reach = Some(summaries[FunctionId::ENTRY].highest);
    Ok(Module { functions, stack, stack_reach, exchange: module.exchange.clone(), ..*module })
}

/// Walks the blocks until their entry states settle, and leaves their new forms in `body`. Gives the
/// state on return, if there is a return.
fn walk_function(
    walk: &mut Walk,
    function: &Function,
    body: &mut Vec<Option<Block>>,
) -> Result<Option<State>, NotPrivate> {
    *body = vec![None; function.blocks.len()];
    walk.summary.clobbers = false;
    let mut entries = SecondaryMap::<BlockId, Option<State>>::new();
    entries[BlockId::ENTRY] = Some(walk.state_on_entry());
    let mut returned = None;
    let mut waiting = BTreeSet::from([BlockId::ENTRY]);
    while let Some(id) = waiting.pop_first() {
        let state = entries[id].clone().expect("a block waits once a state has reached it");
        let (block, state) = walk.block(&function.blocks[id], state)?;
        for next in block.end.successors() {
            if state.flow_into(&mut entries[next]) {
                waiting.insert(next);
            }
        }
        if block.end == End::Return {
            state.flow_into(&mut returned);
        }
        body[id.as_u32() as usize] = Some(block);
    }
    Ok(returned)
}

/// The blocks that were never reached stay out of reach, so anything can stand in for them.
fn assemble(entry: u32, body: Vec<Option<Block>>, summary: &Summary) -> Function {
    let stand_in = || Block::empty(entry, End::Return);
    let mut blocks: PrimaryMap<_, _> =
        body.into_iter().map(|block| block.unwrap_or_else(stand_in)).collect();
    if blocks.is_empty() {
        blocks.push(stand_in());
    }
    let check = FrameCheck {
        scope: Scope::OWN,
        lowest: summary.lowest,
        highest: summary.highest,
        inside: None,
    };
    let prologue = [Op::Action(Action::Copy(Var::FRAME, Var::SP.into())), Op::CheckFrame(check)];
    blocks[BlockId::ENTRY].steps.splice(..0, prologue.map(|op| Step { pc: entry, op }));

    let mut function = Function::new(entry, blocks);
    function.tidy();
    function.parameters.absorb(summary.outer_slots);
    function.changed = summary.changed;
    function.results = summary.changed;
    function.slots = summary.slots.clone();
    function.may_end = summary.may_end;
    function
}
