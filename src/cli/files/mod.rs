//! The one way in which a command writes a file that the user has named.
//!
//! Before the work begins, a [`Guard`] refuses any path that would cost the user a file, and makes a
//! [`Destination`] of the others. Only a destination can be written.

mod destination;
mod guard;

pub use destination::{Destination, directory_of};
pub use guard::Guard;
