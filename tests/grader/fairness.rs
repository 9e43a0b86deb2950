//! Wrong code that must earn nothing, and right code that must lose nothing.

use super::*;

fn grade_case(spec: &str, program: &str) -> Value {
    let course = Course::new(&case(spec)).file("hw.asm", case(program));
    course.grade_on_every_engine("spec.toml", "hw.asm")
}

#[test]
fn stubs_earn_only_the_points_for_labels() {
    let course = Course::new("").file("hw4.asm", case("stubs_hw4.asm"));
    let grade = course.grade_on_every_engine(&shipped("hw4.toml"), "hw4.asm");
    for test in tests(&grade).iter().filter(|test| test["group"] != "labels") {
        assert_eq!(test["score"], 0.0, "{test:#}");
    }
    let zero_expected = tests(&grade).iter().find(|test| test["name"] == "M(0)").unwrap();
    assert_verdict(zero_expected, "wrong_result", "sets no result");
}

#[test]
fn a_result_must_be_set_even_if_it_is_there_already() {
    let spec = r#"
        defaults.conventions = false
        test = [
          { name = "wrong_result: $v0 holds what it did", call = "stub", returns = 0 },
          { name = "wrong_result: $v1 holds what it did", call = "zero", returns = [0, 0] },
          { name = "wrong_result: $f0 holds what it did", call = "stub", returns = 0.0 },
          { name = "wrong_result: after stub()", call = "zero", then = { call = "stub", returns = 0 } },
          { name = "passed 1", call = "zero", returns = 0 },
          { name = "passed 2", call = "read", stdin = "0\n", returns = 0.0 },
          { name = "passed 3", call = "stub", set."$v0" = 0, returns = 0 },
          { name = "passed 4", call = "stub", expect."$v1" = "$v1@entry", expect."$t0" = 0 },
          { name = "broken_convention: before it is set", call = "slow", returns = 1, conventions = true },
        ]"#;
    Course::new(spec).gives_named_verdicts(
        "stub: jr $ra
        zero: li $v0, 0\njr $ra
        read: li $v0, 6\nsyscall\njr $ra
        slow: li $t0, 600000\nspin: addi $t0, $t0, -1\nbnez $t0, spin\naddiu $v0, $v0, 1\njr $ra\n",
    );
}

#[test]
fn a_write_past_an_argument_fails() {
    let grade = grade_case("overrun.toml", "overrun.asm");
    assert_verdict(&grade["tests"][0], "wrong_result", "past the end of `buf`, at offset 4");
}

#[test]
fn every_kind_of_array_is_fenced_on_both_sides() {
    let spec = r#"
        defaults.call = "clear"
        data.pair.words = [1, 2]
        test = [
          { name = "passed 1", args = ["str:abc", 3] },
          { name = "passed 2", args = ["pair", 7] },
          { name = "wrong_result: past the end of args[0], at offset 4", args = ["str:abc", 4] },
          { name = "wrong_result: before the start of `pair`, at offset -1", args = ["pair", -1] },
          { name = "wrong_result: the array in $a0", set = { "$a0".space = 3, "$a1" = 3 } },
          { name = "wrong_result: at offset 40", args = ["pair", 40], conventions = false },
          { name = "wrong_result: at offset 400", args = ["pair", 400] },
          { name = "passed where it is asked for", args = ["pair", 8], expect."pair+8".byte = 0 },
          { name = "passed where the test writes", args = ["pair", 0], set."pair+8" = 0 },
          { name = "wrong_result: expected 3", call = "sum3", args = ["pair"], returns = 3 },
        ]"#;
    Course::new(spec).gives_named_verdicts(
        "clear: addu $t0, $a0, $a1\nsb $zero, ($t0)\njr $ra
        sum3: lw $v0, ($a0)\nlw $t0, 4($a0)\naddu $v0, $v0, $t0\nlw $t0, 8($a0)\naddu $v0, $v0, $t0\njr $ra\n",
    );
}

#[test]
fn check_respects_stop_and_conventions() {
    assert_eq!(grade_case("stop.toml", "stop.asm")["score"], 2.0);
    let spec = r#"
        defaults.check = true
        test = [
          { name = "broken_convention: $t0", call = "f" },
          { name = "broken_convention: heap block", call = "spill", conventions = false },
        ]"#;
    let spill = "spill: li $a0, 8\nli $v0, 9\nsyscall\nsw $zero, 8($v0)\njr $ra\n";
    Course::new(spec).gives_named_verdicts(&(case("stop.asm") + spill));
}

#[test]
fn a_loop_of_heavy_syscalls_gets_a_verdict() {
    let grade = grade_case("square.toml", "read_loop.asm");
    assert_verdict(&grade["tests"][0], "step_limit", "its syscalls read more than");

    let spec = r#"
        limits = { steps = 10_000, files = 0 }
        data.long.string = "@"
        test = [
          { name = "step_limit: its syscalls", call = "again", args = ["long", 0, 13] },
          { name = "step_limit: syscalls read", call = "again", args = ["long", 0, 84] },
          { name = "step_limit: 10,000 instructions", call = "again", args = ["str:a", 0, 84] },
        ]"#;
    Course::new(&spec.replace('@', &"1".repeat(100)))
        .gives_named_verdicts("again: move $v0, $a2\nsyscall\nj again\n");
}

#[test]
fn cases_saved_on_windows_work_like_any_others() {
    let spec = r#"
        limits.steps = 1000
        test = [
          { name = "passed 1", stdin.file = "crlf", stdout = "a\nb\n" },
          { name = "passed 2", stdin = "a\nb\n", stdout.file = "crlf" },
          { name = "passed 3", stdin = "a\r\nb\r\n", stdout.file = "crlf" },
          { name = "passed 4", stdin.file = "mixed", stdout = "a\r\nb\n" },
          { name = "wrong_output", stdin = "a\nc\n", stdout.file = "crlf" },
        ]"#;
    Course::new(spec).file("crlf", "a\r\nb\r\n").file("mixed", "a\r\nb\n").gives_named_verdicts(
        "li $a0, 0\nli $a1, 0x10010000\nli $a2, 99\nli $v0, 14\nsyscall
        li $a0, 1\nmove $a2, $v0\nli $v0, 15\nsyscall\n",
    );
}

#[cfg(unix)]
#[test]
fn a_checker_that_prints_and_then_crashes_costs_nothing() {
    let script = "echo looking; echo 'Traceback (most recent call last):' >&2; exit 1";
    let course = Course::new("test = [{ name = 'grader_error', checker = 'sh check.sh' }]");
    course.file("check.sh", script).gives_named_verdicts("nop\n");
}
