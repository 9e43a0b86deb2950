//! Syscalls in exact code. Printing writes straight into the output buffer; the rest call the host.

use super::emitter::Emitter;
use crate::flow::{Block, Var};
use crate::native::mailbox::Mailbox;
use crate::translator::Target;
use crate::translator::lower::host::{self, Imports};
use crate::translator::lower::operations::Lower;
use crate::translator::lower::printing;
use crate::translator::lower::thunks::Thunk;
use crate::translator::text::short_string_at;
use cranelift_codegen::ir::types::I32;
use cranelift_codegen::ir::{InstBuilder, Value};
use mipsjit_runtime::system::Service;
use std::mem::offset_of;

/// Lowers the syscall that ends a block.
pub fn syscall(emitter: &mut Emitter, block: &Block, imports: &mut Imports, target: &Target) {
    match emitter.constant(Var::V0).and_then(Service::from_number) {
        Some(Service::PrintChar) => {
            let byte = emitter.read(Var::A0);
            let cursor = emitter.read(Var::CURSOR);
            let cursor = printing::character(&mut emitter.b, cursor, byte);
            advance(emitter, cursor);
        }
        Some(Service::PrintInt) => {
            let number = emitter.read(Var::A0);
            let cursor = emitter.read(Var::CURSOR);
            let thunk = Thunk::PrintNumber.import(&mut emitter.b, imports);
            let base = emitter.base();
            let cursor = printing::number(&mut emitter.b, base, cursor, number, thunk);
            advance(emitter, cursor);
        }
        service => {
            let address =
                emitter.constant(Var::A0).filter(|_| service == Some(Service::PrintString));
            let string = address.and_then(|at| Some((at, short_string_at(emitter.program, at)?)));
            emitter.commit();
            emitter.path.restart_at(block.last_pc, block.count - 1);
            match string {
                Some((address, text)) => print_string(emitter, address, text, target),
                None => call_host(emitter, target),
            }
            emitter.forget_values();
            emitter.path.restart_at(block.following(), block.count);
        }
    }
}

/// Accepts what was printed, unless it has filled the buffer. The interpreter then prints it again.
fn advance(emitter: &mut Emitter, cursor: Value) {
    let base = emitter.base();
    let is_full = printing::is_full(&mut emitter.b, base, cursor);
    emitter.leave_if(is_full);
    emitter.write(Var::CURSOR, cursor);
}

fn call_host(emitter: &mut Emitter, target: &Target) {
    let helper = offset_of!(Mailbox, syscall);
    let base = emitter.base();
    let has_stopped = host::call(&mut emitter.b, base, helper, &[], I32, target);
    emitter.leave_if(has_stopped);
}

/// Prints the string that the program started with, unless it has changed or the buffer is full.
fn print_string(emitter: &mut Emitter, address: u32, text: &[u8], target: &Target) {
    let [by_host, done] = [(); 2].map(|()| emitter.b.create_block());
    let base = emitter.base();
    let differs = printing::string_differs(&mut emitter.b, base, address, text);
    emitter.branch_rarely(differs, by_host);
    let cursor = emitter.read(Var::CURSOR);
    let cursor = printing::string(&mut emitter.b, cursor, text);
    let is_full = printing::is_full(&mut emitter.b, base, cursor);
    emitter.branch_rarely(is_full, by_host);
    host::store(&mut emitter.b, base, cursor, offset_of!(Mailbox, cursor));
    emitter.b.ins().jump(done, &[]);

    emitter.b.switch_to_block(by_host);
    call_host(emitter, target);
    let after_call = emitter.b.current_block().expect("a block is being filled");
    emitter.b.set_cold_block(after_call);
    emitter.b.ins().jump(done, &[]);
    emitter.b.switch_to_block(done);
}
