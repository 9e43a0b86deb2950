//! The mistakes that the checker knows, and their wording.

use super::heap::Block;
use super::tag::{Doubt, moved_to_result};
use crate::explain::Explanation;
use crate::explain::values::{code_name, word};
use crate::flow::{Effects, call_before};
use crate::program::Program;
use mipsjit_runtime::Reg;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FindingKind {
    /// One of `$s0` to `$s7`, or `$fp`.
    NotRestored,
    SpNotRestored,
    RaLost,
    /// A `$t` or `$a` register.
    ReadAfterCall,
    NoResult,
    UnsetRegister,
    UnsetStackSlot,
    BelowSp,
    SaveOverwritten,
    PastHeapBlock,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub kind: FindingKind,
    /// The instruction at fault.
    pub pc: u32,
    /// The rule was broken, but the value happened to survive.
    pub is_harmless: bool,
    pub explanation: Explanation,
}

/// How a register lost the value that the caller needs. The numbers are pcs.
#[derive(Clone, Copy)]
pub(super) enum Loss {
    Changed { write: u32 },
    ByCall { call: u32 },
    NeverSaved { load: u32 },
    WrongSlot { load: u32, holds: Reg, save: u32 },
    Overwritten { store: u32, save: u32 },
}

pub(super) enum Mistake {
    Doubtful { doubt: Doubt, reg: Reg, read: u32, used: u32 },
    NotRestored { function: u32, jump: u32, reg: Reg, was: u32, now: u32, loss: Loss },
    RaLost { function: u32, jump: u32, loss: Loss, is_main: bool },
    SpMoved { function: u32, jump: u32, write: u32, error: i32 },
    PastBlock { pc: u32, block: Block, address: u32 },
}

impl Loss {
    fn pc(self) -> u32 {
        let (Self::Changed { write: pc }
        | Self::ByCall { call: pc }
        | Self::NeverSaved { load: pc }
        | Self::WrongSlot { load: pc, .. }
        | Self::Overwritten { store: pc, .. }) = self;
        pc
    }

    fn kind(self, usual: FindingKind) -> FindingKind {
        if let Self::Overwritten { .. } = self { FindingKind::SaveOverwritten } else { usual }
    }

    fn explain(self, program: &Program, summary: String, reg: Reg) -> Explanation {
        let text = Explanation::new(summary).at(program, self.pc());
        let save_it =
            format!("save {reg} on the stack on entry, and load it back before returning");
        match self {
            Self::Changed { .. } => text.label(format!("{reg} is changed here")).help(save_it),
            Self::ByCall { .. } => text.label("this call overwrites $ra").help(save_it),
            Self::NeverSaved { .. } => (text.label("nothing was saved in this word"))
                .help(format!("load {reg} from where it was saved, with $sp as it was then")),
            Self::WrongSlot { holds, save, .. } => text
                .label(format!("this word holds the saved {holds}"))
                .also(program, save, format!("{holds} is saved there by this line"))
                .help(format!("load {reg} from where it was saved, with $sp as it was then")),
            Self::Overwritten { save, .. } => text
                .label(format!("this overwrites the saved {reg}"))
                .also(program, save, format!("{reg} is saved there by this line"))
                .help("check the offset or index, and that $sp was lowered enough for all that is stored"),
        }
    }
}

impl Mistake {
    /// The kind, the instruction at fault and the register. Each key is reported once.
    pub fn key(&self) -> (FindingKind, u32, Reg) {
        use FindingKind::*;
        match *self {
            Self::Doubtful { doubt, reg, read, .. } => match doubt {
                Doubt::UnsetRegister => (UnsetRegister, read, reg),
                Doubt::AfterCall { .. } => (ReadAfterCall, read, reg),
                Doubt::NoResult { .. } => (NoResult, read, reg),
                Doubt::UnsetSlot { .. } => (UnsetStackSlot, read, reg),
                Doubt::BelowSp { store, .. } => (BelowSp, store, reg),
            },
            Self::NotRestored { reg, loss, .. } => (loss.kind(NotRestored), loss.pc(), reg),
            Self::RaLost { loss, .. } => (loss.kind(RaLost), loss.pc(), Reg::RA),
            Self::SpMoved { jump, .. } => (SpNotRestored, jump, Reg::SP),
            Self::PastBlock { pc, .. } => (PastHeapBlock, pc, Reg::ZERO),
        }
    }

    pub fn finding(&self, program: &Program) -> Finding {
        let (kind, pc, _) = self.key();
        let is_harmless =
            matches!(self, Self::Doubtful { doubt: Doubt::AfterCall { write: None, .. }, .. });
        let explanation = Explanation { is_warning: true, ..self.explain(program) };
        Finding { kind, pc, is_harmless, explanation }
    }

    fn explain(&self, program: &Program) -> Explanation {
        let name = |function| code_name(program, function);
        match *self {
            Self::Doubtful { doubt, reg, read, used } => {
                let text = doubtful(program, doubt, reg, read);
                if used == read { text } else { text.also(program, used, "the value is used here") }
            }
            Self::NotRestored { function, jump, reg, was, now, loss } => {
                let summary = format!("`{}` does not restore {reg}", name(function));
                let why = match [was, now].map(|value| word(program, value)) {
                    [was, now] if was == now => "it returns here without putting it back".into(),
                    [was, now] => {
                        format!("it returns here with {reg} = {now}, where the caller had {was}")
                    }
                };
                loss.explain(program, summary, reg).also(program, jump, why)
            }
            Self::RaLost { function, jump, loss, is_main } => {
                let summary = format!("`{}` loses its return address", name(function));
                let text = loss.explain(program, summary, Reg::RA);
                let text = text.also(program, jump, "so this goes to the wrong place");
                match loss {
                    Loss::ByCall { .. } if is_main => text.help(
                        "end the program with `li $v0, 10` and `syscall`, so that it neither \
                         returns nor runs on into a function",
                    ),
                    _ => text,
                }
            }
            Self::SpMoved { function, jump, write, error } => {
                let (bytes, way) = (error.unsigned_abs(), if error < 0 { "low" } else { "high" });
                Explanation::new(format!("`{}` does not restore $sp", name(function)))
                    .at(program, jump)
                    .label(format!("it returns here with $sp {bytes} bytes too {way}"))
                    .also(program, write, "$sp was last changed here")
                    .help("on every path, add back to $sp exactly what was subtracted")
            }
            Self::PastBlock { pc, block, address } => {
                let (size, offset) = (block.size, address - block.start);
                Explanation::new(format!("access past the end of a heap block of {size} bytes"))
                    .at(program, pc)
                    .label(format!("this reaches byte {offset} of it; the last is {}", size - 1))
                    .also(program, block.pc, "the block comes from this sbrk")
            }
        }
    }
}

fn doubtful(program: &Program, doubt: Doubt, reg: Reg, read: u32) -> Explanation {
    let at =
        |summary: String, label: &str| Explanation::new(summary).at(program, read).label(label);
    let callee = |call| match Effects::at(program, call).and_then(|call| call.control.target()) {
        Some(entry) => format!("`{}`", code_name(program, entry)),
        None => "a function".into(),
    };
    match doubt {
        Doubt::UnsetRegister => {
            at(format!("{reg} is read before it is set"), "nothing has written it yet")
                .help("give it a value first: a register need not hold 0 when this code is called")
        }
        Doubt::AfterCall { call, write } => {
            let summary = format!("{reg} is read after a call to {}", callee(call));
            let replaces_result =
                call_before(program, read).is_some() && moved_to_result(program, read).is_some();
            let label = if replaces_result {
                "read here, overwriting the call's result in $v0"
            } else {
                "read here"
            };
            let text =
                at(summary, label).also(program, call, format!("this call need not keep {reg}"));
            match write {
                Some(write) => text.also(program, write, "and it is overwritten here"),
                None => text.note("this call happens to keep it, but no call has to"),
            }
            .help("keep the value in an $s register or on the stack; results belong in $v0 and $v1")
        }
        Doubt::NoResult { call } => at(
            format!("{} returns nothing in {reg}", callee(call)),
            "but it is read here",
        )
        .also(program, call, format!("this call puts no result in {reg}")),
        Doubt::UnsetSlot { old_store } => {
            let text =
                at("the stack is read before it is written".into(), "nothing is stored here");
            match old_store {
                Some(store) => text.also(
                    program,
                    store,
                    "it holds what this line left in a frame that is gone",
                ),
                None => text,
            }
        }
        Doubt::BelowSp { store, call } => {
            Explanation::new("a value is kept below $sp across a call")
                .at(program, store)
                .label("stored here")
                .also(program, call, "this call may overwrite all that is below $sp")
                .also(program, read, "but it is loaded here")
                .help("subtract from $sp before the call, and add back only after the load")
        }
    }
}
