use crate::{Folder, gridwise};
use std::process::Command;

#[test]
fn bash_completes_verbs_flags_and_values() {
    let folder = Folder::new();
    let script = folder.write("gridwise.bash", gridwise("completions", &["bash"], "").out);
    let press_tab = r#"source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _gridwise gridwise "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}""#;
    for (typed, offered) in [
        ("gridwise fences op", "optimize\n"),
        ("gridwise ships arena --ma", "--match\n"),
        ("gridwise fences generate --level e", "easy expert\n"),
    ] {
        let output = Command::new("bash").args(["-c", press_tab, &script]).args(typed.split(' ')).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout), offered, "{typed}");
    }
}

#[test]
fn json_holds_the_same_script() {
    let script = gridwise("completions", &["fish"], "").out;
    assert_eq!(gridwise("completions", &["fish", "--json"], "").json(), [serde_json::json!({ "text": script })]);
}
