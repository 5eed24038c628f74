//! The contest entry: reads a case from standard input, and prints its loop.

use gridwise_fences::contest;
use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let puzzle = match contest::read(io::stdin().lock()) {
        Ok(puzzle) => puzzle.to_string(),
        Err(error) => {
            eprintln!("error: standard input, {error}");
            return ExitCode::from(2);
        }
    };
    let diagram: Vec<&str> = puzzle.lines().skip(1).collect();
    match writeln!(io::stdout(), "{}", contest::find_loop(&diagram)) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: cannot write the answer: {error}");
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}
