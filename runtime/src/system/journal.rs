//! The record of effects on the outside world, from which a replay gets its answers.

use crate::Stop;
use std::collections::VecDeque;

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

struct Entry {
    effect: Effect,
    answer: i64,
    /// How many bytes of data go with the answer.
    data_len: u32,
}

/// Counts of entries and data bytes since the journal was made.
#[derive(Clone, Copy, Debug, Default)]
pub struct Position {
    entry: usize,
    data: usize,
}

#[derive(Default)]
pub struct Journal {
    entries: VecDeque<Entry>,
    data: VecDeque<u8>,
    first: Position,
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
        if let Some(answer) = self.replay(effect) {
            return Ok(answer);
        }
        let answer = perform(&mut self.latest)?;
        if self.recording {
            self.entries.push_back(Entry { effect, answer, data_len: self.latest.len() as u32 });
            self.data.extend(&self.latest);
            self.advance();
        }
        Ok(answer)
    }

    fn replay(&mut self, effect: Effect) -> Option<i64> {
        let entry = self.entries.get(self.next.entry - self.first.entry)?;
        if entry.effect != effect {
            // The program has taken another path, so the rest of the record does not apply.
            self.forget_future();
            return None;
        }
        let (answer, start) = (entry.answer, self.next.data - self.first.data);
        self.latest.extend(self.data.range(start..start + entry.data_len as usize));
        self.advance();
        self.free_if_spent();
        Some(answer)
    }

    fn advance(&mut self) {
        self.next.entry += 1;
        self.next.data += self.latest.len();
    }

    fn free_if_spent(&mut self) {
        if !self.recording && self.next.entry == self.first.entry + self.entries.len() {
            (self.entries, self.data, self.first) = (VecDeque::new(), VecDeque::new(), self.next);
        }
    }

    pub fn latest_data(&self) -> &[u8] {
        &self.latest
    }

    pub fn position(&self) -> Position {
        self.next
    }

    pub fn seek(&mut self, position: Position) {
        let kept = self.first.entry..=self.first.entry + self.entries.len();
        assert!(kept.contains(&position.entry), "the mark is outside the journal");
        self.next = position;
    }

    /// Records from now on, and drops what lies before `position`.
    pub fn keep_from(&mut self, position: Position) {
        let past = self.first.entry..=self.next.entry;
        assert!(past.contains(&position.entry), "the mark is outside the journal");
        self.entries.drain(..position.entry - self.first.entry);
        self.data.drain(..position.data - self.first.data);
        (self.first, self.recording) = (position, true);
    }

    pub fn stop_recording(&mut self) {
        self.recording = false;
        self.free_if_spent();
    }

    pub fn forget_future(&mut self) {
        self.entries.truncate(self.next.entry - self.first.entry);
        self.data.truncate(self.next.data - self.first.data);
        self.free_if_spent();
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        self.entries.len() * size_of::<Entry>() + self.data.len()
    }
}
