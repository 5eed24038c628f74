//! Chooses how a sea is stored, and moves it when the choice changes.
//!
//! Every square that is passed in lies on the grid that the sea was last made for or adapted to.

use super::array::Array;
use super::hull::Hull;
use super::index::Index;
use super::shots::Shots;
use crate::{Grid, Square};

/// An array of up to this many words, 4 MiB, is always used. A larger bound gives more seas the quickest shots, and
/// costs each of their games more to set up.
const SMALL: u64 = 1 << 20;

/// A larger array is used if it has at most this many words for each ship, which is about what hashing them takes.
const WORDS_A_SHIP: u64 = 8;

#[derive(Clone, Debug)]
pub(super) enum Sea {
    Array(Array),
    Vast(Index, Shots),
}

pub(super) enum Strike {
    Repeated,
    Water,
    /// With the ship's place in the fleet.
    Ship(usize),
}

impl Sea {
    pub fn new(grid: Grid, hulls: &[Hull]) -> Self {
        let mut sea = if suits_an_array(grid, hulls) {
            Self::Array(Array::new(grid))
        } else {
            Self::Vast(Index::default(), Shots::default())
        };
        hulls.iter().enumerate().for_each(|(place, &hull)| sea.place(hull, place));
        sea
    }

    /// Follows a grid or a fleet that has grown. A side must double between moves, so there are few in any game.
    pub fn adapt(&mut self, grid: Grid, hulls: &[Hull]) {
        let stays = match self {
            Self::Array(array) => array.has_room_for(grid),
            Self::Vast(..) => !suits_an_array(grid, hulls),
        };
        if stays {
            return;
        }
        let old = std::mem::replace(self, Self::new(grid, hulls));
        let copy = |square| _ = self.shoot(square);
        match old {
            Self::Array(array) => array.shots().for_each(copy),
            Self::Vast(_, shots) => shots.iter().for_each(copy),
        }
    }

    /// Puts a ship on water that has not been shot.
    pub fn place(&mut self, hull: Hull, place: usize) {
        match self {
            Self::Array(array) => array.place(hull, place),
            Self::Vast(index, _) => index.place(hull, place),
        }
    }

    pub fn strike(&mut self, square: Square, hulls: &[Hull]) -> Strike {
        if self.shoot(square) {
            self.ship_at(square, hulls).map_or(Strike::Water, Strike::Ship)
        } else {
            Strike::Repeated
        }
    }

    pub fn ship_at(&self, square: Square, hulls: &[Hull]) -> Option<usize> {
        match self {
            Self::Array(array) => array.ship_at(square),
            Self::Vast(index, _) => index.ship_at(square, hulls),
        }
    }

    pub fn first_shot_under(&self, hull: Hull) -> Option<Square> {
        match self {
            Self::Array(array) => hull.squares().find(|&square| array.is_shot(square)),
            Self::Vast(_, shots) => shots.first_under(hull),
        }
    }

    fn shoot(&mut self, square: Square) -> bool {
        match self {
            Self::Array(array) => array.shoot(square),
            Self::Vast(_, shots) => shots.insert(square),
        }
    }
}

fn suits_an_array(grid: Grid, hulls: &[Hull]) -> bool {
    Array::size_for(grid) <= SMALL.max(WORDS_A_SHIP * hulls.len() as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sea_is_an_array_while_it_is_small_or_crowded() {
        let is_array = |side, hulls: &[Hull]| matches!(Sea::new(Grid::new(side, side).unwrap(), hulls), Sea::Array(_));
        let boats = (0..1 << 19).map(|nth| Square { row: nth / 1024, column: nth % 1024 });
        let crowd: Vec<Hull> = boats.map(|square| Hull { first: square, last: square, unhit: 1 }).collect();
        assert!(is_array(1024, &[]) && !is_array(1025, &[]));
        assert!(is_array(2048, &crowd) && !is_array(2048, &crowd[1..]));
    }
}
