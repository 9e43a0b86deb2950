//! Orders and cycles in a graph of blocks or of functions.

use cranelift_entity::{EntityRef, EntitySet, SecondaryMap};

/// The nodes that `root` reaches, each after its successors unless the edge closes a cycle.
pub fn postorder<N: EntityRef>(root: N, successors: impl Fn(N) -> Vec<N>) -> Vec<N> {
    let mut order = Vec::new();
    let mut seen = EntitySet::new();
    seen.insert(root);
    let mut path = vec![(root, successors(root).into_iter())];
    while let Some((node, pending)) = path.last_mut() {
        match pending.find(|&next| seen.insert(next)) {
            Some(next) => path.push((next, successors(next).into_iter())),
            None => {
                order.push(*node);
                path.pop();
            }
        }
    }
    order
}

/// The nodes that can reach themselves, by Kosaraju's method for strongly connected components.
pub fn on_cycles<N: EntityRef>(root: N, successors: impl Fn(N) -> Vec<N>) -> EntitySet<N> {
    let order = postorder(root, &successors);
    let mut predecessors = SecondaryMap::<N, Vec<N>>::new();
    for &node in &order {
        for next in successors(node) {
            predecessors[next].push(node);
        }
    }
    let mut component = SecondaryMap::<N, Option<N>>::new();
    let mut cyclic = EntitySet::new();
    for &leader in order.iter().rev() {
        let mut waiting = vec![leader];
        while let Some(node) = waiting.pop() {
            if component[node].is_some() {
                continue;
            }
            component[node] = Some(leader);
            for &earlier in &predecessors[node] {
                if component[earlier].is_none_or(|theirs| theirs == leader) {
                    cyclic.insert(node);
                    waiting.push(earlier);
                }
            }
        }
    }
    cyclic
}
