//! Running forwards and backwards to the next place worth stopping at.

use super::nesting::Nesting;
use super::points::{Hit, Points};
use super::timeline::Timeline;
use crate::engine::{Error, Outcome};
use crate::interpreter::Guest;
use crate::program::Program;
use mipsjit_runtime::Limit;
use std::collections::VecDeque;

/// How far one move goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Stride {
    /// One machine word.
    Word,
    /// One written instruction, into calls and macros.
    Statement,
    /// One line, over calls and macros.
    Line,
    /// Out of the function.
    Function,
    /// To a breakpoint or watchpoint.
    Unbounded,
}

pub enum Stop {
    Arrived,
    Hit(Hit),
    /// There is no earlier history.
    Beginning,
    Ended(Outcome),
}

impl Stride {
    fn may_stop_at(self, program: &Program, pc: u32) -> bool {
        let begins_statement = || program.source.statement_at(pc).is_none_or(|it| it.address == pc);
        let macro_call = |pc| {
            Some(program.source.locate(pc)?)
                .filter(|it| !it.calls.is_empty())
                .map(|it| it.outermost())
        };
        match self {
            Self::Word => true,
            Self::Statement | Self::Function => begins_statement(),
            Self::Line => {
                begins_statement()
                    && macro_call(pc)
                        .is_none_or(|call| macro_call(pc.wrapping_sub(4)) != Some(call))
            }
            Self::Unbounded => false,
        }
    }
}

/// `from_before` makes a breakpoint at the very first instruction count.
pub fn forward(
    timeline: &mut Timeline,
    points: &mut Points,
    (stride, mut count): (Stride, u64),
    from_before: bool,
    last_step: u64,
) -> Result<Stop, Error> {
    let (program, start) = (timeline.machine.program().clone(), timeline.machine.steps());
    let mut stop = Stop::Arrived;
    let first_hit = points.hit(timeline.machine.guest());
    if let Some(hit) = first_hit.filter(|hit| from_before && hit.change.is_none()) {
        return Ok(Stop::Hit(hit));
    }
    let should_stop = |guest: &Guest, depth: &mut i64| {
        if guest.steps == start {
            return false;
        }
        let hit = points.hit(guest);
        let is_stride = match stride {
            Stride::Unbounded => hit.is_some(),
            Stride::Function => *depth < 0,
            Stride::Line if *depth > 0 => false,
            _ => stride.may_stop_at(&program, guest.pc),
        };
        if is_stride {
            count -= 1;
            *depth = 0;
        }
        let stops = count == 0 || hit.is_some() && stride != Stride::Unbounded;
        if stops {
            stop = hit.map_or(Stop::Arrived, Stop::Hit);
        }
        stops
    };
    let outcome = timeline.advance(last_step, &mut Nesting::new(&program, should_stop))?;
    Ok(if outcome == Outcome::Paused { stop } else { Stop::Ended(outcome) })
}

/// A step of the past at which a backward move could stop.
#[derive(Clone, Copy)]
struct Candidate {
    step: u64,
    depth: i64,
    hit: Option<Hit>,
}

/// Replays ever earlier stretches of the past, until one holds the place to stop at.
pub fn backward(
    timeline: &mut Timeline,
    points: &mut Points,
    stride: Stride,
    mut count: u64,
) -> Result<Stop, Error> {
    let (start, is_nested) =
        (timeline.machine.steps(), matches!(stride, Stride::Line | Stride::Function));
    // The deepest call to stop in, counted from the end of the stretch.
    let (mut end, mut deepest) = (start, -i64::from(stride == Stride::Function));
    while end > timeline.earliest() {
        timeline.visit(end - 1)?;
        let begin = timeline.machine.steps();
        let Some((mut candidates, depth)) = scan(timeline, points, (stride, count), end)? else {
            timeline.go_back_to(timeline.machine.steps())?;
            return Ok(Stop::Ended(Outcome::Interrupted));
        };
        deepest += depth;
        candidates.retain(|candidate| !is_nested || candidate.depth <= deepest);
        match (candidates.len() as u64).checked_sub(count) {
            Some(index) => {
                let Candidate { step, hit, .. } = candidates[index as usize];
                timeline.go_back_to(step)?;
                return Ok(hit.map_or(Stop::Arrived, Stop::Hit));
            }
            None => (end, count) = (begin, count - candidates.len() as u64),
        }
    }
    timeline.go_back_to(timeline.earliest())?;
    Ok(Stop::Beginning)
}

/// Replays up to `end`. Gives the latest candidates, and how much deeper in calls the end is than
/// the beginning; or nothing after Ctrl-C. For strides that mind calls, `count` must be 1.
fn scan(
    timeline: &mut Timeline,
    points: &mut Points,
    (stride, count): (Stride, u64),
    end: u64,
) -> Result<Option<(VecDeque<Candidate>, i64)>, Error> {
    let program = timeline.machine.program().clone();
    let mut candidates = VecDeque::<Candidate>::new();
    let begin = timeline.machine.steps();
    let mut look = |guest: &Guest, depth: i64| {
        let hit = if stride == Stride::Unbounded { points.hit(guest) } else { None };
        // A change is shown at the instruction that makes it.
        let step = guest.steps.wrapping_sub(hit.is_some_and(|hit| hit.change.is_some()).into());
        if (begin..end).contains(&step) && (hit.is_some() || stride.may_stop_at(&program, guest.pc))
        {
            if let Stride::Line | Stride::Function = stride {
                // A later candidate that is no deeper always wins.
                while candidates.pop_back_if(|it| it.depth >= depth).is_some() {}
            } else if candidates.len() as u64 == count {
                candidates.pop_front();
            }
            candidates.push_back(Candidate { step, depth, hit });
        }
    };
    let mut nesting = Nesting::new(&program, |guest, depth| {
        look(guest, *depth);
        false
    });
    let outcome = timeline.advance(end, &mut nesting)?;
    let depth = nesting.depth;
    look(timeline.machine.guest(), depth);
    let is_whole = outcome == Outcome::Limit(Limit::Steps) || timeline.machine.steps() == end;
    Ok(is_whole.then_some((candidates, depth)))
}
