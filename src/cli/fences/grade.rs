//! `gridwise fences grade`.

use super::batch::{Batch, Deadline};
use super::explain::{report::verdict, show};
use crate::cli::Common;
use crate::draw::Scene;
use crate::failure::{Exit, Failure};
use clap::Args;
use gridwise_fences::Unexplained;
use serde::Serialize;

/// Say how hard a puzzle is: easy, medium, hard or expert, and a finer rating
///
/// The level is that of the hardest technique that the puzzle needs. Lines and crosses in the input play no part.
#[derive(Args)]
#[command(after_help = "Example:\n  gridwise fences grade examples/techniques/what-if.txt")]
pub struct Grade {
    #[command(flatten)]
    deadline: Deadline,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
pub struct Report {
    verdict: &'static str,
    level: Option<&'static str>,
    rating: Option<f64>,
    hardest: Option<&'static str>,
}

impl Report {
    pub fn new(result: &Result<gridwise_fences::Grade, Unexplained>) -> Self {
        let grade = result.ok();
        Self {
            verdict: verdict(result),
            level: grade.map(|grade| grade.level.name()),
            rating: grade.map(|grade| grade.rating),
            hardest: grade.map(|grade| grade.hardest.name()),
        }
    }
}

impl Grade {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        self.batch.plan(common).run(|job| {
            let result = gridwise_fences::grade(job.puzzle, &job.control(self.deadline.control()));
            let reply = job.reply(&Report::new(&result));
            Ok(match result {
                Ok(grade) => {
                    let text = format!("{} {:.2} (hardest technique: {})", grade.level, grade.rating, grade.hardest);
                    reply.picture(&Scene::new(job.puzzle).titled(&text)).line(text)
                }
                Err(why) => show::unexplained(reply, why),
            })
        })
    }
}
