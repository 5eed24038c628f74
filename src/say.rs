//! Standard output and standard error. Colour is dropped unless they are a terminal that wants it.

use crate::failure::Failure;
use indicatif::{ProgressBar, ProgressStyle};
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

/// The most characters of another program's words that a message repeats.
const QUOTED: usize = 200;

pub fn is_to_a_terminal() -> bool {
    io::stdout().is_terminal()
}

/// The width of standard output, if it is a terminal.
pub fn columns() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
}

/// Prints a result, and a newline.
pub fn result(text: impl Display) -> Result<(), Failure> {
    let mut out = BufWriter::new(anstream::stdout().lock());
    writeln!(out, "{text}").and_then(|()| out.flush()).map_err(unwritten)
}

/// Prints what is not text, as it is.
pub fn bytes(bytes: &[u8]) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).map_err(unwritten)
}

fn unwritten(error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::Other(format!("cannot write to standard output: {error}")),
    }
}

pub fn json(value: &impl serde::Serialize) -> Result<(), Failure> {
    result(to_json(value))
}

pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("results have only string keys")
}

/// A progress bar on standard error, if that is a terminal.
pub fn bar(length: u64, template: &'static str) -> ProgressBar {
    let bar =
        ProgressBar::new(length).with_style(ProgressStyle::with_template(template).expect("the template is good"));
    bar.tick();
    bar
}

/// Prints to standard error. If that is closed there is nobody left to tell.
pub fn aside(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn note(text: impl Display) {
    let bold = anstyle::Style::new().bold();
    aside(format_args!("{bold}note:{bold:#} {text}"));
}

/// Another program's words, made fit for a message.
pub fn quoted(line: &str) -> String {
    format!("{:?}", line.trim().chars().take(QUOTED).collect::<String>())
}
