//! Replaces a branch around a few cheap instructions with conditional moves, which are never mispredicted.
//!
//! ```text
//! if x > max then a else join(max)
//! a: jump join(x)                     =>    jump join(select x > max, x, max)
//! ```
//!
//! Both sides then always run, so they may hold nothing with an effect. An overflow check among them
//! traps only if its side was the one chosen, and a charge for steps is for nothing unless it was.

use super::body::Body;
use super::loops::Loops;
use crate::native::Reason;
use crate::translator::clif::{before, trap_code};
use cranelift_codegen::cursor::{Cursor, FuncCursor};
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{
    Block, BlockArg, BlockCall, Function, Inst, InstBuilder, InstructionData, Opcode, Value,
};

/// The most work that may be done in vain on either side, and the most values that may differ.
const MAX_WORK: usize = 2;
const MAX_SELECTS: usize = 2;

/// One side of a branch, up to the block where the sides meet.
struct Arm {
    blocks: Vec<Block>,
    insts: Vec<Inst>,
    join: Block,
    arguments: Vec<Value>,
}

pub fn run(body: &mut Body) {
    let Body { function, loops, .. } = body;
    for &block in loops.dominators.cfg_postorder() {
        let Some(branch) = function.layout.last_inst(block) else { continue };
        if let InstructionData::Brif { arg: condition, blocks, .. } = function.dfg.insts[branch]
            && let [Some(then), Some(otherwise)] = blocks.map(|call| arm(function, loops, call))
            && then.join == otherwise.join
            && then.blocks.first().is_none_or(|first| !otherwise.blocks.contains(first))
            && !loops.is_header(then.join)
            && needs_few_selects(function, &then, &otherwise)
        {
            replace(function, branch, condition, [then, otherwise]);
        }
    }
}

/// The count of steps does not decide, so that a step limit leaves the rest of the code alike.
fn needs_few_selects(function: &Function, then: &Arm, otherwise: &Arm) -> bool {
    let differing = then.arguments.iter().zip(&otherwise.arguments).filter(|(a, b)| a != b);
    let types: Vec<_> = differing.map(|(&a, _)| function.dfg.value_type(a)).collect();
    let words = types.iter().filter(|&&ty| ty != I64).count();
    types.iter().all(|ty| ty.is_int()) && words <= MAX_SELECTS
}

fn arm(function: &Function, loops: &Loops, mut call: BlockCall) -> Option<Arm> {
    let dfg = &function.dfg;
    let mut blocks = Vec::new();
    let mut insts = Vec::new();
    let mut work = 0;
    loop {
        let block = call.block(&dfg.value_lists);
        if loops.cfg.pred_iter(block).count() > 1 || dfg.num_block_params(block) > 0 {
            let arguments = call.args(&dfg.value_lists).filter_map(|it| it.as_value()).collect();
            return Some(Arm { blocks, insts, join: block, arguments });
        }
        let jump = function.layout.last_inst(block)?;
        let InstructionData::Jump { destination, .. } = dfg.insts[jump] else { return None };
        for inst in function.layout.block_insts(block).filter(|&inst| inst != jump) {
            work += cost(function, inst)?;
            insts.push(inst);
        }
        if work > MAX_WORK || function.layout.is_cold(block) {
            return None;
        }
        blocks.push(block);
        call = destination;
    }
}

/// What doing an instruction in vain costs, if it can be done at all.
fn cost(function: &Function, inst: Inst) -> Option<usize> {
    use Opcode::*;
    match function.dfg.insts[inst] {
        // Other checks may lean on the branch's condition, and so fail often once both sides make them.
        InstructionData::CondTrap { code, .. } if code == trap_code(Reason::Overflow) => Some(0),
        InstructionData::Binary { opcode: Iadd, args: [x, _] }
            if function.dfg.value_type(x) == I64 =>
        {
            Some(0)
        }
        data => match data.opcode() {
            Iconst | Icmp | Uextend | Ireduce | UaddOverflowTrap => Some(0),
            Iadd | Isub | SaddOverflow | SsubOverflow | Band | Bor | Bxor | Ishl | Ushr | Sshr => {
                Some(1)
            }
            _ => None,
        },
    }
}

fn replace(function: &mut Function, branch: Inst, condition: Value, arms: [Arm; 2]) {
    for (arm, is_then) in arms.iter().zip([true, false]) {
        for &inst in &arm.insts {
            function.layout.remove_inst(inst);
            function.layout.insert_inst(inst, branch);
            match function.dfg.insts[inst] {
                InstructionData::CondTrap { arg, .. } => {
                    trap_only_if(function, inst, arg, condition, is_then)
                }
                InstructionData::IntAddTrap { args: [_, steps], .. } => {
                    let mut cursor = before(function, inst);
                    let none = cursor.ins().iconst(I64, 0);
                    let [then, otherwise] = if is_then { [steps, none] } else { [none, steps] };
                    function.dfg.inst_args_mut(inst)[1] =
                        cursor.ins().select(condition, then, otherwise);
                }
                _ => {}
            }
        }
        for &block in &arm.blocks {
            let jump = function.layout.last_inst(block).expect("only its jump is left");
            function.layout.remove_inst(jump);
            function.layout.remove_block(block);
        }
    }
    let [then, otherwise] = arms;
    let mut cursor = before(function, branch);
    let choose =
        |(a, b)| BlockArg::from(if a == b { a } else { cursor.ins().select(condition, a, b) });
    let arguments: Vec<_> =
        then.arguments.into_iter().zip(otherwise.arguments).map(choose).collect();
    function.replace(branch).jump(then.join, &arguments);
}

/// Makes a trap depend on its side being the one taken, which is only asked once its own test has failed.
fn trap_only_if(function: &mut Function, trap: Inst, fails: Value, condition: Value, holds: bool) {
    let [rare, after] = [(); 2].map(|()| function.dfg.make_block());
    let srcloc = function.srcloc(trap);
    let next = function.layout.next_inst(trap).expect("a block ends with a branch");
    function.layout.split_block(after, next);
    function.replace(trap).brif(fails, rare, &[], after, &[]);
    function.layout.append_block(rare);
    function.layout.set_cold(rare);
    let mut cursor = FuncCursor::new(function).at_bottom(rare).with_srcloc(srcloc);
    let code = trap_code(Reason::Overflow);
    if holds {
        cursor.ins().trapnz(condition, code)
    } else {
        cursor.ins().trapz(condition, code)
    };
    cursor.ins().jump(after, &[]);
}
