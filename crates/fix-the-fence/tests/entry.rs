//! The entry as the contest's tester runs it.

use std::io::Write;
use std::process::{Command, Output, Stdio};

/// The input stays open until the entry has ended.
fn run(input: &str) -> Output {
    let mut entry = Command::new(env!("CARGO_BIN_EXE_fix-the-fence"));
    let mut entry = entry.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = entry.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    entry.wait_with_output().unwrap()
}

#[test]
fn it_answers_with_its_input_still_open() {
    let output = run("3\n3-0\n31-\n--0\n");
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(0), &b"0 0 RDDLUU\n"[..]));
}

#[test]
fn bad_input_is_exit_2_with_the_place() {
    let output = run("2\n3-\n3?\n");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("line 3, column 2"));
}
