//! The record of effects on the outside world, from which a replay gets its answers.
//!
//! It lives in memory only. An effect that gets the same answer many times in a row takes one entry,
//! so polling the clock costs an entry for each millisecond, and reading a file a byte for each byte.

use super::tape::Tape;
use crate::Stop;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Input,
    ErrorText,
    Open,
    Read,
    Write,
    Close,
    Time,
    Sleep,
    Seed,
}

#[derive(Clone, Copy)]
struct Entry {
    effect: Effect,
    answer: i64,
    /// How often in a row the effect got this answer.
    times: u32,
}

/// A place between two effects.
#[derive(Clone, Copy, Debug, Default)]
pub struct Position {
    entry: u64,
    /// How many of that entry's times lie before this place.
    taken: u32,
    /// The offset of the next byte of [`Journal::file_bytes`].
    file_byte: u64,
}

#[derive(Default)]
pub struct Journal {
    entries: Tape<Entry>,
    /// What reads of files gave, end to end.
    file_bytes: Tape<u8>,
    next: Position,
    recording: bool,
    /// What the latest read of a file gave.
    latest_read: Vec<u8>,
}

impl Journal {
    /// Gives the recorded answer if this effect has already happened, and performs it if not.
    ///
    /// If `perform` fails, it must have done nothing worth recording.
    pub fn once(
        &mut self,
        effect: Effect,
        perform: impl FnOnce() -> Result<i64, Stop>,
    ) -> Result<i64, Stop> {
        if let Some(answer) = self.replay(effect) {
            self.free_if_spent();
            return Ok(answer);
        }
        let answer = perform()?;
        if self.recording {
            self.record(effect, answer);
        }
        Ok(answer)
    }

    /// Like [`Self::once`], for the read of a file. `read` appends the bytes and says whether it could.
    pub fn read_once(&mut self, read: impl FnOnce(&mut Vec<u8>) -> bool) -> Option<&[u8]> {
        const FAILED: i64 = -1;
        self.latest_read.clear();
        if let Some(answer) = self.replay(Effect::Read) {
            let count = answer.max(0) as usize;
            let bytes = &self.file_bytes.items_from(self.next.file_byte)[..count];
            self.latest_read.extend_from_slice(bytes);
            self.next.file_byte += count as u64;
            self.free_if_spent();
            return (answer != FAILED).then_some(&self.latest_read);
        }
        let succeeded = read(&mut self.latest_read);
        if self.recording && succeeded {
            self.file_bytes.append(&self.latest_read);
            self.next.file_byte = self.file_bytes.end();
            self.record(Effect::Read, self.latest_read.len() as i64);
        } else if self.recording {
            self.record(Effect::Read, FAILED);
        }
        succeeded.then_some(&self.latest_read)
    }

    fn record(&mut self, effect: Effect, answer: i64) {
        if let Some(last) = self.entries.last_mut()
            && (last.effect, last.answer) == (effect, answer)
            && last.times < u32::MAX
        {
            last.times += 1;
            self.next.taken = last.times;
        } else {
            self.entries.append(&[Entry { effect, answer, times: 1 }]);
            self.next.taken = 1;
        }
        self.next.entry = self.entries.end() - 1;
    }

    /// The entry that has the next answer, and the position after that answer.
    fn upcoming(&self) -> Option<(Entry, Position)> {
        let next = self.next;
        match *self.entries.items_from(next.entry) {
            [entry, ..] if next.taken < entry.times => {
                Some((entry, Position { taken: next.taken + 1, ..next }))
            }
            [_, entry, ..] => Some((entry, Position { entry: next.entry + 1, taken: 1, ..next })),
            _ => None,
        }
    }

    fn replay(&mut self, effect: Effect) -> Option<i64> {
        let (entry, after) = self.upcoming()?;
        if entry.effect != effect {
            // The program has taken another path, so the rest of the record does not apply.
            self.forget_future();
            return None;
        }
        self.next = after;
        Some(entry.answer)
    }

    fn free_if_spent(&mut self) {
        if !self.recording && self.upcoming().is_none() {
            self.next.entry = self.entries.end();
            self.next.taken = 0;
            self.forget_before(self.next);
        }
    }

    fn forget_before(&mut self, position: Position) {
        self.entries.forget_before(position.entry);
        self.file_bytes.forget_before(position.file_byte);
    }

    pub fn position(&self) -> Position {
        self.next
    }

    pub fn seek(&mut self, position: Position) {
        let kept = self.entries.start()..=self.entries.end();
        assert!(kept.contains(&position.entry), "the mark is outside the journal");
        self.next = position;
    }

    /// Records from now on, and drops what lies before `position`.
    pub fn keep_from(&mut self, position: Position) {
        let past = self.entries.start()..=self.next.entry;
        assert!(past.contains(&position.entry), "the mark is outside the journal");
        self.forget_before(position);
        self.recording = true;
    }

    pub fn stop_recording(&mut self) {
        self.recording = false;
        self.free_if_spent();
    }

    pub fn forget_future(&mut self) {
        self.file_bytes.truncate(self.next.file_byte);
        if self.next.taken == 0 {
            self.entries.truncate(self.next.entry);
        } else {
            self.entries.truncate(self.next.entry + 1);
            self.entries.last_mut().expect("part of it is taken").times = self.next.taken;
        }
        self.free_if_spent();
    }

    #[inline]
    pub fn memory(&self) -> usize {
        self.entries.memory() + self.file_bytes.memory()
    }
}
