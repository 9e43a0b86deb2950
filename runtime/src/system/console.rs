//! The services that print to and read from the console.

use super::number_text::{self, Real};
use super::syscalls::{F12, overrun};
use super::{Service, System, float_text, host::Host};
use crate::{Fault, Memory, Reg, Registers, Stop};

/// SPIM reads a number from a line of at most this many bytes.
const NUMBER_LINE: usize = 255;

/// SPIM lets a program read past the end of input for ever. After this many tries it is stuck.
const MOST_READS_PAST_END: u32 = 10_000;

impl System {
    /// The input as SPIM's services see it.
    #[inline]
    fn stream(&mut self, service: Service) -> Result<&mut Host, Fault> {
        if self.host.reads_past_end() >= MOST_READS_PAST_END {
            return Err(Fault::EndOfInput { service: service.number() });
        }
        Ok(&mut self.host)
    }

    #[inline]
    pub(super) fn print_integer(&mut self, value: impl itoa::Integer) -> Result<(), Stop> {
        self.host.output.print(itoa::Buffer::new().format(value).as_bytes())
    }

    /// Prints a word as `COUNT` digits, in the base that makes them fit.
    pub(super) fn print_digits<const COUNT: usize>(
        &mut self,
        prefix: &[u8],
        word: u32,
    ) -> Result<(), Stop> {
        let width = 32 / COUNT;
        let digit = |place| b"0123456789abcdef"[(word << (place * width) >> (32 - width)) as usize];
        self.host.output.print(prefix)?;
        self.host.output.print(&std::array::from_fn::<_, COUNT, _>(digit))
    }

    pub(super) fn print_float(&mut self, registers: &Registers) -> Result<(), Stop> {
        let text =
            if self.conventions.c_floats { float_text::c_float } else { float_text::java_float };
        self.host.output.print(text(f32::from_bits(registers[F12])).as_bytes())
    }

    pub(super) fn print_double(&mut self, registers: &Registers) -> Result<(), Stop> {
        let text =
            if self.conventions.c_floats { float_text::c_double } else { float_text::java_double };
        self.host.output.print(text(f64::from_bits(registers.double(F12))).as_bytes())
    }

    /// A string that runs off the end of memory is printed before it faults.
    #[inline]
    pub(super) fn print_string(&mut self, memory: &Memory, address: u32) -> Result<(), Stop> {
        let bytes = memory.bytes_from(address)?;
        match memchr::memchr(0, bytes) {
            Some(len) => self.host.output.print(&bytes[..len]),
            None => self.host.output.print(bytes).and(Err(overrun(memory, address, bytes).into())),
        }
    }

    #[inline]
    pub(super) fn read_int(&mut self, registers: &mut Registers) -> Result<(), Stop> {
        let value = if let Some(value) = self.plain_integer() {
            Some(value as i32)
        } else if self.conventions.stream_input {
            number_text::c_int(self.stream(Service::ReadInt)?.read_through_newline(NUMBER_LINE)?)
        } else {
            Some(parse_line(&mut self.host, Service::ReadInt, number_text::java_int)?)
        };
        registers[Reg::V0] = value.unwrap_or(0) as u32;
        if self.conventions.read_int_status {
            registers[Reg::V1] = value.is_none().into();
        }
        Ok(())
    }

    pub(super) fn read_real<T: Real>(&mut self, service: Service) -> Result<T, Stop> {
        if self.conventions.stream_input {
            Ok(T::from_double(number_text::c_real(
                self.stream(service)?.read_through_newline(NUMBER_LINE)?,
            )))
        } else {
            parse_line(&mut self.host, service, number_text::java_real)
        }
    }

    #[inline]
    pub(super) fn read_char(&mut self) -> Result<u32, Stop> {
        if self.conventions.stream_input {
            Ok(self.stream(Service::ReadChar)?.read_byte()?.unwrap_or(b'\n') as i8 as u32)
        } else {
            parse_line(&mut self.host, Service::ReadChar, |line| line.first().map(|&b| b.into()))
        }
    }

    pub(super) fn read_string(
        &mut self,
        memory: &mut Memory,
        buffer: u32,
        size: u32,
    ) -> Result<(), Stop> {
        self.scratch.clear();
        if !self.conventions.stream_input {
            fit_line(next_line(&mut self.host, Service::ReadString)?, size, &mut self.scratch);
        } else if let Some(room) = room_for_text(size) {
            self.stream(Service::ReadString)?;
            self.scratch.extend_from_slice(self.host.read_through_newline(room)?);
            self.scratch.push(0);
        }
        Ok(memory.write_bytes(buffer, &self.scratch)?)
    }
}

/// How many bytes fit before the NUL in a buffer of this signed size, if even the NUL fits.
#[inline]
pub(super) fn room_for_text(size: u32) -> Option<usize> {
    usize::try_from(size as i32).ok()?.checked_sub(1)
}

/// Appends what MARS stores of a line: as much as fits, LF if there is still room, and NUL.
pub(super) fn fit_line(line: &[u8], size: u32, stored: &mut Vec<u8>) {
    if let Some(room) = room_for_text(size) {
        stored.extend_from_slice(&line[..line.len().min(room)]);
        stored.extend_from_slice(if line.len() < room { b"\n\0" } else { b"\0" });
    }
}

#[inline]
pub(super) fn next_line(host: &mut Host, service: Service) -> Result<&[u8], Stop> {
    Ok(host.read_line()?.ok_or(Fault::EndOfInput { service: service.number() })?)
}

#[inline]
fn parse_line<T>(
    host: &mut Host,
    service: Service,
    parse: impl FnOnce(&[u8]) -> Option<T>,
) -> Result<T, Stop> {
    Ok(parse(next_line(host, service)?).ok_or(Fault::BadInput { service: service.number() })?)
}
