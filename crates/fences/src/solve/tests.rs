//! The incremental interface, against every colouring of a small grid.

use super::{Outcome, Solver};
use crate::colouring::Colouring;
use crate::control::Meter;
use crate::{Control, Loop, Puzzle};
use fastrand::Rng;
use std::collections::HashSet;

const SIZES: [(usize, usize); 7] = [(1, 1), (1, 6), (7, 1), (2, 5), (3, 3), (5, 3), (4, 4)];

fn unlimited() -> Meter<'static> {
    Meter::start(&Control::steps(u64::MAX))
}

fn all_loops(width: usize, height: usize) -> Vec<Loop> {
    let colouring = |bits: u32| Colouring::new(width, height, |row, column| bits >> (row * width + column) & 1 == 1);
    (0..1 << (width * height)).map(colouring).filter(Colouring::is_one_loop).map(Loop::around).collect()
}

/// The sides of a loop, in one cell of so many.
fn clues_of(fence: &Loop, one_in: u8, random: &mut Rng) -> Puzzle {
    let (width, height) = (fence.colouring().width(), fence.colouring().height());
    let clues =
        (0..width * height).map(|cell| (random.u8(..one_in) == 0).then(|| fence.sides(cell / width, cell % width)));
    Puzzle::new(width, height, clues.collect()).unwrap()
}

#[test]
fn taking_gives_each_solution_once() {
    let (mut random, mut meter) = (Rng::with_seed(1), unlimited());
    for (width, height) in SIZES {
        let loops = all_loops(width, height);
        for one_in in (1..40).map(|nth| 1 + nth % 5).chain([u8::MAX]) {
            let puzzle = clues_of(random.choice(&loops).unwrap(), one_in, &mut random);
            let mut left: HashSet<_> =
                loops.iter().filter(|fence| puzzle.score(fence) == puzzle.clue_count()).collect();
            let build = if random.bool() { Solver::new } else { Solver::with_switches };
            let mut solver = build(&puzzle, &meter).unwrap();
            while let Outcome::Found(fence) = solver.take(&mut meter) {
                assert!(left.remove(&fence), "{puzzle}");
            }
            assert!(left.is_empty(), "{puzzle}");
        }
    }
}

#[test]
fn switching_and_fixing_clues_answers_as_a_new_puzzle_would() {
    let (mut random, mut meter) = (Rng::with_seed(2), unlimited());
    for (width, height) in SIZES {
        let loops = all_loops(width, height);
        for _ in 0..30 {
            let target = random.choice(&loops).unwrap();
            let mut solver = Solver::with_switches(&clues_of(target, 1, &mut random), &meter).unwrap();
            solver.exclude(target);
            let is_rival = |fence: &Loop, cells: &[(usize, usize)]| {
                fence != target
                    && cells.iter().all(|&(row, column)| fence.sides(row, column) == target.sides(row, column))
            };
            let mut on: Vec<_> = (0..width * height).map(|cell| (cell / width, cell % width)).collect();
            let mut fixed = Vec::new();
            random.shuffle(&mut on);
            while let Some((row, column)) = on.pop() {
                solver.switch(row, column, false);
                match solver.find(&mut meter) {
                    Outcome::Found(rival) => {
                        assert!(is_rival(&rival, &on) && is_rival(&rival, &fixed));
                        solver.fix(row, column);
                        solver.prefer(target);
                        fixed.push((row, column));
                    }
                    Outcome::Impossible => {
                        assert!(solver.needed().all(|cell| on.contains(&cell)));
                        let needed: Vec<_> = solver.needed().chain(fixed.iter().copied()).collect();
                        assert!(!loops.iter().any(|fence| is_rival(fence, &needed)));
                    }
                    Outcome::Unknown => panic!("the budget has no end"),
                }
            }
        }
    }
}

#[test]
fn a_search_that_was_cut_short_goes_on_to_a_solution() {
    let (mut random, mut meter) = (Rng::with_seed(3), unlimited());
    let comb = Loop::around(Colouring::new(21, 21, |row, column| column == 0 || row % 2 == 0));
    let puzzle = clues_of(&comb, 2, &mut random);
    let mut solver = Solver::new(&puzzle, &meter).unwrap();
    assert_eq!(solver.find_within(&mut meter, 1), Outcome::Unknown);
    let outcome = std::iter::repeat_with(|| solver.find_within(&mut meter, 1)).find(|end| *end != Outcome::Unknown);
    assert!(matches!(outcome, Some(Outcome::Found(fence)) if puzzle.score(&fence) == puzzle.clue_count()));
}
