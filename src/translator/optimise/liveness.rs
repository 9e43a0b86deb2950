//! Finds what each function must be passed and must give back, and removes what nobody reads.
//!
//! ```text
//! function f(all) -> (all)           function f($a0) -> ($v0)
//!   slot0 = $s0
//!   $s0 = mul $a0, $a0         =>      $s0 = mul $a0, $a0
//!   $v0 = $s0                          $v0 = $s0
//!   $s0 = slot0
//! ```
//!
//! A variable is live only if something live reads it. A callee that provably restores a register does
//! not give it back, and the caller keeps its own copy. So saving and restoring it disappears, along with
//! HI, LO and `$at` where they go unread. An action that can fault stays, even if its result is dead.

use super::worklist::Worklist;
use crate::flow::{Var, VarSet};
use crate::native::{Reason, Why};
use crate::translator::ir::{Block, BlockId, End, Exchange, FunctionId, Job, Module, Op};
use cranelift_entity::SecondaryMap;

/// The most variables that may be live into a function's blocks, all told. Each costs Cranelift a kilobyte.
const MAX_LIVE: usize = 150_000;

pub fn run(module: &mut Module, _: Job) -> Result<(), Why> {
    let liveness = Liveness::of(module)?;
    for id in module.callees_first() {
        let live_in = liveness.on_entry[id].values().map(VarSet::count);
        if live_in.sum::<usize>() > MAX_LIVE {
            return Err(Why::at(Reason::FunctionSize, module.functions[id].entry));
        }
        for block in module.functions[id].blocks.keys() {
            let mut live = liveness.before_end(module, id, &module.functions[id].blocks[block]);
            let steps = &mut module.functions[id].blocks[block].steps;
            steps.reverse();
            steps.retain(|step| step_back(&module.exchange, step.op, &mut live));
            steps.reverse();
        }
        module.functions[id].parameters = liveness.on_entry[id][BlockId::ENTRY];
        module.functions[id].results = liveness.results[id];
    }
    Ok(())
}

/// For a module in which nothing has been inlined.
pub struct Liveness {
    /// What is live at the start of each block.
    pub on_entry: SecondaryMap<FunctionId, SecondaryMap<BlockId, VarSet>>,
    /// What some caller reads of what each function changes.
    results: SecondaryMap<FunctionId, VarSet>,
}

impl Liveness {
    pub fn of(module: &Module) -> Result<Self, Why> {
        let mut liveness = Self { on_entry: SecondaryMap::new(), results: SecondaryMap::new() };
        let mut worklist = Worklist::new(module);
        while let Some(id) = worklist.pop() {
            worklist.charge_for(&module.functions[id])?;
            let parameters = liveness.on_entry[id][BlockId::ENTRY];
            liveness.settle(module, id);
            if liveness.on_entry[id][BlockId::ENTRY] != parameters {
                worklist.add_callers(id);
            }
            for (_, call) in module.functions[id].calls() {
                let Some(next) = call.next else { continue };
                let live = liveness.on_entry[id][next];
                let changed = module.functions[call.callee].changed.iter();
                let wanted = changed.filter(|&var| live.contains(call.variable_for(var))).collect();
                if liveness.results[call.callee].absorb(wanted) {
                    worklist.add(call.callee);
                }
            }
        }
        Ok(liveness)
    }

    fn settle(&mut self, module: &Module, id: FunctionId) {
        let function = &module.functions[id];
        let heads = function.loop_heads();
        loop {
            // Only news at a loop's head can reach a block that this round has already passed.
            let mut needs_another_round = false;
            for (index, block) in function.blocks.iter().rev() {
                let mut live = self.before_end(module, id, block);
                for step in block.steps.iter().rev() {
                    step_back(&module.exchange, step.op, &mut live);
                }
                needs_another_round |=
                    self.on_entry[id][index].absorb(live) && heads.contains(index);
            }
            if !needs_another_round {
                return;
            }
        }
    }

    fn before_end(&self, module: &Module, id: FunctionId, block: &Block) -> VarSet {
        let mut live = VarSet::EMPTY;
        for next in block.end.successors() {
            live.absorb(self.on_entry[id][next]);
        }
        live.extend(block.end.operand().and_then(|operand| operand.var()));
        match &block.end {
            End::Return => live = self.results[id],
            End::Halt(..) => live = live | module.exchange.read_by_halt(),
            End::Call(call) => {
                for var in module.functions[call.callee].changed.iter() {
                    live.remove(call.variable_for(var));
                }
                let parameters = self.on_entry[call.callee][BlockId::ENTRY].iter();
                live.extend(parameters.map(|var| call.variable_for(var)));
            }
            _ => {}
        }
        live
    }
}

/// Moves `live` from after a step to before it, and says whether the step is needed.
fn step_back(exchange: &Exchange, op: Op, live: &mut VarSet) -> bool {
    match op {
        Op::Action(action) => {
            let is_read = action.result().is_some_and(|result| live.remove(result));
            if action.is_pure() && !is_read {
                return false;
            }
            live.extend(action.reads());
        }
        Op::Expect(a, b, _) => live.extend(a.var().into_iter().chain(b.var())),
        Op::CheckFrame(check) => {
            if (check.lowest, check.highest) != (0, 0) {
                live.insert(Var::FRAME);
            }
        }
        Op::Syscall(syscall) => {
            *live = live.without(exchange.written_by(syscall.service));
            live.absorb(exchange.read_by(syscall.service));
            // Every other syscall gets the cursor from the host afterwards.
            if exchange.prints_inline(syscall.service) {
                live.insert(Var::CURSOR);
            } else {
                live.remove(Var::CURSOR);
            }
        }
    }
    true
}
