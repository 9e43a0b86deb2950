//! File tests of the translator's passes: a few lines of MIPS, and the IR expected after one pass.
//! `docs/testing.md` gives the form of the files.

// The differential suite uses the rest of these two.
#[allow(dead_code)]
#[path = "../differential/case.rs"]
mod case;
#[allow(dead_code)]
#[path = "../differential/run.rs"]
mod run;

mod example;
mod limits;

use example::Example;
use mipsjit::native::CATCHES_TRAPS;
use mipsjit::translator::{DISCOVER, LOWER, PASSES};
use std::collections::BTreeSet;
use std::{env, fs};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/passes");

fn stages() -> impl Iterator<Item = &'static str> {
    [DISCOVER, LOWER].into_iter().chain(PASSES.iter().map(|pass| pass.name))
}

/// `PASS=name` picks one file.
fn is_chosen(stage: &str) -> bool {
    // A host without fast code makes no request for it.
    CATCHES_TRAPS && env::var("PASS").ok().is_none_or(|name| name == stage)
}

fn examples(stage: &'static str) -> Vec<Example> {
    Example::all_in(stage, &fs::read_to_string(format!("{FOLDER}/{stage}.asm")).unwrap())
}

/// Shows every failure, not just the first.
fn check_each(check: fn(&Example) -> Result<(), String>) {
    let mut failures = Vec::new();
    for example in stages().filter(|stage| is_chosen(stage)).flat_map(examples) {
        if let Err(error) = check(&example) {
            failures.push(format!("{}: {error}", example.place));
        }
    }
    assert!(failures.is_empty(), "{} failed:\n\n{}", failures.len(), failures.join("\n\n"));
}

#[test]
fn every_pass_has_a_file_and_every_file_a_pass() {
    let names = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().file_name());
    let files: BTreeSet<String> =
        names.filter_map(|name| Some(name.to_str()?.strip_suffix(".asm")?.into())).collect();
    assert_eq!(files, stages().map(String::from).collect());
}

#[test]
fn the_ir_is_as_expected() {
    check_each(|example| example.check_ir(""));
}

#[test]
fn some_case_fails_without_its_pass() {
    let is_missed = |name| examples(name).iter().any(|example| example.check_ir(name).is_err());
    let names = PASSES.iter().map(|pass| pass.name);
    let unmissed: Vec<_> = names.filter(|name| is_chosen(name) && !is_missed(name)).collect();
    assert!(unmissed.is_empty(), "no case notices that these are switched off: {unmissed:?}");
}

#[test]
fn every_case_runs_alike_on_every_engine() {
    check_each(Example::check_runs);
}
