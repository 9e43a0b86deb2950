//! Compares a stream with the expected one, keeping only the surroundings of the first difference.

use super::normalize::Normalizer;
use super::trail::Trail;
use crate::grader::plan::Text;
use std::io::{self, Read};

const CHUNK: u64 = 1 << 16;
const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

pub struct Comparison {
    text: Text,
    /// The output may go on after the text.
    is_prefix: bool,
    fresh: Normalizer,
    expected: Expected,
    got: Trail,
}

/// The expected bytes in normal form, a chunk at a time.
struct Expected {
    reader: Option<Box<dyn Read + Send>>,
    normalizer: Normalizer,
    chunk: Vec<u8>,
    /// How much has been matched, of the chunk and of the whole.
    used: usize,
    matched: u64,
}

impl Comparison {
    pub fn new(text: Text, is_prefix: bool, fresh: Normalizer) -> io::Result<Self> {
        let expected = Expected {
            reader: Some(text.open()?),
            normalizer: fresh.clone(),
            chunk: Vec::new(),
            used: 0,
            matched: 0,
        };
        Ok(Self { text, is_prefix, got: Trail::new(fresh.clone()), fresh, expected })
    }

    pub fn push(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.got.follow(bytes, |normal| self.expected.take(normal))
    }

    /// Completes "the output ...", if it differs.
    pub fn finish(&mut self) -> io::Result<Option<String>> {
        self.got.end(|normal| self.expected.take(normal))?;
        let how = match (self.expected.upcoming()?.is_empty(), self.got.has_strayed()) {
            (true, strayed) if !strayed || self.is_prefix => return Ok(None),
            (true, _) => "should have ended",
            (false, false) => "ends too soon",
            (false, true) => "differs",
        };
        let (wanted, got) = (self.trace_expected()?, &self.got);
        let mut message = format!("{how} at line {}, column {}", got.line + 1, got.column + 1);
        let excerpts = [("expected:", wanted.excerpt()), ("got:     ", got.excerpt())];
        let width = excerpts.iter().map(|(_, (lead, _))| lead.len()).max().unwrap_or(0);
        for (side, (lead, rest)) in excerpts {
            message += &format!("\n  {side} {lead:>width$}{rest}");
        }
        message += &format!("\n            {:width$}^", "");
        if wanted.rest().starts_with(b"\r\n") && got.rest().starts_with(b"\n") {
            message += "\nThe expected text has Windows line endings; the spec can set ignore = [\"line_endings\"].";
        } else if BYTE_ORDER_MARKS.iter().any(|mark| wanted.rest().starts_with(mark)) {
            message +=
                "\nThe expected text has a byte-order mark; staff should save it as plain UTF-8.";
        }
        Ok(Some(message))
    }

    /// Reads the expected text again, as far as it was matched.
    fn trace_expected(&self) -> io::Result<Trail> {
        let (mut trail, mut reader, mut left) =
            (Trail::new(self.fresh.clone()), self.text.open()?, self.expected.matched);
        while !trail.is_complete() {
            let chunk = read_chunk(&mut reader)?;
            if chunk.is_empty() {
                break;
            }
            trail.follow(&chunk, |normal| {
                let same = left.min(normal.len() as u64);
                left -= same;
                Ok(same as usize)
            })?;
        }
        Ok(trail)
    }
}

impl Expected {
    /// Empty only at the end.
    fn upcoming(&mut self) -> io::Result<&[u8]> {
        while let Some(reader) = self.reader.as_mut().filter(|_| self.used == self.chunk.len()) {
            let written = read_chunk(reader)?;
            self.chunk.clear();
            self.used = 0;
            self.normalizer.push(&written, &mut self.chunk);
            if written.is_empty() {
                self.normalizer.finish(&mut self.chunk);
                self.reader = None;
            }
        }
        Ok(&self.chunk[self.used..])
    }

    /// Moves past as many of the bytes as are expected, and gives their number.
    fn take(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut taken = 0;
        loop {
            let same = common_length(self.upcoming()?, &bytes[taken..]);
            if same == 0 {
                self.matched += taken as u64;
                return Ok(taken);
            }
            self.used += same;
            taken += same;
        }
    }
}

fn read_chunk(reader: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut chunk = Vec::new();
    reader.take(CHUNK).read_to_end(&mut chunk).map(|_| chunk)
}

fn common_length(a: &[u8], b: &[u8]) -> usize {
    let length = a.len().min(b.len());
    if a[..length] == b[..length] {
        length
    } else {
        a.iter().zip(b).take_while(|(a, b)| a == b).count()
    }
}
