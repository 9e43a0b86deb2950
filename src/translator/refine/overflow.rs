//! Replaces each overflow check with the cheapest one that is enough, which is often none.
//!
//! ```text
//! s, flag = sadd_overflow x, 1       trap if x == MAX      or no trap, after a test of x < n
//! trap if flag                 =>    s = x + 1
//! ```
//!
//! Cranelift's own check takes three instructions after the addition, and hides the sum from its
//! optimiser. [`Test`] lists the rewrites, each with the reason that it is sound. A check whose operands
//! a loop does not change is also moved out of that loop.

use super::body::Body;
use super::intervals::Range;
use super::loops::Loops;
use super::ranges::Ranges;
use crate::native::Reason;
use crate::translator::clif::{
    all_insts, before_for, constant, step_overflows, trap_code, trap_on_flag,
};
use cranelift_codegen::cursor::FuncCursor;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{Function, Inst, InstBuilder, InstructionData, Opcode, Value};

/// A checked `x + y` or `x - y`.
#[derive(Clone, Copy)]
struct Checked {
    inst: Inst,
    trap: Inst,
    adds: bool,
    x: Value,
    y: Value,
    x_range: Range,
    y_range: Range,
    /// The result is an address or an index, and an access will trap if it is negative.
    feeds_access: bool,
}

/// How to tell that a [`Checked`] overflows.
#[derive(Clone, Copy, PartialEq)]
enum Test {
    /// It cannot: the ranges of the operands leave the result in range. Or one addend is not negative, so
    /// the sum can only overflow upwards into a negative number, on which its access traps anyway.
    Needless,
    /// `x + 1` overflows exactly if `x > MAX - 1`, and likewise for any constant step, up or down.
    Bound(i64),
    /// `0 - y` overflows exactly if `y` is the lowest integer.
    Negation,
    /// The access catches an overflow upwards, and one downwards needs two negative addends. That is
    /// stricter than the program, but no address is made so.
    BothNegative,
    /// `y` moves the result one way, so a result that lies the other way from `x` has wrapped.
    Direction { is_up: bool },
    /// Nothing better is known than the host's overflow flag.
    Flag,
}

pub fn run(body: &mut Body) {
    let ranges = body.ranges();
    for inst in all_insts(&body.function) {
        if let Some(checked) = recognise(&body.function, &ranges, inst) {
            rewrite(&mut body.function, &body.loops, checked);
        }
    }
}

/// Puts second the addend of which more is known.
fn recognise(function: &Function, ranges: &Ranges, inst: Inst) -> Option<Checked> {
    let dfg = &function.dfg;
    let InstructionData::Binary {
        opcode: opcode @ (Opcode::SaddOverflow | Opcode::SsubOverflow),
        args,
    } = dfg.insts[inst]
    else {
        return None;
    };
    let trap = trap_on_flag(function, inst)?;
    let result = dfg.first_result(inst);
    let adds = opcode == Opcode::SaddOverflow;
    let [mut x, mut y] = args;
    let [mut x_range, mut y_range] = ranges.operands(inst);
    if adds && constant(dfg, y).is_none() && (constant(dfg, x).is_some() || !y_range.has_one_sign())
    {
        std::mem::swap(&mut x, &mut y);
        std::mem::swap(&mut x_range, &mut y_range);
    }
    let feeds_access = adds && ranges.traps_if_negative(result);
    Some(Checked { inst, trap, adds, x, y, x_range, y_range, feeds_access })
}

fn is_needless(checked: Checked) -> bool {
    let Checked { x_range, y_range, .. } = checked;
    let result = if checked.adds { x_range.plus(y_range) } else { x_range.minus(y_range) };
    result.fits() || checked.feeds_access && (x_range.low >= 0 || y_range.low >= 0)
}

/// A test that has been moved is not followed by the access, so it cannot lean on that.
fn cheapest_test(function: &Function, checked: Checked, has_moved: bool) -> Test {
    if let Some(y) = constant(&function.dfg, checked.y).map(i64::from) {
        return Test::Bound(if checked.adds { y } else { -y });
    }
    if !checked.adds && constant(&function.dfg, checked.x) == Some(0) {
        return Test::Negation;
    }
    if checked.feeds_access && !has_moved {
        return Test::BothNegative;
    }
    if checked.y_range.has_one_sign() {
        return Test::Direction { is_up: (checked.y_range.low >= 0) == checked.adds };
    }
    Test::Flag
}

fn rewrite(function: &mut Function, loops: &Loops, checked: Checked) {
    let mut place = checked.inst;
    let mut test = Test::Needless;
    if !is_needless(checked) {
        place = loops.hoist(function, checked.inst, &[checked.x, checked.y]);
        test = cheapest_test(function, checked, place != checked.inst);
    }
    if test == Test::Flag && place == checked.inst {
        return;
    }

    let mut cursor = before_for(function, place, checked.inst);
    if let Some(overflows) = emit(&mut cursor, checked, test) {
        cursor.ins().trapnz(overflows, trap_code(Reason::Overflow));
    }
    let result = function.dfg.first_result(checked.inst);
    function.layout.remove_inst(checked.trap);
    function.dfg.clear_results(checked.inst);
    let ins = function.replace(checked.inst);
    let plain =
        if checked.adds { ins.iadd(checked.x, checked.y) } else { ins.isub(checked.x, checked.y) };
    function.dfg.change_to_alias(result, plain);
}

/// Gives a value that is not zero if there is an overflow.
fn emit(cursor: &mut FuncCursor, checked: Checked, test: Test) -> Option<Value> {
    use IntCC::{Equal, SignedGreaterThan, SignedLessThan};
    let Checked { x, y, adds, .. } = checked;
    Some(match test {
        Test::Needless => return None,
        Test::Bound(step) => step_overflows(cursor.ins(), x, step),
        Test::Negation => cursor.ins().icmp_imm_s(Equal, y, i64::from(i32::MIN)),
        Test::BothNegative => {
            let signs = cursor.ins().band(x, y);
            cursor.ins().icmp_imm_s(SignedLessThan, signs, 0)
        }
        Test::Direction { is_up } => {
            let result = if adds { cursor.ins().iadd(x, y) } else { cursor.ins().isub(x, y) };
            cursor.ins().icmp(if is_up { SignedLessThan } else { SignedGreaterThan }, result, x)
        }
        Test::Flag if adds => cursor.ins().sadd_overflow(x, y).1,
        Test::Flag => cursor.ins().ssub_overflow(x, y).1,
    })
}
