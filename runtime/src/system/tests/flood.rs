//! Output that is written on another thread, and input that is long enough to have one get its memory.

use super::*;
use crate::system::{FileAccess, MemoryFiles};
use Service::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, ThreadId};
use std::time::Duration;

const LINE: usize = 100_000;
/// Enough lines for the thread to start, and to go round its buffers.
const LINES: usize = 60;

/// A sink that is slow enough for a thread to pay, and that holds only so much.
#[derive(Clone)]
struct Slow {
    seen: Capture,
    room: usize,
    maker: ThreadId,
    has_moved: Arc<AtomicBool>,
}

impl Sink for Slow {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        thread::sleep(Duration::from_millis(5));
        self.has_moved.fetch_or(thread::current().id() != self.maker, Relaxed);
        self.room = self.room.checked_sub(bytes.len()).ok_or(io::ErrorKind::StorageFull)?;
        self.seen.write(bytes)
    }

    fn prepare_for_flood(&mut self) -> bool {
        true
    }
}

fn flooding(io: Io, room: usize) -> (Guest, Slow) {
    let mut guest = Guest::reading(MARS, "");
    let seen = guest.seen.clone();
    let sink = Slow { seen, room, maker: thread::current().id(), has_moved: Arc::default() };
    guest.system.set_io(io.output(sink.clone()).error(guest.seen.clone()));
    (guest, sink)
}

fn line(number: usize) -> String {
    format!("{number:03}\n").repeat(LINE / 4)
}

fn lines(count: usize) -> String {
    (0..count).map(line).collect()
}

fn print_lines(guest: &mut Guest, count: usize) -> Result<(), Stop> {
    (0..count).try_for_each(|number| {
        let text = guest.put(&line(number));
        guest.try_call(PrintString, &[text]).map(drop)
    })
}

#[test]
fn a_flood_is_complete_before_error_text_a_read_or_a_sleep() {
    let (mut guest, sink) = flooding(Io::default().input_bytes("1\n"), usize::MAX);
    print_lines(&mut guest, LINES).unwrap();
    guest.write(2, "error");
    assert!(guest.seen.take() == (lines(LINES) + "error").into_bytes());
    for service in [ReadInt, Sleep] {
        print_lines(&mut guest, 10).unwrap();
        guest.call(service, &[1]);
        assert!(guest.seen.take() == lines(10).into_bytes());
    }
    let has_second_core = thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
    assert_eq!(sink.has_moved.load(Relaxed), has_second_core);
}

#[test]
fn a_short_run_starts_no_thread() {
    let (mut guest, sink) = flooding(Io::default(), usize::MAX);
    print_lines(&mut guest, 10).unwrap();
    assert!(guest.output() == lines(10) && !sink.has_moved.load(Relaxed));
}

#[test]
fn a_replay_of_a_flood_delivers_no_byte_twice_and_stops_at_the_limit() {
    let limit = LINES * LINE + 7;
    let (mut guest, _) = flooding(Io::default().output_limit(limit as u64), usize::MAX);
    guest.system.checkpoint();
    print_lines(&mut guest, LINES - 5).unwrap();
    guest.system.rewind();
    assert!(matches!(print_lines(&mut guest, 2 * LINES), Err(Stop::Limit(Limit::Output))));
    assert!(guest.output() == lines(LINES + 1)[..limit]);
}

#[test]
fn a_failure_on_the_thread_stops_the_run_before_it_touches_a_file_and_leaves_no_gap() {
    let io = Io::default().files(FileAccess::Memory(MemoryFiles::new()));
    let (mut guest, _) = flooding(io, (LINES - 4) * LINE);
    guest.system.checkpoint();
    for _ in 0..2 {
        let result = print_lines(&mut guest, LINES).and_then(|()| {
            let name = guest.put("late");
            guest.try_call(Open, &[name, 1])
        });
        assert!(matches!(result, Err(Stop::Io(it)) if it.kind() == io::ErrorKind::StorageFull));
        guest.system.rewind();
    }
    assert!(guest.system.memory_files().unwrap().get("late").is_none());
    assert!(lines(LINES).starts_with(&guest.seen.text()));
}

#[test]
fn long_input_is_the_same_in_a_replay() {
    let input = lines(3 * LINES);
    let mut guest = Guest::reading(MARS, &input);
    guest.system.checkpoint();
    for _ in 0..2 {
        let read: String = (0..3 * LINES).map(|_| guest.read(0, LINE as u32)).collect();
        assert!(read == input);
        guest.system.rewind();
    }
}
