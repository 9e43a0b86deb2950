//! Ctrl-C during a syscall that waits. The flag is process-wide, so this test has its own process.

use mipsjit_runtime::system::{Capture, Clock, Conventions, Io, Service, System, interrupt};
use mipsjit_runtime::{Layout, Memory, Reg, Registers, Stop};
use std::io::{self, Read};

/// Input that a signal interrupts once.
struct Signal(bool);

impl Read for Signal {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        if !std::mem::take(&mut self.0) {
            return Ok(0);
        }
        interrupt::request(interrupt::CTRL_C);
        Err(io::ErrorKind::Interrupted.into())
    }
}

#[test]
fn an_interrupted_syscall_can_be_run_again() {
    let (layout, seen) = (Layout::DEFAULT, Capture::new());
    let input = b"1".chain(Signal(true)).chain(&b"2\n"[..]);
    let io = Io::default().input(input).output(seen.clone()).clock(Clock::Real);
    let mars = Conventions { stream_input: false, c_floats: false, read_int_status: false };
    let mut system = System::new(mars, &layout, io);
    let (mut registers, mut memory) =
        (Registers::initial(&layout), Memory::new(layout, false).unwrap());
    memory.write_bytes(layout.data_base, b"n? \0").unwrap();
    let mut call = |service: Service, a0| {
        (registers[Reg::V0], registers[Reg::A0]) = (service.number(), a0);
        system.syscall(&mut registers, &mut memory).map(|()| registers[Reg::A0])
    };

    assert!(matches!(call(Service::InputDialogInt, layout.data_base), Err(Stop::Interrupted)));
    assert!(matches!(call(Service::Sleep, 3_600_000), Err(Stop::Interrupted)));
    interrupt::clear();
    assert_eq!(call(Service::InputDialogInt, layout.data_base).unwrap(), 12);
    assert_eq!(seen.text(), "n? ");
}
