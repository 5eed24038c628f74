//! The cheapest way to sink a ship that is one of a few guesses, by a full search over sets of them.
//!
//! A square that every guess has is a sure hit, and costs nothing. So the state is only the set of guesses that
//! are left, and a guess that has no other squares leaves the set, since the referee would call it sunk.

use foldhash::HashMap;

/// The most guesses, and the most squares.
pub const MOST: usize = 64;

/// The sets after which the search gives up. One lone hit takes about a thousand.
const MOST_SETS: usize = 3000;

/// One thing that the hits could be.
pub struct Guess {
    pub chance: f32,
    /// The squares that it has left to shoot, as a mask.
    pub squares: u64,
    /// By square: what a miss there costs, if this guess is right.
    pub costs: Vec<f32>,
}

/// The least expected cost, and the square that it starts with. Some guess must have a square.
pub fn first_shot(guesses: &[Guess]) -> Option<(f32, usize)> {
    let on = |square: usize| guesses.iter().enumerate().map(|(nth, guess)| (guess.squares >> square & 1) << nth).sum();
    let mut search = Search { guesses, on: std::array::from_fn(on), known: HashMap::default() };
    let all = u64::MAX >> (MOST - guesses.len());
    match search.squares_of(all) {
        (0, any) => search.split(all, any),
        (sure, _) => Some((search.cost(all)?, sure.trailing_zeros() as usize)),
    }
}

struct Search<'a> {
    guesses: &'a [Guess],
    /// By square: the guesses that have it.
    on: [u64; MOST],
    known: HashMap<u64, f32>,
}

fn members(set: u64) -> impl Iterator<Item = usize> {
    let sets = std::iter::successors(Some(set), |set| Some(set & set.wrapping_sub(1)));
    sets.take_while(|&set| set != 0).map(|set| set.trailing_zeros() as usize)
}

impl Search<'_> {
    /// The squares that all of a set have, and those that any has.
    fn squares_of(&self, set: u64) -> (u64, u64) {
        members(set).map(|nth| self.guesses[nth].squares).fold((u64::MAX, 0), |(all, any), own| (all & own, any | own))
    }

    /// The expected cost of a set, times its chance.
    fn cost(&mut self, set: u64) -> Option<f32> {
        if set.count_ones() < 2 {
            return Some(0.0);
        }
        if let Some(&cost) = self.known.get(&set) {
            return Some(cost);
        }
        let (sure, any) = self.squares_of(set);
        let cost = match members(set).map(|nth| u64::from(self.guesses[nth].squares == sure) << nth).sum::<u64>() {
            0 => self.split(set, any & !sure)?.0,
            sunk => self.cost(set & !sunk)?,
        };
        self.known.insert(set, cost);
        (self.known.len() < MOST_SETS).then_some(cost)
    }

    /// The cheapest of these squares to shoot next.
    fn split(&mut self, set: u64, squares: u64) -> Option<(f32, usize)> {
        let mut best = (f32::INFINITY, 0);
        for square in members(squares) {
            let (hit, missed) = (set & self.on[square], set & !self.on[square]);
            let miss = |nth: usize| self.guesses[nth].chance * self.guesses[nth].costs[square];
            let mut cost: f32 = members(missed).map(miss).sum();
            for part in [hit, missed] {
                cost += if cost < best.0 { self.cost(part)? } else { 0.0 };
            }
            if cost < best.0 {
                best = (cost, square);
            }
        }
        Some(best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tries every square in every order, sure hits too.
    fn plain(guesses: &[&Guess], shot: u64) -> f32 {
        let afloat: Vec<&Guess> = guesses.iter().copied().filter(|guess| guess.squares & !shot != 0).collect();
        let costs = members(afloat.iter().fold(0, |any, guess| any | guess.squares) & !shot).map(|square| {
            let (hit, missed): (Vec<&Guess>, Vec<_>) =
                afloat.iter().partition(|guess| guess.squares >> square & 1 == 1);
            let now: f32 = missed.iter().map(|guess| guess.chance * guess.costs[square]).sum();
            now + plain(&hit, shot | 1 << square) + plain(&missed, shot | 1 << square)
        });
        costs.reduce(f32::min).unwrap_or(0.0)
    }

    #[test]
    fn the_search_costs_as_little_as_any_order_of_shots() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let guess = |_| {
                let costs = (0..5).map(|_| random.f32()).collect();
                Guess { chance: random.f32(), squares: random.u64(1..32), costs }
            };
            let guesses: Vec<Guess> = (0..6).map(guess).collect();
            let (cost, _) = first_shot(&guesses).unwrap();
            assert!((cost - plain(&guesses.iter().collect::<Vec<_>>(), 0)).abs() < 1e-5);
        }
    }
}
