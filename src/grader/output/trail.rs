//! Follows a stream up to its first difference, to show that place as it was written.

use super::normalize::Normalizer;
use super::tail::keep_last;
use std::io;

/// Bytes shown on each side of a difference.
const CONTEXT: usize = 32;

pub struct Trail {
    normalizer: Normalizer,
    /// Lines, and then bytes, before the present place.
    pub line: usize,
    pub column: usize,
    lead: Vec<u8>,
    /// Once a difference is found, what comes from there on.
    rest: Option<Vec<u8>>,
}

impl Trail {
    pub fn new(normalizer: Normalizer) -> Self {
        Self { normalizer, line: 0, column: 0, lead: Vec::new(), rest: None }
    }

    pub fn has_strayed(&self) -> bool {
        self.rest.is_some()
    }

    pub fn is_complete(&self) -> bool {
        self.rest.as_ref().is_some_and(|rest| rest.len() > CONTEXT)
    }

    /// `agree` is given the bytes in normal form, and says how many of them are right.
    pub fn follow(
        &mut self,
        mut bytes: &[u8],
        agree: impl FnOnce(&[u8]) -> io::Result<usize>,
    ) -> io::Result<()> {
        if self.rest.is_none() {
            let (mut replay, mut normal) = (self.normalizer.clone(), Vec::new());
            self.normalizer.push(bytes, &mut normal);
            let same = agree(&normal)?;
            let mut right = bytes.len();
            if same < normal.len() {
                normal.clear();
                let stays_right = |byte: &&u8| {
                    replay.push(&[**byte], &mut normal);
                    normal.len() <= same
                };
                (right, self.rest) =
                    (bytes.iter().take_while(stays_right).count(), Some(Vec::new()));
            }
            self.advance(&bytes[..right]);
            bytes = &bytes[right..];
        }
        if let Some(rest) = &mut self.rest {
            rest.extend(bytes.iter().take(CONTEXT + 1 - rest.len()));
        }
        Ok(())
    }

    /// The stream is over, which may release white space that was held back.
    pub fn end(&mut self, agree: impl FnOnce(&[u8]) -> io::Result<usize>) -> io::Result<()> {
        let mut normal = Vec::new();
        self.normalizer.finish(&mut normal);
        if self.rest.is_none() && agree(&normal)? < normal.len() {
            self.rest = Some(Vec::new());
        }
        Ok(())
    }

    fn advance(&mut self, bytes: &[u8]) {
        self.line += memchr::memchr_iter(b'\n', bytes).count();
        self.column = memchr::memrchr(b'\n', bytes)
            .map_or(self.column + bytes.len(), |end| bytes.len() - end - 1);
        keep_last(&mut self.lead, bytes, CONTEXT + 1);
    }

    pub fn rest(&self) -> &[u8] {
        self.rest.as_deref().unwrap_or_default()
    }

    /// The quoted text before and from the difference. Where white space is ignored, the cause may lie a line earlier.
    pub fn excerpt(&self) -> (String, String) {
        let whole_line = self.normalizer.changes_nothing();
        let lead = if whole_line {
            &self.lead[self.lead.len().saturating_sub(self.column)..]
        } else {
            &self.lead
        };
        let rest = self.rest().split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        let dots = |bytes: &[u8]| if bytes.len() > CONTEXT { "..." } else { "" };
        (
            format!(
                "{}\"{}",
                dots(lead),
                lead[lead.len().saturating_sub(CONTEXT)..].escape_ascii()
            ),
            format!("{}\"{}", rest[..rest.len().min(CONTEXT)].escape_ascii(), dots(rest)),
        )
    }
}
