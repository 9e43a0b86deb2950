//! Strength reduction: `i * n + j` in a loop that steps `i` becomes a variable that steps by `n`.
//!
//! ```text
//! loop(i):                           loop(i, p):
//!   use i * n + j              =>      use p
//!   jump loop(i + 1)                   jump loop(i + 1, p + n)
//! ```
//!
//! Multiplication distributes over addition modulo 2³², so this holds even where the values wrap.

use super::body::Body;
use super::loops::Loops;
use crate::translator::clif::{all_insts, before, binary, constant, replace_with};
use cranelift_codegen::entity::SecondaryMap;
use cranelift_codegen::ir::types::I32;
use cranelift_codegen::ir::{
    Block, Function, Inst, InstBuilder, InstructionData, Opcode, Value, ValueDef,
};
use cranelift_codegen::loop_analysis::Loop;

pub fn run(body: &mut Body) {
    let Body { function, loops, .. } = body;
    let insts = all_insts(function);
    let mut users = SecondaryMap::<Value, Vec<Inst>>::new();
    for &inst in &insts {
        function.dfg.inst_values(inst).for_each(|value| users[value].push(inst));
    }
    for product in insts {
        let InstructionData::Binary { opcode: Opcode::Imul, args: [x, y] } =
            function.dfg.insts[product]
        else {
            continue;
        };
        for (counter, factor) in [(x, y), (y, x)] {
            let is_shift = constant(&function.dfg, factor).is_some_and(|it| it.count_ones() <= 1);
            if !is_shift
                && let Some(counter) = find_counter(function, loops, product, counter)
                && loops.move_before(function, counter.lp, &[factor], counter.entry)
            {
                let users = &users[function.dfg.first_result(product)];
                reduce(function, loops, counter, factor, product, users);
                break;
            }
        }
    }
}

/// A loop's parameter that starts at `first`, and grows by `step` each time round.
#[derive(Clone, Copy)]
struct Counter {
    lp: Loop,
    /// The only two edges into the loop's header.
    entry: Inst,
    latch: Inst,
    first: Value,
    step: i32,
}

/// The loop must be an innermost one that comes to `product` on every turn, or this would not pay.
fn find_counter(
    function: &Function,
    loops: &Loops,
    product: Inst,
    value: Value,
) -> Option<Counter> {
    let lp = loops.around(function, product).next()?;
    let ValueDef::Param(header, index) = function.dfg.value_def(value) else { return None };
    if header != loops.header(lp) || !loops.is_innermost(lp) {
        return None;
    }
    let entry = loops.entry_if_always_reached(function, lp, product)?;
    let edges: Vec<Inst> = loops.cfg.pred_iter(header).map(|edge| edge.inst).collect();
    let arguments = loops.arguments(function, header, index);
    let (latch, first, next) = match (&edges[..], &arguments[..]) {
        (&[a, latch], &[first, next]) if a == entry => (latch, first, next),
        (&[latch, b], &[next, first]) if b == entry => (latch, first, next),
        _ => return None,
    };
    match binary(&function.dfg, next)? {
        (Opcode::Iadd, x, step) if x == value => {
            Some(Counter { lp, entry, latch, first, step: constant(&function.dfg, step)? })
        }
        _ => None,
    }
}

fn reduce(
    function: &mut Function,
    loops: &Loops,
    counter: Counter,
    factor: Value,
    product: Inst,
    users: &[Inst],
) {
    let Counter { lp, entry, latch, .. } = counter;
    let mut start = before(function, entry).ins().imul(counter.first, factor);
    let stride = before(function, entry).ins().imul_imm_s(factor, i64::from(counter.step));
    let mut replaced = product;
    // If the product is only added to something that the loop does not change, that can start off the sum.
    if let &[sum] = users
        && let InstructionData::Binary { opcode: Opcode::Iadd, args } = function.dfg.insts[sum]
        && let Some(&other) = args.iter().find(|&&it| it != function.dfg.first_result(product))
        && loops.around(function, sum).next() == Some(lp)
        && loops.move_before(function, lp, &[other], entry)
    {
        start = before(function, entry).ins().iadd(start, other);
        replaced = sum;
    }
    let header = loops.header(lp);
    let running = function.dfg.append_block_param(header, I32);
    let next = before(function, latch).ins().iadd(running, stride);
    pass(function, entry, header, start);
    pass(function, latch, header, next);
    replace_with(function, replaced, running);
}

fn pass(function: &mut Function, branch: Inst, header: Block, value: Value) {
    let dfg = &mut function.dfg;
    for call in
        dfg.insts[branch].branch_destination_mut(&mut dfg.jump_tables, &mut dfg.exception_tables)
    {
        if call.block(&dfg.value_lists) == header {
            call.append_argument(value, &mut dfg.value_lists);
        }
    }
}
