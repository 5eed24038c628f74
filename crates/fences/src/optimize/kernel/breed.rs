//! Selection among the copies of a window: a lane that is behind its rival becomes a copy of it.
//!
//! A lone anneal has to be lucky in every part of its window at once. With selection the luck adds up, since a lane
//! that has settled one part well is copied, and its copies try the other parts again.

use super::sheet::Sheet;
use super::word::Word;
use fastrand::Rng;

/// Costs are counted modulo 64. Two copies seldom differ by half of that, and then the wrong one merely wins.
const DIGITS: usize = 6;

/// How many places below each lane its rival is, round their limb. It is near, so that most have the same window.
pub fn rival(copies: usize, random: &mut Rng) -> u32 {
    let places = random.u32(1..=(copies as u32 / 3).clamp(1, 32));
    if random.bool() { places } else { 64 - places }
}

/// Replaces each lane whose rival has the same window and a lower cost. `main` must be a flood, and stays one.
///
/// The cost is the broken clues, and the top left corners of islands, which stand in for a count of extra loops.
#[inline(always)]
pub fn breed<W: Word>(sheet: &mut Sheet<W>, main: &mut [W], places: u32) {
    let mut cost = [W::zero(); DIGITS];
    for ((cell, edges), &main) in sheet.cells.iter().zip(&sheet.edges).zip(&*main) {
        let (broken, corner) = (cell.low | cell.high, !main & edges.north & edges.west);
        let mut carry = (broken ^ corner).select(cost[0], broken);
        cost[0] = cost[0] ^ broken ^ corner;
        for digit in &mut cost[1..] {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }
    // The sign of the rival's cost less its own.
    let (mut is_behind, mut borrow) = (W::zero(), W::zero());
    for digit in cost {
        let differs = digit ^ digit.rotate(places);
        (is_behind, borrow) = (differs ^ borrow, differs.select(digit, borrow));
    }
    for digit in sheet.window {
        is_behind = is_behind & !(digit ^ digit.rotate(places));
    }
    for ((cell, edges), main) in sheet.cells.iter_mut().zip(&mut sheet.edges).zip(main) {
        for word in [&mut cell.low, &mut cell.high, &mut edges.north, &mut edges.west, main] {
            *word = is_behind.select(word.rotate(places), *word);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::sheet::{Cell, Edges};
    use super::super::word::{LANES, Lanes, Limbs, NO_LANES, has_lane};
    use super::*;

    type Plain = Limbs<8>;

    /// What a lane has at each site: its two edges, its excess, and whether the flood reaches it.
    fn lane(sheet: &Sheet<Plain>, main: &[Plain], lane: usize) -> Vec<[bool; 5]> {
        let bit = |word: Plain| {
            let mut lanes = NO_LANES;
            word.store(&mut lanes);
            has_lane(&lanes, lane)
        };
        let sites = sheet.edges.iter().zip(&sheet.cells).zip(main);
        sites.map(|((edges, cell), &main)| [edges.north, edges.west, cell.low, cell.high, main].map(bit)).collect()
    }

    #[test]
    fn a_lane_gives_way_exactly_to_a_cheaper_rival_with_its_window() {
        let mut random = Rng::with_seed(1);
        for places in [1, 7, 32, 63] {
            let mut word = || Plain::load(&std::array::from_fn::<u8, 64, _>(|_| random.u8(..)));
            let window_of = |lane: usize| lane / 40;
            let digit = |place: usize| -> Lanes {
                std::array::from_fn(|byte| (window_of(8 * byte) >> place & 1) as u8 * u8::MAX)
            };
            let mut main: Vec<Plain> = (0..100).map(|_| word()).collect();
            let mut sheet = Sheet {
                stride: 10,
                edges: (0..100).map(|_| Edges { north: word(), west: word() }).collect(),
                cells: (0..100).map(|_| Cell { low: word(), high: word(), clued: word(), pinned: word() }).collect(),
                zeros: Vec::new(),
                roots: Vec::new(),
                links: Vec::new(),
                window: std::array::from_fn(|place| Plain::load(&digit(place))),
            };
            let before: Vec<_> = (0..LANES).map(|nth| lane(&sheet, &main, nth)).collect();
            let cost = |&[north, west, low, high, main]: &[bool; 5]| {
                usize::from(low || high) + usize::from(north && west && !main)
            };
            let costs: Vec<usize> = before.iter().map(|sites| sites.iter().map(cost).sum()).collect();
            breed(&mut sheet, &mut main, places);
            for own in 0..LANES {
                let rival = own / 64 * 64 + (own + 64 - places as usize) % 64;
                let gives_way = window_of(rival) == window_of(own) && costs[rival] < costs[own];
                assert_eq!(lane(&sheet, &main, own), before[if gives_way { rival } else { own }]);
            }
        }
    }
}
