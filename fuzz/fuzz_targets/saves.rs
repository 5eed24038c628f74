//! The saved games of `play` and `assist`, and their replay.

#![no_main]

use gridwise_fuzz::cli::ships::assist::paper::Paper;
use gridwise_fuzz::cli::ships::game::{Kept, save};
use gridwise_fuzz::cli::ships::play::duel::Duel;
use gridwise_ships::{Player, Strategy};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    if let Some((mut duel, again)) = twice::<Duel>(&text) {
        assert_eq!(duel.game.shots(), again.game.shots());
        if let Some(side) = duel.game.turn() {
            let square = player().shoot(duel.game.position(side), duel.game.pending());
            duel.game.fire(square).expect("an unfinished game can go on");
        }
    }
    if let Some((mut paper, again)) = twice::<Paper>(&text) {
        assert_eq!(paper.assistant.position(), again.assistant.position());
        assert_eq!(paper.assistant.called(), again.assistant.called());
        paper.assistant.call(player().as_mut()).expect("a game can go on, or has no shots left");
        paper.assistant.undo();
    }
});

fn player() -> Box<dyn Player + Send> {
    Strategy::Random.player()
}

/// The game in a text, and the one that comes of saving it and resuming.
fn twice<T: Kept>(text: &str) -> Option<(T, T)> {
    let game: T = save::parse(text, "the save").ok()?.ok()?;
    let written = save::encode(&game);
    let again: T = save::parse(&written, "the save").unwrap().unwrap();
    assert_eq!(save::encode(&again), written);
    assert!(again.progress() == game.progress());
    Some((game, again))
}
