//! Windows, and how a round lays them over the grid.
//!
//! A window is a rectangle of cells that may change, in a frame of cells that may not. The loop
//! comes and goes by *ports*: the edges between one cell of the frame and the next, clockwise.
//!
//! ```text
//!     f 0 f 1 f 2 f        f   a cell of the frame
//!    11 +---+---+ 3        +   a dot of the window
//!     f |   |   | f        0   a port
//!    10 +---+---+ 4
//!     f |   |   | f
//!     9 +---+---+ 5
//!     f 8 f 7 f 6 f
//! ```

use crate::colouring::{Colouring, Dot, Step};
use fastrand::Rng;

/// The size of a window in cells, without its frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub width: usize,
    pub height: usize,
}

impl Shape {
    pub fn cells(self) -> usize {
        self.width * self.height
    }

    /// The sites in a row. The cells of the window and its frame, in reading order, are its *sites*.
    pub fn stride(self) -> usize {
        self.width + 2
    }

    pub fn sites(self) -> usize {
        self.stride() * (self.height + 2)
    }

    pub fn ports(self) -> usize {
        2 * (self.width + self.height + 2)
    }

    /// The site of the frame that comes before a port.
    pub fn site_before(self, port: usize) -> usize {
        let (right, bottom) = (self.width + 1, self.height + 1);
        let (row, column) = match port % self.ports() {
            port if port < right => (0, port),
            port if port < right + bottom => (port - right, right),
            port if port < 2 * right + bottom => (bottom, 2 * right + bottom - port),
            port => (self.ports() - port, 0),
        };
        row * self.stride() + column
    }
}

/// A shape at a place on the grid.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub top: usize,
    pub left: usize,
    pub shape: Shape,
}

impl Window {
    /// The index in the colouring of each site.
    pub fn sites(self, colouring: &Colouring) -> impl Iterator<Item = usize> + use<> {
        let stride = colouring.stride();
        let corner = colouring.index(self.top, self.left) - stride - 1;
        (0..self.shape.height + 2).flat_map(move |row| {
            let start = corner + row * stride;
            start..start + self.shape.stride()
        })
    }

    fn has(self, (row, column): Dot) -> bool {
        row.wrapping_sub(self.top) <= self.shape.height && column.wrapping_sub(self.left) <= self.shape.width
    }

    /// The port by which a step from a dot of the window leaves it.
    pub fn exit(self, (row, column): Dot, step: Step) -> usize {
        let Shape { width, height } = self.shape;
        let (row, column) = (row - self.top, column - self.left);
        match step {
            Step::Up => column,
            Step::Right => width + 1 + row,
            Step::Down => 2 * width + height + 2 - column,
            Step::Left => self.shape.ports() - 1 - row,
        }
    }

    /// The port by which a step to a dot of the window came in.
    pub fn entry(self, dot: Dot, step: Step) -> usize {
        self.exit(dot, [Step::Down, Step::Left, Step::Up, Step::Right][step as usize])
    }

    /// The dot of the window that a port leads to.
    fn dot_at(self, port: usize) -> Dot {
        let Shape { width, height } = self.shape;
        let site = self.shape.site_before(port).min(self.shape.site_before(port + 1));
        let (row, column) = (site / self.shape.stride(), site % self.shape.stride());
        (self.top + row.min(height), self.left + column.min(width))
    }

    /// The port by which the border leaves after it comes in by `entry`.
    pub fn follow(self, colouring: &Colouring, entry: usize) -> usize {
        let mut dot = self.dot_at(entry);
        loop {
            let step = colouring.step_from(dot);
            if !self.has(step.from(dot)) {
                return self.exit(dot, step);
            }
            dot = step.from(dot);
        }
    }
}

/// Windows of one shape in rows and columns, which share no dot. They are numbered in reading order.
pub struct Lattice {
    pub shape: Shape,
    rows: Bands,
    columns: Bands,
}

impl Lattice {
    pub fn random(colouring: &Colouring, shape: Shape, random: &mut Rng) -> Self {
        Self {
            shape,
            rows: Bands::random(colouring.height(), shape.height, random),
            columns: Bands::random(colouring.width(), shape.width, random),
        }
    }

    /// A quick test for being one of these windows.
    pub fn member_of(&self, numbers: &[usize]) -> impl Fn(usize) -> bool + use<> {
        let mut is_member = vec![false; self.rows.starts.len() * self.columns.starts.len()];
        for &number in numbers {
            is_member[number] = true;
        }
        move |number| is_member[number]
    }

    pub fn window(&self, number: usize) -> Window {
        let across = self.columns.starts.len();
        Window { top: self.rows.starts[number / across], left: self.columns.starts[number % across], shape: self.shape }
    }

    /// The number of the window that has this dot.
    pub fn number_at(&self, (row, column): Dot) -> Option<usize> {
        Some(self.rows.of_dot[row]? * self.columns.starts.len() + self.columns.of_dot[column]?)
    }
}

/// Where the windows lie along one side of the grid.
struct Bands {
    starts: Vec<usize>,
    of_dot: Vec<Option<usize>>,
}

impl Bands {
    /// Whole windows only, a cell apart. The spare cells go before the first and into one other gap.
    fn random(length: usize, side: usize, random: &mut Rng) -> Self {
        let mut below = |bound: usize| random.u32(..bound as u32) as usize;
        // A place is drawn as if windows could hang over the ends, and then pushed back in.
        // Otherwise the grid's outermost cells would hardly ever be in one.
        let overhang = side / 3;
        let first = below((length - side).min(side) + 2 * overhang + 1).saturating_sub(overhang).min(length - side);
        let count = (length + 1 - first) / (side + 1);
        let spare = (length + 1 - first) % (side + 1);
        let wide_gap = 1 + below(count);
        let starts: Vec<usize> =
            (0..count).map(|band| first + band * (side + 1) + if band >= wide_gap { spare } else { 0 }).collect();
        let mut of_dot = vec![None; length + 1];
        for (band, &start) in starts.iter().enumerate() {
            of_dot[start..=start + side].fill(Some(band));
        }
        Self { starts, of_dot }
    }
}
