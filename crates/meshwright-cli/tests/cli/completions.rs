//! `meshwright completions`.

use crate::Folder;
use std::process::Command;

#[test]
fn bash_completes_commands_shapes_flags_and_choices() {
    let folder = Folder::new();
    folder.write("script", folder.prints("completions bash"));
    for (typed, expected) in [
        ("wire", "wireframe"),
        ("shape regular-p", "regular-polygon"),
        ("shape ring --inner", "--inner-radius"),
        ("indicator regular-polygon --sid", "--sides"),
        ("flag --motion cl", "cloth"),
    ] {
        let press_tab = format!(
            "source ./script; COMP_WORDS=(meshwright {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _meshwright meshwright ${{COMP_WORDS[COMP_CWORD]}} ${{COMP_WORDS[COMP_CWORD - 1]}}; echo ${{COMPREPLY[@]}}"
        );
        let offered = Command::new("bash").args(["-c", &press_tab]).current_dir(&folder.0).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&offered.stdout).trim(), expected, "{typed}");
    }
}

#[test]
fn other_shells_get_the_flags_of_shapes() {
    for shell in ["zsh", "fish", "powershell", "elvish"] {
        assert!(Folder::new().prints(&format!("completions {shell}")).contains("inner-radius"), "{shell}");
    }
}
