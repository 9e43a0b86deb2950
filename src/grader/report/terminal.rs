//! The summary that staff read in a terminal.

use super::digest::{alike_failures, columns, heading, out_of, points_lost, summary};
use crate::grader::grades::{Grades, SubmissionGrade, score_of, total};
use anstyle::{AnsiColor, Style};
use std::collections::BTreeMap;
use std::io::{self, Write};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default();
/// A longer name pushes only its own line along.
const NAME_WIDTH: usize = 40;

/// A line for each submission, and with `details` each failure's explanation too.
pub fn terminal(grades: &Grades, details: bool, out: &mut dyn Write) -> io::Result<()> {
    let width = grades
        .submissions
        .iter()
        .map(|one| one.name.chars().count())
        .max()
        .unwrap_or(0)
        .min(NAME_WIDTH);
    for submission in &grades.submissions {
        if details {
            failures(submission, out)?;
            groups(submission, out)?;
        }
        let style = if submission.passed() { GOOD } else { BAD };
        let score = out_of(submission.score, submission.max_score);
        writeln!(
            out,
            "{BOLD}{:width$}{BOLD:#}  {style}{score:>12}{style:#}  {}",
            submission.name,
            verdicts(submission)
        )?;
        submission.notes.iter().try_for_each(|note| writeln!(out, "  note: {note}"))?;
    }
    if grades.submissions.len() > 1 {
        writeln!(out, "\n{}", summary(grades))?;
        unpassed(grades, out)?;
    }
    if !details && !grades.submissions.iter().all(SubmissionGrade::passed) {
        writeln!(
            out,
            "{DIM}For each failure's explanation and how to rerun it, add --details or --html FILE.{DIM:#}"
        )?;
    }
    Ok(())
}

/// A mistake in an expected value or a staff file shows only as a test that everyone fails.
fn unpassed(grades: &Grades, out: &mut dyn Write) -> io::Result<()> {
    let is_unpassed = |&(column, _): &(usize, _)| {
        grades.submissions.iter().all(|submission| !submission.tests[column].passed())
    };
    let tests: Vec<_> = columns(grades).iter().enumerate().filter(is_unpassed).collect();
    if tests.is_empty() {
        return Ok(());
    }
    writeln!(out, "{BAD}Nobody passed{BAD:#} {}. Is the spec right?", heading(&tests))
}

fn verdicts(submission: &SubmissionGrade) -> String {
    let mut counts = BTreeMap::new();
    submission.tests.iter().for_each(|test| *counts.entry(test.status).or_insert(0) += 1);
    counts
        .into_iter()
        .map(|(status, count)| format!("{count} {}", status.words()))
        .collect::<Vec<_>>()
        .join(", ")
}

fn failures(submission: &SubmissionGrade, out: &mut dyn Write) -> io::Result<()> {
    for alike in alike_failures(&submission.tests) {
        let test = alike[0].1;
        let lost = Some(points_lost(&alike))
            .filter(|&lost| lost > 0.0)
            .map(|lost| format!(" (-{lost})"))
            .unwrap_or_default();
        writeln!(
            out,
            "{BAD}{}{BAD:#}: {BOLD}{}{BOLD:#}{lost}",
            test.status.words(),
            heading(&alike)
        )?;
        test.message.lines().try_for_each(|line| writeln!(out, "    {line}"))?;
        writeln!(out, "    {DIM}rerun: {}{DIM:#}\n", test.rerun.as_deref().unwrap_or_default())?;
    }
    Ok(())
}

fn groups(submission: &SubmissionGrade, out: &mut dyn Write) -> io::Result<()> {
    let mut names = Vec::new();
    for group in submission.tests.iter().filter_map(|test| test.group.as_ref()) {
        if !names.contains(&group) {
            names.push(group);
        }
    }
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    for name in names {
        let tests = || submission.tests.iter().filter(|test| test.group.as_ref() == Some(name));
        let style = if tests().all(|test| test.passed()) { GOOD } else { BAD };
        let score = out_of(score_of(tests()), total(tests().map(|test| test.max_score)));
        writeln!(out, "  {name:width$}  {style}{score:>10}{style:#}")?;
    }
    Ok(())
}
