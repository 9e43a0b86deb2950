//! Writes grades for people, gradebooks and other tools.

mod digest;
mod html;
mod machine;
mod terminal;

pub use html::html;
pub use machine::{csv, gradescope, json, junit};
pub use terminal::terminal;
