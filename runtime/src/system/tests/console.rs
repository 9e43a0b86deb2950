//! Printing, reading and dialogs.

use super::*;
use crate::Access;
use Service::*;

#[test]
fn integers_print_in_every_base() {
    let mut guest = Guest::reading(MARS, "");
    for service in [PrintInt, PrintUnsigned, PrintHex, PrintBinary] {
        guest.call(service, &[-6i32 as u32]);
        guest.call(PrintChar, &[0x120]);
    }
    assert_eq!(guest.output(), format!("-6 4294967290 0xfffffffa {}010 ", "1".repeat(29)));
}

#[test]
fn a_string_without_an_end_prints_and_then_faults() {
    let mut guest = Guest::reading(MARS, "");
    guest.memory.write_bytes(0x103f_fffe, b"ab").unwrap();
    let expected = Fault::OutOfRange { access: Access::Load, address: 0x1040_0000 };
    assert_eq!(guest.fault(PrintString, &[0x103f_fffe]), expected);
    assert_eq!(guest.fault(Write, &[1, 0x103f_fffe, 3]), expected);
    assert_eq!(guest.call(Write, &[1, 0x103f_fffe, 2]), 2);
    assert_eq!(guest.output(), "abab");
}

#[test]
fn mars_reads_whole_checked_lines() {
    let input = "\u{feff} +010\t\r\n-2147483648\r2147483648\n1 2\n\n- 1\nxyz\n7";
    let mut guest = Guest::reading(MARS, input);
    assert_eq!([guest.call(ReadInt, &[]), guest.call(ReadInt, &[])], [10, i32::MIN]);
    for _ in 0..4 {
        assert_eq!(guest.fault(ReadInt, &[]), Fault::BadInput { service: 5 });
    }
    assert_eq!([guest.call(ReadChar, &[]), guest.call(ReadInt, &[])], ['x' as i32, 7]);
    assert_eq!(guest.fault(ReadString, &[BUFFER, 9]), Fault::EndOfInput { service: 8 });
}

#[test]
fn mars_cuts_strings_and_drops_the_rest() {
    let mut guest = Guest::reading(MARS, "abcdef\nabc\nab\r\nrest");
    assert_eq!([4, 4, 4, 9].map(|size| guest.read_string(size)), ["abc", "abc", "ab\n", "rest\n"]);
}

#[test]
fn lines_may_arrive_in_pieces() {
    let mut guest = Guest::new(MARS, pieces(vec!["1", "2\r", "\n3\r", "\nraw"]));
    assert_eq!([guest.call(ReadInt, &[]), guest.call(ReadInt, &[])], [12, 3]);
    assert_eq!([guest.read(0, 9), guest.read(0, 9)], ["raw", ""]);
}

#[test]
fn one_read_takes_a_large_redirected_file() {
    let input = "0123456789".repeat(20_000);
    assert_eq!(Guest::reading(MARS, &input).read(0, 300_000), input);
}

#[test]
fn stream_input_takes_what_it_needs_and_never_fails() {
    let mut guest = Guest::reading(RSIM, "12abc\nabc\n4294967297\nhello\r\né");
    let mut read_int = || (guest.call(ReadInt, &[]), guest.registers[Reg::V1]);
    assert_eq!([read_int(), read_int(), read_int()], [(12, 0), (0, 1), (1, 0)]);
    assert_eq!([3, 1, 9].map(|size| guest.read_string(size)), ["he", "", "llo\r\n"]);
    assert_eq!([(); 3].map(|()| guest.call(ReadChar, &[])), [-61, -87, 10]);
    assert_eq!((guest.read_string(9), guest.call(ReadInt, &[])), (String::new(), 0));
}

#[test]
fn dialogs_use_the_console() {
    let mut guest = Guest::reading(MARS, "No\n42\nx\n\nlong answer\n");
    let message = guest.put("Well?");
    assert_eq!(guest.call_for_a0(ConfirmDialog, &[message]), 1);
    for expected in [(42, 0), (0, -1), (0, -3)] {
        let value = guest.call_for_a0(InputDialogInt, &[message]);
        assert_eq!((value, guest.registers[Reg::A1] as i32), expected);
    }
    guest.call(InputDialogString, &[message, BUFFER, 5]);
    assert_eq!((guest.buffer().as_str(), guest.registers[Reg::A1] as i32), ("long", -4));
    guest.call(MessageDialogInt, &[message, 7]);
    assert_eq!(guest.output(), "Well? [yes/no/cancel] Well? Well? Well? Well? Well?7\n");
}
