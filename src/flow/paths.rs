//! Which blocks lie on paths to and from a place, and the loops that follow from that.

use super::graph::{Block, Graph};
use rustc_hash::{FxHashMap, FxHashSet};

/// Blocks by their first addresses. An address at which the text has ended may be among them.
pub type Starts = FxHashSet<u32>;

/// Loops nested deeper than this are not told apart.
const DEEPEST_LOOP: usize = 16;

impl Graph {
    /// All that `edges` lead to from `start`, and `start` itself.
    pub fn reached_from(&self, start: u32, edges: impl Fn(&Block) -> Vec<u32>) -> Starts {
        closure([start], |start| self.block_at(start).map(&edges).unwrap_or_default())
    }

    /// All from which `edges` lead to one of the goals, and the goals themselves.
    pub fn leading_to(
        &self,
        goals: impl IntoIterator<Item = u32>,
        edges: impl Fn(&Block) -> Vec<u32>,
    ) -> Starts {
        let mut predecessors = FxHashMap::<u32, Vec<u32>>::default();
        for block in self.blocks() {
            for successor in edges(block) {
                predecessors.entry(successor).or_default().push(block.start);
            }
        }
        closure(goals, |start| predecessors.remove(&start).unwrap_or_default())
    }

    /// The first address of each loop that holds the instruction at `pc`, outermost first.
    ///
    /// The outermost loop is every block on a cycle through `pc`. Without the edges back to the block
    /// by which control enters it, what still cycles is the next loop inwards.
    pub fn loops_around(&self, pc: u32) -> Vec<u32> {
        let Some(own) = self.block_around(pc) else { return Vec::new() };
        let mut headers = Vec::new();
        let mut loops = Vec::new();
        while headers.len() < DEEPEST_LOOP {
            let edges = |block: &Block| {
                let mut successors = self.successors(block);
                successors.retain(|successor| !headers.contains(successor));
                successors
            };
            let before = self.leading_to([own.start], edges);
            if !edges(own).iter().any(|successor| before.contains(successor)) {
                break;
            }
            let body = &before & &self.reached_from(own.start, edges);
            let first = body.iter().copied().min().unwrap_or(own.start);
            headers.push(self.way_into(&body).unwrap_or(first));
            loops.push(first);
        }
        // Two loops may begin at one label.
        loops.dedup();
        loops
    }

    /// The first of these blocks that some other block leads to.
    fn way_into(&self, body: &Starts) -> Option<u32> {
        let outside = self.blocks().iter().filter(|block| !body.contains(&block.start));
        outside.flat_map(|block| self.successors(block)).filter(|start| body.contains(start)).min()
    }
}

fn closure(seeds: impl IntoIterator<Item = u32>, mut next: impl FnMut(u32) -> Vec<u32>) -> Starts {
    let mut found = Starts::default();
    let mut unvisited: Vec<u32> = seeds.into_iter().collect();
    while let Some(start) = unvisited.pop() {
        if found.insert(start) {
            unvisited.extend(next(start));
        }
    }
    found
}
