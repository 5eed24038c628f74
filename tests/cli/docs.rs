//! The README and `docs/`: their commands work.

mod checkout;
mod page;
mod reader;

use page::Page;
use reader::Reader;

#[test]
fn every_command_works_and_prints_what_is_shown() {
    for page in Page::all() {
        let reader = Reader::new(&page);
        for (language, text) in page.blocks() {
            match language.as_str() {
                "sh" => reader.run_script(&text),
                "console" => reader.replay(&text),
                "text" | "json" | "toml" => {}
                _ => panic!("{page}: nothing checks a block of `{language}`; Rust belongs in a doc comment"),
            }
        }
    }
}
