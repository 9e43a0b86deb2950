//! The `mipsjit` command, run as a user runs it.

mod build;
mod compiled;
mod conformance;
mod dialects;
mod files;
mod mars;
mod messages;
mod opening;
#[cfg(unix)]
mod process;
#[cfg(target_os = "linux")]
mod replay;
mod run;
#[cfg(all(
    any(target_os = "linux", target_os = "macos"),
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
mod signals;
mod tools;
mod ways;

use serde_json::Value;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const ENGINES: [&str; 2] = ["interp", "native"];

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// An empty working directory, and the engine to use in it.
struct Scratch {
    directory: tempfile::TempDir,
    engine: &'static str,
}

#[derive(Debug)]
struct Finished {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Scratch {
    fn on(engine: &'static str) -> Self {
        Self { directory: tempfile::tempdir().unwrap(), engine }
    }

    /// Holds the program as `a.asm`.
    fn with(program: &str) -> Self {
        Self::on("auto").file("a.asm", program)
    }

    fn file(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    fn command(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
        let mut command = self.command_for(env!("CARGO_BIN_EXE_mipsjit"));
        command.args(arguments);
        command
    }

    /// Standard input is the file `stdin`, if there is one.
    fn command_for(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.directory).env("MIPSJIT_ENGINE", self.engine);
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR").env_remove("MIPSJIT_OPTIONS");
        command.stdin(fs::File::open(self.path("stdin")).map_or(Stdio::null(), Into::into));
        command
    }

    /// Splits the arguments at spaces.
    fn run(&self, line: &str) -> Finished {
        finish(&mut self.command(line.split_whitespace()))
    }
}

fn finish(command: &mut Command) -> Finished {
    let output = command.output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
    Finished { status: output.status.code().unwrap_or(-1), stdout, stderr }
}

impl Finished {
    #[track_caller]
    fn is(&self, status: i32, stdout: &str, stderr: &str) {
        assert_eq!((self.status, &*self.stdout, &*self.stderr), (status, stdout, stderr));
    }

    /// Standard error has each of these parts.
    #[track_caller]
    fn says(&self, status: i32, parts: &[&str]) {
        assert_eq!(self.status, status, "{self:?}");
        assert!(parts.iter().all(|part| self.stderr.contains(part)), "{parts:?} in {self:?}");
    }
}
