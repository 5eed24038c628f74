//! Puzzles whose solutions are known without the library: every loop of a small grid, and a large comb.

use fastrand::Rng;
use gridwise_fences::Puzzle;

/// Grids of up to 16 cells.
pub const SIZES: [(usize, usize); 11] =
    [(1, 1), (2, 1), (2, 2), (1, 16), (3, 2), (3, 3), (8, 2), (2, 7), (5, 3), (3, 4), (4, 4)];

pub struct Loops {
    width: usize,
    height: usize,
    /// For each loop, its sides round each cell in reading order.
    sides: Vec<Vec<u8>>,
}

impl Loops {
    pub fn all(width: usize, height: usize) -> Self {
        let mut loops = Self { width, height, sides: Vec::new() };
        // A loop leaves its first dot to the right, and comes back to it from below.
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
            loops.extend(&mut vec![(row, column), (row, column + 1)]);
        }
        loops
    }

    fn extend(&mut self, path: &mut Vec<(usize, usize)>) {
        let (first, (row, column)) = (path[0], path[path.len() - 1]);
        if (row, column) == (first.0 + 1, first.1) {
            return self.sides.push(self.sides_of(path));
        }
        for next in [(row + 1, column), (row, column + 1), (row.wrapping_sub(1), column), (row, column.wrapping_sub(1))]
        {
            if next.0 <= self.height && next.1 <= self.width && next > first && !path.contains(&next) {
                path.push(next);
                self.extend(path);
                path.pop();
            }
        }
    }

    fn sides_of(&self, path: &[(usize, usize)]) -> Vec<u8> {
        let sides = |cell: usize| {
            let (row, column) = (cell / self.width, cell % self.width);
            let is_a_corner = |dot: &(usize, usize)| dot.0.wrapping_sub(row) < 2 && dot.1.wrapping_sub(column) < 2;
            path.iter().zip(path.iter().cycle().skip(1)).filter(|(a, b)| is_a_corner(a) && is_a_corner(b)).count() as u8
        };
        (0..self.width * self.height).map(sides).collect()
    }

    /// The sides of each loop that meets every clue.
    pub fn solutions(&self, puzzle: &Puzzle) -> impl Iterator<Item = &Vec<u8>> {
        let clues: Vec<_> = puzzle.clues().map(|(row, column, clue)| (row * self.width + column, clue)).collect();
        self.sides.iter().filter(move |sides| clues.iter().all(|&(cell, clue)| sides[cell] == clue))
    }

    /// Any share of the clues of a loop, and now and then a wrong one.
    pub fn random_puzzle(&self, random: &mut Rng) -> Puzzle {
        let (sides, share) = (random.choice(&self.sides).unwrap(), random.f64());
        let mut clues: Vec<_> = sides.iter().map(|&clue| (random.f64() < share).then_some(clue)).collect();
        if random.u8(..4) == 0 {
            clues[random.usize(..sides.len())] = Some(random.u8(..=4));
        }
        Puzzle::new(self.width, self.height, clues).unwrap()
    }
}

/// The clues of a comb whose teeth are two cells thick, and the number of spots where blanks let one
/// cell of a tooth be dented or not. The side is 2 more than a multiple of 6.
pub fn dented_comb(side: usize) -> (Puzzle, usize) {
    let is_inside = |row: usize, column: usize| row < side && column < side && (column < 2 || row % 6 < 2);
    let is_spot = |row: usize, column: usize| row % 6 == 1 && row < side - 2 && column % 8 == 6 && column < side - 2;
    let round = |row: usize, column: usize| {
        [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
    };
    let cells = || (0..side).flat_map(|row| (0..side).map(move |column| (row, column)));
    let clues = cells().map(|(row, column)| {
        let is_blank = is_spot(row, column) || round(row, column).iter().any(|&(r, c)| is_spot(r, c));
        let sides = round(row, column).into_iter().filter(|&(r, c)| is_inside(r, c) != is_inside(row, column));
        (!is_blank).then(|| sides.count() as u8)
    });
    let spots = cells().filter(|&(row, column)| is_spot(row, column)).count();
    (Puzzle::new(side, side, clues.collect()).unwrap(), spots)
}
