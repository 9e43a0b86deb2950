//! Writes random programs by expanding the rules in `programs.txt`, whose head explains the notation.

use fastrand::Rng;
use std::collections::BTreeMap;
use std::sync::LazyLock;

const MAX_NESTING: usize = 4;
const MAX_FUNCTIONS: usize = 5;

#[derive(Clone, Copy)]
struct Choice {
    weight: u32,
    /// It is switched on in one program out of three to this power.
    rarity: u32,
    template: &'static str,
}

type Rules = BTreeMap<&'static str, Vec<Choice>>;

static RULES: LazyLock<Rules> = LazyLock::new(|| {
    let (mut rules, mut name) = (Rules::new(), "");
    let is_content = |line: &&str| !line.is_empty() && !line.trim_start().starts_with('#');
    for line in include_str!("programs.txt").lines().filter(is_content) {
        let Some(choice) = line.strip_prefix("  ") else {
            name = line;
            continue;
        };
        let (head, template) = choice.split_once(' ').unwrap_or((choice, ""));
        let weight = head.trim_end_matches('?').parse().expect(line);
        let rarity = head.matches('?').count() as u32;
        rules.entry(name).or_default().push(Choice { weight, rarity, template });
    }
    rules
});

struct Writer<'a> {
    rng: &'a mut Rng,
    rules: Rules,
    /// Names and the templates that they stand for, innermost last.
    bindings: Vec<(&'static str, String)>,
    /// Where the bindings of the rule being expanded begin.
    scope: usize,
    labels: usize,
    statements_left: usize,
    nesting: usize,
    functions_begun: usize,
    /// The name and text of each finished function.
    functions: Vec<(String, String)>,
}

/// The lines of a program.
pub fn program(rng: &mut Rng, delay_slots: bool) -> Vec<String> {
    let mut rules = RULES.clone();
    for choices in rules.values_mut() {
        choices.retain(|choice| rng.u32(..3u32.pow(choice.rarity)) == 0);
    }
    let mut writer = Writer {
        statements_left: if rng.u8(..16) == 0 { 80 } else { rng.usize(3..22) },
        rng,
        rules,
        bindings: Vec::new(),
        scope: 0,
        labels: 0,
        nesting: 0,
        functions_begun: 0,
        functions: Vec::new(),
    };
    let text = writer.rule("program");
    let mut lines = Vec::new();
    for line in text.split(';').map(str::trim).filter(|line| !line.is_empty()) {
        if let Some((jump, slot)) = line.split_once(" & ") {
            lines.extend(if delay_slots { [jump, slot] } else { [slot, jump] }.map(Into::into));
            continue;
        }
        lines.push(line.to_owned());
        if delay_slots && line.starts_with(['b', 'j']) && !line.contains(':') {
            lines.push(writer.rule("delay_slot"));
        }
    }
    lines
}

impl Writer<'_> {
    fn rule(&mut self, name: &str) -> String {
        let choices = self.rules.get(name).unwrap_or_else(|| panic!("there is no rule `{name}`"));
        let mut ticket = self.rng.u32(..choices.iter().map(|choice| choice.weight).sum::<u32>());
        let wins = |choice: &&Choice| {
            ticket.checked_sub(choice.weight).inspect(|&rest| ticket = rest).is_none()
        };
        let template = choices.iter().find(wins).expect("the ticket is below the sum").template;
        let outer = std::mem::replace(&mut self.scope, self.bindings.len());
        let text = self.template(template);
        self.bindings.truncate(std::mem::replace(&mut self.scope, outer));
        text
    }

    fn template(&mut self, mut rest: &'static str) -> String {
        let mut text = String::new();
        while let Some((before, after)) = rest.split_once('{') {
            let form = split_outside_braces(after, '}')[0];
            text += before;
            text += &self.form(form);
            rest = &after[form.len() + 1..];
        }
        text + rest
    }

    fn form(&mut self, form: &'static str) -> String {
        let name_end = form.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(form.len());
        let (name, rest) = form.split_at(name_end);
        if name.starts_with(char::is_uppercase) && rest.starts_with([':', '=']) {
            let value = self.form(&rest[1..]);
            self.bindings.push((name, value.clone()));
            return if rest.starts_with(':') { value } else { String::new() };
        } else if rest.starts_with('~') {
            self.bindings.push((name, rest.into()));
            return String::new();
        }
        let alternatives = split_outside_braces(form, '|');
        if alternatives.len() > 1 {
            let chosen = alternatives[self.rng.usize(..alternatives.len())];
            self.template(chosen)
        } else if let Some((low, high)) = form.split_once("..") {
            let (high, unit) = high.split_once('*').unwrap_or((high, "1"));
            let [low, high, unit] = [low, high, unit].map(|text| text.parse::<i64>().expect(form));
            (self.rng.i64(low..=high) * unit).to_string()
        } else if form.starts_with('@') {
            self.label(form)
        } else if form.starts_with(char::is_alphabetic) {
            self.named(form)
        } else {
            self.template(form)
        }
    }

    fn label(&mut self, name: &'static str) -> String {
        if !self.bindings[self.scope..].iter().any(|&(bound, _)| bound == name) {
            self.labels += 1;
            self.bindings.push((name, format!("{}_{}", &name[1..], self.labels)));
        }
        self.named(name)
    }

    fn named(&mut self, name: &str) -> String {
        let bound = self.bindings.iter().rfind(|&&(bound, _)| bound == name);
        match (bound.map(|(_, value)| value.clone()), name) {
            (Some(value), _) => value.strip_prefix('~').map_or(value.clone(), |r| self.rule(r)),
            (_, "block") => self.block(),
            (_, "callee") => self.callee(),
            (_, "any_function") => format!("f{}", self.rng.usize(..self.functions_begun.max(1))),
            (_, "functions") => {
                if self.functions_begun == 0 {
                    return "f0:; jr $ra".into();
                }
                self.functions.iter().map(|(_, text)| format!("{text};")).collect()
            }
            _ => self.rule(name),
        }
    }

    fn block(&mut self) -> String {
        let mut text = String::new();
        self.nesting += 1;
        for _ in 0..self.rng.usize(1..=3) {
            if self.statements_left == 0 || self.nesting > MAX_NESTING {
                text += &self.rule("arithmetic");
                break;
            }
            self.statements_left -= 1;
            text += &(self.named("statement") + ";");
        }
        self.nesting -= 1;
        text
    }

    /// A function that is finished, and so cannot be one of those that lead here.
    fn callee(&mut self) -> String {
        let is_enough = self.functions_begun >= MAX_FUNCTIONS || self.rng.u8(..3) == 0;
        if is_enough && !self.functions.is_empty() {
            return self.functions[self.rng.usize(..self.functions.len())].0.clone();
        }
        let name = format!("f{}", self.functions_begun);
        self.functions_begun += 1;
        let callers = std::mem::replace(&mut self.bindings, vec![("SELF", name.clone())]);
        let nesting = std::mem::replace(&mut self.nesting, 1);
        let text = self.rule("function");
        (self.bindings, self.nesting) = (callers, nesting);
        self.functions.push((name.clone(), text));
        name
    }
}

fn split_outside_braces(text: &str, separator: char) -> Vec<&str> {
    let mut depth = 0;
    let splits = |c| {
        let is_outside = depth == 0;
        depth += i32::from(c == '{') - i32::from(c == '}');
        is_outside && c == separator
    };
    text.split(splits).collect()
}
