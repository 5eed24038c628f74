//! The text of a saved game.

use super::Terms;
use crate::failure::Failure;
use crate::say;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::error::Error;

const VERSION: u64 = 1;

/// A save's `format` is this and then its verb.
pub const FORMAT: &str = "gridwise ships ";

#[derive(PartialEq, Eq)]
pub enum Progress {
    NoShots,
    Unfinished,
    Over,
}

/// A game that can be saved.
pub trait Kept: Sized {
    const VERB: &str;
    type Record: Serialize + DeserializeOwned;

    fn record(&self) -> Self::Record;
    fn rebuild(record: Self::Record) -> Result<Self, Box<dyn Error>>;
    fn terms(&self) -> &Terms;
    fn progress(&self) -> Progress;
}

#[derive(Serialize, Deserialize)]
struct Save<T> {
    format: String,
    version: u64,
    #[serde(flatten)]
    record: T,
}

/// The game, or what is wrong with its save. It fails if the text is no save of this verb's.
pub fn parse<T: Kept>(text: &str, name: &str) -> Result<Result<T, String>, Failure> {
    // The verb is looked for as text, so that a save is known even when it is cut short.
    let verb = text.trim_start().strip_prefix('{').and_then(|text| text.split_once(&format!("\"{FORMAT}")));
    let kind = match verb.and_then(|(_, rest)| rest.split('"').next()) {
        Some(verb) if verb == T::VERB => return Ok(decode(text)),
        Some(verb @ ("play" | "assist")) => format!("is a game of `{FORMAT}{verb}`"),
        _ => "is not a saved game".to_owned(),
    };
    Err(Failure::Other(format!("{name} {kind}, and is left as it is; name another file with --save")))
}

/// The text of a game's file.
pub fn encode<T: Kept>(game: &T) -> String {
    say::to_json(&Save { format: format!("{FORMAT}{}", T::VERB), version: VERSION, record: game.record() }) + "\n"
}

/// The game in a file's text, or the rest of a sentence about the file.
pub fn decode<T: Kept>(text: &str) -> Result<T, String> {
    #[derive(Deserialize)]
    struct Head {
        version: u64,
    }
    let damaged = |cause: &dyn Error| format!("is damaged: {cause}");
    let Head { version } = serde_json::from_str(text).map_err(|error| damaged(&error))?;
    if version > VERSION {
        return Err(format!("is from a later gridwise: its format is version {version}, and this one reads {VERSION}"));
    }
    let save: Save<T::Record> = serde_json::from_str(text).map_err(|error| damaged(&error))?;
    T::rebuild(save.record).map_err(|error| damaged(&*error))
}
