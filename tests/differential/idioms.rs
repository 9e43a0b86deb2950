//! Ordinary programs stay in fast code to their end. A fall back would be right, but slow.

use mipsjit::assembler::{Includes, Options, read_sources};
use mipsjit::engine::Tier;
use mipsjit::native::{CATCHES_TRAPS, Stack};
use mipsjit::{Argument, Engine, Image, Io, Machine, Observed, Outcome};
use std::fs;
use std::path::Path;

/// The kernels that need their frames in memory.
const POINT_INTO_FRAMES: &[&str] = &["mergesort", "sudoku"];

/// `stack` is where it keeps its frames when nobody looks at them.
fn assert_fast(
    name: &str,
    image: &Image,
    input: &str,
    stack: Stack,
    run: impl Fn(&mut Machine) -> Outcome,
) {
    for (observed, stack) in [(Observed::NOTHING, stack), (Observed::EVERYTHING, Stack::Shared)] {
        let mut machine = Machine::new(image, Io::default().input_bytes(input)).unwrap();
        machine.set_engine(Engine::Native);
        machine.set_observed(observed);
        assert!(matches!(run(&mut machine), Outcome::Exit(0) | Outcome::Returned), "{name}");
        assert_eq!(machine.bug(), None, "{name}");
        if CATCHES_TRAPS {
            let found = (machine.tier(), machine.stack_kind(), machine.why());
            assert_eq!(found, (Tier::Fast, Some(stack), None), "{name}, {observed:?}");
        }
    }
}

#[test]
fn the_homework_stays_in_fast_code() {
    let image = Image::from_source(include_str!("../../asm/hw4.asm")).unwrap();
    for (label, words) in [("M", &[20][..]), ("F", &[20]), ("tak", &[9, 6, 3])] {
        let arguments: Vec<_> = words.iter().copied().map(Argument::Word).collect();
        assert_fast(label, &image, "", Stack::Private, |machine| {
            machine.call(label, &arguments).unwrap()
        });
    }
}

#[test]
fn every_kernel_stays_in_fast_code() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/kernels");
    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    for (name, kernel) in read("manifest.toml").parse::<toml::Table>().unwrap() {
        let mut files = vec![folder.join(format!("{name}.asm"))];
        let linked = kernel.get("link").and_then(|link| link.as_array()).into_iter().flatten();
        files.extend(linked.map(|file| folder.join(file.as_str().unwrap())));
        let size = kernel["small"].as_integer().unwrap() as usize;
        let body = kernel.get("repeat").map(|file| read(file.as_str().unwrap()).repeat(size));
        let input = format!("{size}\n{}", body.unwrap_or_default());
        let options = Options { includes: Includes::Anywhere, ..Options::default() };
        let image = Image::assemble(&read_sources(&files).unwrap(), &options).unwrap();
        let stack =
            if POINT_INTO_FRAMES.contains(&&*name) { Stack::Shared } else { Stack::Private };
        assert_fast(&name, &image, &input, stack, |machine| machine.run_main(&[]).unwrap());
    }
}
