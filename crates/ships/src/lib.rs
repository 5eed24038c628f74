//! Battleship.

mod board;
mod control;
mod odds;
mod position;
mod recorded;
mod referee;
mod reply;
mod rules;
mod ship;
mod shots;
mod square;

pub use board::*;
pub use control::Control;
pub use odds::{Counts, Odds, OddsError, RandomError, odds, random_boards};
pub use position::{Position, PositionError};
pub use shots::ShotsError;
pub use recorded::*;
pub use referee::*;
pub use reply::Reply;
pub use rules::{Announce, Grid, Rules, RulesError, Spacing};
pub use ship::{Direction, Ship};
pub use square::{Square, SquareError};
