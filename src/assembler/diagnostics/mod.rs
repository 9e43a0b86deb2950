//! Errors and warnings: as a stage raises them, as they are collected, and as a person reads them.

pub mod diagnostic;
pub mod log;
pub mod problem;
