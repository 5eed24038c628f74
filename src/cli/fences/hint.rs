//! `gridwise fences hint`.

use super::batch::{Batch, Deadline};
use super::explain::report::{Cell, MistakeReport, StepReport, verdict};
use super::explain::show::{self, Told};
use super::job::{Job, Reply};
use crate::cli::Common;
use crate::draw::{Role, Scene};
use crate::failure::{Exit, Failure};
use clap::Args;
use gridwise_fences::{Hint as Advice, Mistake, Step, Unexplained};
use serde::Serialize;

/// Check your lines and crosses, and give the easiest next step
///
/// The marks come with the puzzle, in a saved game or a drawing. A mistake is pointed out in place of a step.
/// Places are (row, column), counted from 0.
#[derive(Args)]
#[command(after_help = "Example:\n  gridwise fences hint examples/techniques/adjacent-3s.txt --where")]
pub struct Hint {
    /// Say only where to look
    #[arg(long = "where")]
    only_the_place: bool,
    /// Go on to the next line, with the steps that it rests on: for those who draw no crosses
    #[arg(long)]
    line: bool,
    #[command(flatten)]
    deadline: Deadline,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
pub struct Report {
    verdict: &'static str,
    status: Option<&'static str>,
    place: Option<Cell>,
    steps: Vec<StepReport>,
    mistakes: Vec<MistakeReport>,
}

impl Report {
    pub fn new(result: &Result<Advice, Unexplained>, only_the_place: bool) -> Self {
        let (status, steps, mistakes) = match result {
            Ok(Advice::Steps(steps)) => (Some("step"), &steps[..], &[][..]),
            Ok(Advice::Mistakes(mistakes)) => (Some("mistake"), &[][..], &mistakes[..]),
            Ok(Advice::Solved) => (Some("solved"), &[][..], &[][..]),
            Err(_) => (None, &[][..], &[][..]),
        };
        let place = steps.last().map(|step| step.place).or(mistakes.first().map(|mistake| mistake.place));
        Self {
            verdict: verdict(result),
            status,
            place: place.map(Cell::new),
            steps: steps.iter().filter(|_| !only_the_place).map(StepReport::new).collect(),
            mistakes: mistakes.iter().filter(|_| !only_the_place).map(MistakeReport::new).collect(),
        }
    }
}

impl Hint {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        let hint = if self.line { gridwise_fences::hint_a_line } else { gridwise_fences::hint };
        self.batch.plan(common).run(|job| {
            let result = hint(job.puzzle, job.marks, &job.control(self.deadline.control()));
            let reply = job.reply(&Report::new(&result, self.only_the_place));
            Ok(match result {
                Ok(Advice::Mistakes(wrong)) if self.only_the_place => {
                    point(job, reply, "There is a mistake at", wrong[0].place)
                }
                Ok(Advice::Steps(next)) if self.only_the_place => {
                    point(job, reply, "Look around", next[next.len() - 1].place)
                }
                Ok(Advice::Mistakes(wrong)) => mistakes(job, reply, &wrong),
                Ok(Advice::Steps(next)) => steps(job, reply, &next),
                Ok(Advice::Solved) => {
                    const SOLVED: &str = "The puzzle is solved.";
                    reply.scene(&position(job).titled(SOLVED)).line(SOLVED)
                }
                Err(why) => show::unexplained(reply, why),
            })
        })
    }
}

fn position<'a>(job: &Job<'a>) -> Scene<'a> {
    Scene::new(job.puzzle).marks(job.marks)
}

fn point(job: &Job, reply: Reply, lead: &str, place: (usize, usize)) -> Reply {
    let text = format!("{lead} cell {place:?}.");
    reply.scene(&position(job).cells(Role::Result, [place]).calling(Role::Result, "look here").titled(&text)).line(text)
}

fn mistakes(job: &Job, reply: Reply, mistakes: &[Mistake]) -> Reply {
    let title = match mistakes {
        [only] => show::caption(&only.sentence),
        _ => format!("{} marks are mistakes.", mistakes.len()),
    };
    let scene = position(job).edges(Role::Result, mistakes.iter().map(|mistake| mistake.edge));
    let reply = reply.scene(&scene.calling(Role::Result, "mistake").titled(title));
    mistakes.iter().fold(reply, |reply, mistake| reply.line(&mistake.sentence))
}

fn steps(job: &Job, reply: Reply, steps: &[Step]) -> Reply {
    let marks = show::after(job.marks, steps);
    let reply = reply.scene(&show::scene(job.puzzle, &marks, steps));
    let reply = steps.iter().fold(reply, |reply, step| reply.line(Told(step)));
    let Some((last, earlier)) = steps.split_last().filter(|(last, _)| !last.chain.is_empty()) else { return reply };
    let marks = show::supposed(&show::after(job.marks, earlier), last);
    reply.scene(&show::supposition(job.puzzle, &marks, last))
}
