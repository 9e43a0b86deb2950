//! The targets live with the tests, which give each a short run.

#[path = "../../tests/sandbox/targets.rs"]
pub mod targets;
