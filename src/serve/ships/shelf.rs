//! Games against the engine, each in a file as `ships play` saves it, so that a restart of the server loses none.

use crate::cli::ships::game::{decode, encode};
use crate::cli::ships::play::duel::Duel;
use crate::output;
use crate::serve::Refusal;
use axum::http::StatusCode;
use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

/// The most games that are kept. A new one pushes out the one that was played longest ago.
const KEPT: usize = 200;

pub struct Shelf {
    folder: PathBuf,
    /// Held from reading a game to writing it, so that two tabs cannot both make one move.
    changing: Mutex<()>,
}

impl Shelf {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, changing: Mutex::default() }
    }

    /// Keeps a new game, and gives its name.
    pub fn add(&self, duel: &Duel) -> Result<String, Refusal> {
        let name = format!("{:016x}", fastrand::u64(..));
        self.write(&name, duel)?;
        // If old games cannot be cleared away, they only take room.
        let _ = self.prune();
        Ok(name)
    }

    pub fn read(&self, name: &str) -> Result<Duel, Refusal> {
        let unknown = || Refusal::new(StatusCode::NOT_FOUND, "the server has no such game; start a new one");
        let path = is_a_name(name).then(|| self.path(name)).ok_or_else(unknown)?;
        let text = fs::read_to_string(&path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => unknown(),
            _ => Refusal::broken(format_args!("cannot read {}: {error}", path.display())),
        })?;
        decode(&text).map_err(|fault| Refusal::broken(format_args!("{} {fault}", path.display())))
    }

    /// Makes all of a change, or none of it.
    pub fn change(&self, name: &str, change: impl FnOnce(&mut Duel) -> Result<(), Refusal>) -> Result<Duel, Refusal> {
        let _changing = self.changing.lock().unwrap_or_else(PoisonError::into_inner);
        let mut duel = self.read(name)?;
        let before = duel.game.moves().len();
        change(&mut duel)?;
        if duel.game.moves().len() != before {
            self.write(name, &duel)?;
        }
        Ok(duel)
    }

    fn write(&self, name: &str, duel: &Duel) -> Result<(), Refusal> {
        let write = || {
            fs::create_dir_all(&self.folder)?;
            output::replace(&self.path(name), &encode(duel))
        };
        write().map_err(|error| {
            let folder = self.folder.display();
            Refusal::broken(format_args!("cannot save the game in {folder}: {error}; --games names another folder"))
        })
    }

    fn prune(&self) -> io::Result<()> {
        let mut games = Vec::new();
        for file in fs::read_dir(&self.folder)? {
            let file = file?;
            if file.file_name().to_str().and_then(name_in).is_some_and(is_a_name) {
                games.push((Reverse(file.metadata()?.modified()?), file.path()));
            }
        }
        games.sort();
        games.iter().skip(KEPT).try_for_each(|(_, path)| fs::remove_file(path))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("game-{name}.json"))
    }
}

fn name_in(file: &str) -> Option<&str> {
    file.strip_prefix("game-")?.strip_suffix(".json")
}

fn is_a_name(text: &str) -> bool {
    text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
