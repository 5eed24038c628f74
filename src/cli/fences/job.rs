//! One puzzle of a batch, and what a verb says about it.

use crate::draw::{self, Scene};
use crate::failure::{Exit, Failure};
use crate::output::Kind;
use crate::say;
use gridwise_fences::format::Entry;
use gridwise_fences::{Control, Marks, Puzzle};
use serde::Serialize;
use std::fmt::Display;
use std::sync::atomic::AtomicBool;

/// Where replies go, which decides the parts of them that are worth making.
#[derive(Clone, Copy)]
pub struct Audience {
    pub json: bool,
    /// The columns that there are to draw in, if standard output takes drawings.
    pub columns: Option<usize>,
    /// What `-o` names.
    pub file: Option<Kind>,
}

pub struct Job<'a> {
    pub puzzle: &'a Puzzle,
    /// The player's lines and crosses.
    pub marks: &'a Marks,
    /// The puzzle as it was read.
    pub entry: &'a Entry,
    /// All the threads for a puzzle that is alone, and one where others share them.
    pub threads: usize,
    /// Set by Ctrl-C, or when nobody is left to read the reply.
    pub stop: &'a AtomicBool,
    pub audience: Audience,
}

impl<'a> Job<'a> {
    /// A budget, with this job's threads and cancellation.
    pub fn control(&self, budget: Control<'a>) -> Control<'a> {
        budget.threads(self.threads).cancel_on(self.stop)
    }

    /// Starts a reply with what `--json` prints. The parts that are added to it are printed in order.
    pub fn reply(&self, report: &impl Serialize) -> Reply {
        Reply::new(self.audience, report)
    }
}

pub struct Reply {
    audience: Audience,
    /// For standard output, each line with its end.
    pub(super) printed: String,
    /// For standard output too, as they are.
    pub(super) bytes: Vec<u8>,
    /// For the file of `-o`.
    pub(super) filed: Vec<u8>,
    pub(super) notes: Vec<String>,
    pub(super) failure: Option<Failure>,
    pub(super) exit: Exit,
}

impl Reply {
    fn new(audience: Audience, report: &impl Serialize) -> Self {
        let json = |is_wanted: bool| if is_wanted { say::to_json(report) + "\n" } else { String::new() };
        let (printed, filed) = (json(audience.json), json(audience.file == Some(Kind::Json)).into_bytes());
        Self { audience, printed, bytes: Vec::new(), filed, notes: Vec::new(), failure: None, exit: Exit::Answered }
    }

    /// What stands in the place of a result.
    pub(super) fn failed(audience: Audience, failure: Failure) -> Self {
        let reply = Self::new(audience, &failure.to_json());
        Self { failure: Some(failure), exit: Exit::BadInput, ..reply }
    }

    /// Text for a pipe, a terminal and a `.txt` file.
    pub fn line(mut self, text: impl Display) -> Self {
        let text = format!("{text}\n");
        if matches!(self.audience.file, Some(Kind::Text | Kind::Puzzle)) {
            self.filed.extend(text.bytes());
        }
        if !self.audience.json {
            self.printed += &text;
        }
        self
    }

    /// What is not text, for a pipe.
    pub fn bytes(self, bytes: Vec<u8>) -> Self {
        Self { bytes, ..self }
    }

    /// Text that goes only where drawings do: to a terminal, or with `--draw`.
    pub fn remark(mut self, text: impl Display) -> Self {
        if self.audience.columns.is_some() {
            self.printed += &format!("{text}\n");
        }
        self
    }

    /// A scene for the terminal, and for a `.svg` or `.png` file.
    pub fn scene(self, scene: &Scene) -> Self {
        self.drawing(scene).picture(scene)
    }

    /// A scene only for the terminal. There can be several.
    pub fn drawing(self, scene: &Scene) -> Self {
        const TOO_WIDE: &str = "the grid is too wide to draw in this terminal; -o loop.svg or -o loop.png draws it";
        match self.audience.columns.map(|columns| draw::terminal(scene, columns)) {
            Some(Some(drawing)) => self.remark(drawing),
            Some(None) if !self.notes.iter().any(|note| note == TOO_WIDE) => self.note(TOO_WIDE),
            _ => self,
        }
    }

    /// A scene only for a `.svg` or `.png` file. The last is kept.
    pub fn picture(mut self, scene: &Scene) -> Self {
        match self.audience.file {
            Some(Kind::Svg) => self.filed = draw::svg(scene).into_bytes(),
            Some(Kind::Png) => match draw::png(scene) {
                Ok(bytes) => self.filed = bytes,
                Err(error) => return Self::failed(self.audience, Failure::Other(format!("cannot draw: {error}"))),
            },
            _ => {}
        }
        self
    }

    /// The content of an `.html` file, which is made only if one is wanted.
    pub fn page(mut self, page: impl FnOnce() -> String) -> Self {
        if self.audience.file == Some(Kind::Html) {
            self.filed = page().into_bytes();
        }
        self
    }

    /// A note for standard error.
    pub fn note(mut self, text: impl Display) -> Self {
        self.notes.push(text.to_string());
        self
    }

    pub fn exit(self, exit: Exit) -> Self {
        Self { exit: exit.max(self.exit), ..self }
    }
}
