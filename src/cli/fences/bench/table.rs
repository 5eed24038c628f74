//! The results as text. Solvers are lettered, since a command is too long to head a column.

use super::standings::{Run, Standing};
use std::fmt::Write;

/// The most solvers, ours included: one for each letter.
pub const MOST_SOLVERS: usize = 26;

pub fn letter(solver: usize) -> char {
    char::from(b'A' + solver as u8)
}

pub fn heading(solvers: usize) -> String {
    (0..solvers).fold(format!("{:>6} {:>5} {:>6}", "seed", "size", "clues"), |line, solver| {
        format!("{line}  {:>6} {:>7}", letter(solver), "raw")
    })
}

pub fn case(runs: &[Run]) -> String {
    let mut line = format!("{:>6} {:>5} {:>6}", runs[0].seed, runs[0].size, runs[0].clues);
    for run in runs {
        let _ = write!(line, "  {:>6} {:>7.5}", run.satisfied, run.satisfied as f64 / run.clues as f64);
    }
    for (solver, fault) in runs.iter().enumerate().filter_map(|(solver, run)| Some((solver, run.fault.as_ref()?))) {
        let _ = write!(line, "  ({} {fault})", letter(solver));
    }
    line
}

pub fn summary(standings: &[Standing]) -> String {
    let mut text = "\n   mean raw    relative   wins   ties  losses  faults  solver".to_owned();
    for (nth, Standing { solver, raw, relative, wins, ties, losses, faults, .. }) in standings.iter().enumerate() {
        let _ = write!(
            text,
            "\n{}  {raw:>8.5}  {relative:>10.2}  {wins:>5}  {ties:>5}  {losses:>6}  {faults:>6}  {solver}",
            letter(nth)
        );
    }
    text
}

pub fn cases(cases: &[Vec<Run>]) -> String {
    [heading(cases[0].len())].into_iter().chain(cases.iter().map(|runs| case(runs))).collect::<Vec<_>>().join("\n")
}
