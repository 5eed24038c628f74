//! Runs an outside solver on one case, and survives whatever it does.

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// A hundred times the longest answer to a contest case.
const MOST_OUTPUT: usize = 1 << 20;

/// The end of standard error that is kept, to say why a solver crashed.
const LAST_WORDS: usize = 1 << 12;

/// How often the solver is looked at, and so how exactly it is timed.
const POLL: Duration = Duration::from_millis(1);

/// How long its pipes may stay open after it has ended.
const LINGER: Duration = Duration::from_secs(1);

/// What the command printed, or why that does not count.
pub fn run(command: &str, case: String, limit: Duration, stop: &AtomicBool) -> Result<String, String> {
    let began = Instant::now();
    let mut solver = Solver::start(command).map_err(|error| format!("could not start: {error}"))?;
    let (output, errors) = solver.connect(case);
    let mut printed = None;
    let status = loop {
        if let Some(status) = solver.status().map_err(|error| format!("was lost: {error}"))? {
            break status;
        }
        printed = printed.or_else(|| output.try_recv().ok());
        within_limit(printed.as_deref())?;
        if began.elapsed() > limit || stop.load(Ordering::Relaxed) {
            return Err(format!("ran past the limit of {}", humantime::format_duration(limit)));
        }
        thread::sleep(POLL);
    };
    // Anything that it left running would hold the pipes open.
    drop(solver);
    let printed = printed.or_else(|| output.recv_timeout(LINGER).ok());
    within_limit(printed.as_deref())?;
    if !status.success() {
        let errors = errors.recv_timeout(LINGER).unwrap_or_default();
        let last = String::from_utf8_lossy(&errors)
            .lines()
            .rfind(|line| !line.trim().is_empty())
            .map(|line| format!(", saying {:?}", line.trim().chars().take(200).collect::<String>()));
        return Err(format!("crashed with {status}{}", last.unwrap_or_default()));
    }
    printed.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).ok_or_else(|| "left its output open".to_owned())
}

fn within_limit(printed: Option<&[u8]>) -> Result<(), String> {
    match printed {
        Some(bytes) if bytes.len() > MOST_OUTPUT => Err(format!("printed more than {} MiB", MOST_OUTPUT >> 20)),
        _ => Ok(()),
    }
}

/// A shell command. Dropping it kills it, with all that it has started.
struct Solver(Child);

impl Solver {
    fn start(command: &str) -> io::Result<Self> {
        let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
        let mut shell = Command::new(shell);
        shell.args([flag, command]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut shell, 0);
        shell.spawn().map(Self)
    }

    /// Feeds it the case. Its standard output, and the end of its standard error, arrive when they close.
    fn connect(&mut self, case: String) -> (Receiver<Vec<u8>>, Receiver<Vec<u8>>) {
        let pipes = self.0.stdin.take().zip(self.0.stdout.take()).zip(self.0.stderr.take());
        let ((mut stdin, stdout), mut stderr) = pipes.expect("all three are piped");
        // A solver need not read its input, and a pipe that fails has simply ended.
        thread::spawn(move || stdin.write_all(case.as_bytes()));
        let output = collect(move |bytes| drop(stdout.take(MOST_OUTPUT as u64 + 1).read_to_end(bytes)));
        let errors = collect(move |bytes| {
            while let Ok(1..) = (&mut stderr).take(LAST_WORDS as u64).read_to_end(bytes) {
                bytes.drain(..bytes.len().saturating_sub(LAST_WORDS));
            }
        });
        (output, errors)
    }

    fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        // Each of these fails only if there is nothing left to end.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn collect(read: impl FnOnce(&mut Vec<u8>) + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        read(&mut bytes);
        sender.send(bytes)
    });
    receiver
}
