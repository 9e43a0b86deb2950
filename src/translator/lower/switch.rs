//! Indirect jumps, as comparisons or tables.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{Block, InstBuilder, JumpTableData, Value};
use cranelift_frontend::FunctionBuilder;

/// Up to this many cases, a switch is a chain of comparisons.
const FEW_CASES: usize = 4;
/// A jump table has at most this many entries for each case; a sparser switch is halved first.
const TABLE_SPREAD: usize = 64;

/// Goes to the block whose address equals `target`. The cases are in address order.
pub fn switch(b: &mut FunctionBuilder, target: Value, cases: &[(u32, Block)], default: Block) {
    let test = |b: &mut FunctionBuilder, comparison, address: u32, then| {
        let holds = b.ins().icmp_imm_u(comparison, target, i64::from(address));
        let otherwise = b.create_block();
        b.ins().brif(holds, then, &[], otherwise, &[]);
        b.seal_block(otherwise);
        b.switch_to_block(otherwise);
    };
    if cases.len() <= FEW_CASES {
        cases.iter().for_each(|&(address, block)| test(b, IntCC::Equal, address, block));
        b.ins().jump(default, &[]);
        return;
    }
    let first = cases[0].0;
    let span = (cases[cases.len() - 1].0 - first) as usize / 4 + 1;
    if span > TABLE_SPREAD * cases.len() {
        let (low, high) = cases.split_at(cases.len() / 2);
        let below = b.create_block();
        test(b, IntCC::UnsignedLessThan, high[0].0, below);
        switch(b, target, high, default);
        b.seal_block(below);
        b.switch_to_block(below);
        return switch(b, target, low, default);
    }
    let mut blocks = vec![default; span];
    cases.iter().for_each(|&(address, block)| blocks[(address - first) as usize / 4] = block);
    let index = word_index(b, target, first);
    branch_table(b, index, blocks, default);
}

/// How many words an address lies after `first`. One that is unaligned rotates into a huge index.
pub fn word_index(b: &mut FunctionBuilder, address: Value, first: u32) -> Value {
    let distance = b.ins().iadd_imm_u(address, i64::from(first.wrapping_neg()));
    b.ins().rotr_imm_u(distance, 2)
}

/// Every entry of a table is an edge to the register allocator, so the gaps share one block that has no parameters.
fn branch_table(b: &mut FunctionBuilder, index: Value, blocks: Vec<Block>, default: Block) {
    let gap = b.create_block();
    let mut call = |block| b.func.dfg.block_call(if block == default { gap } else { block }, &[]);
    let otherwise = call(default);
    let entries: Vec<_> = blocks.into_iter().map(call).collect();
    let table = b.create_jump_table(JumpTableData::new(otherwise, &entries));
    b.ins().br_table(index, table);
    b.seal_block(gap);
    b.switch_to_block(gap);
    b.ins().jump(default, &[]);
}
