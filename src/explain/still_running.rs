//! Where a program was when a limit or a signal stopped it, and which loop it was in.

use super::causes::with_spent_input;
use super::explanation::Explanation;
use super::lost_return;
use super::scene::Scene;
use super::values::grouped;
use crate::flow::Graph;
use crate::program::Program;
use mipsjit_runtime::Limit;
use mipsjit_runtime::system::Service;

/// `steps` is the count at which the run was stopped.
pub fn limit(scene: &mut Scene, limit: Limit, steps: u64) -> Explanation {
    let steps = grouped(steps);
    let summary = match (limit, scene.service()) {
        (Limit::Steps, _) => &format!("step limit: still running after {steps} instructions"),
        (Limit::Output, _) => "output limit: the program printed too much",
        (Limit::Memory, Some(Service::Sbrk)) => "memory limit: the program asked for too much",
        (Limit::Memory, Some(service)) if service.may_wait() => {
            "memory limit: a line of the input is too long"
        }
        (Limit::Memory, _) => "memory limit: the program uses too many random generators",
        (Limit::Files, Some(Service::Open)) => "file limit: the program made too many files",
        (Limit::Files, _) => "file limit: the program wrote too much to files",
        (Limit::Traffic, _) => "traffic limit: the program's syscalls went through too many bytes",
    };
    let explanation = scene.explain(summary);
    let loops = scene.loops();
    let explanation = with_loops(explanation, scene.program, &loops);
    // One or two such reads are how a sound program finds the end.
    if scene.guest.system.reads_past_end() > 2 {
        return with_spent_input(scene, explanation);
    }
    if !loops.is_empty() {
        return explanation.help(
            "check that the loop can end; if it does, `--check` may show why it is run again",
        );
    }
    let explanation = explanation.help("look for a loop or a recursion that never ends");
    if scene.has_repeated() { lost_return::blame(scene, explanation) } else { explanation }
}

pub fn interrupted(scene: &mut Scene) -> Explanation {
    let loops = scene.loops();
    let explanation = with_loops(scene.explain("interrupted"), scene.program, &loops);
    // A program that waits may well be there for the first time.
    let is_waiting = scene.service().is_some_and(Service::may_wait);
    if is_waiting || !scene.has_repeated() {
        return explanation;
    }
    lost_return::blame(scene, explanation)
}

/// Fast code leaves only its pc.
pub fn interrupted_at(program: &Program, pc: u32) -> Explanation {
    let loops = Graph::new(program).loops_around(pc);
    with_loops(Explanation::new("interrupted").at(program, pc), program, &loops)
}

/// Names the innermost of these loops, and the outermost, since either may be the one that does not end.
fn with_loops(mut explanation: Explanation, program: &Program, loops: &[u32]) -> Explanation {
    let Some((&innermost, around)) = loops.split_last() else { return explanation };
    let name = |start| match program.symbols.at(start).last() {
        Some(label) => format!("the loop `{}`", label.name),
        None => "a loop".into(),
    };
    explanation.summary += &format!(", in {}", name(innermost));
    explanation = explanation.also(program, innermost, "the loop begins here");
    match around.first() {
        Some(&outermost) if outermost != innermost => {
            explanation.also(program, outermost, format!("it runs within {}", name(outermost)))
        }
        _ => explanation,
    }
}
