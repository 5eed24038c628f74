//! The flags that set the rules of a game.

use crate::failure::Failure;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use gridwise_ships::{Announce, Grid, Rules, Spacing};

pub const SPACINGS: [(&str, Spacing); 3] =
    [("touch", Spacing::Touch), ("corner", Spacing::Corner), ("apart", Spacing::Apart)];
pub const ANNOUNCEMENTS: [(&str, Announce); 4] =
    [("name", Announce::Name), ("length", Announce::Length), ("sunk", Announce::Sunk), ("nothing", Announce::Nothing)];

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// A known game, which the flags below can change [default: the standard game]
    #[arg(long, value_name = "GAME", ignore_case = true)]
    rules: Option<Preset>,
    /// Columns and then rows [default: 10x10]
    #[arg(long, value_name = "SIZE")]
    grid: Option<Grid>,
    /// The ships' lengths [default: 5,4,3,3,2]
    #[arg(long, value_name = "LENGTHS", value_parser = fleet)]
    fleet: Option<Fleet>,
    /// Whether ships may touch, meet only at a corner, or must lie apart [default: touch]
    #[arg(long, value_parser = one_of(SPACINGS))]
    spacing: Option<Spacing>,
    /// What a sinking shot reveals [default: length]
    #[arg(long, value_parser = one_of(ANNOUNCEMENTS))]
    announce: Option<Announce>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Preset {
    /// The standard game, with a sunk ship named
    Hasbro,
    /// Ships of 4,3,3,2,2,2,1,1,1,1 that lie apart
    Russian,
}

#[derive(Clone)]
pub struct Fleet(pub Vec<u32>);

pub fn fleet(text: &str) -> Result<Fleet, String> {
    let length = |word: &str| match word.trim().parse::<u128>() {
        Ok(length) => Ok(u32::try_from(length).unwrap_or(u32::MAX)),
        Err(_) => Err(format!("{word:?} is not a length; write a fleet as in 5,4,3,3,2")),
    };
    text.split(',').map(length).collect::<Result<_, _>>().map(Fleet)
}

/// The word for a value in [`SPACINGS`] or [`ANNOUNCEMENTS`].
pub fn word<T: Copy + PartialEq>(choices: &[(&str, T)], value: T) -> String {
    choices.iter().find(|choice| choice.1 == value).expect("every rule has a word").0.to_owned()
}

/// The value for a word of such a table, in either case.
pub fn choice<T: Copy>(choices: &[(&str, T)], word: &str) -> Result<T, String> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
    found.map(|&(_, value)| value).ok_or_else(|| format!("expected one of {}", names.join(", ")))
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.map(|(name, _)| name)).try_map(move |word| choice(&choices, &word))
}

impl RuleFlags {
    pub fn rules(&self) -> Result<Rules, Failure> {
        self.rules_over(Rules::default())
    }

    /// These rules, with whatever the flags change.
    pub fn rules_over(&self, unflagged: Rules) -> Result<Rules, Failure> {
        let base = match self.rules {
            None => unflagged,
            Some(Preset::Hasbro) => Rules::hasbro(),
            Some(Preset::Russian) => Rules::russian(),
        };
        let fleet = self.fleet.as_ref().map_or(base.fleet(), |fleet| &fleet.0).to_vec();
        let (spacing, announce) = (self.spacing.unwrap_or(base.spacing()), self.announce.unwrap_or(base.announce()));
        Rules::new(self.grid.unwrap_or(base.grid()), fleet, spacing, announce)
            .map_err(|error| Failure::Other(error.to_string()))
    }
}
