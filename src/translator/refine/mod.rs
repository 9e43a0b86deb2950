//! The passes over the Cranelift IR of one fast function. `pipeline` puts them in order.
//!
//! Some make the run-time checks as few and as cheap as the values allow. A trap only costs a replay, so
//! a check may be made earlier or stricter than the program's own, provided that it passes in ordinary
//! programs. It may be made later, provided that nothing is called or printed meanwhile. It may never be weaker.
//!
//! The others are rewrites that a C compiler would make and Cranelift does not.

mod accesses;
pub mod address_modes;
pub mod alignment;
mod body;
pub mod divisions;
mod intervals;
mod loops;
pub mod nans;
pub mod overflow;
mod ranges;
pub mod rebasing;
pub mod selects;
pub mod strides;
pub mod widening;

pub use body::Body;
