//! Submissions as they arrive.

use super::*;

#[test]
fn files_folders_and_zips_are_all_found() {
    let course = Course::new(DOUBLE_SPEC)
        .file("ada.asm", format!("\u{feff}{}", DOUBLE.replace('\n', "\r\n")))
        .file("bob/wrap/per/HW.ASM", ".include \"lib/part.inc\"")
        .file("bob/wrap/per/lib/part.inc", DOUBLE)
        .zip(
            "cy.zip",
            &[
                ("__MACOSX/hw.asm", "junk"),
                ("cy/._hw.asm", "junk"),
                ("cy/hw.asm", DOUBLE),
                ("../hw.asm", "junk"),
            ],
        )
        .zip("di/upload.ZIP", &[("work\\hw.asm", DOUBLE)])
        .file("ed/hw.asm", DOUBLE)
        .file("ed/old/hw.asm", "junk");
    let grades = course.grade(&["ed", "ada.asm", "bob/", "cy.zip", "di"]);
    let names: Vec<_> = grades.iter().map(|grade| &grade["name"]).collect();
    assert_eq!(names, ["ed", "ada", "bob", "cy", "di"]);
    assert!(grades.iter().all(|grade| grade["score"] == 2.0), "{grades:#?}");
    assert_eq!(grades[0]["notes"][0], "graded hw.asm, not old/hw.asm");
}

#[test]
fn trouble_is_named_and_the_batch_goes_on() {
    let course = Course::new(DOUBLE_SPEC)
        .file("a/hw.txt", DOUBLE)
        .file("b/v1/hw.asm", DOUBLE)
        .file("b/v2/hw.asm", DOUBLE)
        .file("c.zip", "no zip")
        .file("d/hw.asm", vec![b' '; (16 << 20) + 1])
        .file("e/hw.asm", "double: ad $v0, $a0, $a0")
        .file("f/hw.asm", "")
        .file("g/hw.asm", DOUBLE);
    let grades = course.grade(&["a", "b", "c.zip", "d", "e", "f", "gone", "g"]);
    let expected = [
        ("missing_file", "there is no hw.asm; the submission has hw.txt"),
        ("ambiguous_file", "v1/hw.asm, v2/hw.asm"),
        ("bad_submission", "cannot read"),
        ("bad_submission", "more than 16 MiB"),
        ("assembly_error", "hw.asm:1"),
        ("missing_label", "`double`"),
        ("missing_file", "cannot read"),
        ("passed", ""),
    ];
    assert_eq!(grades.len(), expected.len());
    grades
        .iter()
        .zip(expected)
        .for_each(|(grade, (status, part))| assert_verdict(&grade["tests"][0], status, part));
}

#[test]
fn files_of_one_name_are_called_after_their_folders() {
    let grades = Course::new(DOUBLE_SPEC)
        .file("a/hw.asm", DOUBLE)
        .file("b/hw.asm", DOUBLE)
        .grade(&["*/hw.asm"]);
    assert_eq!([&grades[0]["name"], &grades[1]["name"]], ["a", "b"]);
}

#[test]
fn a_duplicate_does_not_rename_the_class() {
    let course = Course::new(DOUBLE_SPEC).file("ada.asm", DOUBLE).file("bob.asm", DOUBLE);
    let grades =
        course.zip("Ada.zip", &[("hw.asm", DOUBLE)]).grade(&["ada.asm", "Ada.zip", "bob.asm"]);
    let names: Vec<_> = grades.iter().map(|grade| &grade["name"]).collect();
    assert_eq!(names, ["ada.asm", "Ada.zip", "bob"]);
}

#[test]
fn what_was_passed_over_is_named() {
    let course =
        Course::new(DOUBLE_SPEC).file("a/hw.zip", "PK").zip("b.zip", &[("../hw.asm", DOUBLE)]);
    let grades = course.grade(&["a", "b.zip"]);
    assert_verdict(&grades[0]["tests"][0], "missing_file", "passed over hw.zip (");
    assert_verdict(&grades[1]["tests"][0], "missing_file", "passed over ../hw.asm (");
}

#[test]
fn a_blank_file_earns_nothing() {
    let spec = "test = [{ name = 'missing_file 1', forbid_labels = 'main' }, { name = 'missing_file: no code', exit = 0 }]";
    Course::new(spec).gives_named_verdicts("# to do\n.data\n.text\n");
}

#[test]
fn a_pattern_that_matches_nothing_is_no_student() {
    assert_eq!(Course::new(DOUBLE_SPEC).run(&["spec.toml", "clas/*"]).status.code(), Some(2));
}

#[test]
fn includes_written_on_windows_are_found_and_not_linked_again() {
    let course = Course::new(&DOUBLE_SPEC.replace("['hw.asm']", "['main.asm', 'hw.asm']"))
        .file("a/main.asm", ".include \"HW.ASM\"")
        .file("a/HW.ASM", ".globl double\n.include \"lib\\body.inc\"")
        .file("a/Lib/Body.inc", DOUBLE);
    assert_verdict(&course.grade(&["a"])[0]["tests"][0], "passed", "");
}
