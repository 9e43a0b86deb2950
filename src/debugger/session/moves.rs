//! The commands that run the program forwards or backwards, and what they say when it stops.

use super::motion::{self, Stop, Stride};
use super::points::{Hit, Trigger};
use super::state::{Reply, Session, count};
use crate::engine::Outcome;
use crate::explain::{self, values};
use crate::program::printable;
use mipsjit_runtime::{Fault, Reg};

impl Session {
    pub(super) fn forward(&mut self, stride: Stride, operands: &str) -> Reply {
        if operands.starts_with('<') {
            return Err(
                "to give the program a file as input, start mipsjit with --input FILE".into()
            );
        }
        let count = count(operands)?;
        if self.ended.is_some() {
            return Err(
                "the program has ended; `back` steps backwards and `restart` starts again".into()
            );
        }
        let from_before = !self.has_moved && stride == Stride::Unbounded;
        let (timeline, points) = (&mut self.timeline, &mut self.points);
        let stop = motion::forward(timeline, points, (stride, count), from_before, self.last_step);
        let stop = stop.map_err(|error| error.to_string())?;
        let returned = match (stride, &stop) {
            (Stride::Function, Stop::Arrived) => format!("returned with {}\n", self.show(Reg::V0)),
            _ => String::new(),
        };
        Ok(returned + &self.stopped(stop, stride))
    }

    pub(super) fn backward(&mut self, stride: Stride, operands: &str) -> Reply {
        // Each move over calls depends on where the last one ended.
        let (moves, count) = match (stride, count(operands)?) {
            (Stride::Line | Stride::Function, count) => (count, 1),
            (_, count) => (1, count.min(1 << 20)),
        };
        let mut stop = Stop::Arrived;
        self.ended = None;
        for _ in 0..moves {
            stop = motion::backward(&mut self.timeline, &mut self.points, stride, count)
                .map_err(|error| error.to_string())?;
            if !matches!(stop, Stop::Arrived) {
                break;
            }
        }
        Ok(self.stopped(stop, stride))
    }

    pub(super) fn until(&mut self, place: &str) -> Reply {
        let trigger = Trigger::Reaching(self.addresses(place)?);
        let number = self.points.add(String::new(), trigger).number;
        let reply = self.forward(Stride::Unbounded, "");
        self.points.all.retain(|point| point.number != number);
        reply
    }

    pub(super) fn restart(&mut self, _: &str) -> Reply {
        if self.timeline.earliest() > 0 {
            return Err("the start of this run is no longer remembered; run mipsjit again".into());
        }
        self.timeline.restart().map_err(|error| error.to_string())?;
        self.ended = None;
        let reply = self.stopped(Stop::Arrived, Stride::Statement);
        self.has_moved = false;
        Ok(reply)
    }

    /// Why and where the program has stopped.
    fn stopped(&mut self, stop: Stop, stride: Stride) -> String {
        (self.has_moved, self.drawn_frame, self.listed_to) = (true, 0, None);
        let mut text = match stop {
            Stop::Arrived => String::new(),
            Stop::Hit(hit) => self.announce(hit),
            Stop::Beginning if self.machine().steps() == 0 => {
                "at the start of the program\n".into()
            }
            Stop::Beginning => "at the earliest step that is remembered\n".into(),
            Stop::Ended(Outcome::Interrupted) => "interrupted\n".into(),
            Stop::Ended(outcome) => return self.end(outcome),
        };
        text += &self.position();
        if stride == Stride::Word {
            text += &format!("\n{}", self.instruction_line(self.machine().pc()));
        }
        text
    }

    fn announce(&mut self, hit: Hit) -> String {
        // The point that `until` sets has no title, and needs no word.
        let point = self.points.numbered(hit.number).ok().filter(|point| !point.title.is_empty());
        let Some(point) = point else { return String::new() };
        let mut text = format!("{} {}, {}", point.kind(), hit.number, printable(&point.title));
        self.points.all.retain(|point| !(point.is_temporary && point.number == hit.number));
        if let Some(change) = hit.change {
            let show = |value| values::word(self.program(), value);
            let [old, new] = change.map(|value| value.map_or("nothing".into(), show));
            text += &format!(": {old} -> {new}");
        }
        text + "\n"
    }

    fn end(&mut self, outcome: Outcome) -> String {
        self.ended = Some(outcome);
        match (explain::describe(self.machine(), outcome), outcome) {
            (Some(explanation), _) => explanation.render(self.color),
            (_, Outcome::Exit(status)) => format!("the program exited with status {status}"),
            (_, Outcome::Returned) => format!("the function returned with {}", self.show(Reg::V0)),
            _ => "the program ran past its last instruction".into(),
        }
    }

    /// Lets the program go on from an edit, by undoing the instruction that ended it.
    pub(super) fn reopen(&mut self) -> Result<(), String> {
        let was_counted = match self.ended.take() {
            Some(Outcome::Fault(fault)) => fault != Fault::InvalidPc,
            Some(Outcome::Exit(_)) => self.program().word_at(self.machine().pc()).is_some(),
            _ => false,
        };
        if was_counted {
            let step = self.machine().steps() - 1;
            self.timeline.go_back_to(step).map_err(|error| error.to_string())?;
        }
        Ok(())
    }
}
