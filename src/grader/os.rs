//! What the grader needs that differs between operating systems.
//!
//! On Unix a worker leads a process group, so that a checker and all that it has started end with
//! the worker. Ctrl-C then reaches only the grader, whose workers are left to clean up after it.

use std::process::{Child, Command};

pub fn in_own_group(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command
}

/// The worker must not have been waited for, or its number may be another's by now.
pub fn kill_with_group(worker: &mut Child) {
    kill_group(worker.id());
    // It may be dead already.
    let _ = worker.kill();
}

pub fn exit_with_group() -> ! {
    kill_group(std::process::id());
    std::process::exit(0)
}

#[cfg(unix)]
fn kill_group(leader: u32) {
    // SAFETY: the call touches no memory. If the process leads no group, it does nothing.
    unsafe { libc::killpg(leader as libc::pid_t, libc::SIGKILL) };
}

#[cfg(not(unix))]
fn kill_group(_: u32) {}

/// Keeps glibc from reserving 64 MiB of address space for each thread, which `ulimit -v` counts.
pub fn share_one_heap() {
    // SAFETY: the call only sets a number that the allocator reads.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1)
    };
}

/// A scratch folder that other users cannot read.
pub fn private_folder() -> std::io::Result<tempfile::TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("mipsjit-").tempdir()
}
