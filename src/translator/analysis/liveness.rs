//! Finds what each function must be passed and must give back, and removes what nobody reads.
//!
//! A variable is live only if something live reads it. So saving and restoring a register that the
//! caller can keep for itself disappears, along with HI, LO and `$at` where they go unread.

use super::{Analysis, Stack, Summary, Worklist};
use crate::native::code::Request;
use crate::program::Program;
use crate::translator::ir::{Action, Block, End, Function, FunctionId, Var, VarSet};
use mipsjit_runtime::system::{Conventions, Service};
use mipsjit_runtime::{Reg, RegSet};

/// The most variables that may be live into a function's blocks, all told. Each costs Cranelift a kilobyte.
const MAX_LIVE: usize = 150_000;

/// Which variables pass between native code and the host's copy of the registers.
pub struct Exchange {
    conventions: Conventions,
    output: bool,
    /// Written back when the program ends.
    pub at_end: VarSet,
}

impl Exchange {
    pub(super) fn new(program: &Program, request: &Request, functions: &[Function]) -> Self {
        let mut exchange = Self {
            conventions: program.conventions,
            output: request.observed.output,
            at_end: VarSet::default(),
        };
        let (mut written, mut doubles) = (VarSet::default(), VarSet::default());
        for step in
            functions.iter().flat_map(|function| &function.blocks).flat_map(|block| &block.steps)
        {
            match step.action {
                Action::Syscall(service) => written = written | exchange.written_by(service),
                Action::Copy(to, _) | Action::Load(to, _) if to.halves().is_some() => {
                    doubles.insert(to)
                }
                action => action.result().into_iter().for_each(|to| written.insert(to)),
            }
        }
        // A register that is used as half of a double goes back as part of it.
        let carrier = |reg: Reg| {
            Some(reg)
                .filter(|reg| reg.is_float())
                .map(Var::double)
                .filter(|&whole| doubles.contains(whole))
        };
        let observed =
            request.observed.registers.iter().filter(|&reg| written.contains(Var::of(reg)));
        exchange.at_end = observed.map(|reg| carrier(reg).unwrap_or(Var::of(reg))).collect();
        exchange
    }

    /// Whether native code writes this syscall's output itself, at [`Var::CURSOR`].
    pub fn prints_inline(&self, service: Option<Service>) -> bool {
        self.output
            && matches!(
                service,
                Some(Service::PrintInt | Service::PrintString | Service::PrintChar)
            )
    }

    fn union(service: Option<Service>, of: impl Fn(Service) -> RegSet) -> VarSet {
        let possible = Service::possible(&service);
        possible.iter().fold(RegSet::EMPTY, |all, &service| all | of(service)).into()
    }

    /// What the host needs for a syscall, apart from a number that is known.
    pub fn read_by(&self, service: Option<Service>) -> VarSet {
        let arguments = Self::union(service, Service::reads);
        match service {
            Some(service) if service.is_exit() => arguments | self.at_end,
            Some(Service::PrintInt | Service::PrintChar) if !self.output => VarSet::default(),
            Some(_) => arguments,
            // What it may write, it may also leave as it is.
            None => arguments | self.at_end | self.written_by(None),
        }
    }

    pub fn written_by(&self, service: Option<Service>) -> VarSet {
        Self::union(service, |service| service.writes(self.conventions))
    }

    /// The engine looks at `$ra` to tell a return from `main` from a stray jump.
    pub fn read_by_halt(&self) -> VarSet {
        self.at_end | RegSet::of(&[Reg::RA]).into()
    }
}

/// Gives nothing if the stack is private and some slot may be read when it holds a leftover, or if
/// too much is live.
pub fn analyse(analysis: &mut Analysis) -> Option<()> {
    let mut worklist = Worklist::new(&analysis.functions);
    let mut entries: Vec<_> = analysis
        .functions
        .iter()
        .map(|function| vec![VarSet::default(); function.blocks.len()])
        .collect();
    while let Some(round) = worklist.round() {
        for id in round {
            worklist.take(id, &analysis.functions[id])?;
            let parameters = settle(analysis, id, &mut entries[id], &mut worklist)?;
            if analysis.summaries[id].parameters.absorb(parameters) {
                worklist.add_callers(id);
            }
        }
    }
    for &id in &worklist.order {
        if entries[id].iter().map(|live| live.iter().count()).sum::<usize>() > MAX_LIVE {
            return None;
        }
        for index in analysis.functions[id].reverse_postorder() {
            let block = &analysis.functions[id].blocks[index];
            let (mut live, mut steps) =
                (at_end(analysis, id, block, &entries[id])?.0, block.steps.clone());
            steps.reverse();
            steps.retain(|step| step_back(&analysis.exchange, step.action, &mut live));
            steps.reverse();
            analysis.functions[id].blocks[index].steps = steps;
        }
    }
    Some(())
}

/// Brings the live sets of one function up to date, and gives the one at its entry.
fn settle(
    analysis: &mut Analysis,
    id: FunctionId,
    entries: &mut [VarSet],
    worklist: &mut Worklist,
) -> Option<VarSet> {
    let order = analysis.functions[id].reverse_postorder();
    let mut grew = true;
    while std::mem::take(&mut grew) {
        for &index in order.iter().rev() {
            let block = &analysis.functions[id].blocks[index];
            let (mut live, wanted) = at_end(analysis, id, block, entries)?;
            for step in block.steps.iter().rev() {
                step_back(&analysis.exchange, step.action, &mut live);
            }
            if let End::Call { callee, .. } = block.end
                && analysis.summaries[callee].results.absorb(wanted)
            {
                worklist.add(callee);
            }
            grew |= entries[index].absorb(live);
        }
    }
    let summary = &analysis.summaries[id];
    let mut parameters = entries[0];
    if summary.extent != (0, 0) {
        parameters.insert(Var::SP);
    }
    (!any_slot_below(
        summary,
        parameters,
        if analysis.stack == Stack::Private { 0 } else { i32::MAX },
    ))
    .then_some(parameters)
}

fn any_slot_below(summary: &Summary, live: VarSet, offset: i32) -> bool {
    live.iter().filter_map(Var::slot_index).any(|index| summary.slots[index] < offset)
}

/// What is live before a block's end; and, for a call, which of the callee's changes are read after it.
fn at_end(
    analysis: &Analysis,
    id: FunctionId,
    block: &Block,
    entries: &[VarSet],
) -> Option<(VarSet, VarSet)> {
    let summary = &analysis.summaries[id];
    let mut live = block
        .end
        .successors()
        .into_iter()
        .fold(VarSet::default(), |live, next| live | entries[next]);
    let mut wanted = VarSet::default();
    match block.end {
        End::Branch { condition, .. } => {
            condition.var().into_iter().for_each(|var| live.insert(var))
        }
        End::Switch { .. } => live.insert(Var::TARGET),
        End::Return(_) => live = summary.results,
        End::Halt(pc) => {
            live =
                analysis.exchange.read_by_halt() | pc.var().into_iter().chain([Var::BASE]).collect()
        }
        End::Call { callee, sp, .. } => {
            let callee = &analysis.summaries[callee];
            if analysis.stack == Stack::Private && any_slot_below(summary, live, sp?) {
                return None;
            }
            for var in callee.changed.iter() {
                if live.remove(summary.name_for(callee, sp, var)?) {
                    wanted.insert(var);
                }
            }
            for var in callee.parameters.iter() {
                live.insert(summary.name_for(callee, sp, var)?);
            }
        }
        End::Jump(_) | End::Stop => {}
    }
    Some((live, wanted))
}

/// Moves `live` from after an action to before it, and says whether the action is needed.
fn step_back(exchange: &Exchange, mut action: Action, live: &mut VarSet) -> bool {
    let is_read = action.result().is_some_and(|result| live.remove(result));
    if action.is_pure() && !is_read {
        return false;
    }
    action.for_each_operand(|operand| operand.var().into_iter().for_each(|var| live.insert(var)));
    match action {
        Action::Load(..) | Action::Store(..) => live.insert(Var::BASE),
        Action::Syscall(service) => {
            *live = live.without(exchange.written_by(service)) | exchange.read_by(service);
            live.insert(Var::BASE);
            if exchange.prints_inline(service) {
                live.insert(Var::CURSOR);
            } else {
                live.remove(Var::CURSOR);
            }
        }
        _ => {}
    }
    true
}
