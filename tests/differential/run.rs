//! Runs a case in one way or another, and compares the result with the interpreter's.

use crate::case::{Case, Setting};
use mipsjit::engine::{Tier, Translation};
use mipsjit::runtime::page;
use mipsjit::runtime::system::{Capture, FileAccess, MemoryFiles};
use mipsjit::translator::{Selection, Target, Translator};
use mipsjit::{Argument, Engine, Image, Io, Limit, Machine, Observed, ObservedStack, Outcome};
use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// A program that goes on for longer is taken to be endless.
pub const ENDLESS: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Native,
    Exact,
    Switching,
    /// As in a built executable: made for any CPU, serialised, and with no translator at hand.
    Built,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Native, Self::Exact, Self::Switching, Self::Built];
}

pub struct Run {
    pub machine: Machine,
    pub outcome: Outcome,
    pub output: Capture,
    errors: Capture,
    first_sp: u32,
}

impl Run {
    fn new(image: &Image, setting: &Setting, engine: Engine) -> Option<Self> {
        let (output, errors, mut files) = (Capture::new(), Capture::new(), MemoryFiles::new());
        files.insert("in", "a file of some thirty-five bytes\n");
        let mut io = Io::default().input_bytes(&*setting.input).files(FileAccess::Memory(files));
        if let Some(bytes) = setting.output_limit {
            io = io.output_limit(bytes);
        }
        let mut machine =
            Machine::new(image, io.output(output.clone()).error(errors.clone())).unwrap();
        machine.set_engine(engine);
        machine.set_observed(setting.observed());
        machine.set_step_limit(setting.step_limit);
        for (name, &value) in &setting.registers {
            machine.set_register(mipsjit::Reg::parse(name).unwrap(), value);
        }
        match &setting.call {
            Some(words) => {
                let arguments: Vec<_> = words.iter().copied().map(Argument::Word).collect();
                machine.prepare_call("main", &arguments).ok()?;
            }
            None => machine.prepare_main("case", &[""; 0]).ok()?,
        }
        let first_sp = machine.register(mipsjit::Reg::SP);
        Some(Self { machine, outcome: Outcome::Paused, output, errors, first_sp })
    }

    fn finish(mut self) -> Self {
        self.outcome = self.machine.run().unwrap();
        self
    }

    /// Gives nothing if the program cannot be started.
    pub fn interpreted(image: &Image, setting: &Setting, steps: u64) -> Option<Self> {
        let mut run = Self::new(image, setting, Engine::Interpreter)?;
        run.machine.set_step_limit(Some(steps));
        Some(run.finish())
    }

    pub fn ended_normally(&self) -> bool {
        !matches!(self.outcome, Outcome::Fault(_) | Outcome::Limit(_))
    }

    /// The first thing that the setting lets one see and that differs from this, the right result.
    fn difference(&self, other: &Self, setting: &Setting, pages: &BTreeSet<u32>) -> Option<String> {
        let observed = match self.ended_normally() {
            true => setting.observed(),
            false => Observed { output: !setting.ignores_output, ..Observed::EVERYTHING },
        };
        let [expected, found] = [self, other].map(|run| run.facts(observed));
        let differing = expected.iter().zip(&found).find(|(expected, found)| expected != found);
        if let Some((expected, found)) = differing {
            return Some(format!("expected {expected:.300}, found {found:.300}"));
        }
        let stack = self.machine.program().layout.stack;
        let is_observed = |address| match observed.stack {
            ObservedStack::All => true,
            ObservedStack::Callers => !stack.contains(address) || address >= self.first_sp,
            ObservedStack::None => !stack.contains(address),
        };
        pages.iter().find_map(|&first| {
            let [expected, found] = [self, other].map(|run| run.page(first));
            let differs =
                |&at: &usize| expected.get(at) != found.get(at) && is_observed(first + at as u32);
            let at = (expected != found).then(|| (0..page::SIZE).find(differs))??;
            Some(format!("memory differs at {:#x}", first + at as u32))
        })
    }

    fn page(&self, first: u32) -> &[u8] {
        let bytes = self.machine.memory().bytes_from(first).unwrap_or_default();
        &bytes[..bytes.len().min(page::SIZE)]
    }

    fn facts(&self, observed: Observed) -> Vec<String> {
        let (machine, system) = (&self.machine, &self.machine.guest().system);
        let files: Vec<_> = system.memory_files().unwrap().iter().collect();
        let mut facts = vec![
            format!("{:?} at {:#x}", self.outcome, machine.pc()),
            format!("heap break {:#x}, files {files:?}", system.heap_break()),
            format!("errors {}", self.errors.bytes().escape_ascii()),
        ];
        if !self.ended_normally() {
            facts.push(format!("the stray jump at {:x?}", machine.guest().stray_jump));
        }
        facts.extend(observed.steps.then(|| format!("{} steps", machine.steps())));
        facts.extend(
            observed.output.then(|| format!("output {}", self.output.bytes().escape_ascii())),
        );
        facts.extend(
            observed.registers.iter().map(|reg| format!("{reg} = {:#x}", machine.register(reg))),
        );
        facts
    }
}

/// A case, and what the interpreter makes of it.
pub struct Trial<'a> {
    setting: &'a Setting,
    image: Image,
    pub expected: Run,
    /// Those that the interpreter wrote, and those that a stray store is likely to hit.
    pages: BTreeSet<u32>,
}

impl<'a> Trial<'a> {
    /// Gives nothing if the program does not assemble, start or end.
    pub fn new(case: &'a Case) -> Option<Self> {
        let (image, setting) = (Image::new(case.assemble().ok()?), &case.setting);
        let mut expected =
            Run::interpreted(&image, setting, setting.step_limit.unwrap_or(ENDLESS))?;
        if setting.step_limit.is_none() && expected.outcome == Outcome::Limit(Limit::Steps) {
            return None;
        }
        let layout = image.program().layout;
        let likely = [layout.data_base, layout.heap_base, layout.initial_sp, layout.stack.last];
        let mut pages: BTreeSet<_> = likely.map(|address| address & !0xfff).into();
        pages.extend(expected.machine.memory_mut().written_pages());
        Some(Self { setting, image, expected, pages })
    }

    /// Gives the tier that ended the run, or what went wrong.
    pub fn check(&self, way: Way) -> Result<Tier, String> {
        let run = catch_unwind(AssertUnwindSafe(|| self.run(way))).map_err(|_| "a panic")?;
        if let Some(bug) = run.machine.bug() {
            return Err(bug.to_string());
        }
        let difference = self.expected.difference(&run, self.setting, &self.pages);
        difference.map_or(Ok(run.machine.tier()), Err)
    }

    fn run(&self, way: Way) -> Run {
        let (image, engine) = match way {
            Way::Native => (self.image.clone(), Engine::Native),
            Way::Exact => (self.image.clone(), Engine::Exact),
            Way::Switching => (self.image.clone(), Engine::SwitchAfter(self.setting.switch_after)),
            Way::Built => (self.built(), Engine::Native),
        };
        Run::new(&image, self.setting, engine).unwrap().finish()
    }

    fn built(&self) -> Image {
        let (program, target) = (&**self.image.program(), Target::baseline().unwrap());
        let ready = Run::new(&self.image, self.setting, Engine::Native).unwrap();
        let translator = Translator { program, target: &target, passes: &Selection::default() };
        let fast = |request| translator.fast(&request).ok().map(|code| (request, code));
        let translation = Translation {
            exact: Some(translator.exact().unwrap()),
            fast: ready.machine.fast_request().ok().and_then(fast).into_iter().collect(),
        };
        let bytes = postcard::to_stdvec(&(program, translation)).unwrap();
        let (program, translation) = postcard::from_bytes(&bytes).unwrap();
        // SAFETY: this is the translator's work on this program, for any CPU of this kind.
        unsafe { Image::translated(program, translation) }
    }
}
