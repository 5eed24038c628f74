//! Grids, drawings, saved files and the contest's input.

#![no_main]

use gridwise_fences::{contest, format::Format};
use gridwise_fuzz::entries;

const FORMATS: [Format; 8] = [
    Format::Contest,
    Format::Text,
    Format::Drawing,
    Format::Pzprv3,
    Format::Pencilbox,
    Format::Loopy,
    Format::Janko,
    Format::Puzzlekit,
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (format, text) = entries::format_and_text(data, &FORMATS);
    entries::check(text, format);
    match contest::read(text) {
        Ok(puzzle) => assert_eq!(contest::read(puzzle.to_string().as_bytes()), Ok(puzzle)),
        Err(error) => entries::check_error(text, &error),
    }
});
