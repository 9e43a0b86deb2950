//! Turns a hardware trap in fast code into a return, on Linux and macOS.
//!
//! The code runs on a stack of its own. The signal handler never resumes it: it only redirects the
//! thread to the stack it came from.

use super::ending::Ending;
use super::signals::{self, Unblocked};
use corosensei::stack::{DefaultStack, Stack};
use corosensei::trap::{CoroutineTrapHandler, TrapHandlerRegs};
use corosensei::{Coroutine, CoroutineResult};
use libc::{SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP, c_int, c_void, siginfo_t, ucontext_t};
use std::cell::Cell;
use std::ops::Range;
use std::sync::OnceLock;
use std::{io, mem, ptr};

pub const CATCHES_TRAPS: bool = true;

const TRAP_SIGNALS: [c_int; 5] = [SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP];

struct Running<'a> {
    code: &'a [u8],
    may_interrupt: &'a dyn Fn(usize) -> bool,
    /// The code's own stack, with its guard page.
    stack: Range<usize>,
    redirect: CoroutineTrapHandler<Option<Ending>>,
}

thread_local! {
    static RUNNING: Cell<*const Running<'static>> = const { Cell::new(ptr::null()) };
}

/// The actions that were in place for [`TRAP_SIGNALS`], which get every trap that is not ours.
static PREVIOUS: OnceLock<[libc::sigaction; 5]> = OnceLock::new();

/// Calls `body` on a fresh stack, passing that stack's lowest address, until an instruction in `code`
/// traps or [`interrupt`] finds it at an offset that `may_interrupt` accepts.
///
/// # Safety
/// While `code` runs, the frames on that stack must own nothing that needs dropping.
pub(super) unsafe fn run(
    code: &[u8],
    stack_size: usize,
    may_interrupt: &dyn Fn(usize) -> bool,
    body: impl Fn(usize),
) -> io::Result<Ending> {
    PREVIOUS.get_or_init(|| TRAP_SIGNALS.map(|signal| signals::install(signal, on_trap)));
    // A trap whose signal is blocked kills the process, and a parent may have left it so.
    let _unblocked = Unblocked::new(&TRAP_SIGNALS);
    let stack = DefaultStack::new(stack_size)?;
    let bottom = stack.limit().get();
    let top = stack.base().get();
    let body = &body;
    let _signal_stack = SignalStack::ensure();
    // SAFETY: the coroutine runs to its end and is dropped before anything that `body` borrows.
    let mut coroutine = unsafe {
        Coroutine::<(), (), _, _>::with_stack_unchecked(stack, move |_, ()| {
            body(bottom);
            None
        })
    };
    let running =
        Running { code, may_interrupt, stack: bottom..top, redirect: coroutine.trap_handler() };
    // A sink may run another machine from inside a helper.
    let outer = RUNNING.replace(ptr::from_ref(&running).cast());
    let result = coroutine.resume(());
    RUNNING.set(outer);
    match result {
        CoroutineResult::Return(Some(ending)) => Ok(ending),
        _ => Err(io::Error::other("translated code returned without a trap")),
    }
}

/// A stack for the handler, lent to a thread that has none. Code that overflows its own leaves no room there.
struct SignalStack {
    _memory: Vec<u8>,
    disabled: libc::stack_t,
}

impl SignalStack {
    fn ensure() -> Option<Self> {
        // SAFETY: the memory outlives its use as a stack, which ends in `drop`.
        unsafe {
            let mut previous = mem::zeroed();
            libc::sigaltstack(ptr::null(), &mut previous);
            (previous.ss_flags & libc::SS_DISABLE != 0).then(|| {
                let mut memory = vec![0; 1 << 18];
                let stack = libc::stack_t {
                    ss_sp: memory.as_mut_ptr().cast(),
                    ss_flags: 0,
                    ss_size: memory.len(),
                };
                libc::sigaltstack(&stack, ptr::null_mut());
                Self {
                    _memory: memory,
                    disabled: libc::stack_t { ss_flags: libc::SS_DISABLE, ..stack },
                }
            })
        }
    }
}

impl Drop for SignalStack {
    fn drop(&mut self) {
        // SAFETY: this only switches the lent stack off.
        unsafe { libc::sigaltstack(&self.disabled, ptr::null_mut()) };
    }
}

extern "C" fn on_trap(signal: c_int, info: *mut siginfo_t, context: *mut c_void) {
    // SAFETY: the kernel passes valid pointers. A previous handler is called as its flags ask; with
    // none, the action is put back and the signal raised again to take effect on return.
    unsafe {
        let address = matches!(signal, SIGSEGV | SIGBUS).then(|| (*info).si_addr() as usize);
        if leave(&mut *context.cast(), address, false) {
            return;
        }
        let index = TRAP_SIGNALS.iter().position(|&known| known == signal).unwrap_or(0);
        let previous = PREVIOUS.get().map_or(mem::zeroed(), |all| all[index]);
        if matches!(previous.sa_sigaction, libc::SIG_DFL | libc::SIG_IGN) {
            libc::sigaction(signal, &previous, ptr::null_mut());
            libc::raise(signal);
        } else if previous.sa_flags & libc::SA_SIGINFO != 0 {
            mem::transmute::<usize, extern "C" fn(c_int, *mut siginfo_t, *mut c_void)>(
                previous.sa_sigaction,
            )(signal, info, context);
        } else {
            mem::transmute::<usize, extern "C" fn(c_int)>(previous.sa_sigaction)(signal);
        }
    }
}

/// Makes this thread return from [`run`] if its fast code is at a place where it may be interrupted.
///
/// # Safety
/// Only for a signal handler, with its own context.
pub(super) unsafe fn interrupt(context: *mut c_void) {
    // SAFETY: the caller's promise is the one that `leave` needs.
    unsafe { leave(&mut *context.cast(), None, true) };
}

/// If the signal stopped this thread's fast code, makes the thread return from [`run`].
///
/// # Safety
/// Only for a signal handler, with its own context.
unsafe fn leave(context: &mut ucontext_t, address: Option<usize>, is_interrupt: bool) -> bool {
    // SAFETY: the pointer is set only while `run`, which owns its target, is on this thread's stack.
    let Some(running) = (unsafe { RUNNING.get().as_ref() }) else { return false };
    // SAFETY: the context is the handler's.
    let offset = unsafe { host::pc(context) }.wrapping_sub(running.code.as_ptr() as usize);
    if offset >= running.code.len() || is_interrupt && !(running.may_interrupt)(offset) {
        return false;
    }
    let ending = match address {
        _ if is_interrupt => Ending::Interrupt { offset },
        Some(address) if running.stack.contains(&address) => Ending::StackOverflow { offset },
        _ => Ending::Trap { offset, address },
    };
    // SAFETY: the code runs only on the coroutine's stack, which `run`'s caller lets us abandon.
    unsafe { host::redirect(context, running.redirect.setup_trap_handler(move || Some(ending))) };
    true
}

/// Names the fields of a signal context: `$fields` maps each of [`TrapHandlerRegs`] to its place.
macro_rules! host_context {
    ($os:literal, $arch:literal, |$context:ident| $pc:expr, { $($field:ident: $place:expr),* }) => {
        #[cfg(all(target_os = $os, target_arch = $arch))]
        #[allow(unused_unsafe)]
        mod host {
            use super::{TrapHandlerRegs, ucontext_t};

            pub unsafe fn pc($context: &ucontext_t) -> usize {
                // SAFETY: the caller's context is a signal's, so its pointers are valid.
                unsafe { $pc as usize }
            }

            pub unsafe fn redirect($context: &mut ucontext_t, regs: TrapHandlerRegs) {
                // SAFETY: as above.
                unsafe { $($place = regs.$field as _;)* }
            }
        }
    };
}

host_context!("linux", "x86_64", |c| c.uc_mcontext.gregs[libc::REG_RIP as usize], {
    rip: c.uc_mcontext.gregs[libc::REG_RIP as usize],
    rsp: c.uc_mcontext.gregs[libc::REG_RSP as usize],
    rbp: c.uc_mcontext.gregs[libc::REG_RBP as usize],
    rdi: c.uc_mcontext.gregs[libc::REG_RDI as usize],
    rsi: c.uc_mcontext.gregs[libc::REG_RSI as usize]
});
host_context!("linux", "aarch64", |c| c.uc_mcontext.pc, {
    pc: c.uc_mcontext.pc,
    sp: c.uc_mcontext.sp,
    x0: c.uc_mcontext.regs[0],
    x1: c.uc_mcontext.regs[1],
    x29: c.uc_mcontext.regs[29],
    lr: c.uc_mcontext.regs[30]
});
host_context!("macos", "x86_64", |c| (*c.uc_mcontext).__ss.__rip, {
    rip: (*c.uc_mcontext).__ss.__rip,
    rsp: (*c.uc_mcontext).__ss.__rsp,
    rbp: (*c.uc_mcontext).__ss.__rbp,
    rdi: (*c.uc_mcontext).__ss.__rdi,
    rsi: (*c.uc_mcontext).__ss.__rsi
});
host_context!("macos", "aarch64", |c| (*c.uc_mcontext).__ss.__pc, {
    pc: (*c.uc_mcontext).__ss.__pc,
    sp: (*c.uc_mcontext).__ss.__sp,
    x0: (*c.uc_mcontext).__ss.__x[0],
    x1: (*c.uc_mcontext).__ss.__x[1],
    x29: (*c.uc_mcontext).__ss.__fp,
    lr: (*c.uc_mcontext).__ss.__lr
});
