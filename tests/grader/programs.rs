//! Tests of whole programs: streams, files, staff code, references and checkers.

use super::*;

const INCREMENT: &str =
    "main: li $v0, 5\nsyscall\naddi $a0, $v0, 1\nli $v0, 1\nsyscall\nli $v0, 17\nsyscall\n";

#[test]
fn output_and_status_are_judged() {
    let spec = r#"
        defaults.stdin = "41\n"
        test = [
          { name = "passed 1", stdout = "42", exit = 42 },
          { name = "passed with nothing compared" },
          { name = "wrong_output: ends too soon", stdout = "42\n" },
          { name = "passed 2", stdout = "42\n", ignore = "trailing_whitespace" },
          { name = "wrong_output: does not match", stdout = [{ contains = "4" }, { matches = "^2" }] },
          { name = "wrong_exit: status 42, not 0", exit = 0 },
          { name = "fault: hw.asm:2", stdin = "" },
          { name = "output_limit: more than 1 bytes", limits.output = 1 },
        ]"#;
    Course::new(spec).gives_named_verdicts(INCREMENT);
}

#[test]
fn a_pattern_makes_a_test_of_each_file() {
    let spec = "[[test]]\nname = 'case *'\neach = 'io/*.in'\nstdin.file = 'io/*.in'\nstdout.file = 'io/*.out'";
    let course = Course::new(spec)
        .file("io/10.in", "10\n")
        .file("io/10.out", "12")
        .file("io/9.in", "9\n")
        .file("io/9.out", "10");
    let grade = course.file("a.asm", INCREMENT).grade(&["a.asm"]).remove(0);
    let verdicts: Vec<_> =
        tests(&grade).iter().map(|test| [&test["name"], &test["status"]]).collect();
    assert_eq!(verdicts, [["case 9", "passed"], ["case 10", "wrong_output"]]);
}

#[test]
fn each_test_has_its_own_files() {
    let spec = r#"
        defaults.args = ["in.txt"]
        test = [
          { name = "passed 1", input_files."in.txt" = "abc", output_files."out.txt" = "abc" },
          { name = "passed 2", input_files."in.txt" = "de", output_files."out.txt" = "de" },
          { name = "wrong_output: `other.txt` was not written", input_files."in.txt" = "", output_files."other.txt" = "" },
          { name = "file_limit", input_files."in.txt" = "abc", limits.files = 2 },
        ]"#;
    Course::new(spec).gives_named_verdicts(
        ".data\nout: .asciiz \"out.txt\"\nbuffer: .space 9\n.text
        main: lw $a0, ($a1)\nli $a1, 0\nli $v0, 13\nsyscall
        move $a0, $v0\nla $a1, buffer\nli $a2, 9\nli $v0, 14\nsyscall\nmove $s0, $v0
        la $a0, out\nli $a1, 9\nli $v0, 13\nsyscall
        move $a0, $v0\nla $a1, buffer\nmove $a2, $s0\nli $v0, 15\nsyscall\n",
    );
}

#[test]
fn staff_files_are_linked_and_provided() {
    let spec = r#"
        files = ["hw.asm"]
        provide = ["staff/macros.asm"]
        test = [
          { name = "passed 1", link = "staff/main.asm", stdout = "8", forbid_labels = "main" },
          { name = "passed 2", link = "staff/includer.asm", stdout = "8" },
          { name = "passed 3", call = "double", args = [1], returns = 2 },
        ]"#;
    let main = ".globl main\nmain: li $a0, 4\njal double\nmove $a0, $v0\nli $v0, 1\nsyscall\nli $v0, 10\nsyscall\n";
    let course = Course::new(spec)
        .file("staff/main.asm", main)
        .file("staff/includer.asm", format!("{main}.include \"hw.asm\"\n"));
    let course = course.file("staff/macros.asm", ".eqv RESULT $v0\n");
    course.gives_named_verdicts(
        ".include \"macros.asm\"\n.globl double\ndouble: add RESULT, $a0, $a0\njr $ra\n",
    );
}

#[test]
fn the_reference_gives_expected_values() {
    let spec = r#"
        reference = "staff.asm"
        defaults = { call = "f", args = [7, "bytes:0,0"] }
        test = [
          { name = "passed", args = [0, "bytes:0"], returns.reference = true, stdout.reference = true },
          { name = "wrong_result: $v0 is 0; expected 7", returns.reference = true },
          { name = 'wrong_output: expected: "7"', stdout.reference = true },
          { name = "wrong_result: expected: [7, 0]", expect."args[1]" = { reference = "bytes", count = 2 } },
        ]"#;
    let staff = "f: sb $a0, ($a1)\nli $v0, 1\nsyscall\nmove $v0, $a0\njr $ra\n";
    Course::new(spec)
        .file("staff.asm", staff)
        .gives_named_verdicts(&staff.replace("f:", "f: li $a0, 0\n"));
}

#[cfg(unix)]
#[test]
fn a_checker_judges_and_its_own_failure_is_no_zero() {
    let spec = r#"
        defaults.checker = "sh more.sh"
        test = [
          { name = "passed", stdin = "1\n" },
          { name = "wrong_output: 100 is too big", stdin = "99\n" },
          { name = "grader_error: oops", stdin = "1\n", checker = ["sh", "-c", "echo oops >&2; exit 1"] },
        ]"#;
    let script = "n=$(cat \"$2\"); [ $n -gt $(cat \"$1\") ] && [ $n -lt 50 ] || { echo $n is too big; exit 1; }";
    let grade = Course::new(spec).file("more.sh", script).gives_named_verdicts(INCREMENT);
    assert!(grade["score"].is_null() && grade["tests"][2]["score"].is_null());
}

#[test]
fn the_staff_s_main_runs_and_not_the_student_s() {
    for dialect in ["mars", "spim"] {
        let spec = format!(
            "dialect = '{dialect}'\nlink = 'driver.asm'\ntest = [{{ name = 'passed', exit = 8 }}]"
        );
        let driver = "main: li $a0, 4\njal double\nmove $a0, $v0\nli $v0, 17\nsyscall\n";
        let own = format!(".globl main\n.globl double\nmain: li $v0, 10\nsyscall\n{DOUBLE}");
        Course::new(&spec).file("driver.asm", driver).gives_named_verdicts(&own);
    }
}

#[test]
fn a_byte_order_mark_is_no_part_of_a_stream() {
    let spec = "test = [{ name = 'passed', stdin.file = 'in', stdout.file = 'out' }]";
    let course = Course::new(spec).file("in", "\u{feff}41\n").file("out", b"\xff\xfe4\x002\x00");
    course.gives_named_verdicts(INCREMENT);
}
