//! A source file, and how its bytes are read.

use super::limits;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs};

/// A file to assemble, already read.
#[derive(Clone, Debug)]
pub struct Source {
    /// Names the file in messages. Its `.include`s are relative to this path's directory.
    pub path: PathBuf,
    /// Without a byte-order mark. UTF-16 has become UTF-8, and other encodings are as they were.
    pub bytes: Arc<[u8]>,
}

/// A file or directory that cannot be read.
#[derive(Debug)]
pub struct SourceError {
    pub path: PathBuf,
    pub cause: io::Error,
}

impl fmt::Display for SourceError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cannot read {}: {}", self.path.display(), self.cause)
    }
}

impl std::error::Error for SourceError {}

impl Source {
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, SourceError> {
        let path = path.as_ref();
        fs::File::open(path)
            .and_then(|file| Self::from_reader(path, file))
            .map_err(|cause| SourceError { path: path.into(), cause })
    }

    pub fn from_bytes(name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Self {
        Self::from_reader(name.as_ref(), bytes.as_ref()).expect("reading from memory cannot fail")
    }

    /// Stops one byte past the size limit, which is enough for the assembler to refuse the file.
    pub(super) fn from_reader(path: &Path, reader: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        decoded(reader).take(limits::SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Self { path: path.into(), bytes: bytes.into() })
    }

    pub fn name(&self) -> String {
        self.path.to_string_lossy().into_owned()
    }
}

/// Drops a byte-order mark, and turns UTF-16 that has one into UTF-8. Other bytes stay as they are.
pub(crate) fn decoded(reader: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(reader)
}
