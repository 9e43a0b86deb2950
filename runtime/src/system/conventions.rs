//! Whose syscalls a program gets.

use serde::{Deserialize, Serialize};

/// The points on which the syscalls of MARS, SPIM and rsim differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conventions {
    /// Reads take only the bytes they need and never fail, where MARS takes a line and checks it.
    pub stream_input: bool,
    /// Floats print as C prints them, not as Java does.
    pub c_floats: bool,
    /// Reading an integer also sets `$v1`: 0 for success.
    pub read_int_status: bool,
}
