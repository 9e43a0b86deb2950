//! The instruction reference says what the tables say.

use mipsjit::assembler::instruction_reference;
use std::{env, fs};

#[test]
fn the_page_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/instructions.md");
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, instruction_reference()).unwrap();
    }
    let page = fs::read_to_string(path).unwrap();
    assert!(page.lines().eq(instruction_reference().lines()), "run again with UPDATE_DOCS=1");
}
