use crate::{Folder, GRIDWISE, TINY, TINY_LOOP, fences};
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
    assert!(
        first_words.starts_with(&["seed", "30", "5", "2", "mean"]) && first_words.ends_with(&["mean", "A", "B", "B"])
    );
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

#[test]
fn cases_come_from_files_folders_links_and_seeds_and_are_known_by_their_grids() {
    let folder = Folder::new();
    folder.write("b.csv", "3,,0\r\n3,1,\r\n,,0\r\n");
    folder.write("a.txt", format!("1\n4-\n{}", fences(&["random", "--seed", "5"], "").out));
    folder.write(".hidden", "no grid");
    let flags = ["--seeds", "5", "--no-builtin", "--solver", "echo 0 0 RDLU", "--json"];
    let link = "https://puzz.link/p?slither/3/3/803bga";
    let lines = fences(&[&["bench", &folder.path(""), link, "-"][..], &flags].concat(), TINY).json();
    let column = |key: &str| Vec::from_iter(lines[0]["cases"].as_array().unwrap().iter().map(|case| case[key].clone()));
    let files = ["a.txt:1", "a.txt:3", "b.csv"].map(|name| folder.path(name));
    assert_eq!(column("name"), ["5", &files[0], &files[1], &files[2], "link 3", "stdin"]);
    assert_eq!(json!(column("seed")), json!([5, null, null, null, null, null]));
    assert_eq!(column("satisfied"), [4, 1, 4, 2, 2, 2]);
    let ids = column("id");
    assert!(ids[0] == ids[2] && ids[3] == ids[4] && ids[3] == ids[5] && ids[0] != ids[3]);
    assert_eq!((lines.len(), &lines[0]["solver"]), (1, &json!("echo 0 0 RDLU")));
}

#[test]
fn bad_input_is_refused_before_any_solver_starts() {
    let folder = Folder::new();
    let good = folder.write("good.txt", TINY);
    let solver = format!("touch '{}'", folder.path("started"));
    let empty = Folder::new();
    for (words, cause) in [
        (&[&*good, &folder.write("bad.txt", "2\n3-\n3x\n")][..], "bad.txt, line 3, column 2"),
        (&[&folder.write("blank.txt", "2\n--\n--\n")], "blank.txt, line 1: the grid has no clues"),
        (&[&empty.path("")], "has no files"),
        (&[&good, "-o", &good], "it is the input"),
        (&["--keep", &folder.path("")], "not empty"),
        (&["--size", "20"], "there is none"),
        (&["--label", "a"], "--history"),
        (&["--history", &folder.path("h"), "--label", "2"], "write v2"),
        (&["--history", &folder.path("h"), "--label", "a\x1b[2J"], "one line"),
        (&["--history", &folder.path("h.json"), "-o", &folder.path("h.json")], "it is the input"),
        (&["--history", &folder.path("no/h")], "cannot open"),
        (&["--history", "-"], "regular file"),
    ] {
        fences(&[&["bench", "--no-builtin", "--solver", &solver], words].concat(), "").assert_refused(cause);
    }
    assert!(!std::fs::exists(folder.path("started")).unwrap());
    fences(&["bench", "--no-builtin"], "").assert_refused("--solver");
}

#[test]
fn answers_and_standard_error_are_kept_even_after_a_fault() {
    let folder = Folder::new();
    let tiny = folder.write("a $b.txt", TINY);
    let solvers = [
        "echo 0 0 RDLU; echo thinking >&2; echo 0 0 RRDLLU",
        "echo why >&2; echo 0 0 RD",
        "head -c 1048580 /dev/zero >&2; echo last >&2; exit 1",
    ];
    let kept = folder.path("kept");
    let mut words = vec!["bench", &tiny, &tiny, "--keep", &kept];
    words.extend(solvers.iter().flat_map(|&solver| ["--solver", solver]));
    assert_eq!(fences(&words, "").code, 0);
    for case in ["a__b_txt", "a__b_txt-2"] {
        let read = |name: &str| folder.read(&format!("kept/{case}/{name}"));
        assert_eq!([read("case.txt"), read("A.txt")], [format!("3\n{TINY}"), format!("{TINY_LOOP}\n")]);
        let texts = ["B.txt", "B.stderr", "C.txt", "C.stderr"].map(read);
        assert_eq!(texts, ["0 0 RRDLLU\n", "thinking\n", "0 0 RD\n", "why\n"]);
        let flood = read("D.stderr");
        assert!(flood.starts_with("[9 bytes are left out]\n\0") && flood.ends_with("\0last\n"));
    }
}

#[test]
fn a_difference_is_paired_by_case_in_all_and_in_each_group() {
    let folder = Folder::new();
    // The square meets all of the first grid and none of the second. The oblong meets none, and half.
    let cases = folder.write("cases.txt", "1\n4-\n1\n3-2\n");
    let flags = ["--no-builtin", "--solver", "echo 0 0 RDLU", "--solver", "echo 0 0 RRDLLU", "--json"];
    let lines = fences(&[&["bench", &cases][..], &flags].concat(), "").json();
    let difference = json!({
        "against": "echo 0 0 RDLU", "run": null, "cases": 2, "mean": -0.25, "standard_error": 0.75, "significant": false
    });
    assert_eq!(lines[1]["differences"], json!([difference]));
    let groups = lines[1]["groups"].as_array().unwrap().iter();
    let groups = groups.map(|group| json!([group["by"], group["group"], group["raw"], group["difference"]["mean"]]));
    let expected = [
        json!(["size", "1-35", 0.25, -0.25]),
        json!(["density", "40-69%", 0.25, -0.25]),
        json!(["commonest clue", "2", 0.5, 0.5]),
        json!(["commonest clue", "4", 0.0, -1.0]),
    ];
    assert_eq!(Vec::from_iter(groups), expected);
}

#[test]
fn no_file_is_written_unless_it_is_asked_for() {
    let folder = Folder::new();
    let mut command = assert_cmd::Command::new(GRIDWISE);
    command.args(["fences", "bench", "--seeds", "5", "--time", "1ms"]).current_dir(folder.path(""));
    command.env_clear().env("HOME", folder.path("")).assert().success();
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 0);
}
