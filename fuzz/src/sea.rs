//! The rules of a Battleship input.

use crate::cli::ships::protocol::rule_words;
use crate::cli::ships::rules::{ANNOUNCEMENTS, SPACINGS, choice, fleet};
use gridwise_ships::Rules;

/// The rules on a first line such as `10x10 5,4,3,3,2 touch name`, or else the standard ones, and the rest.
pub fn rules_and_text(data: &[u8]) -> (Rules, &[u8]) {
    let first = data.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    let Some(rules) = str::from_utf8(first).ok().and_then(read) else { return (Rules::default(), data) };
    assert_eq!(read(&rule_words(&rules).join(" ")).as_ref(), Some(&rules));
    (rules, &data[first.len()..])
}

fn read(line: &str) -> Option<Rules> {
    let [grid, lengths, spacing, announce] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let (grid, lengths) = (grid.parse().ok()?, fleet(lengths).ok()?.0);
    Rules::new(grid, lengths, choice(&SPACINGS, spacing).ok()?, choice(&ANNOUNCEMENTS, announce).ok()?).ok()
}
