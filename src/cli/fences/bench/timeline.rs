//! What a solver had at each moment. Time goes by *rungs*, evenly spaced on a log scale.

use std::time::Duration;

/// The time of rung 0, in seconds.
const FIRST: f64 = 1e-3;
const RUNGS_A_DECADE: f64 = 10.0;

/// The last score by each rung. So it stays short, however often a solver reports.
#[derive(Clone, Debug, Default)]
pub struct Timeline(Vec<(u32, usize)>);

/// The first rung at or after a time.
pub fn rung(seconds: f64) -> u32 {
    (RUNGS_A_DECADE * (seconds / FIRST).log10()).ceil() as u32
}

pub fn seconds(rung: u32) -> f64 {
    FIRST * 10_f64.powf(f64::from(rung) / RUNGS_A_DECADE)
}

impl Timeline {
    pub fn note(&mut self, time: Duration, satisfied: usize) {
        let rung = rung(time.as_secs_f64());
        self.0.pop_if(|last| last.0 == rung);
        self.0.push((rung, satisfied));
    }

    pub fn by(&self, rung: u32) -> Option<usize> {
        self.0.iter().rfind(|noted| noted.0 <= rung).map(|noted| noted.1)
    }

    pub fn last(&self) -> Option<usize> {
        self.by(u32::MAX)
    }
}
