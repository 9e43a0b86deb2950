//! The end of a stream that is too long to keep.

/// Appends `bytes`, and keeps only the last `count`.
pub fn keep_last(kept: &mut Vec<u8>, bytes: &[u8], count: usize) {
    kept.extend_from_slice(&bytes[bytes.len().saturating_sub(count)..]);
    kept.drain(..kept.len().saturating_sub(count));
}
