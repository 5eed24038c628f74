//! The contest's cases, input and call.

use gridwise_fences::contest;
use std::io::{self, BufReader, Read};

#[test]
fn cases_are_those_of_the_contest() {
    // From an independent generator, which agrees with the contest's tester on these seeds.
    let text: String = (1..=100).map(|seed| contest::case(seed).to_string()).collect();
    assert_eq!(sha1_smol::Sha1::from(text).digest().to_string(), "45b95876cf4bfdd7fd401ceb66eedc180a7c3c73");
    let last = contest::case(u64::MAX);
    assert_eq!((last.width(), last.clue_count()), (60, 2782));
}

#[test]
fn reading_ends_with_the_last_row() {
    struct StillOpen;
    impl Read for StillOpen {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("this read would never return");
        }
    }
    let puzzle = contest::read(BufReader::new("2\r\n3-1\r\n--0\r\n".as_bytes().chain(StillOpen))).unwrap();
    assert_eq!(puzzle.to_string(), "2\n3-1\n--0\n");
}

#[test]
fn the_first_line_is_always_the_size() {
    assert_eq!(contest::read("1\n3\n".as_bytes()).unwrap().to_string(), "1\n3\n");
    let fault = |text: &str| contest::read(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(fault("3-\n--\n"), "line 1, column 1: expected a size line: the number of rows");
    assert_eq!(fault("3\n---\n"), "line 1, column 1: the size line says 3 rows, but the grid has 1");
    assert_eq!(fault(""), "line 1, column 1: there is no grid");
}

#[test]
fn a_diagram_that_is_no_grid_has_no_loop() {
    for diagram in [&[][..], &["12", "1"], &["1x"], &[""]] {
        assert_eq!(contest::find_loop(diagram), "");
    }
}
