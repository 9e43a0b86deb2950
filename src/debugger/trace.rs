//! A line for each written instruction that runs: its address, its source and what it changed.

use super::log::Log;
use crate::explain::{Place, values};
use crate::interpreter::{Guest, Observer};
use crate::isa::semantics::Transfer;
use crate::isa::{Instruction, Op};
use crate::program::Program;
use mipsjit_runtime::system::Service;
use mipsjit_runtime::{Fault, Reg, Width};
use rustc_hash::FxHashMap;
use std::io::{self, Write};
use std::ops::{ControlFlow, Range};

pub struct Tracer<'a> {
    program: &'a Program,
    log: Log,
    /// The start of the line for each pc, and the words of its statement.
    headings: FxHashMap<(u32, Op), (String, Range<u32>)>,
    /// The first word of the line being put together.
    open: Option<(u32, Op)>,
    pc: u32,
    service: Option<Service>,
    written: Vec<Reg>,
    effects: Vec<String>,
}

impl<'a> Tracer<'a> {
    pub fn new(program: &'a Program, out: Box<dyn Write>) -> Self {
        let (log, headings, written, effects) =
            (Log::new(out), FxHashMap::default(), vec![], vec![]);
        Self { program, log, headings, open: None, pc: 0, service: None, written, effects }
    }

    /// Shows the instruction that ended the run.
    pub fn finish(mut self) -> io::Result<()> {
        self.abandon_line();
        self.log.finish()
    }

    /// Ends the line of an instruction that did not complete.
    fn abandon_line(&mut self) {
        self.written.clear();
        self.effects.clear();
        self.effects.extend(self.service.map(|service| service.name().into()));
        self.end_line();
    }

    fn end_line(&mut self) {
        if let Some(key) = self.open.take() {
            let line = format!("{}  {}", self.headings[&key].0, self.effects.join(", "));
            self.log.line(line.trim_end());
            self.effects.clear();
        }
    }

    /// The registers written, without those that only served a pseudo-instruction.
    fn changes(&mut self, guest: &Guest) -> Vec<String> {
        let mut written = std::mem::take(&mut self.written);
        written.sort_unstable();
        written.dedup();
        if self.open.is_some_and(|(first, _)| first != self.pc) {
            written.retain(|&reg| reg != Reg::AT);
        }
        if written.iter().any(|reg| reg.is_general()) {
            written.retain(|&reg| reg != Reg::HI && reg != Reg::LO);
        }
        match written[..] {
            [low, high] if low.is_float() && high.is_float() => {
                vec![format!("{low} = {:?}", f64::from_bits(guest.registers.double(low)))]
            }
            _ => written.iter().map(|&reg| values::register(self.program, guest, reg)).collect(),
        }
    }
}

fn heading(program: &Program, pc: u32, instruction: Instruction) -> (String, Range<u32>) {
    let statement = program.source.statement_at(pc);
    let Some(statement) = statement.filter(|_| program.instruction_at(pc) == Some(instruction))
    else {
        return (format!("{pc:#010x}  {:16}  {instruction:28}", ""), pc..pc);
    };
    let place = Place::new(program, statement.origin.line);
    let code = place.code().split_whitespace().collect::<Vec<_>>().join(" ");
    let text = format!("{pc:#010x}  {:16}  {code:28}", place.to_string());
    (text, statement.address..statement.address + 4 * statement.words)
}

impl Observer for Tracer<'_> {
    #[inline(never)]
    fn before(&mut self, guest: &Guest, instruction: Instruction) -> ControlFlow<()> {
        self.pc = guest.pc;
        if self.open.is_none() {
            let key = (guest.pc, instruction.op);
            self.headings
                .entry(key)
                .or_insert_with(|| heading(self.program, guest.pc, instruction));
            self.open = Some(key);
        }
        let number = Some(guest.registers[Reg::V0]).filter(|_| instruction.op == Op::Syscall);
        self.service = number.and_then(Service::from_number);
        self.log.flow()
    }

    #[inline(never)]
    fn write(&mut self, _: &Guest, reg: Reg, _: u32) {
        self.written.push(reg);
    }

    #[inline(never)]
    fn store(&mut self, _: &Guest, address: u32, width: Width, value: u64) {
        let value = match width {
            Width::Double => format!("{:?}", f64::from_bits(value)),
            Width::Word => values::word(self.program, value as u32),
            _ => (value & ((1 << (8 * width.size())) - 1)).to_string(),
        };
        self.effects.push(format!("[{}] = {value}", values::address(self.program, address)));
    }

    #[inline(never)]
    fn transfer(&mut self, target: u32, _: Transfer) {
        if self
            .open
            .is_some_and(|key| !self.headings[&key].1.contains(&target) || target <= self.pc)
        {
            let name = values::address_name(self.program, target);
            self.effects.push(format!("-> {}", name.unwrap_or_else(|| format!("{target:#010x}"))));
        }
    }

    #[inline(never)]
    fn after(&mut self, guest: &Guest, _: Instruction) {
        let Some(key) = self.open else { return };
        if guest.pc > self.pc && self.headings[&key].1.contains(&guest.pc) {
            return;
        }
        let service = self.service.take();
        self.written
            .extend(service.iter().flat_map(|it| it.writes(self.program.conventions).iter()));
        let name = service.map(|service| service.name().to_owned());
        let changes = self.changes(guest);
        self.effects.splice(..0, name.into_iter().chain(changes));
        self.end_line();
    }

    fn handled(&mut self, _: &Guest, fault: Fault) {
        self.abandon_line();
        self.log.line(format_args!("exception: {}", fault.kind().replace('_', " ")));
    }
}
