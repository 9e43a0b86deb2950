//! What follows the launcher in a built executable.
//!
//! ```text
//! | launcher | payload, as postcard | its length, 8 bytes | STAMP |
//! ```

use super::options::Options;
use crate::program::Program;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

/// Native code and the payload's format hold only within one build of mipsjit, which this names.
const STAMP: &str = concat!("mipsjit ", env!("CARGO_PKG_VERSION"), " ", env!("MIPSJIT_BUILD"));
const TRAILER_SIZE: usize = size_of::<u64>() + STAMP.len();

#[derive(Serialize, Deserialize)]
pub struct Payload<'a> {
    pub program: Program,
    pub entry: Option<String>,
    /// The sources' directories.
    pub homes: Vec<PathBuf>,
    pub options: Options,
    pub cpu_features: Vec<String>,
    /// An encoded `Option<ExactCode>`.
    pub exact: &'a [u8],
    /// For each kind of run, least demanding first, an encoded `Vec<(Request, FastCode)>`.
    /// A run decodes only its own.
    pub fast: Vec<(crate::engine::Observed, &'a [u8])>,
}

/// Kept whole in every executable, where [`is_our_launcher`] looks for it.
fn stamp() -> &'static [u8] {
    std::hint::black_box(STAMP.as_bytes())
}

pub fn is_our_launcher(executable: &[u8]) -> bool {
    memchr::memmem::find(executable, stamp()).is_some() && !executable.ends_with(stamp())
}

pub fn encode(value: &impl Serialize) -> io::Result<Vec<u8>> {
    postcard::to_stdvec(value).map_err(io::Error::other)
}

pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> io::Result<T> {
    postcard::from_bytes(bytes).map_err(|_| damaged())
}

fn damaged() -> io::Error {
    io::Error::other("it is damaged; build it again")
}

impl Payload<'_> {
    pub fn after(&self, launcher: &[u8]) -> io::Result<Vec<u8>> {
        let bytes = encode(self)?;
        Ok([launcher, &bytes, &(bytes.len() as u64).to_le_bytes(), stamp()].concat())
    }
}

/// The encoded payload of an executable, if it has one.
pub fn read(executable: &Path) -> io::Result<Option<Vec<u8>>> {
    let (mut file, mut trailer) = (File::open(executable)?, [0; TRAILER_SIZE]);
    let end = file.seek(SeekFrom::End(-(TRAILER_SIZE as i64)))?;
    file.read_exact(&mut trailer)?;
    let Some((&length, _)) = trailer.split_first_chunk().filter(|(_, rest)| *rest == stamp())
    else {
        return Ok(None);
    };
    let length = u64::from_le_bytes(length);
    file.seek(SeekFrom::Start(end.checked_sub(length).ok_or_else(damaged)?))?;
    let mut bytes = vec![0; length as usize];
    file.read_exact(&mut bytes)?;
    Ok(Some(bytes))
}
