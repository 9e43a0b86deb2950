//! The commands that set breakpoints, watchpoints, values and what is shown at each stop.

use super::expression::{Expression, load, refusal};
use super::points::{Point, Trigger};
use super::state::{Reply, Session};
use crate::explain::{Place, values};
use crate::program::printable;
use mipsjit_runtime::Reg;

type Condition = Option<(String, Expression)>;

impl Session {
    /// Splits `SUBJECT if CONDITION`.
    fn conditional<'a>(&self, text: &'a str) -> Result<(&'a str, Condition), String> {
        let split = text.strip_prefix("if ").map(|rest| ("", rest)).or(text.split_once(" if "));
        let Some((subject, condition)) = split else { return Ok((text, None)) };
        Ok((subject.trim(), Some((condition.trim().into(), self.expression(condition)?))))
    }

    pub(super) fn add_breakpoint(&mut self, text: &str, is_temporary: bool) -> Reply {
        let (place, condition) = self.conditional(text)?;
        let addresses = self.addresses(if place.is_empty() { "$pc" } else { place })?;
        let first = addresses.first().copied().unwrap_or_default();
        let mut title = values::code_name(self.program(), first);
        title.extend(Place::at(self.program(), first).map(|place| format!(" at {place}")));
        if addresses.len() > 1 {
            title += &format!(" and {} more expansions of the macro", addresses.len() - 1);
        }
        let point = self.points.add(title, Trigger::Reaching(addresses));
        (point.condition, point.is_temporary) = (condition, is_temporary);
        Ok(describe(point))
    }

    pub(super) fn watch(&mut self, text: &str) -> Reply {
        let (subject, condition) = self.conditional(text)?;
        let mut expression = self.expression(subject)?;
        // Memory is watched where it is now, though `$sp` may move on.
        if let Some((address, width)) = expression.memory(self.machine()).transpose()? {
            load(self.machine().guest(), address, width)?;
            expression = Expression::Load(Expression::Constant(address).into(), width);
        }
        let point = self.points.add(subject.into(), Trigger::Change(expression, None));
        point.condition = condition;
        Ok(describe(point))
    }

    pub(super) fn condition(&mut self, text: &str) -> Reply {
        let (number, condition) = text.split_once(' ').unwrap_or((text, ""));
        let parsed = Some(condition).filter(|it| !it.is_empty()).map(|it| self.expression(it));
        let condition = parsed.transpose()?.map(|expression| (condition.into(), expression));
        let point = self.points.numbered(point_number(number)?)?;
        point.condition = condition;
        Ok(describe(point))
    }

    /// The numbers listed, which must exist, or else those of all points.
    fn chosen_points(&mut self, text: &str) -> Result<Vec<u32>, String> {
        if text.is_empty() {
            return Ok(self.points.all.iter().map(|point| point.number).collect());
        }
        let words = text.split([' ', ',']).filter(|word| !word.is_empty());
        words.map(|word| Ok(self.points.numbered(point_number(word)?)?.number)).collect()
    }

    pub(super) fn delete(&mut self, text: &str) -> Reply {
        let numbers = self.chosen_points(text)?;
        self.points.all.retain(|point| !numbers.contains(&point.number));
        Ok(String::new())
    }

    pub(super) fn enable(&mut self, text: &str, is_enabled: bool) -> Reply {
        for number in self.chosen_points(text)? {
            self.points.numbered(number)?.is_enabled = is_enabled;
        }
        Ok(String::new())
    }

    pub(super) fn list_points(&self) -> String {
        match &self.points.all[..] {
            [] => "there are no breakpoints or watchpoints".into(),
            all => all.iter().map(|point| describe(point) + "\n").collect(),
        }
    }

    pub(super) fn set(&mut self, text: &str) -> Reply {
        let text = text.strip_prefix("var ").unwrap_or(text);
        let spaced = text.split_once(' ').filter(|_| text.starts_with('$'));
        let Some((name, source)) =
            text.split_once('=').or(spaced).filter(|_| !text.contains(" if "))
        else {
            return self.add_breakpoint(text, false);
        };
        let target = self.expression(name)?;
        let value = match (&target, source.trim().parse::<f32>()) {
            (Expression::Register(reg), Ok(real)) if reg.is_float() => real.to_bits(),
            _ => self.expression(source)?.value(self.machine().guest())?,
        };
        let memory = target.memory(self.machine()).transpose()?;
        match (&target, memory) {
            (Expression::Register(Reg::ZERO), _) => return Err("$zero is always 0".into()),
            (Expression::Register(_) | Expression::Pc, _) => {}
            (_, Some((address, width))) => drop(load(self.machine().guest(), address, width)?),
            _ => return Err("only a register, $pc, a label or *ADDRESS can be set".into()),
        }
        self.reopen()?;
        let guest = self.timeline.machine.guest_mut();
        match (&target, memory) {
            (Expression::Register(reg), _) => guest.registers[*reg] = value,
            (_, Some((address, width))) => {
                let stored = guest.memory.store(address, width, value.into());
                stored.map_err(|fault| refusal(address, fault))?;
            }
            _ => guest.go_to(value),
        }
        self.timeline.note_edit();
        self.print(name.trim())
    }

    pub(super) fn display(&mut self, text: &str) -> Reply {
        let reply = self.print(text)?;
        self.at_every_stop.push(format!("print {text}"));
        Ok(reply)
    }
}

fn point_number(word: &str) -> Result<u32, String> {
    word.parse().map_err(|_| format!("`{word}` is not a number that `info breakpoints` shows"))
}

fn describe(point: &Point) -> String {
    let condition =
        point.condition.as_ref().map_or(String::new(), |(text, _)| format!(" if {text}"));
    let state = if point.is_enabled { "" } else { " (off)" };
    printable(&format!("{} {}: {}{condition}{state}", point.kind(), point.number, point.title))
}
