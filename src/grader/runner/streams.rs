//! A test's private world: its input, its files and the judging of what it writes.

use super::checker::Checker;
use crate::engine::Machine;
use crate::grader::grades::{Failure, Status};
use crate::grader::output::Judge;
use crate::grader::plan::{Test, Wanted};
use mipsjit_runtime::system::{FileAccess, Io, MemoryFiles, Sink};
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Unless the spec sets a limit, a program may print this much more than twice what is expected.
const SPARE_OUTPUT: u64 = 4 << 20;

#[derive(Clone)]
struct SharedJudge(Arc<Mutex<Judge>>);

impl SharedJudge {
    fn lock(&self) -> MutexGuard<'_, Judge> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Sink for SharedJudge {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.lock().push(bytes)
    }
}

pub struct Streams {
    stdout: SharedJudge,
    output_limit: u64,
    checker: Option<Checker>,
    recording: bool,
}

impl Streams {
    pub fn connect(
        machine: &mut Machine,
        test: &Test,
        scratch: &Path,
        recording: bool,
    ) -> io::Result<Self> {
        let output_limit = output_limit(test, recording);
        let mut judge = Judge::new(&test.stdout, &test.ignore, recording)?;
        let checker = (!test.checker.is_empty()).then(|| Checker::new(scratch)).transpose()?;
        checker.iter().try_for_each(|checker| judge.copy_to(&checker.output()))?;
        let stdout = SharedJudge(Arc::new(Mutex::new(judge)));
        let mut files = MemoryFiles::new();
        for (name, text) in &test.input_files {
            files.insert(name, text.bytes()?);
        }
        let layout = &machine.program().layout;
        let heap = test.limits.heap.unwrap_or(layout.data.last.saturating_sub(layout.heap_base));
        let io = Io::default()
            .input(test.stdin.open()?)
            .output(stdout.clone())
            .files(FileAccess::Memory(files))
            .output_limit(output_limit)
            .file_limit(test.limits.files)
            .heap_limit(heap)
            .traffic_limit(traffic_limit(test));
        machine.set_io(io);
        Ok(Self { stdout, output_limit, checker, recording })
    }

    /// Completes "the program ..." when it has met the output limit.
    pub fn overflow(&self) -> String {
        format!(
            "printed more than {} bytes\n  The output {}",
            self.output_limit,
            self.stdout.lock().ending()
        )
    }

    pub fn judge(self, machine: &Machine, test: &Test, folder: &Path) -> Result<(), Failure> {
        let wrong = |complaint: Option<String>| {
            complaint.map_or(Ok(()), |complaint| Err(Failure::new(Status::WrongOutput, complaint)))
        };
        wrong(self.stdout.lock().finish("the output")?)?;
        let files = machine.guest().system.memory_files();
        for (name, wanted) in &test.output_files {
            let Some(bytes) = files.and_then(|files| files.get(name)) else {
                return wrong(Some(format!("the file `{name}` was not written")));
            };
            let mut judge = Judge::new(wanted, &test.ignore, self.recording)?;
            judge.push(bytes)?;
            wrong(judge.finish(&format!("the file `{name}`"))?)?;
        }
        self.checker.map_or(Ok(()), |checker| wrong(checker.complaint(test, folder)?))
    }
}

/// A byte for each step, so that a loop of syscalls ends about as soon as any other, and enough
/// to read everything that there can be many times over.
pub fn traffic_limit(test: &Test) -> u64 {
    const REREADINGS: u64 = 16;
    let given =
        test.stdin.size() + test.input_files.iter().map(|(_, text)| text.size()).sum::<u64>();
    let readable = given.saturating_add(test.limits.files);
    test.limits.steps.saturating_add(readable.saturating_mul(REREADINGS))
}

fn output_limit(test: &Test, recording: bool) -> u64 {
    /// The reference solution sets the size for everyone else, but must not fill the disk.
    const MOST_RECORDED: u64 = 4 << 30;
    let sizes = test
        .stdout
        .iter()
        .map(|wanted| if let Wanted::Equal(text) = wanted { text.size() } else { 0 });
    let usual =
        || if recording { MOST_RECORDED } else { SPARE_OUTPUT + 2 * sizes.max().unwrap_or(0) };
    test.limits.output.unwrap_or_else(usual)
}
