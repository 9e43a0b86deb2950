//! A rewound run gets the same answers, and the world sees each effect once.

use super::*;
use crate::system::{FileAccess, MemoryFiles, random::Random};
use Service::*;

const STEPS: usize = 120;

fn world() -> Guest {
    let input = pieces(["1\r", "\n22\n3", "33\n", "4\n5\n6\n"].repeat(20));
    Guest::new(MARS, input.files(FileAccess::Memory(MemoryFiles::new())))
}

/// One step of a program that uses every kind of effect. Returns what the program learnt.
fn step(guest: &mut Guest, number: usize) -> String {
    match number % 12 {
        0 => format!("{:?}", guest.try_call(ReadInt, &[])),
        1 => guest.write(1, &number.to_string().repeat(number * 100)).to_string(),
        2 => guest.open("log", 9).to_string(),
        3 => guest.write(3, &number.to_string()).to_string(),
        4 => format!("{} {}", guest.call(Close, &[3]), guest.open("log", 0)),
        5 => format!("{} {}", guest.read(3, 99), guest.call(Close, &[3])),
        6 => guest.call(Sbrk, &[12]).to_string(),
        7 => format!("{} {}", guest.call(Sleep, &[5]), guest.call_for_a0(Time, &[])),
        8 => guest.call_for_a0(RandomInt, &[number as u32 / 40]).to_string(),
        9 => guest.write(2, "error").to_string(),
        10 => guest.read(0, 3),
        _ => guest.call(PrintInt, &[number as u32]).to_string(),
    }
}

fn effects(mut guest: Guest) -> (String, u64, Vec<u8>) {
    let log = guest.system.memory_files().unwrap().get("log").unwrap().to_vec();
    (guest.output(), guest.system.printed(), log)
}

#[test]
fn any_sequence_of_rewinds_looks_like_one_straight_run() {
    let mut straight = world();
    let answers: Vec<_> = (0..STEPS).map(|number| step(&mut straight, number)).collect();
    let expected = effects(straight);
    for seed in 0..40 {
        let (mut guest, mut random) = (world(), Random::new(seed << 20));
        let (mut number, mut marks) = (0, Vec::new());
        while number < STEPS {
            let chosen = random.word() as usize % marks.len().max(1);
            match random.below(40) {
                0 | 1 => {
                    guest.system.checkpoint();
                    marks = vec![(number, guest.system.mark())];
                }
                _ if marks.is_empty() => {}
                2 => {
                    guest.system.forget_checkpoint();
                    marks.clear();
                }
                3..=8 => marks.push((number, guest.system.mark())),
                9 => {
                    guest.system.rewind();
                    marks.truncate(1);
                    number = marks[0].0;
                }
                10..=12 => {
                    guest.system.rewind_to(&marks[chosen].1);
                    marks.truncate(chosen + 1);
                    number = marks[chosen].0;
                }
                13 => {
                    guest.system.forget_before(&marks[chosen].1);
                    marks.drain(..chosen);
                }
                _ => {}
            }
            assert_eq!(step(&mut guest, number), answers[number], "seed {seed}, step {number}");
            number += 1;
        }
        assert!(effects(guest) == expected, "seed {seed}");
    }
}

#[test]
fn a_run_can_jump_forward_to_a_mark() {
    let mut guest = Guest::reading(MARS, "1\n2\n");
    guest.system.checkpoint();
    guest.call(ReadInt, &[]);
    guest.print("a");
    let later = guest.system.mark();
    guest.system.flush().unwrap();
    guest.system.rewind();
    guest.system.rewind_to(&later);
    guest.print("b");
    assert_eq!((guest.call(ReadInt, &[]), guest.output()), (2, "ab".into()));
}

#[test]
fn a_forgotten_future_leaves_its_input_and_lets_new_output_through() {
    let mut guest = Guest::reading(MARS, "1\n");
    guest.system.checkpoint();
    guest.print("old ");
    guest.call(ReadInt, &[]);
    guest.system.rewind();
    guest.system.forget_future();
    guest.print("new");
    assert_eq!((guest.call(ReadInt, &[]), guest.output()), (1, "old new".into()));
}

#[test]
fn the_journal_grows_only_under_a_checkpoint() {
    let mut guest = Guest::new(MARS, Io::default().input(io::repeat(b'x')));
    guest.read(0, 100_000);
    assert_eq!(guest.system.journal_bytes(), 0);
    guest.system.checkpoint();
    let first = guest.read(0, 500_000);
    assert!((400_000..600_000).contains(&guest.system.journal_bytes()));
    guest.system.rewind();
    guest.system.forget_checkpoint();
    assert_eq!(guest.read(0, 500_000), first);
    assert_eq!(guest.system.journal_bytes(), 0);
}

#[test]
fn input_of_many_pieces_replays_from_any_mark() {
    let lines: String = (0..40_000).map(|number| format!("{number:07}\n")).collect();
    let mut guest = Guest::reading(MARS, &lines);
    let expect = |guest: &mut Guest, numbers: std::ops::Range<i32>| {
        numbers.for_each(|number| assert_eq!(guest.call(ReadInt, &[]), number));
    };
    guest.system.checkpoint();
    expect(&mut guest, 0..10_000);
    let mark = guest.system.mark();
    expect(&mut guest, 10_000..20_000);
    guest.system.rewind();
    expect(&mut guest, 0..30_000);
    guest.system.forget_before(&mark);
    guest.system.rewind();
    expect(&mut guest, 10_000..17_000);
    guest.system.forget_future();
    expect(&mut guest, 17_000..33_000);
    guest.system.rewind();
    guest.system.forget_checkpoint();
    expect(&mut guest, 10_000..40_000);
    assert_eq!(guest.fault(ReadInt, &[]), Fault::EndOfInput { service: 5 });
    assert_eq!(guest.system.journal_bytes(), 0);
}

#[test]
fn a_file_read_byte_by_byte_costs_only_its_bytes_and_replays_after_it_is_emptied() {
    let text = "0123456789".repeat(500);
    let mut guest = Guest::new(MARS, Io::default().files(FileAccess::Memory(MemoryFiles::new())));
    let file = guest.open("in", 1);
    guest.write(file, &text);
    guest.call(Close, &[file as u32]);
    guest.system.checkpoint();
    for _ in 0..2 {
        let file = guest.open("in", 0);
        assert_eq!((0..5001).map(|_| guest.read(file, 1)).collect::<String>(), text);
        guest.call(Close, &[file as u32]);
        assert_eq!(guest.open("in", 1), file);
        assert!(guest.system.journal_bytes() < text.len() + 100);
        guest.system.rewind();
    }
}

#[test]
fn polling_the_clock_costs_an_entry_only_when_it_moves() {
    let mut guest = Guest::new(MARS, Io::default().clock(crate::system::Clock::Real));
    let poll = |guest: &mut Guest| -> Vec<_> {
        (0..20_000).map(|_| guest.call_for_a0(Time, &[])).collect()
    };
    guest.system.checkpoint();
    let readings = poll(&mut guest);
    let distinct = readings.chunk_by(i32::eq).count();
    assert!(guest.system.journal_bytes() <= 16 * distinct);
    guest.system.rewind();
    assert!(poll(&mut guest) == readings);
}
