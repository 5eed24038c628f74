//! `gridwise ships referee`.

mod answers;
pub(super) mod board;

use super::lines::{self, Lines};
use super::rules::RuleFlags;
use crate::cli::Common;
use crate::failure::{Exit, Failure};
use crate::{input, say};
use answers::Answers;
use gridwise_ships::{Outcome, SquareError};
use std::path::{Path, PathBuf};

/// Answer shots at a board, read from standard input one square a line
#[derive(clap::Args)]
#[command(after_help = "Example:\n  printf 'F6\\nF5\\nJ1\\n' | gridwise ships referee 'A1R B1R D1D J10U F6L'")]
pub struct Referee {
    /// A board's line in quotes, or a file that holds it
    board: PathBuf,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Referee {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        let mut answers = Answers::new(common.json);
        let mut exit = Exit::Answered;
        if let Err(failure) = self.play(&mut answers, &mut exit) {
            // The failure is what must be told, whatever has become of the output.
            let _ = answers.failure(&failure);
            exit = exit.max(failure.report());
        }
        Ok(exit)
    }

    /// Plays until the game or the input ends. A bad line raises `exit`, and play goes on.
    fn play(&self, answers: &mut Answers, exit: &mut Exit) -> Result<(), Failure> {
        let rules = self.rules.rules()?;
        let board = board::read(&self.board, &rules)?;
        let mut referee =
            gridwise_ships::Referee::new(&board, &rules).map_err(|error| Failure::Other(error.to_string()))?;
        let mut lines = Lines::new(input::open(Path::new("-"))?);
        while !referee.is_over() {
            // Answers wait only while another shot is at hand, so a file costs few writes and a dialogue never stalls.
            if !lines.has_one_ready() {
                answers.flush()?;
            }
            if !lines.advance()? {
                return answers.flush();
            }
            let word = lines.content();
            match word.parse() {
                Ok(square) => answers.shot(word, referee.attack(square)),
                Err(SquareError::OffEveryGrid) => answers.shot(word, Outcome::OffTheGrid),
                Err(_) if word.is_empty() => {}
                Err(error) => {
                    let failure = not_a_square(&lines, error);
                    let written = answers.bad_line(&failure);
                    *exit = failure.report();
                    written?;
                }
            }
        }
        answers.game_over()?;
        if lines.has_more_at_hand() {
            say::note(format_args!("the game ended at line {}; the lines after it are not answered", lines.number()));
        }
        Ok(())
    }
}

/// Points at the first character that cannot be part of the square.
fn not_a_square(lines: &Lines, error: SquareError) -> Failure {
    let word = lines.content();
    let letters = word.bytes().take_while(u8::is_ascii_alphabetic).count();
    let digits = if letters == 0 { 0 } else { word[letters..].bytes().take_while(u8::is_ascii_digit).count() };
    let rest = &word[letters + digits..];
    let cause = if rest.contains('\r') {
        "a carriage return alone does not end a line; save the file with LF or CRLF".to_owned()
    } else if digits > 0 && rest.starts_with(lines::is_padding) {
        "a line holds one square, and nothing else".to_owned()
    } else {
        error.to_string()
    };
    lines.fault(lines.indent() + letters + digits + 1, cause)
}
