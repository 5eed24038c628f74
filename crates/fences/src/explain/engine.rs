//! The techniques without the words: how far do those of a level get?
//!
//! Every technique still holds when more is known, so the position in which none applies is the same in
//! whatever order they are used, and whenever the clues are added. That makes a level the same for a
//! rotated puzzle. It also lets a caller settle the clues that many trials share just once, and then add
//! the rest between [`Engine::checkpoint`] and [`Engine::undo`].
//!
//! The board's trail is the work queue. Each tier of techniques has a cursor into it, and a dearer tier
//! runs only when the cheaper ones have nothing left. Nothing is allocated once the buffers have grown.

use super::Level;
use super::board::{Board, Moment, Outcome, Place, is_an_edge, opposite};
use super::clock::{Clock, Stopped};
use super::colours::{Colours, Shade};
use super::diagonal;
use super::shape::{Sides, counted};
use super::technique::{adjacent_threes, colours_at_a_clue, corner, diagonal_threes, early_loop};
use crate::{Loop, Mark, Puzzle};

#[derive(Clone)]
pub struct Engine {
    pub(super) board: Board,
    pub(super) colours: Colours,
    /// How much of the trail has been counted, and how much has been searched for patterns.
    counted: usize,
    searched: usize,
    has_new_clues: bool,
    /// By half an edge's place, whether it is on a loop that is known to fit. Empty if none is known.
    solution: Vec<bool>,
    /// By an edge's place, less one for a line: the last sweep in which that mark was seen to lead nowhere.
    harmless: Vec<u32>,
    sweep: u32,
}

/// A settled position to come back to.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    pub(super) moment: Moment,
    shade: Shade,
}

impl Engine {
    pub fn blank(width: usize, height: usize) -> Self {
        let (board, colours) = (Board::blank(width, height), Colours::new(true));
        let (solution, harmless) = Default::default();
        Self { board, colours, counted: 0, searched: 0, has_new_clues: false, solution, harmless, sweep: 0 }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let mut engine = Self::blank(puzzle.width(), puzzle.height());
        // The newest is looked at first, so this starts an explanation at the top left.
        for row in (0..puzzle.height()).rev() {
            for column in (0..puzzle.width()).rev() {
                if let Some(clue) = puzzle.clue(row, column) {
                    engine.add_clue(row, column, clue);
                }
            }
        }
        engine
    }

    /// Writes a clue in a blank cell. Nothing follows from it until [`Self::settle`].
    pub fn add_clue(&mut self, row: usize, column: usize, clue: u8) {
        self.board.add_clue(self.board.cell(row, column), clue);
    }

    /// Whether a cell has a side that is not yet marked.
    pub fn is_open(&self, row: usize, column: usize) -> bool {
        self.board.sides(self.board.cell(row, column)).open() != 0
    }

    /// Halves the work of what-ifs, by not trying the marks of a loop that meets all the clues.
    pub fn aim_at(&mut self, solution: &Loop) {
        let board = &self.board;
        self.solution.clear();
        self.solution
            .extend(board.edges().map(|edge| !board.is_off_the_grid(edge) && solution.has(board.edge_at(edge))));
    }

    /// Uses the techniques up to a level until none applies. At `Expert` that is what-ifs, but not nested ones.
    ///
    /// `Finished` proves that the clues have exactly one solution. After `Broken` or an error, only
    /// [`Self::undo`] may follow. After `Open`, clues may be added, but the level may not rise until
    /// [`Self::look_again`].
    pub fn settle(&mut self, level: Level, clock: &mut Clock) -> Result<Outcome, Stopped> {
        let mut outcome = self.deduce(level, clock)?;
        while level == Level::Expert && outcome == Outcome::Open {
            let before = self.board.trail().len();
            self.begin_sweep();
            for edge in self.board.edges() {
                let Some((mark, _)) = self.failing_mark(edge, true, Level::Hard, clock)? else { continue };
                outcome = self.suppose(edge, opposite(mark), Level::Hard, clock)?;
                if outcome != Outcome::Open {
                    break;
                }
            }
            if self.board.trail().len() == before {
                break;
            }
        }
        Ok(outcome)
    }

    /// Has the next [`Self::settle`] search the whole position for patterns, as a higher level must.
    pub fn look_again(&mut self) {
        self.searched = 0;
    }

    /// Remembers a position in which the techniques in use have nothing left to do.
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { moment: self.board.now(), shade: self.colours.now() }
    }

    /// Takes back the clues and marks that came after a checkpoint.
    pub fn undo(&mut self, checkpoint: Checkpoint) {
        self.board.go_back(checkpoint.moment);
        self.colours.go_back(checkpoint.shade);
        self.take_as_settled();
    }

    /// For a caller who has used the techniques on the board by other means.
    pub(super) fn take_as_settled(&mut self) {
        self.counted = self.board.trail().len();
        self.searched = self.counted;
    }

    /// Marks an open edge, and follows it up without what-ifs.
    pub(super) fn suppose(
        &mut self,
        edge: Place,
        mark: Mark,
        level: Level,
        clock: &mut Clock,
    ) -> Result<Outcome, Stopped> {
        self.board.set(edge, mark);
        self.deduce(level, clock)
    }

    /// Forgets which marks were seen to lead nowhere, as is needed once the position or the level has changed.
    pub(super) fn begin_sweep(&mut self) {
        if self.harmless.is_empty() || self.sweep == u32::MAX {
            (self.harmless, self.sweep) = (vec![0; self.board.places()], 0);
        }
        self.sweep += 1;
    }

    /// The marks worth supposing on an edge. `truthful` says that nothing false has been supposed so far.
    pub(super) fn doubtful_marks(&self, edge: Place, truthful: bool) -> &'static [Mark] {
        match self.solution.get(edge / 2).filter(|_| truthful) {
            _ if !self.board.is_open(edge) => &[],
            Some(true) => &[Mark::Cross],
            Some(false) => &[Mark::Line],
            None => &[Mark::Line, Mark::Cross],
        }
    }

    /// A mark on an edge that leads to a contradiction, and how many edges are marked on the way.
    pub(super) fn failing_mark(
        &mut self,
        edge: Place,
        truthful: bool,
        level: Level,
        clock: &mut Clock,
    ) -> Result<Option<(Mark, usize)>, Stopped> {
        let slot = |edge: Place, mark: Option<Mark>| edge - usize::from(mark == Some(Mark::Line));
        clock.tick(1)?;
        for &mark in self.doubtful_marks(edge, truthful) {
            if self.harmless[slot(edge, Some(mark))] == self.sweep {
                continue;
            }
            let start = self.checkpoint();
            let outcome = self.suppose(edge, mark, level, clock)?;
            let marked = &self.board.trail()[start.moment.events..];
            let length = marked.len();
            if outcome != Outcome::Broken {
                // Whatever follows from one of these follows from the first, which has not failed.
                for &edge in marked {
                    self.harmless[slot(edge as Place, self.board.mark(edge as Place))] = self.sweep;
                }
            }
            self.undo(start);
            if outcome == Outcome::Broken {
                return Ok(Some((mark, length)));
            }
        }
        Ok(None)
    }

    fn deduce(&mut self, level: Level, clock: &mut Clock) -> Result<Outcome, Stopped> {
        loop {
            if !self.count(clock)? {
                return Ok(Outcome::Broken);
            }
            let outcome = self.board.outcome();
            if outcome != Outcome::Open {
                return Ok(outcome);
            }
            let before = self.board.trail().len();
            let is_quiet = |engine: &Self| engine.board.trail().len() == before;
            while self.searched < before && is_quiet(self) {
                clock.tick(1)?;
                self.searched += 1;
                if !self.search(self.board.trail()[self.searched - 1] as Place, level) {
                    return Ok(Outcome::Broken);
                }
            }
            if is_quiet(self) && !self.search_where_held_back() {
                return Ok(Outcome::Broken);
            }
            if is_quiet(self) && level >= Level::Hard && !self.colour(clock)? {
                return Ok(Outcome::Broken);
            }
            if is_quiet(self) {
                return Ok(Outcome::Open);
            }
        }
    }

    /// Counts at clues and dots. This and the tiers below give `false` on a contradiction.
    fn count(&mut self, clock: &mut Clock) -> Result<bool, Stopped> {
        while let Some(&event) = self.board.trail().get(self.counted) {
            clock.tick(1)?;
            self.counted += 1;
            for node in self.board.nodes_of(event as Place) {
                match counted(self.board.kind(node), self.board.sides(node)) {
                    Sides::NONE => {}
                    Sides::IMPOSSIBLE => return Ok(false),
                    marks => self.board.set_sides(node, marks),
                }
            }
        }
        Ok(true)
    }

    fn search(&mut self, event: Place, level: Level) -> bool {
        if !is_an_edge(event) {
            self.has_new_clues = true;
            if !self.search_threes(event) {
                return false;
            }
        } else if self.board.mark(event) == Some(Mark::Line) {
            self.search_for_a_loop(self.board.dots_of(event)[0]);
        }
        for node in self.board.nodes_of(event) {
            while self.board.sides(node).open_corners() != 0 {
                let found = match level {
                    Level::Easy => corner::find(&self.board, node).map(|corner| (corner.cell, corner.marks)),
                    _ => diagonal::find(&self.board, node, |_| true).map(|run| (run.sink, run.forced)),
                };
                match found {
                    None => break,
                    Some((_, Sides::IMPOSSIBLE)) => return false,
                    Some((node, marks)) => self.board.set_sides(node, marks),
                }
            }
        }
        true
    }

    fn search_threes(&mut self, cell: Place) -> bool {
        self.board.kind(cell) != 3
            || (0..4).all(|way| {
                let beside = adjacent_threes::marks(&self.board, cell, way);
                let diagonal = diagonal_threes::marks(&self.board, cell, way);
                beside.into_iter().flatten().chain(diagonal.into_iter().flatten()).all(|(edge, mark)| {
                    if self.board.is_open(edge) {
                        self.board.set(edge, mark);
                    }
                    self.board.mark(edge) == Some(mark)
                })
            })
    }

    fn search_for_a_loop(&mut self, dot: Place) {
        if let Some(edge) = early_loop::find(&self.board, dot) {
            self.board.set(edge, Mark::Cross);
        }
    }

    fn search_where_held_back(&mut self) -> bool {
        let tally = *self.board.tally();
        if let Some(end) = tally.end_of_only_path {
            self.search_for_a_loop(end);
        }
        // Only a new clue can change what the 3s say.
        !std::mem::take(&mut self.has_new_clues) || tally.first_three.is_none_or(|three| self.search_threes(three))
    }

    fn colour(&mut self, clock: &mut Clock) -> Result<bool, Stopped> {
        if self.colours.catch_up(&self.board, clock)?.is_some() {
            return Ok(false);
        }
        while let Some(cell) = self.colours.touched.pop() {
            clock.tick(1)?;
            let cell = cell as Place;
            if let Some(found) = colours_at_a_clue::find(&self.board, &self.colours, cell) {
                self.board.set_sides(cell, found.marks);
            }
            while let Some((side, mark)) = self.colours.decided_side(&self.board, cell) {
                self.board.set(self.board.beside(cell, side), mark);
            }
        }
        Ok(true)
    }
}
