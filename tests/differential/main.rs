//! Checks that native code agrees with the interpreter on generated programs. See `docs/testing.md`.

mod built;
mod case;
mod generate;
mod grammar;
mod idioms;
mod instructions;
mod returns;
mod run;
mod shrink;
mod tail_call_limit;
mod tally;

// This needs a host that has fast code.
#[cfg(all(
    any(target_os = "linux", target_os = "macos"),
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
mod why;

use case::{Again, Case};
use mipsjit::ObservedStack;
use run::{Trial, Way};
use std::ops::Range;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, fs, thread};
use tally::Tally;

const QUICK_SEEDS: Range<u64> = 0..500;

fn seeds(quick: Range<u64>) -> Range<u64> {
    let Ok(text) = env::var("SEEDS") else { return quick };
    let (first, end) = text.split_once("..").expect("SEEDS looks like 0..200000");
    first.parse().unwrap()..end.parse().unwrap()
}

/// Each program runs in native code, and in one more way.
fn ways(seed: u64) -> [Way; 2] {
    match seed % 16 {
        0 => [Way::Built, Way::Exact],
        1 => [Way::Native, Way::Auto],
        2..6 => [Way::Native, Way::Exact],
        6..9 => [Way::Native, Way::Switching],
        9..13 => [Way::Native, Way::Selected],
        _ => [Way::Native, Way::Repeated],
    }
}

fn case_for(seed: u64) -> Case {
    if ways(seed).contains(&Way::Auto) { generate::long_case(seed) } else { generate::case(seed) }
}

/// Wrong code may loop for ever, or crash. This names the seed of the first and ends the process.
fn watchdog() -> mpsc::Sender<u64> {
    let (progress, seeds) = mpsc::channel();
    thread::spawn(move || {
        let mut seed = 0;
        loop {
            match seeds.recv_timeout(Duration::from_secs(120)) {
                Ok(next) => seed = next,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    let report = format!("seed {seed} hangs:\n{}", case_for(seed));
                    _ = std::io::Write::write_all(&mut std::io::stderr(), report.as_bytes());
                    std::process::exit(1);
                }
            }
        }
    });
    progress
}

fn fail(seed: u64, case: &Case, way: Way, difference: &str) -> ! {
    eprintln!("seed {seed}, {way:?}: {difference}");
    if env::var_os("NO_SHRINK").is_some() {
        panic!("the engines disagree");
    }
    let small = shrink::shrink(case.clone(), way);
    let difference = Trial::new(&small).and_then(|trial| trial.check(way).err());
    panic!("{}\nSave this in tests/differential/cases:\n\n{small}", difference.unwrap_or_default());
}

#[test]
fn generated_programs_agree() {
    let progress = watchdog();
    let mut tally = Tally::default();
    for seed in seeds(QUICK_SEEDS) {
        progress.send(seed).unwrap();
        let case = case_for(seed);
        let Some(trial) = Trial::new(&case) else { continue };
        for way in ways(seed) {
            let run = trial.check(way).unwrap_or_else(|error| fail(seed, &case, way, &error));
            tally.add(way, &run);
        }
    }
    println!("{tally}");
    tally.assert_thorough();
}

/// Each case runs in every way: as its file says, and with each kind of stack, counted or not.
#[test]
fn recorded_cases_agree() {
    for entry in
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/differential/cases")).unwrap()
    {
        let path = entry.unwrap().path();
        let mut case = Case::parse(&fs::read_to_string(&path).unwrap());
        case.setting.again.extend([Again::Reset, Again::Resume]);
        let own = (case.setting.observed_stack, case.setting.ignores_steps);
        for variant in [own, (None, false), (Some(ObservedStack::None), true)] {
            (case.setting.observed_stack, case.setting.ignores_steps) = variant;
            let trial = Trial::new(&case).unwrap_or_else(|| panic!("{path:?} does not run"));
            for way in Way::ALL {
                trial.check(way).unwrap_or_else(|error| panic!("{path:?}, {way:?}: {error}"));
            }
        }
    }
}
