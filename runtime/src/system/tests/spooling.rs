//! A replay gets large input back from a file, without its being kept in memory.

use super::*;
use crate::system::FileAccess;
use crate::system::spool::{DISK_LIMIT, IN_MEMORY};
use Service::*;
use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::ops::Range;
use tempfile::TempDir;

/// Of eight bytes each, and enough for several reads.
const LINES: i32 = 40_000;

fn numbers(range: Range<i32>) -> String {
    range.map(|number| format!("{number:07}\n")).collect()
}

fn expect_numbers(guest: &mut Guest, range: Range<i32>) {
    range.for_each(|number| assert_eq!(guest.call(ReadInt, &[]), number));
}

/// A guest under a checkpoint, whose input is the file `in` from its second line on.
fn reading_file(lines: i32) -> (Guest, TempDir) {
    let directory = TempDir::new().unwrap();
    let path = directory.path().join("in");
    fs::write(&path, numbers(-1..lines)).unwrap();
    let mut file = File::open(path).unwrap();
    file.seek(SeekFrom::Start(8)).unwrap();
    let files = FileAccess::Directories(vec![directory.path().into()]);
    let mut guest = Guest::new(MARS, Io::default().input_file(file).files(files));
    guest.system.checkpoint();
    (guest, directory)
}

fn reading_stream(lines: i32) -> Guest {
    let mut guest = Guest::reading(MARS, &numbers(0..lines));
    guest.system.checkpoint();
    guest
}

#[test]
fn files_and_streams_replay_from_any_mark_in_flat_memory() {
    let (from_file, _directory) = reading_file(LINES);
    for mut guest in [from_file, reading_stream(LINES)] {
        expect_numbers(&mut guest, 0..10_000);
        let mark = guest.system.mark();
        expect_numbers(&mut guest, 10_000..20_000);
        guest.system.rewind();
        expect_numbers(&mut guest, 0..30_000);
        assert!(guest.system.journal_bytes() <= 2 * IN_MEMORY);
        guest.system.forget_before(&mark);
        guest.system.rewind();
        expect_numbers(&mut guest, 10_000..17_000);
        guest.system.forget_future();
        expect_numbers(&mut guest, 17_000..33_000);
        guest.system.rewind();
        guest.system.forget_checkpoint();
        expect_numbers(&mut guest, 10_000..LINES);
        assert_eq!(guest.fault(ReadInt, &[]), Fault::EndOfInput { service: 5 });
        assert_eq!(guest.system.journal_bytes(), 0);
    }
}

#[test]
fn only_a_stream_meets_the_disk_limit_and_it_still_replays() {
    let lines = DISK_LIMIT as i32 / 8 + LINES;
    let (from_file, _directory) = reading_file(lines);
    for (mut guest, overflows) in [(from_file, false), (reading_stream(lines), true)] {
        expect_numbers(&mut guest, 0..lines);
        assert_eq!(guest.system.journal_bytes() >= 8 * LINES as usize, overflows);
        guest.system.rewind();
        expect_numbers(&mut guest, 0..lines);
    }
}

#[test]
fn a_replay_refuses_a_file_that_changed_or_shrank() {
    for changed in [numbers(0..LINES + 1), numbers(-1..5)] {
        let (mut guest, directory) = reading_file(LINES);
        expect_numbers(&mut guest, 0..10);
        fs::write(directory.path().join("in"), changed).unwrap();
        guest.system.rewind();
        let stop = guest.try_call(ReadInt, &[]);
        assert!(matches!(stop, Err(Stop::Io(error)) if error.to_string().contains("changed")));
    }
}

#[test]
fn a_file_may_grow_and_the_program_may_empty_it() {
    let (mut guest, directory) = reading_file(LINES);
    expect_numbers(&mut guest, 0..LINES);
    let mut file = File::options().append(true).open(directory.path().join("in")).unwrap();
    file.write_all(numbers(LINES..LINES + 9).as_bytes()).unwrap();
    for _ in 0..2 {
        guest.system.rewind();
        expect_numbers(&mut guest, 0..LINES + 9);
        assert_eq!(guest.open("in", 1), 3);
        assert_eq!(file.metadata().unwrap().len(), 0);
    }
}

#[test]
fn what_was_read_from_an_opened_file_replays_after_it_is_gone() {
    let (mut guest, directory) = reading_file(LINES);
    let copy = |guest: &mut Guest| {
        let descriptor = guest.open("in", 0);
        [1, 70_000, 3, 0, 300_000].map(|most| guest.read(descriptor, most)).concat()
    };
    assert!(copy(&mut guest) == numbers(-1..LINES));
    assert!(guest.system.journal_bytes() <= IN_MEMORY);
    fs::write(directory.path().join("in"), "").unwrap();
    guest.system.rewind();
    assert!(copy(&mut guest) == numbers(-1..LINES));
}
