use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::calling::{assert_fails, command, run};

fn golden() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../archive/tests/golden")
}

#[test]
fn every_golden_record_and_link_replays_as_it_did() {
    let versions = fs::read_dir(golden())
        .unwrap()
        .flat_map(|version| fs::read_dir(version.unwrap().path()).unwrap());
    let is_game = |path: &PathBuf| {
        path.extension()
            .is_some_and(|ending| ending == "record" || ending == "link")
    };
    let games: Vec<PathBuf> = versions
        .map(|file| file.unwrap().path())
        .filter(is_game)
        .collect();
    assert!(games.len() >= 12);
    for path in games {
        let expected: Value =
            serde_json::from_slice(&fs::read(path.with_extension("json")).unwrap()).unwrap();
        let printed: Value =
            serde_json::from_slice(&run(&["replay", path.to_str().unwrap(), "--json"], b"").stdout)
                .unwrap();
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(&printed[field], value, "{field} of {path:?}");
        }
    }
}

#[test]
fn replay_shows_a_game_from_standard_input() {
    let shown = |name: &str| {
        String::from_utf8(run(&["replay", "-"], &fs::read(golden().join(name)).unwrap()).stdout)
            .unwrap()
    };
    assert!(shown("1/baseball-won.record").contains("Home run!"));
    assert!(shown("1/2048-won.record").contains("Outcome: won, and can go on."));
    assert!(!shown("1/baseball-position.record").contains("answer"));
}

#[test]
fn replay_refuses_bad_input_in_one_line() {
    assert_fails(
        &run(&["replay", "-"], b"sutja-record: 1;\ngame: 20"),
        2,
        "line 2: the text is cut short",
    );
    assert_fails(
        &run(&["replay", "-"], &[0xff, 0xd8, 0xff]),
        2,
        "line 1: this is not a Sutja record",
    );
    assert_fails(&run(&["replay", "-"], &vec![b' '; 11_000_000]), 2, "10 MB");
    assert_fails(&run(&["replay", "no-such-file"], b""), 2, "no-such-file");
}

#[test]
fn the_bare_command_serves_and_prints_its_address() {
    let mut server = command(&["--port", "0", "--no-open"]).spawn().unwrap();
    let line = BufReader::new(server.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    let mut connection = TcpStream::connect(line.split('/').nth(2).unwrap()).unwrap();
    connection.write_all(b"GET / HTTP/1.0\r\n\r\n").unwrap();
    let mut answer = String::new();
    connection.read_to_string(&mut answer).unwrap();
    server.kill().and_then(|()| server.wait()).unwrap();
    assert!(
        line.contains("http://127.0.0.1:")
            && answer.contains("200 OK")
            && answer.contains("숫자놀이")
    );
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    assert_fails(
        &run(&["serve", "--port", &port, "--no-open"], b""),
        1,
        &format!("port {port} is already in use"),
    );
}

#[test]
fn export_replaces_an_earlier_export_and_nothing_else() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("new/site");
    let export = |folder: &Path, url: &str| {
        run(
            &["export", folder.to_str().unwrap(), "--public-url", url],
            b"",
        )
    };
    let home = || fs::read_to_string(folder.join("index.html")).unwrap();
    assert!(export(&folder, "https://first.example").status.success());
    // As file managers leave them in a folder that was only looked at.
    let notes = [
        ".DS_Store",
        "assets/.DS_Store",
        "2048/._index.html",
        "Thumbs.db",
    ]
    .map(|name| folder.join(name));
    notes.iter().for_each(|note| fs::write(note, "").unwrap());
    // As a page that a release has dropped leaves one.
    fs::create_dir(folder.join("emptied")).unwrap();
    assert!(export(&folder, "https://second.example").status.success());
    assert!(notes.iter().all(|note| note.exists()));
    assert!(home().contains("https://second.example/preview.png"));

    for name in [
        "notes.txt",
        "emptied/mine.txt",
        "assets/mine.wasm",
        "2048/index.html",
    ] {
        fs::write(folder.join(name), "mine").unwrap();
        assert_fails(&export(&folder, "https://third.example"), 2, name);
        assert_fails(
            &export(&folder.join(name), "https://third.example"),
            2,
            name,
        );
        assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), "mine");
        assert!(home().contains("second.example"));
        fs::remove_file(folder.join(name)).unwrap();
    }
}

#[test]
fn json_may_come_first_but_no_misplaced_option_is_ignored() {
    let record = fs::read(golden().join("1/2048-lost.record")).unwrap();
    assert!(
        run(&["--json", "replay", "-"], &record)
            .stdout
            .starts_with(b"{")
    );
    assert_fails(
        &run(&["--port", "1", "replay", "-"], &record),
        2,
        "after its name",
    );
}
