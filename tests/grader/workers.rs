//! Workers that die or hang. A checker is the worker's child, which lets it end just that one.

use super::*;

/// The checker runs this for the student who prints 1.
fn grade_when_the_checker_does(action: &str, options: &[&str]) -> Vec<Value> {
    let course = Course::new("test = [{ name = 'before' }, { name = 'during', checker = 'sh check.sh' }, { name = 'after' }]")
        .file("check.sh", format!("[ $(cat \"$2\") = 1 ] || exit 0\n{action}"))
        .file("one.asm", "li $a0, 1\nli $v0, 1\nsyscall\n")
        .file("two.asm", "li $a0, 2\nli $v0, 1\nsyscall\n");
    course.grade(&[&["two.asm", "one.asm", "two.asm", "-j1"], options].concat())
}

fn scores(grades: &[Value]) -> Vec<Option<f64>> {
    grades.iter().map(|grade| grade["score"].as_f64()).collect()
}

#[test]
fn a_worker_killed_once_costs_nothing() {
    let grades =
        grade_when_the_checker_does("[ -e killed ] || { touch killed; kill -9 $PPID; }", &[]);
    assert_eq!(scores(&grades), [Some(3.0); 3]);
}

#[test]
fn a_worker_that_always_dies_costs_one_submission_and_gives_no_zero() {
    let grades = grade_when_the_checker_does("kill -9 $PPID", &[]);
    assert_eq!(scores(&grades), [Some(3.0), None, Some(3.0)]);
    assert_verdict(&grades[1]["tests"][0], "passed", "");
    assert_verdict(&grades[1]["tests"][1], "grader_error", "no fault of the student");
}

#[test]
fn a_hung_worker_is_given_up() {
    let grades = grade_when_the_checker_does("kill -STOP $PPID", &["--timeout", "3"]);
    assert_eq!(scores(&grades), [Some(3.0), None, Some(3.0)]);
    assert_verdict(&grades[1]["tests"][1], "grader_error", "no answer");
}
