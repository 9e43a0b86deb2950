//! A stopped machine, with the questions that explanations ask of it.

use super::backtrace::{self, Frame};
use super::explanation::Explanation;
use super::functions::Functions;
use super::symbolic::Value;
use super::values;
use crate::flow::{Control, Effects};
use crate::interpreter::Guest;
use crate::isa::Instruction;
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
        let frames = backtrace::abridged(&mut functions, guest);
        Self { program, guest, functions, frames }
    }

    pub fn instruction(&self) -> Option<Instruction> {
        self.program.instruction_at(self.guest.pc)
    }

    pub fn effects(&self) -> Option<Effects> {
        Effects::at(self.program, self.guest.pc)
    }

    /// The pc and instruction of each word of the statement being run.
    pub fn statement(&self) -> impl Iterator<Item = (u32, Instruction)> {
        let statement = self.program.source.statement_at(self.guest.pc).into_iter();
        let words = statement.flat_map(|it| (it.address..).step_by(4).take(it.words as usize));
        words.filter_map(|pc| Some((pc, self.program.instruction_at(pc)?)))
    }

    pub fn service(&self) -> Option<Service> {
        if !matches!(self.effects()?.control, Control::Syscall(_)) {
            return None;
        }
        Service::from_number(self.guest.registers[Reg::V0])
    }

    /// The registers that the written statement takes in.
    pub fn inputs(&self) -> RegSet {
        let mut inputs = self.service().map_or(RegSet::EMPTY, Service::reads);
        let mut own = RegSet::of(&[Reg::ZERO]);
        for effects in self.statement().filter_map(|(pc, _)| Effects::at(self.program, pc)) {
            inputs = inputs | effects.reads().without(own);
            own = own | effects.writes();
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
    pub fn origin(&self, reg: Reg) -> (Value, Option<u32>) {
        const MOST_CALLERS: usize = 8;
        let mut value = Value::Entry(reg, 0);
        let mut writer = None;
        for facts in self.frames.iter().take(MOST_CALLERS).map(Frame::facts) {
            let Value::Entry(passed, offset) = value else { break };
            value = facts.value(passed).plus(offset);
            writer = facts.writer(passed).or(writer);
        }
        match value {
            // Something that the code does not show, such as a faulty callee, has changed it since.
            Value::Constant(expected) if expected != self.guest.registers[reg] => {
                (Value::Unknown, None)
            }
            _ => (value, writer),
        }
    }

    /// Points at the line that gave a register its value, if that is known and is another line.
    pub fn with_origin(&self, explanation: Explanation, reg: Reg) -> Explanation {
        let elsewhere = |&writer: &u32| self.statement().all(|(pc, _)| pc != writer);
        match self.origin(reg).1.filter(elsewhere) {
            Some(pc) => explanation.also(self.program, pc, format!("{reg} gets its value here")),
            None => explanation,
        }
    }

    /// The first address of each loop that the program is in, in any call in progress, outermost first.
    pub fn loops(&self) -> Vec<u32> {
        const MOST_PLACES: usize = 16;
        let mut places = vec![self.guest.pc];
        for frame in &self.frames {
            if places.len() < MOST_PLACES && !places.contains(&frame.pc) {
                places.push(frame.pc);
            }
        }
        let graph = self.functions.graph();
        places.into_iter().rev().flat_map(|pc| graph.loops_around(pc)).collect()
    }

    /// Whether the run is too long for each of its instructions to have been a different one.
    pub fn has_repeated(&self) -> bool {
        self.guest.steps > self.program.word_count() as u64
    }

    /// The folded backtrace, unless it would only repeat the place.
    pub fn backtrace(&self) -> Vec<String> {
        if self.frames.len() < 2 { Vec::new() } else { backtrace::fold(self.program, &self.frames) }
    }
}
