//! Where a verb's puzzles come from: a path, standard input, a link or a game ID.

use crate::failure::Failure;
use crate::input::{self, Input};
use clap::{Args, ValueEnum};
use gridwise_fences::format::{self, Entry, Format};
use gridwise_fences::{Puzzle, ReadError};
use std::io::Cursor;
use std::path::Path;

#[derive(Clone, Copy, ValueEnum, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FormatName {
    /// The first line is a size
    Contest,
    /// A first line that could be a row is one
    Text,
    /// Dots, with clues, lines and crosses between them
    Drawing,
    /// A link to puzz.link, pzv.jp or Kanpen
    #[value(aliases = ["puzz.link", "url", "kanpen"])]
    Puzzlink,
    /// A file of puzz.link
    Pzprv3,
    /// A text file of Pencilbox
    Pencilbox,
    /// A game ID or a save file
    #[value(alias = "loopy-save")]
    Loopy,
    /// The data of janko.at, or its saved page
    Janko,
    /// A grid under its size, or the dataset's JSON
    Puzzlekit,
    /// A link to Penpa+
    Penpa,
    /// A task string of puzzle-loop.com
    PuzzleLoop,
}

/// The flags that say how to read puzzles.
#[derive(Args, Clone)]
pub struct Reading {
    /// The format of the input [default: told from the content]
    #[arg(long, value_name = "FORMAT")]
    from: Option<FormatName>,
    /// The size of puzzle-loop task strings, width first, as in 25x30 [default: told from their cells]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(usize, usize)>,
}

/// A width and a height, as in `25x30`. One number is a square.
pub fn size(text: &str) -> Result<(usize, usize), String> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=Puzzle::MAX_SIDE).contains(side));
    side(width).zip(side(height)).ok_or(format!("write a size as in 25x30, with sides from 1 to {}", Puzzle::MAX_SIDE))
}

/// A puzzle, whose notes name the input, or why there is none in its place.
pub type Taken = Result<Entry, Failure>;

impl Reading {
    pub fn new(from: Option<FormatName>, size: Option<(usize, usize)>) -> Self {
        Self { from, size }
    }

    pub fn format(&self) -> Result<Option<Format>, Failure> {
        Ok(Some(match (self.from, self.size) {
            (None, None) => return Ok(None),
            (Some(FormatName::PuzzleLoop) | None, size) => Format::PuzzleLoop { size },
            (_, Some(_)) => return Err(Failure::Other("--size is only for --from puzzle-loop".to_owned())),
            (Some(FormatName::Contest), _) => Format::Contest,
            (Some(FormatName::Text), _) => Format::Text,
            (Some(FormatName::Drawing), _) => Format::Drawing,
            (Some(FormatName::Puzzlink), _) => Format::Puzzlink,
            (Some(FormatName::Pzprv3), _) => Format::Pzprv3,
            (Some(FormatName::Pencilbox), _) => Format::Pencilbox,
            (Some(FormatName::Loopy), _) => Format::Loopy,
            (Some(FormatName::Janko), _) => Format::Janko,
            (Some(FormatName::Puzzlekit), _) => Format::Puzzlekit,
            (Some(FormatName::Penpa), _) => Format::Penpa,
        }))
    }

    /// An argument that names no file may be the puzzle itself.
    fn open(&self, argument: &Path) -> Result<(Input, Option<Format>), Failure> {
        let (text, format) = (argument.to_string_lossy(), self.format()?);
        let is_a_task = matches!(format, Some(Format::PuzzleLoop { .. })) && text.chars().all(char::is_alphanumeric);
        if (is_a_task || format::is_link(&text)) && !argument.exists() {
            let text = Box::new(Cursor::new(text.into_owned()));
            return Ok((Input { name: "the argument".to_owned(), text }, format));
        }
        Ok((input::open(argument)?, format))
    }

    /// The puzzles that an argument leads to. With `only_one`, a second is an error in place of the first.
    pub fn puzzles(&self, argument: &Path, only_one: bool) -> Box<dyn Iterator<Item = Taken>> {
        let (Input { name, text }, format) = match self.open(argument) {
            Ok(input) => input,
            Err(failure) => return Box::new([Err(failure)].into_iter()),
        };
        let entries = format::read(text, format);
        let name = move |read| named(read, &name);
        if only_one { Box::new([name(format::only(entries))].into_iter()) } else { Box::new(entries.map(name)) }
    }
}

fn named(read: Result<Entry, ReadError>, name: &str) -> Taken {
    let mut entry = read.map_err(|error| {
        let advice = if error.is_ambiguous() {
            ": add --from contest if it is the size, or --from text if it is a row"
        } else if error.needs_a_size() {
            ": give one with --size, as in --size 10x10"
        } else {
            ""
        };
        Failure::At {
            name: name.to_owned(),
            line: error.line(),
            column: error.column(),
            cause: format!("{}{advice}", error.cause()),
            text: error.text().map(str::to_owned),
        }
    })?;
    for note in &mut entry.notes {
        note.text = format!("{name}, line {}: {}", note.line, note.text);
    }
    Ok(entry)
}
