//! A sample of generated programs as real executables, against `mipsjit --engine interp`.

use crate::case::{Case, Map};
use crate::run::Trial;
use crate::{generate, seeds};
use mipsjit::explain::advice_without_options;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

const MIPSJIT: &str = env!("CARGO_BIN_EXE_mipsjit");
const ONE_IN: usize = 50;

/// The status, the output and the messages.
fn result(command: &mut Command, folder: &Path) -> (Option<i32>, String, String) {
    fs::write(folder.join("out"), "").unwrap();
    command.current_dir(folder).stdin(File::open(folder.join("stdin")).unwrap());
    let output = command.output().unwrap();
    let messages = String::from_utf8_lossy(&output.stderr).into_owned();
    (output.status.code(), output.stdout.escape_ascii().to_string(), messages)
}

/// An executable takes no options, so it leaves out the advice that names one.
fn without_options(messages: &str) -> String {
    let mut kept = Vec::new();
    for line in messages.split('\n') {
        let Some((margin, help)) = line.split_once("= help: ") else {
            kept.push(line.to_owned());
            continue;
        };
        match advice_without_options(Some(help)) {
            Some(advice) => kept.push(format!("{margin}= help: {advice}")),
            // The empty line above the advice goes with it.
            None => _ = kept.pop_if(|above| above.trim() == "|"),
        }
    }
    kept.join("\n")
}

/// The case as the command line can give it, if it still ends and needs no real clock or seed.
fn for_command_line(mut case: Case) -> Option<Case> {
    let setting = &mut case.setting;
    (setting.map, setting.call, setting.output_limit) = (Map::Default, None, None);
    setting.compiled = false;
    setting.registers.clear();
    let is_unrepeatable = |line: &String| {
        ["$v0", "$t9"].iter().any(|reg| {
            let number = line.strip_prefix(&format!("li {reg}, "));
            matches!(number, Some("30" | "41" | "42" | "43" | "44"))
        })
    };
    (!case.lines.iter().any(is_unrepeatable) && Trial::new(&case).is_some()).then_some(case)
}

#[test]
fn built_executables_agree() {
    let mut count = 0;
    for seed in seeds(0..600).step_by(ONE_IN) {
        let Some(case) = for_command_line(generate::case(seed)) else { continue };
        let (scratch, setting) = (tempfile::tempdir().unwrap(), &case.setting);
        let folder = scratch.path();
        for (name, text) in
            [("a.asm", &case.lines.join("\n")), ("stdin", &setting.input), ("in", &"bytes".into())]
        {
            fs::write(folder.join(name), text).unwrap();
        }
        let mut options = vec!["a.asm".into(), format!("--dialect={}", setting.dialect)];
        options.extend(setting.delay_slots.then(|| "--delay-slots".into()));
        options.extend(setting.step_limit.map(|steps| format!("--max-steps={steps}")));

        let mipsjit =
            |words: &[&str]| result(Command::new(MIPSJIT).args(words).args(&options), folder);
        let (status, output, messages) = mipsjit(&["run", "--engine=interp"]);
        let (build_status, _, warnings) = mipsjit(&["build", "-o", "program"]);
        assert_eq!(build_status, Some(0), "seed {seed}: {warnings}");
        let program = folder.join("program").with_extension(std::env::consts::EXE_EXTENSION);
        let found = result(Command::new(program).env("MIPSJIT_ENGINE", "native"), folder);
        let of_run =
            messages.strip_prefix(&warnings).expect("both commands give the same warnings");
        assert_eq!(found, (status, output, without_options(of_run)), "seed {seed}:\n{case}");
        count += 1;
    }
    println!("{count} built executables agree");
    assert_ne!(count, 0);
}
