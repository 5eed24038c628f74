//! Whether an error points into its input.

/// The lines of a text in which a bare CR ends one too.
pub fn lines(text: &str) -> Vec<&str> {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r')).collect()
}

/// A line and a column, from 1, are at a character or just past the last. The text shown has the same one there.
#[track_caller]
pub fn check(lines: &[&str], line: usize, column: usize, shown: Option<&str>) {
    assert!((1..=lines.len()).contains(&line), "line {line} of {}", lines.len());
    let text = lines[line - 1];
    assert!((1..=text.chars().count() + 1).contains(&column), "column {column} of {text:?}");
    if let Some(marked) = shown.and_then(|shown| shown.chars().nth(column - 1)) {
        assert_eq!(text.chars().nth(column - 1), Some(marked), "column {column} of {text:?}, shown as {shown:?}");
    }
}
