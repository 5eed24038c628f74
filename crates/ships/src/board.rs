//! A whole fleet, legally placed.

use crate::{Rules, Ship};
use std::fmt;

/// A fleet that lies wholly on its grid, and keeps its spacing. Every value is legal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    ships: Vec<Ship>,
}

/// Why a line is not a legal board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("to do")]
pub struct BoardError;

impl Board {
    /// Ships that the caller has placed legally, in the fleet's order.
    pub(crate) fn of_legal(ships: Vec<Ship>) -> Self {
        Self { ships }
    }

    /// Reads a line such as `A1R B1R D1D J10U F6L`.
    pub fn parse(_line: &str, _rules: &Rules) -> Result<Self, BoardError> {
        Err(BoardError)
    }

    /// The ships, in the fleet's order.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ships.iter().enumerate().try_for_each(|(nth, ship)| write!(f, "{}{ship}", if nth == 0 { "" } else { " " }))
    }
}
