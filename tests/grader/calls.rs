//! Tests that call functions: values, memory, conventions and the calls they make.

use super::*;

#[test]
fn values_go_in_and_come_out() {
    let spec = r#"
        data = { first.words = [1, "second"], second.words = [2, 0], name.string = "ada" }
        test = [
          { name = "passed 1", call = "pair", args = ["'a'", "-0x10"], returns = [97, -16] },
          { name = "passed 2", call = "sixth", args = [1, 2, 3, 4, 5, 6], returns = 6 },
          { name = "passed 3", call = "sixth", args = [1, 2, 3, 4, 5], home_slots = true, expect."16($sp)" = 5 },
          { name = "passed 4", call = "next", args = ["first"], returns = "second", expect."0($v0)" = 2 },
          { name = "passed 5", call = "upper", args = ["str:ada"], expect."args[0]".string = "Ada" },
          { name = "passed 6", call = "pair", args = ["name+1", 0], returns.string = "da" },
          { name = "passed 7", call = "count", set.total = 4, then = { call = "count", expect.total = 6 } },
          { name = "passed on fresh memory", call = "count", expect.total = 1 },
          { name = "passed 8", call = "sum", args = [0.1, 0.2], returns = 0.3, check = true },
          { name = "passed 9", call = "twice", args = [{ double = 1.5 }], returns.double = 3 },
          { name = "passed 10", call = "next", args = ["first"], then = { call = "next", args = ["$v0"], returns = 0 } },
          { name = "wrong_result: $f0 is 3.0; expected 3.1", call = "sum", args = [1.0, 2.0], returns = 3.1 },
          { name = 'wrong_result: got:      "Ada"', call = "upper", args = ["name"], expect.name.string = "Ad" },
          { name = "wrong_result: cannot be read", call = "pair", args = [0, 0], returns.words = [1] },
          { name = "missing_label: did you mean `total`", call = "count", expect.totl = 1 },
          { name = "missing_label: marks no instruction", call = "total" },
          { name = "too_many_instructions: ran 3", call = "pair", args = [0, 0], max_instructions = 2 },
          { name = "no_return: ended the program at hw.asm:", call = "quit" },
          { name = "passed 11", call = "quit", exit = 0 },
          { name = "no_return: ran off the end", call = "last" },
          { name = "forbidden_label: hw.asm:4", forbid_labels = ["main", "pair"] },
          { name = "missing_label: `main`", require_labels = "main" },
        ]"#;
    Course::new(spec).gives_named_verdicts(
        ".data\ntotal: .word 0\n.text
        pair: move $v0, $a0\nmove $v1, $a1\njr $ra
        sixth: lw $v0, 4($sp)\njr $ra
        next: lw $v0, 4($a0)\njr $ra
        upper: lb $t0, ($a0)\naddi $t0, $t0, -32\nsb $t0, ($a0)\njr $ra
        count: lw $t0, total\naddi $t0, $t0, 1\nsw $t0, total\njr $ra
        sum: add.s $f0, $f12, $f14\njr $ra
        twice: add.d $f0, $f12, $f12\njr $ra
        quit: li $v0, 10\nsyscall
        last: nop\n",
    );
}

#[test]
fn conventions_are_checked_and_priced() {
    let spec = r#"
        defaults = { points = 4, convention_penalty = 0.25 }
        test = [
          { name = "broken_convention: did not restore $s3", call = "saved" },
          { name = "passed 1", call = "saved", conventions = false },
          { name = "broken_convention: 8 bytes lower", call = "leak", convention_penalty = 1 },
          { name = "broken_convention: 4($sp), as $sp was on entry", call = "spill", args = [1] },
          { name = "passed 2", call = "spill", args = [1], home_slots = true },
          { name = "broken_convention: read before it is set", call = "unset", returns = 1 },
          { name = "passed 3", call = "unset", set."$t0" = 0, returns = 1, check = true },
          { name = "passed 4", call = "lucky", returns = 2 },
          { name = "broken_convention: $t1", call = "lucky", returns = 2, check = true },
        ]"#;
    let grade = Course::new(spec).gives_named_verdicts(
        "saved: li $s3, 0\njr $ra
        leak: addi $sp, $sp, -8\njr $ra
        spill: sw $a0, 4($sp)\njr $ra
        unset: addiu $v0, $t0, 1\njr $ra
        lucky: addi $sp, $sp, -4\nsw $ra, ($sp)\nli $t1, 1\njal idle\nadd $v0, $t1, $t1\nlw $ra, ($sp)\naddi $sp, $sp, 4
        idle: jr $ra\n",
    );
    let scores: Vec<_> = tests(&grade).iter().map(|test| test["score"].as_f64().unwrap()).collect();
    assert_eq!(scores, [3.0, 4.0, 0.0, 3.0, 4.0, 3.0, 4.0, 4.0, 3.0]);
}

#[test]
fn calls_are_watched() {
    let spec = r#"
        defaults.args = [3]
        test = [
          { name = "passed 1", call = "down", recursive = true, must_call = "down" },
          { name = "passed through a wrapper", call = "tail", recursive = true, must_call = "down" },
          { name = "missing_call: must use recursion", call = "loop", recursive = true },
          { name = "missing_call: never called `loop`", call = "loop", must_call = "loop" },
          { name = "missing_call: within itself", call = "both", recursive = true },
          { name = "passed 2", call = "down", at_call = { label = "down", nth = 2, expect = { "$a0" = 1, "$sp" = "$sp@entry-8" } } },
          { name = "wrong_call: at call 1 of `down`, $a0 is 2", call = "down", at_call = { label = "down", expect."$a0" = 3 } },
          { name = "missing_call: only 3 of at least 4", call = "down", at_call = { label = "down", nth = 4 } },
          { name = "step_limit", call = "down", args = [99], recursive = true, limits.steps = 50 },
        ]"#;
    let (push, pop) = ("addi $sp, $sp, -4\nsw $ra, ($sp)", "lw $ra, ($sp)\naddi $sp, $sp, 4");
    Course::new(spec).gives_named_verdicts(&format!(
        "down: beqz $a0, out\n{push}\naddi $a0, $a0, -1\njal down\n{pop}\nout: jr $ra
        tail: j down
        loop: addi $a0, $a0, -1\nbgtz $a0, loop\njr $ra
        both: {push}\njal out\njal out\n{pop}\njr $ra\n"
    ));
}

#[test]
fn advice_names_only_what_could_have_done_harm() {
    let spec = "test = [{ name = 'wrong_result', call = 'f', args = [1], returns = 9 }]";
    let advises = |helper: &str| {
        let program = format!(
            "f: move $t9, $ra\njal g\nmove $v0, $a0\naddi $v0, $v0, 1\njr $t9\ng: {helper}\njr $ra\n"
        );
        let grade = Course::new(spec).gives_named_verdicts(&program);
        grade["tests"][0]["message"].as_str().unwrap().contains("is read after a call")
    };
    assert!(advises("li $a0, 0") && !advises("nop"));
}
