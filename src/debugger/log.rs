//! Where a trace goes. An observer cannot fail, so the first error waits here and pauses the run.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::ControlFlow;

pub struct Log {
    out: Box<dyn Write>,
    status: io::Result<()>,
}

impl Log {
    pub fn new(out: Box<dyn Write>) -> Self {
        Self { out, status: Ok(()) }
    }

    pub fn line(&mut self, text: impl Display) {
        if self.status.is_ok() {
            self.status = writeln!(self.out, "{text}");
        }
    }

    pub fn flow(&self) -> ControlFlow<()> {
        if self.status.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.status.and_then(|()| self.out.flush())
    }
}
