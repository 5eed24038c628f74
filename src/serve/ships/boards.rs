//! The routes about whole boards.

use super::rules::RuleKeys;
use super::{PLACING, control};
use crate::cli::ships::{check, heatmap, random};
use crate::serve::job::{Answer, Job, answer};
use gridwise_ships::{BoardReader, random_boards};
use serde::{Deserialize, Serialize};

/// The most illegal boards that are explained. All are counted.
const LISTED: u64 = 1000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fleet {
    #[serde(default)]
    rules: RuleKeys,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recorded {
    #[serde(default)]
    rules: RuleKeys,
    boards: String,
}

#[derive(Serialize)]
struct Mapped<'a> {
    #[serde(flatten)]
    report: heatmap::Report<'a>,
    illegal: Vec<check::Report>,
    titles: &'a [u64],
}

pub fn random(Fleet { rules }: Fleet, job: &Job) -> Answer {
    let board =
        random_boards(&rules.rules()?, &control(PLACING, job)).next().expect("boards end only after an error")?;
    answer(random::Report { board: &board.to_string() })
}

pub fn heatmap(Recorded { rules, boards }: Recorded, _: &Job) -> Answer {
    let rules = rules.rules()?;
    let [mut counter, mut checker] = [(); 2].map(|()| BoardReader::new(boards.as_bytes(), &rules));
    let (tally, mut illegal) = (counter.heatmap()?, Vec::new());
    while (illegal.len() as u64) < tally.skipped().min(LISTED)
        && let Some(read) = checker.next()
    {
        illegal.extend(read?.err().map(|fault| check::Report::new(checker.line(), Some(fault))));
    }
    answer(Mapped { report: heatmap::report(&tally, None), illegal, titles: counter.titles() })
}
