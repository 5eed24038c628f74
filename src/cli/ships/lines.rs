//! Input a line at a time, by a reader that knows when it would have to wait.

use crate::failure::Failure;
use crate::input::{self, Input, LIMIT};
use std::io::{BufRead, BufReader, Read};

/// The most bytes in a line that is shown under a message.
const SHOWN: usize = 1000;

pub struct Lines {
    name: String,
    text: BufReader<Box<dyn BufRead>>,
    line: String,
    number: usize,
}

/// What editors and spreadsheets leave round the content of a line.
pub fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"' | '\'' | '“' | '”' | '‘' | '’' | '\u{feff}')
}

impl Lines {
    pub fn new(input: Input) -> Self {
        Self { name: input.name, text: BufReader::new(input.text), line: String::new(), number: 0 }
    }

    /// Whether the next line has already arrived, whole.
    pub fn has_one_ready(&self) -> bool {
        self.text.buffer().contains(&b'\n')
    }

    /// Whether anything but padding has arrived after this line.
    pub fn has_more_at_hand(&self) -> bool {
        !String::from_utf8_lossy(self.text.buffer()).chars().all(is_padding)
    }

    /// Moves to the next line, and says whether there was one.
    pub fn advance(&mut self) -> Result<bool, Failure> {
        let mut bytes = std::mem::take(&mut self.line).into_bytes();
        bytes.clear();
        self.number += 1;
        let read = self.text.by_ref().take((LIMIT + "\r\n".len()) as u64).read_until(b'\n', &mut bytes);
        if bytes.len() > LIMIT && !matches!(bytes[LIMIT..], [b'\n'] | [b'\r', b'\n']) {
            return Err(self.fault(1, format!("the line is past the limit of {} MiB", LIMIT >> 20)));
        }
        // A keyboard's bytes come undecoded.
        self.line = String::from_utf8(bytes).unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into_owned());
        read.map(|bytes| bytes > 0).map_err(|error| input::unreadable(&self.name, &error))
    }

    /// The number of this line, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// This line, without its padding.
    pub fn content(&self) -> &str {
        self.line.trim_matches(is_padding)
    }

    /// The characters before the content.
    pub fn indent(&self) -> usize {
        self.line.chars().take_while(|&character| is_padding(character)).count()
    }

    /// A failure at a column of this line.
    pub fn fault(&self, column: usize, cause: String) -> Failure {
        let text = (1..=SHOWN).contains(&self.line.len()).then(|| self.line.trim_end().to_owned());
        Failure::At { name: self.name.clone(), line: self.number, column, cause, text }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_that_is_no_text_spoils_only_its_own_line() {
        let mut lines = Lines::new(Input { name: String::new(), text: Box::new(&b"A\xe4\nB2\n"[..]) });
        let read = std::iter::from_fn(|| lines.advance().unwrap().then(|| lines.content().to_owned()));
        assert_eq!(Vec::from_iter(read), ["A\u{fffd}", "B2"]);
    }
}
