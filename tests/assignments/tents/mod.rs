//! asm/tents, on generated puzzles and on bad input.

mod puzzle;

use crate::support::{load, output_of, path};
use mipsjit::Image;
use puzzle::Puzzle;

const BANNER: &str = "\n******************\n**     TENTS    **\n******************\n\n";
const IMPOSSIBLE: &str = "Impossible Puzzle\n\n";

fn solver() -> Image {
    load(&["asm/tents"])
}

/// Checks all that the solver prints, and tells whether it found a solution.
fn check(solver: &Image, puzzle: &Puzzle) -> bool {
    println!("{}", puzzle.input());
    let output = output_of(solver, &puzzle.input());
    let start = format!("{BANNER}Initial Puzzle\n\n{}", puzzle.picture(&[]));
    let result = output.strip_prefix(&start).unwrap_or_else(|| panic!("{output}"));
    let Some(picture) = result.strip_prefix("Final Puzzle\n\n") else {
        assert_eq!(result, IMPOSSIBLE);
        assert!(!puzzle.has_solution());
        return false;
    };
    let tents = puzzle.tents_in(picture);
    assert_eq!(picture, puzzle.picture(&tents));
    assert!(puzzle.is_solved_by(&tents), "{picture}");
    true
}

#[test]
fn puzzles_of_every_size_are_solved_or_found_impossible() {
    let (solver, mut random) = (solver(), fastrand::Rng::with_seed(250));
    for size in 2..=12 {
        let (mut tried, mut impossible) = (0, 0);
        while tried < 6 || impossible < 3 {
            let mut puzzle = Puzzle::random(size, &mut random);
            assert!(check(&solver, &puzzle));
            puzzle.disturb(&mut random);
            impossible += usize::from(!check(&solver, &puzzle));
            tried += 1;
        }
    }
}

#[test]
fn sums_must_add_up_to_the_number_of_trees() {
    let solver = solver();
    for input in ["2\n00\n00\nT.\n..\n", "2\n10\n10\n..\n..\n", "2\n10\n11\nT.\n..\n"] {
        assert!(output_of(&solver, input).ends_with(IMPOSSIBLE), "{input}");
    }
    assert!(output_of(&solver, "2\n00\n00\n..\n..\n").contains("Final Puzzle"));
}

#[test]
fn the_example_is_solved_whatever_its_line_endings() {
    let (solver, input) =
        (solver(), std::fs::read_to_string(path("asm/tents/puzzle.txt")).unwrap());
    let output = output_of(&solver, &input);
    assert_eq!(output.matches('A').count(), input.matches('T').count());
    assert_eq!(output_of(&solver, &input.replace('\n', "\r\n")), output);
    assert_eq!(output_of(&solver, input.trim_end()), output);
}

#[test]
fn the_first_mistake_in_the_input_is_all_that_is_printed() {
    let mistakes: [(&str, &[&str]); 3] = [
        ("Invalid board size", &["1\n", "13\n99\n", "-4\n", "six\n", ""]),
        ("Illegal sum value", &["2\n20\n00\nX.\n", "3\n200\n003\n", "3\n10\n", "2\n1x\n", "2\n"]),
        ("Illegal board character", &["2\n10\n01\nT.\n.A\n", "2\n10\n01\nT\n..\n", "2\n10\n01\n"]),
    ];
    let solver = solver();
    for (message, inputs) in mistakes {
        for input in inputs {
            let expected = format!("{BANNER}{message}, Tents terminating\n");
            assert_eq!(output_of(&solver, input), expected, "{input:?}");
        }
    }
}
