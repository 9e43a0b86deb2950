//! Makes jumps of the calls of a function that does not simply return to its caller.
//!
//! ```text
//! f: call g, then block1             f: jump copy_of_g
//! g: ...                       =>    copy_of_g: ...
//!    expect $ra == link                 switch $ra, the call's return address: block1
//!    return                             else: expect $ra == link; return
//! ```
//!
//! This is what `jal` and `jr` really do, so it is always sound. The copy shares its caller's variables,
//! and its return can go to any address that the caller knows, or return for the caller. That covers a
//! return to the grandparent, a frame left on the stack, a lost `$ra`, and `jal` used as a jump. Frame
//! analysis then decides most of the switches.

use super::odd_returns;
use crate::flow::{Action, Operand, Var};
use crate::isa::operation::Binary;
use crate::native::{Reason, Why};
use crate::translator::ir::{Block, BlockId, End, Function, FunctionId, Job, Module, Op};
use cranelift_entity::EntitySet;

/// Each round goes one caller further out.
const MAX_ROUNDS: usize = 12;
/// The most steps that may be copied, all told.
const MAX_GROWTH: usize = 20_000;

pub fn run(module: &mut Module, job: Job) -> Result<(), Why> {
    let mut room = MAX_GROWTH;
    let mut has_own_links = EntitySet::new();
    for _ in 0..MAX_ROUNDS {
        let mut odd = odd_returns::find(module);
        let order = module.callees_first();
        odd.extend(
            order.iter().copied().filter(|&id| has_failed_before(&module.functions[id], job)),
        );
        // A caller may look odd only because its callee is, so the innermost go first.
        let mut chosen = Vec::new();
        for &id in order.iter().filter(|&&id| odd.contains(id)) {
            let is_finished = id == FunctionId::ENTRY && has_own_links.contains(id);
            if !is_finished
                && module.functions[id].callees().all(|callee| !chosen.contains(&callee))
            {
                chosen.push(id);
            }
        }
        if chosen.is_empty() {
            break;
        }
        for id in chosen {
            if has_own_links.insert(id) || module.functions[id].callees().any(|callee| callee == id)
            {
                flatten_within(&mut module.functions[id], id);
            }
            let callee = module.functions[id].clone();
            for &caller in
                order.iter().filter(|&&caller| caller != id && caller != FunctionId::HOST)
            {
                flatten_into(&mut module.functions[caller], caller, &callee, id, &mut room);
            }
        }
    }
    Ok(())
}

/// Whether an earlier try found that one of the function's returns went elsewhere.
fn has_failed_before(function: &Function, job: Job) -> bool {
    let failed = &job.request.caution.odd_returns;
    function
        .blocks
        .values()
        .any(|block| block.checked_return().is_some() && failed.contains(&block.last_pc))
}

/// Makes jumps of the function's calls of itself, and lets it return to just after any call that it makes.
fn flatten_within(function: &mut Function, id: FunctionId) {
    let links = function.calls().filter_map(|(_, call)| call.link.zip(call.next)).collect();
    function.let_returns_reach(BlockId::ENTRY, links);
    let own_calls = function.calls().filter(|(_, call)| call.callee == id);
    let sites: Vec<BlockId> = own_calls.map(|(site, _)| site).collect();
    if !sites.is_empty() {
        let start = function.split_off_entry(1);
        for site in sites {
            function.blocks[if site == BlockId::ENTRY { start } else { site }].end =
                End::Jump(start);
        }
        if id == FunctionId::ENTRY {
            refuse_returns_to_zero(function, BlockId::ENTRY);
        }
    }
    function.tidy();
}

fn flatten_into(
    caller: &mut Function,
    caller_id: FunctionId,
    callee: &Function,
    id: FunctionId,
    room: &mut usize,
) {
    let calls = caller.calls().filter(|(_, call)| call.callee == id);
    let sites: Vec<_> = calls.map(|(site, call)| (site, call.link.zip(call.next))).collect();
    let size = callee.blocks.len() + callee.steps().count();
    for &(site, link) in &sites {
        let Some(left) = room.checked_sub(size) else { break };
        *room = left;
        let first = caller.blocks.next_key();
        for block in callee.blocks.values() {
            let mut copy = block.clone();
            copy.end.redirect(|next| BlockId::from_u32(first.as_u32() + next.as_u32()));
            if let Some((address, next)) = link {
                return_to_site(&mut copy, address, next);
            }
            caller.blocks.push(copy);
        }
        // Its first step would make the link its own.
        caller.blocks[first].steps.remove(0);
        caller.blocks[site].end = End::Jump(first);
        caller.let_returns_reach(first, Vec::from_iter(link));
        if caller_id == FunctionId::ENTRY {
            refuse_returns_to_zero(caller, first);
        }
    }
    if !sites.is_empty() {
        caller.tidy();
    }
}

/// A tail call or a dispatcher's call has no link of its own, and is followed by a return that is not checked. In
/// a copy that would return for the caller, so the call takes over the return address of the flattened one.
fn return_to_site(block: &mut Block, address: u32, next: BlockId) {
    let End::Call(call) = &mut block.end else { return };
    if call.link.is_some() {
        return;
    }
    call.link = Some(address);
    call.next = Some(next);
    block.push(Op::Expect(Var::RA.into(), Operand::word(address), Reason::ReturnAddress));
}

/// A return to 0 only ends the program if no call is in progress, and fast code does not know whether a
/// flattened one is. So, from this block on, such a return is left to exact code.
fn refuse_returns_to_zero(function: &mut Function, first: BlockId) {
    for block in function.blocks.values_mut().skip(first.as_u32() as usize) {
        if block.end == End::Return {
            refuse_zero_link(block);
        }
    }
}

fn refuse_zero_link(block: &mut Block) {
    let check = block.checked_return().and_then(|_| block.steps.pop());
    block.push(Op::Action(Action::Binary(
        Var::SCRATCH,
        Binary::Equal,
        Var::LINK.into(),
        Operand::word(0),
    )));
    block.push(Op::Expect(Var::SCRATCH.into(), Operand::word(0), Reason::JumpTarget));
    block.steps.extend(check);
}
