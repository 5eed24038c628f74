//! Pictures of a puzzle and its loop and of a shaded sea, and plots.

mod chart;
mod curves;
mod heat;
mod lengths;
mod markup;
mod pen;
mod png;
mod scene;
mod svg;
mod terminal;

pub use curves::{Curve, Curves};
pub use heat::{Heat, Mark, Spot};
pub use lengths::{Lengths, Series};
pub use png::{Figure, png};
pub use scene::{Role, Scene};
pub use svg::{Pair, svg};
pub use terminal::terminal;
