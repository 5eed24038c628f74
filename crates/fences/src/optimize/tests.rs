//! The kernels and the tour against plain methods, on seeded random boards.

use super::batch;
use super::board::Board;
use super::kernel::{Job, Kernel, LANES, Noise, Outcome, Stage, anneal_one_lane};
use super::tour::Tour;
use super::window::{Lattice, Shape};
use crate::colouring::Colouring;
use crate::{Control, Puzzle, optimize};
use fastrand::Rng;
use std::ops::RangeInclusive;

/// Hot and cheap, so that every kind of flip is made and many lanes end with several loops.
const STAGES: [Stage; 3] = [
    Stage { temperature: 0.9, price: Some(1.2), cycles: 3, bends: 1, breeding: 0.5 },
    Stage { temperature: 0.4, price: Some(1.8), cycles: 2, bends: 2, breeding: 1.0 },
    Stage { temperature: 0.2, price: None, cycles: 1, bends: 0, breeding: 0.0 },
];

struct Case {
    puzzle: Puzzle,
    board: Board,
    lattice: Lattice,
    tour: Tour,
    windows: Vec<usize>,
}

/// A winding loop, or a small one, with windows of any shape over it.
fn case(sides: RangeInclusive<usize>, random: &mut Rng) -> Option<Case> {
    let (width, height) = (random.usize(sides.clone()), random.usize(sides.clone()));
    let shape = Shape {
        width: random.usize(sides.start().div_ceil(3)..=width.min(12)),
        height: random.usize(sides.start().div_ceil(3)..=height.min(12)),
    };
    case_of(width, height, shape, 20, random)
}

fn case_of(width: usize, height: usize, shape: Shape, most_windows: usize, random: &mut Rng) -> Option<Case> {
    let mut draw = || {
        Puzzle::new(
            width,
            height,
            (0..width * height).map(|_| random.choice([0, 0, 1, 2, 3, 4, 9, 9]).filter(|&clue| clue < 9)).collect(),
        )
    };
    let (other, puzzle) = (draw().unwrap(), draw().unwrap());
    let colouring = match random.u8(..5) {
        0 => super::start::best_square(&other),
        _ => optimize(&other, &Control::steps(30).memory(0)).best.colouring().clone(),
    };
    let lattice = Lattice::random(&colouring, shape, random);
    let tour = Tour::trace(&colouring, &lattice);
    let mut windows = tour.windows(&colouring, &lattice);
    windows.truncate(most_windows);
    (!windows.is_empty()).then(|| Case { board: Board::new(&puzzle, colouring), puzzle, lattice, tour, windows })
}

fn for_each_case(count: u64, sides: RangeInclusive<usize>, check: impl FnMut(&Case, &Job)) {
    for_each((0..count).filter_map(|seed| case(sides.clone(), &mut Rng::with_seed(seed))), check);
}

fn for_each(cases: impl Iterator<Item = Case>, mut check: impl FnMut(&Case, &Job)) {
    let noise = Noise::new();
    for (seed, case) in (0..).zip(cases) {
        let mut random = Rng::with_seed(seed);
        let windows: Vec<_> = case
            .windows
            .iter()
            .map(|&number| (case.lattice.window(number), case.tour.among(|other| other == number)))
            .collect();
        let sheet = batch::load(&case.board, &windows, &mut random);
        let stages = &STAGES[..random.usize(1..=3)];
        check(
            &case,
            &Job { sheet: &sheet, stages, copies: LANES / windows.len(), noise: &noise, seed, is_over: &|| false },
        );
    }
}

fn with_lane(board: &Board, case: &Case, number: usize, outcome: &Outcome, lane: usize) -> Board {
    let (mut board, window) = (board.clone(), case.lattice.window(number));
    board.flip(window, &batch::flips(outcome, lane, &board, window));
    board
}

fn assert_kernels_agree(job: &Job) {
    let outcomes: Vec<_> = Kernel::available().chain([Kernel::PLAIN_512]).map(|kernel| kernel.anneal(job)).collect();
    assert!(outcomes.iter().all(|outcome| outcome.is_some() && *outcome == outcomes[0]));
}

/// A plan's windows have sides of up to 21, or as many cells on a narrow grid.
#[test]
fn every_kernel_gives_the_same_bits_for_every_shape_of_window() {
    let square = (1..=21).flat_map(|width| (1..=21).map(move |height| Shape { width, height }));
    let narrow = (1..21).flat_map(|side| [(side, 441 / side), (441 / side, side)]);
    let shapes = square.chain(narrow.map(|(width, height)| Shape { width, height }));
    let mut random = Rng::with_seed(1);
    let cases = shapes.map(|shape| {
        let mut draw =
            || case_of(shape.width + random.usize(..9), shape.height + random.usize(..9), shape, 20, &mut random);
        std::iter::repeat_with(&mut draw).flatten().next().unwrap()
    });
    for_each(cases, |_, job| assert_kernels_agree(job));
}

#[test]
fn every_kernel_gives_the_same_bits_however_the_lanes_are_shared() {
    let mut random = Rng::with_seed(1);
    let cases = (1..=64).map(|windows| {
        let cases = std::iter::repeat_with(|| case_of(50, 50, Shape { width: 4, height: 3 }, windows, &mut random));
        cases.flatten().find(|case| case.windows.len() == windows).unwrap()
    });
    for_each(cases, |_, job| assert_kernels_agree(job));
}

#[test]
fn without_breeding_a_lane_makes_the_moves_of_the_plain_anneal() {
    let mut moved = 0;
    for_each_case(150, 1..=20, |case, job| {
        let stages: Vec<Stage> = job.stages.iter().map(|&stage| Stage { breeding: 0.0, ..stage }).collect();
        let job = &Job { stages: &stages, ..*job };
        let outcome = Kernel::fastest().anneal(job).unwrap();
        for (nth, &number) in case.windows.iter().enumerate() {
            for lane in batch::lanes_of(nth, case.windows.len()).step_by(37) {
                let plain: Colouring = anneal_one_lane(job, lane, &case.board, case.lattice.window(number));
                assert_eq!(*with_lane(&case.board, case, number, &outcome, lane).colouring(), plain);
                moved += usize::from(plain != *case.board.colouring());
            }
        }
    });
    assert!(moved > 1000);
}

#[test]
fn a_lane_has_a_score_exactly_when_it_leaves_one_loop() {
    let mut seen = [0; 2];
    for_each_case(150, 1..=20, |case, job| {
        let outcome = Kernel::fastest().anneal(job).unwrap();
        for (nth, &number) in case.windows.iter().enumerate() {
            for lane in batch::lanes_of(nth, case.windows.len()).step_by(5) {
                let board = with_lane(&case.board, case, number, &outcome, lane);
                let colouring = board.colouring();
                let is_met =
                    |&index: &usize| board.clue(index) == Some(colouring.sides(index)) && board.clue(index) != Some(4);
                let met = case.lattice.window(number).sites(colouring).filter(is_met).count();
                // The sheet counts sides modulo 4, so a loop round a lone 0 seems to meet it.
                let lone = colouring.cells().iter().filter(|&&inside| inside).count() == 1;
                assert_eq!(outcome.score(lane).is_some(), colouring.is_one_loop());
                assert!(outcome.score(lane).is_none_or(|score| score == met || (lone && score == met + 1)));
                assert_eq!(board.satisfied(), Board::new(&case.puzzle, colouring.clone()).satisfied());
                seen[usize::from(colouring.is_one_loop())] += 1;
            }
        }
    });
    assert!(seen.iter().all(|&count| count > 1000), "{seen:?}");
}

#[test]
fn the_tour_takes_a_change_exactly_when_one_loop_is_left() {
    let mut seen = [0; 2];
    for_each_case(300, 24..=40, |case, job| {
        let outcome = Kernel::fastest().anneal(job).unwrap();
        let (mut board, mut tour) = (case.board.clone(), Tour::trace(case.board.colouring(), &case.lattice));
        for (nth, &number) in case.windows.iter().enumerate() {
            for lane in batch::best_lanes(&outcome, batch::lanes_of(nth, case.windows.len()), 10) {
                let changed = with_lane(&board, case, number, &outcome, lane);
                let taken = tour.rewire(number, |entry| case.lattice.window(number).follow(changed.colouring(), entry));
                assert_eq!(taken, changed.colouring().is_one_loop());
                seen[usize::from(taken)] += 1;
                if taken {
                    board = changed;
                }
            }
        }
    });
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}
