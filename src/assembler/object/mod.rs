//! The program as far as it is laid out: words, bytes and labels, with holes where labels are used.

pub mod builder;
pub mod image;
pub mod labels;
pub mod reference;
pub mod value;
