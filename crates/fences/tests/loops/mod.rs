//! Brute force for small grids, and puzzles whose answer is known by construction.

use fastrand::Rng;
use gridwise_fences::{Control, Loop, Puzzle, optimize};

/// The width and height of each grid of up to 16 cells.
pub fn small_sizes() -> impl Iterator<Item = (usize, usize)> {
    (1..=16).flat_map(|width| (1..=16 / width).map(move |height| (width, height)))
}

/// Every loop of a grid, by walking every path from its first dot.
pub fn all_loops(width: usize, height: usize) -> Vec<Loop> {
    fn walk(dots: &mut Vec<(usize, usize)>, path: String, size: (usize, usize), loops: &mut Vec<String>) {
        let (start, (row, column)) = (dots[0], dots[dots.len() - 1]);
        for (letter, next) in [
            ('U', (row.wrapping_sub(1), column)),
            ('D', (row + 1, column)),
            ('L', (row, column.wrapping_sub(1))),
            ('R', (row, column + 1)),
        ] {
            if next == start && letter == 'U' && path.len() > 2 {
                loops.push(format!("{} {} {path}U", start.0, start.1));
            } else if next > start && next.0 <= size.0 && next.1 <= size.1 && !dots.contains(&next) {
                dots.push(next);
                walk(dots, format!("{path}{letter}"), size, loops);
                dots.pop();
            }
        }
    }
    let mut loops = Vec::new();
    for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
        walk(&mut vec![(row, column), (row, column + 1)], "R".to_owned(), (height, width), &mut loops);
    }
    let blank = Puzzle::new(width, height, vec![None; width * height]).unwrap();
    loops.iter().map(|answer| Loop::from_answer(answer, &blank).unwrap()).collect()
}

pub fn grid(width: usize, height: usize, mut clue: impl FnMut(usize, usize) -> Option<u8>) -> Puzzle {
    Puzzle::new(width, height, (0..width * height).map(|cell| clue(cell / width, cell % width)).collect()).unwrap()
}

/// A puzzle that has a winding solution, with clues in about so many cells of a hundred.
pub fn planted(width: usize, height: usize, percent: u8, random: &mut Rng) -> Puzzle {
    let fence = optimize(&grid(width, height, |_, _| Some(random.u8(1..4))), &Control::steps(100)).best;
    grid(width, height, |row, column| (random.u8(..100) < percent).then(|| fence.sides(row, column)))
}
