//! Takes a program through the translator's steps.

use super::compile::{Compiled, Listing, compile, in_parallel};
use super::ir::{FunctionId, Job, Module, Op, Syscall};
use super::lower::thunks::{Thunk, own_function};
use super::lower::{exact, fast};
use super::pipeline::{LOWER, PASSES, Selection, Work};
use super::protection::Protection;
use super::refine::{Body, nans};
use super::target::Target;
use super::text::short_string_at;
use super::{discover, jit};
use crate::flow::Graph;
use crate::native::{Assumptions, EntryTable, ExactCode, FastCode, Reason, Request, TrapSite, Why};
use crate::program::{Program, printable};
use cranelift_codegen::ir::Function;
use cranelift_entity::EntityRef;
use cranelift_module::ModuleRelocTarget;
use std::collections::BTreeSet;

/// Longer programs are left to the interpreter, since translating them would take minutes.
pub const MAX_WORDS: usize = 500_000;

pub struct Translator<'a> {
    pub program: &'a Program,
    pub target: &'a Target,
    pub passes: &'a Selection,
}

impl Translator<'_> {
    pub fn exact(&self) -> Result<ExactCode, Why> {
        let graph = self.graph(None)?;
        let units = exact::Units::new(self.program, &graph);
        let functions = self.compile_exact(&graph, &units, false)?;
        let (machine_code, offsets) = jit::link(&functions, self.target)?;
        let table = |start: u32, length: usize| {
            let offset_at = |pc| units.entries.get(&pc).map_or(0, |&unit| offsets[1 + unit]);
            let offsets = (start..).step_by(4).take(length).map(offset_at).collect();
            EntryTable { first: start, offsets }
        };
        let tables = self.program.text.iter().map(|run| table(run.start, run.words.len()));
        let overrun = units.longest_path();
        Ok(ExactCode { machine_code, tables: tables.collect(), overrun })
    }

    pub fn fast(&self, request: &Request) -> Result<FastCode, Why> {
        let (functions, assumptions) = self.compile_fast(request, false)?;
        let (machine_code, offsets) = jit::link(&functions, self.target)?;
        let mut code =
            FastCode { machine_code, traps: Vec::new(), origins: Vec::new(), assumptions };
        for (function, start) in functions.iter().zip(offsets) {
            let traps = function.traps.iter();
            code.traps.extend(traps.map(|&site| TrapSite { offset: start + site.offset, ..site }));
            code.origins
                .extend(function.block_ends.iter().map(|&(end, pc)| (start + end, Some(pc))));
            code.origins.push((start + function.bytes.len() as u32, None));
        }
        Ok(code)
    }

    /// The fast code for a request or, without one, the exact code.
    pub fn listings(&self, request: Option<&Request>) -> Result<Vec<Listing>, Why> {
        let functions = match request {
            Some(request) => self.compile_fast(request, true)?.0,
            None => {
                let graph = self.graph(None)?;
                self.compile_exact(&graph, &exact::Units::new(self.program, &graph), true)?
            }
        };
        Ok(functions.into_iter().filter_map(|function| function.listing).collect())
    }

    /// The IR as it is after the pass of this name, or after [`DISCOVER`](super::pipeline::DISCOVER) or [`LOWER`].
    pub fn ir_after(&self, request: &Request, last: &str) -> Result<String, Why> {
        let graph = self.graph(Some(request))?;
        let job = Job { program: self.program, graph: &graph, request };
        let module = self.optimise(job, Some(last))?;
        let is_on_cranelift =
            |pass: &super::Pass| pass.name == last && matches!(pass.work, Work::Cranelift(_));
        if last != LOWER && !PASSES.iter().any(is_on_cranelift) {
            return Ok(module.display(|entry| self.name_at(entry)));
        }
        let protection = Protection::for_module(&module, job);
        let whole = self.whole(request, &module, &protection);
        let mut text = String::new();
        for id in in_order(&module) {
            let function = self.refine(whole, id, Some(last))?;
            text += &format!("; {}\n{function}\n", self.name_of(&module, id));
        }
        Ok(text)
    }

    fn graph(&self, request: Option<&Request>) -> Result<Graph, Why> {
        if self.program.word_count() > MAX_WORDS {
            return Err(Reason::ProgramSize.into());
        }
        let Some(request) = request else { return Ok(Graph::new(self.program)) };
        // An instruction that may fault gets a block to itself.
        let faults = request.caution.faults.iter().flat_map(|&pc| [pc, pc + 4]);
        Ok(Graph::with_leaders(self.program, faults.chain([request.entry])))
    }

    fn compile_exact(
        &self,
        graph: &Graph,
        units: &exact::Units,
        list: bool,
    ) -> Result<Vec<Compiled>, Why> {
        let whole = exact::Whole { program: self.program, graph, units, target: self.target };
        let entry = exact::entry_from_host(self.target);
        let mut functions =
            vec![compile(own_function(0), "host".into(), entry, self.target, false)?];
        let numbered: Vec<_> = units.all.iter().enumerate().collect();
        functions.extend(in_parallel(&numbered, |&(position, unit)| {
            let mut function = exact::unit(whole, unit);
            if self.passes.includes("nans") {
                nans::run(&mut function);
            }
            compile(
                exact::unit_function(position),
                self.name_at(unit.first()),
                function,
                self.target,
                list,
            )
        })?);
        self.add_thunks(&mut functions)?;
        Ok(functions)
    }

    fn compile_fast(
        &self,
        request: &Request,
        list: bool,
    ) -> Result<(Vec<Compiled>, Assumptions), Why> {
        let graph = self.graph(Some(request))?;
        let job = Job { program: self.program, graph: &graph, request };
        let module = self.optimise(job, None)?;
        let protection = Protection::for_module(&module, job);
        let whole = self.whole(request, &module, &protection);
        let mut functions = in_parallel(&in_order(&module), |&id| {
            let function = self.refine(whole, id, None)?;
            compile(
                own_function(id.index()),
                self.name_of(&module, id),
                function,
                self.target,
                list,
            )
        })?;
        self.add_thunks(&mut functions)?;

        let inputs = module.functions[FunctionId::HOST].slots.iter();
        let assumptions = Assumptions {
            stack: module.stack,
            counts_early: module.counts_early,
            stack_inputs: inputs.map(|&offset| request.sp.wrapping_add_signed(offset)).collect(),
            strings: self.constant_strings(&module),
            protected: protection.regions,
        };
        Ok((functions, assumptions))
    }

    /// Discovers the functions, and runs the passes on their actions, up to `last` if that is one of them.
    fn optimise(&self, job: Job, last: Option<&str>) -> Result<Module, Why> {
        let mut module = discover::module(job)?;
        for pass in self.passes.up_to(last) {
            if let Work::Actions(run) = pass.work {
                run(&mut module, job)?;
            }
        }
        Ok(module)
    }

    /// Lowers one function, and runs the passes on its Cranelift IR, up to `last`.
    fn refine(
        &self,
        whole: fast::Whole,
        id: FunctionId,
        last: Option<&str>,
    ) -> Result<Function, Why> {
        let mut body = Body::new(fast::function(whole, id), whole)?;
        for pass in self.passes.up_to(last) {
            if let Work::Cranelift(run) = pass.work {
                run(&mut body);
                body.function.dfg.resolve_all_aliases();
            }
        }
        Ok(body.function)
    }

    fn whole<'a>(
        &'a self,
        request: &'a Request,
        module: &'a Module,
        protection: &'a Protection,
    ) -> fast::Whole<'a> {
        fast::Whole { program: self.program, request, module, protection, target: self.target }
    }

    /// Adds those that something calls.
    fn add_thunks(&self, functions: &mut Vec<Compiled>) -> Result<(), Why> {
        for thunk in Thunk::ALL {
            let mut callees = functions.iter().flat_map(|it| &it.relocations).map(|it| &it.name);
            if callees.any(|it| matches!(*it, ModuleRelocTarget::User { index, .. } if index == thunk.id().as_u32())) {
                let function = thunk.build(self.target);
                functions.push(compile(thunk.id(), format!("{thunk:?}"), function, self.target, false)?);
            }
        }
        Ok(())
    }

    fn constant_strings(&self, module: &Module) -> Vec<(u32, Vec<u8>)> {
        let mut addresses = BTreeSet::new();
        for step in module.callees_first().into_iter().flat_map(|id| module.functions[id].steps()) {
            if let Op::Syscall(Syscall { string: Some(string), .. }) = step.op
                && string.is_constant
            {
                addresses.insert(string.address);
            }
        }
        let with_text = |address| Some((address, short_string_at(self.program, address)?.to_vec()));
        addresses.into_iter().filter_map(with_text).collect()
    }

    fn name_of(&self, module: &Module, id: FunctionId) -> String {
        if id == FunctionId::HOST {
            "host".into()
        } else {
            self.name_at(module.functions[id].entry)
        }
    }

    fn name_at(&self, pc: u32) -> String {
        let label = self.program.symbols.at(pc).first();
        label.map_or_else(|| format!("{pc:#010x}"), |label| printable(&label.name))
    }
}

/// The functions that can run, starting with the host's.
fn in_order(module: &Module) -> Vec<FunctionId> {
    let mut ids = module.callees_first();
    ids.sort();
    ids
}
