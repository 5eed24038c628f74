//! A game on paper. The client keeps the shots, and sends them all each time.

use super::rules::RuleKeys;
use super::{Table, control};
use crate::cli::ships::assist::report;
use crate::cli::ships::odds;
use crate::serve::Refusal;
use crate::serve::job::{self, Answer, Job, answer};
use gridwise_ships::{AssistError, Assistant, Position, Reply, Rules, Square, Step, Strategy, Turns};
use serde::Deserialize;
use serde_json::json;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Paper {
    #[serde(default)]
    rules: RuleKeys,
    #[serde(default)]
    shots: String,
    /// A new reply, or another for a square that has one.
    #[serde(default)]
    shot: String,
    /// It varies the engine's calls from game to game.
    #[serde(default)]
    seed: u64,
    time: Option<String>,
}

pub fn assist(table: &Table, Paper { rules, shots, shot, seed, time }: Paper, job: &Job) -> Answer {
    let (rules, control) = (rules.rules()?, control(job::time(time.as_deref(), 1)?, job));
    let earlier = read(&shots, &rules)?;
    let steps = earlier.iter().map(|&(square, reply)| Step::Answer(square, reply));
    let (mut assistant, mut doubt) = (Assistant::new(&rules, Turns::default(), steps)?, None);
    match read(&shot, &rules)?[..] {
        [] => {}
        [(square, reply)] => {
            let step = if earlier.iter().any(|shot| shot.0 == square) { Step::Correct } else { Step::Answer };
            match assistant.take(step(square, reply), &control) {
                Err(AssistError::Impossible(found)) => doubt = Some(found),
                taken => taken?,
            }
        }
        _ => return Err(Refusal::bad("`shot` is one shot; the earlier ones go in `shots`")),
    }
    let found = assistant.odds(&control)?.clone();
    let position = assistant.position();
    let call = (assistant.shots_left() > 0)
        .then(|| table.engines.with(&rules, Strategy::default(), seed, |engine| engine.shoot(position, &[])));
    answer(json!({
        "shots": report::to_json(position.shots()),
        "impossible": doubt.as_ref().map(report::doubted),
        "call": call.map(|square| square.to_string()),
        "odds": odds::report(position, &found),
    }))
}

fn read(text: &str, rules: &Rules) -> Result<Vec<(Square, Reply)>, Refusal> {
    let mut position = Position::new(rules)?;
    position.read_shots(text)?;
    Ok(position.shots().to_vec())
}
