//! `gridwise fences convert`, and the forms in which any verb can write a puzzle.

use super::batch::Batch;
use crate::cli::Common;
use crate::draw::{self, Scene};
use crate::failure::{Exit, Failure};
use crate::output::Kind;
use crate::say;
use clap::{Args, ValueEnum};
use gridwise_fences::format::{Entry, Target};
use gridwise_fences::{Marks, Puzzle};
use serde::Serialize;
use std::path::Path;

/// Write puzzles in another format, with a player's lines and crosses where it has room for them
#[derive(Args)]
#[command(after_help = "Examples:\n  gridwise fences convert examples/garden.txt --to puzzlink\n  \
                        gridwise fences convert 3x3t0:3a031c0 -o tiny.png")]
pub struct Convert {
    #[command(flatten)]
    batch: Batch,
    /// The format to write [default: told from the name of -o]
    #[arg(long, value_name = "FORMAT")]
    to: Option<To>,
}

/// A value of `--to`.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum To {
    /// The number of rows, and then the rows
    Contest,
    /// A size line, and rows with spaces between the cells
    #[value(alias = "puzzlekit")]
    Text,
    /// A board in ASCII, with lines and crosses
    Drawing,
    /// A link to puzz.link
    #[value(aliases = ["puzz.link", "url"])]
    Puzzlink,
    /// A file for puzz.link, with lines and crosses (.pzprv3, .pzpr)
    Pzprv3,
    /// A game ID for Loopy
    Loopy,
    /// A save file for Loopy, with lines and crosses (.sav, .loopy)
    LoopySave,
    /// The data of a page of janko.at (.janko)
    Janko,
    /// A link to Penpa+
    Penpa,
    /// A picture (.svg)
    Svg,
    /// A picture in pixels (.png)
    Png,
}

impl To {
    /// `None` for a picture.
    pub fn target(self) -> Option<Target> {
        Some(match self {
            Self::Contest => Target::Contest,
            Self::Text => Target::Text,
            Self::Drawing => Target::Drawing,
            Self::Puzzlink => Target::Puzzlink,
            Self::Pzprv3 => Target::Pzprv3,
            Self::Loopy => Target::Loopy,
            Self::LoopySave => Target::LoopySave,
            Self::Janko => Target::Janko,
            Self::Penpa => Target::Penpa,
            Self::Svg | Self::Png => return None,
        })
    }

    /// The bytes of a file that holds a puzzle. Text ends with a newline, so that texts can follow each other.
    pub fn render(self, puzzle: &Puzzle, marks: &Marks) -> Result<Vec<u8>, Failure> {
        let scene = Scene::new(puzzle).marks(marks);
        match self.target() {
            Some(target) => Ok((target.write(puzzle, marks) + "\n").into_bytes()),
            None if self == Self::Svg => Ok(draw::svg(&scene).into_bytes()),
            None => draw::png(&scene).map_err(|error| Failure::Other(format!("cannot draw: {error}"))),
        }
    }

    /// The format that the extension of a file stands for. `.txt` and `.json` stand for none.
    fn of_file(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "pzprv3" | "pzpr" => Self::Pzprv3,
            "sav" | "loopy" => Self::LoopySave,
            "janko" => Self::Janko,
            "svg" => Self::Svg,
            "png" => Self::Png,
            _ => return None,
        })
    }

    /// The format that `--to` and the name of `-o` ask for, if either does. They must agree, and a PNG needs a place.
    pub fn choose(to: Option<Self>, file: Option<&Path>, common: &Common) -> Result<Option<Self>, Failure> {
        let refuse = |cause: String| Err(Failure::Other(cause));
        let to = match (to, file.and_then(Self::of_file)) {
            (Some(Self::Loopy), Some(Self::LoopySave)) => Some(Self::LoopySave),
            // Beside a text, a picture is a second output.
            (Some(to), Some(named)) if to != named && (named.target().is_some() || to.target().is_none()) => {
                return refuse(format!("--to is {}, but the name of -o is for {}", to.name(), named.name()));
            }
            (to, named) => to.or(named),
        };
        let has_no_place = file.map_or(common.json || say::is_to_a_terminal(), |path| Self::of_file(path).is_none());
        if to == Some(Self::Png) && has_no_place {
            return refuse(
                "a PNG picture is not text: write it with -o FILE.png, or into a pipe without --json".into(),
            );
        }
        Ok(to)
    }

    fn name(self) -> String {
        self.to_possible_value().expect("no value is hidden").get_name().to_owned()
    }
}

#[derive(Serialize)]
pub struct Report {
    format: To,
    width: usize,
    height: usize,
    /// A PNG picture has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    /// What the format cannot hold.
    caveats: Vec<String>,
}

impl Report {
    pub fn new(entry: &Entry, format: To) -> Self {
        let svg = || draw::svg(&Scene::new(&entry.puzzle).marks(&entry.marks)).trim_end().to_owned();
        let text = format.target().map(|target| entry.write(target)).or_else(|| (format == To::Svg).then(svg));
        let caveats = format.target().map(|target| entry.caveats(target)).unwrap_or_default();
        Self { format, width: entry.puzzle.width(), height: entry.puzzle.height(), text, caveats }
    }
}

const NO_FORMAT: &str = "name a format with --to, such as --to puzzlink; --help lists them";

impl Convert {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        let is_text = |path: &Path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
        let of_a_text_file = self.batch.output().is_some_and(is_text).then_some(To::Text);
        let to = To::choose(self.to, self.batch.output(), common)?.or(of_a_text_file);
        let to = to.ok_or_else(|| Failure::Other(NO_FORMAT.to_owned()))?;
        let plan = self.batch.plan(common).with_puzzle_files();
        let plan = if to.target().is_none() { plan.one_puzzle() } else { plan };
        plan.run(|job| {
            let (report, scene) = (Report::new(job.entry, to), Scene::new(job.puzzle).marks(job.marks));
            let reply = report.caveats.iter().fold(job.reply(&report), |reply, caveat| {
                reply.note(format_args!("the puzzle on line {}: {caveat}", job.entry.line))
            });
            let reply = if self.batch.is_told_to_draw() { reply.drawing(&scene) } else { reply };
            Ok(match (&report.text, job.audience.file) {
                (_, Some(Kind::Svg | Kind::Png)) if to.target().is_none() => reply.picture(&scene),
                (Some(text), _) => reply.line(text).picture(&scene),
                (None, _) => reply.bytes(to.render(job.puzzle, job.marks)?),
            })
        })
    }
}
