//! With no option, a program behaves as in the simulator that it was written for.

use super::{Finished, Scratch, finish, repository};

pub const ENGINES: [&str; 4] = ["auto", "interp", "exact", "native"];

#[track_caller]
fn prints(source: impl AsRef<[u8]>, options: &str, input: &str, expected: &str) {
    for engine in ENGINES {
        let scratch = Scratch::on(engine).file("a.s", &source).file("stdin", input);
        let finished = scratch.run(&format!("a.s {options}"));
        assert_eq!((finished.status, finished.stdout.trim_end()), (0, expected), "{finished:?}");
    }
}

fn case(name: &str) -> Vec<u8> {
    std::fs::read(repository("tests/cli/dialects").join(name)).unwrap()
}

fn check(name: &str) -> Finished {
    finish(&mut Scratch::on("auto").file(name, case(name)).command(["check", name]))
}

#[test]
fn what_only_spim_assembles_runs_as_in_spim() {
    prints(case("spim_floats.s"), "", "", "0.50000000 4");
    prints(case("spim_input.s"), "", "ab\n", "bc");
    prints(case("start_label.s"), "", "", "42");
    prints(case("no_space.s"), "", "", "6");
}

#[test]
fn spim_reads_the_target_of_a_call_before_it_links() {
    prints(case("jal_ra.s"), "", "", "9");
    let main = "N = 9\nmain: jal f\nli $v0, 1\nsyscall\nli $v0, 10\nsyscall\nf: li $a0, N\n";
    for call in ["jalr $ra", "jalr $ra, $ra", "move $t0, $ra\njalr $t0, $t0"] {
        prints(format!("{main}{call}"), "", "", "9");
    }
}

#[test]
fn a_global_start_label_comes_before_main() {
    let source = "main: li $a0, 1\njr $ra\n.globl __start\n\
        __start: jal main\naddi $a0, $a0, 1\nli $v0, 1\nsyscall";
    prints(source, "", "", "2");
}

#[test]
fn rfe_leaves_exception_mode() {
    prints(case("rfe.s"), "", "", "7");
    let source = ".ktext 0x80000180\nmfc0 $k0, $14\naddiu $k0, $k0, 4\nmfc0 $t0, $12\nrfe\njr $k0\n\
        .text\nmain: teq $0, $0\nmfc0 $t1, $12\nxor $a0, $t0, $t1\nli $v0, 1\nsyscall\njr $ra";
    prints(source, "", "", "2");
}

#[test]
fn noreorder_means_what_it_says() {
    for engine in ENGINES {
        let scratch = Scratch::on(engine).file("a.s", case("noreorder.s"));
        scratch.run("a.s --entry square --arg 7").is(0, "", "square(7) = 49\n");
    }
    let caller =
        b"main: li $a0, 7\njal square\nmove $a0, $v0\nli $v0, 1\nsyscall\nli $v0, 10\nsyscall\n";
    prints([caller, &case("noreorder.s")[..]].concat(), "", "", "49");
}

#[test]
fn what_mars_and_the_architecture_allow_runs() {
    prints(case("eqv_after_macro.asm"), "", "", "56");
    prints(case("syscall_code.s"), "--self-modifying", "", "77");
}

#[test]
fn check_names_the_dialect_and_gives_advice() {
    let spim = check("j_and_jr.s");
    spim.says(0, &["note: MARS would refuse", "write `j on`", "write `jr $ra`"]);
    assert!(spim.stdout.contains("dialect: spim, because MARS would refuse `jr`"), "{spim:?}");
    assert!(check("start_label.s").stdout.contains("start: __start"));
    let advice = ["`add $t0, $t1, $t2`", "`jr $ra`", "`sw $ra, 0($sp)`", "`mul $t0, $t1, $t2`"];
    check("typos.asm").says(65, &advice);
}

#[test]
fn a_literal_means_the_same_wherever_it_is_written() {
    for (literal, value) in [("0b101", 5), ("1_000", 1000), ("0X1f", 31), (r"'\b'", 8), ("','", 44)]
    {
        let program = format!("main: nop\nf: li $v0, {literal}\nsub $v0, $v0, $a0\njr $ra");
        let spec = format!(
            "[data]\n3_3 = 'words:0'\n[[test]]\nname = 't'\ncall = 'f'\n\
             args = [{literal:?}, '3_3', {:?}]\nreturns = 0\nexpect = {{ '0($a1)' = 0, '0($a2)' = {value} }}",
            format!("words:{literal}")
        );
        let scratch = Scratch::with(&program)
            .file("spec.toml", spec)
            .file("stdin", format!("print/d {literal} + 7000\n"));
        scratch.run(&format!("a.asm --entry f --arg {literal}")).says(0, &[") = 0"]);
        let graded = scratch.run("grade spec.toml a.asm");
        assert!(graded.status == 0 && graded.stdout.contains("1 passed"), "{graded:?}");
        let debugged = scratch.run("-d a.asm");
        assert!(
            (debugged.stdout + &debugged.stderr).contains(&(value + 7000).to_string()),
            "{literal}"
        );
    }
}
