//! Assembly errors and faults in the form that MARS prints them.

use crate::assembler::{Diagnostic, Diagnostics, Severity};
use crate::engine::Machine;
use crate::isa::Instruction;
use mipsjit_runtime::{Access, Fault};

pub const TERMINATED: &str = "Processing terminated due to errors.\n";

/// The warnings, the errors and an empty line, or nothing if there are none.
pub fn diagnostics(all: &Diagnostics) -> String {
    let warnings = all.iter().filter(|diagnostic| diagnostic.severity == Severity::Warning);
    let lines: String = warnings.chain(all.errors()).map(diagnostic).collect();
    if lines.is_empty() { lines } else { lines + "\n" }
}

fn diagnostic(diagnostic: &Diagnostic) -> String {
    let place = diagnostic.place.as_ref().map(|place| {
        let chain = diagnostic.macro_calls.iter().rev().chain([place]);
        let lines: Vec<_> = chain.map(|place| place.line.to_string()).collect();
        let file = absolute(&diagnostic.outermost().unwrap_or(place).file);
        format!("{file} line {} column {}", lines.join("->"), place.column)
    });
    let severity = if diagnostic.severity == Severity::Error { "Error" } else { "Warning" };
    let help = diagnostic.help.as_ref().map(|help| format!(" ({help})")).unwrap_or_default();
    let text = format!("{}{help}", diagnostic.message).replace('\n', " ");
    format!("{severity} in {}: {text}\n", place.unwrap_or_default())
}

/// As in Java, `.` and `..` stay in the path.
fn absolute(file: &str) -> String {
    std::env::current_dir().unwrap_or_default().join(file).display().to_string()
}

pub fn fault(machine: &Machine, fault: Fault) -> String {
    let (source, pc) = (&machine.program().source, machine.pc());
    let place =
        source.locate(pc).filter(|_| !machine.guest().written_text.contains(&pc)).map(|location| {
            let (outer, in_macro) =
                (location.outermost(), !location.calls.is_empty() && location.first_word);
            let inner =
                if in_macro { format!("->{}", location.line.number) } else { String::new() };
            format!("{} line {}{inner}", absolute(&source.file(outer.file).name), outer.number)
        });
    let at = if fault == Fault::InvalidPc {
        String::new()
    } else {
        format!("Runtime exception at {pc:#010x}: ")
    };
    format!("Error in {}: {at}{}\n\n{TERMINATED}", place.unwrap_or_default(), cause(machine, fault))
}

fn cause(machine: &Machine, fault: Fault) -> String {
    let pc = machine.pc();
    match fault {
        Fault::Overflow => "arithmetic overflow".into(),
        Fault::Break { code: 0 } => "break instruction executed; no code given.".into(),
        Fault::Break { code } => format!("break instruction executed; code = {code}."),
        Fault::Trap => "trap".into(),
        Fault::Unaligned { access, address, size } => {
            format!("{}{address:#010x}", unaligned(access, size))
        }
        Fault::OutOfRange { address, .. } => format!("address out of range {address:#010x}"),
        Fault::TextAccess { access, address } => {
            let kernel = machine.program().layout.kernel_text.contains(address);
            format!("{} text segment!{address:#010x}", text_access(access, kernel))
        }
        Fault::InvalidPc => format!("invalid program counter value: {pc:#010x}"),
        Fault::ReservedInstruction { word } => format!("undefined instruction ({word:#010x})"),
        Fault::OddRegister => format!("{} must be even-numbered", double_operands(machine)),
        Fault::BadSyscall { number } => {
            format!("invalid or unimplemented syscall service: {} ", number as i32)
        }
        Fault::BadSyscallArgument { service, value } => {
            format!("{} (syscall {service})", bad_argument(service, value as i32))
        }
        Fault::BadInput { service } => {
            format!("invalid {} input (syscall {service})", input_kind(service))
        }
        Fault::EndOfInput { service } => format!("no input left to read (syscall {service})"),
    }
}

fn unaligned(access: Access, size: u8) -> String {
    let action = if access == Access::Load { "fetch" } else { "store" };
    match size {
        8 => "address not aligned on doubleword boundary ".into(),
        2 => format!("{action} address not aligned on halfword boundary "),
        _ => format!("{action} address not aligned on word boundary "),
    }
}

fn text_access(access: Access, kernel: bool) -> &'static str {
    match (access, kernel) {
        (Access::Load, false) => "Cannot read directly from",
        (Access::Store, false) => "Cannot write directly to",
        (Access::Load, true) => "DEVELOPER: You must use getStatement() to read from kernel",
        (Access::Store, true) => "DEVELOPER: You must use setStatement() to write to kernel",
    }
}

fn double_operands(machine: &Machine) -> &'static str {
    let word = super::display::word_at(machine, machine.pc());
    let instruction = word.and_then(|word| Instruction::decode(word, machine.pc()));
    match instruction.map_or("", |instruction| instruction.definition().mnemonic) {
        "add.d" | "sub.d" | "mul.d" | "div.d" => "all registers",
        "cvt.d.s" | "cvt.d.w" | "ldc1" | "sdc1" => "first register",
        mnemonic if mnemonic == "cvt.s.d" || mnemonic.ends_with(".w.d") => "second register",
        _ => "both registers",
    }
}

fn bad_argument(service: u32, value: i32) -> String {
    match service {
        9 if value < 0 => format!("request ({value}) is negative heap amount"),
        9 => format!("request ({value}) exceeds available heap storage"),
        42 => "Upper bound of range cannot be negative".into(),
        _ => format!("invalid argument {value}"),
    }
}

fn input_kind(service: u32) -> &'static str {
    match service {
        5 => "integer",
        6 => "float",
        7 => "double",
        _ => "char",
    }
}
