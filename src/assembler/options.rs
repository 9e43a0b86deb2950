//! What a caller can choose about assembling.

use super::source::Source;
use crate::program::Dialect;
use mipsjit_runtime::Layout;
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Options {
    pub dialect: Dialect,
    pub layout: Layout,
    /// Bytes of stack, in place of the layout's.
    pub stack_size: Option<u32>,
    /// Bytes of static data and heap together, in place of the layout's.
    pub data_size: Option<u32>,
    pub delay_slots: bool,
    pub self_modifying: bool,
    /// Start at `main` if there is one. Under [`Dialect::Mars`] it must be global, as in MARS.
    pub start_at_main: bool,
    pub no_pseudo: bool,
    pub warnings_as_errors: bool,
    pub includes: Includes,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            dialect: Dialect::Auto,
            layout: Layout::DEFAULT,
            stack_size: None,
            data_size: None,
            delay_slots: false,
            self_modifying: false,
            start_at_main: false,
            no_pseudo: false,
            warnings_as_errors: false,
            includes: Includes::Beside,
        }
    }
}

/// What `.include` may read.
#[derive(Clone, Debug, Default)]
pub enum Includes {
    /// Only files under the directory of the source being assembled. A source that is not a file
    /// on disk can include nothing.
    #[default]
    Beside,
    /// Any regular file.
    Anywhere,
    /// Only files under this directory, whatever the path or link. A source that lies outside it
    /// includes as if it lay at its top.
    Within(PathBuf),
    /// Only these, found by their paths. The disk is never read.
    Among(Vec<Source>),
}
