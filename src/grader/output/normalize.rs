//! Rewrites a stream so that the differences a test ignores disappear.

use crate::grader::plan::Ignore;

#[derive(Clone, Default)]
pub struct Normalizer {
    /// A bit for each [`Ignore`].
    ignored: u8,
    /// White space is held back until it is known what follows it.
    newlines: usize,
    blanks: Vec<u8>,
    begun: bool,
}

impl Normalizer {
    pub fn new(ignore: &[Ignore]) -> Self {
        Self {
            ignored: ignore.iter().fold(0, |bits, &what| bits | 1 << what as u8),
            ..Self::default()
        }
    }

    pub fn ignores(&self, what: Ignore) -> bool {
        self.ignored & 1 << what as u8 != 0
    }

    pub fn changes_nothing(&self) -> bool {
        self.ignored == 0
    }

    pub fn push(&mut self, bytes: &[u8], out: &mut Vec<u8>) {
        if self.changes_nothing() {
            return out.extend_from_slice(bytes);
        }
        for &byte in bytes {
            match byte {
                b'\r' if self.ignores(Ignore::LineEndings) => {}
                b' ' | b'\t'..=b'\r' if self.ignores(Ignore::Whitespace) => {}
                b' ' | b'\t'..=b'\r' if self.ignores(Ignore::Spacing) => {
                    self.blanks.resize(usize::from(self.begun), b' ')
                }
                b'\n' => self.end_line(out),
                b' ' | b'\t'..=b'\r' => self.blanks.push(byte),
                _ if self.ignores(Ignore::Punctuation)
                    && byte.is_ascii()
                    && !byte.is_ascii_alphanumeric()
                    && byte != b'-' => {}
                _ if self.ignores(Ignore::Letters) && byte.is_ascii_alphabetic() => {}
                _ => {
                    self.release(out);
                    out.push(if self.ignores(Ignore::Case) {
                        byte.to_ascii_lowercase()
                    } else {
                        byte
                    });
                    self.begun = true;
                }
            }
        }
    }

    fn end_line(&mut self, out: &mut Vec<u8>) {
        let is_blank = self.newlines > 0 || !self.begun;
        if is_blank && self.ignores(Ignore::BlankLines) {
            return self.blanks.clear();
        }
        if self.ignores(Ignore::TrailingWhitespace) {
            self.blanks.clear();
        } else {
            self.release(out);
        }
        self.newlines += 1;
    }

    fn release(&mut self, out: &mut Vec<u8>) {
        out.resize(out.len() + std::mem::take(&mut self.newlines), b'\n');
        out.append(&mut self.blanks);
    }

    pub fn finish(&mut self, out: &mut Vec<u8>) {
        if !self.ignores(Ignore::TrailingWhitespace) && !self.ignores(Ignore::Spacing) {
            self.release(out);
        }
    }

    pub fn whole(mut self, bytes: &[u8]) -> Vec<u8> {
        let mut out = Vec::new();
        self.push(bytes, &mut out);
        self.finish(&mut out);
        out
    }
}
