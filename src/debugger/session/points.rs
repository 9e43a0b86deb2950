//! Breakpoints and watchpoints.

use super::expression::Expression;
use crate::interpreter::Guest;

pub enum Trigger {
    /// A line of a macro has an address in each expansion.
    Reaching(Vec<u32>),
    /// With the value that it had last, if it had one.
    Change(Expression, Option<u32>),
}

pub struct Point {
    pub number: u32,
    /// The place or the expression, for people.
    pub title: String,
    pub trigger: Trigger,
    pub condition: Option<(String, Expression)>,
    pub is_enabled: bool,
    pub is_temporary: bool,
}

/// A point that has triggered, with a watched expression's old and new values.
#[derive(Clone, Copy)]
pub struct Hit {
    pub number: u32,
    pub change: Option<[Option<u32>; 2]>,
}

#[derive(Default)]
pub struct Points {
    pub all: Vec<Point>,
    last_number: u32,
}

impl Point {
    pub fn kind(&self) -> &'static str {
        if let Trigger::Reaching(_) = self.trigger { "breakpoint" } else { "watchpoint" }
    }
}

impl Points {
    pub fn add(&mut self, title: String, trigger: Trigger) -> &mut Point {
        self.last_number += 1;
        let (number, condition) = (self.last_number, None);
        self.all.push_mut(Point {
            number,
            title,
            trigger,
            condition,
            is_enabled: true,
            is_temporary: false,
        })
    }

    pub fn numbered(&mut self, number: u32) -> Result<&mut Point, String> {
        let point = self.all.iter_mut().find(|point| point.number == number);
        point.ok_or_else(|| format!("there is no breakpoint or watchpoint {number}"))
    }

    pub fn breaks_at(&self, pc: u32) -> bool {
        self.all.iter().any(|it| matches!(&it.trigger, Trigger::Reaching(pcs) if pcs.contains(&pc)))
    }

    /// The first point that triggers in this state. Watchpoints take in the new values.
    #[inline]
    pub fn hit(&mut self, guest: &Guest) -> Option<Hit> {
        let mut first = None;
        for point in &mut self.all {
            let change = match &mut point.trigger {
                Trigger::Reaching(pcs) if pcs.contains(&guest.pc) => None,
                Trigger::Reaching(_) => continue,
                Trigger::Change(expression, old) => match expression.value(guest).ok() {
                    new if new == *old => continue,
                    new => Some([std::mem::replace(old, new), new]),
                },
            };
            // A condition that cannot be worked out stops too, so that the user gets to see why.
            let holds = |(_, condition): &(String, Expression)| condition.value(guest) != Ok(0);
            if point.is_enabled && point.condition.as_ref().is_none_or(holds) {
                first.get_or_insert(Hit { number: point.number, change });
            }
        }
        first
    }
}
