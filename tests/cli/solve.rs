use crate::{Folder, TINY, TINY_LOOP, fences};
use serde_json::{Value, json};

/// The two loops of this puzzle each leave out one corner cell.
const TWO_WAYS: &str = "32\n23\n";

#[test]
fn a_batch_gets_a_verdict_a_line_in_input_order() {
    let ran = fences(&["solve", "--threads", "3"], format!("3\n{TINY}2\n{TWO_WAYS}1\n303\n").repeat(20));
    let lines: Vec<_> = ran.out.lines().collect();
    assert_eq!((ran.code, lines.len(), ran.err.as_str()), (0, 60, ""));
    for three in lines.chunks(3) {
        assert_eq!(three[0], format!("unique: {TINY_LOOP}"));
        assert!(three[1].starts_with("multiple: ") && three[1].contains(" or "));
        assert!(three[2].starts_with("none: ") && three[2].contains("gridwise fences repair"));
    }
}

#[test]
fn json_has_the_verdict_and_both_solutions() {
    let found = fences(&["solve", "--json"], format!("3\n{TINY}2\n{TWO_WAYS}1\n303\n")).json();
    assert_eq!(found[0], json!({"verdict": "unique", "answer": TINY_LOOP, "seconds": found[0]["seconds"].as_f64()}));
    let mut both = ["answer", "second"].map(|key| found[1][key].as_str().unwrap());
    both.sort_unstable();
    assert_eq!((&found[1]["verdict"], both), (&json!("multiple"), ["0 0 RDRDLLUU", "0 0 RRDDLULU"]));
    assert_eq!((&found[2]["verdict"], found[2].get("answer")), (&json!("none"), Some(&Value::Null)));
}

#[test]
fn the_drawing_of_two_solutions_says_where_they_differ() {
    let ran = fences(&["solve", "--draw"], TWO_WAYS);
    assert!(ran.out.contains("only the second") && ran.out.contains("on 8 sides, from dot (0, 0) to dot (2, 2)"));
}

#[test]
fn running_out_of_time_is_unknown_and_leaves_no_picture() {
    let folder = Folder::new();
    let picture = folder.write("old.svg", "old");
    let ran = fences(&["solve", "examples/meadow.txt", "--time", "0s", "--json", "-o", &picture], "");
    assert_eq!((ran.code, &ran.json()[0]["verdict"], folder.read("old.svg")), (1, &json!("unknown"), "old".to_owned()));
    assert!(fences(&["solve", "examples/meadow.txt", "-o", &picture], "").out.starts_with("unique"));
    assert!(folder.read("old.svg").contains("<svg"));
}
