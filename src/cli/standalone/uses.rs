//! Foresees how a built program will be run, and translates it for each such use.
//!
//! Fast code is specialised to what a run looks at and to `$sp`, which moves with the number of
//! arguments. Exact code serves any use that was not foreseen.

use super::options::Options;
use super::run::{covers, needs};
use crate::cli::failure::{Failure, SYSTEM_ERROR};
use crate::cli::launch::Launch;
use crate::cli::values::TypedArgument;
use crate::engine::{Argument, Engine, Image, Machine, Observed};
use crate::interpreter::{Guest, Observer};
use crate::isa::{Instruction, Op};
use crate::native::{Caution, FastCode, Reason, Request, Why};
use crate::translator::Translator;
use mipsjit_runtime::system::{Io, Service};
use mipsjit_runtime::{Reg, RegSet, Width};
use std::ops::ControlFlow;

/// Once there is this much fast code, the less likely uses go without.
const CODE_BUDGET: usize = 1 << 20;
/// A program that looks at its arguments is translated for none and for up to this many.
const LIKELY_PROGRAM_ARGUMENTS: usize = 4;
/// A program looks at its arguments within this many steps, if ever.
const PROBE_STEPS: u64 = 10_000;

/// The fast code for runs that look at the same things.
pub struct Variants {
    pub observed: Observed,
    pub code: Vec<(Request, FastCode)>,
}

pub struct Uses<'a> {
    pub image: &'a Image,
    pub translator: &'a Translator<'a>,
    pub entry: Option<&'a str>,
    pub options: &'a Options,
}

impl Uses<'_> {
    /// `counts` are the numbers of arguments to expect. Without any, the program's code decides.
    pub fn translate(&self, counts: &[usize]) -> Result<Vec<Variants>, Failure> {
        let mut usual = Variants { observed: needs(&self.launch(0)), code: Vec::new() };
        for &count in if counts.is_empty() { &[0] } else { counts } {
            self.add(&mut usual, count)?;
        }
        let counts = if counts.is_empty() { self.likely_counts(&usual)? } else { counts.into() };
        let mut all = vec![usual];
        let mut planned: Vec<_> = counts.iter().map(|&count| (0, count)).collect();
        for observed in self.other_views(all[0].observed) {
            planned.push((all.len(), counts[0]));
            all.push(Variants { observed, code: Vec::new() });
        }
        for (index, count) in planned {
            let code = all.iter().flat_map(|variants| &variants.code);
            if code.map(|(_, code)| code.machine_code.len()).sum::<usize>() < CODE_BUDGET {
                self.add(&mut all[index], count)?;
            }
        }
        all.retain(|variants| !variants.code.is_empty());
        all.sort_by_key(|variants| {
            let Observed { steps, output, registers, .. } = variants.observed;
            (steps, output, registers.iter().count())
        });
        Ok(all)
    }

    /// `--quiet`, where it can be typed, and one view for `--stats`, `--report` and `--max-steps`.
    fn other_views(&self, usual: Observed) -> Vec<Observed> {
        let quiet = Observed { output: false, ..usual };
        let counted = Observed { steps: true, registers: RegSet::of(&[Reg::V0, Reg::V1]), ..usual };
        let quiet = (self.entry.is_some() && usual.output).then_some(quiet);
        quiet.into_iter().chain((!covers(usual, counted)).then_some(counted)).collect()
    }

    fn add(&self, variants: &mut Variants, count: usize) -> Result<(), Failure> {
        let mut machine = self.machine(count)?;
        machine.set_engine(Engine::Native);
        machine.set_observed(variants.observed);
        let is_new = |request: &Request| variants.code.iter().all(|(known, _)| known != request);
        let Some(bold) = machine.fast_request().ok().filter(is_new) else { return Ok(()) };
        // The engine asks for the second if a guess made by the first proves wrong.
        for request in [bold.clone(), Request { caution: Caution::FULL, ..bold }] {
            let code = unless_declined(self.translator.fast(&request))?;
            variants.code.extend(code.map(|code| (request, code)));
        }
        Ok(())
    }

    /// Likeliest first, and never empty.
    fn likely_counts(&self, usual: &Variants) -> Result<Vec<usize>, Failure> {
        if self.entry.is_some() {
            let on_stack = usual.code.first().and_then(|(request, code)| {
                code.assumptions
                    .stack_inputs
                    .iter()
                    .filter_map(|input| {
                        input.checked_sub(request.sp + self.image.program().stack_arguments)
                    })
                    .max()
            });
            return Ok(vec![on_stack.map_or(0, |last| 4 + last as usize / 4 + 1)]);
        }
        let mut machine = self.machine(0)?;
        let mut probe = ArgumentProbe {
            unwritten: RegSet::of(&[Reg::A0, Reg::A1]),
            argc_address: Some(machine.register(Reg::SP)),
            looked: false,
        };
        machine.set_step_limit(Some(PROBE_STEPS));
        machine.run_observed(&mut probe)?;
        Ok((0..=if probe.looked { LIKELY_PROGRAM_ARGUMENTS } else { 0 }).collect())
    }

    fn launch(&self, count: usize) -> Launch {
        let mut launch = self.options.launch(self.entry);
        let zero = TypedArgument { text: "0".into(), value: Argument::Word(0) };
        launch.invocation.arguments = vec![zero; count];
        launch.invocation.program_arguments = vec!["0".into(); count];
        launch
    }

    /// It has no input, no files and no real clock, and its output goes nowhere.
    pub fn machine(&self, count: usize) -> Result<Machine, Failure> {
        self.launch(count).invocation.machine(self.image, Io::default())
    }
}

/// An executable can do without code that the translator declines to make, but a bug is reported.
pub fn unless_declined<T>(code: Result<T, Why>) -> Result<Option<T>, Failure> {
    match code {
        Err(why) if why.reason == Reason::Bug => Err(Failure::new(SYSTEM_ERROR, why.to_string())),
        code => Ok(code.ok()),
    }
}

/// Notices a program reading argc or argv, from their registers or from the stack.
struct ArgumentProbe {
    unwritten: RegSet,
    argc_address: Option<u32>,
    looked: bool,
}

impl Observer for ArgumentProbe {
    /// A syscall reports no reads or writes, so they come from its table.
    fn before(&mut self, guest: &Guest, instruction: Instruction) -> ControlFlow<()> {
        if instruction.op == Op::Syscall
            && let Some(service) = Service::from_number(guest.registers[Reg::V0])
        {
            service.reads().iter().for_each(|reg| self.read(reg));
            self.unwritten = self.unwritten.without(service.writes(guest.system.conventions()));
        }
        ControlFlow::Continue(())
    }

    fn read(&mut self, reg: Reg) {
        self.looked |= self.unwritten.contains(reg);
    }

    fn write(&mut self, _: &Guest, reg: Reg, _: u32) {
        self.unwritten = self.unwritten.without(RegSet::of(&[reg]));
    }

    fn load(&mut self, _: &Guest, address: u32, _: Width) {
        self.looked |= self.argc_address.is_some_and(|argc| address == argc || address == argc + 4);
    }

    fn store(&mut self, _: &Guest, address: u32, _: Width, _: u64) {
        self.argc_address.take_if(|argc| address >= *argc);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of 0 to 7 arguments, the numbers with which a plain run finds fast code.
    fn foreseen(source: &str, entry: Option<&str>, counts: &[usize]) -> Vec<usize> {
        let image = &Image::from_source(source).unwrap();
        let target = &crate::translator::Target::baseline().unwrap();
        let translator =
            &Translator { program: image.program(), target, passes: &Default::default() };
        let uses = Uses { image, translator, entry, options: &Options::default() };
        let all = uses.translate(counts).unwrap();
        let is_fast = |&count: &usize| {
            let mut machine = uses.machine(count).unwrap();
            machine.set_observed(needs(&uses.launch(count)));
            let mut code = all.iter().flat_map(|variants| &variants.code);
            code.any(|(request, _)| Ok(request) == machine.fast_request().as_ref())
        };
        (0..8).filter(is_fast).collect()
    }

    #[test]
    fn the_code_suggests_the_numbers_of_arguments() {
        if !crate::native::CATCHES_TRAPS {
            return;
        }
        assert_eq!(foreseen("li $a0, 1\nmove $t0, $a0", None, &[]), [0]);
        assert_eq!(foreseen("move $t0, $a1", None, &[]), [0, 1, 2, 3, 4]);
        assert_eq!(foreseen("li $v0, 1\nsyscall", None, &[]), [0, 1, 2, 3, 4]);
        assert_eq!(foreseen("li $v0, 30\nsyscall\nmove $t0, $a1", None, &[]), [0]);
        assert_eq!(foreseen("lw $t0, ($sp)", None, &[]), [0, 1, 2, 3, 4]);
        assert_eq!(foreseen("move $t0, $a1", None, &[7, 2]), [2, 7]);
        assert_eq!(foreseen("f: lw $v0, 4($sp)\njr $ra", Some("f"), &[]), [0, 1, 2, 3, 4, 6]);
    }
}
