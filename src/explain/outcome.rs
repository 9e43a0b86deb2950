//! Chooses the explanation for the way in which a run ended.

use super::explanation::Explanation;
use super::scene::Scene;
use super::values::grouped;
use super::{causes, still_running};
use crate::engine::{Machine, Outcome, Tier};
use mipsjit_runtime::Limit;

/// Explains a fault, a limit or Ctrl-C. Other outcomes need no explanation.
pub fn describe(machine: &Machine, outcome: Outcome) -> Option<Explanation> {
    let program = machine.program();
    let explain: &dyn Fn(&mut Scene) -> Explanation = match outcome {
        Outcome::Fault(fault) => &move |scene| causes::fault(scene, fault),
        Outcome::Limit(limit) => &move |scene| still_running::limit(scene, limit, machine.steps()),
        Outcome::Interrupted if machine.tier() == Tier::Fast => {
            return Some(still_running::interrupted_at(program, machine.pc()));
        }
        Outcome::Interrupted => &still_running::interrupted,
        _ => return None,
    };
    Some(with_backtrace(machine, explain))
}

/// Explains a run that met a limit of `allowed` steps, from a machine that is only part of the way there.
pub fn describe_sample(machine: &Machine, allowed: u64) -> Explanation {
    let steps = grouped(machine.steps());
    with_backtrace(machine, &|scene| still_running::limit(scene, Limit::Steps, allowed))
        .note(format!("this shows where it was after {steps} instructions"))
}

fn with_backtrace(machine: &Machine, explain: &dyn Fn(&mut Scene) -> Explanation) -> Explanation {
    let mut scene = Scene::new(machine.program(), machine.guest());
    let explanation = explain(&mut scene);
    Explanation { backtrace: scene.backtrace(), ..explanation }
}
