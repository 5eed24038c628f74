use crate::{Folder, TINY, TINY_LOOP, fences};
use serde_json::json;

#[test]
fn each_loop_is_scored_with_the_clues_that_only_it_meets() {
    // The square meets only the 4, and the oblong only the 3. Both meet the 0.
    let lines = fences(&["diff", "-", "0 0 RDLU", "0 0 RRDLLU", "--json"], "1\n43-0\n").json();
    assert_eq!(lines, [0, 1].map(|_| json!({ "satisfied": 2, "clues": 3, "only_here": 1 })));
}

#[test]
fn the_picture_shades_what_one_loop_alone_encloses_and_keeps_names_as_text() {
    let folder = Folder::new();
    let answer = folder.write("<b>&.txt", TINY_LOOP);
    for picture in ["a.svg", "a.png"] {
        assert_eq!(fences(&["diff", "-", &answer, "0 0 RDLU", "-o", &folder.path(picture)], TINY).code, 0);
    }
    let svg = folder.read("a.svg");
    assert!(svg.contains("&lt;b&gt;&amp;.txt</text>") && svg.contains(">5 of 5 clues met<"));
    assert_eq!(svg.matches("h32v32h-32z").count(), 1);
    assert!(svg.contains(r#"d="M0 32h32v32h-32z""#), "the cell in row 1, column 0");
}

#[test]
fn an_illegal_loop_fails_the_check_and_what_is_no_answer_is_bad_input() {
    let illegal = fences(&["diff", "-", TINY_LOOP, "0 0 RD"], TINY);
    assert!(illegal.code == 1 && illegal.err.contains("the second is illegal: the path is not closed"));
    fences(&["diff", "-", "0 x", TINY_LOOP], TINY).assert_refused("the first: an answer is");
    fences(&["diff", "examples/tiny.txt", "-", "-"], TINY_LOOP).assert_refused("cannot both be on standard input");
}
