//! Counts where a run spends its instructions: by word, by function and by chain of calls.

mod flame_graph;
mod report;

use super::calls::{Call, CallStack, Crossing};
use crate::interpreter::{Guest, Observer};
use crate::isa::Instruction;
use crate::isa::semantics::Transfer;
use crate::program::Program;
use rustc_hash::FxHashMap;
use std::ops::ControlFlow;

/// Past these, a callee's instructions count in the flame graph as its caller's.
const MOST_CHAINS: usize = 1 << 16;
const LONGEST_CHAIN: usize = 128;

#[derive(Clone, Copy, Default)]
struct Function {
    entry: u32,
    calls: u64,
    /// Instructions run in the function itself, and with its callees.
    own: u64,
    total: u64,
    /// How many calls of it are in progress, and the step at which the outermost began.
    active: u32,
    began: u64,
}

/// A chain of calls. Recursion goes back to the link that the function already has.
struct Chain {
    function: usize,
    /// Comes before this one in the list.
    parent: Option<usize>,
    own: u64,
}

pub struct Profile<'a> {
    program: &'a Program,
    /// How often each word of the first run of text ran, and each other word.
    counts: Vec<u64>,
    first_word: u32,
    other_counts: FxHashMap<u32, u64>,
    functions: Vec<Function>,
    chains: Vec<Chain>,
}

/// The indexes of a call's function and chain.
#[derive(Clone, Copy)]
struct Position {
    function: usize,
    chain: usize,
}

pub struct Profiler<'a> {
    profile: Profile<'a>,
    calls: CallStack<Position>,
    function_at: FxHashMap<u32, usize>,
    /// Where a call from a chain to an entry leads.
    positions: FxHashMap<(usize, u32), Position>,
    /// The step up to which instructions have been charged to a function.
    charged: u64,
}

impl Profile<'_> {
    fn count(&self, pc: u32) -> u64 {
        let listed = self.counts.get(pc.wrapping_sub(self.first_word) as usize / 4);
        listed.or(self.other_counts.get(&pc)).copied().unwrap_or(0)
    }
}

impl<'a> Profiler<'a> {
    pub fn new(program: &'a Program, guest: &Guest) -> Self {
        let (first_word, words) =
            program.text.first().map_or((0, 0), |it| (it.start, it.words.len()));
        let (entry, began) = (guest.pc, guest.steps);
        let profile = Profile {
            program,
            counts: vec![0; words],
            first_word,
            other_counts: FxHashMap::default(),
            functions: vec![Function { entry, calls: 1, active: 1, began, ..Function::default() }],
            chains: vec![Chain { function: 0, parent: None, own: 0 }],
        };
        Self {
            profile,
            calls: CallStack::new(program, guest, Position { function: 0, chain: 0 }),
            function_at: [(entry, 0)].into_iter().collect(),
            positions: FxHashMap::default(),
            charged: began,
        }
    }

    pub fn finish(mut self, guest: &Guest) -> Profile<'a> {
        self.charge(guest);
        for function in self.profile.functions.iter_mut().filter(|it| it.active > 0) {
            function.total += guest.steps - function.began;
        }
        self.profile
    }

    fn charge(&mut self, guest: &Guest) {
        let steps = guest.steps - std::mem::replace(&mut self.charged, guest.steps);
        let position = self.calls.top().data;
        self.profile.functions[position.function].own += steps;
        self.profile.chains[position.chain].own += steps;
    }

    fn enter(&mut self, guest: &Guest, site: u32) {
        let key = (self.calls.top().data.chain, guest.pc);
        let position = self.positions.get(&key).copied().unwrap_or_else(|| self.add_position(key));
        let function = &mut self.profile.functions[position.function];
        if function.active == 0 {
            function.began = guest.steps;
        }
        function.calls += 1;
        function.active += 1;
        if let Some(replaced) = self.calls.push(guest, site, position) {
            self.end(guest, &replaced);
        }
    }

    #[cold]
    fn add_position(&mut self, (caller, entry): (usize, u32)) -> Position {
        let Profile { functions, chains, .. } = &mut self.profile;
        let function = *self.function_at.entry(entry).or_insert_with(|| {
            functions.push(Function { entry, ..Function::default() });
            functions.len() - 1
        });
        let links: Vec<_> = std::iter::successors(Some(caller), |&at| chains[at].parent).collect();
        let chain = match links.iter().find(|&&link| chains[link].function == function) {
            Some(&link) => link,
            None if chains.len() == MOST_CHAINS || links.len() == LONGEST_CHAIN => caller,
            None => {
                chains.push(Chain { function, parent: Some(caller), own: 0 });
                chains.len() - 1
            }
        };
        *self.positions.entry((caller, entry)).or_insert(Position { function, chain })
    }

    fn end(&mut self, guest: &Guest, call: &Call<Position>) {
        let function = &mut self.profile.functions[call.data.function];
        function.active -= 1;
        if function.active == 0 {
            function.total += guest.steps - function.began;
        }
    }

    #[inline(never)]
    fn cross(&mut self, guest: &Guest, crossing: Crossing) {
        self.charge(guest);
        match crossing {
            Crossing::Call(site) => self.enter(guest, site),
            Crossing::Return(_) => {
                let Some(index) = self.calls.ended_by(guest.pc) else { return };
                while let Some(call) = self.calls.pop_to(index) {
                    self.end(guest, &call);
                }
            }
        }
    }
}

impl Observer for Profiler<'_> {
    #[inline(always)]
    fn before(&mut self, guest: &Guest, instruction: Instruction) -> ControlFlow<()> {
        let profile = &mut self.profile;
        match profile.counts.get_mut(guest.pc.wrapping_sub(profile.first_word) as usize / 4) {
            Some(count) => *count += 1,
            None => *profile.other_counts.entry(guest.pc).or_default() += 1,
        }
        self.calls.before(guest, instruction);
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn transfer(&mut self, target: u32, transfer: Transfer) {
        self.calls.transfer(target, transfer);
    }

    #[inline(always)]
    fn after(&mut self, guest: &Guest, _: Instruction) {
        if let Some(crossing) = self.calls.crossing(guest) {
            self.cross(guest, crossing);
        }
    }
}
