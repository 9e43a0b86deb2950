//! The output buffer: order, promptness, limits and the window for native code.

use super::*;
use crate::system::{OUTPUT_SLACK, WriteSink};
use Service::*;

#[test]
fn output_waits_for_error_text_or_a_read() {
    let mut guest = Guest::reading(MARS, "1\n");
    guest.print("a");
    assert_eq!(guest.seen.text(), "");
    guest.write(2, "b");
    guest.print("c");
    guest.call(ReadInt, &[]);
    assert_eq!(guest.seen.text(), "abc");
}

#[test]
fn an_eager_sink_gets_each_print_and_pause() {
    let (mut guest, seen) = (Guest::reading(MARS, ""), Capture::new());
    guest.system.set_io(Io::default().input_bytes("1\n2\n").output(Terminal(seen.clone())));
    guest.print("a");
    guest.print("b");
    guest.call(ReadInt, &[]);
    guest.call(ReadInt, &[]);
    guest.call(Sleep, &[1]);
    assert_eq!(seen.text(), "a|b|~~");
    assert!(guest.system.output_window().is_empty());
}

#[test]
fn the_print_that_crosses_the_limit_stops() {
    for limit in [6, 200_001] {
        let mut guest = Guest::new(MARS, Io::default().output_limit(limit));
        guest.print(&"x".repeat(limit as usize - 1));
        guest.print("y");
        assert_eq!(guest.limit(PrintInt, &[123]), Limit::Output);
        assert_eq!((guest.output().len() as u64, guest.system.printed()), (limit, limit));
    }
}

#[test]
fn error_text_has_a_limit_too() {
    let mut guest = Guest::new(MARS, Io::default().output_limit(2));
    let text = guest.put("abc");
    assert_eq!(guest.limit(Write, &[2, text, 3]), Limit::Output);
    assert_eq!(guest.output(), "ab");
}

#[test]
fn native_code_can_append_into_the_slack() {
    let mut guest = Guest::new(MARS, Io::default().output_limit(100_000));
    guest.print("a");
    let mut append_all = || {
        let window = guest.system.output_window();
        let count = window.end.addr() - window.start.addr() + OUTPUT_SLACK;
        // SAFETY: the window and its slack are writable.
        unsafe { window.start.write_bytes(b'b', count) };
        guest.system.set_output_cursor(window.start.wrapping_add(count));
        guest.system.spill_output()
    };
    assert!(append_all().is_ok());
    assert!(matches!(append_all(), Err(Stop::Limit(Limit::Output))));
    assert_eq!(guest.output(), format!("a{}", "b".repeat(99_999)));
}

#[test]
fn a_failed_write_fails_again_in_a_replay() {
    let mut guest = Guest::reading(MARS, "");
    guest.system.set_io(Io::default().output(WriteSink::new(io::Cursor::new([0; 2])).eager(true)));
    guest.system.checkpoint();
    for _ in 0..2 {
        guest.call(PrintInt, &[1]);
        let result = guest.try_call(PrintInt, &[234]);
        assert!(matches!(result, Err(Stop::Io(error)) if error.kind() == io::ErrorKind::WriteZero));
        guest.system.rewind();
    }
}
