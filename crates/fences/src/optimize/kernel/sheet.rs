//! A window in every lane: the state that the kernel works on.
//!
//! There is a word for each fact about each *site*, a place in the window or its frame. A site's
//! neighbours are other words, so a sweep shifts nothing, and in it no lane affects another.
//!
//! ```text
//!                 lane 0  1  2  3  4  5 ... 511
//!     site 17, north   1  1  0  0  0  1 ...        lanes 0-3 are copies of one window,
//!     site 17, west    0  1  1  0  1  1 ...        4-7 of another, and so on
//!     site 18, north   1  0  0  0  1  1 ...
//! ```

use super::word::{Lanes, Word};

/// Binary digits enough to number the windows of a batch.
pub const WINDOW_DIGITS: usize = 6;

/// Whether a cell's top and left sides are on the border. Colours are not kept: only these.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Edges<W> {
    pub north: W,
    pub west: W,
}

/// How a cell stands against its clue.
///
/// `low` and `high` are the two bits of the *excess*: the cell's sides on the border less its
/// clue, modulo 4. The clue is met at 0. A cell without a clue stays at 2, where one side more or
/// less makes no difference.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Cell<W> {
    pub low: W,
    pub high: W,
    pub clued: W,
    /// The cell may not flip. The frame needs no such mark, since sweeps pass it by.
    pub pinned: W,
}

/// Two sites of the frame that are joined outside the window, in some lanes.
#[derive(Clone, Copy)]
pub struct Link<W> {
    pub ends: [usize; 2],
    pub lanes: W,
}

/// The sites in reading order, `stride` to a row.
pub struct Sheet<W> {
    pub stride: usize,
    pub edges: Vec<Edges<W>>,
    pub cells: Vec<Cell<W>>,
    /// The clue is 0. Four sides round it look like none modulo 4, and this tells them apart.
    pub zeros: Vec<W>,
    /// One site of each colour. Their regions are the main ones, and any other is an island.
    pub roots: Vec<W>,
    pub links: Vec<Link<W>>,
    /// The binary digits of the window's place in its batch.
    pub window: [W; WINDOW_DIGITS],
}

impl Sheet<Lanes> {
    /// The register's worth of lanes that starts at a byte.
    #[inline(always)]
    pub fn part<W: Word>(&self, byte: usize) -> Sheet<W> {
        let mut part = Sheet {
            stride: self.stride,
            edges: Vec::with_capacity(self.edges.len()),
            cells: Vec::with_capacity(self.edges.len()),
            zeros: Vec::with_capacity(self.edges.len()),
            roots: Vec::with_capacity(self.edges.len()),
            links: Vec::new(),
            window: [W::zero(); WINDOW_DIGITS],
        };
        for (digit, lanes) in part.window.iter_mut().zip(&self.window) {
            *digit = W::load(&lanes[byte..]);
        }
        for (site, (edges, cell)) in self.edges.iter().zip(&self.cells).enumerate() {
            part.edges.push(Edges { north: W::load(&edges.north[byte..]), west: W::load(&edges.west[byte..]) });
            part.cells.push(Cell {
                low: W::load(&cell.low[byte..]),
                high: W::load(&cell.high[byte..]),
                clued: W::load(&cell.clued[byte..]),
                pinned: W::load(&cell.pinned[byte..]),
            });
            part.zeros.push(W::load(&self.zeros[site][byte..]));
            part.roots.push(W::load(&self.roots[site][byte..]));
        }
        for link in &self.links {
            let lanes = W::load(&link.lanes[byte..]);
            if !lanes.is_zero() {
                part.links.push(Link { ends: link.ends, lanes });
            }
        }
        part
    }
}
