//! hw4's sudoku and its six helpers.

use crate::support::{ENGINES, Run, load, output_of};
use mipsjit::Reg;

type Board = [u8; 81];

const EASY: &str =
    "003020600900305001001806400008102900700000008006708200002609500800203009005010300";
const DRIVERS: &str =
    "020501090800203006030060070001000600540000019002000700090030080200804007010907060";
const HARD: &str =
    "810000000003600000070090200050007000000045700000100030001000068008500010090000400";
const FULL: &str =
    "426571398857293146139468275971385624543726819682149753794632581265814937318957462";

fn board(digits: &str) -> Board {
    std::array::from_fn(|cell| digits.as_bytes()[cell] - b'0')
}

fn cells() -> impl Iterator<Item = (u32, u32)> {
    (0..81).map(|cell| (cell / 9, cell % 9))
}

/// The filled cells of a cell's row, of its column and of its box.
fn sets(board: &Board, row: u32, col: u32) -> [Vec<u8>; 3] {
    let filled = |within: &dyn Fn(u32, u32) -> bool| {
        let chosen = cells().zip(board).filter(|&((r, c), &value)| value != 0 && within(r, c));
        chosen.map(|(_, &value)| value).collect()
    };
    [
        filled(&|r, _| r == row),
        filled(&|_, c| c == col),
        filled(&|r, c| (r / 3, c / 3) == (row / 3, col / 3)),
    ]
}

fn candidates(board: &Board, row: u32, col: u32) -> Vec<u8> {
    let taken = sets(board, row, col).concat();
    (1..=9).filter(|value| !taken.contains(value)).collect()
}

fn solution_text(board: &Board) -> String {
    let line = |row: &[u8]| row.iter().map(|cell| format!("{cell} ")).collect::<String>() + "\n";
    format!("Solution: \n{}", board.chunks(9).map(line).collect::<String>())
}

/// Fills the cells from `next` on, adding what the assignment prints to `text`.
fn solve(board: &mut Board, next: usize, text: &mut String) -> bool {
    *text += &match next.checked_sub(1) {
        Some(last) => format!("Sudoku [{}][{}]\n", last / 9, last % 9),
        None => "Sudoku [0][-1]\n".into(),
    };
    if next == 81 {
        *text += &solution_text(board);
        return true;
    }
    if board[next] != 0 {
        return solve(board, next + 1, text);
    }
    candidates(board, next as u32 / 9, next as u32 % 9).into_iter().any(|value| {
        board[next] = value;
        let solved = solve(board, next + 1, text);
        board[next] = 0;
        solved
    })
}

fn expected_text(digits: &str) -> String {
    let mut text = String::new();
    assert!(solve(&mut board(digits), 0, &mut text));
    text
}

/// Gives `test` a fresh machine on each engine for each board, and the board's address.
fn on_boards(boards: &[&str], test: impl Fn(&mut Run, &Board, u32)) {
    let image = load(&["asm/hw4.asm"]);
    for (engine, digits) in ENGINES.iter().flat_map(|&e| boards.iter().map(move |b| (e, b))) {
        println!("{digits} on {engine:?}");
        let mut run = Run::new(&image, engine, "");
        let address = run.place(&board(digits));
        test(&mut run, &board(digits), address);
        assert_eq!(run.bytes(address, 81), board(digits), "the board has changed");
    }
}

#[test]
fn only_the_last_cell_is_a_solution() {
    on_boards(&[EASY], |run, _, _| {
        for (row, col) in cells() {
            let result = run.call("isSolution", &[row.into(), col.into()]);
            assert_eq!(result, i32::from((row, col) == (8, 8)));
        }
    });
}

#[test]
fn print_solution_prints_nine_rows() {
    on_boards(&[EASY, FULL], |run, board, address| {
        run.call("printSolution", &[address.into()]);
        assert_eq!(run.printed(), solution_text(board));
    });
}

#[test]
fn the_set_functions_copy_the_filled_cells() {
    on_boards(&[HARD, FULL, &"0".repeat(81)], |run, board, address| {
        for (row, col) in cells() {
            let calls = [
                ("rowSet", "rSet", vec![address.into(), row.into()]),
                ("colSet", "cSet", vec![address.into(), col.into()]),
                ("gridSet", "gSet", vec![address.into(), row.into(), col.into()]),
            ];
            for ((name, global, arguments), set) in calls.iter().zip(sets(board, row, col)) {
                let count = run.call(name, arguments) as usize;
                assert_eq!(run.global(global, count), set, "{name} at ({row}, {col})");
            }
        }
    });
}

#[test]
fn candidates_ignore_what_earlier_calls_left_in_the_sets() {
    on_boards(&[EASY, HARD, FULL, &"0".repeat(81)], |run, board, address| {
        let array = run.place(&[0; 9]);
        for (row, col) in cells() {
            let arguments = [address, row, col, array].map(Into::into);
            let count = run.call("constructCandidates", &arguments) as usize;
            assert_eq!(run.bytes(array, count), candidates(board, row, col), "({row}, {col})");
        }
    });
}

#[test]
fn sudoku_traces_and_solves_easy_and_hard_boards() {
    for digits in [FULL, EASY, HARD] {
        let expected = expected_text(digits);
        on_boards(&[digits], |run, _, address| {
            run.call("sudoku", &[address.into(), 0.into(), (-1).into()]);
            assert!(run.printed() == expected);
            assert_eq!(run.global("FINISHED", 1), [1]);
        });
    }
}

#[test]
fn sudoku_has_the_required_activation_record() {
    on_boards(&[EASY], |run, board, address| {
        run.call("sudoku", &[address.into(), 0.into(), (-1).into()]);
        let record = run.machine.register(Reg::SP) - 24;
        let word = |offset| run.machine.memory().word(record + offset).unwrap();
        assert_eq!([word(20), word(16)], [Reg::RA, Reg::FP].map(|reg| run.machine.register(reg)));
        assert_eq!(run.bytes(record, word(12) as usize), candidates(board, 0, 0));
    });
}

#[test]
fn the_driver_solves_its_board() {
    let output = output_of(&load(&["asm/sudoku.asm"]), "");
    assert!(output == expected_text(DRIVERS));
    assert!(output.ends_with(&solution_text(&board(FULL))));
}
