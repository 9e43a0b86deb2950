//! The record of effects on the outside world, from which a replay gets its answers.

use super::spool::Spool;
use crate::Stop;
use std::io;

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

/// An entry is its effect, its answer and the length of its data, and then the data.
const HEADER: usize = 1 + size_of::<i64>() + size_of::<u32>();

/// The offset of an entry.
pub type Position = u64;

#[derive(Default)]
pub struct Journal {
    entries: Spool,
    next: Position,
    recording: bool,
    /// The data of the latest answer.
    latest: Vec<u8>,
}

impl Journal {
    /// Gives the recorded answer if this effect has already happened, and performs it if not.
    ///
    /// `perform` may add data to its answer. If it fails, it must have done nothing worth recording.
    pub fn once(
        &mut self,
        effect: Effect,
        perform: impl FnOnce(&mut Vec<u8>) -> Result<i64, Stop>,
    ) -> Result<i64, Stop> {
        self.latest.clear();
        if let Some(answer) = self.replay(effect).map_err(unreadable)? {
            return Ok(answer);
        }
        let answer = perform(&mut self.latest)?;
        if self.recording {
            self.record(effect, answer);
        }
        Ok(answer)
    }

    fn record(&mut self, effect: Effect, answer: i64) {
        let mut header = [effect as u8; HEADER];
        header[1..9].copy_from_slice(&answer.to_le_bytes());
        header[9..].copy_from_slice(&(self.latest.len() as u32).to_le_bytes());
        self.entries.append(&header);
        self.entries.append(&self.latest);
        self.next = self.entries.end();
    }

    fn replay(&mut self, effect: Effect) -> io::Result<Option<i64>> {
        if self.next == self.entries.end() {
            return Ok(None);
        }
        let mut header = [0; HEADER];
        self.entries.read(self.next, &mut header)?;
        let [recorded, answer @ .., a, b, c, d] = header;
        if recorded != effect as u8 {
            // The program has taken another path, so the rest of the record does not apply.
            self.forget_future();
            return Ok(None);
        }
        self.latest.resize(u32::from_le_bytes([a, b, c, d]) as usize, 0);
        self.entries.read(self.next + HEADER as u64, &mut self.latest)?;
        self.next += (HEADER + self.latest.len()) as u64;
        self.free_if_spent();
        Ok(Some(i64::from_le_bytes(answer)))
    }

    fn free_if_spent(&mut self) {
        if !self.recording && self.next == self.entries.end() {
            self.entries.drop_before(self.next);
        }
    }

    pub fn latest_data(&self) -> &[u8] {
        &self.latest
    }

    pub fn position(&self) -> Position {
        self.next
    }

    pub fn seek(&mut self, position: Position) {
        let kept = self.entries.start()..=self.entries.end();
        assert!(kept.contains(&position), "the mark is outside the journal");
        self.next = position;
    }

    /// Records from now on, and drops what lies before `position`.
    pub fn keep_from(&mut self, position: Position) {
        let past = self.entries.start()..=self.next;
        assert!(past.contains(&position), "the mark is outside the journal");
        self.entries.drop_before(position);
        self.recording = true;
    }

    pub fn stop_recording(&mut self) {
        self.recording = false;
        self.free_if_spent();
    }

    pub fn forget_future(&mut self) {
        self.entries.truncate(self.next);
        self.free_if_spent();
    }

    #[inline]
    pub fn memory(&self) -> usize {
        self.entries.memory()
    }
}

fn unreadable(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot read a temporary file: {error}"))
}
