//! Lets a staff command judge the output.

use crate::grader::plan::Test;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(30);
const LONGEST_REPLY: u64 = 2000;
const PYTHON_CRASH: &str = "Traceback (most recent call last):";

/// A scratch folder for what the command reads and writes.
pub struct Checker(tempfile::TempDir);

impl Checker {
    pub fn new(scratch: &Path) -> io::Result<Self> {
        tempfile::tempdir_in(scratch).map(Self)
    }

    pub fn output(&self) -> PathBuf {
        self.0.path().join("output")
    }

    /// Status 0 accepts. Status 1 rejects, with the reason on standard output. Anything else is the checker's own failure.
    pub fn complaint(&self, test: &Test, folder: &Path) -> io::Result<Option<String>> {
        let [input, reply, errors] =
            ["input", "reply", "errors"].map(|name| self.0.path().join(name));
        fs::write(&input, test.stdin.bytes()?)?;
        let beside_spec = std::path::absolute(folder.join(&test.checker[0]))?;
        let child = Command::new(if beside_spec.is_file() {
            &beside_spec
        } else {
            Path::new(&test.checker[0])
        })
        .args(&test.checker[1..])
        .args([&input, &self.output()])
        .current_dir(folder)
        .stdin(Stdio::null())
        .stdout(File::create(&reply)?)
        .stderr(File::create(&errors)?)
        .spawn()
        .map_err(|error| {
            let message = format!("cannot start the checker `{}`: {error}", test.checker[0]);
            io::Error::new(error.kind(), message)
        })?;
        let status = wait(child)?;
        let (reply, errors) = (beginning(&reply)?, beginning(&errors)?);
        match status.code() {
            Some(0) => Ok(None),
            // An uncaught Python exception also gives 1, and must not cost the student.
            Some(1) if !reply.is_empty() && !errors.contains(PYTHON_CRASH) => Ok(Some(reply)),
            Some(1) if errors.is_empty() => Ok(Some("the checker rejected the output".into())),
            _ => Err(io::Error::other(format!("the checker failed ({status})\n{errors}"))),
        }
    }
}

fn wait(mut child: Child) -> io::Result<ExitStatus> {
    let began = Instant::now();
    while began.elapsed() < PATIENCE {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        std::thread::sleep((began.elapsed() / 8).max(Duration::from_micros(200)));
    }
    child.kill()?;
    child.wait()?;
    Err(io::Error::other(format!("the checker took more than {} seconds", PATIENCE.as_secs())))
}

fn beginning(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LONGEST_REPLY).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).trim().into())
}
