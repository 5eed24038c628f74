//! One pass over a window that offers to flip each cell, in every lane at once.
//!
//! A flip toggles the cell's four sides. It is never made if the border would then touch itself.
//! What it does to the loops shows in which of those sides are on the border before it:
//!
//! ```text
//!     +---+    +---+    +---+       +   +        +---+        +---+
//!              |        |   |                    |   |
//!     +   +    +   +    +   +       +   +        +---+        +---+
//!             a bend                a birth      a death    a cut or a join
//!           no change               one more    one fewer   one more or fewer
//! ```
//!
//! Most sweeps only bend. A sweep that *rewires* makes the other flips too, and needs a fresh flood
//! to tell a join from a cut.

use super::noise::{Dice, Pool};
use super::sheet::{Cell, Sheet};
use super::word::Word;

/// The chances that make a temperature and a price for each extra loop, as pools of random masks.
pub struct Odds<'a> {
    /// A flip may lose one clue. Two such masks together let it lose two.
    pub uphill: &'a Pool,
    /// The cell sits this sweep out. Otherwise flips that change no clue would go in lockstep.
    pub rest: &'a Pool,
    /// A new loop costs one clue, and not two.
    pub discount: &'a Pool,
    /// The end of a loop earns two clues, and not one.
    pub bonus: &'a Pool,
    /// Loops are ended whatever it costs.
    pub force: bool,
}

/// -1, 0 or +1 in each lane. `up` means nothing where `none` is set.
#[derive(Clone, Copy)]
struct Change<W> {
    none: W,
    up: W,
}

impl<W: Word> Cell<W> {
    /// What becomes of the clue if one side toggles, given whether that side is on the border.
    #[inline(always)]
    fn change(&self, side: W) -> Change<W> {
        Change { none: self.high ^ (self.low & !side), up: self.low }
    }

    /// The same, right also where a 0 gains or loses its fourth side.
    #[inline(always)]
    fn exact_change(&self, side: W, zero: W) -> Change<W> {
        let Change { none, up } = self.change(side);
        Change { none: none | (zero & (self.low ^ side)), up }
    }

    /// Counts the excess down where the side was on the border, and up where it was not.
    #[inline(always)]
    fn toggle(&mut self, side: W, flip: W) {
        let flip = flip & self.clued;
        self.high = self.high ^ (flip & (self.low ^ side));
        self.low = self.low ^ flip;
    }
}

/// The lanes in which an odd number of changes, plus an allowance of 0 to 2, sum to 0 or more.
///
/// The allowance is 1 where `one` is set, and 2 where `two` is as well. With 1 added to every term
/// the sum must reach N + 1. A chain of full adders halves it into N + 1 carries, of which half
/// must be set; the last unit bit cannot tip an even threshold.
#[inline(always)]
fn affordable<W: Word, const N: usize>(changes: [Change<W>; N], one: W, two: W) -> W {
    let mut unit = !one | two;
    // `more_than[k]`: more than k carries so far.
    let mut more_than = [W::zero(); N];
    more_than[0] = one;
    for change in changes {
        let carry = change.none.select(unit, change.up);
        unit = unit ^ change.none;
        for k in (1..=N / 2).rev() {
            more_than[k] = more_than[k] | (more_than[k - 1] & carry);
        }
        more_than[0] = more_than[0] | carry;
    }
    more_than[N / 2]
}

/// Three rows from `top` down, of `stride` sites each.
#[inline(always)]
fn three_rows<T>(sites: &mut [T], top: usize, stride: usize) -> [&mut [T]; 3] {
    let (above, rest) = sites[top * stride..].split_at_mut(stride);
    let (row, below) = rest.split_at_mut(stride);
    [above, row, &mut below[..stride]]
}

/// Sweeps the window in reading order. `main` is used only if `REWIRE`, and must then be a flood.
#[inline(always)]
pub fn sweep<W: Word, const REWIRE: bool>(sheet: &mut Sheet<W>, main: &mut [W], odds: &Odds, dice: &mut Dice) {
    let stride = sheet.stride;
    // After a join the island's cells still look apart, so a lane gets one join to a flood.
    let mut joined = W::zero();
    for top in 0..sheet.cells.len() / stride - 2 {
        let [edges_above, edges, edges_below] = three_rows(&mut sheet.edges, top, stride);
        let [above, cells, below] = three_rows(&mut sheet.cells, top, stride);
        let [zeros_above, zeros, zeros_below] = three_rows(&mut sheet.zeros, top, stride);
        let [main_above, main, main_below] = three_rows(main, top, stride);
        for right in 2..stride {
            let (left, here) = (right - 2, right - 1);
            let (north, west) = (edges[here].north, edges[here].west);
            let (south, east) = (edges_below[here].north, edges[right].west);
            // The border passes a corner by without either of the cell's sides there.
            let touches = (edges_above[here].west & !(north | west))
                | (edges_above[right].west & !(north | east))
                | (edges_below[here].west & !(south | west))
                | (edges_below[right].west & !(south | east));
            let bend = (north ^ south) | (east ^ west);
            // One side becomes three or three become one, which moves the cell's own excess by 2.
            let turned = (north ^ south ^ east ^ west) & cells[here].clued;
            let own = Change { none: !turned | cells[here].low, up: cells[here].high };

            dice.roll();
            let (one, two) = (dice.mask(0, odds.uphill), dice.mask(1, odds.uphill));
            let barred = touches | cells[here].pinned | dice.mask(2, odds.rest);

            let flip = if REWIRE {
                let alone = !(bend | (north ^ west));
                let apart = (north & (main_above[here] ^ main_below[here])) | (west & (main[left] ^ main[right]));
                let join = apart & !bend;
                let fewer = join | (north & west);
                let whole = fewer.select(!dice.mask::<W>(3, odds.bonus), dice.mask(3, odds.discount));
                let zero_alone = zeros[here] & alone;
                let changes = [
                    Change { none: own.none & !zero_alone, up: own.up | (zero_alone & north) },
                    above[here].exact_change(north, zeros_above[here]),
                    below[here].exact_change(south, zeros_below[here]),
                    cells[right].exact_change(east, zeros[right]),
                    cells[left].exact_change(west, zeros[left]),
                    Change { none: bend, up: fewer },
                    Change { none: bend | whole, up: fewer },
                ];
                let mut flip = affordable(changes, one, two) & !barred;
                if odds.force {
                    flip = bend.select(flip, fewer & !cells[here].pinned & !touches);
                }
                let flip = flip & !(join & joined);
                joined = joined | (flip & join);
                let across = (north & main_above[here])
                    | (south & main_below[here])
                    | (west & main[left])
                    | (east & main[right]);
                main[here] = flip.select(across, main[here]);
                flip
            } else {
                let changes = [
                    above[here].change(north),
                    below[here].change(south),
                    cells[right].change(east),
                    cells[left].change(west),
                    own,
                ];
                affordable(changes, one, two) & bend & !barred
            };

            above[here].toggle(north, flip);
            below[here].toggle(south, flip);
            cells[left].toggle(west, flip);
            cells[right].toggle(east, flip);
            cells[here].high = cells[here].high ^ (flip & turned);
            edges[here].north = north ^ flip;
            edges[here].west = west ^ flip;
            edges_below[here].north = south ^ flip;
            edges[right].west = east ^ flip;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::word::Portable;
    use super::*;

    #[test]
    fn every_sum_of_seven_changes_is_weighed_as_integers_weigh_it() {
        let word = |bit: bool| if bit { !Portable::zero() } else { Portable::zero() };
        for code in 0..4_i32.pow(7) {
            let digits: [i32; 7] = std::array::from_fn(|place| code >> (2 * place) & 3);
            let changes = digits.map(|digit| Change { none: word(digit >= 2), up: word(digit % 2 == 1) });
            let sum: i32 = digits.iter().map(|&digit| [-1, 1, 0, 0][digit as usize]).sum();
            for (one, two, allowance) in [(false, false, 0), (false, true, 0), (true, false, 1), (true, true, 2)] {
                assert_eq!(!affordable(changes, word(one), word(two)).is_zero(), sum + allowance >= 0);
            }
        }
    }
}
