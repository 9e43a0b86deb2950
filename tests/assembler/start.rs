//! Where a whole program starts.

use crate::support::{assert_mentions, built, dialect, try_with};
use mipsjit::assembler::{Dialect, Options};
use mipsjit::program::StartRule;

const MAIN_SECOND: &str = "f: jr $ra\nmain: jal f";

#[test]
fn an_unreachable_main_is_rescued_except_in_mars() {
    let assembly = built(MAIN_SECOND);
    assert_eq!(
        (assembly.program.start.pc, assembly.program.start_rule),
        (0x0040_0004, StartRule::RescuedMain)
    );
    assert_eq!((assembly.warnings.len(), assembly.start_warnings.len()), (0, 1));
    let start = try_with(MAIN_SECOND, &dialect(Dialect::Mars)).unwrap().program.start;
    assert_eq!((start.pc, start.may_return), (0x0040_0000, false));
}

#[test]
fn code_that_cannot_run_on_into_main_does_not_stop_the_rescue() {
    for between in ["jal f", "out: li $v0, 10\nsyscall"] {
        let source = format!("f: jr $ra\n{between}\nmain: jal f");
        assert_eq!(built(&source).program.start_rule, StartRule::RescuedMain, "{source}");
    }
    // The first runs on into `main`, and the second is a whole program without it.
    for source in
        ["f: beqz $a0, on\njr $ra\non: nop\nnop\nmain: nop", "li $v0, 10\nsyscall\nmain: nop"]
    {
        assert_eq!(built(source).program.start_rule, StartRule::FirstInstruction, "{source}");
    }
}

#[test]
fn a_reachable_main_is_not() {
    for source in ["li $t0, 1\nmain: nop", "la $t0, main\njr $t0\nmain: nop"] {
        let assembly = built(source);
        assert_eq!(assembly.program.start.pc, 0x0040_0000);
        assert_mentions(&assembly.start_warnings, "not at `main`");
    }
    assert!(built("j main\nf: jr $ra\nmain: nop").start_warnings.is_empty());
}

#[test]
fn start_at_main_needs_a_global_only_in_mars() {
    let pc = |source, chosen| {
        let options = Options { start_at_main: true, ..dialect(chosen) };
        try_with(source, &options).unwrap().program.start.pc - 0x0040_0000
    };
    assert_eq!(pc("nop\nmain: nop", Dialect::Auto), 4);
    assert_eq!(pc("nop\nmain: nop", Dialect::Mars), 0);
    assert_eq!(pc(".globl main\nnop\nmain: nop", Dialect::Mars), 4);
}

#[test]
fn the_classic_profile_calls_main() {
    let start = built("N = 1\nnop\nmain: jr $ra").program.start;
    assert_eq!((start.pc, start.called), (0x0040_0004, true));
}

#[test]
fn a_file_of_functions_has_no_start() {
    let source = "f: beqz $a0, done\njal g\nj f\ndone: jr $ra\ng: jr $ra\nh: jr $ra";
    let functions = ["f", "g", "h"].map(String::from).into();
    assert_eq!(built(source).program.start_rule, StartRule::NoMain { functions });
}

#[test]
fn a_script_without_main_runs_from_the_top() {
    for script in [
        "li $t0, 1",
        "top: jal f\nli $v0, 10\nsyscall\nf: jr $ra",
        "top: jal quit\nf: jr $ra\nquit: li $v0, 17\nli $a0, 1\nsyscall",
        "top: j end\nf: jr $ra\nend:",
        "forever: j forever",
        "li $t0, 1\njr $ra",
        "Main: jr $ra",
    ] {
        assert_eq!(built(script).program.start_rule, StartRule::FirstInstruction, "{script}");
    }
}
