//! One case of a pass's file, and the checks on it.

use crate::case::{Case, header};
use crate::run::{Trial, Way};
use filecheck::{Checker, CheckerBuilder, NO_VARIABLES};
use mipsjit::engine::Tier;
use mipsjit::translator::{Selection, Target, Translator};
use toml::Table;

/// Begins the line that begins a case.
const TITLE: &str = "## ";
const DIRECTIVES: [&str; 5] = ["check", "sameln", "nextln", "unordered", "not"];

/// `main` is called with two numbers and two pointers, and only its result is looked at.
const DEFAULTS: &str = r#"
    call = [3, 5, 0x10010000, 0x10010100]
    observed_registers = ["v0"]
    observed_stack = "None"
    ignores_steps = true
"#;

pub struct Example {
    /// Its file, line and title.
    pub place: String,
    stage: &'static str,
    case: Case,
    checker: Checker,
    /// The reason for which its run leaves fast code, if it does.
    leaves: Option<String>,
}

impl Example {
    /// What comes before the first title sets defaults for the whole file.
    pub fn all_in(stage: &'static str, file: &str) -> Vec<Self> {
        let lines: Vec<&str> = file.lines().collect();
        let mut defaults: Table = DEFAULTS.parse().unwrap();
        let mut examples = Vec::new();
        let mut number = 1;
        for part in lines.chunk_by(|_, next| !next.starts_with(TITLE)) {
            let text = part.join("\n");
            match part[0].strip_prefix(TITLE) {
                Some(title) => {
                    let place = format!("tests/passes/{stage}.asm:{number} ({title})");
                    examples.push(Self::new(place, stage, &text, defaults.clone()));
                }
                None => defaults.extend(header(&text)),
            }
            number += part.len();
        }
        examples
    }

    fn new(place: String, stage: &'static str, text: &str, mut setting: Table) -> Self {
        setting.extend(header(text));
        let leaves = setting.remove("leaves").map(|reason| reason.try_into().unwrap());
        let checker = checker(text);
        assert!(!checker.is_empty(), "{place} expects nothing");
        Self { place, stage, case: Case::new(text, setting), checker, leaves }
    }

    /// `skipped` names passes to switch off, besides those that the case does.
    pub fn check_ir(&self, skipped: &str) -> Result<(), String> {
        let trial = self.trial()?;
        let translator = Translator {
            program: trial.expected.machine.program(),
            target: &Target::baseline().unwrap(),
            passes: &Selection::without(&format!("{skipped},{}", self.case.setting.skip))?,
        };
        let request = trial.request().ok_or("it cannot use fast code")?;
        let ir = translator.ir_after(&request, self.stage).map_err(|why| why.to_string())?;
        let (matches, explanation) = self.checker.explain(&ir, NO_VARIABLES).unwrap();
        if matches { Ok(()) } else { Err(format!("the IR differs\n{explanation}")) }
    }

    /// A replay would hide the mistakes of fast code, so this also checks where the run ends.
    pub fn check_runs(&self) -> Result<(), String> {
        let trial = self.trial()?;
        let check = |way| trial.check(way).map_err(|error| format!("{way:?}: {error}"));
        check(Way::Exact)?;
        let setting = &self.case.setting;
        let is_plain = setting.skip.is_empty() && setting.caution.is_empty();
        let machine = check(if is_plain { Way::Native } else { Way::Selected })?.machine;
        let reason = machine.why().map(|why| why.reason.name());
        if reason != self.leaves.as_deref() || reason.is_none() != (machine.tier() == Tier::Fast) {
            return Err(format!("it should leave fast code for {:?}, not {reason:?}", self.leaves));
        }
        Ok(())
    }

    fn trial(&self) -> Result<Trial<'_>, String> {
        self.case.assemble()?;
        Ok(Trial::new(&self.case).ok_or("it has no `main`, or does not end")?)
    }
}

fn checker(text: &str) -> Checker {
    let mut builder = CheckerBuilder::new();
    for comment in text.lines().filter_map(|line| line.strip_prefix("# ")) {
        if let Some((name, pattern)) = comment.split_once(": ")
            && DIRECTIVES.contains(&name)
        {
            builder.directive(&format!("{name}: {}", for_filecheck(pattern))).unwrap();
        }
    }
    builder.finish()
}

/// In our patterns a `$` is plain unless `(` follows, `...` is any text in a line, and `#` any number.
fn for_filecheck(pattern: &str) -> String {
    let escaped = pattern.replace('$', "$$").replace("$$(", "$(");
    escaped.replace("...", "$(=.*)").replace('#', r"$(=\d+)")
}
