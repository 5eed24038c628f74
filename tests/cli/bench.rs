use crate::{Folder, GRIDWISE, fences};
use serde_json::{Value, json};

fn bench(solvers: &[&str], limit: &str) -> Vec<Value> {
    let mut words = vec!["bench", "--seeds", "5,30", "--time", "50ms", "--limit", limit, "--json"];
    words.extend(solvers.iter().flat_map(|&solver| ["--solver", solver]));
    let ran = fences(&words, "");
    assert_eq!(ran.code, 0, "{}", ran.err);
    ran.json()
}

#[test]
fn an_outside_solver_gets_the_case_and_is_scored_on_it() {
    let lines = bench(&[&format!("'{GRIDWISE}' fences optimize --steps 300 --seed 1 --threads 1")], "1m");
    for (nth, seed) in ["5", "30"].into_iter().enumerate() {
        let case = fences(&["random", "--seed", seed], "").out;
        let alone = fences(&["optimize", "--steps", "300", "--seed", "1", "--threads", "1", "--json"], case).json();
        assert_eq!(lines[1]["cases"][nth]["satisfied"], alone[0]["satisfied"]);
    }
    assert_eq!((&lines[0]["wins"], &lines[0]["losses"]), (&lines[1]["losses"], &lines[1]["wins"]));
}

#[test]
fn a_solver_that_fails_scores_0_with_the_reason() {
    let failures = [
        ("echo oops >&2; exit 3", "exit status: 3, saying \"oops\""),
        ("echo 0 0 RDLU; kill -9 $$", "crashed"),
        ("cat /dev/zero", "more than 1 MiB"),
        ("true", "no answer"),
        ("echo 0 0 RDL", "not closed"),
        ("echo 0 0 rdlu", "lower case"),
        ("echo 0 0 RDLU; echo thinking; echo 0 0 RDLU", "illegally on line 2"),
    ];
    let lines = bench(&failures.map(|(solver, _)| solver), "1m");
    assert_eq!((&lines[0]["relative"], &lines[0]["wins"]), (&json!(1e6), &json!(2)));
    for (line, (solver, fault)) in lines[1..].iter().zip(failures) {
        assert_eq!((&line["solver"], &line["relative"], &line["faults"]), (&json!(solver), &json!(0.0), &json!(2)));
        assert!(line["cases"][1]["fault"].as_str().unwrap().contains(fault), "{line}");
    }
}

#[test]
fn a_solver_that_hangs_is_ended() {
    let lines = bench(&["sleep 1000 & sleep 1000", "yes >&2"], "100ms");
    assert!(lines[1..].iter().all(|line| line["cases"][0]["fault"] == "ran past the --limit of 100ms"));
}

#[test]
fn what_a_solver_leaves_running_does_not_hold_up_its_answer() {
    assert_eq!(bench(&["sleep 1000 & echo 0 0 RDLU"], "1m")[1]["faults"], 0);
}

#[test]
fn the_table_has_the_cases_in_order_and_then_the_standings() {
    let ran = fences(&["bench", "--seeds", "30,5,2", "--time", "10ms", "--solver", "false", "--threads", "4"], "");
    let first_words: Vec<_> = ran.out.lines().filter_map(|line| line.split_whitespace().next()).collect();
    assert!(first_words.starts_with(&["seed", "30", "5", "2", "mean"]) && first_words.ends_with(&["mean", "A", "B"]));
    assert!(ran.out.contains("(B crashed") && ran.out.contains("1000000.00"));
}

#[test]
fn a_solver_that_prints_as_it_improves_gets_a_curve_and_the_score_of_its_last_answer() {
    let better = format!("'{GRIDWISE}' fences optimize --steps 300 --seed 1 --threads 1");
    let lines = bench(&[&better, &format!("yes \"0 0 RDLU$(printf %9000s)\" | head -n 2000; {better}")], "1m");
    let scores = |line: &Value| Vec::from_iter(line["curve"].as_array().unwrap().iter().map(|point| point[1].clone()));
    assert_eq!(lines[2]["raw"], lines[1]["raw"]);
    assert!(lines.iter().all(|line| scores(line).last() == Some(&line["raw"])));
}

#[test]
fn the_plot_is_printed_and_saved() {
    let folder = Folder::new();
    let solver = "echo 0 0 RDLU # <b>";
    let ran = fences(&["bench", "--seeds", "5", "--time", "20ms", "--solver", solver, "-o", &folder.path("a.svg")], "");
    assert!(ran.out.contains("score against time, on 1 case\n") && ran.out.contains(" ms"), "{}", ran.out);
    let svg = folder.read("a.svg");
    assert!(svg.matches("<polyline").count() == 2 && svg.contains("# &lt;b&gt;"));
}
