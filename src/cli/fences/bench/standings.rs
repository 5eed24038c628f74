//! The contest's scoring of solvers against one another.

use super::history::{self, History};
use serde::Serialize;
use std::cmp::Ordering;

/// One solver on one case.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Run {
    pub seed: u64,
    pub size: usize,
    pub clues: usize,
    pub satisfied: usize,
    pub seconds: f64,
    /// Why it scores 0.
    pub fault: Option<String>,
    /// The clues met along the way. After a fault it is empty.
    #[serde(skip)]
    pub history: History,
}

#[derive(Debug, Serialize)]
pub struct Standing<'a> {
    pub solver: &'a str,
    /// The mean share of clues met.
    pub raw: f64,
    /// 1,000,000 times the mean of the score over the best score of any solver.
    pub relative: f64,
    /// The cases on which it beat, matched and fell short of the best of the others.
    pub wins: usize,
    pub ties: usize,
    pub losses: usize,
    pub faults: usize,
    /// Seconds, and the mean raw score by then. It starts when every case has a loop or a fault, and ends at `raw`.
    pub curve: Vec<(f64, f64)>,
    pub cases: Vec<&'a Run>,
}

fn share(part: usize, whole: usize) -> f64 {
    if whole == 0 { 0.0 } else { part as f64 / whole as f64 }
}

fn curve(runs: &[&Run]) -> Vec<(f64, f64)> {
    let end = runs.iter().map(|run| run.seconds).fold(history::seconds(0), f64::max);
    let raw_by = |rung: u32| {
        let met = |run: &Run| run.history.by(rung).or(run.fault.as_ref().map(|_| 0));
        Some(runs.iter().map(|run| Some(share(met(run)?, run.clues))).sum::<Option<f64>>()? / runs.len() as f64)
    };
    let times = (0..history::rung(end)).map(|rung| (history::seconds(rung), rung)).chain([(end, u32::MAX)]);
    times.filter_map(|(seconds, rung)| Some((seconds, raw_by(rung)?))).collect()
}

/// `cases` has, for each seed, a run of each solver.
pub fn standings<'a>(solvers: &[&'a str], cases: &'a [Vec<Run>]) -> Vec<Standing<'a>> {
    let standing = |(nth, &solver): (usize, &&'a str)| {
        let mean = |of: &dyn Fn(&[Run]) -> f64| cases.iter().map(|runs| of(runs)).sum::<f64>() / cases.len() as f64;
        let best_other =
            |runs: &[Run]| (0..runs.len()).filter(|&other| other != nth).map(|other| runs[other].satisfied).max();
        let count = |order: Ordering| {
            cases
                .iter()
                .filter(|runs| best_other(runs).is_some_and(|best| runs[nth].satisfied.cmp(&best) == order))
                .count()
        };
        let own: Vec<&Run> = cases.iter().map(|runs| &runs[nth]).collect();
        Standing {
            solver,
            raw: mean(&|runs| share(runs[nth].satisfied, runs[nth].clues)),
            relative: 1e6
                * mean(&|runs| share(runs[nth].satisfied, runs[nth].satisfied.max(best_other(runs).unwrap_or(0)))),
            wins: count(Ordering::Greater),
            ties: count(Ordering::Equal),
            losses: count(Ordering::Less),
            faults: own.iter().filter(|run| run.fault.is_some()).count(),
            curve: curve(&own),
            cases: own,
        }
    };
    solvers.iter().enumerate().map(standing).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_is_the_mean_of_what_each_case_had_by_then() {
        let run = |notes: &[(u64, usize)]| {
            let mut run = Run { clues: 8, seconds: 0.9, ..Run::default() };
            notes.iter().for_each(|&(millis, met)| run.history.note(std::time::Duration::from_millis(millis), met));
            Run { fault: notes.is_empty().then(String::new), ..run }
        };
        let runs = [run(&[(1, 2), (85, 3), (90, 4)]), run(&[(9, 4), (850, 8)]), run(&[]), run(&[(2, 0)])];
        let mut curve = curve(&runs.each_ref());
        curve.dedup_by_key(|point| point.1);
        assert_eq!(curve, [(0.01, 6.0 / 32.0), (0.1, 8.0 / 32.0), (0.9, 12.0 / 32.0)]);
    }

    #[test]
    fn scores_follow_a_worked_example() {
        let case = |scores: [usize; 2]| scores.map(|satisfied| Run { clues: 16, satisfied, ..Run::default() }).to_vec();
        let cases = [case([8, 4]), case([12, 12]), case([4, 16]), case([0, 0])];
        let table: Vec<_> =
            standings(&["a", "b"], &cases).iter().map(|s| (s.raw, s.relative, s.wins, s.ties, s.losses)).collect();
        // a: (1 + 1 + 1/4 + 0) / 4 of the best. b: (1/2 + 1 + 1 + 0) / 4.
        assert_eq!(table, [(0.375, 562_500.0, 1, 2, 1), (0.5, 625_000.0, 1, 2, 1)]);
    }
}
