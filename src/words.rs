//! Numbers as the command says them.

use std::time::Duration;

/// A number and its noun, as in `1 board` or `2 boards`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A time for JSON, to the microsecond.
pub fn seconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1e6
}
