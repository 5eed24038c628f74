//! What both ends of the bot protocol have to agree on. `docs/bots.md` describes it.

use super::rules::{self, ANNOUNCEMENTS, SPACINGS, choice, word};
use gridwise_ships::{Board, Control, Player, Position, RandomError, Rules};
use std::fmt::Display;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// How long a built-in player may look for a way to place a crowded fleet.
const PLACING: Duration = Duration::from_secs(60);

/// A word of a line, and what is wrong at it.
pub type Fault<'a> = (&'a str, String);

/// The grid, the fleet, the spacing and the announcement.
pub fn rule_words(rules: &Rules) -> [String; 4] {
    let fleet: Vec<String> = rules.fleet().iter().map(u32::to_string).collect();
    [
        rules.grid().to_string(),
        fleet.join(","),
        word(&SPACINGS, rules.spacing()),
        word(&ANNOUNCEMENTS, rules.announce()),
    ]
}

pub fn game_line(rules: &Rules, seed: u64) -> String {
    format!("game {} {seed}", rule_words(rules).join(" "))
}

/// The game that such a line starts, and its seed.
pub fn read_game_line(line: &str) -> Result<(Position, u64), Fault<'_>> {
    fn at<'a, E: Display>(word: &'a str) -> impl Fn(E) -> Fault<'a> {
        move |error| (word, error.to_string())
    }
    let words: Vec<&str> = line.split_whitespace().take(7).collect();
    let [_, grid, fleet, spacing, announce, seed] = words[..] else {
        let example = game_line(&Rules::hasbro(), 42);
        return Err((line, format!("a game has a grid, a fleet, a spacing, an announcement and a seed: {example}")));
    };
    let rules = Rules::new(
        grid.parse().map_err(at(grid))?,
        rules::fleet(fleet).map_err(at(fleet))?.0,
        choice(&SPACINGS, spacing).map_err(at(spacing))?,
        choice(&ANNOUNCEMENTS, announce).map_err(at(announce))?,
    );
    let position = Position::new(&rules.map_err(at(fleet))?).map_err(at(grid))?;
    Ok((position, seed.parse().map_err(|_| (seed, format!("a seed is a whole number from 0 to {}", u64::MAX)))?))
}

/// A built-in player's fleet in the game with this seed.
pub fn place(player: &mut dyn Player, rules: &Rules, seed: u64, stop: &AtomicBool) -> Result<Board, RandomError> {
    // Its shots come from the seed itself, and must not give its ships away.
    player.place(rules, &Control::time(PLACING).seed(!seed).cancel_on(stop))
}
