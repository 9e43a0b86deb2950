//! The passes over the action IR, and the analyses that they share. `pipeline` puts them in order.

pub mod base_cases;
mod call_graph;
pub mod charges;
mod constant_flow;
pub mod constants;
pub mod flatten_calls;
pub mod frame_checks;
pub mod frames;
pub mod inline;
pub mod liveness;
mod odd_returns;
pub mod rotate_loops;
mod splice;
pub mod strings;
pub mod tail_calls;
pub mod thread_jumps;
mod worklist;
pub mod zero_divisions;
