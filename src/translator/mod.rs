//! Translates a program into native code with Cranelift.
//!
//! Instructions are lifted into small actions. Exact code lowers those as they are. For fast code,
//! `analysis` first rewrites them function by function, then `checks` thins out the guards
//! and `tuning` helps Cranelift along.

mod analysis;
mod checks;
mod clif;
mod ir;
mod lift;
mod link;
mod lower;
mod survey;
mod target;
mod tuning;

pub use target::Target;

use crate::native::code::{ExactCode, FastCode, Request, Unit};
use crate::program::Program;
use analysis::{Analysis, Inlining, Stores};
use link::{Compiled, Name};
use lower::fast::{Lowered, Whole};
use lower::thunks::Thunk;
use std::collections::BTreeSet;
use survey::Survey;

/// Exact code is cut into functions of this many words, which keeps translation linear.
const UNIT_WORDS: usize = 1024;

/// Longer programs are left to the interpreter, since translating them would take minutes.
pub const MAX_WORDS: usize = 500_000;

/// Gives nothing if the program is too long.
pub fn exact(program: &Program, target: &Target) -> Option<ExactCode> {
    let (mut units, compiled) = compile_exact(program, target, false)?;
    let linked = link::link(&compiled)?;
    units.iter_mut().zip(linked.offsets).for_each(|(unit, offset)| unit.offset = offset);
    Some(ExactCode { bytes: linked.bytes, units })
}

/// Gives nothing if the program is too long or too tangled.
pub fn fast(program: &Program, request: &Request, target: &Target) -> Option<FastCode> {
    let (mut code, compiled) = compile_fast(program, request, target, false)?;
    let linked = link::link(&compiled)?;
    (code.bytes, code.origins) = (linked.bytes, linked.origins);
    Some(code)
}

/// One host function, for people to read.
pub struct Listing {
    /// The guest function that it was made from, or the first word of a stretch of exact code.
    pub entry: u32,
    pub cranelift_ir: String,
    pub host_code: String,
}

/// The fast code for a request or, without one, the exact code.
pub fn describe(
    program: &Program,
    request: Option<&Request>,
    target: &Target,
) -> Option<Vec<Listing>> {
    let compiled = match request {
        Some(request) => compile_fast(program, request, target, true)?.1,
        None => compile_exact(program, target, true)?.1,
    };
    Some(compiled.into_iter().filter_map(|function| function.listing).collect())
}

fn compile_exact(
    program: &Program,
    target: &Target,
    list: bool,
) -> Option<(Vec<Unit>, Vec<Compiled>)> {
    let survey = (program.word_count() <= MAX_WORDS).then(|| Survey::new(program))?;
    let mut units = Vec::new();
    for run in &program.text {
        for (first, words) in
            (run.start..).step_by(4 * UNIT_WORDS).zip(run.words.chunks(UNIT_WORDS))
        {
            units.push(Unit { first, last: first + 4 * (words.len() as u32 - 1), offset: 0 });
        }
    }
    let compiled = link::in_parallel(&units, |unit| {
        let function = lower::exact::unit(program, &survey, unit, target);
        link::compile(
            Name::Guest(unit.first as usize),
            function,
            target.for_exact(),
            list.then_some(unit.first),
        )
    })?;
    Some((units, compiled))
}

/// Gives the functions, and a description of the code that lacks only what linking makes.
fn compile_fast(
    program: &Program,
    request: &Request,
    target: &Target,
    list: bool,
) -> Option<(FastCode, Vec<Compiled>)> {
    let analysis =
        (program.word_count() <= MAX_WORDS).then(|| Analysis::new(program, request))??;
    let (inlining, stores) =
        (Inlining::new(&analysis, request.observed.steps), Stores::find(&analysis));
    let whole = Whole { program, request, analysis: &analysis, stores: stores.as_ref(), target };
    let concealed_stack = analysis.concealed_stack(request, &program.layout);
    let setting =
        checks::Setting { layout: &program.layout, concealed_stack, cautious: request.cautious };
    let isa = target.for_fast();
    let functions = link::in_parallel(&inlining.natives, |instance| {
        let Lowered { mut function, accesses, base, constants } = whole.lower(instance);
        let loops = clif::Loops::new(&mut function, isa)?;
        checks::refine(&mut function, &loops, &accesses, setting);
        tuning::tune(&mut function, &loops, base);
        let entry = list.then_some(analysis.functions[instance.function].entry);
        Some((link::compile(Name::Guest(instance.function), function, isa, entry)?, constants))
    })?;
    let (mut compiled, constants): (Vec<_>, Vec<_>) = functions.into_iter().unzip();
    for thunk in Thunk::ALL {
        let name = Name::Thunk(thunk as usize);
        if compiled.iter().any(|function| function.calls(name)) {
            compiled.push(link::compile(name, thunk.build(target), isa, None)?);
        }
    }
    let inputs = analysis.summaries[0].slots.iter();
    let code = FastCode {
        bytes: Vec::new(),
        origins: Vec::new(),
        concealed_stack,
        stack_inputs: inputs.map(|&offset| request.sp.wrapping_add_signed(offset)).collect(),
        constants: constants.into_iter().flatten().collect::<BTreeSet<_>>().into_iter().collect(),
    };
    Some((code, compiled))
}
