//! Looks a little ahead of the frontier, to drop states that cannot be finished.
//!
//! A state that breaks a clue two rows on would live until the sweep came there, and such states
//! multiply along a wide frontier. So the open edges nearest to the step are searched for any lines
//! that suit their dots and clues. Which end joins which is ignored, and edges outside the window
//! may be anything, so no state that can be finished is dropped. The answer depends on only a few
//! bytes of a key, and is remembered.

use super::frontier::{END, FREE, FULL, Frontier, Item};
use super::network::{Dot, Network};
use foldhash::HashMap;

/// A search that tries more edges than this lets the state live. More drop more states, at more cost.
const PATIENCE: usize = 2000;

/// The edges that are tried in the time of one step of a budget.
const TRIES_A_STEP: usize = 400;

/// The most answers that are remembered, which keeps the window's memory to a few megabytes.
const MOST_ANSWERS: usize = 1 << 14;

/// A dot or a clue that the window's edges bear on.
#[derive(Clone, Copy)]
struct Rule {
    item: Item,
    slot: Option<usize>,
    /// The most lines that it can still take.
    room: i8,
    /// Whether it may also take none at all.
    is_free: bool,
    /// Its edges that are neither a line nor a cross yet, in the window or out of it.
    open: i8,
}

impl Rule {
    fn holds(self) -> bool {
        self.room >= 0 && (self.room <= self.open || self.is_free && self.room == 2)
    }

    fn set(&mut self, byte: u8) {
        (self.room, self.is_free) = match (self.item, byte) {
            (Item::Clue(_), owed) => (owed as i8, false),
            (_, FULL) => (0, false),
            (_, FREE) => (2, true),
            _ => (1, false),
        };
    }
}

pub struct Window<const N: usize> {
    rules: Vec<Rule>,
    /// The rules of each edge, nearest edge first.
    edges: Vec<Vec<usize>>,
    /// The highest byte that tells the window anything, by slot.
    caps: [u8; N],
    answers: HashMap<[u8; N], bool>,
    tries: usize,
}

impl<const N: usize> Window<N> {
    /// About `size` open edges, nearest to these dots. There is no window where no clue is near.
    pub fn new(near: &[usize], size: usize, frontier: &Frontier, network: &Network) -> Option<Self> {
        let mut window = Self { rules: vec![], edges: vec![], caps: [0; N], answers: HashMap::default(), tries: 0 };
        let mut dots = near.to_vec();
        for nth in 0.. {
            let Some(&at) = dots.get(nth).filter(|_| window.edges.len() < size) else { break };
            for way in network.open_ways(at) {
                let beyond = network.beyond(at, way);
                match dots.iter().position(|&dot| dot == beyond) {
                    Some(place) if place < nth => continue,
                    Some(_) => {}
                    None => dots.push(beyond),
                }
                let clues = network.beside(at, way).into_iter().filter(|&cell| network.owed(cell).is_some());
                let items = [Item::Dot(at), Item::Dot(beyond)].into_iter().chain(clues.map(Item::Clue));
                let rules = items.map(|item| window.rule(item, frontier, network)).collect();
                window.edges.push(rules);
            }
        }
        window.rules.iter().any(|rule| matches!(rule.item, Item::Clue(_))).then_some(window)
    }

    /// The number of an item's rule, which is made if it is new.
    fn rule(&mut self, item: Item, frontier: &Frontier, network: &Network) -> usize {
        if let Some(known) = self.rules.iter().position(|rule| rule.item == item) {
            return known;
        }
        let (open, byte, cap) = match item {
            Item::Clue(cell) => (network.open_sides(cell).count(), network.owed(cell).unwrap_or(0), u8::MAX),
            Item::Dot(at) => {
                let byte = match network.dot(at) {
                    Dot::Full => FULL,
                    Dot::Free => FREE,
                    Dot::End(_) => END,
                };
                (network.open_ways(at).count(), byte, END)
            }
        };
        let mut rule = Rule { item, slot: frontier.slot(item), room: 0, is_free: false, open: open as i8 };
        rule.set(byte);
        if let Some(slot) = rule.slot {
            self.caps[slot] = cap;
        }
        self.rules.push(rule);
        self.rules.len() - 1
    }

    /// False only if no lines can finish the state.
    #[inline(always)]
    pub fn allows(&mut self, key: &[u8; N]) -> bool {
        let seen = std::array::from_fn(|slot| key[slot].min(self.caps[slot]));
        self.answers.get(&seen).copied().unwrap_or_else(|| self.answer(seen))
    }

    #[inline(never)]
    fn answer(&mut self, seen: [u8; N]) -> bool {
        for rule in &mut self.rules {
            if let Some(slot) = rule.slot {
                rule.set(seen[slot]);
            }
        }
        let answer = self.can_fill(0, self.tries + PATIENCE);
        if self.answers.len() == MOST_ANSWERS {
            self.answers.clear();
        }
        self.answers.insert(seen, answer);
        answer
    }

    /// Whether the edges from this one on can be decided, or else the tries run out.
    fn can_fill(&mut self, edge: usize, most_tries: usize) -> bool {
        self.tries += 1;
        if edge == self.edges.len() || self.tries > most_tries {
            return true;
        }
        [0, 1].into_iter().any(|lines| {
            let fits = self.shift(edge, lines, 1) && self.can_fill(edge + 1, most_tries);
            self.shift(edge, -lines, -1);
            fits
        })
    }

    /// Gives an edge's rules so many more lines and decided edges, and says whether they hold.
    fn shift(&mut self, edge: usize, lines: i8, decided: i8) -> bool {
        self.edges[edge].iter().fold(true, |all_hold, &nth| {
            let rule = &mut self.rules[nth];
            rule.room -= lines;
            rule.open -= decided;
            all_hold & rule.holds()
        })
    }

    /// The steps of work since the last call.
    pub fn take_steps(&mut self) -> u64 {
        (std::mem::take(&mut self.tries) / TRIES_A_STEP) as u64
    }
}
