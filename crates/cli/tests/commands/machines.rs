//! What other people's machines have, or lack.

use std::fs;
use std::path::Path;

/// Windows checks a link out as a file that holds its target's name.
#[test]
fn the_checkout_has_no_links_and_its_line_ends_are_pinned() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let attributes = fs::read_to_string(root.join(".gitattributes")).unwrap();
    assert!(attributes.contains("\n* text=auto eol=lf\n"));
    let mut unvisited = Vec::from(["crates", "docs", "e2e", "scripts"].map(|name| root.join(name)));
    while let Some(path) = unvisited.pop() {
        // What the browser tests leave behind is not checked in.
        if path.ends_with("e2e/test-results") {
            continue;
        }
        assert!(!path.is_symlink(), "{path:?}");
        let entries = fs::read_dir(path).into_iter().flatten();
        unvisited.extend(entries.map(|entry| entry.unwrap().path()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn in_one_gigabyte_a_command_takes_fewer_threads_or_says_what_it_needs() {
    use crate::calling::assert_fails;
    let folder = tempfile::tempdir().unwrap();
    let limited = |arguments: &str| {
        let script = format!("ulimit -v 1000000; exec \"$0\" {arguments} --threads 256");
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(&folder);
        shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_sutja")])
            .output()
            .unwrap()
    };
    for arguments in [
        "2048 bench --games 256 --depth 1",
        "baseball solve --length 4",
    ] {
        let output = limited(arguments);
        assert!(output.status.success(), "{output:?}");
    }
    assert_fails(&limited("2048 train --out new"), 1, "needs 2 GB");
    // The checkpoint is not to blame, and must not be given up.
    fs::write(folder.path().join("begun.checkpoint"), "").unwrap();
    assert_fails(&limited("2048 train --out begun"), 1, "needs 2 GB");
}
