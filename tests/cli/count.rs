use crate::{Folder, TINY, fences};

fn blank(width: usize, height: usize) -> String {
    format!("{height}\n{}", format!("{}\n", "-".repeat(width)).repeat(height))
}

#[test]
fn a_batch_gives_a_bare_number_for_each_puzzle() {
    let ran = fences(&["count"], format!("3\n{TINY}2\n32\n23\n1\n40\n{}", blank(4, 4)));
    assert_eq!((ran.code, ran.out.as_str(), ran.err.as_str()), (0, "1\n2\n0\n9349\n", ""));
}

#[test]
fn json_holds_the_count_as_a_decimal_string() {
    assert_eq!(fences(&["count", "--json"], blank(10, 10)).json()[0]["solutions"], "988808811046283595068099");
}

#[test]
fn running_out_says_unknown_and_of_what() {
    for (flag, value, limit) in [("--time", "20ms", "time"), ("--memory", "300kB", "memory")] {
        let ran = fences(&["count", flag, value], blank(20, 20));
        assert_eq!((ran.code, ran.out.as_str()), (1, "unknown\n"));
        assert!(ran.err.contains(&format!("ran out of {limit}")) && ran.err.contains(flag), "{}", ran.err);
        let report = &fences(&["count", "--json", flag, value], blank(20, 20)).json()[0];
        assert!(report["solutions"].is_null() && report["unknown"] == limit && report["at_least"].is_string());
    }
}

#[test]
fn a_picture_has_the_count_for_its_caption() {
    let folder = Folder::new();
    fences(&["count", "-o", &folder.path("a.svg")], blank(3, 3));
    assert!(folder.read("a.svg").contains("Solutions: 213"));
}

#[test]
fn a_bad_memory_size_is_refused() {
    fences(&["count", "--memory", "lots"], TINY).assert_refused("write a size as in 2GiB");
}
