use crate::fences;

#[test]
fn a_seed_gives_the_contests_case() {
    let case = fences(&["random", "--seed", "5"], "").out;
    assert!(case.starts_with("17\n") && case.lines().skip(1).map(str::len).eq([17; 17]));
    assert_eq!(case[3..].matches(char::is_numeric).count(), 142);
    assert_eq!(fences(&["random", "--seed", "5", "--json"], "").json()[0]["rows"][16], case.lines().last().unwrap());
}

#[test]
fn without_a_seed_it_says_which_it_drew() {
    let ran = fences(&["random"], "");
    assert_eq!(fences(&["random", "--seed", ran.err.split_whitespace().last().unwrap()], "").out, ran.out);
}
