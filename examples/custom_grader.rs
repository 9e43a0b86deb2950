//! A custom grader: checks each submission's `sort(array, length)` on generated arrays, in parallel.
//!
//!     cargo run --example custom_grader -- examples/sort/*.asm

use mipsjit::assembler::{Includes, Options, read_sources};
use mipsjit::{Argument, Image, Io, Machine, Outcome, Reg};
use std::{env, error::Error, process::ExitCode, thread};

const STEP_LIMIT: u64 = 1_000_000;

fn main() -> ExitCode {
    let paths: Vec<_> = env::args().skip(1).collect();
    if paths.is_empty() {
        eprintln!("usage: custom_grader SUBMISSION...");
        return ExitCode::from(2);
    }
    thread::scope(|scope| {
        let verdict = |path| grade(path).unwrap_or_else(|error| format!("failed\n{error}"));
        let threads: Vec<_> = paths.iter().map(|path| scope.spawn(move || verdict(path))).collect();
        for (path, thread) in paths.iter().zip(threads) {
            println!("{path}: {}", thread.join().expect("no submission can cause a panic"));
        }
    });
    ExitCode::SUCCESS
}

fn grade(path: &String) -> Result<String, Box<dyn Error>> {
    // A submission may `.include` only its own files.
    let sources = read_sources(&[path])?;
    let options = Options { includes: Includes::Among(sources.clone()), ..Options::default() };
    let io = Io::default().output_limit(STEP_LIMIT).traffic_limit(STEP_LIMIT);
    let mut machine = Machine::new(&Image::assemble(&sources, &options)?, io)?;
    machine.set_step_limit(Some(STEP_LIMIT));
    let mut steps = 0;
    for length in 0..50 {
        let array: Vec<_> = (0..length).map(|index| (index * 37 + length) % 41 - 20).collect();
        check(&mut machine, &array).map_err(|why| format!("sorting {array:?}: {why}"))?;
        steps += machine.steps();
    }
    Ok(format!("passed, in {steps} instructions"))
}

fn check(machine: &mut Machine, array: &[i32]) -> Result<(), Box<dyn Error>> {
    machine.reset()?;
    let address = machine.place(&Argument::from(array))?;
    machine.set_register(Reg::S0, 0x5eed);
    match machine.call("sort", &[address.into(), (array.len() as u32).into()])? {
        Outcome::Returned => {}
        outcome => {
            let why = mipsjit::explain(machine, outcome).map(|why| why.render(false));
            return Err(why.unwrap_or("it ended the program and did not return".into()).into());
        }
    }
    let result: Vec<_> =
        machine.read_words(address, array.len())?.into_iter().map(u32::cast_signed).collect();
    let mut sorted = array.to_vec();
    sorted.sort();
    if result != sorted {
        return Err(format!("it gave {result:?}").into());
    }
    if machine.register(Reg::S0) != 0x5eed {
        return Err("it did not restore $s0".into());
    }
    Ok(())
}

#[test]
fn only_the_right_submission_passes() {
    let verdict = |name| grade(&format!("{}/examples/sort/{name}", env!("CARGO_MANIFEST_DIR")));
    assert!(verdict("insertion.asm").unwrap().starts_with("passed"));
    assert!(verdict("unsigned.asm").unwrap_err().to_string().contains("it gave"));
}
