//! The dispatch of a syscall, and the services for the heap, files, time and random numbers.

use super::opening::Mode;
use super::random::Random;
use super::{Service, System, number_text};
use crate::{Access, Fault, Limit, Memory, Reg, Registers, Stop};

pub(super) const F0: Reg = Reg::float(0);
pub(super) const F12: Reg = Reg::float(12);
const FAILED: u32 = u32::MAX;
const MAX_GENERATORS: usize = 1 << 16;
/// MARS plays a note of negative length for this many milliseconds.
const DEFAULT_NOTE: u32 = 1000;

impl System {
    /// Performs the service that `$v0` names.
    pub fn syscall(&mut self, registers: &mut Registers, memory: &mut Memory) -> Result<(), Stop> {
        use Service::*;
        let number = registers[Reg::V0];
        let service = Service::from_number(number).ok_or(Fault::BadSyscall { number })?;
        let [a0, a1, a2] = [Reg::A0, Reg::A1, Reg::A2].map(|reg| registers[reg]);
        match service {
            PrintInt => self.print_integer(a0 as i32)?,
            PrintUnsigned => self.print_integer(a0)?,
            PrintHex => self.print_digits::<8>(b"0x", a0)?,
            PrintBinary => self.print_digits::<32>(b"", a0)?,
            PrintFloat => self.print_float(registers)?,
            PrintDouble => self.print_double(registers)?,
            PrintString => self.print_string(memory, a0)?,
            PrintChar => self.host.output.print(&[a0 as u8])?,
            ReadInt => self.read_int(registers)?,
            ReadFloat => registers[F0] = self.read_real::<f32>(service)?.to_bits(),
            ReadDouble => registers.set_double(F0, self.read_real::<f64>(service)?.to_bits()),
            ReadString => self.read_string(memory, a0, a1)?,
            ReadChar => registers[Reg::V0] = self.read_char()?,
            Sbrk => registers[Reg::V0] = self.sbrk(a0)?,
            Exit => return Err(Stop::Exit(0)),
            ExitWith => return Err(Stop::Exit(a0 as i32)),
            Open => {
                let name = self.scan(memory, a0)?;
                registers[Reg::V0] = self.open(name, a1)?;
            }
            Read | Write if (a2 as i32) < 0 => registers[Reg::V0] = FAILED,
            Read => self.read(registers, memory)?,
            Write => registers[Reg::V0] = self.write(a0, bytes_at(memory, a1, a2)?)?,
            Close => self.host.close(a0)?,
            Time => registers.set_double(Reg::A0, self.host.now()?),
            Sleep if (a0 as i32) < 0 => return Err(bad_argument(service, a0)),
            Sleep => self.host.sleep(a0)?,
            Midi => {}
            MidiAndWait => self.host.sleep(if (a1 as i32) < 0 { DEFAULT_NOTE } else { a1 })?,
            SetSeed => self.set_generator(a0, a1 as i32 as u64)?,
            RandomInt => registers[Reg::A0] = self.draw(a0, Random::word)?,
            RandomRange if a1 as i32 <= 0 => return Err(bad_argument(service, a1)),
            RandomRange => registers[Reg::A0] = self.draw(a0, |random| random.below(a1))?,
            RandomFloat => registers[F0] = self.draw(a0, Random::float)?.to_bits(),
            RandomDouble => registers.set_double(F0, self.draw(a0, Random::double)?.to_bits()),
            ConfirmDialog | InputDialogInt | InputDialogFloat | InputDialogDouble
            | InputDialogString => self.input_dialog(service, registers, memory)?,
            MessageDialog | MessageDialogInt | MessageDialogFloat | MessageDialogDouble
            | MessageDialogString => self.message_dialog(service, registers, memory)?,
            Atoi => {
                let value = number_text::java_int(self.scan(memory, a0)?);
                registers[Reg::V0] = value.unwrap_or(0) as u32;
                registers[Reg::V1] = if value.is_some() { 0 } else { FAILED };
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn sbrk(&mut self, bytes: u32) -> Result<u32, Stop> {
        if (bytes as i32) < 0 {
            return Err(bad_argument(Service::Sbrk, bytes));
        }
        let used = self.guest.heap_used.saturating_add(bytes.next_multiple_of(4));
        if self.heap_limit.is_some_and(|limit| used > limit) {
            return Err(Stop::Limit(Limit::Memory));
        }
        if used > self.heap_room {
            return Err(bad_argument(Service::Sbrk, bytes));
        }
        let address = self.heap_break();
        self.guest.heap_used = used;
        Ok(address)
    }

    /// The string at `address`. The search for its end is charged even if it finds none.
    fn scan<'m>(&mut self, memory: &'m Memory, address: u32) -> Result<&'m [u8], Stop> {
        let string = string_at(memory, address);
        let searched = string.unwrap_or_else(|_| memory.bytes_from(address).unwrap_or_default());
        charge(&mut self.guest.traffic, self.traffic_limit, searched)?;
        Ok(string?)
    }

    fn open(&mut self, name: &[u8], flags: u32) -> Result<u32, Stop> {
        let mode = Mode::from_flags(flags, self.conventions);
        Ok(self.host.open(name, mode)? as u32)
    }

    fn read(&mut self, registers: &mut Registers, memory: &mut Memory) -> Result<(), Stop> {
        let buffer = registers[Reg::A1];
        // One byte more than the buffer can hold is enough to reach the fault.
        let room = memory.room_at(buffer);
        let most = (registers[Reg::A2] as usize).min(room + 1);
        let bytes = match registers[Reg::A0] {
            0 => Some(self.host.read_available(most)?),
            descriptor => self.host.read_file(descriptor, most),
        };
        charge(&mut self.guest.traffic, self.traffic_limit, bytes.unwrap_or_default())?;
        registers[Reg::V0] = bytes.map_or(FAILED, |bytes| bytes.len() as u32);
        Ok(memory.write_bytes(buffer, bytes.unwrap_or_default())?)
    }

    fn write(&mut self, descriptor: u32, bytes: &[u8]) -> Result<u32, Stop> {
        match descriptor {
            1 => self.host.output.print(bytes)?,
            2 => self.host.write_error(bytes)?,
            _ if self.host.write_file(descriptor, bytes)? => {}
            _ => return Ok(FAILED),
        }
        Ok(bytes.len() as u32)
    }

    fn set_generator(&mut self, id: u32, seed: u64) -> Result<(), Stop> {
        let generators = &mut self.guest.generators;
        if generators.len() >= MAX_GENERATORS && !generators.contains_key(&id) {
            return Err(Stop::Limit(Limit::Memory));
        }
        generators.insert(id, Random::new(seed));
        Ok(())
    }

    fn draw<T>(&mut self, id: u32, draw: impl FnOnce(&mut Random) -> T) -> Result<T, Stop> {
        loop {
            if let Some(random) = self.guest.generators.get_mut(&id) {
                return Ok(draw(random));
            }
            let seed = self.host.seed()?;
            self.set_generator(id, seed)?;
        }
    }
}

fn charge(traffic: &mut u64, limit: u64, bytes: &[u8]) -> Result<(), Stop> {
    *traffic += bytes.len() as u64;
    if *traffic > limit { Err(Stop::Limit(Limit::Traffic)) } else { Ok(()) }
}

#[inline]
fn bad_argument(service: Service, value: u32) -> Stop {
    Fault::BadSyscallArgument { service: service.number(), value }.into()
}

/// The fault of reading on beyond `bytes`, which run from `address` to the end of their region.
#[cold]
pub(super) fn overrun(memory: &Memory, address: u32, bytes: &[u8]) -> Fault {
    let address = address.wrapping_add(bytes.len() as u32);
    memory.bytes_from(address).err().unwrap_or(Fault::OutOfRange { access: Access::Load, address })
}

/// The string at `address`, without its NUL.
#[inline]
pub(super) fn string_at(memory: &Memory, address: u32) -> Result<&[u8], Fault> {
    let bytes = memory.bytes_from(address)?;
    memchr::memchr(0, bytes).map(|len| &bytes[..len]).ok_or_else(|| overrun(memory, address, bytes))
}

fn bytes_at(memory: &Memory, address: u32, count: u32) -> Result<&[u8], Fault> {
    if count == 0 {
        return Ok(&[]);
    }
    let bytes = memory.bytes_from(address)?;
    bytes.get(..count as usize).ok_or_else(|| overrun(memory, address, bytes))
}
