//! `gridwise fences explain`.

use super::{Folder, TINY, TINY_LOOP, fences};
use serde_json::Value;

const WHAT_IF: &str = "examples/techniques/what-if.txt";

#[test]
fn the_steps_are_numbered_and_end_at_the_solution() {
    let report = &fences(&["explain", "--json"], TINY).json()[0];
    assert!(report["complete"] == true && report["answer"] == TINY_LOOP);
    let steps = report["steps"].as_array().unwrap();
    let decided = steps.iter().flat_map(|step| step["decides"].as_array().unwrap());
    assert_eq!(decided.filter(|edge| edge["mark"] == "line").count(), 6);

    let ran = fences(&["explain"], TINY);
    let lines: Vec<&str> = ran.out.lines().collect();
    assert!(ran.code == 0 && lines[0].starts_with("1. [zero] The 0 at (0, 2)"), "{}", ran.out);
    assert!(lines[steps.len()].starts_with(&format!("Solved in {} steps", steps.len())), "{}", ran.out);
}

#[test]
fn marks_count_only_when_asked_and_a_what_if_has_its_chain_under_it() {
    let afresh = fences(&["explain", WHAT_IF], "");
    let resumed = fences(&["explain", WHAT_IF, "--resume"], "");
    assert!(afresh.err.contains("--resume") && afresh.out.lines().count() > resumed.out.lines().count());
    assert!(resumed.err.is_empty() && resumed.out.starts_with("1. [what-if]"), "{}", resumed.out);
    assert!(resumed.out.lines().nth(1).unwrap().starts_with("    - ["));
}

#[test]
fn the_page_holds_every_step_and_loads_nothing() {
    let folder = Folder::new();
    let ran = fences(&["explain", WHAT_IF, "--json", "-o", &folder.path("steps.html")], "");
    let page = folder.read("steps.html");
    assert!(["src=", "href=", "url(", "import ", "fetch("].iter().all(|load| !page.contains(load)));
    let data = page.split_once(r#"type="application/json">"#).unwrap().1.split_once("</script>").unwrap().0;
    assert_eq!(serde_json::from_str::<Value>(data).unwrap()["steps"], ran.json()[0]["steps"]);
}

#[test]
fn a_puzzle_with_no_explanation_leaves_the_old_page_alone() {
    let folder = Folder::new();
    let path = folder.write("steps.html", "old");
    let ran = fences(&["explain", "-o", &path], "30\n03\n");
    assert!(ran.out == "no solution\n" && ran.err.contains("-o is not written"), "{}", ran.err);
    assert_eq!(folder.read("steps.html"), "old");
}
