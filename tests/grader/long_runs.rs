//! Tests that are long enough for fast code, whose verdicts and messages must not show it.

use super::*;

/// `count` takes 3 steps for each unit of `$a0`, and then goes to `$a1`.
const COUNT: &str = "count: addiu $a0, $a0, -1\nnop\nbgtz $a0, count\njr $a1\n";

#[test]
fn an_endless_loop_is_shown_early_on_and_says_so() {
    let spec = r#"
        limits.steps = 5_000_000
        test = [
          { name = "step_limit: after 5,000,000 instructions, in the loop `again`", call = "spin" },
          { name = "step_limit: where it was after 1,000,000 instructions", call = "babble" },
          { name = "step_limit: where it was after 1,000,001 instructions", limits.steps = 5_000_001, call = "back", then = [{ call = "spin" }] },
        ]"#;
    let grade = Course::new(spec).gives_named_verdicts(
        "back: jr $ra\nspin: li $t0, 0\nagain: addiu $t0, $t0, 1\nj again
        babble: li $a0, 'x'\nli $v0, 11\nsyscall\nj babble\n",
    );
    assert_eq!(grade["tests"][0]["instructions"], 5_000_000);
}

#[test]
fn what_happens_around_the_step_limit_is_judged_exactly() {
    // The loop and its `jr` take 4,999,999 steps.
    let spec = r#"
        defaults = { call = "count", conventions = false }
        test = [
          { name = "passed", args = [1_666_666, "back"], limits.steps = 5_000_000 },
          { name = "step_limit 1", args = [1_666_666, "late"], limits.steps = 5_000_000 },
          { name = "no_return", args = [1_666_666, "quit"], limits.steps = 5_000_001 },
          { name = "step_limit 2", args = [1_666_666, "quit"], limits.steps = 5_000_000 },
          { name = "fault", args = [1_666_666, "crash"], limits.steps = 5_000_001 },
          { name = "step_limit 3", args = [1_666_666, "crash"], limits.steps = 5_000_000 },
          { name = "output_limit", args = [1_666_666, "say"], limits = { steps = 5_000_001, output = 0 } },
          { name = "step_limit 4", args = [1_666_666, "say"], limits = { steps = 5_000_000, output = 0 } },
        ]"#;
    Course::new(spec).gives_named_verdicts(&format!(
        ".data\n.word late, back, quit, crash, say\n.text\n{COUNT}late: nop\nback: jr $ra
        quit: li $v0, 10\nsyscall\ncrash: nop\nlw $t0, ($zero)\nsay: li $v0, 1\nsyscall\nend: j end\n"
    ));
}

#[test]
fn a_long_call_that_is_watched_at_first_prints_everything_once() {
    let spec = r#"
        defaults = { call = "fib", args = [22], recursive = true, returns = 17711, stdout = "22" }
        test = [{ name = "passed" }, { name = "wrong_result: $v0 is 17711", returns = 1 }]"#;
    Course::new(spec).gives_named_verdicts(
        "fib: li $v0, 1\nsyscall\nf: move $v0, $a0\nblt $a0, 2, out
        addi $sp, $sp, -12\nsw $ra, ($sp)\nsw $a0, 4($sp)\naddi $a0, $a0, -1\njal f\nsw $v0, 8($sp)
        lw $a0, 4($sp)\naddi $a0, $a0, -2\njal f\nlw $t0, 8($sp)\nadd $v0, $v0, $t0
        lw $ra, ($sp)\naddi $sp, $sp, 12\nout: jr $ra\n",
    );
}

#[test]
fn endless_recursion_fills_the_stack_and_its_calls_are_counted() {
    let spec =
        r#"test = [{ name = "memory_limit: 523,776 calls are in progress", call = "dive" }]"#;
    let dive = "dive: addi $sp, $sp, -8\nsw $ra, ($sp)\njal dive\n";
    let grade = Course::new(spec).gives_named_verdicts(dive);
    assert_verdict(&grade["tests"][0], "memory_limit", "... 523,774 more calls of dive");
}
