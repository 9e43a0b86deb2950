//! Registers and memory, shown as MARS shows them after a run.

use super::format::Format;
use super::words::Request;
use crate::cli::console;
use crate::cli::failure::Failure;
use crate::engine::Machine;
use mipsjit_runtime::Reg;
use std::io::{self, Write};

/// How much of a long range is put together before it is printed.
const BATCH: usize = 1 << 16;

fn starts_double(reg: Reg) -> bool {
    reg.is_float() && reg.0.is_multiple_of(2)
}

/// The registers whose values appear when this one is asked for.
pub fn registers_shown(reg: Reg) -> impl Iterator<Item = Reg> {
    (reg.0..=reg.0 + u8::from(starts_double(reg))).map(Reg)
}

/// A word of data or of text, where empty text reads as zero.
pub fn word_at(machine: &Machine, address: u32) -> Option<u32> {
    let program = machine.program();
    let text = || program.layout.is_text(address).then(|| program.word_at(address).unwrap_or(0));
    machine.memory().word(address).ok().or_else(text)
}

impl Request {
    /// Prints what MARS itself would.
    pub fn say(&self, text: &str) -> Result<(), Failure> {
        match text {
            "" => Ok(()),
            _ if self.messages_to_stderr => Ok(io::stderr().write_all(text.as_bytes())?),
            _ => console::print(|out| out.write_all(text.as_bytes())),
        }
    }
}

pub fn show(machine: &Machine, request: &Request) -> Result<(), Failure> {
    let mut text = String::new();
    for (name, reg) in &request.registers {
        let name = if request.brief { String::new() } else { format!("{name}\t") };
        text += &format!("{name}{}\n", register(machine, *reg, request.format));
    }
    for &(first, last) in &request.ranges {
        for start in (first as i32..=last as i32).step_by(16) {
            text += &memory_row(machine, (start..=last as i32).step_by(4).take(4), request);
            if text.len() > BATCH {
                request.say(&std::mem::take(&mut text))?;
            }
        }
    }
    request.say(&text)
}

fn register(machine: &Machine, reg: Reg, format: Format) -> String {
    let value = machine.register(reg);
    if starts_double(reg) {
        format!("{}\t{}", format.float(value), format.double(machine.guest().registers.double(reg)))
    } else if reg.is_float() {
        format.float(value)
    } else {
        format.word(value)
    }
}

fn memory_row(
    machine: &Machine,
    addresses: impl Iterator<Item = i32>,
    request: &Request,
) -> String {
    let mut row = String::new();
    for address in addresses {
        if row.is_empty() && !request.brief {
            row = format!("Mem[{address:#010x}]\t");
        }
        row += &match word_at(machine, address as u32) {
            Some(word) => request.format.word(word) + "\t",
            None => format!("Invalid address: {address}\t"),
        };
    }
    row + "\n"
}
