//! A guest that makes syscalls, for the tests in this folder.

mod console;
mod files;
mod floats;
mod flood;
mod output;
mod quick;
mod replay;
mod services;

use super::{Capture, Conventions, Io, Service, Sink, System};
use crate::{Fault, Layout, Limit, Memory, Reg, Registers, Stop};
use std::io;

const MARS: Conventions =
    Conventions { stream_input: false, c_floats: false, read_int_status: false };
const RSIM: Conventions = Conventions { stream_input: true, c_floats: true, read_int_status: true };
const TEXT: u32 = 0x1001_0000;
const BUFFER: u32 = 0x1002_0000;

struct Guest {
    system: System,
    registers: Registers,
    memory: Memory,
    /// Takes both streams, so that their order shows.
    seen: Capture,
}

impl Guest {
    fn new(conventions: Conventions, io: Io) -> Self {
        let (seen, layout) = (Capture::new(), Layout::DEFAULT);
        Self {
            system: System::new(conventions, &layout, io.output(seen.clone()).error(seen.clone())),
            registers: Registers::initial(&layout),
            memory: Memory::new(layout, false).unwrap(),
            seen,
        }
    }

    fn reading(conventions: Conventions, input: &str) -> Self {
        Self::new(conventions, Io::default().input_bytes(input))
    }

    /// Returns `$v0`.
    fn try_call(&mut self, service: Service, arguments: &[u32]) -> Result<i32, Stop> {
        self.registers[Reg::V0] = service.number();
        for (reg, &value) in [Reg::A0, Reg::A1, Reg::A2].into_iter().zip(arguments) {
            self.registers[reg] = value;
        }
        self.system.syscall(&mut self.registers, &mut self.memory)?;
        Ok(self.registers[Reg::V0] as i32)
    }

    fn call(&mut self, service: Service, arguments: &[u32]) -> i32 {
        self.try_call(service, arguments).unwrap()
    }

    /// Returns `$a0`.
    fn call_for_a0(&mut self, service: Service, arguments: &[u32]) -> i32 {
        self.call(service, arguments);
        self.registers[Reg::A0] as i32
    }

    fn fault(&mut self, service: Service, arguments: &[u32]) -> Fault {
        match self.try_call(service, arguments) {
            Err(Stop::Fault(fault)) => fault,
            other => panic!("expected a fault, got {other:?}"),
        }
    }

    fn limit(&mut self, service: Service, arguments: &[u32]) -> Limit {
        match self.try_call(service, arguments) {
            Err(Stop::Limit(limit)) => limit,
            other => panic!("expected a limit, got {other:?}"),
        }
    }

    fn put(&mut self, text: &str) -> u32 {
        self.memory.write_bytes(TEXT, &[text.as_bytes(), b"\0"].concat()).unwrap();
        TEXT
    }

    fn print(&mut self, text: &str) {
        let text = self.put(text);
        self.call(Service::PrintString, &[text]);
    }

    fn open(&mut self, name: &str, flags: u32) -> i32 {
        let name = self.put(name);
        self.call(Service::Open, &[name, flags])
    }

    fn write(&mut self, descriptor: i32, text: &str) -> i32 {
        let address = self.put(text);
        self.call(Service::Write, &[descriptor as u32, address, text.len() as u32])
    }

    fn read(&mut self, descriptor: i32, most: u32) -> String {
        let count = self.call(Service::Read, &[descriptor as u32, BUFFER, most]);
        String::from_utf8(self.memory.bytes_from(BUFFER).unwrap()[..count as usize].into()).unwrap()
    }

    fn read_string(&mut self, size: u32) -> String {
        self.call(Service::ReadString, &[BUFFER, size]);
        self.buffer()
    }

    fn buffer(&self) -> String {
        String::from_utf8(super::syscalls::string_at(&self.memory, BUFFER).unwrap().into()).unwrap()
    }

    fn output(&mut self) -> String {
        self.system.flush().unwrap();
        self.seen.text()
    }
}

/// Input that arrives in the given pieces.
struct Pieces(std::vec::IntoIter<&'static str>);

fn pieces(pieces: Vec<&'static str>) -> Io {
    Io::default().input(Pieces(pieces.into_iter()))
}

impl io::Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.next().unwrap_or("").as_bytes().read(buffer)
    }
}

/// A sink that shows where each write ends and where the program paused.
struct Terminal(Capture);

impl Sink for Terminal {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write(&[bytes, b"|"].concat())
    }

    fn is_eager(&self) -> bool {
        true
    }

    fn pause(&mut self) -> io::Result<()> {
        self.0.write(b"~")
    }
}
