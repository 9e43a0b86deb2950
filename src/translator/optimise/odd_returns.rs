//! Spots the functions that plainly do not return as a host function does.
//!
//! It follows only `$sp` and return addresses, along each path apart, and takes callees at their word. So
//! it can be wrong either way, which costs only speed: every return is checked.

use crate::flow::{Action, Operand, Var};
use crate::isa::operation::Binary;
use crate::native::Reason;
use crate::translator::ir::{Block, BlockId, End, Function, FunctionId, Module, Op, graphs};
use cranelift_entity::{EntitySet, SecondaryMap};
use std::collections::BTreeMap;

/// The most different paths that are followed through one block.
const MAX_PATHS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Value {
    /// The entry `$sp` plus this.
    Frame(i32),
    /// The function's own return address.
    Link,
    /// The return address of one of its calls, or another constant that was put in `$ra`.
    Address(u32),
    /// A word from a caller's frame.
    Outer,
}

#[derive(Clone, PartialEq)]
struct Path {
    variables: BTreeMap<Var, Value>,
    slots: BTreeMap<i32, Value>,
}

/// What the paths through a function come to.
#[derive(Clone, Copy, Default)]
struct Returns {
    ever: bool,
    /// How much it moves `$sp`, if that is known.
    pops: Option<i32>,
    is_odd: bool,
}

/// Those that return to another address than their caller's, or with their frame still on the stack, or
/// that call themselves and never return, because their `jal` is meant as a jump.
pub fn find(module: &Module) -> EntitySet<FunctionId> {
    let recursive =
        graphs::on_cycles(FunctionId::HOST, |id| module.functions[id].callees().collect());
    let mut returns = SecondaryMap::<FunctionId, Option<Returns>>::new();
    let mut odd = EntitySet::new();
    for id in module.callees_first() {
        let found = follow(&module.functions[id], &returns);
        returns[id] = Some(found);
        if found.is_odd || !found.ever && recursive.contains(id) {
            odd.insert(id);
        }
    }
    odd
}

fn follow(function: &Function, callees: &SecondaryMap<FunctionId, Option<Returns>>) -> Returns {
    let variables = [(Var::SP, Value::Frame(0)), (Var::RA, Value::Link)].into();
    let mut waiting = vec![(BlockId::ENTRY, Path { variables, slots: BTreeMap::new() })];
    let mut seen = SecondaryMap::<BlockId, Vec<Path>>::new();
    let mut returns = Returns::default();
    let mut pops = Vec::new();
    let mut sp_varies = false;
    while let Some((id, mut path)) = waiting.pop() {
        if seen[id].len() == MAX_PATHS || seen[id].contains(&path) {
            continue;
        }
        seen[id].push(path.clone());
        let block = &function.blocks[id];
        returns.is_odd |= path.pass_through(block);
        if block.end == End::Return {
            pops.push(path.sp());
        }
        for next in path.successors(&block.end, callees) {
            // A loop that pushes or pops has more paths than are followed, and most are never taken.
            sp_varies |= next <= id && seen[next].iter().all(|earlier| earlier.sp() != path.sp());
            waiting.push((next, path.clone()));
        }
    }
    returns.ever = !pops.is_empty();
    if sp_varies {
        return Returns { is_odd: false, ..returns };
    }
    returns.is_odd |=
        pops.iter().flatten().any(|&sp| sp < 0 || Some(sp) != pops[0] && pops[0].is_some());
    returns.pops = pops.first().copied().flatten();
    returns
}

impl Path {
    fn get(&self, operand: Operand) -> Option<Value> {
        self.variables.get(&operand.var()?).copied()
    }

    fn offset(&self, base: Operand, by: i32) -> Option<i32> {
        match self.get(base)? {
            Value::Frame(offset) => offset.checked_add(by),
            _ => None,
        }
    }

    fn sp(&self) -> Option<i32> {
        self.offset(Var::SP.into(), 0)
    }

    fn set(&mut self, var: Var, value: Option<Value>) {
        match value {
            Some(value) => self.variables.insert(var, value),
            None => self.variables.remove(&var),
        };
    }

    /// Says whether the block returns to a wrong address.
    fn pass_through(&mut self, block: &Block) -> bool {
        let mut is_wrong = false;
        for step in &block.steps {
            match step.op {
                Op::Action(action) => self.apply(action),
                Op::Expect(found, Operand::Var(Var::LINK), Reason::ReturnAddress) => {
                    is_wrong |= matches!(self.get(found), Some(Value::Address(_) | Value::Outer));
                }
                _ => {}
            }
        }
        is_wrong
    }

    fn apply(&mut self, action: Action) {
        let value = match action {
            Action::Copy(Var::RA, Operand::Constant(address)) => {
                Some(Value::Address(address as u32))
            }
            Action::Copy(_, from) => self.get(from),
            Action::Binary(_, operation, base, Operand::Constant(by))
            | Action::Checked(_, operation, base, Operand::Constant(by)) => match operation {
                Binary::Add => self.offset(base, by as i32).map(Value::Frame),
                Binary::Sub => self.offset(base, (by as i32).wrapping_neg()).map(Value::Frame),
                _ => None,
            },
            Action::Load(to, address, _) => match self.offset(address.base, address.offset) {
                Some(offset) if self.slots.contains_key(&offset) => Some(self.slots[&offset]),
                Some(0..) if to == Var::RA => Some(Value::Outer),
                _ => None,
            },
            Action::Store(address, stored) => {
                if let Some(offset) = self.offset(address.base, address.offset) {
                    match self.get(stored) {
                        Some(value) => self.slots.insert(offset, value),
                        None => self.slots.remove(&offset),
                    };
                }
                None
            }
            _ => None,
        };
        let Some(to) = action.result() else { return };
        // Other pointers into the frame would only make paths differ.
        let is_followed = !matches!(value, Some(Value::Frame(_))) || to == Var::SP || to == Var::FP;
        self.set(to, value.filter(|_| is_followed));
    }

    /// Also moves past a call.
    fn successors(
        &mut self,
        end: &End,
        callees: &SecondaryMap<FunctionId, Option<Returns>>,
    ) -> Vec<BlockId> {
        match end {
            End::Switch { target, default, .. } => match self.get(*target) {
                Some(Value::Address(address)) => return Vec::from_iter(end.successor_for(address)),
                Some(Value::Link) => return vec![*default],
                _ => {}
            },
            // A callee that has not been followed yet is part of a recursion, and is taken to be ordinary.
            End::Call(call) if let Some(callee) = callees[call.callee] => {
                if !callee.ever {
                    return Vec::new();
                }
                let sp = self.offset(Var::SP.into(), callee.pops.unwrap_or(0));
                self.set(Var::SP, sp.map(Value::Frame));
            }
            _ => {}
        }
        end.successors()
    }
}
