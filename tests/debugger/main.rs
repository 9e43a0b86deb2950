//! Explanations of faults, `--check`, the traces, the profile and the debugger.

mod checks;
mod command_line;
mod faults;
mod history;
mod session;

use mipsjit::assembler::{Options, Source, assemble, read_sources};
use mipsjit::debugger::Session;
use mipsjit::runtime::system::Capture;
use mipsjit::{Image, Io, Machine};
use std::path::{Path, PathBuf};

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The path and text of each program in a folder beside this file.
fn programs(folder: &str) -> Vec<(PathBuf, String)> {
    let entries = repository("tests/debugger").join(folder).read_dir().unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let all: Vec<_> = paths.map(|it| (it.clone(), std::fs::read_to_string(it).unwrap())).collect();
    assert!(!all.is_empty());
    all
}

/// The number and the remark of each line that ends in `# <- REMARK`.
fn marked_lines(text: &str) -> Vec<(u32, String)> {
    let marked = |(number, line): (u32, &str)| Some((number, line.split_once("# <- ")?.1.into()));
    (1..).zip(text.lines()).filter_map(marked).collect()
}

fn image(sources: &[Source], options: &Options) -> Image {
    let assembly =
        assemble(sources, options).unwrap_or_else(|errors| panic!("{}", errors.render(false)));
    Image::new(assembly.program)
}

fn load(paths: &[PathBuf]) -> Image {
    image(&read_sources(paths).unwrap(), &Options::default())
}

fn load_text(text: &str) -> Image {
    image(&[Source::from_bytes("a.asm", text)], &Options::default())
}

/// A machine about to run the whole program, and what it will print.
fn started(image: &Image, input: &str) -> (Machine, Capture) {
    let output = Capture::new();
    let io = Io::default().input_bytes(input).output(output.clone());
    let mut machine = Machine::new(image, io).unwrap();
    machine.prepare_main("a.asm", &[""; 0]).unwrap();
    (machine, output)
}

/// The debugger's replies to a line of commands.
fn ask(session: &mut Session, line: &str) -> String {
    let mut replies = Vec::new();
    session.execute(line, &mut |reply| {
        replies.push(reply.map_or_else(|error| format!("error: {error}"), Into::into));
    });
    replies.join("\n")
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in:\n{text}");
}
