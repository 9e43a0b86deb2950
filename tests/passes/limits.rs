//! The translator declines what would take it too long. These programs are too big for a file.

use mipsjit::native::{CATCHES_TRAPS, Reason};
use mipsjit::translator::{Selection, Target, Translator};
use mipsjit::{Image, Io, Machine, Observed, Reg, RegSet};

/// Why the passes up to liveness decline a program, if they do.
fn declined(source: &str) -> Option<Reason> {
    let image = Image::from_source(source).unwrap();
    let mut machine = Machine::new(&image, Io::default()).unwrap();
    machine.set_observed(Observed { registers: RegSet::of(&[Reg::V0]), ..Observed::NOTHING });
    let translator = Translator {
        program: image.program(),
        target: &Target::baseline().unwrap(),
        passes: &Selection::default(),
    };
    translator.ir_after(&machine.fast_request().unwrap(), "liveness").err().map(|why| why.reason)
}

#[test]
fn a_function_that_is_too_long_is_declined() {
    if !CATCHES_TRAPS {
        return;
    }
    let source = |length| "addu $v0, $v0, $a0\n".repeat(length);
    assert_eq!(declined(&source(2000)), None);
    assert_eq!(declined(&source(70_000)), Some(Reason::FunctionSize));
}

#[test]
fn a_function_with_too_much_live_is_declined() {
    if !CATCHES_TRAPS {
        return;
    }
    let mut stores = String::new();
    let mut loads = String::new();
    for offset in (0..1200).step_by(4) {
        stores += &format!("addiu $v0, $v0, 1\n sw $v0, {offset}($sp)\n");
        loads += &format!("lw $v0, {offset}($sp)\n addu $v1, $v1, $v0\n");
    }
    let source = |branches| {
        let branches = "bltz $a0, end\n".repeat(branches);
        format!("addiu $sp, $sp, -1200\n {stores} {branches} end: {loads} move $v0, $v1")
    };
    assert_eq!(declined(&source(10)), None);
    assert_eq!(declined(&source(600)), Some(Reason::FunctionSize));
}
