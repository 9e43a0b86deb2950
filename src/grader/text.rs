//! A test's input or expected output, given in the spec or in a file.

use crate::assembler::decoded;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Text {
    Inline(String),
    File(PathBuf),
    /// A file for a standard stream. An editor's byte-order mark is no part of it.
    Saved(PathBuf),
    /// The same with CRLF line ends, whose carriage returns are no part of it either.
    SavedOnWindows(PathBuf),
    /// The file that keeps what the reference solution wrote.
    Answer(PathBuf),
}

impl Text {
    /// A file for a standard stream, whose beginning tells how it was saved.
    pub fn saved(path: PathBuf) -> Self {
        const SAMPLE: u64 = 8 << 10;
        let mut sample = Vec::new();
        // A file that cannot be read is reported when it is needed.
        let _ =
            File::open(&path).and_then(|file| decoded(file).take(SAMPLE).read_to_end(&mut sample));
        let sample = String::from_utf8_lossy(&sample);
        let whole_lines = &sample[..sample.rfind('\n').map_or(0, |end| end + 1)];
        let is_text = |line: &str| !line.contains(['\r', '\n', '\0']);
        if !whole_lines.is_empty() && whole_lines.split("\r\n").all(is_text) {
            return Self::SavedOnWindows(path);
        }
        Self::Saved(path)
    }

    pub fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::Inline(text) => Box::new(io::Cursor::new(text.clone())),
            Self::File(path) | Self::Answer(path) => Box::new(File::open(path)?),
            Self::Saved(path) => Box::new(FullReads(decoded(File::open(path)?))),
            Self::SavedOnWindows(path) => {
                Box::new(FullReads(WithoutReturns(decoded(File::open(path)?))))
            }
        })
    }

    pub fn bytes(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open()?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn size(&self) -> u64 {
        match self {
            Self::Inline(text) => text.len() as u64,
            Self::File(path)
            | Self::Saved(path)
            | Self::SavedOnWindows(path)
            | Self::Answer(path) => path.metadata().map_or(0, |file| file.len()),
        }
    }
}

/// Fills the whole buffer, as a file does. A program's `read` takes a short one for all there is.
struct FullReads<R>(R);

impl<R: Read> Read for FullReads<R> {
    fn read(&mut self, mut buffer: &mut [u8]) -> io::Result<usize> {
        let room = buffer.len() as u64;
        io::copy(&mut self.0.by_ref().take(room), &mut buffer).map(|count| count as usize)
    }
}

struct WithoutReturns<R>(R);

impl<R: Read> Read for WithoutReturns<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.0.read(buffer)?;
            let mut kept = 0;
            for index in 0..count {
                buffer[kept] = buffer[index];
                kept += usize::from(buffer[index] != b'\r');
            }
            if kept > 0 || count == 0 {
                return Ok(kept);
            }
        }
    }
}
