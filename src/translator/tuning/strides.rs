//! Strength reduction: `i * n + j` in a loop that steps `i` becomes a variable that steps by `n`.

use crate::translator::clif::{Loops, all_insts, before, constant, definition, replace_with};
use cranelift_codegen::entity::SecondaryMap;
use cranelift_codegen::ir::types::I32;
use cranelift_codegen::ir::{
    Block, Function, Inst, InstBuilder, InstructionData, Opcode, Value, ValueDef,
};

pub fn reduce_products(function: &mut Function, loops: &Loops) {
    let insts = all_insts(function);
    let mut users = SecondaryMap::<Value, Vec<Inst>>::new();
    for &inst in &insts {
        function.dfg.inst_values(inst).for_each(|value| users[value].push(inst));
    }
    for inst in insts {
        if let InstructionData::Binary { opcode: Opcode::Imul, args: [x, y] } =
            function.dfg.insts[inst]
        {
            let product = Product {
                inst,
                only_user: users[function.dfg.first_result(inst)].as_array().map(|&[user]| user),
            };
            product.reduce(function, loops, x, y).or_else(|| product.reduce(function, loops, y, x));
        }
    }
}

struct Product {
    inst: Inst,
    only_user: Option<Inst>,
}

impl Product {
    fn reduce(
        &self,
        function: &mut Function,
        loops: &Loops,
        counter: Value,
        factor: Value,
    ) -> Option<()> {
        let lp = loops.around(function, self.inst).next().filter(|&lp| loops.is_innermost(lp))?;
        let ValueDef::Param(header, index) = function.dfg.value_def(counter) else { return None };
        let entry = loops
            .entry_if_always_reached(function, lp, self.inst)
            .filter(|_| loops.header(lp) == header)?;
        let is_shift =
            constant(&function.dfg, factor).is_some_and(|factor| factor.count_ones() <= 1);
        let latches: Vec<_> = loops
            .cfg
            .pred_iter(header)
            .map(|edge| edge.inst)
            .filter(|&edge| edge != entry)
            .collect();
        let (&[latch], &[a, b], false) =
            (&latches[..], &loops.arguments(function, header, index)[..], is_shift)
        else {
            return None;
        };
        let (first, step) = step_of(function, counter, b)
            .map(|step| (a, step))
            .or(step_of(function, counter, a).map(|step| (b, step)))?;
        loops.move_before(function, lp, &[factor], entry)?;

        let mut start = before(function, entry).ins().imul(first, factor);
        let stride = before(function, entry).ins().imul_imm_s(factor, i64::from(step));
        let mut replaced = self.inst;
        if let Some(user) = self.only_user
            && let InstructionData::Binary { opcode: Opcode::Iadd, args } = function.dfg.insts[user]
            && let Some(&other) =
                args.iter().find(|&&argument| argument != function.dfg.first_result(self.inst))
            && loops.around(function, user).next() == Some(lp)
            && loops.move_before(function, lp, &[other], entry).is_some()
        {
            (start, replaced) = (before(function, entry).ins().iadd(start, other), user);
        }
        let running = function.dfg.append_block_param(header, I32);
        let next = before(function, latch).ins().iadd(running, stride);
        pass(function, entry, header, start);
        pass(function, latch, header, next);
        replace_with(function, replaced, running);
        Some(())
    }
}

/// What a turn of the loop adds to the counter to make `next`.
fn step_of(function: &Function, counter: Value, next: Value) -> Option<i32> {
    match definition(&function.dfg, next)? {
        InstructionData::Binary { opcode: Opcode::Iadd, args: [x, step] } if x == counter => {
            constant(&function.dfg, step)
        }
        _ => None,
    }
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
