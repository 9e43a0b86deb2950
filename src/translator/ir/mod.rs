//! The action IR: a program as functions of basic blocks, on its way to fast code.
//!
//! Variables are not in SSA form. A call passes the callee's `parameters` and gets back its `results`.
//! Every other variable of the caller keeps its value, whatever the callee does with its own.

mod exchange;
mod function;
pub mod graphs;
mod print;

pub use exchange::Exchange;
pub use function::{
    Block, BlockId, Call, End, FrameCheck, Function, FunctionId, KnownString, Op, Step, Syscall,
};

use crate::flow::Graph;
use crate::native::{Request, Stack};
use crate::program::Program;
use cranelift_entity::PrimaryMap;

/// What one translation starts from.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub program: &'a Program,
    pub graph: &'a Graph,
    pub request: &'a Request,
}

pub struct Module {
    /// Those that [`FunctionId::HOST`] does not reach are left over, and are not kept up to date.
    pub functions: PrimaryMap<FunctionId, Function>,
    pub stack: Stack,
    /// The most that the entry function's own frame reaches above its `$sp`, if that is known.
    pub stack_reach: Option<i32>,
    pub exchange: Exchange,
    /// Some steps are charged for long before they are taken.
    pub counts_early: bool,
}

impl Module {
    /// The functions that can run, each after those that it calls unless they call it back.
    pub fn callees_first(&self) -> Vec<FunctionId> {
        graphs::postorder(FunctionId::HOST, |id| self.functions[id].callees().collect())
    }

    /// Rewrites each function that can run.
    pub fn for_each_function(&mut self, mut rewrite: impl FnMut(&mut Function)) {
        for id in self.callees_first() {
            rewrite(&mut self.functions[id]);
        }
    }
}
