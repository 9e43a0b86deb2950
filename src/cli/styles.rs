//! The colours of `--help`, for mipsjit and for built executables.

use clap::builder::styling::{AnsiColor, Styles};

pub const STYLES: Styles = Styles::styled()
    .header(AnsiColor::Green.on_default().bold())
    .usage(AnsiColor::Green.on_default().bold())
    .literal(AnsiColor::Cyan.on_default().bold());
