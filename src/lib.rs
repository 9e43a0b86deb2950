//! Runs MIPS assembly (MARS, SPIM, rsim) at native speed.
//!
//! An [`Image`] is an assembled program. A [`Machine`] runs one, with the [`Io`] that you give it, and
//! each run comes to an [`Outcome`].
//!
//! Depend on it with `default-features = false`, which leaves out the command line and its crates.
//!
//! # Calling a function
//!
//! ```
//! use mipsjit::{Image, Io, Machine, Outcome, Reg};
//!
//! let image = Image::from_source("sum: add $v0, $a0, $a1\n jr $ra")?;
//! let mut machine = Machine::new(&image, Io::default())?;
//! assert_eq!(machine.call("sum", &[40.into(), 2.into()])?, Outcome::Returned);
//! assert_eq!(machine.register(Reg::V0), 42);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Running a program on your own input and output
//!
//! ```
//! use mipsjit::{Image, Io, Machine, Outcome, io::Capture};
//!
//! let image = Image::from_source(
//!     "main: li $v0, 5
//!            syscall
//!            mul $a0, $v0, $v0
//!            li $v0, 1
//!            syscall
//!            li $v0, 10
//!            syscall",
//! )?;
//! let output = Capture::new();
//! let mut machine = Machine::new(&image, Io::default().input_bytes("12\n").output(output.clone()))?;
//! assert_eq!(machine.run_main(&[])?, Outcome::Exit(0));
//! assert_eq!(output.text(), "144");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Faults and limits are values
//!
//! An [`Error`] is the host's failure or the caller's. What the program does wrong is an [`Outcome`],
//! which [`explain()`] puts in a student's terms.
//!
//! ```
//! use mipsjit::{Image, Io, Limit, Machine, Outcome};
//!
//! let image = Image::from_source("spin: j spin\nfirst: lw $v0, ($a0)\n jr $ra")?;
//! let mut machine = Machine::new(&image, Io::default())?;
//! machine.set_step_limit(Some(1000));
//! assert_eq!(machine.call("spin", &[])?, Outcome::Limit(Limit::Steps));
//!
//! machine.reset()?;
//! let outcome = machine.call("first", &[0.into()])?;
//! assert!(matches!(outcome, Outcome::Fault(_)));
//! let explanation = mipsjit::explain(&machine, outcome).unwrap();
//! assert!(explanation.to_string().starts_with("program.asm:2: "));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Many machines on many threads
//!
//! Machines share nothing but their image, whose native code is made once for all of them.
//!
//! ```
//! use mipsjit::{Image, Io, Machine, Reg};
//!
//! let image = &Image::from_source("square: mul $v0, $a0, $a0\n jr $ra")?;
//! let square = |n: i32| {
//!     let mut machine = Machine::new(image, Io::default()).unwrap();
//!     machine.call("square", &[n.into()]).unwrap();
//!     machine.register(Reg::V0)
//! };
//! let squares = std::thread::scope(|scope| {
//!     [1, 2, 3].map(|n| scope.spawn(move || square(n))).map(|thread| thread.join().unwrap())
//! });
//! assert_eq!(squares, [1, 4, 9]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod assembler;

// The other stages are public for the two binaries and the tests, and may change in any release.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod debugger;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod explain;
#[doc(hidden)]
pub mod flow;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod grader;
#[doc(hidden)]
pub mod interpreter;
#[doc(hidden)]
pub mod isa;
#[doc(hidden)]
pub mod native;
#[doc(hidden)]
pub mod program;
#[doc(hidden)]
pub mod translator;
#[doc(hidden)]
pub use mipsjit_runtime as runtime;

/// What an [`Io`] can be made of: places for output, access to files, and clocks.
pub mod io {
    pub use mipsjit_runtime::system::{
        Capture, Clock, Discard, FileAccess, MemoryFiles, Sink, WriteSink,
    };
}

#[doc(inline)]
pub use engine::{
    Argument, Engine, Error, Image, LoadError, Machine, Observed, ObservedStack, Outcome,
};
#[doc(inline)]
pub use explain::{Explanation, describe as explain};
#[doc(inline)]
pub use mipsjit_runtime::{Access, Fault, Layout, Limit, Reg, RegSet, system::Io};
