use crate::{Folder, TINY, TINY_LOOP, fences};
use serde_json::json;

#[test]
fn an_answer_is_a_string_a_file_or_standard_input() {
    let folder = Folder::new();
    let file = folder.write("my answer.txt", format!("\u{feff}{TINY_LOOP}\r\n"));
    for answer in [TINY_LOOP, &file, "-"] {
        let ran = fences(&["score", "examples/tiny.txt", answer], TINY_LOOP);
        assert_eq!((ran.code, ran.out.as_str()), (0, "5 of 5 clues met\n"));
    }
}

#[test]
fn an_illegal_loop_is_exit_1_with_its_step() {
    let ran = fences(&["score", "-", "0 0 RDLL"], TINY);
    assert_eq!((ran.code, ran.out.as_str()), (1, "illegal: step 4 (L) leaves the grid from dot (1, 0)\n"));
    let ran = fences(&["score", "-", "0 0 RL", "--json"], TINY);
    assert_eq!(ran.json(), [json!({"valid": false, "reason": "step 2 (L) comes to dot (0, 0) a second time"})]);
    assert_eq!((ran.code, fences(&["score", "-", "-1 0 RDLU"], TINY).code), (1, 1));
}

#[test]
fn what_is_no_answer_or_no_puzzle_is_exit_2() {
    fences(&["score", "-", "no such file"], TINY).assert_refused("cannot open no such file");
    fences(&["score", "-", "examples/tiny.txt"], TINY).assert_refused("does not start with two numbers");
    fences(&["score", "-", "-"], TINY).assert_refused("cannot both");
    let ran = fences(&["score", "-", TINY_LOOP, "--json"], "1\n--\n1\n--\n");
    ran.assert_refused("line 3, column 1: a second puzzle");
    assert!(ran.json()[0]["error"].as_str().unwrap().contains("a second puzzle"));
}
