//! The fuzz targets, which `fuzz/` also runs. Each says whether its input was accepted.

use mipsjit::assembler::{Dialect, Includes, Options, Source, assemble};
use mipsjit::debugger::Session;
use mipsjit::grader::Spec;
use mipsjit::runtime::Layout;
use mipsjit::{Engine, Image, Io, Machine, explain};
use std::fs;

const STEPS: u64 = 500;

fn machine(image: &Image) -> Machine {
    let io = Io::default().input_bytes("12\nword\n1.5\n").output_limit(1 << 16);
    let mut machine = Machine::new(image, io).unwrap();
    machine.set_engine(Engine::Interpreter);
    machine
}

/// Assembles a source, whose first byte also picks the options. Then runs it and explains its end.
pub fn assembler(input: &[u8]) -> bool {
    let choices = usize::from(input.first().copied().unwrap_or(0));
    let included = Source::from_bytes("lib.asm", ".eqv ONE 1\n.macro done\nli $v0, 10\n.end_macro");
    let options = Options {
        dialect: Dialect::ALL[choices % 4],
        delay_slots: choices & 4 != 0,
        self_modifying: choices & 8 != 0,
        start_at_main: choices & 16 != 0,
        layout: match choices >> 6 {
            2 => Layout::COMPACT_DATA_AT_ZERO,
            3 => Layout::COMPACT_TEXT_AT_ZERO,
            _ => Layout::DEFAULT,
        },
        includes: Includes::Among(vec![included]),
        ..Options::default()
    };
    // A form feed starts another file.
    let files = input.splitn(3, |&byte| byte == 0x0c).zip(["a.asm", "b.asm", "c.asm"]);
    let sources: Vec<_> = files.map(|(bytes, name)| Source::from_bytes(name, bytes)).collect();
    let assembly = match assemble(&sources, &options) {
        Ok(assembly) => assembly,
        Err(diagnostics) => {
            assert!(diagnostics.render(false).contains("error"));
            return false;
        }
    };
    assert_is_plain(&(assembly.warnings.render(false) + &assembly.start_warnings.render(false)));
    let mut machine = machine(&Image::new(assembly.program));
    machine.set_step_limit(Some(STEPS));
    if let Ok(outcome) = machine.run_main(&["one"])
        && let Some(explanation) = explain::describe(&machine, outcome)
    {
        assert_is_plain(&explanation.render(false));
    }
    true
}

/// Reads a grading spec, in a folder with a few files for it to name.
pub fn spec(input: &[u8]) -> bool {
    thread_local! {
        static FOLDER: tempfile::TempDir = {
            let folder = tempfile::tempdir().unwrap();
            for name in ["a.asm", "1.in", "1.out", "2.in", "2.out", "check.py"] {
                fs::write(folder.path().join(name), "f: jr $ra\n").unwrap();
            }
            folder
        };
    }
    // A spec is trusted to name any file, so inputs that could spell a path out of the folder are left out.
    let leaves = |pair: &[u8]| matches!(pair, b".." | b"\\\\" | b"\\u" | b"\\U" | b"\\x" | b"'\\");
    if input.contains(&b'/') || input.windows(2).any(leaves) {
        return false;
    }
    let path = FOLDER.with(|folder| folder.path().join("spec.toml"));
    fs::write(&path, input).unwrap();
    Spec::load(&path).inspect_err(|error| assert_ne!(error.to_string(), "")).is_ok()
}

/// Gives lines of commands to the debugger.
pub fn debugger(input: &[u8]) -> bool {
    thread_local! {
        static IMAGE: Image = Image::from_source(include_str!("seeds/assembler/calls.asm")).unwrap();
    }
    let mut session = Session::new(IMAGE.with(machine), Some(STEPS), false);
    let mut is_accepted = true;
    for line in String::from_utf8_lossy(input).lines() {
        session.execute(line, &mut |reply| is_accepted &= reply.is_ok());
    }
    is_accepted
}

/// What a student wrote must not reach a terminal as an escape sequence.
fn assert_is_plain(message: &str) {
    assert!(!message.contains('\x1b'), "{message:?}");
}
