//! Who plays, and what the arena asks of them.

use gridwise_ships::{ArenaError, Board, Strategy};
use std::str::FromStr;
use std::time::Duration;

/// A word within this many edits of a built-in name is taken for a slip.
const SLIP: usize = 2;

#[derive(Clone)]
pub enum Entrant {
    BuiltIn(Strategy),
    Command(String),
}

impl Entrant {
    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(strategy) => strategy.name(),
            Self::Command(command) => command,
        }
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let word = text.trim().to_lowercase();
        let names = match word.parse() {
            Ok(strategy) => return Ok(Self::BuiltIn(strategy)),
            Err(names) => names,
        };
        let is_near = |strategy: &&Strategy| strsim::damerau_levenshtein(&word, strategy.name()) <= SLIP;
        match Strategy::ALL.iter().find(is_near).filter(|_| is_a_bare_word(&word)) {
            Some(near) => Err(format!("did you mean {near}? {names}; for a program of this name, give its path")),
            None if word.is_empty() => Err(format!("a player is a command or a name, and {names}")),
            None => Ok(Self::Command(text.to_owned())),
        }
    }
}

/// Whether a command might have been meant as the name of a built-in player.
pub fn is_a_bare_word(command: &str) -> bool {
    command.chars().all(|character| character.is_alphanumeric() || "-_".contains(character))
}

/// Why a player has no result in a game.
pub enum Forfeit {
    For(String),
    /// It had failed too often to be started again.
    Withdrawn,
}

impl From<ArenaError> for Forfeit {
    fn from(error: ArenaError) -> Self {
        Self::For(error.to_string())
    }
}

/// An entrant during one sitting. A game is `begin`, in a match `place`, and then `sink` unless that failed.
pub trait Seat {
    fn begin(&mut self, seed: u64);

    fn place(&mut self) -> Result<Board, Forfeit>;

    /// Shoots until the fleet is sunk, sees the board, and gives the number of shots.
    fn sink(&mut self, board: &Board) -> Result<usize, Forfeit>;

    /// Ends the sitting, and gives the CPU time of all its games.
    fn leave(&mut self) -> Duration;
}
