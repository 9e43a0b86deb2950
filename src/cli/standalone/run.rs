//! What a built executable does when it starts.

use super::cpu;
use super::payload::{self, Payload};
use crate::cli::console;
use crate::cli::failure::{Failure, SYSTEM_ERROR};
use crate::cli::launch::Launch;
use crate::cli::report::Times;
use crate::cli::values::EngineName;
use crate::engine::{Image, Observed, Translation};
use clap::ValueEnum;
use mipsjit_runtime::RegSet;
use std::path::Path;
use std::{env, ffi::OsStr, io, process::ExitCode};

const NO_PROGRAM: &str = "this executable holds no program\n  \
    `mipsjit build` makes executables from mipsjit-launcher, which does nothing by itself.\n  \
    If this is one of them, it was cut short or stripped; build it again.";

pub fn main() -> ExitCode {
    let payload = own_payload().map_err(unloadable);
    let payload = payload.and_then(|bytes| bytes.ok_or_else(|| Failure::usage(NO_PROGRAM)));
    console::exit_code(payload.and_then(|bytes| run(&bytes)))
}

/// Lets a copy of mipsjit itself stand in for a missing launcher. Under its own name it never looks.
pub fn main_if_built(name: &OsStr) -> Option<ExitCode> {
    (!is_named_mipsjit(Path::new(name))).then_some(())?;
    Some(console::exit_code(run(&own_payload().ok()??)))
}

pub fn is_named_mipsjit(path: &Path) -> bool {
    path.file_stem().is_some_and(|stem| stem == "mipsjit")
}

fn own_payload() -> io::Result<Option<Vec<u8>>> {
    // This is the running file even if its name has since been given to a newer build.
    let running = cfg!(target_os = "linux").then(|| payload::read(Path::new("/proc/self/exe")));
    running.filter(Result::is_ok).unwrap_or_else(|| payload::read(&env::current_exe()?))
}

fn unloadable(error: io::Error) -> Failure {
    Failure::new(SYSTEM_ERROR, format!("cannot load the program in this executable: {error}"))
}

fn run(bytes: &[u8]) -> Result<u8, Failure> {
    let Payload { program, entry, homes, options, cpu_features, exact, fast } =
        payload::decode(bytes).map_err(unloadable)?;
    check_cpu(&cpu_features)?;
    let (launch, engine) = (options.asked(entry.as_deref())?, engine()?);
    let needed = needs(&launch);
    let fast = fast.into_iter().find(|&(kept, _)| covers(kept, needed));
    let load = || -> io::Result<Image> {
        let translation = Translation {
            exact: payload::decode(exact)?,
            fast: fast.map_or(Ok(Vec::new()), |(_, code)| payload::decode(code))?,
        };
        // SAFETY: the stamp shows that this build of mipsjit wrote the payload, translating this
        // program, and the CPU has just been checked.
        Ok(unsafe { Image::translated(program, translation) })
    };
    launch.execute(&load().map_err(unloadable)?, &homes, Times::default(), |machine| {
        machine.set_observed(fast.map_or(needed, |(kept, _)| kept));
        machine.set_engine(engine.into());
        machine.run()
    })
}

fn check_cpu(needed: &[String]) -> Result<(), Failure> {
    let missing = cpu::missing(needed).join(", ");
    if missing.is_empty() {
        return Ok(());
    }
    let advice = "Build it again without --this-cpu, and it will run on any.";
    let problem = format!("this program was built for another CPU; this one lacks {missing}");
    Err(Failure::new(SYSTEM_ERROR, format!("{problem}\n  {advice}")))
}

fn engine() -> Result<EngineName, Failure> {
    let Some(name) = env::var_os("MIPSJIT_ENGINE").filter(|name| !name.is_empty()) else {
        return Ok(EngineName::Auto);
    };
    EngineName::from_str(&name.to_string_lossy(), true)
        .map_err(|_| Failure::usage("MIPSJIT_ENGINE is not one of auto, native and interp"))
}

/// What fast code must keep up to date for a run.
pub fn needs(launch: &Launch) -> Observed {
    let observed = launch.observed();
    Observed { steps: observed.steps || launch.invocation.max_steps.is_some(), ..observed }
}

/// Code that keeps more than a run needs serves it too. No run looks at the stack.
pub fn covers(kept: Observed, needed: Observed) -> bool {
    needed.registers.without(kept.registers) == RegSet::EMPTY
        && kept.steps >= needed.steps
        && kept.output >= needed.output
}
