//! Links, game IDs and task strings.

#![no_main]

use base64::{Engine, prelude::BASE64_STANDARD};
use gridwise_fences::format::{self, Format};
use gridwise_fuzz::entries;
use libfuzzer_sys::Corpus;

const FORMATS: [Format; 5] = [
    Format::Puzzlink,
    Format::Loopy,
    Format::Penpa,
    Format::PuzzleLoop { size: None },
    Format::PuzzleLoop { size: Some((3, 2)) },
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| -> Corpus {
    let (format, text) = entries::format_and_text(data, &FORMATS);
    if text.starts_with(b"square") {
        // The fuzzer could not see through deflate and base64, so it writes what is inside a link of Penpa+.
        let packed = BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec(text, 0));
        entries::check(format!("#m=edit&p={packed}").as_bytes(), format);
    } else if format.is_some() || String::from_utf8_lossy(text).lines().next().is_some_and(format::is_link) {
        entries::check(text, format);
    } else {
        return Corpus::Reject;
    }
    Corpus::Keep
});
