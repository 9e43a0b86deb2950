//! No program or input can reach the host, crash it or hold it up. See `docs/sandbox.md`.

mod edges;
mod fuzzing;
mod hostile;
mod targets;
