//! `mipsjit grade`, run as staff run it.

mod assignments;
mod calls;
mod fairness;
mod hostile;
mod long_runs;
mod programs;
mod reports;
mod specs;
mod submissions;
#[cfg(unix)]
mod workers;

use serde_json::Value;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const DOUBLE: &str = "double: add $v0, $a0, $a0\njr $ra\n";
const DOUBLE_SPEC: &str =
    "files = ['hw.asm']\n[[test]]\ncall = 'double'\nargs = [21]\nreturns = 42\npoints = 2\n";

fn shipped(name: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("asm").join(name).to_str().unwrap().into()
}

/// The text of a file in `tests/grader/cases`.
fn case(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/grader/cases");
    fs::read_to_string(folder.join(name)).unwrap()
}

/// A folder with a `spec.toml`, in which the grader runs.
struct Course(tempfile::TempDir);

impl Course {
    fn new(spec: &str) -> Self {
        Self(tempfile::tempdir().unwrap()).file("spec.toml", spec)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn file(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    fn zip(self, name: &str, entries: &[(&str, &str)]) -> Self {
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for (name, contents) in entries {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(contents.as_bytes()).unwrap();
        }
        self.file(name, zip.finish().unwrap().into_inner())
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn run(&self, arguments: &[&str]) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mipsjit"));
        command
            .arg("grade")
            .args(arguments)
            .current_dir(&self.0)
            .env_remove("CLICOLOR_FORCE")
            .output()
            .unwrap()
    }

    /// The submissions of the JSON report, once the exit status is seen to agree with it.
    #[track_caller]
    fn grade_with(&self, spec: &str, arguments: &[&str]) -> Vec<Value> {
        let output = self.run(&[&[spec, "--json", "-"], arguments].concat());
        let report: Value =
            serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        let submissions = report["submissions"].as_array().unwrap().clone();
        let all_passed = submissions.iter().flat_map(tests).all(|test| test["status"] == "passed");
        assert_eq!(output.status.code(), Some(i32::from(!all_passed)));
        submissions
    }

    #[track_caller]
    fn grade(&self, arguments: &[&str]) -> Vec<Value> {
        self.grade_with("spec.toml", arguments)
    }

    /// The grade of one submission, once all engines are seen to agree on it.
    #[track_caller]
    fn grade_on_every_engine(&self, spec: &str, submission: &str) -> Value {
        let [auto, native, interpreted] = ["auto", "native", "interp"]
            .map(|engine| self.grade_with(spec, &[submission, "--engine", engine]).remove(0));
        assert_eq!((&auto, &native), (&interpreted, &interpreted));
        auto
    }

    /// Grades one program. Each test's name must begin with its status, and may go on with `: ` and a part of its message.
    #[track_caller]
    fn gives_named_verdicts(self, program: &str) -> Value {
        let submission = self.file("hw.asm", program).grade_on_every_engine("spec.toml", "hw.asm");
        for test in tests(&submission) {
            let name = test["name"].as_str().unwrap();
            let (status, part) =
                name.split_once(": ").unwrap_or((name.split(' ').next().unwrap(), ""));
            assert_verdict(test, status, part);
        }
        submission
    }
}

fn tests(submission: &Value) -> &[Value] {
    submission["tests"].as_array().unwrap()
}

#[track_caller]
fn assert_verdict(test: &Value, status: &str, part: &str) {
    let message = test["message"].as_str().unwrap();
    assert!(
        test["status"] == status && message.contains(part),
        "{} should be {status} with {part:?}, not {}:\n{message}",
        test["name"],
        test["status"]
    );
}
