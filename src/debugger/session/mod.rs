//! The debugger: a machine, its past, and the commands that move through them. It knows nothing of
//! terminals.

mod commands;
mod expression;
mod inspect;
mod listing;
mod motion;
mod moves;
mod nesting;
mod places;
mod points;
mod setting;
mod state;
mod timeline;

pub use state::Session;
