//! The usual cases of the commonest services: those that neither fail nor reach the outside world.

use super::number_text::EACH_BYTE;
use super::random::Random;
use super::syscalls::string_at;
use super::{Service, System, console::room_for_text, number_text};
use crate::Memory;

/// A line end among this many bytes is found without a call.
const EARLY: usize = 16;

impl Service {
    /// Those that [`System::try_quickly`] may perform.
    pub const QUICK: [Self; 9] = [
        Self::PrintString,
        Self::ReadInt,
        Self::ReadString,
        Self::ReadChar,
        Self::Sbrk,
        Self::RandomInt,
        Self::RandomRange,
        Self::RandomFloat,
        Self::RandomDouble,
    ];
}

impl System {
    /// Does what [`Self::syscall`] would, or else nothing at all. Gives the values of the registers
    /// that the service writes, the first in the low word; they are never all ones.
    #[inline(always)]
    pub fn try_quickly(
        &mut self,
        service: Service,
        [a0, a1]: [u32; 2],
        memory: &mut Memory,
    ) -> Option<u64> {
        Some(match service {
            Service::PrintString => {
                self.host.output.try_print(string_at(memory, a0).ok()?).then_some(0)?
            }
            Service::ReadInt => self.plain_integer()?.into(),
            Service::ReadString => self.plain_string(memory, a0, a1).map(|()| 0)?,
            Service::ReadChar => self.plain_char()?.into(),
            Service::Sbrk => self.sbrk(a0).ok()?.into(),
            Service::RandomInt => self.generator(a0)?.word().into(),
            Service::RandomRange if a1 as i32 > 0 => self.generator(a0)?.below(a1).into(),
            Service::RandomFloat => self.generator(a0)?.float().to_bits().into(),
            Service::RandomDouble => self.generator(a0)?.double().to_bits(),
            _ => return None,
        })
    }

    #[inline]
    fn generator(&mut self, id: u32) -> Option<&mut Random> {
        self.guest.generators.get_mut(&id)
    }

    /// A line of digits, perhaps after a minus, which every convention reads alike.
    #[inline(always)]
    pub(super) fn plain_integer(&mut self) -> Option<u32> {
        let pending = self.host.at_hand()?;
        let (value, len) = number_text::plain_int(pending)?;
        let end = line_end(&pending[len..])?;
        self.host.skip(len + end);
        Some(value as u32)
    }

    #[inline(always)]
    fn plain_char(&mut self) -> Option<u32> {
        let pending = self.host.at_hand()?;
        let (char, len) = if self.conventions.stream_input {
            (*pending.first()? as i8 as u32, 1)
        } else {
            let (line, len) = first_line(pending, b'\r')?;
            (u32::from(*line.first()?), len)
        };
        self.host.skip(len);
        Some(char)
    }

    /// A line that fits the buffer, with its LF and a NUL.
    #[inline(always)]
    fn plain_string(&mut self, memory: &mut Memory, buffer: u32, size: u32) -> Option<()> {
        let (pending, room) = (self.host.at_hand()?, room_for_text(size)?);
        let also_ends = if self.conventions.stream_input { b'\n' } else { b'\r' };
        let (line, len) = first_line(pending.get(..room + EARLY).unwrap_or(pending), also_ends)?;
        (line.len() < room).then_some(())?;
        let (text, end) = memory.writable(buffer, line.len() + 2)?.split_at_mut(line.len());
        text.copy_from_slice(line);
        end.copy_from_slice(b"\n\0");
        self.host.skip(len);
        Some(())
    }
}

/// The length of the LF or CRLF that `bytes` begin with.
#[inline(always)]
fn line_end(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        _ => None,
    }
}

/// The text before the first LF or `also_ends`, and the length of that with its line end.
#[inline(always)]
fn first_line(bytes: &[u8], also_ends: u8) -> Option<(&[u8], usize)> {
    let len = early_control(bytes)
        .filter(|&at| [b'\n', also_ends].contains(&bytes[at]))
        .or_else(|| memchr::memchr2(b'\n', also_ends, bytes))?;
    let (line, rest) = bytes.split_at(len);
    Some((line, line.len() + line_end(rest)?))
}

/// The place of the first byte up to CR, if it is among the [`EARLY`] ones.
#[inline(always)]
fn early_control(bytes: &[u8]) -> Option<usize> {
    let (words, _) = bytes.first_chunk::<EARLY>()?.as_chunks();
    words.iter().enumerate().find_map(|(index, &word)| {
        let word = u64::from_le_bytes(word);
        let low = word.wrapping_sub(EACH_BYTE * u64::from(b'\r' + 1)) & !word & (EACH_BYTE * 0x80);
        (low != 0).then(|| 8 * index + low.trailing_zeros() as usize / 8)
    })
}
