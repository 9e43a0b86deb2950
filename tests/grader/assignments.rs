//! The shipped specs, on our solutions and on copies with the mistakes that students make.

use super::*;

#[test]
fn our_solutions_get_full_marks() {
    for (spec, solution) in [("hw4.toml", "hw4.asm"), ("tents.toml", "tents")] {
        let grade = Course::new("").grade_with(&shipped(spec), &[&shipped(solution)]).remove(0);
        assert_eq!(
            (grade["score"].as_f64(), grade["max_score"].as_f64()),
            (Some(100.0), Some(100.0)),
            "{grade:#}"
        );
    }
}

/// Grades these groups on hw4.asm with each edit made to the first match after its label.
#[track_caller]
fn loses(edits: &[(&str, &str, &str)], groups: &[&str], points: f64, status: &str, part: &str) {
    let text = fs::read_to_string(shipped("hw4.asm")).unwrap();
    let mut text: String = text
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n")
        .collect();
    for (label, old, new) in edits {
        let (before, after) = text.split_at(text.find(&format!("\n{label}:")).unwrap());
        assert!(after.contains(old), "{old}");
        text = before.to_owned() + &after.replacen(old, new, 1);
    }
    let arguments: Vec<_> = groups
        .iter()
        .flat_map(|group| ["--test", group])
        .chain(["hw4.asm", "--no-hidden"])
        .collect();
    let grade = Course::new("")
        .file("hw4.asm", text)
        .grade_with(&shipped("hw4.toml"), &arguments)
        .remove(0);
    assert_eq!(
        grade["max_score"].as_f64().unwrap() - grade["score"].as_f64().unwrap(),
        points,
        "{grade:#}"
    );
    assert_verdict(
        tests(&grade).iter().rfind(|test| test["status"] != "passed").unwrap(),
        status,
        part,
    );
}

#[test]
fn tak_keeps_results_in_registers_that_it_does_not_save() {
    let edits = [("tak", "sw $s3, 4($sp)", ""), ("tak", "lw $s3, 4($sp)", "")];
    loses(&edits, &["tak"], 7.0, "wrong_result", "did not restore $s3");
}

#[test]
fn tak_overwrites_the_last_result() {
    let edit = ("tak_recurse", "move $a2, $v0\njal tak", "move $a2, $v0\njal tak\nmove $v0, $s4");
    // It happens to be right on three of the five.
    loses(&[edit], &["tak"], 4.0, "wrong_result", "after tak(12, 8, 4), $v0 is 7; expected 5");
}

#[test]
fn sudoku_relies_on_arguments_surviving_a_call() {
    let edit = ("sudoku_try", "move $a1, $s1\nmove $a2, $s2\n", "");
    loses(
        &[edit],
        &["sudoku: no backtracking", "constructCandidates"],
        4.0,
        "wrong_output",
        "$a1 is read after a call",
    );
}

#[test]
fn sudoku_is_right_but_leaves_registers_changed() {
    let edits = [("sudoku_return", "lw $s0, -4($fp)", "")];
    loses(&edits, &["sudoku"], 5.0, "broken_convention", "did not restore $s0");
}

#[test]
fn sudoku_returns_to_a_bad_address() {
    let edit = ("sudoku_return", "lw $ra, 20($fp)", "lw $ra, 16($fp)");
    loses(
        &[edit],
        &["sudoku: no backtracking", "frame: $fp, and the saved $fp and $ra"],
        4.0,
        "fault",
        "$ra",
    );
}

#[test]
fn sudoku_has_another_frame() {
    let edits = [
        ("sudoku", "sw $v0, 12($fp)", "sb $v0, 9($fp)"),
        ("sudoku", "lw $t0, 12($fp)", "lb $t0, 9($fp)"),
    ];
    loses(
        &edits,
        &["activation record", "sudoku: no backtracking"],
        4.0,
        "wrong_call",
        "12($fp) is 0; expected 3",
    );
}

#[test]
fn construct_candidates_reads_one_byte_too_many() {
    let edit = ("setContains", "li $v0, 0", "addi $t0, $t0, 1\nli $v0, 0");
    loses(&[edit], &["constructCandidates"], 3.0, "wrong_result", "left from the call before");
}

#[test]
fn a_mixed_up_register_makes_a_load_fault() {
    loses(
        &[("colSet", "add $t0, $a0, $a1", "add $t0, $a1, $a1")],
        &["colSet", "rowSet"],
        6.0,
        "fault",
        "lb $t2, 0($t0)",
    );
}

#[test]
fn an_address_is_stored_for_a_value() {
    let edit = ("rowSet", "sb $t2, rSet", "sb $t0, rSet");
    loses(
        &[edit],
        &["rowSet"],
        3.0,
        "wrong_result",
        "rSet differs at index 0\n  expected: [2, 8, 4, 7]",
    );
}

#[test]
fn a_set_function_returns_the_array_and_the_count() {
    let edit = ("rowSet", "jr $ra", "move $v1, $v0\nla $v0, rSet\njr $ra");
    loses(
        &[edit],
        &["rowSet"],
        3.0,
        "wrong_result",
        "$v0 is the address of `rSet`; expected 4, which is in $v1 instead",
    );
}

#[test]
fn a_typo_costs_one_point() {
    let no_newline = ("F", "la $a0, newline\nli $v0, PRINT_STRING\nsyscall", "");
    loses(&[no_newline], &["F"], 1.0, "wrong_output", r#"got:      "F: 1F: 0M: 1\n""#);
    loses(&[("sudoku_open", "Sudoku", "Sukoku")], &["sudoku"], 1.0, "wrong_output", "Sukoku");
    let spaces = [("sudoku_open", "[\"", "[ \""), ("sudoku_middle", "][", " ] [ ")];
    loses(&spaces, &["sudoku"], 1.0, "wrong_output", "Sudoku [ 0 ] [ -1]");
    let both = ["printSolution", "sudoku: no backtracking"];
    loses(
        &[("solution_label", "Solution: ", "Solution:")],
        &both,
        1.0,
        "wrong_output",
        r#"expected: "Solution: \n""#,
    );
    loses(
        &[("printSolution", "li $a0, ' '", "li $a0, 20")],
        &both,
        1.0,
        "wrong_output",
        r#""4\x142\x146"#,
    );
}
