//! Syscalls in fast code. Printing writes straight into the output buffer; the rest call the host.
//!
//! The mailbox has the current cursor at the end of each block, and whenever the host is called.

use super::emitter::Emitter;
use crate::flow::{Operand, Scope, Var, VarSet};
use crate::native::mailbox::{DECLINED, Mailbox, QuickHelper};
use crate::translator::clif::HALT;
use crate::translator::ir::{KnownString, Syscall};
use crate::translator::lower::operations::{GUEST, Lower, type_of};
use crate::translator::lower::thunks::{self, Thunk};
use crate::translator::lower::{host, printing};
use crate::translator::text::{LONGEST_PRINT, short_string_at};
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{InstBuilder, Value};
use cranelift_frontend::FunctionBuilder;
use mipsjit_runtime::Reg;
use mipsjit_runtime::system::{OUTPUT_SLACK, Service};
use std::mem::offset_of;

pub fn syscall(emitter: &mut Emitter, syscall: Syscall) {
    if emitter.unchecked_output + 2 * LONGEST_PRINT > OUTPUT_SLACK {
        check_output(emitter);
    }
    let quick = Service::QUICK.iter().position(|&quick| Some(quick) == syscall.service);
    let argument = Var::A0.within(syscall.scope);
    match (syscall.service, syscall.string, quick) {
        (service, ..) if emitter.whole.module.exchange.is_unseen(service) => {}
        (Some(Service::PrintInt), ..) => {
            let number = emitter.read(argument);
            let base = emitter.base();
            let thunk = Thunk::PrintNumber.import(&mut emitter.b, &mut emitter.imports);
            print(emitter, printing::LONGEST_NUMBER, |b, at| {
                printing::number(b, base, at, number, thunk)
            });
        }
        (Some(Service::PrintChar), ..) => {
            let byte = emitter.read(argument);
            print(emitter, 1, |b, cursor| printing::character(b, cursor, byte));
        }
        (_, Some(string), _) => print_known_string(emitter, syscall, string),
        (Some(service), _, Some(index)) => quick_syscall(emitter, syscall, service, index),
        _ => {
            check_output(emitter);
            let base = prepare_helper(emitter, syscall);
            let target = emitter.whole.target;
            thunks::call_helper(&mut emitter.b, base, offset_of!(Mailbox, syscall), target);
            load_results(emitter, syscall);
        }
    }
}

/// Ends a run of prints: shows the host the cursor, and has it empty the buffer if that is full.
pub fn check_output(emitter: &mut Emitter) {
    if std::mem::take(&mut emitter.unchecked_output) == 0 {
        return;
    }
    emitter.has_hidden_output = false;
    let cursor = save_cursor(emitter);
    let base = emitter.base();
    let is_full = printing::is_full(&mut emitter.b, base, cursor);
    let spill = |emitter: &mut Emitter| {
        report_position(emitter, Operand::word(emitter.pc));
        call_thunk(emitter, Thunk::Spill);
        reload_cursor(emitter);
    };
    unless(emitter, is_full, |_| {}, spill);
}

/// Comes before a step that may trap, so that what was printed can be delivered before the replay.
pub fn show_output(emitter: &mut Emitter) {
    if std::mem::take(&mut emitter.has_hidden_output) {
        save_cursor(emitter);
    }
}

pub fn halt(emitter: &mut Emitter, pc: Operand, scope: Scope) {
    write_back(emitter, emitter.whole.module.exchange.read_by_halt(), scope);
    report_position(emitter, pc);
    emitter.b.ins().trap(HALT);
}

/// `write` puts at most `most` bytes at the cursor, and gives the cursor after them.
fn print(
    emitter: &mut Emitter,
    most: usize,
    write: impl FnOnce(&mut FunctionBuilder, Value) -> Value,
) {
    let cursor = emitter.read(Var::CURSOR);
    let cursor = write(&mut emitter.b, cursor);
    emitter.write(Var::CURSOR, cursor);
    emitter.unchecked_output += most;
    emitter.has_hidden_output = true;
}

fn print_known_string(emitter: &mut Emitter, syscall: Syscall, string: KnownString) {
    let shows_output = emitter.whole.request.observed.output;
    let text = short_string_at(emitter.whole.program, string.address).expect("the pass found it");
    let print_text = |emitter: &mut Emitter| {
        if shows_output {
            print(emitter, text.len() - 1, |b, cursor| printing::string(b, cursor, text));
        }
    };
    if string.is_constant {
        return print_text(emitter);
    }
    let base = emitter.base();
    let differs = if shows_output {
        printing::string_differs(&mut emitter.b, base, string.address, text)
    } else {
        // Unseen, a string matters only if it has lost its end.
        emitter.b.ins().uload8(I32, GUEST, base, string.address as i32 + text.len() as i32 - 1)
    };
    unless(emitter, differs, print_text, |emitter| {
        if shows_output {
            save_cursor(emitter);
        }
        rare_syscall(emitter, syscall);
    });
}

/// Calls the service's own helper, and the general one if that declines.
fn quick_syscall(emitter: &mut Emitter, syscall: Syscall, service: Service, index: usize) {
    check_output(emitter);
    let whole = emitter.whole;
    let base = emitter.base();
    let mut words = [emitter.b.ins().iconst(I32, 0); 2];
    for (word, reg) in words.iter_mut().zip(service.reads().iter()) {
        *word = emitter.read(Var::of(reg).within(syscall.scope));
    }
    thunks::require_stack_for_host(&mut emitter.b, base);
    let helper = offset_of!(Mailbox, quick) + index * size_of::<QuickHelper>();
    let results = host::call(&mut emitter.b, base, helper, &words, I64, whole.target);
    let has_declined = emitter.b.ins().icmp_imm_s(IntCC::Equal, results, DECLINED as i64);
    let unpack = |emitter: &mut Emitter| {
        let written = whole.module.exchange.written_by(syscall.service);
        for (shift, var) in [0, 32].into_iter().zip(written.iter()) {
            let shifted = emitter.b.ins().ushr_imm_u(results, shift);
            let word = emitter.b.ins().ireduce(I32, shifted);
            emitter.assign(var.within(syscall.scope), word);
        }
        reload_cursor(emitter);
    };
    unless(emitter, has_declined, unpack, |emitter| rare_syscall(emitter, syscall));
}

fn rare_syscall(emitter: &mut Emitter, syscall: Syscall) {
    prepare_helper(emitter, syscall);
    call_thunk(emitter, Thunk::Syscall);
    load_results(emitter, syscall);
}

/// Puts in the mailbox what the syscall reads, and gives the base.
fn prepare_helper(emitter: &mut Emitter, syscall: Syscall) -> Value {
    write_back(emitter, emitter.whole.module.exchange.read_by(syscall.service), syscall.scope);
    let base = report_position(emitter, Operand::word(emitter.pc));
    if let Some(service) = syscall.service {
        let number = emitter.b.ins().iconst(I32, i64::from(service.number()));
        host::store(&mut emitter.b, base, number, host::register_field(Reg::V0));
    }
    base
}

fn write_back(emitter: &mut Emitter, registers: VarSet, scope: Scope) {
    let base = emitter.base();
    for var in registers.iter() {
        let value = emitter.read(var.within(scope));
        host::store(&mut emitter.b, base, value, host::field_of(var).expect("it is a register"));
    }
}

fn load_results(emitter: &mut Emitter, syscall: Syscall) {
    for var in emitter.whole.module.exchange.written_by(syscall.service).iter() {
        reload(emitter, var.within(syscall.scope));
    }
    reload_cursor(emitter);
}

fn reload(emitter: &mut Emitter, var: Var) {
    let base = emitter.base();
    let field = host::field_of(var).expect("the mailbox has a place for it");
    let value = host::load(&mut emitter.b, base, type_of(var), field);
    emitter.write(var, value);
}

fn reload_cursor(emitter: &mut Emitter) {
    if emitter.whole.request.observed.output {
        reload(emitter, Var::CURSOR);
    }
}

fn save_cursor(emitter: &mut Emitter) -> Value {
    let base = emitter.base();
    let cursor = emitter.read(Var::CURSOR);
    host::store(&mut emitter.b, base, cursor, offset_of!(Mailbox, cursor));
    cursor
}

/// Tells the host the pc and the fuel, and gives the base.
fn report_position(emitter: &mut Emitter, pc: Operand) -> Value {
    let base = emitter.base();
    let pc = emitter.operand(pc, I32);
    let b = &mut emitter.b;
    host::store(b, base, pc, offset_of!(Mailbox, pc));
    if let Some(spent) = emitter.spent {
        let spent = b.use_var(spent);
        let fuel = b.ins().bnot(spent);
        let fuel = b.ins().iadd_imm_s(fuel, -i64::from(emitter.owed));
        host::store(b, base, fuel, offset_of!(Mailbox, fuel));
    }
    base
}

fn call_thunk(emitter: &mut Emitter, thunk: Thunk) {
    let function = thunk.import(&mut emitter.b, &mut emitter.imports);
    emitter.b.ins().call(function, &[]);
}

fn unless(
    emitter: &mut Emitter,
    is_rare: Value,
    usually: impl FnOnce(&mut Emitter),
    rarely: impl FnOnce(&mut Emitter),
) {
    let [usual, rare, after] = [(); 3].map(|()| emitter.b.create_block());
    emitter.b.set_cold_block(rare);
    emitter.b.ins().brif(is_rare, rare, &[], usual, &[]);
    let enter = |emitter: &mut Emitter, block| {
        emitter.b.seal_block(block);
        emitter.b.switch_to_block(block);
    };
    enter(emitter, usual);
    usually(emitter);
    emitter.b.ins().jump(after, &[]);
    enter(emitter, rare);
    rarely(emitter);
    emitter.b.ins().jump(after, &[]);
    enter(emitter, after);
}
