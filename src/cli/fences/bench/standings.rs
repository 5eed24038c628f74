//! The contest's scoring of solvers against one another.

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
    pub cases: Vec<&'a Run>,
}

/// `cases` has, for each seed, a run of each solver.
pub fn standings<'a>(solvers: &[&'a str], cases: &'a [Vec<Run>]) -> Vec<Standing<'a>> {
    let share = |part: usize, whole: usize| if whole == 0 { 0.0 } else { part as f64 / whole as f64 };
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
        Standing {
            solver,
            raw: mean(&|runs| share(runs[nth].satisfied, runs[nth].clues)),
            relative: 1e6
                * mean(&|runs| share(runs[nth].satisfied, runs[nth].satisfied.max(best_other(runs).unwrap_or(0)))),
            wins: count(Ordering::Greater),
            ties: count(Ordering::Equal),
            losses: count(Ordering::Less),
            faults: cases.iter().filter(|runs| runs[nth].fault.is_some()).count(),
            cases: cases.iter().map(|runs| &runs[nth]).collect(),
        }
    };
    solvers.iter().enumerate().map(standing).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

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
