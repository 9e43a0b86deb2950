//! Machine code in executable memory.
//!
//! Calls within it are relative and it holds no addresses, so its bytes run wherever they are copied to.

use memmap2::MmapMut;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{io, ops::Deref};

/// The translator's code lies in Cranelift's memory. Deserialised code gets a mapping of its own, so
/// that a built executable needs no Cranelift.
pub struct MachineCode(Box<dyn Deref<Target = [u8]> + Send + Sync>);

impl MachineCode {
    /// The owner's bytes must be executable, and stay where they are.
    pub fn owned_by(owner: impl Deref<Target = [u8]> + Send + Sync + 'static) -> Self {
        Self(Box::new(owner))
    }

    /// The copy is writable first and executable afterwards, never both.
    fn copy_of(bytes: &[u8]) -> io::Result<Self> {
        let mut writable = MmapMut::map_anon(bytes.len())?;
        writable.copy_from_slice(bytes);
        let code = writable.make_exec()?;
        let range = code.as_ptr_range();
        // SAFETY: the range is one live mapping. ARM's instruction cache does not follow stores by itself.
        if !unsafe { clear_cache::clear_cache(range.start, range.end) } {
            return Err(io::Error::other("cannot flush the instruction cache"));
        }
        Ok(Self::owned_by(code))
    }
}

impl Deref for MachineCode {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl Serialize for MachineCode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self)
    }
}

impl<'de> Deserialize<'de> for MachineCode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::copy_of(<&[u8]>::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
