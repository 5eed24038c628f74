//! What is settled before a game starts, as saves and JSON reports write it.

use super::listed;
use crate::cli::ships::rules::{ANNOUNCEMENTS, SPACINGS, choice, word};
use gridwise_ships::{Announce, Board, Player, Rules, Spacing, Strategy, Turns};
use serde::{Deserialize, Serialize};
use std::error::Error;
use std::fmt;

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Terms {
    pub rules: Rules,
    pub turns: Turns,
    pub player: Strategy,
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
struct Written {
    grid: String,
    fleet: Vec<u32>,
    spacing: String,
    announce: String,
    salvo: bool,
    again_on_hit: bool,
    player: String,
    /// In decimal, since it can pass 2^53.
    seed: String,
}

impl Terms {
    /// The engine, once it has seen these boards. It has not begun a game.
    pub fn engine(&self, lessons: &[Board]) -> Box<dyn Player + Send> {
        let mut engine = self.player.player();
        lessons.iter().for_each(|board| engine.learn(&self.rules, board));
        engine
    }
}

impl From<Terms> for Written {
    fn from(Terms { rules, turns, player, seed }: Terms) -> Self {
        Self {
            grid: rules.grid().to_string(),
            fleet: rules.fleet().to_vec(),
            spacing: word(&SPACINGS, rules.spacing()),
            announce: word(&ANNOUNCEMENTS, rules.announce()),
            salvo: turns.salvo,
            again_on_hit: turns.again_on_hit,
            player: player.to_string(),
            seed: seed.to_string(),
        }
    }
}

impl TryFrom<Written> for Terms {
    type Error = Box<dyn Error>;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        let spacing = choice(&SPACINGS, &written.spacing).map_err(|cause| format!("spacing: {cause}"))?;
        let announce = choice(&ANNOUNCEMENTS, &written.announce).map_err(|cause| format!("announce: {cause}"))?;
        Ok(Self {
            rules: Rules::new(written.grid.parse()?, written.fleet, spacing, announce)?,
            turns: Turns::default().salvo(written.salvo).again_on_hit(written.again_on_hit),
            player: written.player.parse()?,
            seed: written.seed.parse()?,
        })
    }
}

/// The rules, in words.
impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spacing = match self.rules.spacing() {
            Spacing::Touch => "may touch",
            Spacing::Corner => "may meet only at corners",
            Spacing::Apart => "lie apart",
        };
        let announce = match self.rules.announce() {
            Announce::Name => "a sunk ship is named",
            Announce::Length => "a sunk ship's length is told",
            Announce::Sunk => "a sinking is told",
            Announce::Nothing => "no sinking is told",
        };
        let salvo = if self.turns.salvo { "; Salvo" } else { "" };
        let again = if self.turns.again_on_hit { "; a hit earns another turn" } else { "" };
        let (grid, fleet) = (self.rules.grid(), listed(self.rules.fleet(), ","));
        write!(f, "{grid}; ships of {fleet} {spacing}; {announce}{salvo}{again}")
    }
}
