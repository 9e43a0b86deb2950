//! Mistakes in a spec, and choosing among its tests.

use super::*;

#[test]
fn a_mistake_is_an_error_at_its_line() {
    for (line, part) in [
        ("retuns = 3", "did you mean `returns`?"),
        ("points = '2'", "must be a number, not this string"),
        ("points = -1", "must be from 0"),
        ("points = ", ""),
        ("stdout.file = 'nope.txt'", "nope.txt"),
        ("stdout.matches = '(a'", "unclosed group"),
        ("stdout.reference = true", "names no reference"),
        ("args = [4294967296]", "does not fit in 32 bits"),
        ("args = ['two words']", "{ string ="),
        ("args = [[1, 2]]", "{ words ="),
        ("expect.'$t10' = 1", "not a register"),
        ("expect.'args[0]' = 1", "there is no `args[0]`"),
        ("limits.step = 1", "did you mean `steps`?"),
        ("each = '*.in'", "no file matches"),
        ("ignore = ['caps']", "must be one of case"),
        ("ignore = 'letters'\nstdout.contains = 'Sum'", "any output would pass"),
        ("checker = 'python3 gone.py'", "there is no file"),
        ("[groups.typo]", "no test has"),
        ("[[test]]\ncall = 'f'", "also called `f()`"),
    ] {
        let course = Course::new(&format!("\u{feff}[[test]]\r\ncall = 'f'\r\n{line}\r\n"));
        let output = course.run(&["spec.toml", "a.asm", "--json", "out.json"]);
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2)
                && error.contains("spec.toml:3:")
                && error.contains(part),
            "{line}: {error}"
        );
        assert!(!course.path("out.json").exists());
    }
}

#[test]
fn a_reference_that_fails_is_a_mistake() {
    let course =
        Course::new("reference = 'a.asm'\n[[test]]\ncall = 'triple'\nreturns.reference = true")
            .file("a.asm", DOUBLE);
    let output = course.run(&["spec.toml", "--list"]);
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2)
            && error.contains("spec.toml:2:")
            && error.contains("no label `triple`"),
        "{error}"
    );
}

#[test]
fn tests_are_chosen_by_name_group_and_visibility() {
    let spec = "defaults = { call = 'double', returns = 0, points = 0.1 }\ngroups.g.points = 0.2
        test = [{ args = [-1] }, { args = [0], group = 'g' }, { args = [2], group = 'g', hidden = true }]";
    let course = Course::new(spec).file("a b.asm", DOUBLE);
    let points = |options: &[&str]| {
        course.grade(&[&["a b.asm"], options].concat())[0]["max_score"].as_f64().unwrap()
    };
    assert_eq!([points(&[]), points(&["--test", "g"]), points(&["--no-hidden"])], [0.5, 0.4, 0.3]);
    let failed = course.grade(&["a b.asm"]).remove(0)["tests"][0].take();
    let rerun = shlex::split(failed["rerun"].as_str().unwrap()).unwrap();
    let arguments: Vec<_> = rerun[3..].iter().map(String::as_str).collect();
    assert_eq!(tests(&course.grade_with(&rerun[2], &arguments)[0]), [failed]);
    assert_eq!(course.run(&["spec.toml", "a b.asm", "--test", "h"]).status.code(), Some(2));
}

/// The copies are never edited: they stand for the specs that staff wrote for the first release.
#[test]
fn specs_of_the_first_release_still_give_full_marks() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/grader/released");
    let mut course = Course::new("");
    for folder in [Path::new(&shipped("")), &released] {
        for entry in walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap) {
            if entry.file_type().is_file() {
                let name = entry.path().strip_prefix(folder).unwrap().to_str().unwrap();
                course = course.file(name, fs::read(entry.path()).unwrap());
            }
        }
    }
    for (spec, solution) in [("hw4.toml", "hw4.asm"), ("tents.toml", "tents")] {
        let grade = course.grade_with(spec, &[solution]).remove(0);
        assert_eq!([&grade["score"], &grade["max_score"]], [100.0, 100.0], "{grade:#}");
    }
}

#[test]
fn a_reference_that_sets_no_result_is_a_mistake() {
    for conventions in [true, false] {
        let spec = format!(
            "reference = 'a.asm'\n[[test]]\ncall = 'f'\nreturns.reference = true\nconventions = {conventions}"
        );
        let output = Course::new(&spec).file("a.asm", "f: jr $ra").run(&["spec.toml", "--list"]);
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && error.contains("sets no result"), "{error}");
    }
}
