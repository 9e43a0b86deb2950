//! The one edit made to finished machine code, and only to that for x86-64.
//!
//! Cranelift tests for signed overflow with `seto r; test r, r; jne trap`. A plain `jo trap` does the
//! same, and can take a third off the time of a short loop.

use std::iter::repeat;
use std::ops::Range;

/// Of `seto r; test r, r`, without and with register prefixes.
const TEST_LENGTHS: [usize; 2] = [5, 7];
/// A prefix that at most hints that a branch is not taken. It fills the gap, where a `nop` would take a slot.
const NOT_TAKEN: u8 = 0x2e;
const JNE: [u8; 2] = [0x0f, 0x85];
const JO: [u8; 2] = [0x0f, 0x80];

/// `instructions` are the stretches of `code` that each came from one guest instruction, so a match within
/// one cannot begin in another's constant. `is_trap` knows the code's traps.
pub fn shorten_overflow_tests(
    code: &mut [u8],
    instructions: impl Iterator<Item = Range<usize>>,
    is_trap: impl Fn(usize) -> bool,
) {
    for (start, limit) in instructions.flat_map(|range| range.clone().zip(repeat(range.end))) {
        let mut ends = TEST_LENGTHS.into_iter().map(|len| start + len).filter(|&end| end < limit);
        let Some(jump) = ends.find(|&end| code.get(start..end).is_some_and(is_flag_test)) else {
            continue;
        };
        let Some(&[a, b, ref distance @ ..]) = code[jump..].first_chunk::<6>() else { continue };
        if [a, b] == JNE
            && is_trap((jump + 6).wrapping_add_signed(i32::from_le_bytes(*distance) as isize))
        {
            code[start..jump].fill(NOT_TAKEN);
            code[jump..jump + 2].copy_from_slice(&JO);
        }
    }
}

/// Whether this is `seto r` and `test r, r`. Registers past the first four need a prefix.
fn is_flag_test(bytes: &[u8]) -> bool {
    let same_register = |set: u8, test: u8| set & 0xf8 == 0xc0 && test == set | (set & 7) << 3;
    match *bytes {
        [0x0f, 0x90, set, 0x84, test]
        | [0x40, 0x0f, 0x90, set, 0x40, 0x84, test]
        | [0x41, 0x0f, 0x90, set, 0x45, 0x84, test] => same_register(set, test),
        _ => false,
    }
}
