//! Which variables pass between fast code and the host's copy of the registers.

use crate::flow::{Var, VarSet};
use crate::native::Observed;
use mipsjit_runtime::system::{Conventions, Service};
use mipsjit_runtime::{Reg, RegSet};

#[derive(Clone)]
pub struct Exchange {
    conventions: Conventions,
    shows_output: bool,
    /// Written back when the program ends.
    at_end: VarSet,
}

impl Exchange {
    /// `written` is all that the program's instructions and syscalls write.
    pub fn new(conventions: Conventions, observed: Observed, written: VarSet) -> Self {
        let mut at_end = VarSet::EMPTY;
        for var in observed.registers.iter().map(Var::of) {
            // Half of a double goes back as part of it, so that loops need not keep the halves.
            let carriers = var.overlapping().chain([var]);
            at_end.extend(carriers.into_iter().find(|&carrier| written.contains(carrier)));
        }
        Self { conventions, shows_output: observed.output, at_end }
    }

    /// Whether fast code writes this syscall's output itself, at [`Var::CURSOR`].
    pub fn prints_inline(&self, service: Option<Service>) -> bool {
        use Service::{PrintChar, PrintInt, PrintString};
        self.shows_output && matches!(service, Some(PrintInt | PrintString | PrintChar))
    }

    /// Whether the syscall has no effect that anybody will see.
    pub fn is_unseen(&self, service: Option<Service>) -> bool {
        !self.shows_output && matches!(service, Some(Service::PrintInt | Service::PrintChar))
    }

    /// What the host needs for a syscall, apart from a number that is known.
    pub fn read_by(&self, service: Option<Service>) -> VarSet {
        let arguments = union(service, Service::reads);
        match service {
            _ if self.is_unseen(service) => VarSet::EMPTY,
            Some(service) if service.is_exit() => arguments | self.at_end,
            Some(_) => arguments,
            // It may be an exit, and what it may write it may also leave as it is.
            None => arguments | self.at_end | self.written_by(None),
        }
    }

    pub fn written_by(&self, service: Option<Service>) -> VarSet {
        Self::written_under(self.conventions, service)
    }

    pub fn written_under(conventions: Conventions, service: Option<Service>) -> VarSet {
        union(service, |service| service.writes(conventions))
    }

    /// The engine looks at `$ra` to tell a return from `main` from a stray jump.
    pub fn read_by_halt(&self) -> VarSet {
        self.at_end | RegSet::of(&[Reg::RA]).into()
    }
}

fn union(service: Option<Service>, registers: impl Fn(Service) -> RegSet) -> VarSet {
    let possible = Service::possible(&service).iter();
    possible.fold(RegSet::EMPTY, |all, &service| all | registers(service)).into()
}
