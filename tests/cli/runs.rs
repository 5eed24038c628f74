//! The history that `bench` writes and `runs` reads.

use crate::{Folder, Ran, TINY, fences};
use serde_json::{Value, json};

/// Four runs. On the tiny grid, of 5 clues, and on `4-`: 2 and 1; 5 and 0; 5 on the first alone; 1 on the second alone.
const VERSION_1: &str = include_str!("saves/history-1.jsonl");

fn add(history: &str, solver: &str, more: &[&str]) -> Ran {
    fences(&[&["bench", "-", "--no-builtin", "--solver", solver, "--history", history], more].concat(), TINY)
}

fn columns(lines: &[Value], keys: &[&str]) -> Value {
    lines.iter().map(|line| keys.iter().map(|&key| line[key].clone()).collect::<Value>()).collect()
}

#[test]
fn runs_of_a_version_1_history_are_ranked_among_those_of_the_same_cases() {
    let folder = Folder::new();
    let lines = fences(&["runs", &folder.write("h", VERSION_1), "--json"], "").json();
    let expected = json!([
        [1, "square", 1, 700_000.0, false],
        [2, "tall", 2, 500_000.0, false],
        [3, "tall", 1, 1e6, true],
        [4, null, 1, 1e6, false]
    ]);
    assert_eq!(columns(&lines, &["run", "label", "rank", "relative_to_best", "interrupted"]), expected);
}

#[test]
fn a_new_run_is_scored_against_old_bests_and_paired_with_its_solvers_last_run() {
    let folder = Folder::new();
    let history = folder.write("h", VERSION_1);
    let lines = add(&history, "echo 0 0 RDLU", &["--label", "again", "--json"]).json();
    assert_eq!(columns(&lines, &["run", "label", "relative", "relative_to_best"]), json!([[5, "again", 1e6, 4e5]]));
    // Run 4 is the same solver's, but on another case.
    assert_eq!(columns(lines[0]["differences"].as_array().unwrap(), &["run", "cases", "mean"]), json!([[1, 1, 0.0]]));
    assert!(folder.read("h").starts_with(VERSION_1) && folder.read("h").lines().count() == 6);
}

#[test]
fn runs_are_compared_on_the_cases_that_they_share() {
    let folder = Folder::new();
    let history = folder.write("h", VERSION_1);
    let ran = fences(&["runs", &history, "square", "3"], "");
    assert!(ran.err.contains("A is scored on the 1 of its 2 cases"), "{}", ran.err);
    let ending = "B differs from A on too few cases to tell: +0.60000 raw on 1 case, 1 higher and 0 lower
  but the budgets differ: 2s a case against 10s\n";
    assert!(ran.out.ends_with(ending), "{}", ran.out);
    fences(&["runs", &history, "3", "4"], "").assert_refused("no case is in all");
    fences(&["runs", &history, "1", "tall"], "").assert_refused("give one of their numbers: 2, 3");
    fences(&["runs", &history, "5"], "").assert_refused("no run with the number or label \"5\"");
}

#[test]
fn each_of_several_solvers_is_a_run_with_a_label_of_its_own() {
    let folder = Folder::new();
    add(&folder.path("h"), "echo 0 0 RDLU", &["--solver", "echo 0 0 RDLU # \x1b[2J", "--label", "v1"]);
    let lines = fences(&["runs", &folder.path("h"), "--json"], "").json();
    assert_eq!(columns(&lines, &["label", "rank"]), json!([["v1/A", 1], ["v1/B", 1]]));
    fences(&["runs", &folder.path("h"), "v1"], "").assert_refused(r#"it has "v1/A", "v1/B""#);
    assert!(fences(&["runs", &folder.path("h")], "").out.ends_with("RDLU #  [2J\n"));
}

#[test]
fn a_file_that_cannot_be_read_as_a_history_is_refused_first_and_left_alone() {
    let folder = Folder::new();
    for (text, cause) in [
        (TINY.to_owned(), "is no history"),
        (VERSION_1.replace(r#""version":1"#, r#""version":2"#), "version 2"),
        (VERSION_1[..VERSION_1.len() - 9].to_owned(), "damaged in run 4: EOF while parsing a"),
        (VERSION_1.replace(r#""satisfied":5"#, r#""satisfied":6"#), "run 2: case \"tiny.txt\" cannot meet 6 of 5"),
        (VERSION_1.replace(r#""width":3"#, r#""width":0"#), "in 0 cells"),
    ] {
        let history = folder.write("h", &text);
        let ran = add(&history, "true", &[]);
        ran.assert_refused(cause);
        fences(&["runs", &history], "").assert_refused(cause);
        assert!(ran.out.is_empty() && folder.read("h") == text);
    }
}

#[test]
fn a_history_that_is_damaged_during_a_run_does_not_cost_the_results() {
    let folder = Folder::new();
    let ran = add(&folder.path("h"), &format!("echo oops > '{}'; echo 0 0 RDLU", folder.path("h")), &[]);
    ran.assert_refused("is no history");
    assert!(ran.out.contains("mean raw  ") && folder.read("h") == "oops\n");
}

#[test]
fn a_history_that_an_editor_has_saved_takes_more_runs() {
    let folder = Folder::new();
    let history = folder.write("h", format!("\u{feff}{}", VERSION_1.trim_end().replace('\n', "\r\n")));
    assert_eq!(add(&history, "true", &[]).code, 0);
    assert_eq!(fences(&["runs", &history, "--json"], "").json().len(), 5);
    assert_eq!(folder.read("h").lines().count(), 6, "each run has a line of its own");
}

#[test]
fn commands_that_end_together_each_add_their_run() {
    let folder = Folder::new();
    let arrivals = Folder::new();
    let solver = format!("cd '{}'; touch $$; until [ $(ls | wc -l) = 6 ]; do sleep 0.01; done", arrivals.path(""));
    let number = || add(&folder.path("h"), &solver, &["--limit", "1m", "--json"]).json()[0]["run"].as_u64().unwrap();
    let mut numbers = std::thread::scope(|scope| [(); 6].map(|()| scope.spawn(number)).map(|one| one.join().unwrap()));
    numbers.sort();
    assert_eq!(numbers, [1, 2, 3, 4, 5, 6]);
    assert_eq!(fences(&["runs", &folder.path("h"), "--json"], "").json().len(), 6);
}

#[test]
fn ctrl_c_saves_the_cases_that_are_done() {
    let folder = Folder::new();
    // The second case is the first of 28 rows.
    let solver = "read rows; if [ $rows = 28 ]; then kill -INT $PPID; sleep 100; fi; echo 0 0 RDLU";
    let ran = add(&folder.path("h"), solver, &["--seeds", "5,2", "--threads", "1"]);
    assert!(ran.code == 0 && ran.err.contains("interrupted after 1 of 3 cases"), "{}", ran.err);
    let lines = fences(&["runs", &folder.path("h"), "--json"], "").json();
    assert_eq!(columns(&lines, &["case_count", "interrupted", "faults"]), json!([[1, true, 0]]));
}
