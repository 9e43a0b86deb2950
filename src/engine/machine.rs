//! One program's state, and interpreting it.

use super::{Error, Image, Observed, Outcome};
use crate::interpreter::{self, FetchCounter, Guest, Halt, Observer, Unobserved, outer_call};
use crate::native::{Reason, Stack, Why};
use crate::program::Program;
use mipsjit_runtime::system::{Io, System, interrupt};
use mipsjit_runtime::{Fault, Limit, Memory, Reg, Registers, Snapshot, Stop};
use std::sync::Arc;

/// What `$ra` holds when the host calls a function. It is in no layout's text or data.
pub const RETURN_ADDRESS: u32 = 0x003f_fff0;

/// The steps between looks at Ctrl-C and at translations under way.
pub(super) const SLICE: u32 = 1 << 15;

/// Which engine runs a program. All give the same results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Engine {
    /// Starts in the interpreter and moves to native code once that pays.
    #[default]
    Auto,
    /// Translates before the first instruction runs.
    Native,
    /// Never translates.
    Interpreter,
    /// Like `Native`, but only the code that fast code falls back on. For testing.
    #[doc(hidden)]
    Exact,
    /// Like `Auto`, but moves after exactly this many steps. For testing.
    #[doc(hidden)]
    SwitchAfter(u64),
}

/// What was running when a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Interpreter,
    /// Native code that keeps the whole state up to date, for unusual programs and before a fault.
    Exact,
    Fast,
}

/// A MIPS machine with a program in it. It can move between threads.
pub struct Machine {
    pub(super) image: Image,
    pub(super) guest: Guest,
    pub(super) engine: Engine,
    pub(super) observed: Observed,
    pub(super) step_limit: Option<u64>,
    pub(super) needs_state_at_limit: bool,
    pub(super) has_spare_core: bool,
    /// The outcome of reaching [`RETURN_ADDRESS`].
    pub(super) on_return: Option<Outcome>,
    pub(super) tier: Tier,
    pub(super) why: Option<Why>,
    pub(super) bug: Option<Why>,
    pub(super) stack_kind: Option<Stack>,
    pub(super) fetches: Option<FetchCounter>,
    pub(super) on_replay: fn(&Machine, &Why),
    loaded: Snapshot,
}

impl Machine {
    /// A machine with the program's data loaded and the pc at its start.
    pub fn new(image: &Image, io: Io) -> Result<Self, Error> {
        let program = image.program();
        let mut memory =
            Memory::new(program.layout, program.self_modifying).map_err(Error::AddressSpace)?;
        load(program, &mut memory)
            .map_err(|_| std::io::Error::other("the program's data lies outside memory"))?;
        Ok(Self {
            image: image.clone(),
            loaded: memory.snapshot(),
            guest: Guest {
                registers: Registers::initial(&program.layout),
                pc: program.start.pc,
                delayed_target: None,
                stray_jump: None,
                steps: 0,
                memory,
                system: System::new(program.conventions, &program.layout, io),
                written_text: Default::default(),
                readable_text: program.readable_text.then(|| program.clone()),
            },
            engine: Engine::Auto,
            observed: Observed::EVERYTHING,
            step_limit: None,
            needs_state_at_limit: true,
            has_spare_core: true,
            on_return: None,
            tier: Tier::Interpreter,
            why: None,
            bug: None,
            stack_kind: None,
            fetches: image.fetch_counter(),
            on_replay: |_, _| {},
        })
    }

    /// Puts registers, memory and the heap back as [`Self::new`] left them. Settings and I/O stay.
    pub fn reset(&mut self) -> Result<(), Error> {
        let (guest, program) = (&mut self.guest, self.image.program());
        guest.memory.restore(&self.loaded)?;
        guest.system.reset();
        guest.registers = Registers::initial(&program.layout);
        guest.go_to(program.start.pc);
        guest.steps = 0;
        guest.written_text.clear();
        self.on_return = None;
        self.fetches = self.image.fetch_counter();
        Ok(())
    }

    /// The default is [`Engine::Auto`].
    pub fn set_engine(&mut self, engine: Engine) {
        self.engine = engine;
    }

    /// Stops each run after exactly this many instructions.
    pub fn set_step_limit(&mut self, steps: Option<u64>) {
        self.step_limit = steps;
    }

    /// With `false`, a run that meets the step limit leaves only its outcome and its count right, and
    /// may have printed and written what comes a little after the limit. That saves a replay.
    #[doc(hidden)]
    pub fn set_needs_state_at_limit(&mut self, needs_state: bool) {
        self.needs_state_at_limit = needs_state;
    }

    #[doc(hidden)]
    pub fn needs_state_at_limit(&self) -> bool {
        self.needs_state_at_limit
    }

    /// With `false`, a run waits for its translation instead of interpreting alongside it.
    #[doc(hidden)]
    pub fn set_has_spare_core(&mut self, has_spare_core: bool) {
        self.has_spare_core = has_spare_core;
    }

    /// Promises to look at no more than this after a normal end, which makes native code faster.
    /// The default is [`Observed::EVERYTHING`].
    pub fn set_observed(&mut self, observed: Observed) {
        self.observed = observed;
    }

    /// Has `listener` told whenever fast code fails, and the run starts again.
    #[doc(hidden)]
    pub fn set_replay_listener(&mut self, listener: fn(&Machine, &Why)) {
        self.on_replay = listener;
    }

    /// Replaces the streams, files, clock and their limits.
    pub fn set_io(&mut self, io: Io) {
        self.guest.system.set_io(io);
    }

    pub fn image(&self) -> &Image {
        &self.image
    }

    #[doc(hidden)]
    pub fn program(&self) -> &Arc<Program> {
        self.image.program()
    }

    pub fn register(&self, reg: Reg) -> u32 {
        self.guest.registers[reg]
    }

    /// Writes to `$zero` are dropped.
    pub fn set_register(&mut self, reg: Reg, value: u32) {
        if reg != Reg::ZERO {
            self.guest.registers[reg] = value;
        }
    }

    #[doc(hidden)]
    pub fn memory(&self) -> &Memory {
        &self.guest.memory
    }

    #[doc(hidden)]
    pub fn memory_mut(&mut self) -> &mut Memory {
        &mut self.guest.memory
    }

    /// After a fault, the address of the instruction concerned.
    pub fn pc(&self) -> u32 {
        self.guest.pc
    }

    /// The instructions executed since the machine was made or reset, a faulting one included.
    pub fn steps(&self) -> u64 {
        self.guest.steps
    }

    #[doc(hidden)]
    pub fn tier(&self) -> Tier {
        self.tier
    }

    /// The whole state, for tools such as the debugger.
    #[doc(hidden)]
    pub fn guest(&self) -> &Guest {
        &self.guest
    }

    #[doc(hidden)]
    pub fn guest_mut(&mut self) -> &mut Guest {
        &mut self.guest
    }

    /// Why the last run left fast code, or could not use it. A run too short to need it has no reason.
    #[doc(hidden)]
    pub fn why(&self) -> Option<&Why> {
        // A run that ends before exact code is ready has lost nothing.
        self.why.as_ref().filter(|why| self.tier != Tier::Interpreter || !why.reason.is_choice())
    }

    /// A fault of mipsjit's own that the last run met, and got round by using slower code.
    #[doc(hidden)]
    pub fn bug(&self) -> Option<&Why> {
        self.bug.as_ref()
    }

    /// Where the last fast code to run kept the guest's frames.
    #[doc(hidden)]
    pub fn stack_kind(&self) -> Option<Stack> {
        self.stack_kind
    }

    /// Whether the run ended by a `jr $ra` of the function it started in, with `$ra` still 0.
    /// MARS reports that as an error.
    #[doc(hidden)]
    pub fn returned_to_zero(&self) -> bool {
        let registers = &self.guest.registers;
        self.program().start.may_return
            && (self.guest.pc, registers[Reg::RA]) == (0, 0)
            && !outer_call::is_in_progress(registers)
    }

    /// The count at which a run starting now meets the step limit.
    pub(super) fn last_step(&self) -> u64 {
        self.guest.steps.saturating_add(self.step_limit.unwrap_or(u64::MAX))
    }

    pub(super) fn note_if_bug(&mut self, why: &Why) {
        if why.reason == Reason::Bug {
            self.bug = Some(why.clone());
        }
    }

    pub(super) fn is_limited_to(&self, steps: u64) -> bool {
        self.step_limit.is_some_and(|limit| limit <= steps)
    }

    pub(super) fn interpret_until(&mut self, last_step: u64) -> Result<Outcome, Error> {
        self.tier = Tier::Interpreter;
        loop {
            if let Some(outcome) = self.interpret(SLICE.into(), last_step)? {
                return Ok(outcome);
            }
        }
    }

    /// Interprets at most `steps` instructions, and gives the outcome if the run has ended.
    pub(super) fn interpret(
        &mut self,
        steps: u64,
        last_step: u64,
    ) -> Result<Option<Outcome>, Error> {
        let Some(mut fetches) = self.fetches.take() else {
            return self.interpret_observed(steps, last_step, &mut Unobserved);
        };
        let outcome = self.interpret_observed(steps, last_step, &mut fetches);
        self.fetches = Some(fetches);
        outcome
    }

    /// Deals with a stop of exact code, and gives it back unless the program's handler has taken over.
    pub(super) fn settle(&mut self, stop: Stop) -> Option<Stop> {
        interpreter::settle(self.image.text(), &mut self.guest, stop, &mut self.fetches)
    }

    pub(super) fn interpret_observed(
        &mut self,
        steps: u64,
        last_step: u64,
        observer: &mut impl Observer,
    ) -> Result<Option<Outcome>, Error> {
        let steps = steps.min(last_step - self.guest.steps);
        Ok(match interpreter::run(self.image.text(), &mut self.guest, steps, observer) {
            Halt::OutOfSteps if self.guest.steps == last_step => Some(Outcome::Limit(Limit::Steps)),
            Halt::OutOfSteps => interrupt::requested().then_some(Outcome::Interrupted),
            Halt::Paused => Some(Outcome::Paused),
            Halt::FellOff => Some(Outcome::FellOffEnd),
            Halt::Stopped(stop) => Some(self.outcome_of(stop)?),
        })
    }

    pub(super) fn outcome_of(&self, stop: Stop) -> Result<Outcome, Error> {
        Ok(match stop {
            Stop::Fault(Fault::InvalidPc)
                if self.returned_to_zero() && self.on_return.is_none() =>
            {
                Outcome::Exit(0)
            }
            Stop::Fault(fault) => {
                let returned = fault == Fault::InvalidPc && self.guest.pc == RETURN_ADDRESS;
                self.on_return.filter(|_| returned).unwrap_or(Outcome::Fault(fault))
            }
            Stop::Exit(status) => Outcome::Exit(status),
            Stop::Limit(limit) => Outcome::Limit(limit),
            Stop::Interrupted => Outcome::Interrupted,
            Stop::Io(error) => return Err(error.into()),
        })
    }
}

fn load(program: &Program, memory: &mut Memory) -> Result<(), Fault> {
    program.data.iter().try_for_each(|run| memory.write_bytes(run.start, &run.bytes))?;
    if program.self_modifying {
        for pc in program.addresses().filter(|&pc| program.layout.text.contains(pc)) {
            memory.set_word(pc, program.word_at(pc).unwrap_or(0))?;
        }
    }
    Ok(())
}
