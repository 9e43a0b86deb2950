//! Says in a student's terms why a run stopped, from the machine's state alone, so that every
//! engine gives the same text.
//!
//! No engine keeps a history. So a message states as fact only what that state shows, and words all else
//! as advice. Advice that names an option has a clause of its own: see [`Explanation::without_options`].

pub mod backtrace;
mod bad_address;
mod bad_jump;
mod causes;
mod explanation;
mod functions;
mod lost_return;
mod outcome;
mod overrun;
mod scene;
mod still_running;
mod symbolic;
pub mod values;

pub use explanation::{Explanation, Place, advice_without_options};
pub use functions::Functions;
pub use outcome::{describe, describe_sample};
pub use overrun::describe_overrun;
pub use symbolic::SAVED;
