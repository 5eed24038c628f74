//! `gridwise fences refine`.

use super::batch::{Batch, Deadline};
use super::job::{Job, Reply};
use crate::cli::Common;
use crate::draw::{Role, Scene};
use crate::failure::{Exit, Failure};
use crate::words::seconds;
use gridwise_fences::format::Target;
use gridwise_fences::{Loop, Marks, Puzzle, Refined, Refinement, refine};
use serde::Serialize;
use std::time::{Duration, Instant};

/// Find clues to add so that one solution is left, and clues that can go
///
/// It lists both, and gives links to the refined puzzle, which has the added clues, and to the pared
/// one, which also lacks the redundant ones. Ctrl-C ends the work with what is proven so far.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridwise fences refine examples/tiny.txt\n  \
                        gridwise fences refine examples/tiny.txt --only pared | gridwise fences solve")]
pub struct Refine {
    #[command(flatten)]
    deadline: Deadline,
    /// Picks among the many ways to refine a puzzle
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// Write just the link of this puzzle, for another command to read
    #[arg(long, value_name = "PUZZLE", conflicts_with = "json")]
    only: Option<Only>,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Only {
    /// With the added clues
    Refined,
    /// With the added clues, and without the redundant ones
    Pared,
}

#[derive(Serialize)]
pub struct Report {
    outcome: &'static str,
    add: Option<Vec<Clue>>,
    redundant: Option<Vec<Clue>>,
    #[serde(flatten)]
    puzzles: Option<Puzzles>,
    #[serde(skip_serializing_if = "Option::is_none")]
    twins: Option<[String; 2]>,
    seconds: f64,
}

#[derive(Serialize)]
struct Clue {
    row: usize,
    column: usize,
    clue: u8,
}

#[derive(Serialize)]
struct Puzzles {
    add_minimal: bool,
    redundant_maximal: bool,
    refined: String,
    pared: String,
    answer: String,
}

impl Report {
    pub fn new(found: &Refinement, time: Duration) -> Self {
        let (outcome, refined, twins) = match found {
            Refinement::Unique(refined) => ("unique", Some(refined), None),
            Refinement::Impossible(first, second) => ("impossible", None, Some([first, second].map(Loop::to_string))),
            Refinement::Unsolvable => ("none", None, None),
            _ => ("unknown", None, None),
        };
        let clues = |clues: &[_]| clues.iter().map(|&(row, column, clue)| Clue { row, column, clue }).collect();
        Self {
            outcome,
            add: refined.map(|refined| clues(&refined.add)),
            redundant: refined.map(|refined| clues(&refined.redundant)),
            puzzles: refined.map(|refined| Puzzles {
                add_minimal: refined.add_is_minimal,
                redundant_maximal: refined.redundant_is_maximal,
                refined: link(&refined.puzzle),
                pared: link(&refined.pared),
                answer: refined.solution.to_string(),
            }),
            twins,
            seconds: seconds(time),
        }
    }
}

fn link(puzzle: &Puzzle) -> String {
    Target::Puzzlink.write(puzzle, &Marks::new())
}

impl Refine {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        self.batch.plan(common).run(|job| {
            let began = Instant::now();
            let found = refine(job.puzzle, &job.control(self.deadline.control().seed(self.seed)));
            let reply = job.reply(&Report::new(&found, began.elapsed()));
            Ok(match &found {
                Refinement::Unique(refined) => self.show(refined, reply),
                _ => self.excuse(&found, job, reply),
            })
        })
    }

    fn show(&self, refined: &Refined, mut reply: Reply) -> Reply {
        let Refined { add, redundant, puzzle, pared, solution, .. } = refined;
        if !refined.add_is_minimal {
            reply = reply.note("one solution is proven, but with more --time fewer added clues may do");
        }
        if !refined.redundant_is_maximal {
            reply = reply.note("one solution is proven, but with more --time more clues may be found redundant");
        }
        let cells = |clues: &[(usize, usize, u8)]| clues.iter().map(|clue| (clue.0, clue.1)).collect::<Vec<_>>();
        let scene = Scene::new(puzzle)
            .fence(solution)
            .cells(Role::Result, cells(add))
            .calling(Role::Result, "added")
            .cells(Role::Reason, cells(redundant))
            .calling(Role::Reason, "redundant")
            .titled(format!("{} to add, {} redundant", add.len(), redundant.len()));
        let text = match self.only {
            Some(Only::Refined) => link(puzzle),
            Some(Only::Pared) => link(pared),
            None => {
                let (add, redundant) = (list(add), list(redundant));
                format!("add: {add}\nredundant: {redundant}\nrefined: {}\npared: {}", link(puzzle), link(pared))
            }
        };
        // The text comes first, since a long one would push the drawing off the screen.
        reply.line(text).scene(&scene).remark(scene.caption())
    }

    /// Says why there is no refined puzzle.
    fn excuse(&self, found: &Refinement, job: &Job, reply: Reply) -> Reply {
        let scene = Scene::new(job.puzzle);
        let (text, scene, exit) = match found {
            Refinement::Impossible(first, second) => (
                "impossible: no clues can leave one solution, since each has a twin that meets the same clues",
                scene.fence(first).second(second).titled("Twins that no clue tells apart"),
                Exit::Answered,
            ),
            Refinement::Unsolvable => (
                "none: the puzzle has no solution; `gridwise fences repair` finds clues to change",
                scene.titled("No solution"),
                Exit::Answered,
            ),
            _ => (
                "unknown: the work ended before anything was proven; a longer --time may help",
                scene.titled("Unknown"),
                Exit::CheckFailed,
            ),
        };
        // A command that reads links must not be given a sentence.
        let reply = if self.only.is_some() { reply.note(text).exit(Exit::CheckFailed) } else { reply.line(text) };
        if matches!(found, Refinement::Impossible(..)) { reply.scene(&scene) } else { reply.picture(&scene) }.exit(exit)
    }
}

fn list(clues: &[(usize, usize, u8)]) -> String {
    let each: Vec<_> = clues.iter().map(|(row, column, clue)| format!("{clue} at ({row}, {column})")).collect();
    if each.is_empty() { "nothing".to_owned() } else { each.join(", ") }
}
