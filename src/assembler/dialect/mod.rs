//! How the dialects differ, and which one a program is in.

pub mod evidence;
pub mod profile;
pub mod verdict;
