//! A loop in characters, at the largest scale that fits.
//!
//! ```text
//!     ┌───────┐   ·      ┌───┐ ·      █2
//!     │ 3  [2]│ 1        │3 ×│1
//!     └───────┘   ·      └───┘ ·
//! ```

use super::Scene;
use super::pen::{FAINT, PLAIN, Pen};
use anstyle::{AnsiColor, Style};

const LINE: Style = AnsiColor::Blue.on_default().bold();
const BROKEN: Style = AnsiColor::Red.on_default().bold();

/// Draws within so many columns, and ends with a key if any clue is broken. `None` if it cannot fit.
pub fn terminal(scene: &Scene, columns: usize) -> Option<String> {
    let width = scene.puzzle.width();
    let mut pen = Pen::default();
    let key = if 4 * width < columns {
        lines(scene, 3, &mut pen);
        "broken clues are in [brackets]"
    } else if 2 * width < columns {
        lines(scene, 1, &mut pen);
        "× is a broken clue"
    } else if width <= columns {
        blocks(scene, &mut pen);
        "█ is inside the loop, and only broken clues are shown"
    } else {
        return None;
    };
    if scene.puzzle.clues().any(|(row, column, _)| scene.is_broken(row, column)) {
        pen.put(FAINT, key);
        pen.end_line();
    }
    Some(pen.finish())
}

/// A line for each row of dots and each row of cells, with `inner` characters between two dots.
fn lines(scene: &Scene, inner: usize, pen: &mut Pen) {
    let (width, height) = (scene.puzzle.width(), scene.puzzle.height());
    // Whether the loop runs right, or down, from a dot. Row -1 wraps to one that is outside.
    let right = |row: usize, column: usize| scene.encloses(row.wrapping_sub(1), column) != scene.encloses(row, column);
    let down = |row: usize, column: usize| scene.encloses(row, column.wrapping_sub(1)) != scene.encloses(row, column);
    for row in 0..=height {
        for column in 0..=width {
            match (
                down(row.wrapping_sub(1), column),
                right(row, column),
                down(row, column),
                right(row, column.wrapping_sub(1)),
            ) {
                (true, true, ..) => pen.put(LINE, '└'),
                (true, _, true, _) => pen.put(LINE, '│'),
                (true, ..) => pen.put(LINE, '┘'),
                (_, true, true, _) => pen.put(LINE, '┌'),
                (_, true, ..) => pen.put(LINE, '─'),
                (_, _, true, _) => pen.put(LINE, '┐'),
                _ => pen.put(FAINT, '·'),
            }
            if right(row, column) { pen.put(LINE, "─".repeat(inner)) } else { pen.put(pen.style, " ".repeat(inner)) }
        }
        pen.end_line();
        if row == height {
            break;
        }
        for column in 0..=width {
            if down(row, column) {
                pen.put(LINE, '│')
            } else {
                pen.put(pen.style, ' ')
            }
            match (scene.puzzle.clue(row, column), scene.is_broken(row, column)) {
                (None, _) => pen.put(pen.style, " ".repeat(inner)),
                (Some(clue), false) => pen.put(PLAIN, format_args!("{clue:^inner$}")),
                (Some(_), true) if inner == 1 => pen.put(BROKEN, '×'),
                (Some(clue), true) => pen.put(BROKEN, format_args!("[{clue}]")),
            }
        }
        pen.end_line();
    }
}

/// A character for each cell.
fn blocks(scene: &Scene, pen: &mut Pen) {
    for row in 0..scene.puzzle.height() {
        for column in 0..scene.puzzle.width() {
            let broken = scene.puzzle.clue(row, column).filter(|_| scene.is_broken(row, column));
            match (broken, scene.encloses(row, column)) {
                (Some(clue), true) => pen.put(BROKEN.bg_color(Some(AnsiColor::Blue.into())), clue),
                (Some(clue), false) => pen.put(BROKEN, clue),
                (None, true) => pen.put(AnsiColor::Blue.on_default(), '█'),
                (None, false) => pen.put(PLAIN, ' '),
            }
        }
        pen.end_line();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridwise_fences::{Loop, Puzzle};

    #[test]
    fn the_scale_is_the_largest_that_fits() {
        let puzzle: Puzzle = "321\n--0".parse().unwrap();
        let fence = Loop::from_answer("0 0 RRDLLU", &puzzle).unwrap();
        let drawn = |columns| {
            let text = terminal(&Scene { puzzle: &puzzle, fence: Some(&fence) }, columns)?;
            Some(anstream::adapter::strip_str(&text).to_string())
        };
        let wide =
            "┌───────┐   ·\n│ 3  [2]│ 1\n└───────┘   ·\n          0\n·   ·   ·   ·\nbroken clues are in [brackets]";
        assert_eq!(drawn(13).unwrap(), wide);
        assert_eq!(drawn(12).unwrap(), "┌───┐ ·\n│3 ×│1\n└───┘ ·\n     0\n· · · ·\n× is a broken clue");
        assert!(drawn(6).unwrap().starts_with("█2\n\n"));
        assert_eq!(drawn(2), None);
    }
}
