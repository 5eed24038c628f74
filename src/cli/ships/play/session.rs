//! One run of games against the engine, however they are shown. Every move is saved as it is made.

use super::duel::{Duel, ENGINE, YOU};
use crate::cli::ships::game::{GameFlags, Slot, Terms, failure};
use crate::failure::Failure;
use gridwise_ships::{Board, Control, Game, Odds, OddsError, Player, Shot, Square, Strategy, Verdict, odds};
use std::time::Duration;

/// How long a fleet may take to place. Only one that barely fits takes more than a moment.
const PLACING: Duration = Duration::from_secs(20);

/// A review takes at most about so many times `--odds-time`, shared among its shots.
const REVIEW_TIMES: u32 = 20;

pub type Review = Box<dyn Iterator<Item = Result<Verdict, OddsError>>>;

pub struct Session<'a> {
    pub duel: Duel,
    pub slot: Slot,
    flags: &'a GameFlags,
    engine: Box<dyn Player + Send>,
    /// Your boards that the engine has seen, for another that takes its place.
    lessons: Vec<Board>,
    shuffles: fastrand::Rng,
    /// The odds of your shots so far.
    odds: Option<Result<Odds, OddsError>>,
}

/// Each use of a game's seed has a stream of its own, so that neither fleet tells of the other.
#[derive(Clone, Copy)]
enum Stream {
    YourFleet,
    EngineFleet,
    EngineShots,
    Shuffles,
}

impl Stream {
    fn of(self, terms: &Terms, round: u32) -> u64 {
        let mut random = fastrand::Rng::with_seed(terms.seed ^ fastrand::Rng::with_seed(round.into()).u64(..));
        std::iter::repeat_with(|| random.u64(..)).nth(self as usize).expect("it has no end")
    }
}

impl<'a> Session<'a> {
    /// A new game, which is not saved until [`Self::settle`] or its first move.
    pub fn start(terms: Terms, yours: Option<Board>, flags: &'a GameFlags, slot: Slot) -> Result<Self, Failure> {
        let lessons = flags.lessons(&terms)?;
        let mut engine = terms.engine(&lessons);
        let duel = deal(terms, 1, yours, engine.as_mut(), flags)?;
        Ok(Self::of(duel, engine, lessons, flags, slot))
    }

    pub fn resume(duel: Duel, flags: &'a GameFlags, slot: Slot) -> Result<Self, Failure> {
        let lessons = flags.lessons(&duel.terms)?;
        let mut engine = duel.terms.engine(&lessons);
        engine.begin(&duel.terms.rules, Stream::EngineShots.of(&duel.terms, duel.round));
        Ok(Self::of(duel, engine, lessons, flags, slot))
    }

    fn of(duel: Duel, engine: Box<dyn Player + Send>, lessons: Vec<Board>, flags: &'a GameFlags, slot: Slot) -> Self {
        let shuffles = fastrand::Rng::with_seed(Stream::Shuffles.of(&duel.terms, duel.round));
        Self { duel, slot, flags, engine, lessons, shuffles, odds: None }
    }

    pub fn game(&self) -> &Game {
        &self.duel.game
    }

    /// Shows the engine your fleet of the game that has ended, and deals the next.
    pub fn play_again(&mut self) -> Result<(), Failure> {
        let (terms, yours) = (&self.duel.terms, self.duel.game.board(YOU));
        self.engine.learn(&terms.rules, yours);
        self.lessons.push(yours.clone());
        let round = self.duel.round.wrapping_add(1);
        (self.duel, self.odds) = (deal(terms.clone(), round, None, self.engine.as_mut(), self.flags)?, None);
        Ok(())
    }

    pub fn random_board(&mut self) -> Result<Board, Failure> {
        random_board(&self.duel.terms, self.shuffles.u64(..), self.flags)
    }

    /// Sets your fleet and your opponent, before the first shot.
    pub fn settle(&mut self, yours: Board, player: Strategy) -> Result<(), Failure> {
        if !self.game().moves().is_empty() {
            return Err(failure("a fleet cannot move once the game has begun"));
        }
        let terms = Terms { player, ..self.duel.terms.clone() };
        if player == self.duel.terms.player {
            let boards = [yours, self.game().board(ENGINE).clone()];
            self.duel.game = Game::new(&terms.rules, terms.turns, boards).map_err(failure)?;
        } else {
            let mut engine = terms.engine(&self.lessons);
            (self.duel, self.engine) =
                (deal(terms, self.duel.round, Some(yours), engine.as_mut(), self.flags)?, engine);
        }
        self.save();
        Ok(())
    }

    pub fn save(&mut self) {
        self.slot.save(&self.duel);
    }

    /// Calls a shot for whoever's turn it is, and gives those that are now answered.
    pub fn fire(&mut self, square: Square) -> Result<Vec<Shot>, Failure> {
        let shots = self.duel.game.fire(square).map_err(failure)?.to_vec();
        self.odds.take_if(|_| shots.iter().any(|shot| shot.side == YOU));
        self.save();
        Ok(shots)
    }

    /// Has the engine call one shot, on its turn.
    pub fn let_engine_fire(&mut self) -> Result<Vec<Shot>, Failure> {
        let square = self.engine.shoot(self.duel.game.position(ENGINE), self.duel.game.pending());
        self.fire(square)
    }

    /// Takes a square out of your volley, and says whether it was in it.
    pub fn withdraw(&mut self, square: Square) -> bool {
        let was_called = self.duel.game.withdraw(square);
        if was_called {
            self.save();
        }
        was_called
    }

    /// Your odds, if they have been worked out.
    pub fn known_odds(&self) -> Option<&Result<Odds, OddsError>> {
        self.odds.as_ref()
    }

    pub fn odds(&mut self) -> Result<&Odds, Failure> {
        let control = self.control(self.flags.odds_time);
        self.odds.get_or_insert_with(|| odds(self.duel.game.position(YOU), &control)).as_ref().map_err(failure)
    }

    pub fn review(&self) -> Review {
        let shots = (self.game().position(YOU).shots().len() as u32).max(REVIEW_TIMES);
        Box::new(self.game().review(YOU, &self.control(self.flags.odds_time / shots * REVIEW_TIMES)))
    }

    fn control(&self, time: Duration) -> Control<'static> {
        self.flags.budget.control(time).seed(self.duel.terms.seed)
    }
}

fn random_board(terms: &Terms, seed: u64, flags: &GameFlags) -> Result<Board, Failure> {
    Strategy::Random.player().place(&terms.rules, &flags.budget.control(PLACING).seed(seed)).map_err(failure)
}

fn deal(
    terms: Terms,
    round: u32,
    yours: Option<Board>,
    engine: &mut dyn Player,
    flags: &GameFlags,
) -> Result<Duel, Failure> {
    let yours = yours.map_or_else(|| random_board(&terms, Stream::YourFleet.of(&terms, round), flags), Ok)?;
    engine.begin(&terms.rules, Stream::EngineShots.of(&terms, round));
    let control = flags.budget.control(PLACING).seed(Stream::EngineFleet.of(&terms, round));
    let boards = [yours, engine.place(&terms.rules, &control).map_err(failure)?];
    Ok(Duel { game: Game::new(&terms.rules, terms.turns, boards).map_err(failure)?, terms, round })
}
