//! The facts of one run, for `--report` and `--stats`.

use super::failure::{ASSEMBLY_ERROR, Failure, status_of};
use super::files::Destination;
use super::units;
use crate::engine::{Machine, Outcome, Tier};
use crate::native::Why;
use crate::program::printable;
use mipsjit_runtime::{Fault, Reg};
use serde::{Serialize, Serializer};
use std::time::Duration;

#[derive(Clone, Copy, Default, Serialize)]
pub struct Times {
    #[serde(serialize_with = "seconds")]
    pub assembly: Duration,
    #[serde(serialize_with = "seconds")]
    pub translation: Duration,
    /// Includes any wait for translation.
    #[serde(serialize_with = "seconds")]
    pub run: Duration,
}

fn seconds<S: Serializer>(duration: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(duration.as_secs_f64())
}

/// The counts and registers are null if nothing ran, or if Ctrl-C left them unknown.
#[derive(Default, Serialize)]
pub struct Report {
    outcome: &'static str,
    exit: u8,
    instructions: Option<u64>,
    v0: Option<i32>,
    v1: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<FaultReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<ErrorReport>,
    engine: Option<&'static str>,
    /// Which kind of native code.
    code: Option<&'static str>,
    /// Why that is not fast code.
    why: Option<WhyReport>,
    /// Null under `--quiet`, when native code may not even count them.
    output_bytes: Option<u64>,
    seconds: Times,
}

#[derive(Serialize)]
struct FaultReport {
    kind: &'static str,
    pc: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    address: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    line: Option<u32>,
}

#[derive(Serialize)]
struct WhyReport {
    reason: &'static str,
    file: Option<String>,
    line: Option<u32>,
    #[serde(skip)]
    words: String,
}

/// The first assembly error.
#[derive(Serialize)]
pub struct ErrorReport {
    pub file: Option<String>,
    pub line: Option<u32>,
    pub message: String,
}

impl FaultReport {
    fn new(machine: &Machine, fault: Fault) -> Self {
        let pc = machine.pc();
        let (file, line) = place_of(machine, pc).unzip();
        Self {
            kind: fault.kind(),
            pc: format!("{pc:#010x}"),
            address: fault.access().map(|(_, address)| format!("{address:#010x}")),
            file,
            line,
        }
    }
}

impl WhyReport {
    fn new(machine: &Machine, why: &Why) -> Self {
        let (file, line) = why.pc.and_then(|pc| place_of(machine, pc)).unzip();
        Self { reason: why.reason.name(), file, line, words: why_in_words(machine, why) }
    }
}

pub fn why_in_words(machine: &Machine, why: &Why) -> String {
    match why.pc.and_then(|pc| place_of(machine, pc)) {
        Some((file, line)) => format!("{}:{line}: {why}", printable(&file)),
        None => why.to_string(),
    }
}

/// The file and line of an instruction. In a macro, that is the line of the call.
fn place_of(machine: &Machine, pc: u32) -> Option<(String, u32)> {
    let source = &machine.program().source;
    let line = source.locate(pc)?.outermost();
    Some((source.file(line.file).name.clone(), line.number))
}

/// The engine that was running at the end, by its name on the command line.
pub fn engine_name(machine: &Machine) -> &'static str {
    if machine.tier() == Tier::Interpreter { "interp" } else { "native" }
}

impl Report {
    pub fn of_run(machine: &Machine, outcome: Outcome, quiet: bool, seconds: Times) -> Self {
        let known = outcome != Outcome::Interrupted || machine.tier() != Tier::Fast;
        Self {
            outcome: outcome.name(),
            exit: status_of(outcome),
            instructions: known.then(|| machine.steps()),
            v0: known.then(|| machine.register(Reg::V0) as i32),
            v1: known.then(|| machine.register(Reg::V1) as i32),
            fault: match outcome {
                Outcome::Fault(fault) => Some(FaultReport::new(machine, fault)),
                _ => None,
            },
            error: None,
            engine: Some(engine_name(machine)),
            code: match machine.tier() {
                Tier::Interpreter => None,
                Tier::Exact => Some("exact"),
                Tier::Fast => Some("fast"),
            },
            why: machine.why().map(|why| WhyReport::new(machine, why)),
            output_bytes: (!quiet).then(|| machine.guest().system.printed()),
            seconds,
        }
    }

    pub fn of_assembly_error(error: Option<ErrorReport>, seconds: Times) -> Self {
        Self { outcome: "assembly_error", exit: ASSEMBLY_ERROR, error, seconds, ..Self::default() }
    }

    pub fn summary(&self) -> String {
        let run = self.seconds.run;
        let speed = |count: u64| units::rate(count as f64 / run.as_secs_f64().max(1e-9));
        let rows = [
            ("outcome", Some(format!("{}, status {}", self.outcome, self.exit))),
            ("instructions", self.instructions.map(units::grouped)),
            ("output", self.output_bytes.map(units::bytes)),
            ("engine", self.engine.map(Into::into)),
            ("code", self.code.map(Into::into)),
            ("why", self.why.as_ref().map(|why| why.words.clone())),
            ("assembly", Some(units::time(self.seconds.assembly))),
            (
                "translation",
                Some(self.seconds.translation).filter(|time| !time.is_zero()).map(units::time),
            ),
            ("run", Some(units::time(run))),
            ("speed", self.instructions.map(|count| speed(count) + " instructions a second")),
        ];
        let row = |(name, value): (_, Option<_>)| Some(format!("{name:<14}{}", value?));
        rows.into_iter().filter_map(row).collect::<Vec<_>>().join("\n")
    }

    pub fn save(&self, destination: &Destination) -> Result<(), Failure> {
        let json = serde_json::to_string_pretty(self).expect("a report is plain data") + "\n";
        destination.save(json.as_bytes())
    }
}
