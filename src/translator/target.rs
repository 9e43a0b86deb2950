//! The CPU that code is made for, and Cranelift's settings.

use crate::native::{Reason, Why};
use cranelift_codegen::isa::OwnedTargetIsa;
use cranelift_codegen::isa::TargetIsa;
use cranelift_codegen::settings::{self, Configurable};

pub struct Target {
    isa: OwnedTargetIsa,
}

impl Target {
    /// Uses every feature of this CPU. Fails if Cranelift has no back end for it.
    pub fn this_machine() -> Result<Self, Why> {
        Self::new(true)
    }

    /// Runs on every CPU of this architecture.
    pub fn baseline() -> Result<Self, Why> {
        Self::new(false)
    }

    fn new(this_cpu: bool) -> Result<Self, Why> {
        // Guest memory is kept in the guest's byte order by little-endian loads and stores.
        if cfg!(target_endian = "big") {
            return Err(Reason::Host.into());
        }
        let mut flags = settings::builder();
        for (name, value) in [
            ("opt_level", "speed"),
            ("enable_verifier", if cfg!(debug_assertions) { "true" } else { "false" }),
            ("unwind_info", "false"),
            // It holds the base of guest memory.
            ("enable_pinned_reg", "true"),
            ("enable_multi_ret_implicit_sret", "true"),
            // Exact code makes tail calls, which need them.
            ("preserve_frame_pointers", "true"),
            // A frame larger than a page must not step over the stack's guard.
            ("enable_probestack", "true"),
            ("probestack_strategy", "inline"),
        ] {
            flags.set(name, value).map_err(Why::bug)?;
        }
        let builder = cranelift_native::builder_with_options(this_cpu).map_err(|_| Reason::Host)?;
        Ok(Self { isa: builder.finish(settings::Flags::new(flags)).map_err(Why::bug)? })
    }

    /// Cranelift's names for the optional CPU features that the code may use, such as `has_avx`.
    pub fn features(&self) -> Vec<&'static str> {
        let flags = self.isa.isa_flags();
        flags.iter().filter(|flag| flag.as_bool() == Some(true)).map(|flag| flag.name).collect()
    }

    pub(super) fn isa(&self) -> &dyn TargetIsa {
        &*self.isa
    }

    pub(super) fn shared_isa(&self) -> OwnedTargetIsa {
        self.isa.clone()
    }
}
