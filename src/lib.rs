//! mipsjit
