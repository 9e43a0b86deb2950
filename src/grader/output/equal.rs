//! Compares a stream with the expected one, keeping only the surroundings of the first difference.

use super::normalize::Normalizer;
use super::{keep_last, quoted};
use std::io::{self, Read};

const CHUNK: u64 = 1 << 16;
/// Bytes shown on each side of a difference.
const CONTEXT: usize = 36;

pub struct Comparison {
    reader: Box<dyn Read + Send>,
    normalizer: Normalizer,
    /// Expected bytes, of which the first `matched` have been seen.
    expected: Vec<u8>,
    matched: usize,
    exhausted: bool,
    line: usize,
    column: usize,
    /// The last bytes that agreed.
    agreed: Vec<u8>,
    /// What came from the first difference on.
    stray: Option<Vec<u8>>,
}

impl Comparison {
    pub fn new(reader: Box<dyn Read + Send>, normalizer: Normalizer) -> Self {
        let (expected, agreed) = (Vec::new(), Vec::new());
        Self {
            reader,
            normalizer,
            expected,
            matched: 0,
            exhausted: false,
            line: 0,
            column: 0,
            agreed,
            stray: None,
        }
    }

    /// The expected bytes still to come: more than [`CONTEXT`] of them, unless they end sooner.
    fn upcoming(&mut self) -> io::Result<&[u8]> {
        while self.expected.len() - self.matched <= CONTEXT && !self.exhausted {
            self.expected.drain(..std::mem::take(&mut self.matched));
            let mut chunk = Vec::new();
            self.exhausted = self.reader.by_ref().take(CHUNK).read_to_end(&mut chunk)? == 0;
            self.normalizer.push(&chunk, &mut self.expected);
            if self.exhausted {
                self.normalizer.finish(&mut self.expected);
            }
        }
        Ok(&self.expected[self.matched..])
    }

    pub fn push(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        while self.stray.is_none() && !bytes.is_empty() {
            let same = common_length(self.upcoming()?, bytes);
            if same == 0 {
                self.stray = Some(Vec::new());
            }
            self.advance(&bytes[..same]);
            bytes = &bytes[same..];
        }
        if let Some(stray) = &mut self.stray {
            stray.extend(bytes.iter().take(CONTEXT + 1 - stray.len()));
        }
        Ok(())
    }

    fn advance(&mut self, same: &[u8]) {
        self.matched += same.len();
        self.line += memchr::memchr_iter(b'\n', same).count();
        self.column = memchr::memrchr(b'\n', same)
            .map_or(self.column + same.len(), |end| same.len() - end - 1);
        keep_last(&mut self.agreed, same, CONTEXT);
    }

    /// Completes "the output ...", if it differs.
    pub fn finish(&mut self, may_go_on: bool) -> io::Result<Option<String>> {
        let wanted = self.upcoming()?.to_vec();
        let got = self.stray.as_deref().unwrap_or_default();
        let how = match (wanted.is_empty(), got.is_empty()) {
            (true, true) => return Ok(None),
            (true, false) if may_go_on => return Ok(None),
            (true, false) => "should have ended",
            (false, true) => "ends too soon",
            (false, false) => "differs",
        };
        let mut message = String::from(how);
        if self.normalizer.keeps_lines() {
            message += &format!(" at line {}, column {}", self.line + 1, self.column + 1);
        }
        let lead = &self.agreed[self.agreed.len().saturating_sub(self.column)..];
        let dots = if lead.len() < self.column { "..." } else { "" };
        for (side, rest) in [("expected:", &wanted[..]), ("got:     ", got)] {
            let line = rest.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
            message += &format!(
                "\n  {side} {dots}{}",
                quoted(&[lead, line].concat(), lead.len() + CONTEXT)
            );
        }
        message += &format!("\n{:1$}^", "", 13 + dots.len() + lead.escape_ascii().count());
        if wanted.starts_with(b"\r\n") && got.starts_with(b"\n") {
            message += "\nThe expected text has Windows line endings; the spec can set ignore = [\"line_endings\"].";
        } else if [&b"\xef\xbb\xbf"[..], b"\xff\xfe", b"\xfe\xff"]
            .iter()
            .any(|mark| wanted.starts_with(mark))
        {
            message +=
                "\nThe expected text has a byte-order mark; staff should save it as plain UTF-8.";
        }
        Ok(Some(message))
    }
}

fn common_length(a: &[u8], b: &[u8]) -> usize {
    let length = a.len().min(b.len());
    if a[..length] == b[..length] {
        length
    } else {
        a.iter().zip(b).take_while(|(a, b)| a == b).count()
    }
}
