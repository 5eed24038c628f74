//! The `rules` of a request.

use crate::cli::ships::rules::{ANNOUNCEMENTS, SPACINGS};
use crate::serve::refusal::{Refusal, named};
use gridwise_ships::{Position, Rules};
use serde::Deserialize;

/// What is left out is as in the standard game.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleKeys {
    grid: Option<String>,
    fleet: Option<Vec<u32>>,
    spacing: Option<String>,
    announce: Option<String>,
}

impl RuleKeys {
    /// Rules within the limits for odds and play.
    pub fn rules(self) -> Result<Rules, Refusal> {
        let base = Rules::default();
        let rules = Rules::new(
            self.grid.map_or(Ok(base.grid()), |grid| grid.parse())?,
            self.fleet.unwrap_or_else(|| base.fleet().to_vec()),
            self.spacing.map_or(Ok(base.spacing()), |word| named("spacing", &word, SPACINGS))?,
            self.announce.map_or(Ok(base.announce()), |word| named("announce", &word, ANNOUNCEMENTS))?,
        )?;
        Position::new(&rules)?;
        Ok(rules)
    }
}
