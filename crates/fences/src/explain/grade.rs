//! How hard a puzzle is. `docs/grades.md` says what the numbers mean.

use super::clock::{Clock, Stopped};
use super::engine::Engine;
use super::reasoner::Reasoner;
use super::unexplained::only_solution;
use super::{Level, Technique, Unexplained};
use crate::{Control, Loop, Puzzle};

/// How hard a puzzle is. It is the same for the puzzle turned or mirrored.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// The level of [`Self::hardest`].
    pub level: Level,
    /// A finer measure, higher for harder. Its scale may change from release to release.
    pub rating: f64,
    /// The hardest technique that the puzzle needs.
    pub hardest: Technique,
}

/// Grades a puzzle by the reasoning that it takes. It works on one thread.
///
/// # Errors
///
/// The puzzle does not have exactly one solution, or the work is stopped.
pub fn grade(puzzle: &Puzzle, control: &Control) -> Result<Grade, Unexplained> {
    let mut clock = Clock::start(control);
    Ok(grade_known(puzzle, &only_solution(puzzle, &mut clock)?, &mut clock)?)
}

/// [`grade`], for a puzzle whose only solution is known.
pub(crate) fn grade_known(puzzle: &Puzzle, solution: &Loop, clock: &mut Clock) -> Result<Grade, Stopped> {
    let mut engine = Engine::of(puzzle);
    engine.aim_at(solution);
    let mut reasoner = Reasoner::new(engine);
    let (mut hardest, mut effort) = (Technique::Zero, 0);
    while let Some(draft) = reasoner.advance(clock)? {
        hardest = hardest.max(draft.technique);
        effort += draft.length() << (2 * draft.technique.level() as usize);
    }
    Ok(Grade { level: hardest.level(), rating: (effort as f64).log2(), hardest })
}
