//! What every reader of a written grid shares: lines, cells, and errors that point into them.

mod error;
mod line;
mod rows;
mod source;

pub use error::ReadError;
pub(crate) use line::Line;
use line::Size;
pub(crate) use rows::Rows;
pub(crate) use source::Source;
