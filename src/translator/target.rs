//! The CPU that code is made for, and Cranelift's settings.

use cranelift_codegen::isa::{OwnedTargetIsa, TargetIsa};
use cranelift_codegen::settings::{self, Configurable};

pub struct Target {
    fast: OwnedTargetIsa,
    exact: OwnedTargetIsa,
}

impl Target {
    /// Uses every feature of this CPU. Gives nothing if Cranelift has no back end for it.
    pub fn this_machine() -> Option<Self> {
        Self::new(true)
    }

    /// Runs on every CPU of this architecture.
    pub fn baseline() -> Option<Self> {
        Self::new(false)
    }

    fn new(this_cpu: bool) -> Option<Self> {
        let isa = |opt_level| {
            let mut flags = settings::builder();
            let verify = if cfg!(debug_assertions) { "true" } else { "false" };
            for (name, value) in [
                ("opt_level", opt_level),
                ("enable_verifier", verify),
                ("unwind_info", "false"),
                ("enable_multi_ret_implicit_sret", "true"),
                // A frame larger than a page must not step over the stack's guard.
                ("enable_probestack", "true"),
                ("probestack_strategy", "inline"),
            ] {
                flags.set(name, value).ok()?;
            }
            cranelift_native::builder_with_options(this_cpu)
                .ok()?
                .finish(settings::Flags::new(flags))
                .ok()
        };
        // Guest memory is kept in the guest's byte order by little-endian loads and stores.
        cfg!(target_endian = "little").then_some(Self { fast: isa("speed")?, exact: isa("none")? })
    }

    /// Cranelift's names for the optional CPU features that the code may use, such as `has_avx`.
    pub fn features(&self) -> Vec<&'static str> {
        self.fast
            .isa_flags()
            .iter()
            .filter(|flag| flag.as_bool() == Some(true))
            .map(|flag| flag.name)
            .collect()
    }

    pub(super) fn for_fast(&self) -> &dyn TargetIsa {
        &*self.fast
    }

    /// Exact code gives the optimiser little to do, so it goes without.
    pub(super) fn for_exact(&self) -> &dyn TargetIsa {
        &*self.exact
    }
}
