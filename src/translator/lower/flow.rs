//! Control flow in fast code: blocks, calls, inlined calls, and counting steps.

use super::fast::{Fast, Scope};
use super::switch::switch;
use super::{Lower, type_of};
use crate::translator::analysis::{Instance, JumpBack, Stack};
use crate::translator::clif::{GIVE_UP, constant};
use crate::translator::ir::{BlockId, End, FunctionId, Var};
use crate::translator::link::Name;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I32;
use cranelift_codegen::ir::{Block, InstBuilder, SourceLoc, Value};
use cranelift_frontend::FunctionBuilder;

/// One test of `$sp` for a function and all that it inlines. The bounds are filled in last.
pub(super) struct FrameCheck {
    bounds: [Value; 2],
    extent: (i32, i32),
}

/// One instance as it is being lowered.
struct Body<'a> {
    instance: &'a Instance,
    blocks: Vec<Option<Place>>,
    /// Which frame check covers it, and how far its entry `$sp` is from the one tested.
    frame: Option<(usize, i32)>,
    heads_loop: Vec<bool>,
    /// Where every way goes that is not a shortcut.
    long_way: Option<Place>,
    returns: Returns,
    exits: Vec<Exit>,
}

#[derive(Clone, Copy, PartialEq)]
enum Returns {
    Natively,
    Inline,
    /// Inline, and each way to a return apart: the caller tests the result, which each way often knows.
    Separately,
}

/// An empty block that a return of an inlined instance goes to.
struct Exit {
    block: Block,
    unpaid: i64,
    results: Vec<Value>,
}

#[derive(Clone, Copy)]
pub(super) struct Place {
    block: Block,
    /// What [`Fast::unpaid`] is there; the first edge to arrive decides.
    unpaid: Option<i64>,
}

impl Fast<'_> {
    pub(super) fn native_body(&mut self, instance: &Instance, arguments: &[Value]) {
        self.receive_count(arguments);
        self.body(instance, arguments, None, Returns::Natively);
        let stack = self.whole.program.layout.stack;
        let (first, last) = match self.whole.analysis.stack {
            Stack::Private => (stack.first as i32, stack.last as i32),
            // Memory checks itself, so this only has to rule out overflow.
            Stack::Shared => (0, i32::MAX),
        };
        for FrameCheck { bounds, extent: (lowest, highest) } in
            std::mem::take(&mut self.frame_checks)
        {
            let limits = [
                if lowest < 0 { first.saturating_sub(lowest) } else { i32::MIN },
                if highest > 0 { last - highest } else { i32::MAX },
            ];
            for (bound, limit) in bounds.into_iter().zip(limits) {
                let inst = self.b.func.dfg.value_def(bound).unwrap_inst();
                self.b.func.replace(inst).iconst(I32, i64::from(limit as u32));
            }
        }
    }

    fn receive_count(&mut self, values: &[Value]) {
        if let (Some(spent), Some(&value)) = (self.spent, values.last()) {
            self.b.def_var(spent, value);
        }
    }

    /// Lowers an instance, going on from the current block.
    fn body(
        &mut self,
        instance: &Instance,
        arguments: &[Value],
        frame: Option<(usize, i32)>,
        returns: Returns,
    ) -> Vec<Exit> {
        let analysis = self.whole.analysis;
        let (function, summary) =
            (&analysis.functions[instance.function], &analysis.summaries[instance.function]);
        self.scopes.push(Scope::default());
        summary.parameters.iter().zip(arguments).for_each(|(var, &value)| self.write(var, value));

        let (order, mut heads_loop) = (function.reverse_postorder(), function.loop_heads());
        heads_loop[0] = instance.is_loop;
        let count = (self.spent.map(|spent| self.b.use_var(spent)), self.unpaid);
        let mut body = Body {
            instance,
            blocks: vec![None; function.blocks.len()],
            frame: frame.filter(|_| !heads_loop[0]),
            heads_loop,
            long_way: None,
            returns,
            exits: Vec::new(),
        };
        self.jump(&mut body, 0);
        for id in order {
            // A block that was copied or skipped may have no other way in.
            let Some(place) = &mut body.blocks[id] else { continue };
            self.b.switch_to_block(place.block);
            self.b.seal_block(place.block);
            // No edge has arrived if the way in was folded away, but one may yet come back.
            self.unpaid = *place.unpaid.get_or_insert(0);
            if body.heads_loop[id] {
                // The block so far is the loop's preheader, where `checks` can put what is invariant.
                place.block = self.b.create_block();
                self.b.ins().jump(place.block, &[]);
                self.b.switch_to_block(place.block);
            }
            if let (0, Some(scope)) = (id, self.scopes.last_mut()) {
                scope.entry = Some(*place);
            }
            if id == 0 && summary.parameters.contains(Var::SP) {
                self.b.set_srcloc(SourceLoc::new(function.entry));
                body.frame = Some(self.check_frame(body.frame, summary.extent));
            }
            self.block(&mut body, id);
        }
        if let Some(place) = body.long_way {
            self.b.switch_to_block(place.block);
            self.b.seal_block(place.block);
            self.receive_count(count.0.as_slice());
            self.unpaid = count.1;
            let results = self.call_native(instance.function, arguments.to_vec());
            self.leave(&mut body, results);
        }
        self.scopes.pop();
        body.exits
    }

    fn block(&mut self, body: &mut Body, id: BlockId) {
        let block = &self.whole.analysis.functions[body.instance.function].blocks[id];
        self.unpaid += i64::from(block.count);
        block.steps.iter().for_each(|&step| self.step(step));
        self.end_of_steps();
        self.b.set_srcloc(SourceLoc::new(block.last_pc));
        self.end(body, id, &block.end);
    }

    fn check_frame(
        &mut self,
        covering: Option<(usize, i32)>,
        (lowest, highest): (i32, i32),
    ) -> (usize, i32) {
        let (index, offset) = covering.unwrap_or_else(|| {
            let sp = self.read(Var::SP);
            let bounds = [IntCC::SignedLessThan, IntCC::SignedGreaterThan].map(|outside| {
                let bound = self.b.ins().iconst(I32, 0);
                let fails = self.b.ins().icmp(outside, sp, bound);
                self.guard(fails);
                bound
            });
            self.frame_checks.push(FrameCheck { bounds, extent: (0, 0) });
            (self.frame_checks.len() - 1, 0)
        });
        let extent = &mut self.frame_checks[index].extent;
        *extent = (extent.0.min(offset + lowest), extent.1.max(offset + highest));
        (index, offset)
    }

    /// Brings the count up to date, but for `leaving` steps. Every cycle and every call adds
    /// something, and that is where the limit is noticed.
    fn pay(&mut self, leaving: i64) {
        let amount = std::mem::replace(&mut self.unpaid, leaving) - leaving;
        if let Some(spent) = self.spent.filter(|_| amount != 0) {
            let before = self.b.use_var(spent);
            let change = self.b.ins().iconst(type_of(Var::BASE), amount);
            let after = match amount {
                1.. => self.b.ins().uadd_overflow_trap(before, change, GIVE_UP),
                _ => self.b.ins().iadd(before, change),
            };
            self.b.def_var(spent, after);
        }
    }

    fn place<'b>(&mut self, body: &'b mut Body, id: BlockId) -> &'b mut Place {
        if body.instance.shortcuts.as_ref().is_some_and(|blocks| !blocks[id]) {
            return body
                .long_way
                .get_or_insert_with(|| Place { block: self.b.create_block(), unpaid: None });
        }
        body.blocks[id].get_or_insert_with(|| {
            let block = self.b.create_block();
            let target = &self.whole.analysis.functions[body.instance.function].blocks[id];
            if target.end == End::Stop && target.count == 0 {
                self.b.set_cold_block(block);
            }
            Place { block, unpaid: None }
        })
    }

    fn arrive(&mut self, place: &mut Place) {
        self.pay(*place.unpaid.get_or_insert(self.unpaid));
        self.b.ins().jump(place.block, &[]);
    }

    /// If a jump to this block is to be a return of its own, the instructions on the way.
    fn separate_return(&self, body: &Body, id: BlockId) -> Option<u32> {
        let function = &self.whole.analysis.functions[body.instance.function];
        function.idle_return(id).filter(|_| body.returns == Returns::Separately && id != 0)
    }

    fn jump(&mut self, body: &mut Body, id: BlockId) {
        if let Some(count) = self.separate_return(body, id) {
            self.unpaid += i64::from(count);
            return self.return_from(body);
        }
        let place = self.place(body, id);
        self.arrive(place);
    }

    fn return_from(&mut self, body: &mut Body) {
        let summary = &self.whole.analysis.summaries[body.instance.function];
        let results = summary.results.iter().map(|var| self.read(var)).collect();
        self.leave(body, results);
    }

    fn leave(&mut self, body: &mut Body, mut results: Vec<Value>) {
        if body.returns == Returns::Natively {
            self.pay(0);
            results.extend(self.spent.map(|spent| self.b.use_var(spent)));
            self.b.ins().return_(&results);
        } else {
            let block = self.b.create_block();
            self.b.ins().jump(block, &[]);
            self.b.seal_block(block);
            body.exits.push(Exit { block, unpaid: self.unpaid, results });
        }
    }

    /// Ends the current block with a branch to several, giving a block of its own to each edge that has more to do.
    fn branch(
        &mut self,
        body: &mut Body,
        targets: &[BlockId],
        emit: impl FnOnce(&mut FunctionBuilder, &[Block]),
    ) {
        // Paying before the branch keeps the edge that closes a loop a single jump.
        let closing = targets
            .iter()
            .filter_map(|&id| body.blocks[id])
            .find(|place| self.b.func.layout.is_block_inserted(place.block));
        if let Some(unpaid) = closing.and_then(|place| place.unpaid) {
            self.pay(unpaid.min(self.unpaid));
        }
        let (unpaid, mut edges) = (self.unpaid, Vec::new());
        let edge = |&id: &BlockId| {
            if self.separate_return(body, id).is_none() {
                let place = self.place(body, id);
                if *place.unpaid.get_or_insert(unpaid) == unpaid || self.spent.is_none() {
                    return place.block;
                }
            }
            let edge = self.b.create_block();
            edges.push((edge, id));
            edge
        };
        let blocks: Vec<_> = targets.iter().map(edge).collect();
        emit(&mut self.b, &blocks);
        for (edge, id) in edges {
            self.b.switch_to_block(edge);
            self.b.seal_block(edge);
            self.unpaid = unpaid;
            self.jump(body, id);
        }
    }

    fn end(&mut self, body: &mut Body, id: BlockId, end: &End) {
        match *end {
            End::Jump(next) => self.jump(body, next),
            End::Branch { condition, taken, otherwise } => {
                let condition = self.condition(condition);
                if let Some(known) = constant(&self.b.func.dfg, condition) {
                    let (next, never) =
                        if known != 0 { (taken, otherwise) } else { (otherwise, taken) };
                    // It is still lowered in its turn, since a later block may jump back into what it leads to.
                    self.place(body, never);
                    return self.jump(body, next);
                }
                self.branch(body, &[taken, otherwise], |b, blocks| {
                    b.ins().brif(condition, blocks[0], &[], blocks[1], &[]);
                });
            }
            End::Switch { ref cases, .. } => {
                let target = self.read(Var::TARGET);
                self.branch(body, &end.successors(), |b, blocks| {
                    let addresses: Vec<_> = cases
                        .iter()
                        .map(|&(address, _)| address)
                        .zip(blocks.iter().copied())
                        .collect();
                    switch(b, target, &addresses, blocks[cases.len()]);
                });
            }
            End::Call { callee, sp, next } => self.call(body, id, callee, sp, next),
            End::Return(_) => self.return_from(body),
            End::Halt(pc) => self.halt(pc),
            End::Stop => _ = self.b.ins().trap(GIVE_UP),
        }
    }

    fn call(
        &mut self,
        body: &mut Body,
        site: BlockId,
        id: FunctionId,
        sp: Option<i32>,
        next: Option<BlockId>,
    ) {
        let whole = self.whole;
        let (caller, callee) =
            (&whole.analysis.summaries[body.instance.function], &whole.analysis.summaries[id]);
        let own_name =
            |var| caller.name_for(callee, sp, var).expect("analysis gave the caller a slot for it");
        let arguments: Vec<_> =
            callee.parameters.iter().map(|var| self.read(own_name(var))).collect();
        if let Some(back) = body.instance.jumps_back.iter().find(|back| back.site == site) {
            return self.jump_back(back, callee.parameters.iter().zip(arguments));
        }
        let test = next.filter(|&next| {
            !body.heads_loop[next]
                && whole.analysis.functions[body.instance.function].blocks[next].is_test()
        });
        let go_on = |fast: &mut Self, body: &mut Body, results: Vec<Value>| {
            callee
                .results
                .iter()
                .zip(results)
                .for_each(|(var, value)| fast.write(own_name(var), value));
            match next {
                Some(next) if test.is_some() => fast.block(body, next),
                Some(next) => fast.jump(body, next),
                None => _ = fast.b.ins().trap(GIVE_UP),
            }
        };
        if let Some(instance) = body.instance.inlined_at(site) {
            let frame = body.frame.zip(sp).map(|((check, offset), sp)| (check, offset + sp));
            for exit in self.body(
                instance,
                &arguments,
                frame,
                test.map_or(Returns::Inline, |_| Returns::Separately),
            ) {
                self.b.switch_to_block(exit.block);
                self.unpaid = exit.unpaid;
                go_on(self, body, exit.results);
            }
        } else {
            let results = self.call_native(id, arguments);
            go_on(self, body, results);
        }
    }

    fn call_native(&mut self, id: FunctionId, mut arguments: Vec<Value>) -> Vec<Value> {
        self.pay(0);
        arguments.extend(self.spent.map(|spent| self.b.use_var(spent)));
        let whole = self.whole;
        let function = self.import(Name::Guest(id), || whole.signature(id));
        let call = self.b.ins().call(function, &arguments);
        let results = self.b.inst_results(call).to_vec();
        self.receive_count(&results);
        results
    }

    fn jump_back(&mut self, back: &JumpBack, arguments: impl Iterator<Item = (Var, Value)>) {
        let inner = self.scopes.split_off(back.depth + 1);
        arguments.for_each(|(var, value)| self.write(var, value));
        let mut entry =
            self.scopes[back.depth].entry.expect("an entry is lowered before its calls");
        self.scopes.extend(inner);
        self.unpaid += i64::from(back.skipped);
        self.arrive(&mut entry);
    }
}
