//! A program ready to run, with the native code made for it so far.

use crate::interpreter::{FetchCounter, Text};
use crate::native::{ExactCode, FastCode, Reason, Request, Why};
use crate::program::Program;
use crate::translator::{Selection, Target, Translator};
use serde::{Deserialize, Serialize};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

/// A loaded program. Clones are cheap, and machines on any thread share its translations.
#[derive(Clone)]
pub struct Image(Arc<Shared>);

struct Shared {
    text: Text,
    /// Reached only through pointers, so that a program that never calls [`Image::new`] links no Cranelift.
    makers: Option<Makers>,
    /// Runs have a [`FetchCounter`] watching, and native code is made to suit it.
    watches_fetches: bool,
    exact: Arc<Pending<ExactCode>>,
    fast: Mutex<Vec<(Request, Arc<Pending<FastCode>>)>>,
    translation_nanos: AtomicU64,
    warm_up_steps: AtomicU64,
}

#[derive(Clone, Copy)]
struct Makers {
    exact: fn(&Program) -> Result<ExactCode, Why>,
    fast: fn(&Program, &Request) -> Result<FastCode, Why>,
}

/// Native code made ahead of time.
#[derive(Default, Serialize, Deserialize)]
pub struct Translation {
    pub exact: Option<ExactCode>,
    pub fast: Vec<(Request, FastCode)>,
}

/// Code that is translated at most once.
struct Pending<T> {
    has_started: AtomicBool,
    /// The steps that all machines have interpreted while they waited for it.
    waited: AtomicU64,
    code: OnceLock<Result<Arc<T>, Why>>,
}

impl<T> Pending<T> {
    fn new(code: Option<T>) -> Arc<Self> {
        let code = code.map_or_else(OnceLock::new, |code| Ok(Arc::new(code)).into());
        Arc::new(Self { has_started: AtomicBool::new(false), waited: AtomicU64::new(0), code })
    }
}

/// How much a run wants some code.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Need {
    IfReady,
    /// Have it translated on another thread.
    Soon,
    /// Wait for it.
    Now,
}

pub(super) enum Availability<T> {
    Ready(Arc<T>),
    NotYet,
    Never(Why),
}

fn translate<T>(
    program: &Program,
    make: impl FnOnce(&Translator) -> Result<T, Why>,
) -> Result<T, Why> {
    // The command line reports a name that is no pass.
    let passes = &Selection::from_environment().unwrap_or_default();
    make(&Translator { program, target: &Target::this_machine()?, passes })
}

impl Image {
    /// Loads the program of an [`Assembly`](crate::assembler::Assembly).
    pub fn new(program: impl Into<Arc<Program>>) -> Self {
        let makers = Makers {
            exact: |program| translate(program, |translator| translator.exact()),
            fast: |program, request| translate(program, |translator| translator.fast(request)),
        };
        Self::with(program.into(), Some(makers), Translation::default())
    }

    /// Like [`Self::new`], for runs whose [`fetch_count`](super::Machine::fetch_count) is wanted.
    #[doc(hidden)]
    pub fn counting_fetches(program: Program) -> Self {
        let watches_fetches = FetchCounter::must_watch(&program);
        let mut image = Self::new(program);
        Arc::get_mut(&mut image.0).expect("it is new").watches_fetches = watches_fetches;
        image
    }

    pub(super) fn fetch_counter(&self) -> Option<FetchCounter> {
        self.0.watches_fetches.then(|| FetchCounter::new(self.program().clone()))
    }

    /// An image that translates nothing more.
    ///
    /// # Safety
    /// `translation` must be the translator's work on this program, for a CPU that this one includes.
    #[doc(hidden)]
    pub unsafe fn translated(program: Program, translation: Translation) -> Self {
        Self::with(program.into(), None, translation)
    }

    fn with(program: Arc<Program>, makers: Option<Makers>, ready: Translation) -> Self {
        let fast =
            ready.fast.into_iter().map(|(request, code)| (request, Pending::new(Some(code))));
        Self(Arc::new(Shared {
            text: Text::new(program),
            makers,
            watches_fetches: false,
            exact: Pending::new(ready.exact),
            fast: Mutex::new(fast.collect()),
            translation_nanos: AtomicU64::new(0),
            warm_up_steps: AtomicU64::new(0),
        }))
    }

    #[doc(hidden)]
    pub fn program(&self) -> &Arc<Program> {
        self.0.text.program()
    }

    #[doc(hidden)]
    pub fn text(&self) -> &Text {
        &self.0.text
    }

    /// The time spent on finished translations.
    pub fn translation_time(&self) -> Duration {
        Duration::from_nanos(self.0.translation_nanos.load(Relaxed))
    }

    /// The steps that all machines have interpreted for want of native code.
    pub(super) fn warm_up_steps(&self) -> u64 {
        self.0.warm_up_steps.load(Relaxed)
    }

    pub(super) fn add_warm_up_steps(&self, steps: u64) {
        self.0.warm_up_steps.fetch_add(steps, Relaxed);
    }

    pub(super) fn exact(&self, need: Need) -> Availability<ExactCode> {
        self.obtain(&self.0.exact, need, |makers, program| (makers.exact)(program))
    }

    /// The code may be more cautious than was asked for.
    pub(super) fn fast(&self, request: &Request, need: Need) -> Availability<FastCode> {
        let (request, pending) = self.serving(request);
        self.obtain(&pending, need, move |makers, program| (makers.fast)(program, &request))
    }

    /// Adds to the steps interpreted for want of this fast code, and gives their sum. Each entry has
    /// its own, or short calls of many functions would each pay for a translation.
    pub(super) fn add_wait_for(&self, request: &Request, steps: u64) -> u64 {
        let (_, pending) = self.serving(request);
        pending.waited.fetch_add(steps, Relaxed) + steps
    }

    fn serving(&self, request: &Request) -> (Request, Arc<Pending<FastCode>>) {
        let mut all = self.0.fast.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(found) = all.iter().find(|(known, _)| known.serves(request)) {
            return found.clone();
        }
        let new = (request.clone(), Pending::new(None));
        all.push(new.clone());
        new
    }

    fn obtain<T: Send + Sync + 'static>(
        &self,
        pending: &Arc<Pending<T>>,
        need: Need,
        make: impl FnOnce(Makers, &Program) -> Result<T, Why> + Clone + Send + 'static,
    ) -> Availability<T> {
        if pending.code.get().is_none() {
            let Some(makers) = self.0.makers else {
                return Availability::Never(Reason::NotBuilt.into());
            };
            let image = self.clone();
            let shared = pending.clone();
            let settle = move || {
                shared.code.get_or_init(|| {
                    let began = Instant::now();
                    let code = contain_panics(|| {
                        if image.0.watches_fetches {
                            return make(makers, &FetchCounter::regular_part(image.program()));
                        }
                        make(makers, image.program())
                    });
                    image.0.translation_nanos.fetch_add(began.elapsed().as_nanos() as u64, Relaxed);
                    code.map(Arc::new)
                });
            };
            match need {
                Need::Now => settle(),
                Need::Soon if !pending.has_started.swap(true, Relaxed) => {
                    // Where the system allows no more threads, the run waits for its code instead.
                    if std::thread::Builder::new().spawn(settle.clone()).is_err() {
                        settle();
                    }
                }
                Need::Soon | Need::IfReady => {}
            }
        }
        match pending.code.get() {
            Some(Ok(code)) => Availability::Ready(code.clone()),
            Some(Err(why)) => Availability::Never(why.clone()),
            None => Availability::NotYet,
        }
    }
}

/// A bug in the translator must not end the run, which can do without its code.
fn contain_panics<T>(make: impl FnOnce() -> Result<T, Why>) -> Result<T, Why> {
    catch_unwind(AssertUnwindSafe(make)).unwrap_or_else(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Err(Why::bug(format_args!("the translator panicked: {message}")))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Engine, Io, Machine, Outcome, Reg};

    #[test]
    fn a_run_survives_a_translator_that_panics_and_says_so() {
        let source = "f: addiu $v0, $v0, 1\n blt $v0, 3000000, f\n jr $ra";
        let program = Image::from_source(source).unwrap().program().clone();
        let makers = Makers { exact: |_| panic!("on purpose"), fast: |_, _| panic!("on purpose") };
        for engine in [Engine::Native, Engine::Auto] {
            let image = Image::with(program.clone(), Some(makers), Translation::default());
            let mut machine = Machine::new(&image, Io::default()).unwrap();
            machine.set_engine(engine);
            assert_eq!(machine.call("f", &[]).unwrap(), Outcome::Returned);
            assert_eq!(machine.register(Reg::V0), 3_000_000);
            assert!(machine.bug().unwrap().to_string().ends_with("panicked: on purpose"));
        }
    }
}
