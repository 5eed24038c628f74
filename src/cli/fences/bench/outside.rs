//! Runs an outside solver on one case, and survives whatever it does.

use super::history::History;
use crate::cli::outside::{LINGER, Process};
use std::io::{BufRead, BufReader, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// Over a thousand of the longest answers to a contest case.
const MOST_OUTPUT: u64 = 16 << 20;

/// How often the solver is looked at, and so how exactly it is timed.
const POLL: Duration = Duration::from_millis(1);

/// The lines that the command printed, or why that does not count.
pub fn run(command: &str, case: String, limit: Duration, stop: &AtomicBool) -> Result<History<String>, String> {
    let began = Instant::now();
    let (mut solver, mut stdin, stdout) =
        Process::start(command).map_err(|error| format!("could not start: {error}"))?;
    // A solver need not read its input, and a pipe that fails has simply ended.
    thread::spawn(move || stdin.write_all(case.as_bytes()));
    let (sender, output) = mpsc::channel();
    thread::spawn(move || sender.send(lines(stdout, began)));
    let mut printed = None;
    while !solver.has_ended() {
        printed = printed.or(output.try_recv().ok().transpose()?);
        if began.elapsed() > limit || stop.load(Ordering::Relaxed) {
            return Err(format!("ran past the limit of {}", humantime::format_duration(limit)));
        }
        thread::sleep(POLL);
    }
    // Anything that it left running would hold the pipes open.
    let status = solver.end().map_err(|error| format!("was lost: {error}"))?.status;
    let printed = printed.or(output.recv_timeout(LINGER).ok().transpose()?);
    if !status.success() {
        return Err(format!("crashed with {status}{}", solver.last_words()));
    }
    printed.ok_or_else(|| "left its output open".to_owned())
}

fn lines(output: impl Read, began: Instant) -> Result<History<String>, String> {
    let (mut output, mut lines) = (BufReader::new(output.take(MOST_OUTPUT + 1)), History::default());
    for line in (&mut output).split(b'\n').map_while(Result::ok).filter(|line| !line.trim_ascii().is_empty()) {
        lines.note(began.elapsed(), String::from_utf8_lossy(&line).into_owned());
    }
    if output.get_ref().limit() == 0 { Err(format!("printed more than {} MiB", MOST_OUTPUT >> 20)) } else { Ok(lines) }
}
