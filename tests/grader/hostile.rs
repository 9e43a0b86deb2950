//! Submissions that run away or reach for what is not theirs.

use super::*;

#[test]
fn every_runaway_has_its_own_verdict() {
    let spec = r#"
        limits = { steps = 300_000, output = 1000, stack = 65536, heap = 4096 }
        test = [
          { name = "step_limit: 300,000 instructions", call = "spin" },
          { name = "output_limit: xxxxx", call = "babble" },
          { name = "memory_limit: stack overflow", call = "dive" },
          { name = "memory_limit: more memory", call = "hoard" },
          { name = "file_limit", call = "litter" },
          { name = "passed after a day's sleep", call = "sleep" },
        ]"#;
    Course::new(spec).gives_named_verdicts(
        ".data\nname: .word 0x4141, 0\n.text
        spin: j spin
        babble: li $a0, 'x'\nli $v0, 11\nsyscall\nj babble
        dive: addi $sp, $sp, -8\nsw $ra, ($sp)\njal dive
        hoard: li $a0, 1000\nli $v0, 9\nsyscall\nj hoard
        litter: la $a0, name\nlw $t0, ($a0)\naddi $t0, $t0, 1\nsw $t0, ($a0)\nli $a1, 1\nli $v0, 13\nsyscall
        move $a0, $v0\nli $v0, 16\nsyscall\nj litter
        sleep: li $a0, 86400000\nli $v0, 32\nsyscall\njr $ra\n",
    );
}

#[test]
fn endless_macros_and_includes_are_assembly_errors() {
    let course = Course::new(DOUBLE_SPEC)
        .file("a/hw.asm", ".macro m\nm\nm\n.end_macro\nm\n")
        .file("b/hw.asm", ".include \"hw.asm\"\n");
    for grade in course.grade(&["a", "b"]) {
        assert_verdict(&grade["tests"][0], "assembly_error", "hw.asm");
    }
}

#[test]
fn includes_reach_nothing_outside_the_submission() {
    let include = |path: &str| format!(".include \"{}\"\n", path.replace('\\', "/"));
    let course = Course::new(DOUBLE_SPEC).file("good/hw.asm", DOUBLE).file("good.asm", DOUBLE);
    let absolute = include(course.path("good.asm").to_str().unwrap());
    let course = course
        .file("up/hw.asm", include("../good/hw.asm"))
        .file("root/hw.asm", absolute)
        .file("lone.asm", include("good.asm"));
    for grade in course.grade(&["up", "root", "lone.asm"]) {
        assert_verdict(&grade["tests"][0], "assembly_error", "");
    }
}

#[cfg(unix)]
#[test]
fn links_are_not_followed() {
    let course = Course::new(DOUBLE_SPEC)
        .file("good/hw.asm", DOUBLE)
        .file("a/hw.asm", ".include \"in/hw.asm\"")
        .file("b/notes.txt", "");
    std::os::unix::fs::symlink("../good", course.path("a/in")).unwrap();
    std::os::unix::fs::symlink("../good/hw.asm", course.path("b/hw.asm")).unwrap();
    let grades = course.grade(&["a", "b", "b/hw.asm", "a/in"]);
    assert_verdict(&grades[0]["tests"][0], "assembly_error", "");
    assert_verdict(&grades[1]["tests"][0], "missing_file", "hw.asm (a symbolic link)");
    assert_verdict(&grades[2]["tests"][0], "bad_submission", "symbolic link");
    assert_verdict(&grades[3]["tests"][0], "bad_submission", "symbolic link");
}

#[cfg(unix)]
#[test]
fn a_student_s_link_in_the_middle_of_a_path_is_not_followed_out_of_their_folder() {
    let course = Course::new(DOUBLE_SPEC)
        .file("store/ada/src/hw.asm", DOUBLE)
        .file("store/bob/notes.txt", "")
        .file("store/cy/code/hw.asm", DOUBLE)
        .file("late/src/hw.asm", DOUBLE);
    let links = [
        ("class", "store"),
        ("store/bob/src", "../ada/src"),
        ("store/cy/src", "code"),
        ("store/di", "../late"),
    ];
    for (link, target) in links {
        std::os::unix::fs::symlink(target, course.path(link)).unwrap();
    }
    for pattern in ["class/*/src/hw.asm", "class/*/src/"] {
        let grades = course.grade(&[pattern, "late"]);
        assert_verdict(&grades[1]["tests"][0], "bad_submission", "`src` is a symbolic link");
        for other in [0, 3, 4] {
            assert_verdict(&grades[other]["tests"][0], "passed", "");
        }
    }
    assert_verdict(&course.grade(&["class/*/src/hw.asm"])[2]["tests"][0], "passed", "");
}

#[test]
fn file_syscalls_never_touch_the_disk() {
    let course = Course::new("");
    let absolute = course.path("spec.toml").to_str().unwrap().to_owned();
    let spec = format!(
        "defaults = {{ call = 'open', returns = -1 }}
        test = [{{ args = ['str:spec.toml', 0] }}, {{ args = ['str:{absolute}', 0] }}, {{ args = ['str:new.txt', 1], returns = 3 }}]"
    );
    let course =
        course.file("spec.toml", spec).file("hw.asm", "open: li $v0, 13\nsyscall\njr $ra\n");
    assert_eq!(course.grade(&["hw.asm"])[0]["score"], 3.0);
    assert!(!course.path("new.txt").exists());
}

#[test]
fn the_clock_and_random_numbers_are_the_same_in_every_test() {
    let program = "main: li $v0, 30\nsyscall\nli $v0, 1\nsyscall\nli $a0, 0\nli $v0, 41\nsyscall\nli $v0, 1\nsyscall\n";
    let spec = "reference = 'hw.asm'\ndefaults.stdout.reference = true\ntest = [{ name = 'passed 1' }, { name = 'passed 2' }]";
    Course::new(spec).gives_named_verdicts(program);
}

/// The spec and its reference solution, in the folder that is graded.
fn beside_the_spec() -> Course {
    Course::new(&case("beside_the_spec/spec.toml"))
        .file("solution.asm", case("beside_the_spec/solution.asm"))
        .file("hw.asm", case("beside_the_spec/hw.asm"))
}

#[test]
fn nothing_of_the_staff_s_can_be_included() {
    let course = beside_the_spec().file("code/Cargo.lock", "").file("code/src/grader/mod.rs", "");
    course.run(&["spec.toml", "--gradescope-zip", "auto.zip", "--bundle", "code"]);
    course.run(&["spec.toml", "hw.asm", "--json", "old.json"]);
    assert!(course.path("auto.zip").exists() && course.path("old.json").exists());
    assert_verdict(&course.grade(&["."])[0]["tests"][0], "assembly_error", "no such file");
    for name in ["Solution.asm", "spec.toml", "auto.zip/spec/solution.asm", "old.json"] {
        fs::write(course.path("hw.asm"), format!(".include \"{name}\"")).unwrap();
        assert_verdict(&course.grade(&["."])[0]["tests"][0], "assembly_error", "no such file");
    }
}

#[test]
fn the_reference_is_graded_only_when_it_is_asked_for() {
    let spec = DOUBLE_SPEC.replace("files = ['hw.asm']", "files = ['hw.asm']\nreference = 'staff'");
    let course = Course::new(&spec).file("staff/hw.asm", DOUBLE);
    let grades = course.grade(&[".", "staff", "spec.toml"]);
    assert_verdict(&grades[0]["tests"][0], "missing_file", "has no files");
    assert_verdict(&grades[1]["tests"][0], "passed", "");
    assert_verdict(&grades[2]["tests"][0], "bad_submission", "the spec");

    let spec =
        DOUBLE_SPEC.replace("files = ['hw.asm']", "files = ['*.asm']\nreference = 'ref.asm'");
    let grade = Course::new(&spec).file("ref.asm", DOUBLE).grade(&["."]).remove(0);
    assert_verdict(&grade["tests"][0], "missing_file", "ref.asm (one of the spec's own files)");
}
