//! What several reports say of the grades in the same way.

use crate::grader::grades::{Grades, TestGrade, total};

/// `7.5 / 10`.
pub fn out_of(score: Option<f64>, max_score: f64) -> String {
    score.map_or("not graded".into(), |score| format!("{score} / {max_score}"))
}

/// Every submission has the same tests, so the first one's name the columns.
pub fn columns(grades: &Grades) -> &[TestGrade] {
    grades.submissions.first().map_or(&[], |first| &first.tests)
}

/// Failed tests, gathered where they failed in the same way, as all do after an assembly error.
pub fn alike_failures(tests: &[TestGrade]) -> Vec<Vec<(usize, &TestGrade)>> {
    let mut gathered: Vec<Vec<(usize, &TestGrade)>> = Vec::new();
    let mut places = std::collections::HashMap::new();
    for (index, test) in tests.iter().enumerate().filter(|(_, test)| !test.passed()) {
        let place = *places.entry((test.status, &test.message)).or_insert_with(|| {
            gathered.push(Vec::new());
            gathered.len() - 1
        });
        gathered[place].push((index, test));
    }
    gathered
}

/// Names a set of alike failures.
pub fn heading(alike: &[(usize, &TestGrade)]) -> String {
    match alike {
        [(_, only)] => only.name.clone(),
        [(_, first), (_, second)] => format!("{} and {}", first.name, second.name),
        _ => format!("{} and {} other tests", alike[0].1.name, alike.len() - 1),
    }
}

pub fn points_lost(alike: &[(usize, &TestGrade)]) -> f64 {
    total(alike.iter().filter_map(|(_, test)| Some(test.max_score - test.score?)))
}

/// The class in a line: how many, their mean and their median.
pub fn summary(grades: &Grades) -> String {
    let all = &grades.submissions;
    let mut scores: Vec<_> = all.iter().filter_map(|submission| submission.score).collect();
    scores.sort_by(f64::total_cmp);
    let plural = if all.len() == 1 { "" } else { "s" };
    let mut line = format!(
        "{} submission{plural}, {} with every test passed",
        all.len(),
        all.iter().filter(|one| one.passed()).count()
    );
    if !scores.is_empty() {
        let mean = scores.iter().sum::<f64>() / scores.len() as f64;
        let median = scores[(scores.len() - 1) / 2].midpoint(scores[scores.len() / 2]);
        line += &format!("; mean {mean:.1}, median {median:.1} of {}", all[0].max_score);
    }
    if scores.len() < all.len() {
        line += &format!("; {} not graded", all.len() - scores.len());
    }
    line
}
