//! `gridwise ships assist`.

mod paper;
pub mod report;
mod sitting;
mod typed;

use super::game::{GameFlags, Slot, Talk, failure};
use crate::cli::Common;
use crate::failure::{Exit, Failure};
use gridwise_ships::{Assistant, OddsError};
use paper::Paper;
use sitting::Sitting;

const HELP: &str = "\
miss, hit, sunk 3   the reply to the call; m, h and s will do
m m h               the replies to a volley, in order
B7 hit              the reply to a shot of your own choice
B7                  call this square instead
undo                take back the last reply
fix E5 hit          change an earlier reply, and keep those after it
afloat 4            your own ships left, which size a volley in Salvo
odds                the chance of a ship on each square
shots               the shots so far
quit                stop for now";

/// Call your shots in a game on paper, and keep track of the replies
#[derive(clap::Args)]
#[command(after_help = format!("What to type:\n{}\n\nExample:\n  gridwise ships assist --rules hasbro", textwrap::indent(HELP, "  ")))]
pub struct Assist {
    #[command(flatten)]
    game: GameFlags,
}

impl Assist {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        let (slot, saved) = Slot::open::<Paper>(&self.game, |_| None)?;
        let is_resumed = saved.is_some();
        let mut paper = match saved {
            Some(paper) => paper,
            None => {
                let terms = self.game.terms()?;
                Paper { assistant: Assistant::new(&terms.rules, terms.turns, []).map_err(failure)?, terms }
            }
        };
        let mut engine = paper.terms.engine(&self.game.lessons(&paper.terms)?);
        let control = self.game.budget.control(self.game.odds_time).seed(paper.terms.seed);
        if let Err(error @ OddsError::CannotFit) = paper.assistant.odds(&control) {
            return Err(failure(error));
        }
        engine.begin(&paper.terms.rules, paper.terms.seed);
        Sitting::new(paper, engine, control, slot, Talk::new(common)?).run(is_resumed)
    }
}
