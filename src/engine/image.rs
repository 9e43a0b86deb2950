//! A program ready to run, with the native code made for it so far.

use crate::interpreter::Text;
use crate::native::code::{ExactCode, FastCode, Request};
use crate::native::{LoadedExact, LoadedFast};
use crate::program::Program;
use crate::translator::{self, Target};
use serde::{Deserialize, Serialize};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

/// A loaded program. Clones are cheap, and machines on any thread share its translations.
#[derive(Clone)]
pub struct Image(Arc<Shared>);

struct Shared {
    text: Text,
    /// Reached only through pointers, so that a program that never calls [`Image::new`] links no Cranelift.
    translator: Option<Translator>,
    exact: Arc<Pending<LoadedExact>>,
    fast: Mutex<Vec<(Request, Arc<Pending<LoadedFast>>)>>,
    translation_nanos: AtomicU64,
    warm_up_steps: AtomicU64,
}

#[derive(Clone, Copy)]
struct Translator {
    exact: fn(&Program) -> Option<ExactCode>,
    fast: fn(&Program, &Request) -> Option<FastCode>,
}

/// Native code made ahead of time.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Translation {
    pub exact: Option<ExactCode>,
    pub fast: Vec<(Request, FastCode)>,
}

/// Code that is translated at most once. It settles as `None` if translation declines.
struct Pending<T> {
    started: AtomicBool,
    code: OnceLock<Option<Arc<T>>>,
}

/// How much a run wants some code.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Need {
    /// Only if it is ready.
    Curious,
    /// Have it translated on another thread.
    Soon,
    /// Wait for it.
    Now,
}

pub(super) enum Availability<T> {
    Ready(Arc<T>),
    NotYet,
    Never,
}

impl<T> Pending<T> {
    fn new(code: OnceLock<Option<Arc<T>>>) -> Arc<Self> {
        Arc::new(Self { started: AtomicBool::new(false), code })
    }
}

impl Image {
    /// Loads the program of an [`Assembly`](crate::assembler::Assembly).
    pub fn new(program: impl Into<Arc<Program>>) -> Self {
        let translator = Translator {
            exact: |program| translator::exact(program, &Target::this_machine()?),
            fast: |program, request| translator::fast(program, request, &Target::this_machine()?),
        };
        Self::with(program.into(), Some(translator), OnceLock::new(), Vec::new())
    }

    /// An image that translates nothing more.
    ///
    /// # Safety
    /// `translation` must be the translator's work on this program, for a CPU that this one includes.
    #[doc(hidden)]
    pub unsafe fn translated(program: Program, translation: Translation) -> std::io::Result<Self> {
        let exact = translation.exact.map(LoadedExact::new).transpose()?.map(Arc::new);
        let mut fast = Vec::new();
        for (request, code) in translation.fast {
            fast.push((request, Pending::new(Some(Arc::new(LoadedFast::new(code)?)).into())));
        }
        Ok(Self::with(program.into(), None, exact.into(), fast))
    }

    fn with(
        program: Arc<Program>,
        translator: Option<Translator>,
        exact: OnceLock<Option<Arc<LoadedExact>>>,
        fast: Vec<(Request, Arc<Pending<LoadedFast>>)>,
    ) -> Self {
        Self(Arc::new(Shared {
            text: Text::new(program),
            translator,
            exact: Pending::new(exact),
            fast: Mutex::new(fast),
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

    pub(super) fn exact(&self, need: Need) -> Availability<LoadedExact> {
        self.obtain(&self.0.exact, need, |translator, program| {
            LoadedExact::new((translator.exact)(program)?).ok()
        })
    }

    pub(super) fn fast(&self, request: Request, need: Need) -> Availability<LoadedFast> {
        let pending = {
            let mut all = self.0.fast.lock().unwrap_or_else(PoisonError::into_inner);
            let index = all.iter().position(|(known, _)| *known == request).unwrap_or_else(|| {
                all.push((request, Pending::new(OnceLock::new())));
                all.len() - 1
            });
            all[index].1.clone()
        };
        self.obtain(&pending, need, move |translator, program| {
            LoadedFast::new((translator.fast)(program, &request)?).ok()
        })
    }

    fn obtain<T: Send + Sync + 'static>(
        &self,
        pending: &Arc<Pending<T>>,
        need: Need,
        translate: impl FnOnce(Translator, &Program) -> Option<T> + Send + 'static,
    ) -> Availability<T> {
        if pending.code.get().is_none() {
            let Some(translator) = self.0.translator else { return Availability::Never };
            let (image, shared) = (self.clone(), pending.clone());
            let settle = move || {
                shared.code.get_or_init(|| {
                    let began = Instant::now();
                    let code = translate(translator, image.program());
                    image.0.translation_nanos.fetch_add(began.elapsed().as_nanos() as u64, Relaxed);
                    code.map(Arc::new)
                });
            };
            match need {
                Need::Now => settle(),
                // If no thread can be had, the interpreter simply carries on.
                Need::Soon if !pending.started.swap(true, Relaxed) => {
                    drop(std::thread::Builder::new().spawn(settle))
                }
                Need::Soon | Need::Curious => {}
            }
        }
        match pending.code.get() {
            Some(Some(code)) => Availability::Ready(code.clone()),
            Some(None) => Availability::Never,
            None => Availability::NotYet,
        }
    }
}
