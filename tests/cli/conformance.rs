//! The results recorded from MARS and SPIM, on both engines. See tests/conformance/README.md.

use super::{ENGINES, Finished, Scratch, finish, repository};
use mipsjit::assembler::{Options, assemble, read_sources};
use mipsjit::isa::{KnownTo, TABLE};
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

/// MARS encodes text by the locale, where mipsjit leaves bytes as they are.
const DIFFERS_ON_PURPOSE: &str = "sys_latin1_text";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    #[serde(skip)]
    path: PathBuf,
    files: Vec<String>,
    options: Vec<String>,
    args: Vec<String>,
    stdout: String,
    stderr: String,
    instructions: Option<u64>,
    exit: i32,
    outcome: String,
    fault: Value,
    error: Value,
    warning_lines: Vec<u32>,
    display: String,
}

type Verdict = Result<(), String>;

fn same<T: PartialEq + std::fmt::Debug>(what: &str, got: T, expected: T) -> Verdict {
    if got == expected { Ok(()) } else { Err(format!("{what} is {got:?}, not {expected:?}")) }
}

fn cases(folder: &str) -> Vec<Case> {
    let entries = repository("tests/conformance").join(folder).read_dir().unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.retain(|path| path.file_stem().unwrap() != DIFFERS_ON_PURPOSE);
    paths.sort();
    assert!(paths.len() > 20);
    let read = |path: PathBuf| {
        let case: Case = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        Case { path, ..case }
    };
    paths.into_iter().map(read).collect()
}

fn check_all(folder: &str, check: impl Fn(&Case) -> Verdict) {
    let failure =
        |case: &Case| Some(format!("{:?}: {}", case.path.file_stem()?, check(case).err()?));
    let failures: Vec<_> = cases(folder).iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{} cases fail:\n{}", failures.len(), failures.join("\n"));
}

impl Case {
    fn source(&self, name: &str) -> String {
        let path = std::path::absolute(self.path.with_file_name(name)).unwrap();
        path.display().to_string()
    }

    fn sources(&self) -> Vec<String> {
        self.files.iter().map(|name| self.source(name)).collect()
    }

    fn has(&self, option: &str) -> bool {
        self.options.iter().any(|word| word == option)
    }

    fn scratch(&self, engine: &'static str) -> Scratch {
        let input = fs::read(self.path.with_extension("stdin")).unwrap_or_default();
        Scratch::on(engine).file("stdin", input)
    }

    /// `separator` is the word that comes before the program's arguments.
    fn run(&self, engine: &'static str, words: &[&str], separator: &str) -> (Scratch, Finished) {
        let scratch = self.scratch(engine);
        let finished =
            finish(scratch.command(words).args(self.sources()).arg(separator).args(&self.args));
        (scratch, finished)
    }

    fn check_mars(&self, engine: &'static str) -> Verdict {
        let options = self.options.iter().map(String::as_str);
        let words: Vec<_> = ["mars", "nc", "me", "ic"].into_iter().chain(options).collect();
        let (_, Finished { status, stdout, stderr }) = self.run(engine, &words, "pa");
        same("stdout", &stdout, &self.stdout).map_err(|why| format!("{why}\n{stderr}"))?;
        same("the status", status, self.exit)?;
        let lines: Vec<_> = stderr.split_inclusive('\n').collect();
        let (warnings, rest) =
            lines.split_at(lines.partition_point(|line| line.starts_with("Warning")));
        same(
            "the warnings' lines",
            warnings.iter().map(|line| line_number(line)).collect(),
            self.warning_lines.clone(),
        )?;
        if self.outcome == "assembly_error" {
            let place = format!(
                " in {} line {} column ",
                self.source(self.error["file"].as_str().unwrap()),
                self.error["line"]
            );
            let first = lines.iter().find(|line| line.starts_with("Error")).or(lines.first());
            same(
                &format!("`{place}` in {stderr:?}"),
                first.is_some_and(|line| line.contains(&place)),
                true,
            )?;
            return same(
                "the ending",
                stderr.ends_with("\n\nProcessing terminated due to errors.\n"),
                true,
            );
        }
        let gap = if warnings.is_empty() { "" } else { "\n" };
        let (fault, count) = (self.fault_message(), self.instructions.unwrap());
        same(
            "stderr",
            without_macro_line(&rest.concat()),
            format!("{gap}{}{fault}\n{count}\n\n{}", self.stderr, self.display),
        )
    }

    fn fault_message(&self) -> String {
        let text = |key: &str| self.fault[key].as_str();
        let Some(message) = text("message") else { return String::new() };
        let place =
            text("file").map(|file| format!("{} line {}", self.source(file), self.fault["line"]));
        let at = text("pc").filter(|_| self.fault["kind"] != "invalid_pc");
        let at = at.map(|pc| format!("Runtime exception at {pc}: ")).unwrap_or_default();
        let place = place.unwrap_or_default();
        format!("Error in {place}: {at}{message}\n\nProcessing terminated due to errors.\n")
    }

    /// The same case through `mipsjit run`, whose report must tell what MARS's messages did.
    fn check_run(&self, engine: &'static str) -> Result<Value, String> {
        let words = [vec!["run", "--dialect=mars", "--report=report.json"], self.flags()].concat();
        let (scratch, finished) = self.run(engine, &words, "--");
        self.check_report(&scratch, &finished)
    }

    /// The same case as a built executable, made to use its native code from the start.
    fn check_built(&self, dialect: &str) -> Verdict {
        if self.has("p") || self.outcome == "assembly_error" {
            return Ok(());
        }
        let scratch = self.scratch("native");
        let mut build = scratch.command(["build", "-o", "program", "--dialect", dialect]);
        let built = finish(build.args(self.flags()).args(self.sources()));
        same(&format!("the status of build, after {:?},", built.stderr), built.status, 0)?;
        let run =
            |options| finish(scratch.program().args(&self.args).env("MIPSJIT_OPTIONS", options));
        let plain = run("");
        same("the plain run", (plain.status, &plain.stdout), (self.status(), &self.stdout))?;
        if dialect != "mars" {
            return Ok(());
        }
        let count = &self.check_report(&scratch, &run("--report=report.json"))?[0];
        self.executed().map_or(Ok(()), |expected| same("the count", count, &json!(expected)))
    }

    /// mipsjit's names for the case's options.
    fn flags(&self) -> Vec<&'static str> {
        let flags = [
            ("db", "--delay-slots"),
            ("smc", "--self-modifying"),
            ("sm", "--start-at-main"),
            ("np", "--no-pseudo"),
            ("we", "--warnings-as-errors"),
            ("CompactDataAtZero", "--layout=compact-data-at-zero"),
            ("CompactTextAtZero", "--layout=compact-text-at-zero"),
        ];
        flags.into_iter().filter(|(option, _)| self.has(option)).map(|(_, flag)| flag).collect()
    }

    fn status(&self) -> i32 {
        match self.outcome.as_str() {
            "fault" => 70,
            "assembly_error" => 65,
            _ => self.exit,
        }
    }

    fn check_report(&self, scratch: &Scratch, finished: &Finished) -> Result<Value, String> {
        same("stdout", &finished.stdout, &self.stdout)
            .map_err(|why| format!("{why}\n{}", finished.stderr))?;
        same("the status", finished.status, self.status())
            .map_err(|why| format!("{why}\n{}", finished.stderr))?;
        let (report, mut fault) = (scratch.json("report.json"), self.fault.clone());
        if let Some(fault) = fault.as_object_mut() {
            fault.remove("message");
            fault
                .entry("file")
                .and_modify(|file| *file = json!(self.source(file.as_str().unwrap())));
        }
        same("the outcome", &report["outcome"], &json!(self.outcome))?;
        same("the fault", &report["fault"], &fault)?;
        same("the error's line", &report["error"]["line"], &self.error["line"])?;
        Ok(json!([report["instructions"], report["v0"], report["v1"]]))
    }

    /// The number of words executed, unless MARS's count of this case has its oddities.
    fn executed(&self) -> Option<u64> {
        let has_handler =
            self.sources().iter().any(|file| fs::read_to_string(file).unwrap().contains(".ktext"));
        let is_plain = !(has_handler || self.has("smc") || self.has("CompactTextAtZero"));
        Some(self.instructions.filter(|_| is_plain)? - u64::from(self.outcome == "fell_off_end"))
    }
}

/// In a macro MARS prints `line 11->4:`, of which a case records the call's line.
fn without_macro_line(messages: &str) -> String {
    match messages.split_once("->") {
        Some((call, body)) => [call, body.trim_start_matches(char::is_numeric)].concat(),
        None => messages.into(),
    }
}

fn line_number(diagnostic: &str) -> u32 {
    let after = diagnostic.split_once(" line ").unwrap().1;
    after[..after.find(|c: char| !c.is_ascii_digit()).unwrap()].parse().unwrap()
}

#[test]
fn the_mars_command_on_the_interpreter() {
    check_all("mars", |case| case.check_mars("interp"));
}

#[test]
fn the_mars_command_on_native_code() {
    check_all("mars", |case| case.check_mars("native"));
}

#[test]
fn reports_of_mars_programs_on_both_engines() {
    // `run` has no twin of MARS's `p`, which puts one chosen file first.
    check_all("mars", |case| match case.has("p") {
        true => Ok(()),
        false => {
            let [interp, native] = ENGINES
                .map(|engine| case.check_run(engine).map_err(|why| format!("{engine}: {why}")));
            let (interp, native) = (interp?, native?);
            same("native code's count, $v0 and $v1", &native, &interp)?;
            case.executed().map_or(Ok(()), |count| same("the count", &interp[0], &json!(count)))
        }
    });
}

#[test]
fn spim_programs_on_both_engines() {
    check_all("spim", |case| {
        ENGINES.into_iter().try_for_each(|engine| {
            let (_, run) = case.run(engine, &["run", "--dialect", "spim"], "--");
            same(engine, (run.status, &run.stdout), (case.exit, &case.stdout))
                .map_err(|why| format!("{why}\n{}", run.stderr))
        })
    });
}

#[test]
fn every_instruction_has_a_case() {
    let mut covered = HashSet::new();
    for case in
        cases("mars").iter().chain(&cases("spim")).filter(|case| case.outcome != "assembly_error")
    {
        if let Ok(assembly) = assemble(&read_sources(&case.sources()).unwrap(), &Options::default())
        {
            let program = assembly.program;
            covered
                .extend(program.addresses().filter_map(|pc| Some(program.instruction_at(pc)?.op)));
        }
    }
    // `compiled.rs` answers for the instructions that MARS lacks.
    let in_mars =
        TABLE.iter().filter(|row| row.forms.iter().any(|form| form.known_to == KnownTo::Mars));
    let missing = in_mars.filter(|definition| !covered.contains(&definition.op));
    assert_eq!(missing.map(|definition| definition.mnemonic).collect::<Vec<_>>(), [""; 0]);
}

/// Checks every `stride`th case.
fn check_as_built(stride: usize) {
    for dialect in ["mars", "spim"] {
        let sample: HashSet<_> =
            cases(dialect).into_iter().step_by(stride).map(|case| case.path).collect();
        check_all(dialect, |case| match sample.contains(&case.path) {
            true => case.check_built(dialect),
            false => Ok(()),
        });
    }
}

#[test]
fn a_sample_as_built_executables() {
    check_as_built(10);
}

#[test]
#[ignore = "slow; run `cargo test --test cli all_as_built -- --ignored`"]
fn all_as_built_executables() {
    check_as_built(1);
}
