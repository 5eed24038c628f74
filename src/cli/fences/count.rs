//! `gridwise fences count`.

use super::batch::{Batch, Deadline};
use crate::cli::{self, Common};
use crate::draw::Scene;
use crate::failure::{Exit, Failure};
use crate::words::seconds;
use gridwise_fences::{BigUint, Limit, Uncounted, count};
use serde::Serialize;
use std::time::{Duration, Instant};

/// Count all solutions, exactly
///
/// It prints the number, or `unknown` if the time or the memory runs out.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridwise fences count 'https://puzz.link/p?slither/10/10/zzzzz'")]
pub struct Count {
    #[command(flatten)]
    deadline: Deadline,
    /// The most memory for each puzzle's count
    #[arg(long, value_name = "SIZE", default_value = "2GiB", value_parser = cli::memory)]
    memory: usize,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
pub struct Report {
    solutions: Option<String>,
    /// What ended the count, if it has no answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    unknown: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<String>,
    seconds: f64,
}

impl Report {
    pub fn new(counted: &Result<BigUint, Uncounted>, time: Duration) -> Self {
        let uncounted = counted.as_ref().err();
        Self {
            solutions: counted.as_ref().ok().map(BigUint::to_string),
            unknown: uncounted.map(|uncounted| uncounted.limit.name()),
            at_least: uncounted.map(|uncounted| uncounted.at_least.to_string()),
            seconds: seconds(time),
        }
    }
}

impl Count {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        self.batch.plan(common).run(|job| {
            let began = Instant::now();
            let counted = count(job.puzzle, &job.control(self.deadline.control().memory(self.memory)));
            let report = Report::new(&counted, began.elapsed());
            let number = report.solutions.as_deref().unwrap_or("unknown");
            let reply = job.reply(&report).line(number).picture(&Scene::new(job.puzzle).titled(caption(number)));
            Ok(match counted {
                Ok(_) => reply,
                Err(uncounted) => reply.note(excuse(&uncounted)).exit(Exit::CheckFailed),
            })
        })
    }
}

fn caption(number: &str) -> String {
    /// A longer number does not fit under a picture.
    const MOST_DIGITS: usize = 30;
    if number.len() > MOST_DIGITS {
        format!("Solutions: {} digits", number.len())
    } else {
        format!("Solutions: {number}")
    }
}

fn excuse(uncounted: &Uncounted) -> String {
    let advice = match uncounted.limit {
        Limit::Time => "; a longer --time may finish it",
        Limit::Memory => "; a larger --memory may finish it",
        _ => "",
    };
    let least = &uncounted.at_least;
    let known = if *least == BigUint::ZERO { String::new() } else { format!(", with {least} counted so far") };
    format!("{uncounted}{known}{advice}")
}
