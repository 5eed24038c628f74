//! Boards a second through the reader, on one thread: `cargo bench -p gridwise-ships --bench boards`.

use gridwise_ships::{Board, BoardReader, Rules, Square};
use std::hint::black_box;
use std::io::BufReader;
use std::time::Instant;

/// Too many for the branch predictor to learn.
const BOARDS: usize = 500_000;
const ROUNDS: usize = 9;

fn main() {
    let rules = Rules::default();
    let mut random = fastrand::Rng::with_seed(1);
    let mut line = || {
        let ship =
            |_| format!("{}{}{}", random.char('A'..='J'), random.u8(1..=10), ['R', 'L', 'U', 'D'][random.usize(..4)]);
        [(); 5].map(ship).join(" ") + "\n"
    };
    let any: String = std::iter::repeat_with(&mut line).take(BOARDS).collect();
    let legal: String =
        std::iter::repeat_with(&mut line).filter(|line| Board::parse(line, &rules).is_ok()).take(BOARDS).collect();

    for (name, text) in [("legal boards", legal), ("mostly illegal boards", any)] {
        let reader = || BoardReader::new(BufReader::new(text.as_bytes()), &rules);
        report("count", name, || reader().count_on(Square { row: 4, column: 4 }).unwrap());
        report("heatmap", name, || reader().heatmap().unwrap());
    }
}

fn report<T>(work: &str, boards: &str, run: impl Fn() -> T) {
    let mut seconds = [(); ROUNDS].map(|()| {
        let start = Instant::now();
        black_box(run());
        start.elapsed().as_secs_f64()
    });
    seconds.sort_by(f64::total_cmp);
    let millions = |seconds: f64| BOARDS as f64 / seconds / 1e6;
    let (median, best) = (millions(seconds[ROUNDS / 2]), millions(seconds[0]));
    println!("{work:8} {boards:22} {median:5.1} million boards a second (best {best:.1})");
}
