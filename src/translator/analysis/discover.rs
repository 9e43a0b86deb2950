//! Finds the functions that an entry reaches, and their basic blocks.
//!
//! A jump never leaves a function, so code that several share, or that one tail-calls, is copied into each.

use crate::isa::operation::Binary;
use crate::isa::semantics::Transfer;
use crate::native::code::Request;
use crate::program::Program;
use crate::translator::ir::{
    Action, Address, Block, BlockId, End, Function, FunctionId, Operand, Step, Var,
};
use crate::translator::lift::{Control, lift};
use crate::translator::survey::Survey;
use mipsjit_runtime::Width;
use mipsjit_runtime::system::Service;
use rustc_hash::FxHashMap;

/// Past this many instructions in one function, register allocation is no longer linear.
const MAX_FUNCTION: usize = 6000;

/// A loop's test is copied to its bottom if it is at most this long.
const MAX_LOOP_TEST: u32 = 8;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Callee {
    At(u32),
    /// A function that calls whichever of these is in [`Var::TARGET`].
    OneOf(Vec<u32>),
}

pub fn functions(program: &Program, survey: &Survey, request: &Request) -> Option<Vec<Function>> {
    let entry = request.entry;
    let mut finder = Finder {
        program,
        survey,
        cautious: request.cautious,
        callees: Vec::new(),
        ids: FxHashMap::default(),
        budget: 3 * program.word_count() + MAX_FUNCTION,
        blocks: Vec::new(),
        starts: FxHashMap::default(),
        unbuilt: Vec::new(),
    };
    let call = End::Call { callee: finder.function(Callee::At(entry)), sp: None, next: Some(1) };
    let blocks = vec![empty(entry, call), empty(entry, End::Halt(Var::LINK.into()))];
    let mut functions = vec![Function { entry, blocks }];
    while let Some(callee) = finder.callees.get(functions.len() - 1).cloned() {
        functions.push(finder.build(callee)?);
    }
    Some(functions)
}

fn empty(pc: u32, end: End) -> Block {
    Block { steps: Vec::new(), end, last_pc: pc, count: 0 }
}

/// Loads from just past guest memory, which is how the host knows to try cautious code next.
fn wrong_guess(pc: u32) -> Block {
    let address = Address { width: Width::Byte, base: Operand::word(u32::MAX), offset: 1 };
    Block {
        steps: vec![Step { pc, action: Action::Load(Var(Var::FIRST_TEMPORARY), address) }],
        ..empty(pc, End::Stop)
    }
}

struct Finder<'a> {
    program: &'a Program,
    survey: &'a Survey,
    cautious: bool,
    callees: Vec<Callee>,
    ids: FxHashMap<Callee, FunctionId>,
    /// The instructions and cases that may still be copied into functions.
    budget: usize,
    blocks: Vec<Block>,
    starts: FxHashMap<u32, BlockId>,
    unbuilt: Vec<(BlockId, u32)>,
}

impl Finder<'_> {
    fn function(&mut self, callee: Callee) -> FunctionId {
        *self.ids.entry(callee).or_insert_with_key(|callee| {
            self.callees.push(callee.clone());
            self.callees.len()
        })
    }

    fn add(&mut self, block: Block) -> BlockId {
        self.blocks.push(block);
        self.blocks.len() - 1
    }

    fn block_at(&mut self, pc: u32) -> BlockId {
        *self.starts.entry(pc).or_insert_with(|| {
            self.unbuilt.push((self.blocks.len(), pc));
            self.blocks.push(empty(pc, End::Stop));
            self.blocks.len() - 1
        })
    }

    fn build(&mut self, callee: Callee) -> Option<Function> {
        self.starts.clear();
        self.add(empty(0, End::Stop));
        let (entry, end) = match callee {
            Callee::At(entry) => (entry, End::Jump(self.block_at(entry))),
            Callee::OneOf(targets) => (targets[0], self.dispatch(&targets)),
        };
        self.blocks[0] = empty(entry, end);
        let mut size = self.blocks.len();
        while let Some((id, pc)) = self.unbuilt.pop() {
            self.blocks[id] = self.block(pc);
            size += self.blocks[id].count as usize
                + self.blocks[id].end.successors().len().saturating_sub(2);
            if size > MAX_FUNCTION {
                return None;
            }
        }
        self.budget = self.budget.checked_sub(size)?;
        self.rotate_loops();
        Some(Function { entry, blocks: std::mem::take(&mut self.blocks) })
    }

    fn dispatch(&mut self, targets: &[u32]) -> End {
        let next = Some(self.add(empty(targets[0], End::Return(None))));
        let cases = targets.iter().map(|&target| {
            let callee = self.function(Callee::At(target));
            (target, self.add(empty(target, End::Call { callee, sp: None, next })))
        });
        End::Switch { cases: cases.collect(), default: self.add(wrong_guess(targets[0])) }
    }

    fn block(&mut self, mut pc: u32) -> Block {
        let mut block = empty(pc, End::Stop);
        loop {
            let lifted = lift(self.program, pc, &mut block.steps);
            let following = lifted.following(pc);
            (block.count, block.last_pc) = (block.count + lifted.count, pc);
            block.end = match lifted.control {
                Control::Next if is_exit(&block.steps) => End::Stop,
                // A syscall that may be an exit ends its block, so that the count is exact there.
                Control::Next
                    if self.survey.leaders.contains(&following) || may_exit(&block.steps) =>
                {
                    End::Jump(self.block_at(following))
                }
                Control::Next => {
                    pc = following;
                    continue;
                }
                Control::Unusual => return empty(pc, End::Stop),
                // Whether a jump to 0 ends the program depends on where it was, which only exact code keeps.
                Control::Missing if pc == 0 => return empty(pc, End::Stop),
                Control::Missing => End::Halt(Operand::word(pc)),
                Control::Branch { condition, target, transfer } => {
                    let mut taken = empty(pc, End::Stop);
                    taken.end =
                        self.transfer(&mut taken, Operand::word(target), transfer, following);
                    let taken =
                        if let End::Jump(block) = taken.end { block } else { self.add(taken) };
                    End::Branch { condition, taken, otherwise: self.block_at(following) }
                }
                Control::Jump { target, transfer } => {
                    self.transfer(&mut block, target, transfer, following)
                }
            };
            return block;
        }
    }

    fn transfer(
        &mut self,
        block: &mut Block,
        target: Operand,
        transfer: Transfer,
        following: u32,
    ) -> End {
        let pc = block.last_pc;
        let mut note = |action| block.steps.push(Step { pc, action });
        let table = self.survey.tables.get(&pc).or(self.survey.methods.get(&pc));
        let table = table.filter(|_| !self.cautious || transfer == Transfer::Jump);
        let candidates = table.unwrap_or(&self.survey.pointers);
        let callee = match (target, transfer) {
            (Operand::Constant(target), Transfer::Call) => Callee::At(target as u32),
            (Operand::Constant(target), _) => return End::Jump(self.block_at(target as u32)),
            (_, Transfer::Return) => return End::Return(Some(target)),
            (_, Transfer::Resume) => return End::Stop,
            (_, Transfer::Call) if candidates.is_empty() => return End::Stop,
            (_, Transfer::Call) => {
                note(Action::Copy(Var::TARGET, target));
                Callee::OneOf(candidates.clone())
            }
            (_, Transfer::Jump) => {
                note(Action::Copy(Var::TARGET, target));
                let cases =
                    candidates.iter().map(|&address| (address, self.block_at(address))).collect();
                let otherwise =
                    if table.is_some() { End::Stop } else { End::Return(Some(Var::TARGET.into())) };
                return End::Switch { cases, default: self.add(empty(pc, otherwise)) };
            }
        };
        // A callee returns to its entry `$ra`, which a delay slot or another link register may leave elsewhere.
        let differs = Var(Var::FIRST_TEMPORARY);
        note(Action::Binary(differs, Binary::NotEqual, Var::RA.into(), Operand::word(following)));
        note(Action::Guard(differs.into()));
        End::Call { callee: self.function(callee), sp: None, next: Some(self.block_at(following)) }
    }

    /// Replaces a jump back to a loop's test with a copy of the test, which saves a branch each time round.
    fn rotate_loops(&mut self) {
        for id in 1..self.blocks.len() {
            let End::Jump(target) = self.blocks[id].end else { continue };
            let test = &self.blocks[target];
            let is_test = !may_exit(&self.blocks[id].steps)
                && matches!(test.end, End::Branch { .. })
                && test.count <= MAX_LOOP_TEST;
            if is_test && test.last_pc < self.blocks[id].last_pc {
                let (test, block) = (test.clone(), &mut self.blocks[id]);
                block.steps.extend(test.steps);
                (block.end, block.count) = (test.end, block.count + test.count);
            }
        }
    }
}

/// If the steps end with a syscall, its number where they plainly set it.
fn final_syscall(steps: &[Step]) -> Option<Option<u32>> {
    let [earlier @ .., Step { action: Action::Syscall(_), .. }] = steps else { return None };
    let sets_v0 = |step: &&Step| {
        step.action.result() == Some(Var::V0) || matches!(step.action, Action::Syscall(_))
    };
    Some(match earlier.iter().rfind(sets_v0).map(|step| step.action) {
        Some(Action::Copy(_, Operand::Constant(number))) => Some(number as u32),
        _ => None,
    })
}

/// What follows a plain exit is usually another function, which should not be copied into this one.
fn is_exit(steps: &[Step]) -> bool {
    let service = final_syscall(steps).flatten().and_then(Service::from_number);
    service.is_some_and(Service::is_exit)
}

fn may_exit(steps: &[Step]) -> bool {
    final_syscall(steps) == Some(None)
}
