//! The debugger: a machine, its past, and the commands that move through them. It knows nothing of
//! terminals.

mod commands;
mod expression;
mod inspect;
mod listing;
mod motion;
mod points;
mod setting;
mod timeline;

use crate::engine::{Machine, Outcome};
use crate::explain::{self, values};
use crate::program::{Line, Program, printable};
use commands::Command;
use expression::Expression;
use mipsjit_runtime::system::interrupt;
use mipsjit_runtime::{Fault, Reg};
use motion::{Stop, Stride};
use points::{Hit, Points};
use timeline::Timeline;

/// What a command shows, or why it could not be done.
type Reply = Result<String, String>;

pub struct Session {
    timeline: Timeline,
    points: Points,
    /// How the program ended, until the user goes back from there.
    ended: Option<Outcome>,
    has_moved: bool,
    last_step: u64,
    at_every_stop: Vec<String>,
    repeatable: Option<String>,
    drawn_frame: usize,
    /// Where a bare `list` goes on.
    listed_to: Option<Line>,
    color: bool,
    has_quit: bool,
}

impl Session {
    /// Takes a machine that is ready to run. It never runs past `max_steps`.
    pub fn new(machine: Machine, max_steps: Option<u64>, color: bool) -> Self {
        Self {
            last_step: machine.steps().saturating_add(max_steps.unwrap_or(u64::MAX)),
            timeline: Timeline::new(machine),
            points: Points::default(),
            ended: None,
            has_moved: false,
            at_every_stop: Vec::new(),
            repeatable: None,
            drawn_frame: 0,
            listed_to: None,
            color,
            has_quit: false,
        }
    }

    pub fn machine(&self) -> &Machine {
        &self.timeline.machine
    }

    /// How the program ended, if it is at its end.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ended
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The last command, if Enter should repeat it.
    pub fn repeatable(&self) -> Option<&str> {
        self.repeatable.as_deref()
    }

    /// Does the commands on a line, up to the first that fails, and gives each one's reply to `tell`.
    pub fn execute(&mut self, line: &str, tell: &mut dyn FnMut(Result<&str, &str>)) {
        for text in commands::split(line) {
            // Ctrl-C stops one command, but any other signal the whole session.
            if interrupt::signal().is_some_and(|signal| signal != interrupt::CTRL_C) {
                return;
            }
            interrupt::clear();
            self.repeatable = None;
            let reply = self.resolve(text).and_then(|(command, operands)| {
                let repeats = command.moves || command.names[0] == "list" && operands.is_empty();
                self.repeatable = Some(text.into()).filter(|_| repeats && text != "r");
                (command.act)(self, operands)
            });
            match &reply {
                Ok(text) if text.is_empty() => {}
                Ok(text) => tell(Ok(text.trim_end())),
                Err(message) => tell(Err(&printable(message))),
            }
            if reply.is_err() || self.has_quit {
                break;
            }
        }
    }

    fn resolve<'a>(&self, text: &'a str) -> Result<(&'static Command, &'a str), String> {
        let end = text.find(|c: char| c.is_whitespace() || "/$*".contains(c)).unwrap_or(text.len());
        let name = match &text[..end] {
            // rbug shows a register when it is named alone.
            "" => "print",
            // To gdb `r` is run, and to rbug it is registers.
            "r" if text == "r" && !self.has_moved => "run",
            name => name,
        };
        Ok((commands::find(name)?, text[end..].trim()))
    }

    fn program(&self) -> &Program {
        self.machine().program()
    }

    fn expression(&self, text: &str) -> Result<Expression, String> {
        Expression::parse(text, self.machine())
    }

    fn forward(&mut self, stride: Stride, operands: &str) -> Reply {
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

    fn backward(&mut self, stride: Stride, operands: &str) -> Reply {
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

    fn until(&mut self, place: &str) -> Reply {
        let trigger = points::Trigger::Reaching(self.addresses(place)?);
        let number = self.points.add(String::new(), trigger).number;
        let reply = self.forward(Stride::Unbounded, "");
        self.points.all.retain(|point| point.number != number);
        reply
    }

    fn restart(&mut self, _: &str) -> Reply {
        if self.timeline.earliest() > 0 {
            return Err("the start of this run is no longer remembered; run mipsjit again".into());
        }
        self.timeline.restart().map_err(|error| error.to_string())?;
        self.ended = None;
        let reply = self.stopped(Stop::Arrived, Stride::Statement);
        self.has_moved = false;
        Ok(reply)
    }

    fn quit(&mut self, _: &str) -> Reply {
        self.has_quit = true;
        Ok(String::new())
    }

    /// Why and where the program has stopped, and what the user wants to see at every stop.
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
        for command in self.at_every_stop.clone() {
            let reply = self.resolve(&command).and_then(|(it, operands)| (it.act)(self, operands));
            text +=
                &format!("\n{}", reply.unwrap_or_else(|message| printable(&message)).trim_end());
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
    fn reopen(&mut self) -> Result<(), String> {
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

    fn show(&self, reg: Reg) -> String {
        values::register(self.program(), self.machine().guest(), reg)
    }
}

/// A number of times, which is 1 if left out.
fn count(text: &str) -> Result<u64, String> {
    let count =
        if text.is_empty() { Some(1) } else { text.parse().ok().filter(|&count| count > 0) };
    count.ok_or_else(|| format!("`{text}` is not a count of 1 or more"))
}
