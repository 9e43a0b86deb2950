//! Numbers, addresses and registers as words.

use crate::engine::RETURN_ADDRESS;
use crate::interpreter::Guest;
use crate::program::{Program, Segment, Symbol};
use mipsjit_runtime::{Layout, Reg};

/// `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `name` or `name+8`.
fn relative(symbol: &Symbol, address: u32) -> String {
    match address - symbol.address {
        0 => symbol.name.clone(),
        offset => format!("{}+{offset}", symbol.name),
    }
}

/// A text address by its label.
pub fn code_name(program: &Program, address: u32) -> String {
    match program.symbols.at_or_before(address, Segment::Text) {
        Some(symbol) => relative(symbol, address),
        None if address == program.start.pc => "(start)".into(),
        None => format!("{address:#010x}"),
    }
}

/// The label of the static data that holds this address.
pub fn data_label(program: &Program, address: u32) -> Option<&Symbol> {
    let symbol = program.symbols.at_or_before(address, Segment::Data)?;
    let layout = &program.layout;
    let region = [layout.data, layout.kernel_data].into_iter().find(|r| r.contains(address))?;
    let in_heap = symbol.address < layout.heap_base && address >= layout.heap_base;
    (region.contains(symbol.address) && !in_heap).then_some(symbol)
}

/// An address by its label, if it lies in code or static data.
pub fn address_name(program: &Program, address: u32) -> Option<String> {
    match program.word_at(address) {
        Some(_) => program.symbols.at_or_before(address, Segment::Text),
        None => data_label(program, address),
    }
    .map(|symbol| relative(symbol, address))
}

/// A word in decimal, or in hex with its label if it looks like an address.
pub fn word(program: &Program, value: u32) -> String {
    let layout = &program.layout;
    let is_address = layout.data_regions().iter().any(|region| region.contains(value))
        || layout.is_text(value)
        || Layout::ARGUMENTS.contains(value)
        || value == RETURN_ADDRESS;
    // Small negative numbers lie in the MMIO region, and everything in a compact layout is small.
    if !is_address || (value as i32).unsigned_abs() < 1 << 16 {
        return (value as i32).to_string();
    }
    address(program, value)
}

/// Like [`word`], but an address that has a label is shown by that alone.
pub fn short(program: &Program, value: u32) -> String {
    let name = address_name(program, value).filter(|_| !program.layout.compact);
    name.unwrap_or_else(|| word(program, value))
}

/// `0x10010004 <board+4>`.
pub fn address(program: &Program, address: u32) -> String {
    match address_name(program, address) {
        Some(name) => format!("{address:#010x} <{name}>"),
        None => format!("{address:#010x}"),
    }
}

/// `$t0 = 5`.
pub fn register(program: &Program, guest: &Guest, reg: Reg) -> String {
    let value = guest.registers[reg];
    match reg {
        Reg::SP => format!("{reg} = {value:#010x}"),
        _ if reg.is_float() => format!("{reg} = {:?}", f32::from_bits(value)),
        _ => format!("{reg} = {}", word(program, value)),
    }
}
