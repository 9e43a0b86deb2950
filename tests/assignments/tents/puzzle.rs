//! Tents puzzles: making them, writing them out, and judging them with none of asm/tents' pruning.

use fastrand::Rng;

/// A row and a column, from 0.
pub type Square = (usize, usize);

pub struct Puzzle {
    size: usize,
    trees: Vec<Square>,
    /// For the rows, then for the columns.
    sums: [Vec<usize>; 2],
}

fn touch(a: Square, b: Square) -> bool {
    a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 1
}

fn beside(a: Square, b: Square) -> bool {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1
}

fn squares(size: usize) -> impl Iterator<Item = Square> {
    (0..size * size).map(move |index| (index / size, index % size))
}

fn sums(size: usize, tents: &[Square]) -> [Vec<usize>; 2] {
    let mut sums = [vec![0; size], vec![0; size]];
    for &(row, column) in tents {
        sums[0][row] += 1;
        sums[1][column] += 1;
    }
    sums
}

/// Whether trees and tents pair off one to one.
fn pair_off(trees: &[Square], tents: &[Square]) -> bool {
    let Some((&tree, others)) = trees.split_first() else { return tents.is_empty() };
    tents.iter().filter(|&&tent| beside(tree, tent)).any(|&own| {
        pair_off(others, &tents.iter().copied().filter(|&tent| tent != own).collect::<Vec<_>>())
    })
}

impl Puzzle {
    /// A puzzle that has a solution.
    pub fn random(size: usize, random: &mut Rng) -> Self {
        let (mut trees, mut tents) = (Vec::new(), Vec::new());
        for _ in 0..random.usize(size * size / 4..=2 * size * size) {
            let tent = (random.usize(..size), random.usize(..size));
            let sides: Vec<_> = squares(size).filter(|&square| beside(square, tent)).collect();
            let tree = random.choice(sides).unwrap();
            let taken = trees.contains(&tree) || trees.contains(&tent);
            if !taken && !tents.iter().any(|&other| touch(other, tent)) {
                trees.push(tree);
                tents.push(tent);
            }
        }
        trees.sort_unstable();
        Self { size, trees, sums: sums(size, &tents) }
    }

    /// Moves one from a line's sum to another's, which may or may not leave a solution.
    pub fn disturb(&mut self, random: &mut Rng) {
        let sums = &mut self.sums[random.usize(..2)];
        let (from, to) = (random.usize(..self.size), random.usize(..self.size));
        if sums[from] > 0 && sums[to] < self.size.div_ceil(2) {
            sums[from] -= 1;
            sums[to] += 1;
        }
    }

    pub fn is_solved_by(&self, tents: &[Square]) -> bool {
        let apart = |(index, &tent)| !tents[..index].iter().any(|&other| touch(other, tent));
        sums(self.size, tents) == self.sums
            && tents.iter().enumerate().all(apart)
            && !tents.iter().any(|tent| self.trees.contains(tent))
            && pair_off(&self.trees, tents)
    }

    pub fn has_solution(&self) -> bool {
        self.extend(&mut Vec::new())
    }

    /// Tries each side of the next tree, top to bottom.
    fn extend(&self, tents: &mut Vec<Square>) -> bool {
        let Some(&(row, column)) = self.trees.get(tents.len()) else {
            return self.is_solved_by(tents);
        };
        let [in_rows, in_columns] = sums(self.size, tents);
        let out_of_reach = ..row.saturating_sub(1);
        if in_rows[out_of_reach] != self.sums[0][out_of_reach] {
            return false;
        }
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        [(above, column), (row, left), (row, column + 1), (row + 1, column)].into_iter().any(
            |tent| {
                let fits = tent.0.max(tent.1) < self.size
                    && in_rows[tent.0] < self.sums[0][tent.0]
                    && in_columns[tent.1] < self.sums[1][tent.1]
                    && !self.trees.contains(&tent)
                    && !tents.iter().any(|&other| touch(other, tent));
                tents.push(tent);
                let solved = fits && self.extend(tents);
                tents.pop();
                solved
            },
        )
    }

    fn row(&self, row: usize, tents: &[Square], gap: &str) -> String {
        let shown = |column| match (row, column) {
            square if self.trees.contains(&square) => "T",
            square if tents.contains(&square) => "A",
            _ => ".",
        };
        (0..self.size).map(shown).collect::<Vec<_>>().join(gap)
    }

    fn digits(&self, axis: usize, gap: &str) -> String {
        self.sums[axis].iter().map(usize::to_string).collect::<Vec<_>>().join(gap)
    }

    pub fn input(&self) -> String {
        let rows: String = (0..self.size).map(|row| self.row(row, &[], "") + "\n").collect();
        format!("{}\n{}\n{}\n{rows}", self.size, self.digits(0, ""), self.digits(1, ""))
    }

    /// The board as the assignment prints it.
    pub fn picture(&self, tents: &[Square]) -> String {
        let border = format!("+{}+\n", "-".repeat(2 * self.size + 1));
        let line = |row| format!("| {} | {}\n", self.row(row, tents, " "), self.sums[0][row]);
        let rows: String = (0..self.size).map(line).collect();
        format!("{border}{rows}{border}  {}\n\n", self.digits(1, " "))
    }

    pub fn tents_in(&self, picture: &str) -> Vec<Square> {
        let lines: Vec<_> = picture.lines().map(str::as_bytes).collect();
        squares(self.size).filter(|&(row, column)| lines[row + 1][2 * column + 2] == b'A').collect()
    }
}
