//! The speed figures of the manual: `cargo bench -p gridwise-fences -- [kernels|overrun|scale|budgets|exact]`.

use fastrand::Rng;
use gridwise_fences::{Control, Kernel, Optimized, Puzzle, contest, optimize};
use std::time::{Duration, Instant};

/// Clue mixes, as bags to draw each cell from.
const MIXES: [(&str, &str); 4] = [
    ("full", "0011223"),
    ("half full", "0011223-------"),
    ("sparse", "0123--------------------"),
    ("mostly 0s", "0000000123-"),
];

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 5] =
        [("kernels", kernels), ("overrun", overrun), ("scale", scale), ("budgets", budgets), ("exact", exact)];
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            part();
        }
    }
}

fn grid(side: usize, bag: &str, seed: u64) -> Puzzle {
    let mut random = Rng::with_seed(seed);
    let clues = (0..side * side).map(|_| random.choice(bag.as_bytes()).and_then(|mark| mark.checked_sub(b'0')));
    Puzzle::new(side, side, clues.collect()).expect("the bags hold clues")
}

fn timed(puzzle: &Puzzle, control: &Control) -> (Optimized, Duration) {
    let began = Instant::now();
    (optimize(puzzle, control), began.elapsed())
}

fn share(found: &Optimized) -> f64 {
    found.satisfied as f64 / found.clues as f64
}

/// The same moves on each kernel, in turns, keeping each one's best time.
fn kernels() {
    const STEPS: u64 = 100_000;
    let puzzle = grid(60, MIXES[1].1, 0);
    let mut best: Vec<(Kernel, Duration)> = Kernel::available().map(|kernel| (kernel, Duration::MAX)).collect();
    for _ in 0..5 {
        for (kernel, time) in &mut best {
            *time = timed(&puzzle, &Control::steps(STEPS).kernel(*kernel)).1.min(*time);
        }
    }
    let portable = best[best.len() - 1].1;
    for (kernel, time) in best {
        let speed = STEPS as f64 / time.as_secs_f64();
        println!(
            "  {:<9} {speed:>7.0} steps a second, {:.2} times portable",
            kernel.name(),
            portable.div_duration_f64(time)
        );
    }
}

fn overrun() {
    for limit in [1, 10, 100, 1000].map(Duration::from_millis) {
        let runs = [8, 30, 100].into_iter().flat_map(|side| MIXES.map(|(_, bag)| grid(side, bag, 1)));
        let times =
            runs.flat_map(|puzzle| [1, 2].map(|threads| timed(&puzzle, &Control::time(limit).threads(threads)).1));
        println!("  {limit:?}: at worst {:.2?} over", times.max().unwrap_or_default().saturating_sub(limit));
    }
}

fn scale() {
    for (name, bag) in MIXES {
        let brief = Control::time(Duration::from_millis(100));
        let small = (0..20).map(|seed| share(&optimize(&grid(100, bag, seed), &brief))).sum::<f64>() / 20.0;
        let large = share(&optimize(&grid(1000, bag, 0), &Control::time(Duration::from_secs(10))));
        println!(
            "  {name:<10} 100x100 in 0.1 s: {small:.4}, 1000x1000 in 10 s: {large:.4}, ratio {:.4}",
            large / small
        );
    }
}

/// Two threads against one that has twice the time.
fn budgets() {
    let ratio = |seed: u64| {
        let score = |seconds, threads| {
            optimize(&contest::case(seed), &Control::time(Duration::from_secs(seconds)).threads(threads)).satisfied
        };
        score(5, 2) as f64 / score(10, 1) as f64
    };
    println!("  two threads for 5 s against one for 10 s: mean ratio {:.5}", (1..=30).map(ratio).sum::<f64>() / 30.0);
}

fn exact() {
    for side in [4, 6, 8] {
        let runs: Vec<_> =
            (0..20).map(|seed| timed(&grid(side, MIXES[0].1, seed), &Control::time(Duration::from_secs(1)))).collect();
        let proven = runs.iter().filter(|(found, _)| found.is_optimal()).count();
        let slowest = runs.iter().map(|&(_, time)| time).max().unwrap_or_default();
        println!("  {side}x{side}: {proven} of {} proven, the slowest in {slowest:.2?}", runs.len());
    }
}
