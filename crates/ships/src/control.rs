//! What a caller says about long work.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The time and memory that work may take, with its seed and cancellation.
#[derive(Clone, Copy, Debug)]
pub struct Control<'a> {
    time: Duration,
    pub(crate) memory: usize,
    pub(crate) seed: u64,
    cancel: Option<&'a AtomicBool>,
}

impl<'a> Control<'a> {
    /// Works for at most this much wall time, counted from the start of each call that is given it.
    pub fn time(limit: Duration) -> Self {
        Self { time: limit, memory: 2 << 30, seed: 0, cancel: None }
    }

    /// Lets an exact count take this many bytes. The default is 2 GiB.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Seeds the random choices. The default is 0.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Ends the work early, with what result there is, once the flag is set.
    #[must_use]
    pub fn cancel_on(self, flag: &'a AtomicBool) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// The same, with one of so many equal parts of the time.
    pub(crate) fn part(self, parts: u32) -> Self {
        Self { time: self.time / parts, ..self }
    }

    pub(crate) fn start(&self) -> Deadline<'a> {
        Deadline { began: Instant::now(), time: self.time, cancel: self.cancel }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Deadline<'a> {
    began: Instant,
    time: Duration,
    cancel: Option<&'a AtomicBool>,
}

impl Deadline<'_> {
    pub fn has_passed(&self) -> bool {
        self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed)) || self.began.elapsed() >= self.time
    }

    /// The deadline of the first so many tenths of the time.
    pub fn tenths(self, tenths: u32) -> Self {
        Self { time: self.time / 10 * tenths, ..self }
    }

    /// The same for the time that is left.
    pub fn tenths_of_the_rest(self, tenths: u32) -> Self {
        Self { began: Instant::now(), time: self.time.saturating_sub(self.began.elapsed()), ..self }.tenths(tenths)
    }
}
