//! A stopped machine, with the questions that explanations ask of it.

use super::Explanation;
use super::backtrace::{self, Frame};
use super::functions::Functions;
use super::symbolic::{Effects, Value};
use super::values::{self, code_name};
use crate::interpreter::Guest;
use crate::isa::{Instruction, Op};
use crate::program::Program;
use mipsjit_runtime::system::Service;
use mipsjit_runtime::{Reg, RegSet};

pub struct Scene<'a> {
    pub program: &'a Program,
    pub guest: &'a Guest,
    pub functions: Functions<'a>,
    pub frames: Vec<Frame>,
}

impl<'a> Scene<'a> {
    pub fn new(program: &'a Program, guest: &'a Guest) -> Self {
        let mut functions = Functions::new(program);
        let frames = backtrace::frames(&mut functions, guest);
        Self { program, guest, functions, frames }
    }

    pub fn instruction(&self) -> Option<Instruction> {
        self.program.instruction_at(self.guest.pc)
    }

    /// The pc and instruction of each word of the statement being run.
    pub fn statement(&self) -> impl Iterator<Item = (u32, Instruction)> {
        let statement = self.program.source.statement_at(self.guest.pc).into_iter();
        let words = statement.flat_map(|it| (it.address..).step_by(4).take(it.words as usize));
        words.filter_map(|pc| Some((pc, self.program.instruction_at(pc)?)))
    }

    pub fn service(&self) -> Option<Service> {
        self.instruction().filter(|instruction| instruction.op == Op::Syscall)?;
        Service::from_number(self.guest.registers[Reg::V0])
    }

    /// The registers that the written statement takes in.
    pub fn inputs(&self) -> RegSet {
        let mut inputs = self.service().map_or(RegSet::EMPTY, Service::reads);
        let mut own = RegSet::of(&[Reg::ZERO]);
        for (_, instruction) in self.statement() {
            let effects = Effects::of(self.program, instruction);
            inputs = inputs | effects.reads.without(own);
            own = own | effects.writes;
        }
        inputs
    }

    pub fn show(&self, reg: Reg) -> String {
        values::register(self.program, self.guest, reg)
    }

    /// An explanation at the current line, showing the values that go into it.
    pub fn explain(&self, summary: impl Into<String>) -> Explanation {
        let inputs: Vec<_> = self.inputs().iter().map(|reg| self.show(reg)).collect();
        Explanation::new(summary).at(self.program, self.guest.pc).label(inputs.join(", "))
    }

    /// What a register is known to hold and the instruction that made it so, following an argument
    /// up into the callers.
    pub fn origin(&self, mut reg: Reg) -> (Value, Option<u32>) {
        const MOST_CALLERS: usize = 8;
        let mut origin = (Value::Unknown, None);
        for facts in self.frames.iter().take(MOST_CALLERS).map(Frame::facts) {
            origin = (facts.value(reg), facts.writer(reg).or(origin.1));
            match origin.0 {
                Value::Entry(passed, _) => reg = passed,
                _ => break,
            }
        }
        origin
    }

    /// Points at the line that gave a register its value, if that is known and is another line.
    pub fn with_origin(&self, explanation: Explanation, reg: Reg) -> Explanation {
        let elsewhere = |&writer: &u32| self.statement().all(|(pc, _)| pc != writer);
        match self.origin(reg).1.filter(elsewhere) {
            Some(pc) => explanation.also(self.program, pc, format!("{reg} gets its value here")),
            None => explanation,
        }
    }

    /// Adds the likely cause if a function in progress returns through a `$ra` that it let a call
    /// overwrite.
    pub fn with_lost_return(&self, explanation: Explanation) -> Explanation {
        // Such a function cannot be unwound, so it is the last frame.
        let Some(function) = self.frames.last().map(|frame| &frame.function) else {
            return explanation;
        };
        let Some((back, call)) = function.lost_return() else { return explanation };
        let name = code_name(self.program, function.entry);
        if let Some(next) = function.runs_into.filter(|&next| call < next && next <= back) {
            let next_name = code_name(self.program, next);
            return explanation
                .also(
                    self.program,
                    next - 4,
                    format!("`{name}` runs on from here into `{next_name}`"),
                )
                .also(self.program, back, "so this jumps back to just after the last call")
                .help(if function.entry == self.program.start.pc {
                    format!("end `{name}` with `li $v0, 10` and `syscall`")
                } else {
                    format!("end `{name}` by loading its saved $ra, and `jr $ra`")
                });
        }
        explanation
            .also(self.program, call, "this call overwrites $ra")
            .also(self.program, back, "so this jumps back to just after the call")
            .help(if name == "main" && !self.program.start.called {
                "end `main` with `li $v0, 10` and `syscall`".into()
            } else {
                format!("`{name}` must save $ra on the stack and load it again before `jr $ra`")
            })
    }

    /// The folded backtrace, unless it would only repeat the place.
    pub fn backtrace(&self) -> Vec<String> {
        if self.frames.len() < 2 { Vec::new() } else { backtrace::fold(self.program, &self.frames) }
    }
}
