//! `gridwise ships bot`.

mod conversation;

use crate::cli::Common;
use crate::failure::{Exit, Failure};
use crate::{input, say};
use gridwise_ships::Strategy;
use std::path::{Path, PathBuf};

/// Be a built-in player for another program, over standard input and output
///
/// The referee writes `game GRID FLEET SPACING ANNOUNCE SEED` to start a game, `place` for a board,
/// `shoot` for a square, then `miss`, `hit` or `sunk ...`, and `end BOARD` when the game is over.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  printf 'game 10x10 5,4,3,3,2 touch name 42\\nshoot\\nmiss\\nshoot\\n' | gridwise ships bot"
)]
pub struct Bot {
    /// random, hunter, density, greedy or strongest
    #[arg(long, value_name = "NAME", default_value_t)]
    player: Strategy,
    /// First show the player these boards of its opponent's, which keep to the rules of the first game
    #[arg(long, value_name = "FILE")]
    learn: Option<PathBuf>,
}

impl Bot {
    pub(super) fn run(&self, _common: &Common) -> Result<Exit, Failure> {
        if self.learn.as_deref().is_some_and(input::is_standard) {
            return Err(Failure::Other("standard input carries the game, so --learn needs a file".to_owned()));
        }
        let lessons = self.learn.as_deref().map(input::open).transpose()?;
        conversation::hold(self.player.player().as_mut(), input::open(Path::new("-"))?, lessons, say::result)?;
        Ok(Exit::Answered)
    }
}
