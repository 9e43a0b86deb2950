//! An indented tree of the calls, with their arguments and results.

use super::calls::{CallStack, Crossing};
use super::log::Log;
use crate::explain::{Functions, values};
use crate::interpreter::{Guest, Observer};
use crate::isa::semantics::Transfer;
use crate::isa::{Instruction, Op};
use crate::program::Program;
use mipsjit_runtime::Reg;
use mipsjit_runtime::system::Service;
use std::io::{self, Write};
use std::ops::ControlFlow;

/// Deeper calls show their depth as a number, or the lines would grow without end.
const DEEPEST_INDENT: usize = 40;

pub struct CallTree<'a> {
    functions: Functions<'a>,
    log: Log,
    /// With the step at which each began.
    calls: CallStack<u64>,
    /// The latest call, held back in case its result can go on the same line.
    open: Option<String>,
    /// The step at which `$v0` was set, unless it has since served as a syscall's number.
    result_step: Option<u64>,
    is_call: bool,
}

impl<'a> CallTree<'a> {
    /// `call` is how the outermost call is to be shown, if the run is that of one function.
    pub fn new(
        program: &'a Program,
        guest: &Guest,
        call: Option<String>,
        out: Box<dyn Write>,
    ) -> Self {
        Self {
            functions: Functions::new(program),
            log: Log::new(out),
            calls: CallStack::new(program, guest, guest.steps),
            is_call: call.is_some(),
            open: call.or_else(|| Some(values::code_name(program, guest.pc))),
            result_step: None,
        }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.show_open();
        self.log.finish()
    }

    fn show(&mut self, text: &str) {
        match self.calls.calls().len() - 1 {
            depth @ ..=DEEPEST_INDENT => self.log.line(format_args!("{:1$}{text}", "", 2 * depth)),
            depth => self.log.line(format_args!("{:1$}[{depth}] {text}", "", 2 * DEEPEST_INDENT)),
        }
    }

    fn show_open(&mut self) {
        if let Some(call) = self.open.take() {
            self.show(&call);
        }
    }

    fn enter(&mut self, guest: &Guest, site: u32) {
        self.show_open();
        self.calls.push(guest, site, guest.steps);
        let program = self.functions.program;
        let value = |number| values::short(program, guest.registers[Reg(Reg::A0.0 + number)]);
        let arguments: Vec<_> = (0..self.functions.arity(guest.pc)).map(value).collect();
        self.open =
            Some(format!("{}({})", values::code_name(program, guest.pc), arguments.join(", ")));
    }

    fn leave(&mut self, guest: &Guest, index: usize) {
        if index + 1 < self.calls.calls().len() {
            self.show_open();
            while self.calls.pop_to(index + 1).is_some() {}
        }
        let has_result =
            self.result_step >= Some(self.calls.top().data) && (index > 0 || self.is_call);
        if has_result {
            let result = values::short(self.functions.program, guest.registers[Reg::V0]);
            let call = self.open.take().map_or(String::new(), |call| call + " ");
            self.show(&format!("{call}= {result}"));
        }
        self.show_open();
        self.calls.pop_to(index);
    }

    #[inline(never)]
    fn begin_syscall(&mut self, guest: &Guest) {
        // What the call prints belongs under it.
        self.show_open();
        let service = Service::from_number(guest.registers[Reg::V0]);
        let conventions = self.functions.program.conventions;
        let has_result = service.is_some_and(|it| it.writes(conventions).contains(Reg::V0));
        self.result_step = has_result.then_some(guest.steps);
    }
}

impl Observer for CallTree<'_> {
    #[inline]
    fn before(&mut self, guest: &Guest, instruction: Instruction) -> ControlFlow<()> {
        self.calls.before(guest, instruction);
        if instruction.op == Op::Syscall {
            self.begin_syscall(guest);
        }
        self.log.flow()
    }

    #[inline]
    fn write(&mut self, guest: &Guest, reg: Reg, _: u32) {
        if reg == Reg::V0 {
            self.result_step = Some(guest.steps);
        }
    }

    #[inline]
    fn transfer(&mut self, target: u32, transfer: Transfer) {
        self.calls.transfer(target, transfer);
    }

    #[inline]
    fn after(&mut self, guest: &Guest, _: Instruction) {
        match self.calls.crossing(guest) {
            Some(Crossing::Call(site)) => self.enter(guest, site),
            Some(Crossing::Return(_)) => {
                if let Some(index) = self.calls.ended_by(guest.pc) {
                    self.leave(guest, index);
                }
            }
            None => {}
        }
    }
}
