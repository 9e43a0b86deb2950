//! Replaces each overflow test with the cheapest one that is enough, which is often none.

use super::Loops;
use super::ranges::Ranges;
use super::{GIVE_UP, before, constant};

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{Function, Inst, InstBuilder, InstructionData, Opcode};

pub fn simplify(function: &mut Function, loops: &Loops, ranges: &Ranges, insts: &[Inst]) {
    for &inst in insts {
        let InstructionData::Binary {
            opcode: opcode @ (Opcode::SaddOverflow | Opcode::SsubOverflow),
            args,
        } = function.dfg.insts[inst]
        else {
            continue;
        };
        let (adds, &[sum, flag]) =
            (opcode == Opcode::SaddOverflow, function.dfg.inst_results(inst))
        else {
            continue;
        };
        let is_guard = |&next: &Inst| matches!(function.dfg.insts[next], InstructionData::CondTrap { arg, .. } if arg == flag);
        let mut following =
            std::iter::successors(Some(inst), |&inst| function.layout.next_inst(inst));
        let Some(guard) = following.find(is_guard) else { continue };
        let ([mut x, mut y], [mut a, mut b]) = (args, ranges.operands(inst));
        let has_sign = |range: super::Range| range.low >= 0 || range.high <= 0;
        if adds
            && constant(&function.dfg, y).is_none()
            && (constant(&function.dfg, x).is_some() || !has_sign(b))
        {
            (x, y, a, b) = (y, x, b, a);
        }
        let is_safe = if adds { a.plus(b) } else { a.minus(b) }.fits();
        // A sum that overflowed upwards is negative.
        let is_address = adds && ranges.must_be_natural(sum);
        let needs_no_test = is_safe || is_address && (a.low >= 0 || b.low >= 0);
        let place = if needs_no_test { guard } else { loops.hoist(function, guard, &[x, y]) };
        let negates = !adds && constant(&function.dfg, x) == Some(0);
        if !(needs_no_test || is_address || negates || has_sign(b) || place != guard) {
            continue;
        }

        function.layout.remove_inst(guard);
        function.dfg.clear_results(inst);
        let ins = function.replace(inst);
        let plain = if adds { ins.iadd(x, y) } else { ins.isub(x, y) };
        function.dfg.change_to_alias(sum, plain);
        if needs_no_test {
            continue;
        }
        let step =
            constant(&function.dfg, y).map(|y| if adds { i64::from(y) } else { -i64::from(y) });
        let mut cursor = before(function, if place == guard { inst } else { place });
        let overflows = match step {
            Some(step @ 1..) => {
                cursor.ins().icmp_imm_s(IntCC::SignedGreaterThan, x, i64::from(i32::MAX) - step)
            }
            Some(step) => {
                cursor.ins().icmp_imm_s(IntCC::SignedLessThan, x, i64::from(i32::MIN) - step)
            }
            None if negates => cursor.ins().icmp_imm_s(IntCC::Equal, y, i64::from(i32::MIN)),
            None if is_address && place == guard => {
                let signs = cursor.ins().band(x, y);
                cursor.ins().icmp_imm_s(IntCC::SignedLessThan, signs, 0)
            }
            // Moving one way, a result that lies the other way has wrapped.
            None if has_sign(b) => {
                let result = if adds { cursor.ins().iadd(x, y) } else { cursor.ins().isub(x, y) };
                let wrapped = if (b.low >= 0) == adds {
                    IntCC::SignedLessThan
                } else {
                    IntCC::SignedGreaterThan
                };
                cursor.ins().icmp(wrapped, result, x)
            }
            None if adds => cursor.ins().sadd_overflow(x, y).1,
            None => cursor.ins().ssub_overflow(x, y).1,
        };
        cursor.ins().trapnz(overflows, GIVE_UP);
    }
}
