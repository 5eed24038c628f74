//! How a round spends its share of the budget: the windows' size, and the anneal's length and heat.
//!
//! The constants were fitted together on contest cases with seeds above 100, at budgets from 10 ms
//! to 5 s. The fit is flat, so none of them needs its second digit.

use super::board::Board;
use super::kernel::Stage;
use super::window::Shape;
use crate::colouring::Colouring;
use crate::control::Meter;
use fastrand::Rng;

/// A window's mean side, given a budget of one step for each cell of the grid. A larger window can
/// undo larger mistakes, but its copies less often come out as good as the board.
const SIDE: f64 = 9.4;
/// What the side gains for each factor of e in the budget, and the range that it stays in.
const SIDE_GROWTH: f64 = 1.0;
const SIDES: (f64, f64) = (7.0, 16.0);
/// What the side loses from the first round to the last. The large features are settled first.
const SIDE_DECLINE: f64 = 5.0;
/// How far each round's width and height stray from the mean, so that frames fall in new places.
const SIDE_SPREAD: f64 = 2.5;

/// The most windows in a batch. With more, each has too few copies to choose from.
const MOST_WINDOWS: usize = 64;

/// The sweeps that only bend, after each one that rewires. They cost a fifth as much.
const BENDS: usize = 5;

/// An anneal gets `LENGTH * total ^ LENGTH_POWER` of the total cycles that its window can have.
/// So a larger budget goes partly into longer anneals, and partly into more rounds.
const LENGTH: f64 = 1.1;
const LENGTH_POWER: f64 = 0.42;
/// The fewest cycles that still cool, and the most that keep progress reports coming.
const CYCLES: (usize, usize) = (2, 1000);
/// The most cycles that an anneal gains on the last round's. Early rounds are brief on any budget,
/// so an easy grid ends at once, and a search that is called off has a good loop.
const RAMP: usize = 10;

/// The first and last temperatures, in clues, on a grid that is all clues.
const HOT: f64 = 1.05;
const COOL: f64 = 0.4;
/// Their share on a grid with hardly any. Fewer clues hold a cell less firmly.
const SPARSE_HEAT: f64 = 0.5;
/// The first and last prices of an extra loop. Cheap loops rewire freely, and dear ones close.
const PRICES: (f64, f64) = (1.1, 1.75);
/// The temperatures on the way. More would need more pools of noise, and score the same.
const STAGES: usize = 12;
/// The temperature of the last cycle, which joins whatever loops are left.
const QUENCH: f64 = 0.15;

/// The share of cycles that end in breeding. More makes the copies alike too soon, and they settle for less.
const BREEDING: f64 = 0.4;
/// The share of an anneal that comes before any breeding. While it is hot, a lead is only noise.
const BREEDING_FROM: f64 = 0.5;

/// A step is the time of one sweep that bends, over this many cells in every lane.
const CELLS_A_STEP: f64 = 256.0;
/// In such sweeps: the rest of a cycle, loading and taking a window, and a batch's own overhead.
const REWIRING_COST: f64 = 4.7;
const WINDOW_COST: f64 = 2.0;
const BATCH_COST: f64 = 12.0;
/// The cells of the grid whose share of the loop is traced in a step.
const CELLS_TRACED_A_STEP: usize = 1500;

pub fn steps_to_trace(colouring: &Colouring) -> u64 {
    1 + (colouring.width() * colouring.height() / CELLS_TRACED_A_STEP) as u64
}

/// The size of the next round's windows. On a narrow grid they are longer, to keep their area.
pub fn shape(colouring: &Colouring, meter: &Meter, random: &mut Rng) -> Shape {
    let (width, height) = (colouring.width(), colouring.height());
    let steps_a_cell = meter.steps_in_all() / (width * height) as f64;
    let mean = (SIDE + SIDE_GROWTH * steps_a_cell.ln()).clamp(SIDES.0, SIDES.1) + SIDE_DECLINE * (0.5 - meter.spent());
    let mut side = || (mean + SIDE_SPREAD * (2.0 * random.f64() - 1.0)).round() as usize;
    let (across, down) = (side(), side());
    let area = across * down;
    Shape { width: (area / down.min(height)).min(width), height: (area / across.min(width)).min(height) }
}

/// The work of one round.
pub struct Plan {
    /// The times that each worker takes a batch.
    pub waves: usize,
    pub stages: Vec<Stage>,
    pub steps_a_wave: u64,
}

impl Plan {
    pub fn new(board: &Board, shape: Shape, windows: usize, workers: usize, round: usize, meter: &Meter) -> Self {
        let waves = windows.div_ceil(workers * MOST_WINDOWS);
        let sweep = shape.cells() as f64 / CELLS_A_STEP;
        let cycle = (BENDS as f64 + REWIRING_COST) * sweep;
        let total = meter.steps_in_all() / waves as f64 / cycle;
        let cycles = (LENGTH * total.powf(LENGTH_POWER)) as usize;
        let cycles = cycles.min(RAMP.saturating_mul(round + 1)).clamp(CYCLES.0, CYCLES.1);
        let overhead = (WINDOW_COST * windows.div_ceil(waves * workers) as f64 + BATCH_COST) * sweep;
        Self {
            waves,
            stages: cooling(board, cycles),
            steps_a_wave: ((cycles + 1) as f64 * cycle + overhead).ceil() as u64,
        }
    }
}

/// So many cycles from hot to cool, and one more to quench.
fn cooling(board: &Board, cycles: usize) -> Vec<Stage> {
    let between = |(from, to): (f64, f64), share: f64| from + (to - from) * share;
    let cells = board.colouring().width() * board.colouring().height();
    let heat = between((SPARSE_HEAT, 1.0), board.clue_count() as f64 / cells as f64);
    let stages = cycles.min(STAGES);
    let stage = |nth: usize| {
        let share = nth as f64 / (stages - 1) as f64;
        Stage {
            temperature: heat * between((HOT, COOL), share),
            price: Some(between(PRICES, share)),
            cycles: cycles * (nth + 1) / stages - cycles * nth / stages,
            bends: BENDS,
            breeding: if share < BREEDING_FROM { 0.0 } else { BREEDING },
        }
    };
    let quench = Stage { temperature: QUENCH, price: None, cycles: 1, bends: BENDS, breeding: 0.0 };
    (0..stages).map(stage).chain([quench]).collect()
}
