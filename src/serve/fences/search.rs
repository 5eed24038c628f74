//! The search for the best loop, which shows its loops as it finds them.

use super::asked::{Asked, control};
use crate::cli::fences::optimize::Report;
use crate::serve::Refusal;
use crate::serve::job::{Job, Lines};
use gridwise_fences::{Progress, Puzzle, optimize};
use serde_json::json;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// The least time between two loops. A page could not draw them much faster.
const PACE: Duration = Duration::from_millis(50);

pub struct Search {
    puzzle: Puzzle,
    time: Duration,
    seed: u64,
    threads: usize,
}

impl Search {
    pub fn new(asked: &Asked, threads: usize) -> Result<Self, Refusal> {
        let seed = asked.seed.unwrap_or_else(|| fastrand::u64(..));
        Ok(Self { puzzle: asked.entry()?.puzzle, time: asked.time(10)?, seed, threads })
    }

    pub fn run(self, job: &Job, lines: &Lines) -> Report {
        let (began, last_shown) = (Instant::now(), Mutex::new(None));
        let show = |now: &Progress| {
            let (mut last_shown, time) = (last_shown.lock().expect("only this thread has it"), began.elapsed());
            if last_shown.is_none_or(|(score, then)| now.satisfied > score && time >= then + PACE)
                && let Some(answer) = now.best().map(|best| best.to_string())
                && lines.offer(&json!({ "satisfied": now.satisfied, "answer": answer, "seconds": time.as_secs_f64() }))
            {
                *last_shown = Some((now.satisfied, began.elapsed()));
            }
        };
        let control = control(self.time, job).seed(self.seed).threads(self.threads).on_progress(&show);
        Report::new(&optimize(&self.puzzle, &control), began.elapsed())
    }
}
