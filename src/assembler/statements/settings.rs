//! What `.set` and `.module` choose. Most of their options make no difference here.

use crate::assembler::context::Context;
use crate::assembler::diagnostics::problem::{Outcome, Problem};
use crate::assembler::text::token::{Token, span_of};

#[derive(Clone, Copy, Default)]
pub struct Mode {
    /// The author fills the delay slots.
    pub noreorder: bool,
    /// The author may use `$at`.
    pub noat: bool,
}

pub struct Settings {
    pub mode: Mode,
    /// What `.set push` has saved.
    saved: Vec<Mode>,
}

impl Settings {
    pub fn new(context: &Context) -> Self {
        let noreorder = context.options.delay_slots && !context.profile.compiled;
        Self { mode: Mode { noreorder, noat: false }, saved: Vec::new() }
    }

    pub fn set(&mut self, context: &mut Context, option: &[Token]) -> Outcome {
        let Some(name) = option.first().and_then(Token::name) else { return Ok(()) };
        match &*context.text(name) {
            "noreorder" => {
                self.mode.noreorder = true;
                context.evidence.noreorder = true;
            }
            "reorder" => self.mode.noreorder = false,
            "noat" => self.mode.noat = true,
            "at" => self.mode.noat = false,
            "push" => self.saved.push(self.mode),
            "pop" => self.mode = self.saved.pop().unwrap_or(self.mode),
            _ if context.profile.compiled => return refuse_other_machine(context, option),
            _ => {}
        }
        Ok(())
    }
}

/// On these machines, the same lines mean something else.
fn refuse_other_machine(context: &Context, option: &[Token]) -> Outcome {
    let span = span_of(option);
    let written = context.written(span);
    let help = match &*written {
        "mips16" | "micromips" => format!("compile without `-m{written}`"),
        "fp=64" => "compile with `-march=mips32r2 -mfpxx`".into(),
        _ if written.ends_with("r6") => "compile with `-march=mips32r2`".into(),
        _ => return Ok(()),
    };
    Err(Problem::new(span, format!("the machine has no `{written}` mode")).help(help).fatal())
}
