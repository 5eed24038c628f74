//! How a command ends: its exit code, and the message if it failed.

use crate::say;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use std::fmt;
use std::process::ExitCode;

/// In order of gravity, so that a batch ends with the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Answered = 0,
    CheckFailed = 1,
    BadInput = 2,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

#[derive(Debug)]
pub enum Failure {
    /// Whoever was reading has all that they wanted, as `head` does. That is no fault.
    ClosedPipe,
    /// A fault at a place in some input. The line and the column count from 1.
    At {
        name: String,
        line: usize,
        column: usize,
        cause: String,
        text: Option<String>,
    },
    Other(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ClosedPipe => f.write_str("the output is closed"),
            Self::At { name, line, column, cause, .. } => write!(f, "{name}, line {line}, column {column}: {cause}"),
            Self::Other(message) => f.write_str(message),
        }
    }
}

impl Failure {
    /// What stands in the place of a result.
    pub fn to_json(&self) -> serde_json::Value {
        serde_json::json!({ "error": self.to_string() })
    }

    /// Writes the message to standard error, with the line of input that caused it.
    pub fn report(&self) -> Exit {
        if matches!(self, Self::ClosedPipe) {
            return Exit::Answered;
        }
        let message = self.to_string();
        let mut group = Group::with_title(Level::ERROR.primary_title(&message));
        if let Self::At { line, column, text: Some(text), .. } = self {
            let offset = |column: usize| text.char_indices().nth(column - 1).map_or(text.len(), |(offset, _)| offset);
            let place = AnnotationKind::Primary.span(offset(*column)..offset(*column + 1));
            group = group.element(Snippet::source(text).line_start(*line).annotation(place));
        }
        say::aside(Renderer::styled().render(&[group]));
        Exit::BadInput
    }
}
