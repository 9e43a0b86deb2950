//! One self-contained page: the distribution, a grid of students by tests, and every failure.

use super::digest::{alike_failures, columns, heading, out_of, points_lost, summary};
use crate::grader::grades::{Grades, Status, SubmissionGrade, TestGrade};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use std::io::{self, Write};

const BINS: usize = 10;

pub fn html(grades: &Grades, out: &mut dyn Write) -> io::Result<()> {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                // Everything is escaped. This is a second lock: the page can run and fetch nothing.
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (grades.title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { (grades.title) }
                p { (summary(grades)) }
                h2 { "Scores" }
                (distribution(grades))
                h2 #tests { "Tests" }
                p .dim { "✓ passed, ◐ part of the points, ✗ failed, ? not graded. A mark leads to its explanation." }
                (grid(grades))
                @for (row, submission) in grades.submissions.iter().enumerate() { (failures(row, submission)) }
            }
        }
    };
    out.write_all(page.into_string().as_bytes())
}

fn distribution(grades: &Grades) -> Markup {
    let mut counts = [0; BINS];
    for submission in &grades.submissions {
        if let Some(score) = submission.score {
            counts[((score * BINS as f64 / submission.max_score) as usize).min(BINS - 1)] += 1;
        }
    }
    let (most, step) = (counts.into_iter().max().unwrap_or(0).max(1), 100 / BINS);
    html! {
        div .chart {
            @for (bin, count) in counts.into_iter().enumerate() {
                div {
                    (count)
                    div .bar style={ "height:" (120 * count / most) "px" } {}
                    span .dim { (bin * step) "–" (if bin + 1 == BINS { 100 } else { bin * step + step - 1 }) "%" }
                }
            }
        }
    }
}

fn grid(grades: &Grades) -> Markup {
    let (tests, rows) = (columns(grades), &grades.submissions);
    let passes = |column: usize| rows.iter().filter(|row| row.tests[column].passed()).count();
    html! {
        table {
            thead {
                tr {
                    th { "Submission" }
                    th { "Score" }
                    @for test in tests { th .test title=(test.name) { span { (test.name) } } }
                }
            }
            tbody {
                tr .dim {
                    th { "Passed, %" }
                    td {}
                    @for column in 0..tests.len() { td .rate { (100 * passes(column) / rows.len()) } }
                }
                @for (row, submission) in rows.iter().enumerate() {
                    tr id={ "r" (row) } {
                        th title=(submission.path) { a href=[has_section(submission).then(|| format!("#s{row}"))] { (submission.name) } }
                        td .score { (out_of(submission.score, submission.max_score)) }
                        @for (column, test) in submission.tests.iter().enumerate() { (cell(row, column, test)) }
                    }
                }
            }
        }
    }
}

fn cell(row: usize, column: usize, test: &TestGrade) -> Markup {
    let (class, mark) = match (test.status, test.score) {
        (Status::Passed, _) => return html! { td .pass { "✓" } },
        (_, None) => ("ours", "?"),
        (_, Some(0.0)) => ("fail", "✗"),
        _ => ("part", "◐"),
    };
    html! { td class=(class) { a href={ "#s" (row) "t" (column) } title={ (test.name) ": " (test.status.words()) } { (mark) } } }
}

fn has_section(submission: &SubmissionGrade) -> bool {
    !submission.passed() || !submission.notes.is_empty()
}

fn failures(row: usize, submission: &SubmissionGrade) -> Markup {
    html! {
        @if has_section(submission) {
            h2 id={ "s" (row) } {
                (submission.name) " " span .dim { (out_of(submission.score, submission.max_score)) }
                " " a .back href={ "#r" (row) } { "back to the grid" }
            }
            @for note in &submission.notes { p { "Note: " (note) } }
            @for alike in alike_failures(&submission.tests) {
                @let test = alike[0].1;
                article {
                    @for (column, _) in &alike { a id={ "s" (row) "t" (column) } {} }
                    h3 { (heading(&alike)) " " span .dim { (test.status.words()) @if test.score.is_some() { ", −" (points_lost(&alike)) } } }
                    pre { (test.message) }
                    code .dim { (test.rerun.as_deref().unwrap_or_default()) }
                }
            }
        }
    }
}
