//! A short, seeded run of each fuzz target on damaged copies of its seeds.

use crate::targets;
use fastrand::Rng;
use std::fs;
use std::path::Path;

const ROUNDS: usize = 600;

fn damage(input: &mut Vec<u8>, seeds: &[Vec<u8>], rng: &mut Rng) {
    let mut span = |len: usize| {
        let start = rng.usize(..=len);
        start..len.min(start + rng.usize(..12))
    };
    let donor = &seeds[input.len() % seeds.len()];
    let (place, piece) = (span(input.len()), &donor[span(donor.len())]);
    match rng.u8(..4) {
        0 => drop(input.drain(place)),
        1 => input.insert(place.start, rng.u8(..)),
        2 => drop(input.splice(place.start..place.start, *b"4294967295")),
        _ => drop(input.splice(place, piece.iter().copied())),
    }
}

fn smoke(name: &str, target: fn(&[u8]) -> bool) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/sandbox/seeds").join(name);
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    let seeds: Vec<_> = paths.iter().map(|path| fs::read(path).unwrap()).collect();
    for (path, seed) in paths.iter().zip(&seeds) {
        let is_finding = path.file_name().unwrap().to_string_lossy().starts_with("found-");
        assert!(target(seed) || is_finding, "{path:?} is refused, so it reaches little");
    }
    let (mut rng, mut refused) = (Rng::with_seed(1), 0);
    for _ in 0..ROUNDS {
        let mut input = rng.choice(&seeds).unwrap().clone();
        (0..rng.u8(1..4)).for_each(|_| damage(&mut input, &seeds, &mut rng));
        refused += usize::from(!target(&input));
    }
    assert!((1..ROUNDS).contains(&refused));
}

#[test]
fn the_assembler_survives_damaged_sources() {
    smoke("assembler", targets::assembler);
}

#[test]
fn the_spec_reader_survives_damaged_specs() {
    smoke("spec", targets::spec);
}

#[test]
fn the_debugger_survives_damaged_commands() {
    smoke("debugger", targets::debugger);
}
