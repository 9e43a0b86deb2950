//! Syscalls in fast code. Printing writes straight into the output buffer; the rest call the host.

use super::fast::Fast;
use super::thunks::{self, Thunk, UNALIGNED};
use super::{GUEST, Lower, TRUSTED, constant, register_offset, type_of};
use crate::native::code::{Constant, DECLINED, Mailbox, QuickHelper};
use crate::program::Program;
use crate::translator::clif::GIVE_UP;
use crate::translator::ir::{Operand, Var, VarSet};
use crate::translator::link::Name;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{InstBuilder, MemFlagsData, Type, Value};
use mipsjit_runtime::system::{OUTPUT_SLACK, Service};
use std::mem::offset_of;

const LONGEST_INLINE_STRING: usize = 64;
/// The most that one inline print writes, counting what it scribbles past its end.
const LONGEST_PRINT: usize = LONGEST_INLINE_STRING + 8;
const LONGEST_NUMBER: usize = "-2147483648".len();

impl Fast<'_> {
    pub(super) fn syscall(&mut self, service: Option<Service>, pc: u32) {
        let shows = self.whole.request.observed.output;
        if self.unchecked_output + 2 * LONGEST_PRINT > OUTPUT_SLACK {
            self.check_output();
        }
        match service {
            Some(Service::PrintInt | Service::PrintChar) if !shows => {}
            Some(Service::PrintInt) => self.print_number(),
            Some(Service::PrintChar) => {
                let (byte, cursor) = (self.read(Var::A0), self.read(Var::CURSOR));
                self.b.ins().istore8(UNALIGNED, byte, cursor, 0);
                self.advance(1);
            }
            Some(Service::PrintString) if let Some((address, text)) = self.expected_string() => {
                self.print_string(address, text, pc)
            }
            Some(service)
                if let Some(index) = Service::QUICK.iter().position(|&it| it == service) =>
            {
                self.quick_syscall(service, index, pc)
            }
            _ => {
                self.check_output();
                let base = self.prepare_helper(service, pc);
                let helper = offset_of!(Mailbox, syscall);
                thunks::call_host(&mut self.b, base, helper, self.whole.target);
                self.load_results(service);
                self.reload_cursor();
            }
        }
    }

    /// Calls the service's own helper, and the general one if that declines.
    fn quick_syscall(&mut self, service: Service, index: usize, pc: u32) {
        self.check_output();
        let (base, mut words) = (self.read(Var::BASE), [self.b.ins().iconst(I32, 0); 2]);
        for (word, reg) in words.iter_mut().zip(service.reads().iter()) {
            *word = self.read(Var::of(reg));
        }
        let helper = offset_of!(Mailbox, quick) + index * size_of::<QuickHelper>();
        let results = thunks::call_field(&mut self.b, base, helper, &words, I64, self.whole.target);
        let declined = self.b.ins().icmp_imm_s(IntCC::Equal, results, DECLINED as i64);
        let unpack = |fast: &mut Self| {
            let written = service.writes(fast.whole.program.conventions);
            for (shift, var) in [0, 32].into_iter().zip(written.iter().map(Var::of)) {
                let shifted = fast.b.ins().ushr_imm_u(results, shift);
                let mut value = fast.b.ins().ireduce(I32, shifted);
                if type_of(var).is_float() {
                    value = fast.b.ins().bitcast(type_of(var), MemFlagsData::new(), value);
                }
                fast.write(var, value);
            }
            fast.reload_cursor();
        };
        self.unless(declined, unpack, |fast| fast.rare_syscall(service, pc));
    }

    fn rare_syscall(&mut self, service: Service, pc: u32) {
        let base = self.prepare_helper(Some(service), pc);
        self.call_thunk(Thunk::Syscall, &[base]);
        self.load_results(Some(service));
    }

    fn load_results(&mut self, service: Option<Service>) {
        let registers = self.mailbox(I64, offset_of!(Mailbox, registers));
        for var in self.whole.analysis.exchange.written_by(service).iter() {
            let offset = register_offset(var).unwrap_or(0);
            let value = self.b.ins().load(type_of(var), TRUSTED, registers, offset);
            self.write(var, value);
        }
    }

    pub(super) fn halt(&mut self, pc: Operand) {
        self.write_back(self.whole.analysis.exchange.read_by_halt());
        let base = self.report_position(pc);
        let finished = self.b.ins().iconst(I32, 1);
        thunks::store(&mut self.b, base, finished, offset_of!(Mailbox, finished));
        self.b.ins().trap(GIVE_UP);
    }

    /// Ends a run of prints: shows the host the cursor, and has it empty the buffer if that is full.
    pub(super) fn check_output(&mut self) {
        if std::mem::take(&mut self.unchecked_output) > 0 {
            let cursor = self.save_cursor();
            let limit = self.mailbox(I64, offset_of!(Mailbox, limit));
            let is_full = self.b.ins().icmp(IntCC::UnsignedGreaterThanOrEqual, cursor, limit);
            let rarely = |fast: &mut Self| {
                let base = fast.report_position(Operand::word(fast.b.srcloc().bits()));
                fast.call_thunk(Thunk::Spill, &[base]);
            };
            self.unless(is_full, |_| {}, rarely);
        }
    }

    fn mailbox(&mut self, ty: Type, field: usize) -> Value {
        let base = self.read(Var::BASE);
        thunks::load(&mut self.b, base, ty, field)
    }

    fn save_cursor(&mut self) -> Value {
        let (base, cursor) = (self.read(Var::BASE), self.read(Var::CURSOR));
        thunks::store(&mut self.b, base, cursor, offset_of!(Mailbox, cursor));
        cursor
    }

    fn reload_cursor(&mut self) {
        if self.whole.request.observed.output {
            let cursor = self.mailbox(I64, offset_of!(Mailbox, cursor));
            self.write(Var::CURSOR, cursor);
        }
    }

    fn write_back(&mut self, vars: VarSet) -> Value {
        let registers = self.mailbox(I64, offset_of!(Mailbox, registers));
        for var in vars.iter() {
            let value = self.read(var);
            if type_of(var).is_float() {
                self.before_reading_bits(value);
            }
            self.b.ins().store(TRUSTED, value, registers, register_offset(var).unwrap_or(0));
        }
        registers
    }

    /// Tells the host the pc and the count, and gives the base.
    fn report_position(&mut self, pc: Operand) -> Value {
        let (base, pc) = (self.read(Var::BASE), self.operand(pc, I32));
        thunks::store(&mut self.b, base, pc, offset_of!(Mailbox, pc));
        if let Some(spent) = self.spent {
            let spent = self.b.use_var(spent);
            let fuel = self.b.ins().bnot(spent);
            let fuel = self.b.ins().iadd_imm_s(fuel, -self.unpaid);
            thunks::store(&mut self.b, base, fuel, offset_of!(Mailbox, fuel));
        }
        base
    }

    fn prepare_helper(&mut self, service: Option<Service>, pc: u32) -> Value {
        let registers = self.write_back(self.whole.analysis.exchange.read_by(service));
        if let Some(service) = service {
            let number = self.b.ins().iconst(I32, i64::from(service.number()));
            self.b.ins().store(TRUSTED, number, registers, register_offset(Var::V0).unwrap_or(0));
        }
        self.report_position(Operand::word(pc))
    }

    /// All thunks may move the cursor.
    fn call_thunk(&mut self, thunk: Thunk, arguments: &[Value]) {
        let function = self.import(Name::Thunk(thunk as usize), || thunk.signature());
        self.b.ins().call(function, arguments);
        self.reload_cursor();
    }

    fn unless(
        &mut self,
        is_rare: Value,
        usually: impl FnOnce(&mut Self),
        rarely: impl FnOnce(&mut Self),
    ) {
        let [usual, rare, after] = [(); 3].map(|()| self.b.create_block());
        self.b.set_cold_block(rare);
        self.b.ins().brif(is_rare, rare, &[], usual, &[]);
        let enter = |fast: &mut Self, block| {
            fast.b.seal_block(block);
            fast.b.switch_to_block(block);
        };
        enter(self, usual);
        usually(self);
        self.b.ins().jump(after, &[]);
        enter(self, rare);
        rarely(self);
        self.b.ins().jump(after, &[]);
        enter(self, after);
    }

    fn advance(&mut self, bytes: usize) {
        let cursor = self.read(Var::CURSOR);
        let cursor = self.b.ins().iadd_imm_u(cursor, bytes as i64);
        self.write(Var::CURSOR, cursor);
        self.unchecked_output += bytes;
    }

    fn print_number(&mut self) {
        let (number, base) = (self.read(Var::A0), self.read(Var::BASE));
        let is_large = self.b.ins().icmp_imm_u(IntCC::UnsignedGreaterThanOrEqual, number, 1000);
        let from_table = |fast: &mut Self| {
            let (cursor, b) = (fast.read(Var::CURSOR), &mut fast.b);
            let index = b.ins().uextend(I64, number);
            let scaled = b.ins().ishl_imm_u(index, 2);
            let place = b.ins().iadd(base, scaled);
            let entry = thunks::load(b, place, I32, offset_of!(Mailbox, small_numbers));
            b.ins().store(UNALIGNED, entry, cursor, 0);
            let length = b.ins().ushr_imm_u(entry, 24);
            let length = b.ins().uextend(I64, length);
            let cursor = b.ins().iadd(cursor, length);
            fast.write(Var::CURSOR, cursor);
        };
        self.unless(is_large, from_table, |fast| {
            let cursor = fast.read(Var::CURSOR);
            fast.call_thunk(Thunk::PrintNumber, &[base, cursor, number]);
        });
        self.unchecked_output += LONGEST_NUMBER;
    }

    /// If `$a0` is a known address: that, and the string that the program starts with there, with its NUL.
    fn expected_string(&mut self) -> Option<(i32, Vec<u8>)> {
        let address = self.read(Var::A0);
        let address = constant(&self.b.func.dfg, address)?;
        initial_string(self.whole.program, address as u32).map(|text| (address, text.to_vec()))
    }

    /// Strings are writable, so unless the program cannot write this one, memory is compared first.
    fn print_string(&mut self, address: i32, text: Vec<u8>, pc: u32) {
        if self.whole.stores.is_some_and(|stores| stores.leave_alone(address as u32, text.len())) {
            self.print_bytes(&text);
            return self.constants.push(Constant { address: address as u32, bytes: text });
        }
        let differs = self.string_differs(address, &text);
        self.unless(
            differs,
            |fast| fast.print_bytes(&text),
            |fast| {
                if fast.whole.request.observed.output {
                    fast.save_cursor();
                }
                fast.rare_syscall(Service::PrintString, pc);
            },
        );
    }

    fn string_differs(&mut self, address: i32, text: &[u8]) -> Value {
        let (base, b) = (self.read(Var::BASE), &mut self.b);
        if !self.whole.request.observed.output {
            // Unseen, a string matters only if it has no end.
            return b.ins().uload8(I32, GUEST, base, address + text.len() as i32 - 1);
        }
        let differs = |Chunk { at, len, ty, bits }| {
            let found = b.ins().load(ty, GUEST, base, address + at);
            let found = if len == ty.bytes() {
                found
            } else {
                b.ins().band_imm_u(found, (1 << (8 * len)) - 1)
            };
            b.ins().icmp_imm_u(IntCC::NotEqual, found, bits)
        };
        let differences: Vec<_> = chunks(text).map(differs).collect();
        differences
            .into_iter()
            .reduce(|any, next| b.ins().bor(any, next))
            .expect("there is at least the NUL")
    }

    /// Prints all but the NUL.
    fn print_bytes(&mut self, text: &[u8]) {
        if self.whole.request.observed.output {
            let cursor = self.read(Var::CURSOR);
            for Chunk { at, ty, bits, .. } in chunks(&text[..text.len() - 1]) {
                let bytes = self.b.ins().iconst(ty, bits);
                self.b.ins().store(UNALIGNED, bytes, cursor, at);
            }
            self.advance(text.len() - 1);
        }
    }
}

/// A piece of a string that one load or store covers.
struct Chunk {
    at: i32,
    len: u32,
    ty: Type,
    bits: i64,
}

fn chunks(text: &[u8]) -> impl Iterator<Item = Chunk> {
    (0..).step_by(8).zip(text.chunks(8)).map(|(at, bytes)| Chunk {
        at,
        len: bytes.len() as u32,
        ty: if bytes.len() <= 4 { I32 } else { I64 },
        bits: bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | i64::from(byte)),
    })
}

fn initial_string(program: &Program, address: u32) -> Option<&[u8]> {
    let holds =
        |start: u32, len: usize| address.checked_sub(start).filter(|&at| (at as usize) < len);
    let bytes = program
        .data
        .iter()
        .rev()
        .find_map(|run| Some(&run.bytes[holds(run.start, run.bytes.len())? as usize..]))?;
    let length = bytes
        .iter()
        .take(LONGEST_INLINE_STRING)
        .position(|&byte| byte == 0)
        .filter(|&length| length > 0)?;
    let data = program.layout.data;
    (data.contains(address) && data.contains(address + LONGEST_PRINT as u32))
        .then(|| &bytes[..=length])
}
