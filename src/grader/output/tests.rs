use super::*;
use Ignore::*;

/// The complaint, which must not depend on how the output is cut into pieces.
fn judge(wanted: Wanted, ignore: &[Ignore], output: &str) -> Option<String> {
    let [first, rest @ ..] = [1, 2, 7, usize::MAX].map(|piece| {
        let mut judge = Judge::new(std::slice::from_ref(&wanted), ignore, false).unwrap();
        output.as_bytes().chunks(piece).for_each(|bytes| judge.push(bytes).unwrap());
        judge.finish("output").unwrap()
    });
    assert!(rest.iter().all(|other| *other == first), "{first:?} {rest:?}");
    first
}

fn compare(expected: &str, ignore: &[Ignore], output: &str) -> Option<String> {
    judge(Wanted::Equal(Text::Inline(expected.into())), ignore, output)
}

#[test]
fn the_first_difference_is_shown_with_its_place() {
    let message = compare("a\n1 2\nb\n", &[], "a\n1\x142\nc\n").unwrap();
    let lines = [
        "output differs at line 2, column 2",
        r#"  expected: "1 2\n""#,
        r#"  got:      "1\x142\n""#,
        "              ^",
    ];
    assert_eq!(message, lines.join("\n"));
    assert!(compare("a\n", &[], "a").unwrap().contains("ends too soon at line 1, column 2"));
    assert!(compare("", &[], "a").unwrap().contains("should have ended"));
    assert!(compare("a\r\n", &[], "a\n").unwrap().contains("Windows line endings"));
}

#[test]
fn a_relaxed_difference_is_shown_as_it_was_written() {
    let message = compare("F: 1\nM: 0\n", &[Whitespace, Case], "f:1 F:0\n").unwrap();
    let lines = [
        "output, ignoring whitespace, case, differs at line 1, column 5",
        r#"  expected: "F: 1\nM: 0\n""#,
        r#"  got:        "f:1 F:0\n""#,
        r#"                   ^"#,
    ];
    assert_eq!(message, lines.join("\n"));
}

#[test]
fn long_texts_are_compared_to_the_end() {
    let text = "0123456\n".repeat(9000);
    assert_eq!(compare(&text, &[], &text), None);
    assert!(
        compare(&format!("{text}x"), &[], &format!("{text}y"))
            .unwrap()
            .contains("line 9001, column 1")
    );
}

#[test]
fn each_option_ignores_its_own_differences_only() {
    for (ignore, expected, same, different) in [
        (Case, "Ab \n", "aB \n", "ab\n"),
        (LineEndings, "a\r\nb\r\n", "a\nb\n", "a\nb"),
        (TrailingWhitespace, "a\n\n b\n", "a \r\n\t\n b", "a\n b\n"),
        (BlankLines, "a\nb\n", "\na\n \n\nb\n\n", "a \nb\n"),
        (Spacing, "1 2\n3\n", " 1\t 2 3", "12 3"),
        (Whitespace, "1 2\n", "\n12", "13"),
        (Punctuation, "x: -1\n", "[x] -1!\n", "x: 1\n"),
        (Letters, "Sum 1", "Total 1", "Sum 2"),
    ] {
        assert_eq!(compare(expected, &[ignore], same), None, "{ignore:?}");
        assert!(compare(expected, &[], same).is_some(), "{ignore:?}");
        assert!(compare(expected, &[ignore], different).is_some(), "{ignore:?}");
    }
}

#[test]
fn parts_and_patterns_are_found_across_pieces() {
    let output = "Sum: 42\nDone";
    assert_eq!(judge(Wanted::StartsWith("Sum".into()), &[], output), None);
    assert!(judge(Wanted::StartsWith("Sun".into()), &[], output).unwrap().contains("column 3"));
    assert_eq!(judge(Wanted::Contains("42\nDo".into()), &[], output), None);
    assert_eq!(judge(Wanted::Contains("SUM:42".into()), &[Case, Whitespace], output), None);
    assert!(
        judge(Wanted::Contains("43".into()), &[], output)
            .unwrap()
            .contains("does not contain \"43\"")
    );
    for (pattern, found) in [
        (r"^Sum: \d+$", true),
        (r"\bDone\z", true),
        ("^42", false),
        (r"\ADone", false),
        ("é", false),
    ] {
        assert_eq!(
            judge(Wanted::Matches(pattern.into()), &[], output).is_none(),
            found,
            "{pattern}"
        );
    }
}
