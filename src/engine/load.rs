//! From source text or files to an [`Image`].

use super::Image;
use crate::assembler::{
    Diagnostics, Includes, Options, Source, SourceError, assemble, read_sources,
};
use std::{fmt, path::Path};

/// Why a program could not be loaded.
#[derive(Debug)]
pub enum LoadError {
    Unreadable(SourceError),
    /// At least one error, and any warnings.
    Assembly(Diagnostics),
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unreadable(error) => error.fmt(f),
            Self::Assembly(diagnostics) => diagnostics.fmt(f),
        }
    }
}

impl std::error::Error for LoadError {}

impl Image {
    /// Assembles one text, which messages call `program.asm`. It can include no file.
    ///
    /// ```
    /// use mipsjit::{Image, LoadError};
    ///
    /// let Err(LoadError::Assembly(errors)) = Image::from_source("nop\naddd $t0, $t0, $t1") else {
    ///     panic!("there is no `addd`");
    /// };
    /// assert_eq!(errors[0].place.as_ref().unwrap().line, 2);
    /// ```
    pub fn from_source(text: impl AsRef<[u8]>) -> Result<Self, LoadError> {
        let options = Options { includes: Includes::Among(Vec::new()), ..Options::default() };
        Self::assemble(&[Source::from_bytes("program.asm", text)], &options)
    }

    /// Assembles files, and directories of them, linked in the order given.
    pub fn from_files(paths: &[impl AsRef<Path>]) -> Result<Self, LoadError> {
        Self::assemble(&read_sources(paths).map_err(LoadError::Unreadable)?, &Options::default())
    }

    /// Assembles with options. To see warnings too, call [`assemble`] and then [`Image::new`].
    pub fn assemble(sources: &[Source], options: &Options) -> Result<Self, LoadError> {
        Ok(Self::new(assemble(sources, options).map_err(LoadError::Assembly)?.program))
    }
}
