//! Which functions are recursive, and which are likely to be called often.

use crate::translator::ir::{BlockId, FunctionId, Module, graphs};
use cranelift_entity::{EntitySet, SecondaryMap};

pub struct CallGraph {
    pub recursive: EntitySet<FunctionId>,
    /// Recursive, or called from a loop or from a function that is hot.
    pub hot: EntitySet<FunctionId>,
    /// The number of places that call each.
    pub callers: SecondaryMap<FunctionId, usize>,
    pub blocks_in_loops: SecondaryMap<FunctionId, EntitySet<BlockId>>,
}

impl CallGraph {
    pub fn of(module: &Module) -> Self {
        let callees = |id: FunctionId| module.functions[id].callees().collect();
        let recursive = graphs::on_cycles(FunctionId::HOST, callees);
        let mut graph = Self {
            hot: recursive.clone(),
            recursive,
            callers: SecondaryMap::new(),
            blocks_in_loops: SecondaryMap::new(),
        };
        for id in module.callees_first().into_iter().rev() {
            graph.blocks_in_loops[id] = module.functions[id].blocks_in_loops();
            for (site, call) in module.functions[id].calls() {
                graph.callers[call.callee] += 1;
                if graph.is_hot(id, site) {
                    graph.hot.insert(call.callee);
                }
            }
        }
        graph
    }

    pub fn is_hot(&self, function: FunctionId, block: BlockId) -> bool {
        self.hot.contains(function) || self.blocks_in_loops[function].contains(block)
    }
}
