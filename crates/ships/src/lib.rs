//! Battleship.

mod board;
mod odds;
mod recorded;
mod referee;
mod reply;
mod rules;
mod ship;
mod square;

pub use board::*;
pub use odds::*;
pub use recorded::*;
pub use referee::*;
pub use reply::Reply;
pub use rules::{Announce, Grid, Rules, RulesError, Spacing};
pub use ship::{Direction, Ship};
pub use square::{Square, SquareError};
