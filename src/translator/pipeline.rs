//! The passes of the optimiser, in order.
//!
//! The code is right without any of them, so a developer can switch each off to see what it does.

use super::ir::{Job, Module};
use super::optimise::{
    base_cases, charges, constants, flatten_calls, frame_checks, frames, inline, liveness,
    rotate_loops, strings, tail_calls, thread_jumps, zero_divisions,
};
use super::refine::{
    Body, address_modes, alignment, divisions, nans, overflow, rebasing, selects, strides, widening,
};
use crate::native::Why;

pub struct Pass {
    pub name: &'static str,
    pub(super) work: Work,
}

pub(super) enum Work {
    /// Rewrites the action IR of the whole program.
    Actions(fn(&mut Module, Job) -> Result<(), Why>),
    /// Rewrites the Cranelift IR of one function.
    Cranelift(fn(&mut Body)),
}

const fn on_actions(name: &'static str, run: fn(&mut Module, Job) -> Result<(), Why>) -> Pass {
    Pass { name, work: Work::Actions(run) }
}

const fn on_cranelift(name: &'static str, run: fn(&mut Body)) -> Pass {
    Pass { name, work: Work::Cranelift(run) }
}

/// The IR can also be shown as these two steps leave it, before each half of the list.
pub const DISCOVER: &str = "discover";
pub const LOWER: &str = "lower";

pub const PASSES: &[Pass] = &[
    on_actions("zero-divisions", zero_divisions::run),
    on_actions("flatten-calls", flatten_calls::run),
    on_actions("private-stack", frames::private_stack),
    on_actions("shared-stack", frames::shared_stack),
    on_actions("liveness", liveness::run),
    // From here on, a function may have variables in several scopes.
    on_actions("inline", inline::run),
    // After `inline`, so that no inlined frame moves with a loop. `frame-checks` relies on that.
    on_actions("tail-calls", tail_calls::run),
    on_actions("base-cases", base_cases::run),
    on_actions("frame-checks", frame_checks::run),
    on_actions("rotate-loops", rotate_loops::run),
    on_actions("constants", constants::run),
    on_actions("thread-jumps", thread_jumps::run),
    on_actions("strings", strings::run),
    on_actions("charges", charges::run),
    on_cranelift("address-modes", address_modes::run),
    on_cranelift("alignment", alignment::run),
    on_cranelift("divisions", divisions::run),
    on_cranelift("overflow", overflow::run),
    on_cranelift("nans", |body| nans::run(&mut body.function)),
    on_cranelift("strides", strides::run),
    on_cranelift("widening", widening::run),
    on_cranelift("rebasing", rebasing::run),
    // Last, because it changes the blocks.
    on_cranelift("selects", selects::run),
];

/// The passes to run.
#[derive(Clone, Default)]
pub struct Selection {
    skipped: Vec<String>,
}

impl Selection {
    /// The chosen passes in order, as far as `last`. That may also be [`DISCOVER`] or [`LOWER`].
    pub(super) fn up_to(&self, last: Option<&str>) -> impl Iterator<Item = &'static Pass> {
        let count = match last {
            Some(DISCOVER) => 0,
            Some(LOWER) => {
                PASSES.iter().filter(|pass| matches!(pass.work, Work::Actions(_))).count()
            }
            _ => PASSES
                .iter()
                .position(|pass| Some(pass.name) == last)
                .map_or(PASSES.len(), |it| it + 1),
        };
        PASSES[..count].iter().filter(|pass| self.includes(pass.name))
    }

    /// The environment variable that names the passes to leave out, with commas between.
    pub const VARIABLE: &str = "MIPSJIT_SKIP_PASSES";

    pub fn from_environment() -> Result<Self, String> {
        let names = std::env::var(Self::VARIABLE).unwrap_or_default();
        Self::without(&names).map_err(|error| format!("{}: {error}", Self::VARIABLE))
    }

    /// All but those in a list with commas between.
    pub fn without(names: &str) -> Result<Self, String> {
        let names = names.split(',').map(str::trim).filter(|name| !name.is_empty());
        let skipped: Vec<String> = names.map(Into::into).collect();
        match skipped.iter().find(|&name| PASSES.iter().all(|pass| pass.name != name)) {
            Some(unknown) => Err(format!("there is no pass called `{unknown}`")),
            None => Ok(Self { skipped }),
        }
    }

    pub(super) fn includes(&self, name: &str) -> bool {
        self.skipped.iter().all(|skipped| skipped != name)
    }
}
