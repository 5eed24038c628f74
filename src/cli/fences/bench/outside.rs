//! Runs an outside solver on one case, and survives whatever it does.

use crate::cli::outside::{LINGER, Process};
use std::io::{Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// A hundred times the longest answer to a contest case.
const MOST_OUTPUT: usize = 1 << 20;

/// How often the solver is looked at, and so how exactly it is timed.
const POLL: Duration = Duration::from_millis(1);

/// What the command printed, or why that does not count.
pub fn run(command: &str, case: String, limit: Duration, stop: &AtomicBool) -> Result<String, String> {
    let began = Instant::now();
    let (mut solver, mut stdin, stdout) =
        Process::start(command).map_err(|error| format!("could not start: {error}"))?;
    // A solver need not read its input, and a pipe that fails has simply ended.
    thread::spawn(move || stdin.write_all(case.as_bytes()));
    let (sender, output) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        let _ = stdout.take(MOST_OUTPUT as u64 + 1).read_to_end(&mut bytes);
        sender.send(bytes)
    });
    let mut printed = None;
    while !solver.has_ended() {
        printed = printed.or_else(|| output.try_recv().ok());
        within_limit(printed.as_deref())?;
        if began.elapsed() > limit || stop.load(Ordering::Relaxed) {
            return Err(format!("ran past the limit of {}", humantime::format_duration(limit)));
        }
        thread::sleep(POLL);
    }
    // Anything that it left running would hold the pipes open.
    let status = solver.end().map_err(|error| format!("was lost: {error}"))?.status;
    let printed = printed.or_else(|| output.recv_timeout(LINGER).ok());
    within_limit(printed.as_deref())?;
    if !status.success() {
        return Err(format!("crashed with {status}{}", solver.last_words()));
    }
    printed.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).ok_or_else(|| "left its output open".to_owned())
}

fn within_limit(printed: Option<&[u8]>) -> Result<(), String> {
    match printed {
        Some(bytes) if bytes.len() > MOST_OUTPUT => Err(format!("printed more than {} MiB", MOST_OUTPUT >> 20)),
        _ => Ok(()),
    }
}
