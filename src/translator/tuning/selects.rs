//! Replaces a branch around a few cheap instructions with conditional moves, which are never mispredicted.

use crate::translator::clif::{GIVE_UP, Loops, before, constant, definition};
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

pub fn replace_short_branches(function: &mut Function, loops: &Loops) {
    for &block in loops.dominators.cfg_postorder() {
        let Some(branch) = function.layout.last_inst(block) else { continue };
        if let InstructionData::Brif { arg: condition, blocks, .. } = function.dfg.insts[branch]
            && let [Some(then), Some(otherwise)] = blocks.map(|call| arm(function, loops, call))
            && then.join == otherwise.join
            && then.blocks.first().is_none_or(|first| !otherwise.blocks.contains(first))
            && !loops.is_header(then.join)
        {
            let differing = || {
                then.arguments
                    .iter()
                    .zip(&otherwise.arguments)
                    .filter(|(a, b)| a != b)
                    .map(|(&a, _)| function.dfg.value_type(a))
            };
            // The count of steps does not decide, so that a step limit leaves the rest of the code alike.
            if differing().all(|ty| ty.is_int())
                && differing().filter(|ty| ty.bits() < 64).count() <= MAX_SELECTS
            {
                replace(function, branch, condition, [then, otherwise]);
            }
        }
    }
}

fn arm(function: &Function, loops: &Loops, mut call: BlockCall) -> Option<Arm> {
    let (dfg, mut blocks, mut insts) = (&function.dfg, Vec::new(), Vec::new());
    loop {
        let block = call.block(&dfg.value_lists);
        if loops.cfg.pred_iter(block).count() > 1 || dfg.num_block_params(block) > 0 {
            let arguments =
                call.args(&dfg.value_lists).filter_map(|argument| argument.as_value()).collect();
            let work =
                insts.iter().try_fold(0, |work, &inst| Some(work + cost(function, inst)?))?;
            return (work <= MAX_WORK).then_some(Arm { blocks, insts, join: block, arguments });
        }
        let jump = function.layout.last_inst(block).filter(|_| !function.layout.is_cold(block))?;
        let InstructionData::Jump { destination, .. } = dfg.insts[jump] else { return None };
        insts.extend(function.layout.block_insts(block).filter(|&inst| inst != jump));
        blocks.push(block);
        call = destination;
    }
}

/// What doing an instruction in vain costs, if it can be done at all.
fn cost(function: &Function, inst: Inst) -> Option<usize> {
    use Opcode::*;
    match function.dfg.insts[inst] {
        InstructionData::CondTrap { arg, .. } => is_overflow_test(function, arg).then_some(0),
        InstructionData::Binary { opcode: Iadd, args: [x, _] }
            if function.dfg.value_type(x).bits() == 64 =>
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

/// Other tests may lean on the branch's condition, and so fail often once they are made on both sides.
fn is_overflow_test(function: &Function, fails: Value) -> bool {
    match definition(&function.dfg, fails) {
        Some(InstructionData::IntCompare { args: [_, bound], .. }) => {
            constant(&function.dfg, bound).is_some_and(|bound| bound.unsigned_abs() > 1 << 30)
        }
        other => other.is_some_and(|data| {
            matches!(data.opcode(), Opcode::SaddOverflow | Opcode::SsubOverflow)
        }),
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
            function.layout.last_inst(block).inspect(|&jump| function.layout.remove_inst(jump));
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
    let next = function.layout.next_inst(trap).expect("a block ends with a branch");
    function.layout.split_block(after, next);
    function.replace(trap).brif(fails, rare, &[], after, &[]);
    function.layout.append_block(rare);
    function.layout.set_cold(rare);
    let mut cursor = FuncCursor::new(function).at_bottom(rare);
    if holds {
        cursor.ins().trapnz(condition, GIVE_UP)
    } else {
        cursor.ins().trapz(condition, GIVE_UP)
    };
    cursor.ins().jump(after, &[]);
}
