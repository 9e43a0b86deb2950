//! The options that watch a run: `--check`, the traces, `--profile` and the debugger.

use super::failure::Failure;
use super::launch::Launch;
use super::report::Times;
use super::{console, prompt, units};
use crate::debugger::{CallTree, Checker, Finding, Profiler, Tracer};
use crate::engine::{Error, Image, Machine, Outcome};
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, LineWriter, Write};
use std::path::PathBuf;

/// Later findings are mostly the consequences of earlier ones.
const FINDINGS_SHOWN: usize = 25;

#[derive(clap::Args)]
#[command(next_help_heading = "Debugging")]
pub struct Debugging {
    /// Report broken calling conventions and misuse of the stack and heap
    #[arg(long)]
    check: bool,
    /// Show each instruction that runs, and what it changes
    #[arg(short, long)]
    trace: bool,
    /// Show a tree of the calls, with arguments and results
    #[arg(long, conflicts_with = "trace")]
    trace_calls: bool,
    /// Write the trace to a file, not to standard error
    #[arg(long, value_name = "FILE")]
    trace_file: Option<PathBuf>,
    /// Count calls and instructions, and list the lines that never ran
    #[arg(long)]
    profile: bool,
    /// Draw the profile as a flame graph in SVG
    #[arg(long, value_name = "FILE")]
    flame_graph: Option<PathBuf>,
    #[command(flatten)]
    debugger: prompt::Options,
}

impl Debugging {
    pub fn is_wanted(&self) -> bool {
        let has_file = self.trace_file.is_some() || self.flame_graph.is_some();
        self.check
            || self.trace
            || self.trace_calls
            || self.profile
            || has_file
            || self.debugger.is_wanted()
    }

    /// The files that the tools read and write.
    pub fn files(&self) -> Vec<PathBuf> {
        let own = self.trace_file.iter().chain(&self.flame_graph);
        own.chain(self.debugger.script()).cloned().collect()
    }

    pub fn execute(
        &self,
        launch: &Launch,
        image: &Image,
        homes: &[PathBuf],
        times: Times,
    ) -> Result<u8, Failure> {
        if self.debugger.is_wanted() {
            return self.debugger.execute(launch, image, homes);
        }
        let mut guard = launch.guard();
        guard.protect_program(image.program());
        let mut destination = |path: &Option<PathBuf>| {
            path.as_deref().map(|path| guard.destination(path)).transpose()
        };
        // The trace's file is emptied only once all three are known to be in order.
        destination(&launch.report)?;
        let flame_graph = destination(&self.flame_graph)?;
        let trace = destination(&self.trace_file)?.map(|file| file.stream()).transpose()?;
        let mut drawing = None;
        let status = launch.execute(image, homes, times, |machine| {
            self.watch(launch, machine, trace, &mut drawing)
        });
        if let (Some(file), Some(drawing)) = (flame_graph, drawing) {
            file.save(drawing.as_bytes())?;
        }
        status
    }

    fn watch(
        &self,
        launch: &Launch,
        machine: &mut Machine,
        trace: Option<File>,
        flame_graph: &mut Option<String>,
    ) -> Result<Outcome, Error> {
        let (program, guest, call) =
            (machine.program().clone(), machine.guest(), &launch.invocation);
        let checker = self.check.then(|| match call.entry {
            Some(_) => Checker::for_call(machine, call.arguments.len()).on_finding(announce),
            None => Checker::for_program(machine).on_finding(announce),
        });
        let profiler =
            (self.profile || self.flame_graph.is_some()).then(|| Profiler::new(&program, guest));
        let traces = match (self.trace_calls, self.trace || trace.is_some()) {
            (true, _) => {
                (None, Some(CallTree::new(&program, guest, call.call_text(), trace_output(trace))))
            }
            (_, wanted) => (wanted.then(|| Tracer::new(&program, trace_output(trace))), None),
        };
        let mut observers = ((checker, profiler), traces);
        let outcome = machine.run_observed(&mut observers);
        let ((checker, profiler), (tracer, tree)) = observers;
        tracer.map_or(Ok(()), Tracer::finish).and(tree.map_or(Ok(()), CallTree::finish))?;
        if let Some(profile) = profiler.map(|profiler| profiler.finish(machine.guest())) {
            *flame_graph = self.flame_graph.is_some().then(|| profile.flame_graph());
            if self.profile {
                console::say(profile);
            }
        }
        checker.inspect(sum_up);
        outcome
    }
}

fn announce(findings: &[Finding]) {
    if let Some(latest) = findings.last().filter(|_| findings.len() <= FINDINGS_SHOWN) {
        console::say(latest.explanation.render(console::has_color()) + "\n");
    }
}

/// Lists, a line each, the findings that were not shown in full.
fn sum_up(checker: &Checker) {
    let findings = checker.findings();
    if checker.has_given_up() {
        console::note("--check stopped early, so the rest of the run was not checked");
    }
    for finding in findings.iter().skip(FINDINGS_SHOWN) {
        console::say(format_args!("warning: {}", finding.explanation));
    }
    if !findings.is_empty() {
        console::note(format_args!(
            "--check found {}",
            units::counted(findings.len() as u64, "problem")
        ));
    }
}

fn trace_output(file: Option<File>) -> Box<dyn Write> {
    match file {
        Some(file) => Box::new(BufWriter::new(file)),
        None if io::stderr().is_terminal() => Box::new(LineWriter::new(FreshLines)),
        None => Box::new(BufWriter::new(io::stderr())),
    }
}

/// Standard error, kept off any line that the program's output has begun.
struct FreshLines;

impl Write for FreshLines {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        console::end_line();
        io::stderr().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
