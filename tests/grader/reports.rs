//! The reports, and the Gradescope autograder.

use super::*;

#[test]
fn what_students_write_stays_text() {
    let program = ".data\ns: .asciiz \"<script>]]>\x1b[2J\"\n.text\nmain: la $a0, s\nli $v0, 4\nsyscall\nlw $t0, 1($0) # <script>\x1b[2J\n";
    let spec = "test = [{ name = 'fault' }, { name = 'output', limits.output = 14 }]";
    let course = Course::new(spec).file("=1+1;@x&y.asm", program);
    let output = course.run(&[
        "spec.toml",
        "=1+1;@x&y.asm",
        "--html",
        "h",
        "--csv",
        "c",
        "--junit",
        "x",
        "--json",
        "j",
    ]);
    let terminal = String::from_utf8(output.stdout).unwrap();
    assert!(terminal.contains("<script>") && !terminal.contains('\x1b'));
    for markup in [course.read("h"), course.read("x")] {
        assert!(markup.contains("&lt;script&gt;") && markup.contains("@x&amp;y"), "{markup}");
        assert!(!markup.contains("<script") && !markup.contains('\x1b') && !markup.contains("]]>"));
    }
    assert_eq!(course.read("c"), "name,score,max_score,fault,output\n'=1+1;'@x&y,0,2,0,0\n");
    assert!(course.read("x").contains(r#"failures="2""#) && !course.read("j").contains("\\u001b"));
}

#[test]
fn reports_are_the_same_for_any_number_of_workers_and_any_engine() {
    let course = Course::new(&format!("limits.steps = 5000\n{DOUBLE_SPEC}"))
        .file("a.asm", DOUBLE)
        .file("b.asm", "double: j double");
    let grade = |options: &[&str]| course.grade(&[&["b.asm", "a.asm", "gone"], options].concat());
    assert_eq!(grade(&["-j1", "--engine", "interp"]), grade(&["-j3", "--engine", "native"]));
}

#[test]
fn a_report_never_replaces_a_submission() {
    let course = Course::new(DOUBLE_SPEC).file("a.asm", DOUBLE).file("b.asm", DOUBLE);
    for report in ["a.asm", "gone/out.json"] {
        assert_eq!(course.run(&["spec.toml", "--json", report, "b.asm"]).status.code(), Some(2));
    }
    assert_eq!(course.read("a.asm"), DOUBLE);
}

/// Any folder that looks like the source will do to see what is packed.
#[cfg(unix)]
#[test]
fn the_autograder_runs_in_gradescope_s_layout() {
    let spec = "reference = '../staff/ref.asm'\nreveal = 'after_due_date'\ndefaults = { call = 'double', returns.reference = true }
        test = [{ args = [0], stdin.file = 'in.txt' }, { args = [2], hidden = true, points = 3 }]";
    let course = Course::new("")
        .file("hw/my spec.toml", spec)
        .file("hw/in.txt", "")
        .file("hw/secret.txt", "")
        .file("staff/ref.asm", DOUBLE);
    let course = course
        .file("code/Cargo.lock", "")
        .file("code/src/grader/mod.rs", "")
        .file("code/target/big", "");
    assert!(
        course
            .run(&["hw/my spec.toml", "--gradescope-zip", "a.zip", "--bundle", "code"])
            .status
            .success()
    );
    let mut zip = zip::ZipArchive::new(fs::File::open(course.path("a.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), 7);
    zip.extract(course.path("root/source")).unwrap();
    assert!(course.read("root/source/setup.sh").contains("cargo build"));
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_mipsjit"), course.path("root/source/mipsjit"))
        .unwrap();

    let course = course
        .file("root/submission/hw.asm", "double: move $v0, $a0\njr $ra")
        .file("root/results/stdout", "");
    let output = Command::new(course.path("root/source/run_autograder"))
        .env("AUTOGRADER", course.path("root"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let results: Value = serde_json::from_str(&course.read("root/results/results.json")).unwrap();
    let shown: Vec<_> =
        tests(&results).iter().map(|test| [&test["status"], &test["visibility"]]).collect();
    assert_eq!(shown, [["passed", "visible"], ["failed", "after_due_date"]]);
    assert_eq!(results["score"], 1.0);
}

#[test]
fn a_report_replaces_neither_the_spec_s_files_nor_another_report() {
    let spec = format!("{DOUBLE_SPEC}stdin.file = 'in.txt'");
    let course = Course::new(&spec).file("in.txt", "1").file("a.asm", DOUBLE);
    for report in ["./spec.toml", "in.txt", "./out"] {
        let output = course.run(&["spec.toml", "a.asm", "--csv", "out", "--json", report]);
        assert_eq!(output.status.code(), Some(2), "{report}");
    }
    assert_eq!([course.read("spec.toml"), course.read("in.txt")], [&spec, "1"]);
}

#[test]
fn a_test_that_nobody_passes_is_pointed_out() {
    let spec = format!("{DOUBLE_SPEC}[[test]]\ncall = 'double'\nargs = [1]\nreturns = 3");
    let course = Course::new(&spec).file("a.asm", DOUBLE).file("b.asm", "");
    let summary = String::from_utf8(course.run(&["spec.toml", "a.asm", "b.asm"]).stdout).unwrap();
    assert!(summary.contains("Nobody passed double(1)."), "{summary}");
}

#[cfg(unix)]
#[test]
fn a_failing_checker_shows_students_nothing_of_a_hidden_test() {
    let spec =
        format!("{DOUBLE_SPEC}hidden = true\nchecker = ['sh', '-c', 'echo secret >&2; exit 3']");
    let course = Course::new(&spec).file("a.asm", DOUBLE);
    let for_staff = course.run(&["spec.toml", "a.asm", "--gradescope", "results"]).stdout;
    assert!(String::from_utf8_lossy(&for_staff).contains("secret"));
    assert!(
        course.read("results").contains("not graded") && !course.read("results").contains("secret")
    );
}

#[test]
fn junit_holds_only_characters_that_xml_allows() {
    let program = case("noncharacter.asm");
    assert!(program.contains('\u{ffff}'));
    let course = Course::new(&format!("title = '\u{fffe}'\n{}", case("square.toml")))
        .file("hw.asm", program);
    let xml =
        String::from_utf8(course.run(&["spec.toml", "hw.asm", "--junit", "-"]).stdout).unwrap();
    let is_allowed = |c| matches!(c, '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'..);
    assert!(xml.contains("lw $t0") && xml.chars().all(is_allowed), "{xml}");
}
