//! The reports that other programs read.

use super::digest::columns;
use crate::grader::grades::{Grades, Status, SubmissionGrade, TestGrade};
use crate::grader::spec::Spec;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use serde_json::json;
use std::io::{self, Write};

pub fn json(grades: &Grades, out: &mut dyn Write) -> io::Result<()> {
    pretty(grades, out)
}

fn pretty(value: &impl serde::Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}

/// A row for each submission and a column for each test. What was not graded is left empty.
pub fn csv(grades: &Grades, out: &mut dyn Write) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    let tests = columns(grades).iter().map(|test| test.name.as_str());
    table.write_record(["name", "score", "max_score"].into_iter().chain(tests).map(inert))?;
    for submission in &grades.submissions {
        let scores = [submission.score, Some(submission.max_score)]
            .into_iter()
            .chain(submission.tests.iter().map(|test| test.score));
        table.write_field(inert(&submission.name))?;
        table.write_record(
            scores.map(|score| score.map(|score| score.to_string()).unwrap_or_default()),
        )?;
    }
    table.flush()
}

/// Keeps a spreadsheet from taking text for a formula, even one that splits at semicolons or tabs.
fn inert(text: &str) -> String {
    let defuse = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.into() }
    };
    text.split_inclusive([';', '\t']).map(defuse).collect()
}

/// A suite for each submission.
pub fn junit(grades: &Grades, out: &mut dyn Write) -> io::Result<()> {
    let mut report = Report::new(&grades.title);
    for submission in &grades.submissions {
        let mut suite = TestSuite::new(&submission.name);
        suite.add_test_cases(submission.tests.iter().map(|test| test_case(submission, test)));
        suite.add_properties(
            submission.score.map(|score| quick_junit::Property::new("score", score.to_string())),
        );
        suite.add_property(quick_junit::Property::new(
            "max_score",
            submission.max_score.to_string(),
        ));
        report.add_test_suite(suite);
    }
    let xml = report.to_string().map_err(io::Error::other)?;
    // XML forbids these two as it does control characters, but only those have been taken out.
    out.write_all(xml.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}").as_bytes())
}

fn test_case(submission: &SubmissionGrade, test: &TestGrade) -> TestCase {
    let mut status = match test.status {
        Status::Passed => TestCaseStatus::success(),
        Status::GraderError => TestCaseStatus::non_success(NonSuccessKind::Error),
        _ => TestCaseStatus::non_success(NonSuccessKind::Failure),
    };
    if let Some(rerun) = &test.rerun {
        status
            .set_type(test.status.name())
            .set_message(test.message.lines().next().unwrap_or_default());
        status.set_description(format!("{}\nrerun: {rerun}", test.message));
    }
    let mut case = TestCase::new(&test.name, status);
    case.set_classname(
        test.group
            .as_ref()
            .map_or(submission.name.clone(), |group| format!("{}.{group}", submission.name)),
    );
    case
}

/// Gradescope's `results.json`. A submission that was not graded gets no score at all, never a zero.
pub fn gradescope(
    spec: &Spec,
    submission: &SubmissionGrade,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some(score) = submission.score else {
        // Students read this, and a checker's complaint may quote a hidden test or its answer.
        let output = "This submission was not graded, because the autograder failed. Please tell the course staff.";
        return pretty(&json!({ "output": output, "output_format": "text" }), out);
    };
    let test = |test: &TestGrade| {
        json!({
            "name": test.name,
            "score": test.score,
            "max_score": test.max_score,
            "status": if test.passed() { "passed" } else { "failed" },
            "output": if test.passed() { String::new() } else { format!("{}: {}", test.status.words(), test.message) },
            "visibility": if test.hidden { spec.hidden_visibility } else { "visible" },
            "tags": Vec::from_iter(&test.group),
            "extra_data": { "status": test.status, "instructions": test.instructions },
        })
    };
    let results = json!({
        "score": score,
        "output": submission.notes.join("\n"),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": Vec::from_iter(submission.tests.iter().map(test)),
    });
    pretty(&results, out)
}
