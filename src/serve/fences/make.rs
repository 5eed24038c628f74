//! The routes that make a puzzle.

use super::asked::control;
use crate::cli::fences::generate::outlet;
use crate::cli::fences::{random, source};
use crate::serve::job::{self, Answer, Job, answer};
use crate::serve::refusal::named;
use gridwise_fences::{Level, Recipe, Symmetry, contest};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    size: Option<String>,
    level: Option<String>,
    symmetry: Option<String>,
    seed: Option<u64>,
    time: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    seed: Option<u64>,
}

pub fn generate(Order { size, level, symmetry, seed, time }: Order, job: &Job) -> Answer {
    let (width, height) = source::size(size.as_deref().unwrap_or("10x10"))?;
    let level = named("level", level.as_deref().unwrap_or("medium"), Level::ALL.map(|level| (level.name(), level)))?;
    let symmetries = Symmetry::ALL.iter().map(|&symmetry| (symmetry.name(), symmetry));
    let symmetry = named("symmetry", symmetry.as_deref().unwrap_or("none"), symmetries)?;
    let control = control(job::time(time.as_deref(), 60)?, job).seed(seed.unwrap_or_else(|| fastrand::u64(..)));
    let made = gridwise_fences::generate(&Recipe::new(width, height, level, symmetry)?, &control)?;
    answer(outlet::Report::new(&made, None))
}

pub fn random(Case { seed }: Case, _: &Job) -> Answer {
    let seed = seed.unwrap_or_else(|| fastrand::u32(..).into());
    answer(random::Report::new(seed, &contest::case(seed)))
}
