//! The strings that native code prints without calling the host.

use crate::program::Program;

pub const LONGEST_STRING: usize = 64;
/// Strings are read and written eight bytes at a time, so this much may be touched.
pub const LONGEST_PRINT: usize = LONGEST_STRING + 8;

/// The string that the program starts with at an address, with its NUL, unless it is empty or long.
/// All of [`LONGEST_PRINT`] bytes from there are valid to read.
pub fn short_string_at(program: &Program, address: u32) -> Option<&[u8]> {
    let data = program.layout.data;
    if !data.contains(address) || !data.contains(address + LONGEST_PRINT as u32) {
        return None;
    }
    // Later runs overwrite earlier ones.
    let bytes = program.data.iter().rev().find_map(|run| {
        let rest = run.bytes.get(address.checked_sub(run.start)? as usize..)?;
        (!rest.is_empty()).then_some(rest)
    })?;
    let length = bytes.iter().take(LONGEST_STRING).position(|&byte| byte == 0)?;
    (length > 0).then(|| &bytes[..=length])
}
