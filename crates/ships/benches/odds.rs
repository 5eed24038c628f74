//! The time of exact odds: `cargo bench -p gridwise-ships --bench odds`.

use gridwise_ships::{Announce, Control, Grid, Position, Rules, Spacing, odds};
use std::time::{Duration, Instant};

fn main() {
    let standard = |side, spacing| {
        Rules::new(Grid::new(side, side).expect("a small side"), vec![5, 4, 3, 3, 2], spacing, Announce::Length)
            .expect("a good fleet")
    };
    for (name, rules, shots, repeats) in [
        ("standard, empty", Rules::default(), "", 50),
        ("standard, five misses", Rules::default(), "A2 miss, C7 miss, E5 miss, H3 miss, J9 miss", 50),
        ("standard, five lone hits", Rules::default(), "C3 hit, C8 hit, E5 hit, H3 hit, H7 hit", 50),
        ("standard fleet on 26x26", standard(26, Spacing::Touch), "", 1),
        ("standard fleet, corner", standard(10, Spacing::Corner), "", 1),
        ("standard fleet, apart", standard(10, Spacing::Apart), "", 1),
        ("Russian, empty", Rules::russian(), "", 1),
    ] {
        let mut position = Position::new(&rules).expect("within the limits");
        position.read_shots(shots).expect("good shots");
        let runs = (0..repeats).map(|_| {
            let began = Instant::now();
            let counts = odds(&position, &Control::time(Duration::from_secs(100))).ok().and_then(|odds| odds.counts);
            (began.elapsed(), counts.map_or("sampled".to_owned(), |counts| format!("{} layouts", counts.layouts)))
        });
        let (time, layouts) = runs.min().expect("at least one run");
        println!("{name:<26} {time:>10.2?}  {layouts}");
    }
}
