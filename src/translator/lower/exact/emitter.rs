//! What exact code knows along one path: which registers it holds, and where the interpreter could take over.
//!
//! Registers are written to the mailbox late, at a *commit*. If anything unusual happens, the code leaves
//! the mailbox as the last commit left it, and the interpreter starts again from there. That repeats the
//! instructions since, which must therefore do no harm the second time:
//!
//! - Output is safe, because the cursor is committed like a register.
//! - A store is safe, because it writes the same value again. But a load before it might then see that
//!   value too early, so a store that follows a load is preceded by a commit.

use crate::flow::{Action, Address, Operand, Step, Var, VarSet};
use crate::isa::operation::{Binary, Unary};
use crate::native::{Departure, Reason};
use crate::program::Program;
use crate::translator::clif::{constant, step_overflows};
use crate::translator::lower::host;
use crate::translator::lower::operations::{Lower, type_of};
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I8, I32, I64};
use cranelift_codegen::ir::{Block, InstBuilder, Value};
use cranelift_frontend::FunctionBuilder;
use mipsjit_runtime::{Access, Width, page};

/// What a function gives as the next pc when it wants the interpreter. No call expects to return there.
const NOWHERE: i64 = 1;
/// One check covers accesses at most this far apart, so that they touch at most two pages.
const MAX_SPAN: i32 = page::SIZE as i32 / 2;

#[derive(Clone)]
pub struct Path {
    /// A copy of the base of guest memory, once one is needed.
    base: Option<Value>,
    /// The fuel that was left `steps` instructions before the current block.
    pub fuel: Value,
    pub steps: u32,
    /// Within a copy of a leaf function, the address that it returns to.
    pub returns_to: Option<u32>,
    values: [Option<Value>; Var::FIXED],
    /// The variables that are newer than the mailbox's.
    dirty: VarSet,
    /// The instruction that the last commit was for, and how many steps before it `fuel` lacks.
    restart: (u32, u32),
    /// The block that hands over to the interpreter there, once one is needed.
    exit: Option<Block>,
    has_loaded: bool,
    checked: Vec<Checked>,
}

impl Path {
    /// The mailbox is up to date for the instruction at `pc`.
    pub fn new(pc: u32, fuel: Value) -> Self {
        Self {
            base: None,
            fuel,
            steps: 0,
            returns_to: None,
            values: [None; _],
            dirty: VarSet::EMPTY,
            restart: (pc, 0),
            exit: None,
            has_loaded: false,
            checked: Vec::new(),
        }
    }

    /// Notes that a variable holds what the mailbox has for it.
    pub fn hold(&mut self, var: Var, value: Value) {
        self.values[var.index()] = Some(value);
    }

    /// Notes that the mailbox is up to date for the instruction at `pc`, which lies this many steps
    /// into the current block.
    pub fn restart_at(&mut self, pc: u32, steps: u32) {
        debug_assert_eq!(self.dirty, VarSet::EMPTY);
        self.restart = (pc, self.steps + steps);
        self.exit = None;
        self.has_loaded = false;
    }
}

/// Accesses of one width at `guest` plus an offset in this range, in steps of that width, are valid.
#[derive(Clone, Copy)]
struct Checked {
    guest: Value,
    width: Width,
    access: Access,
    lowest: i32,
    highest: i32,
    /// The host address for the lowest offset.
    pointer: Value,
}

struct Exit {
    block: Block,
    fuel: Value,
    restart: (u32, u32),
}

pub struct Emitter<'a, 'f> {
    pub b: FunctionBuilder<'f>,
    pub program: &'a Program,
    pub path: Path,
    /// The steps of the current block, from the one being lowered on.
    ahead: &'a [Step],
    exits: Vec<Exit>,
}

impl<'a, 'f> Emitter<'a, 'f> {
    pub fn new(b: FunctionBuilder<'f>, program: &'a Program, path: Path) -> Self {
        Self { b, program, path, ahead: &[], exits: Vec::new() }
    }

    /// Lowers the steps of one instruction and its delay slot, which begin `ahead`. It lies at `pc`, this
    /// many steps into its block.
    pub fn instruction(&mut self, ahead: &'a [Step], length: usize, pc: u32, steps: u32) {
        let stores = ahead[..length].iter().any(|step| matches!(step.action, Action::Store(..)));
        if stores && self.path.has_loaded {
            self.commit();
            self.path.restart_at(pc, steps);
        }
        for position in 0..length {
            self.ahead = &ahead[position..];
            let action = ahead[position].action;
            // This finds the addresses that `lui` and `ori` make.
            match (action.result(), action.evaluate(|var| self.constant(var))) {
                (Some(to), Some(value)) => self.action(Action::Copy(to, Operand::word(value))),
                _ => self.action(action),
            }
        }
    }

    pub fn base(&mut self) -> Value {
        *self.path.base.get_or_insert_with(|| host::base(&mut self.b))
    }

    pub fn constant(&self, var: Var) -> Option<u32> {
        constant(&self.b.func.dfg, self.path.values[var.index()]?).map(|value| value as u32)
    }

    /// Brings the mailbox up to date. The caller must then say which instruction that is for.
    pub fn commit(&mut self) {
        for var in std::mem::take(&mut self.path.dirty).iter() {
            let value = self.path.values[var.index()].expect("a dirty variable has a value");
            let field = host::field_of(var).expect("only what the mailbox keeps is dirty");
            let base = self.base();
            host::store(&mut self.b, base, value, field);
        }
    }

    /// After a commit, drops all values, because the host may change the mailbox and clobbers registers.
    pub fn forget_values(&mut self) {
        self.path.values.fill(None);
        self.path.base = None;
        self.path.checked.clear();
    }

    /// The block that hands over to the interpreter at the last commit.
    pub fn exit(&mut self) -> Block {
        *self.path.exit.get_or_insert_with(|| {
            let block = self.b.create_block();
            let Path { fuel, restart, .. } = self.path;
            self.exits.push(Exit { block, fuel, restart });
            block
        })
    }

    /// Goes to `rare` if the condition holds, and otherwise on in a new block.
    pub fn branch_rarely(&mut self, condition: Value, rare: Block) {
        let usual = self.b.create_block();
        self.b.set_cold_block(rare);
        self.b.ins().brif(condition, rare, &[], usual, &[]);
        self.b.switch_to_block(usual);
    }

    pub fn leave_if(&mut self, condition: Value) {
        let exit = self.exit();
        self.branch_rarely(condition, exit);
    }

    /// Fills in the exits, which all return through `leave`.
    pub fn finish(mut self, leave: Block) -> FunctionBuilder<'f> {
        for Exit { block, fuel, restart: (pc, steps) } in self.exits {
            self.b.switch_to_block(block);
            self.b.set_cold_block(block);
            let fuel = self.b.ins().iadd_imm_s(fuel, -i64::from(steps));
            let target = self.b.ins().iconst(I32, NOWHERE);
            let departure = self.b.ins().iconst(I32, i64::from(Departure::Interpret(pc).encode()));
            self.b.ins().jump(leave, &[fuel.into(), target.into(), departure.into()]);
        }
        self.b
    }

    /// Works a half out from its double, or a double from its halves, if the mailbox may be behind.
    fn derive(&mut self, var: Var) -> Option<Value> {
        let other = var.overlapping().find(|other| self.path.values[other.index()].is_some())?;
        let value = match (var.halves(), var.reg()) {
            (Some([low, high]), _) => {
                self.binary(Binary::Pair, Var::of(low).into(), Var::of(high).into())
            }
            (_, Some(half)) if half.0 % 2 == 0 => self.unary(Unary::LowWord, other.into()),
            _ => self.unary(Unary::HighWord, other.into()),
        };
        Some(self.convert(value, type_of(var)))
    }

    /// The range of offsets at which the rest of the block makes the same kind of access from the same base.
    fn span(&self, address: Address, access: Access) -> (i32, i32) {
        let (mut lowest, mut highest) = (address.offset, address.offset);
        for step in self.ahead {
            if let Some(other) = step.action.address()
                && (other.base, other.width) == (address.base, address.width)
                && matches!(step.action, Action::Store(..)) == (access == Access::Store)
                && (other.offset - address.offset) % address.width.size() as i32 == 0
                && highest.max(other.offset) - lowest.min(other.offset) <= MAX_SPAN
            {
                lowest = lowest.min(other.offset);
                highest = highest.max(other.offset);
            }
            if step.action.result().is_some_and(|to| Operand::Var(to) == address.base) {
                break;
            }
        }
        (lowest, highest)
    }

    /// Leaves unless an address is aligned and the page flags allow the access.
    fn check_address(&mut self, address: Value, width: Width, access: Access) {
        let base = self.base();
        let b = &mut self.b;
        // The low bits rotate to the top, and so make an index past the last page, where no flag is set.
        let low_bits = width.size().trailing_zeros();
        let rotated = b.ins().rotr_imm_u(address, i64::from(low_bits));
        let index = b.ins().ushr_imm_u(rotated, i64::from(page::SHIFT - low_bits));
        let index = b.ins().uextend(I64, index);
        let place = b.ins().iadd(base, index);
        let flags = b.ins().load(I8, host::TRUSTED, place, page::FLAGS_OFFSET);
        let allowed = b.ins().band_imm_u(flags, i64::from(page::flag(access, width.size())));
        let is_refused = b.ins().icmp_imm_u(IntCC::Equal, allowed, 0);
        self.leave_if(is_refused);
    }

    fn check(&mut self, guest: Value, address: Address, access: Access) -> Checked {
        let (lowest, highest) = self.span(address, access);
        let width = address.width;
        let first = self.b.ins().iadd_imm_s(guest, i64::from(lowest));
        self.check_address(first, width, access);
        if highest > lowest {
            // If this wraps, it comes to page 0, which is only open where the last page is not.
            let last = self.b.ins().iadd_imm_s(guest, i64::from(highest));
            self.check_address(last, width, access);
        }
        let base = self.base();
        let first = self.b.ins().uextend(I64, first);
        let pointer = self.b.ins().iadd(base, first);
        Checked { guest, width, access, lowest, highest, pointer }
    }
}

impl<'f> Lower<'f> for Emitter<'_, 'f> {
    fn builder(&mut self) -> &mut FunctionBuilder<'f> {
        &mut self.b
    }

    fn is_big_endian(&self) -> bool {
        self.program.layout.big_endian
    }

    fn read(&mut self, var: Var) -> Value {
        if let Some(value) = self.path.values[var.index()] {
            return value;
        }
        let value = self.derive(var).unwrap_or_else(|| {
            let field = host::field_of(var).expect("the rest is written before it is read");
            let base = self.base();
            host::load(&mut self.b, base, type_of(var), field)
        });
        self.path.hold(var, value);
        value
    }

    fn write(&mut self, var: Var, value: Value) {
        for other in var.overlapping() {
            // If the double that this is half of was dirty, its other half still is.
            if self.path.dirty.contains(other) && other.halves().is_some() {
                for half in other.overlapping().filter(|&half| half != var) {
                    self.read(half);
                    self.path.dirty.insert(half);
                }
            }
            self.path.dirty.remove(other);
            self.path.values[other.index()] = None;
        }
        self.path.hold(var, value);
        if host::field_of(var).is_some() {
            self.path.dirty.insert(var);
        }
    }

    /// With a constant, one comparison does, and Cranelift can see through the sum.
    fn checked(&mut self, operation: Binary, left: Operand, right: Operand) -> Value {
        let x = self.operand(left, I32);
        let y = self.operand(right, I32);
        let Some(step) = constant(&self.b.func.dfg, y).map(i64::from) else {
            return self.checked_by_flag(operation, x, y);
        };
        let step = if operation == Binary::Add { step } else { -step };
        let overflows = step_overflows(self.b.ins(), x, step);
        self.leave_if(overflows);
        self.b.ins().iadd_imm_u(x, i64::from(step as u32))
    }

    fn guard(&mut self, fails: Value, _: Reason) {
        if constant(&self.b.func.dfg, fails) != Some(0) {
            self.leave_if(fails);
        }
    }

    fn locate(&mut self, address: Address, access: Access) -> (Value, i32) {
        self.path.has_loaded |= access == Access::Load;
        let guest = self.operand(address.base, I32);
        let size = address.width.size();
        if let Some(base) = constant(&self.b.func.dfg, guest)
            && access == Access::Load
            && let known = (base as u32).wrapping_add_signed(address.offset)
            && known.is_multiple_of(size)
            && self.program.layout.data.contains(known)
        {
            return (self.base(), known as i32);
        }
        let covers = |checked: &&Checked| {
            (checked.guest, checked.width) == (guest, address.width)
                && (checked.access == Access::Store || access == Access::Load)
                && (checked.lowest..=checked.highest).contains(&address.offset)
                && (address.offset - checked.lowest) % size as i32 == 0
        };
        let checked = self.path.checked.iter().find(covers).copied().unwrap_or_else(|| {
            let checked = self.check(guest, address, access);
            self.path.checked.push(checked);
            checked
        });
        (checked.pointer, address.offset - checked.lowest)
    }
}
