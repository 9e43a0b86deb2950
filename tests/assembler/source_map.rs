//! Symbols and source lines, as the later stages ask for them.

use crate::support::{built, try_files, try_with};
use mipsjit::assembler::{Includes, Options, Source};
use mipsjit::program::{DataKind, Line, Lookup, Program, Segment};

#[test]
fn a_word_is_traced_through_macros_and_includes_even_when_serialised() {
    let macros = ".macro inner\nli $t0, 0x12345\n.end_macro\n.macro outer\nnop\ninner\n.end_macro";
    let includes = Includes::Among(vec![Source::from_bytes("m.asm", macros)]);
    let program = try_with(
        ".include \"m.asm\"\r\n\r\nouter\r\nouter",
        &Options { includes, ..Options::default() },
    );
    let bytes = postcard::to_stdvec(&program.unwrap().program).unwrap();
    let map = postcard::from_bytes::<Program>(&bytes).unwrap().source;

    let location = map.locate(0x0040_0014).unwrap();
    let calls: Vec<_> = location.calls.iter().map(|call| map.describe(call.origin.line)).collect();
    assert_eq!(
        (&*map.describe(location.line), &*map.text(location.line)),
        ("m.asm:2", "li $t0, 0x12345")
    );
    assert_eq!(calls, ["m.asm:6", "test.asm:4"]);
    assert!(!location.first_word && map.locate(0x0040_0010).unwrap().first_word);
    assert!(map.locate(0x0040_0018).is_none());

    assert_eq!(map.addresses_of(location.line), [0x0040_0004, 0x0040_0010]);
    assert_eq!(map.addresses_of(location.outermost()), [0x0040_000c]);
    let blank = Line { file: map.find_file("test.asm").unwrap(), number: 2 };
    assert_eq!(map.next_line_with_code(blank), Some(Line { number: 3, ..blank }));
}

#[test]
fn a_name_finds_the_global_or_the_only_private_label() {
    let symbols = try_files(&["both: shadow:\nsingle: nop", ".globl shadow\nboth:\nshadow: nop"])
        .unwrap()
        .program
        .symbols;
    assert!(
        matches!(symbols.lookup("shadow"), Lookup::Found(symbol) if symbol.address == 0x0040_0004)
    );
    assert!(matches!(symbols.lookup("single"), Lookup::Found(symbol) if !symbol.global));
    assert!(matches!(symbols.lookup("both"), Lookup::Ambiguous(found) if found.len() == 2));
    assert_eq!(symbols.lookup("Singel"), Lookup::Missing);
    assert_eq!(symbols.suggest("Singel"), Some("single"));
}

#[test]
fn an_address_finds_its_label_and_directive() {
    let symbols = built(".data\nflag: .byte 1\nbuffer:\n.space 8").program.symbols;
    let found = symbols.at_or_before(0x1001_0005, Segment::Data).unwrap();
    assert_eq!((&*found.name, found.data), ("buffer", Some(DataKind::Space)));
    assert_eq!(symbols.at(0x1001_0000)[0].data, Some(DataKind::Byte));
    assert_eq!(symbols.at_or_before(0x1001_0005, Segment::Text), None);
}
