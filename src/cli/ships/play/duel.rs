//! A game against the engine, as it is saved.

use crate::cli::ships::game::{Kept, Progress, Terms};
use gridwise_ships::{Board, Game, Side, Square};
use serde::{Deserialize, Serialize};
use std::error::Error;

pub const YOU: Side = Side::First;
pub const ENGINE: Side = Side::Second;

pub struct Duel {
    pub terms: Terms,
    /// Its place among the games of its run, from 1. They all have the same seed.
    pub round: u32,
    pub game: Game,
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    terms: Terms,
    round: u32,
    your_board: String,
    engine_board: String,
    moves: Vec<String>,
}

impl Kept for Duel {
    const VERB: &str = "play";
    type Record = Record;

    fn record(&self) -> Record {
        Record {
            terms: self.terms.clone(),
            round: self.round,
            your_board: self.game.board(YOU).to_string(),
            engine_board: self.game.board(ENGINE).to_string(),
            moves: self.game.moves().iter().map(Square::to_string).collect(),
        }
    }

    fn rebuild(Record { terms, round, your_board, engine_board, moves }: Record) -> Result<Self, Box<dyn Error>> {
        let board = |key, line| Board::parse(line, &terms.rules).map_err(|error| format!("{key}: {error}"));
        let boards = [board("your_board", &your_board)?, board("engine_board", &engine_board)?];
        let mut game = Game::new(&terms.rules, terms.turns, boards)?;
        for (nth, name) in (1..).zip(moves) {
            let mut fire = || -> Result<(), Box<dyn Error>> { Ok(game.fire(name.parse()?).map(drop)?) };
            fire().map_err(|error| format!("move {nth}: {error}"))?;
        }
        Ok(Self { terms, round, game })
    }

    fn terms(&self) -> &Terms {
        &self.terms
    }

    fn progress(&self) -> Progress {
        match (self.game.winner(), self.game.moves()) {
            (Some(_), _) => Progress::Over,
            (_, []) => Progress::NoShots,
            _ => Progress::Unfinished,
        }
    }
}
