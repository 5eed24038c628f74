//! The Battleship verbs.

mod arena;
pub mod assist;
mod bot;
mod budget;
pub mod check;
mod count;
pub mod game;
pub mod heatmap;
mod learn;
mod lines;
pub mod odds;
pub mod play;
mod protocol;
pub mod random;
pub mod recorded;
mod referee;
pub mod rules;
mod shaded;

use super::Common;
use crate::failure::{Exit, Failure};
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Verb {
    Count(count::Count),
    Heatmap(heatmap::Heatmap),
    Check(check::Check),
    Random(random::Random),
    Referee(referee::Referee),
    Odds(odds::Odds),
    Assist(assist::Assist),
    Play(play::Play),
    Arena(arena::Arena),
    Bot(bot::Bot),
}

impl Verb {
    pub(super) fn run(self, common: &Common) -> Result<Exit, Failure> {
        match self {
            Self::Count(verb) => verb.run(common),
            Self::Heatmap(verb) => verb.run(common),
            Self::Check(verb) => verb.run(common),
            Self::Random(verb) => verb.run(common),
            Self::Referee(verb) => verb.run(common),
            Self::Odds(verb) => verb.run(common),
            Self::Assist(verb) => verb.run(common),
            Self::Play(verb) => verb.run(common),
            Self::Arena(verb) => verb.run(common),
            Self::Bot(verb) => verb.run(common),
        }
    }
}
