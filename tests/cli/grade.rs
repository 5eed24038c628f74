//! `gridwise fences grade`.

use super::{TINY, fences};

#[test]
fn counting_and_the_patterns_of_threes_are_easy() {
    let ran = fences(&["grade"], TINY);
    assert!(ran.code == 0 && ran.out.starts_with("easy 1."), "{}", ran.out);
}

#[test]
fn a_puzzle_that_needs_nested_what_ifs_is_expert_whatever_is_marked() {
    let report = &fences(&["grade", "examples/techniques/nested-what-if.txt", "--json"], "").json()[0];
    assert_eq!([&report["level"], &report["hardest"]], ["expert", "nested what-if"]);
    assert!(report["rating"].as_f64().unwrap() > 4.0);
}

#[test]
fn a_puzzle_with_no_solution_has_no_level() {
    let report = &fences(&["grade", "--json"], "30\n03\n").json()[0];
    assert!(report["verdict"] == "none" && report["level"].is_null() && report["rating"].is_null());
}
