//! Runs an outside solver on one case, and survives whatever it does.

use super::history::History;
use crate::cli::outside::{LINGER, Process};
use crate::input;
use gridwise_fences::{Loop, Puzzle};
use std::io::{BufReader, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// A hundred times the longest answer to a contest case.
const LONGEST_LINE: usize = 1 << 20;

/// How often the solver is looked at, and so how exactly it is timed.
const POLL: Duration = Duration::from_millis(1);

/// The scores of the answers that the command printed, or why they do not count.
pub fn run(command: &str, puzzle: &Puzzle, limit: Duration, stop: &AtomicBool) -> Result<History, String> {
    let (case, puzzle, began) = (puzzle.to_string(), puzzle.clone(), Instant::now());
    let (mut solver, mut stdin, stdout) =
        Process::start(command).map_err(|error| format!("could not start: {error}"))?;
    // A solver need not read its input, and a pipe that fails has simply ended.
    thread::spawn(move || stdin.write_all(case.as_bytes()));
    let (sender, output) = mpsc::channel();
    thread::spawn(move || sender.send(scores(stdout, &puzzle, began)));
    let mut printed = None;
    while !solver.has_ended() {
        printed = printed.or(output.try_recv().ok().transpose()?);
        if began.elapsed() > limit || stop.load(Ordering::Relaxed) {
            return Err(format!("ran past the --limit of {}", humantime::format_duration(limit)));
        }
        thread::sleep(POLL);
    }
    // Anything that it left running would hold the pipes open.
    let status = solver.end().map_err(|error| format!("was lost: {error}"))?.status;
    let printed = printed.or(output.recv_timeout(LINGER).ok().transpose()?);
    if !status.success() {
        return Err(format!("crashed with {status}{}", solver.last_words()));
    }
    match printed {
        None => Err("left its output open".to_owned()),
        Some(history) if history.last().is_none() => Err("printed no answer".to_owned()),
        Some(history) => Ok(history),
    }
}

fn scores(output: impl Read, puzzle: &Puzzle, began: Instant) -> Result<History, String> {
    let mut history = History::default();
    for (number, line) in (1_u64..).zip(input::lines(BufReader::new(output), LONGEST_LINE)) {
        let answer = line.ok_or_else(|| format!("printed a line of more than {} MiB", LONGEST_LINE >> 20))?;
        let time = began.elapsed();
        if !answer.trim().is_empty() {
            let fence = Loop::from_answer(&answer, puzzle)
                .map_err(|error| format!("answered illegally on line {number}: {error}"))?;
            if answer.contains(char::is_lowercase) {
                return Err("answered in lower case, which the contest refuses".to_owned());
            }
            history.note(time, puzzle.score(&fence));
        }
    }
    Ok(history)
}
