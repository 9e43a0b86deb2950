//! Chooses the explanation for the way in which a run ended.

use super::explanation::Explanation;
use super::scene::Scene;
use super::{causes, still_running};
use crate::engine::{Machine, Outcome, Tier};

/// Explains a fault, a limit or Ctrl-C. Other outcomes need no explanation.
pub fn describe(machine: &Machine, outcome: Outcome) -> Option<Explanation> {
    let program = machine.program();
    let explain: &dyn Fn(&mut Scene) -> Explanation = match outcome {
        Outcome::Fault(fault) => &move |scene| causes::fault(scene, fault),
        Outcome::Limit(limit) => &move |scene| still_running::limit(scene, limit),
        Outcome::Interrupted if machine.tier() == Tier::Fast => {
            return Some(still_running::interrupted_at(program, machine.pc()));
        }
        Outcome::Interrupted => &still_running::interrupted,
        _ => return None,
    };
    let mut scene = Scene::new(program, machine.guest());
    let explanation = explain(&mut scene);
    Some(Explanation { backtrace: scene.backtrace(), ..explanation })
}
