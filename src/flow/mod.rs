//! What a program's instructions do and where control goes, judging by the code alone.
//!
//! [`lift`] turns one instruction into small [`Action`]s, by running its meaning on a machine that only
//! takes notes. A [`Graph`] holds the lifted text as basic blocks. It is the only place that knows what
//! is a call, a return or an exit: the assembler's choice of a start, explanations and the translator
//! all ask it.

mod action;
mod effects;
mod faults;
mod graph;
mod lift;
mod paths;
mod pointers;
mod reach;
mod variable;

pub use action::{Action, Address, Extension, Operand, Step};
pub use effects::{Effects, call_before, return_address};
pub use faults::{FaultPath, lift_fault};
pub use graph::{Block, Graph};
pub use lift::{Control, Lifted, lift, lift_rare_case};
pub use paths::Starts;
pub use pointers::{Pointers, is_tail_call};
pub use reach::Reach;
pub use variable::{Scope, Var, VarSet};
