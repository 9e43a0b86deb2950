//! MARS's dialog boxes, as prompts and messages on the console.

use super::console::{fit_line, next_line, room_for_text};
use super::number_text::{java_int, java_real};
use super::syscalls::{F0, string_at};
use super::{Service, System};
use crate::{Memory, Reg, Registers, Stop};

/// What an input dialog leaves in `$a1`.
#[derive(Clone, Copy)]
enum Status {
    Valid = 0,
    Unreadable = -1,
    Empty = -3,
    TooLong = -4,
}

/// What a confirm dialog leaves in `$a0`.
enum Choice {
    Yes = 0,
    No = 1,
    Cancel = 2,
}

impl System {
    #[cold]
    pub(super) fn message_dialog(
        &mut self,
        service: Service,
        registers: &Registers,
        memory: &Memory,
    ) -> Result<(), Stop> {
        self.print_string(memory, registers[Reg::A0])?;
        match service {
            Service::MessageDialogInt => self.print_integer(registers[Reg::A1] as i32)?,
            Service::MessageDialogFloat => self.print_float(registers)?,
            Service::MessageDialogDouble => self.print_double(registers)?,
            Service::MessageDialogString => self.print_string(memory, registers[Reg::A1])?,
            _ => {}
        }
        self.host.output.print(b"\n")
    }

    #[cold]
    pub(super) fn input_dialog(
        &mut self,
        service: Service,
        registers: &mut Registers,
        memory: &mut Memory,
    ) -> Result<(), Stop> {
        let answer = self.ask(service, string_at(memory, registers[Reg::A0])?)?;
        let mut status = Status::Valid;
        match service {
            Service::ConfirmDialog => {
                registers[Reg::A0] = choice(&answer) as u32;
                return Ok(());
            }
            Service::InputDialogInt => {
                registers[Reg::A0] = or_zero(java_int(&answer), &mut status) as u32;
            }
            Service::InputDialogFloat => {
                registers[F0] = or_zero(java_real::<f32>(&answer), &mut status).to_bits();
            }
            Service::InputDialogDouble => {
                registers.set_double(F0, or_zero(java_real::<f64>(&answer), &mut status).to_bits());
            }
            _ if answer.is_empty() => {}
            _ => {
                let (size, mut stored) = (registers[Reg::A2], Vec::new());
                fit_line(&answer, size, &mut stored);
                memory.write_bytes(registers[Reg::A1], &stored)?;
                if answer.len() > room_for_text(size).unwrap_or(0) {
                    status = Status::TooLong;
                }
            }
        }
        registers[Reg::A1] = if answer.is_empty() { Status::Empty } else { status } as u32;
        Ok(())
    }

    fn ask(&mut self, service: Service, message: &[u8]) -> Result<Vec<u8>, Stop> {
        if !self.guest.prompted {
            self.host.output.print(message)?;
            if message.last().is_some_and(|last| !last.is_ascii_whitespace()) {
                self.host.output.print(b" ")?;
            }
            if service == Service::ConfirmDialog {
                self.host.output.print(b"[yes/no/cancel] ")?;
            }
        }
        let answer = next_line(&mut self.host, service).map(<[u8]>::to_vec);
        self.guest.prompted = matches!(answer, Err(Stop::Interrupted));
        answer
    }
}

fn choice(answer: &[u8]) -> Choice {
    match answer.trim_ascii().first() {
        Some(b'y' | b'Y') => Choice::Yes,
        Some(b'n' | b'N') => Choice::No,
        _ => Choice::Cancel,
    }
}

fn or_zero<T: Default>(value: Option<T>, status: &mut Status) -> T {
    if value.is_none() {
        *status = Status::Unreadable;
    }
    value.unwrap_or_default()
}
