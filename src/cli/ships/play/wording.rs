//! What is said of a game, on the screen and by lines alike.

use super::duel::{ENGINE, YOU};
use crate::cli::ships::game::listed;
use crate::cli::ships::odds::percent;
use crate::words::counted;
use gridwise_ships::{Announce, Game, Reply, Rules, Shot, Side, Verdict};

pub const REVIEW_HEADING: &str = "  #  shot           chance  likeliest";

/// Shots in a row by one side.
pub fn shots(shots: &[Shot], rules: &Rules) -> String {
    let who = if shots[0].side == YOU { "You" } else { "Engine" };
    let told = |&Shot { square, reply, .. }: &Shot| match reply {
        Reply::Sunk { ship: Some(ship), .. } if !rules.ship_names().is_empty() => {
            format!("{square} {reply} ({})", rules.ship_names()[ship])
        }
        _ => format!("{square} {reply}"),
    };
    format!("{who}: {}", listed(shots.iter().map(told), ", "))
}

/// What you know of a side's fleet.
pub fn fleet(game: &Game, side: Side) -> String {
    let (rules, shots) = (game.rules(), game.position(YOU).shots());
    let sinkings = || shots.iter().filter(|(_, reply)| matches!(reply, Reply::Sunk { .. }));
    if side == ENGINE && game.winner().is_none() {
        match rules.announce() {
            Announce::Nothing => {
                let hits = shots.iter().filter(|&&(_, reply)| reply != Reply::Miss).count();
                return format!("{hits} of {} squares hit", rules.fleet().iter().sum::<u32>());
            }
            Announce::Sunk => return format!("{} of {} sunk", sinkings().count(), rules.fleet().len()),
            Announce::Name | Announce::Length => {}
        }
    }
    let mut lengths: Vec<u32> = game.afloat(side).map(|ship| ship.length).collect();
    // In the fleet's order, they would tell which of two equal ships has sunk.
    lengths.sort_by(|one, other| other.cmp(one));
    if lengths.is_empty() { "All sunk".to_owned() } else { format!("Afloat: {}", listed(lengths, " ")) }
}

pub fn result(game: &Game) -> Option<String> {
    let winner = game.winner()?;
    let shots = counted(game.position(winner).shots().len() as u64, "shot");
    Some(format!("{} won in {shots}.", if winner == YOU { "You" } else { "The engine" }))
}

/// A row under [`REVIEW_HEADING`], for the shot with this number. With no verdict, time ran out.
pub fn verdict(number: usize, shot: Shot, verdict: Option<&Verdict>) -> String {
    let start = format!("{number:>3}  {:<14}", format!("{} {}", shot.square, shot.reply));
    let Some(verdict) = verdict else { return format!("{start}      ?  time ran out") };
    let share = |chance| percent(chance, verdict.is_exact) + "%";
    let best = match verdict.best == shot.square {
        true => "yes".to_owned(),
        false => format!("{:<3} {:>6}", verdict.best.to_string(), share(verdict.best_chance)),
    };
    format!("{start} {:>6}  {best}", share(verdict.chance))
}

pub fn summary(verdicts: &[Option<Verdict>]) -> String {
    let judged = || verdicts.iter().flatten();
    let (count, best) = (judged().count(), judged().filter(|verdict| verdict.best == verdict.shot.square).count());
    if count == 0 {
        return "No shot could be judged in time; a longer --odds-time may help.".to_owned();
    }
    let mean = |of: fn(&Verdict) -> f64| 100.0 * judged().map(of).sum::<f64>() / count as f64;
    format!(
        "{best} of {} took a likeliest square. On average yours had {:.0}%, the best {:.0}%.",
        counted(count as u64, "shot"),
        mean(|verdict| verdict.chance),
        mean(|verdict| verdict.best_chance),
    )
}
