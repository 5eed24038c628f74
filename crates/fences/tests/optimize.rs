//! What `optimize` promises. Budgets are in steps, so nothing here depends on the machine's speed.

mod common;

use common::{judge, random_puzzle};
use fastrand::Rng;
use gridwise_fences::{Control, Kernel, Loop, Optimized, Progress, Puzzle, optimize};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// A budget that only an early stop gets out of.
const FOREVER: u64 = u64::MAX;

fn checked(puzzle: &Puzzle, control: &Control) -> Optimized {
    let found = optimize(puzzle, control);
    assert_eq!(judge(puzzle, &found.best.to_string()), Some(found.satisfied), "{puzzle}");
    assert!(found.satisfied <= found.bound && found.bound <= found.clues && found.clues == puzzle.clue_count());
    found
}

fn filled(width: usize, height: usize, clue: Option<u8>) -> Puzzle {
    Puzzle::new(width, height, vec![clue; width * height]).unwrap()
}

/// Nearly full, from an even mix: far from solvable.
fn hard(width: usize, height: usize, seed: u64) -> Puzzle {
    let mut random = Rng::with_seed(seed);
    Puzzle::new(width, height, (0..width * height).map(|_| Some(random.u8(..5)).filter(|&clue| clue < 4)).collect())
        .unwrap()
}

/// Every loop of a grid, by walking every path from its first dot.
fn all_loops(width: usize, height: usize) -> Vec<String> {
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
    loops
}

#[test]
fn grids_of_up_to_16_cells_get_the_brute_force_optimum() {
    assert_eq!(all_loops(3, 3).len(), 213);
    let mut random = Rng::with_seed(2);
    for (width, height) in (1..=16).flat_map(|width| (1..=16 / width).map(move |height| (width, height))) {
        let blank = filled(width, height, None);
        let loops: Vec<Loop> =
            all_loops(width, height).iter().map(|answer| Loop::from_answer(answer, &blank).unwrap()).collect();
        for _ in 0..20 {
            let puzzle = random_puzzle(width, height, &mut random);
            let found = checked(&puzzle, &Control::steps(1000));
            assert_eq!(Some(found.satisfied), loops.iter().map(|fence| puzzle.score(fence)).max(), "{puzzle}");
            assert!(found.is_optimal());
        }
    }
}

#[test]
fn the_search_reaches_optima_that_the_exact_method_proves() {
    for seed in 0..6 {
        let puzzle = hard(8, 9, seed);
        let (searched, proven) =
            (checked(&puzzle, &Control::steps(10_000)), checked(&puzzle, &Control::steps(FOREVER)));
        assert!(proven.is_optimal() && !searched.is_optimal());
        assert_eq!(searched.satisfied, proven.satisfied);
    }
}

#[test]
fn any_shape_budget_and_thread_count_gets_a_legal_loop() {
    let mut random = Rng::with_seed(3);
    for _ in 0..300 {
        let mut side = || 1 + random.usize(..90) * random.usize(..90) / 90;
        let puzzle = random_puzzle(side(), side(), &mut random);
        checked(&puzzle, &Control::steps(random.u64(..40).pow(2)).seed(random.u64(..)).threads(random.usize(1..=5)));
    }
    for (width, height) in [(1, 2000), (2000, 1), (2000, 9), (400, 400)] {
        checked(&hard(width, height, 4), &Control::steps(100));
        checked(&hard(width, height, 4), &Control::time(Duration::from_millis(1)).threads(2));
        checked(&hard(width, height, 4), &Control::time(Duration::ZERO));
    }
}

#[test]
fn grids_of_one_clue_get_their_known_best() {
    let best = |puzzle: Puzzle| {
        let found = checked(&puzzle, &Control::steps(2000));
        (found.satisfied, found.is_optimal())
    };
    assert_eq!(best(filled(30, 30, None)), (0, true));
    // A loop round a corner cell touches three.
    assert_eq!(best(filled(30, 30, Some(0))).0, 897);
    assert_eq!(best(filled(30, 30, Some(4))), (1, true));
    assert_eq!(best(filled(1, 1, Some(3))), (0, true));
    // Only the two ends of a loop in one row have three sides.
    assert_eq!(best(filled(500, 1, Some(3))), (2, true));
    assert!(best(filled(30, 30, Some(3))).0 > 400);
}

#[test]
fn it_stops_as_soon_as_every_clue_is_met() {
    let fence = optimize(&hard(30, 20, 5), &Control::steps(100)).best;
    let mut random = Rng::with_seed(5);
    let clues = (0..600).map(|cell| (random.u8(..5) == 0).then(|| fence.sides(cell / 30, cell % 30))).collect();
    let puzzle = Puzzle::new(30, 20, clues).unwrap();
    for control in [Control::steps(FOREVER), Control::time(Duration::MAX)] {
        assert_eq!(checked(&puzzle, &control).satisfied, puzzle.clue_count());
    }
}

#[test]
fn a_seed_and_steps_repeat_exactly_on_every_kernel() {
    let puzzle = hard(41, 33, 6);
    for threads in [1, 2, 7] {
        let control = Control::steps(2000).seed(9).threads(threads);
        let first = checked(&puzzle, &control);
        assert!(Kernel::available().all(|kernel| optimize(&puzzle, &control.kernel(kernel)) == first));
        assert_ne!(optimize(&puzzle, &control.seed(10)).best, first.best);
    }
}

#[test]
fn more_steps_or_more_threads_meet_more_clues() {
    let total = |control: Control| (0..3).map(|seed| optimize(&hard(70, 70, seed), &control).satisfied).sum::<usize>();
    let base = total(Control::steps(2000));
    assert!(total(Control::steps(8000)) > base && total(Control::steps(2000).threads(4)) > base);
}

#[test]
fn progress_never_falls_and_cancelling_keeps_the_best() {
    let (stop, reports) = (AtomicBool::new(false), Mutex::new(Vec::new()));
    let watch = |now: &Progress| {
        let mut reports = reports.lock().unwrap();
        reports.push(now.satisfied);
        stop.store(reports.len() >= 6, Ordering::Relaxed);
    };
    let found = checked(&hard(50, 50, 7), &Control::steps(FOREVER).threads(2).cancel_on(&stop).on_progress(&watch));
    let reports = reports.into_inner().unwrap();
    assert!(reports.is_sorted() && reports[0] < found.satisfied);
    assert_eq!((reports.len(), reports[6]), (7, found.satisfied));
}
