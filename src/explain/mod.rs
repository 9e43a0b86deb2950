//! Says in a student's terms why a run stopped, from the machine's state alone, so that every
//! engine gives the same text.

pub mod backtrace;
mod bad_address;
mod bad_jump;
mod causes;
mod explanation;
mod functions;
mod scene;
mod symbolic;
pub mod values;

pub use explanation::{Explanation, Place};
pub use functions::{Functions, call_before};
pub use symbolic::{Effects, SAVED};

use crate::engine::{Machine, Outcome, Tier};
use scene::Scene;

/// Explains a fault, a limit or Ctrl-C. Other outcomes need no explanation.
pub fn describe(machine: &Machine, outcome: Outcome) -> Option<Explanation> {
    let program = machine.program();
    let explain: &dyn Fn(&mut Scene) -> Explanation = match outcome {
        Outcome::Fault(fault) => &move |scene| causes::fault(scene, fault),
        Outcome::Limit(limit) => &move |scene| causes::limit(scene, limit),
        // Fast code has left only the pc.
        Outcome::Interrupted if machine.tier() == Tier::Fast => {
            return Some(Explanation::new("interrupted").at(program, machine.pc()));
        }
        Outcome::Interrupted => &|scene| scene.with_lost_return(scene.explain("interrupted")),
        _ => return None,
    };
    let mut scene = Scene::new(program, machine.guest());
    let explanation = explain(&mut scene);
    Some(Explanation { backtrace: scene.backtrace(), ..explanation })
}
