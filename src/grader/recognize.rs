//! Tells the grader's own outputs by how they begin. They may be replaced, and are nobody's work.

/// This much of a file is enough to tell.
pub const OPENING_BYTES: u64 = 128;

/// Where the name of the first entry lies in a zip.
const FIRST_NAME: usize = 30;

const OPENINGS: [&str; 5] = [
    "{\n  \"title\":",
    "{\n  \"output\":",
    "name,score,max_score",
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites",
    "<!DOCTYPE html><html lang=\"en\"><head><meta charset=\"utf-8\"><meta name=\"viewport\"",
];

/// Whether a file that begins so is a report or a Gradescope autograder.
pub fn is_report(beginning: &[u8]) -> bool {
    let is_autograder = beginning.starts_with(b"PK\x03\x04")
        && beginning.get(FIRST_NAME..).is_some_and(|name| name.starts_with(b"setup.sh"));
    is_autograder || OPENINGS.iter().any(|opening| beginning.starts_with(opening.as_bytes()))
}
