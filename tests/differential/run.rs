//! Runs a case in one way or another, and compares the result with the interpreter's.

use crate::case::{Again, Case, Setting, register};
use mipsjit::engine::{Tier, Translation};
use mipsjit::native::{Caution, FastCode, Reason, Request, Why};
use mipsjit::program::Program;
use mipsjit::runtime::page;
use mipsjit::runtime::system::{Capture, FileAccess, MemoryFiles};
use mipsjit::translator::{Selection, Target, Translator};
use mipsjit::{Argument, Engine, Image, Io, Limit, Machine, Observed, ObservedStack, Outcome};
use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

/// A program that goes on for longer is taken to be endless.
pub const ENDLESS: u64 = 120_000;

/// `auto` interprets this many steps of every run, so a shorter one never moves to native code.
pub const FIRST_SLICE: u64 = 1 << 15;
const LONGEST_TRANSLATION: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Native,
    Exact,
    Switching,
    /// As in a built executable: made for any CPU, serialised, and with no translator at hand.
    Built,
    /// Fast code is made without the passes that the setting skips, and with its caution.
    Selected,
    /// The default engine, on one image again and again until its background thread has made code.
    Auto,
    /// One machine does all that the setting's `again` lists, in exact code; then another, in native.
    Repeated,
}

impl Way {
    pub const ALL: [Self; 7] = [
        Self::Native,
        Self::Exact,
        Self::Switching,
        Self::Built,
        Self::Selected,
        Self::Auto,
        Self::Repeated,
    ];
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
        machine.set_needs_state_at_limit(!setting.ignores_state_at_limit);
        let mut run = Self { machine, outcome: Outcome::Paused, output, errors, first_sp: 0 };
        run.set_registers(setting);
        run.prepare(setting)?;
        Some(run)
    }

    fn set_registers(&mut self, setting: &Setting) {
        for (name, &value) in &setting.registers {
            self.machine.set_register(register(name), value);
        }
    }

    fn prepare(&mut self, setting: &Setting) -> Option<()> {
        match &setting.call {
            Some(words) => {
                let arguments: Vec<_> = words.iter().copied().map(Argument::Word).collect();
                self.machine.prepare_call("main", &arguments).ok()?;
            }
            None => self.machine.prepare_main("case", &[""; 0]).ok()?,
        }
        self.first_sp = self.machine.register(mipsjit::Reg::SP);
        Some(())
    }

    fn finish(mut self) -> Self {
        self.outcome = self.machine.run().unwrap();
        self
    }

    fn again(mut self, again: Again, setting: &Setting) -> Self {
        if again == Again::Reset {
            self.machine.reset().unwrap();
            self.set_registers(setting);
        }
        if again != Again::Resume || self.outcome != Outcome::Limit(Limit::Steps) {
            self.prepare(setting).expect("it has started before");
        }
        self.finish()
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

    /// The interpreter's run of a whole case, unless that cannot start or is endless.
    fn expected(image: &Image, setting: &Setting) -> Option<Self> {
        let run =
            Self::interpreted(image, setting, setting.step_limit.unwrap_or(ENDLESS).min(ENDLESS))?;
        (!run.is_endless(setting)).then_some(run)
    }

    fn is_endless(&self, setting: &Setting) -> bool {
        self.outcome == Outcome::Limit(Limit::Steps)
            && setting.step_limit.is_none_or(|steps| steps > ENDLESS)
    }

    /// The pages that the interpreter has written, and those that a stray store is likely to hit.
    fn pages_to_compare(&mut self) -> BTreeSet<u32> {
        let layout = self.machine.program().layout;
        let likely = [layout.data_base, layout.heap_base, layout.initial_sp, layout.stack.last];
        let mut pages: BTreeSet<_> = likely.map(|address| address & !0xfff).into();
        pages.extend(self.machine.memory_mut().written_pages());
        pages
    }

    /// Checks another run against this, the right one.
    fn judge(&self, other: &Self, setting: &Setting, pages: &BTreeSet<u32>) -> Result<(), String> {
        if let Some(bug) = other.machine.bug() {
            return Err(bug.to_string());
        }
        self.difference(other, setting, pages).map_or(Ok(()), Err)
    }

    /// The first thing that the setting lets one see and that differs from this, the right result.
    fn difference(&self, other: &Self, setting: &Setting, pages: &BTreeSet<u32>) -> Option<String> {
        if setting.ignores_state_at_limit && self.outcome == Outcome::Limit(Limit::Steps) {
            let [expected, found] = [self, other].map(|run| (run.outcome, run.machine.steps()));
            return (expected != found).then(|| format!("expected {expected:?}, found {found:?}"));
        }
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
    pages: BTreeSet<u32>,
}

impl<'a> Trial<'a> {
    /// Gives nothing if the program does not assemble, start or end.
    pub fn new(case: &'a Case) -> Option<Self> {
        let (image, setting) = (Image::new(case.assemble().ok()?), &case.setting);
        let mut expected = Run::expected(&image, setting)?;
        let pages = expected.pages_to_compare();
        Some(Self { setting, image, expected, pages })
    }

    /// Gives the run if it agrees with the interpreter's, or else what went wrong.
    pub fn check(&self, way: Way) -> Result<Run, String> {
        let attempt = || match way {
            Way::Native => self.run(&self.image, Engine::Native),
            Way::Exact => self.run(&self.image, Engine::Exact),
            Way::Switching => self.run(&self.image, Engine::SwitchAfter(self.setting.switch_after)),
            Way::Built => self.run(&self.built()?, Engine::Native),
            Way::Selected => self.run_selected(),
            Way::Auto => self.run_auto(),
            Way::Repeated => {
                self.run_repeatedly(Engine::Exact).and_then(|_| self.run_repeatedly(Engine::Native))
            }
        };
        catch_unwind(AssertUnwindSafe(attempt)).map_err(|_| "a panic")?
    }

    /// What the run asks of the translator, with the setting's caution, if it can use fast code.
    pub fn request(&self) -> Option<Request> {
        let ready = Run::new(&self.image, self.setting, Engine::Native).unwrap();
        Some(Request { caution: self.setting.caution(), ..ready.machine.fast_request().ok()? })
    }

    fn run(&self, image: &Image, engine: Engine) -> Result<Run, String> {
        let run = Run::new(image, self.setting, engine).unwrap().finish();
        self.expected.judge(&run, self.setting, &self.pages)?;
        Ok(run)
    }

    /// Whichever run the code becomes ready in, that run and all before it must agree.
    fn run_auto(&self) -> Result<Run, String> {
        let image = Image::new(self.image.program().clone());
        let began = Instant::now();
        while began.elapsed() < LONGEST_TRANSLATION {
            let run = self.run(&image, Engine::Auto)?;
            if run.machine.tier() != Tier::Interpreter
                || self.expected.machine.steps() <= FIRST_SLICE
            {
                return Ok(run);
            }
        }
        Err("it never moves to native code".into())
    }

    fn run_repeatedly(&self, engine: Engine) -> Result<Run, String> {
        let mut setting = Setting { ignores_state_at_limit: false, ..self.setting.clone() };
        // What is not observed is left stale, and only a reset keeps the next run from reading it.
        if setting.again.iter().any(|&again| again != Again::Reset) {
            setting.observed_registers = None;
            setting.observed_stack = None;
            setting.ignores_steps = false;
        }
        let mut expected = Run::expected(&self.image, &setting).unwrap();
        let mut run = Run::new(&self.image, &setting, engine).unwrap().finish();
        let mut pages = self.pages.clone();
        expected.judge(&run, &setting, &pages)?;
        for (index, &again) in setting.again.iter().enumerate() {
            expected = expected.again(again, &setting);
            if expected.is_endless(&setting) {
                break;
            }
            run = run.again(again, &setting);
            pages.extend(expected.pages_to_compare());
            let verdict = expected.judge(&run, &setting, &pages);
            verdict
                .map_err(|error| format!("{engine:?}, run {} ({again:?}): {error}", index + 2))?;
        }
        Ok(run)
    }

    /// This image cannot translate again after a failure, so it is given what the engine will then
    /// ask for, and the run is repeated. It has no exact code, so the interpreter does any replay.
    fn run_selected(&self) -> Result<Run, String> {
        let program = &**self.image.program();
        let passes = &Selection::without(&self.setting.skip)?;
        let translator = Translator { program, target: &Target::this_machine().unwrap(), passes };
        let run_with = |fast| {
            // SAFETY: this is the translator's work on this program, for this CPU.
            let image =
                unsafe { Image::translated(program.clone(), Translation { exact: None, fast }) };
            self.run(&image, Engine::Native)
        };
        let run = run_with(fast_code(&translator, self.request())?)?;
        let (Some(request), Some(why)) = (self.request(), run.machine.why()) else {
            return Ok(run);
        };
        let mut fast = fast_code(&translator, self.request())?;
        fast.extend(fast_code(&translator, Some(after_failure(request, why, program)))?);
        run_with(fast)
    }

    fn built(&self) -> Result<Image, String> {
        let program = &**self.image.program();
        let passes = &Selection::default();
        let translator = Translator { program, target: &Target::baseline().unwrap(), passes };
        let translation = Translation {
            exact: Some(translator.exact().map_err(|why| why.to_string())?),
            fast: fast_code(&translator, self.request())?,
        };
        let bytes = postcard::to_stdvec(&(program, translation)).unwrap();
        let (program, translation) = postcard::from_bytes(&bytes).unwrap();
        // SAFETY: this is the translator's work on this program, for any CPU of this kind.
        Ok(unsafe { Image::translated(program, translation) })
    }
}

/// A request whose code will serve for the engine's second try. It makes no guesses.
fn after_failure(request: Request, why: &Why, program: &Program) -> Request {
    let mut next = Request { caution: Caution::FULL, ..request };
    if why.reason == Reason::ReturnAddress {
        next.caution.odd_returns.extend(why.pc);
    } else if why.reason.is_fault() {
        next.caution.faults.extend(why.pc);
        if !program.has_handler() {
            next.observed = Observed { output: next.observed.output, ..Observed::EVERYTHING };
        }
    }
    next
}

/// The translator may decline, but not because of a bug.
fn fast_code(
    translator: &Translator,
    request: Option<Request>,
) -> Result<Vec<(Request, FastCode)>, String> {
    let Some(request) = request else { return Ok(Vec::new()) };
    match translator.fast(&request) {
        Ok(code) => Ok(vec![(request, code)]),
        Err(why) if why.reason == Reason::Bug => Err(why.to_string()),
        Err(_) => Ok(Vec::new()),
    }
}
