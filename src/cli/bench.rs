//! `mipsjit bench`: one program on both engines, with the same input.

use super::failure::{Failure, status_of};
use super::launch::{self, Invocation};
use super::sources::Sources;
use super::{console, report, units};
use crate::engine::{self, Engine, Image, Observed, Outcome};
use mipsjit_runtime::system::{Confinement, FileAccess, Io, Sink};
use mipsjit_runtime::{Reg, RegSet};
use serde_json::{Value, json};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const DISAGREEMENT: u8 = 1;
/// What a run writes to files stays in memory.
const FILE_LIMIT: u64 = 1 << 30;

#[derive(clap::Args)]
#[command(mut_arg("program_arguments", |after_the_files| after_the_files.index(2)))]
pub struct Bench {
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Accepted as in `run`; the program's output is never shown
    #[arg(short, long, hide = true)]
    quiet: bool,
    #[command(flatten)]
    invocation: Invocation,
    #[command(flatten)]
    sources: Sources,
}

/// What the engines must agree on.
#[derive(Debug, PartialEq)]
struct Results {
    outcome: Outcome,
    /// Where a fault or a limit was met.
    pc: Option<u32>,
    instructions: u64,
    v0: i32,
    v1: i32,
    output_bytes: u64,
    output_hash: u64,
}

struct Trial {
    results: Results,
    /// The engine that really ran, which for self-modifying code is the interpreter.
    engine: &'static str,
    translation: Duration,
    run: Duration,
}

impl Trial {
    fn speed(&self) -> f64 {
        self.results.instructions as f64 / self.run.as_secs_f64()
    }

    fn total(&self) -> Duration {
        self.translation + self.run
    }

    fn json(&self) -> Value {
        json!({
            "engine": self.engine,
            "translation_seconds": self.translation.as_secs_f64(),
            "run_seconds": self.run.as_secs_f64(),
            "instructions_per_second": self.speed(),
        })
    }
}

impl Bench {
    pub fn execute(self) -> Result<u8, Failure> {
        let began = Instant::now();
        let image = Image::new(self.sources.assemble()?.program);
        let (assembly, world) = (began.elapsed(), SharedWorld::default());
        engine::catch_stop_signals();
        let native = self.trial(&image, Engine::Native, &world)?;
        let interp = self.trial(&image, Engine::Interpreter, &world)?;
        let comparison = Comparison { assembly, native, interp };
        console::print(|out| match self.json {
            true => writeln!(out, "{:#}", comparison.json()),
            false => comparison.table(self.invocation.call_text(), out),
        })?;
        let (native, interp) = (comparison.native.results, comparison.interp.results);
        if native != interp {
            let message =
                format!("the engines disagree\n  native: {native:?}\n  interp: {interp:?}");
            return Err(Failure::new(DISAGREEMENT, message));
        }
        Ok(0)
    }

    fn trial(&self, image: &Image, engine: Engine, world: &SharedWorld) -> Result<Trial, Failure> {
        let files = self.invocation.confinement(image.program(), &self.sources.directories());
        // Both runs must find the same files, and none may be appended to twice.
        let files = FileAccess::Confined(Confinement { is_rehearsal: true, ..files });
        let io = Io::default().input(world.clone()).output(world.clone()).error(world.clone());
        let mut machine = self.invocation.machine(image, io.files(files).file_limit(FILE_LIMIT))?;
        machine.set_engine(engine);
        let registers = RegSet::of(&[Reg::V0, Reg::V1]);
        machine.set_observed(Observed { registers, steps: true, ..Observed::NOTHING });
        let (began, translated_before) = (Instant::now(), image.translation_time());
        let outcome = machine.run()?;
        let (elapsed, translation) =
            (began.elapsed(), image.translation_time() - translated_before);
        if outcome == Outcome::Interrupted {
            launch::explain(&machine, outcome);
            return Err(Failure::silent(status_of(outcome)));
        }
        let (output_hash, overhead) = world.lock().start_over();
        let results = Results {
            outcome,
            pc: matches!(outcome, Outcome::Fault(_) | Outcome::Limit(_)).then(|| machine.pc()),
            instructions: machine.steps(),
            v0: machine.register(Reg::V0) as i32,
            v1: machine.register(Reg::V1) as i32,
            output_bytes: machine.guest().system.printed(),
            output_hash,
        };
        let run = elapsed.saturating_sub(translation + overhead).max(Duration::from_nanos(1));
        Ok(Trial { results, engine: report::engine_name(&machine), translation, run })
    }
}

struct Comparison {
    assembly: Duration,
    native: Trial,
    interp: Trial,
}

impl Comparison {
    /// Of running alone, and with translation counted.
    fn speedups(&self) -> [f64; 2] {
        [self.native.run, self.native.total()].map(|time| self.interp.run.div_duration_f64(time))
    }

    fn json(&self) -> Value {
        let (results, [speedup, with_translation]) = (&self.interp.results, self.speedups());
        json!({
            "agree": self.native.results == *results,
            "outcome": results.outcome.name(),
            "instructions": results.instructions,
            "v0": results.v0,
            "output_bytes": results.output_bytes,
            "assembly_seconds": self.assembly.as_secs_f64(),
            "native": self.native.json(),
            "interp": self.interp.json(),
            "speedup": speedup,
            "speedup_with_translation": with_translation,
        })
    }

    fn table(&self, call: Option<String>, out: &mut dyn Write) -> io::Result<()> {
        let mut row = |name: &str, cell: &dyn Fn(&Trial) -> String| {
            writeln!(out, "{name:<16}{:>16}{:>16}", cell(&self.native), cell(&self.interp))
        };
        row("", &|trial| trial.engine.into())?;
        row("assembly", &|_| units::time(self.assembly))?;
        row("translation", &|trial| match trial.translation {
            Duration::ZERO => "-".into(),
            time => units::time(time),
        })?;
        row("run", &|trial| units::time(trial.run))?;
        row("instructions/s", &|trial| units::rate(trial.speed()))?;
        let (results, [speedup, with_translation]) = (&self.interp.results, self.speedups());
        writeln!(
            out,
            "\nSpeed-up: {speedup:.1}x, or {with_translation:.1}x counting translation."
        )?;
        if self.interp.run < self.native.translation {
            writeln!(out, "This run is too short to repay translation.")?;
        }
        if self.native.results != *results {
            return Ok(());
        }
        let ending = match (results.outcome, call) {
            (Outcome::Returned, Some(call)) => format!("{call} = {}", results.v0),
            (Outcome::Fault(fault), _) => format!("fault ({})", fault.kind()),
            (outcome, _) => outcome.name().into(),
        };
        let (count, output) = (
            units::counted(results.instructions, "instruction"),
            units::bytes(results.output_bytes),
        );
        writeln!(out, "The engines agree: {ending}, {count}, {output} of output.")
    }
}

/// Gives each run the same pieces of standard input, and keeps a hash of what it prints.
#[derive(Default)]
struct World {
    pieces: Vec<Vec<u8>>,
    next_piece: usize,
    output: DefaultHasher,
    /// Time spent here, waiting for input or hashing, which is not the engine's.
    overhead: Duration,
}

impl World {
    /// Gives the last run's hash and overhead.
    fn start_over(&mut self) -> (u64, Duration) {
        self.next_piece = 0;
        (std::mem::take(&mut self.output).finish(), std::mem::take(&mut self.overhead))
    }
}

#[derive(Clone, Default)]
struct SharedWorld(Arc<Mutex<World>>);

impl SharedWorld {
    fn lock(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn off_the_clock<T>(&self, work: impl FnOnce(&mut World) -> T) -> T {
        let (began, mut world) = (Instant::now(), self.lock());
        let result = work(&mut world);
        world.overhead += began.elapsed();
        result
    }
}

impl Read for SharedWorld {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.off_the_clock(|world| {
            if world.next_piece == world.pieces.len() {
                let count = io::stdin().read(buffer)?;
                world.pieces.push(buffer[..count].into());
            }
            world.next_piece += 1;
            world.pieces[world.next_piece - 1].as_slice().read(buffer)
        })
    }
}

impl Sink for SharedWorld {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.off_the_clock(|world| world.output.write(bytes));
        Ok(())
    }
}
