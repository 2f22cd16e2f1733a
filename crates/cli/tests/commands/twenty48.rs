use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use sutja_kit::{Deal, Game, Setup as _};
use sutja_twenty48::{Direction, Setup, Tile, Twenty48};
use sutja_twenty48_engine::{MAX_NETWORK_BYTES, WEIGHTS};

use crate::calling::{assert_fails, run};

const BOARD: &str = "0 0 2 4/2 4 8 16/0 0 0 0/0 0 0 2";

fn answer(arguments: &[&str], input: &str) -> Value {
    let output = run(
        &[&["2048"], arguments, &["--json"]].concat(),
        input.as_bytes(),
    );
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn refuses(arguments: &[&str], cause: &str) {
    assert_fails(&run(&[&["2048"], arguments].concat(), b""), 2, cause);
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn a_hint_is_the_legal_move_with_the_largest_value() {
    let hint = answer(&["hint", BOARD], "");
    let moves = hint["moves"].as_object().unwrap();
    assert_eq!(moves.keys().collect::<Vec<_>>(), ["down", "left", "up"]);
    let best = moves[hint["best"].as_str().unwrap()].as_f64();
    assert!(moves.values().all(|value| value.as_f64() <= best));

    let unquoted: Vec<_> = "hint - - 2 4 2 4 8 16 . . . . 0 0 0 2".split(' ').collect();
    assert_eq!(answer(&unquoted, ""), hint);
    assert_eq!(answer(&["hint", "-- 2 4/2 4 8 16/----/--- 2"], ""), hint);
    assert_eq!(answer(&["hint", "-"], &BOARD.replace('/', "\r\n")), hint);
    assert_eq!(
        answer(&["hint", ",,2,4", "2,4,8,16", ",,,", ",,,2"], ""),
        hint
    );
    assert_eq!(answer(&["hint", "0012123400000001"], ""), hint);
    let markdown = "| | |2|4|\n|---|---|---|---|\n|2|4|8|16|\n| | | | |\n| | | |2|\n";
    assert_eq!(answer(&["hint", "-"], markdown), hint);
}

#[test]
fn the_coach_has_one_budget_and_its_grades_are_in_the_text() {
    let sure = "128 256 512 1024/64 32 16 8/2 4 8 8/0 2 4 2";
    let coach = &answer(&["hint", sure], "")["coach"];
    assert_eq!(
        [&coach["goal"], &coach["chances"]["up"]],
        [&json!(2048), &json!(1.0)]
    );
    let shallow = answer(&["hint", sure, "--depth", "1"], "");
    assert_eq!(&shallow["coach"], coach);
    let text = String::from_utf8(run(&["2048", "hint", sure], b"").stdout).unwrap();
    for (direction, grade) in coach["grades"].as_object().unwrap() {
        let is_its_line = |line: &str| {
            line.trim().starts_with(direction) && line.ends_with(grade.as_str().unwrap())
        };
        assert!(text.lines().any(is_its_line), "{text}");
    }
    let beyond = &answer(&["hint", &sure.replace("1024", "8192")], "")["coach"];
    assert!(beyond["goal"].is_null() && beyond["chances"]["up"].is_null());
    assert!(beyond["grades"]["up"].is_string());
}

#[test]
fn a_dead_board_has_no_best_move_and_a_bad_one_is_refused() {
    let dead = answer(&["hint", "2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2"], "");
    let coach = json!({ "goal": 2048, "best": null, "grades": {}, "chances": {} });
    assert_eq!(
        dead,
        json!({ "best": null, "moves": {}, "coach": coach, "endgame": null })
    );
    refuses(&["hint", "2 4 8"], "this has 3");
    refuses(&["hint", &BOARD.replace("16", "12")], "\"12\" is no tile");
}

const CHAIN: &str = "16384 8192 1024 32/4096 2048 512 16/256 128 64 2/8 4 0 2";

#[test]
fn a_hint_gives_a_chains_exact_chances_up_to_nine_free_cells() {
    let hint = answer(&["hint", CHAIN], "");
    let chances = hint["endgame"]["chances"].as_object().unwrap();
    assert_eq!(chances.keys().collect::<Vec<_>>(), ["left", "right", "up"]);
    assert_eq!(
        (&chances["right"], &hint["endgame"]["tile"]),
        (&json!(1.0), &json!(64))
    );
    assert_eq!(hint["coach"]["grades"]["right"], "best");
    let text = String::from_utf8(run(&["2048", "hint", CHAIN], b"").stdout).unwrap();
    assert!(
        text.contains("left in place: Left 50.0%, Right 100%"),
        "{text}"
    );

    let nine_free = "4096 2048 1024 512/256 128 64 32/2 4 8 16/2 4 2 0";
    assert_eq!(
        answer(&["hint", nine_free], "")["endgame"]["chances"]["up"],
        1.0
    );
    for board in [BOARD, &nine_free.replace("4096", "4")] {
        assert_eq!(answer(&["hint", board], "")["endgame"], Value::Null);
    }
}

#[test]
fn a_bench_from_a_board_plays_what_the_hints_say() {
    let mut setup = Setup::default();
    setup.set("position", CHAIN).unwrap();
    let mut game = Twenty48::start(&setup, Deal::Chosen("same-1".parse().unwrap()).dice());
    let mut moves = 0;
    while game.board().highest() < Tile::new(32768) {
        let hint = answer(&["hint", &game.board().to_string(), "--depth", "2"], "");
        let is_best = |way: &Direction| hint["best"] == way.name();
        game.play(Direction::ALL.into_iter().find(is_best).unwrap())
            .unwrap();
        moves += 1;
    }
    let flags = "bench --games 1 --seed same --depth 2 --until 32768 --from";
    let line = format!("{flags} {CHAIN}");
    let bench = answer(&line.split(' ').collect::<Vec<_>>(), "");
    assert_eq!(
        [
            &bench["moves"],
            &bench["mean_score"],
            &bench["reached"]["32768"]
        ],
        [&json!(moves), &json!(game.score() as f64), &json!(1.0)]
    );
    refuses(
        &["bench", "--from", "2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2"],
        "no tile can move",
    );
    refuses(&["bench", "--from", CHAIN, "--until", "256"], "already has");
    refuses(&["bench", "--from", "2 4 8"], "this has 3");
}

#[test]
fn a_bench_is_the_same_on_any_number_of_threads() {
    let bench = |seed, threads| {
        let arguments = [
            "bench",
            "--games",
            "4",
            "--depth",
            "1",
            "--seed",
            seed,
            "--threads",
            threads,
        ];
        let mut bench = answer(&arguments, "");
        assert!(bench["moves_per_second"].take().as_f64() > Some(0.0));
        bench
    };
    let alone = bench("a", "1");
    assert_eq!(alone, bench("a", "3"));
    assert_ne!(alone["moves"], bench("b", "1")["moves"]);
    assert_eq!(alone["games"], 4);
    assert!(alone["mean_score_error"].as_f64() > Some(0.0));
    assert!(alone["reached"]["2048"].as_f64() >= alone["reached"]["32768"].as_f64());
    refuses(
        &["bench", "--seed", &"s".repeat(200)],
        "with a game's number added",
    );
}

#[test]
fn unsound_weights_are_refused_by_their_fault() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("weights");
    let refuses_weights = |cause| refuses(&["hint", BOARD, "--weights", text(&path)], cause);
    refuses_weights("weights: ");
    for (bytes, cause) in [
        (b"hello".to_vec(), "no network"),
        (WEIGHTS[..1000].to_vec(), "damaged"),
        (
            [WEIGHTS, &[0; MAX_NETWORK_BYTES]].concat(),
            "at most 4000000 bytes",
        ),
    ] {
        fs::write(&path, bytes).unwrap();
        refuses_weights(cause);
    }
}

#[test]
fn a_training_that_cannot_finish_is_refused_before_it_starts() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("net");
    let checkpoint = folder.path().join("net.checkpoint");
    refuses(&["train", "--out", text(folder.path())], "no ordinary file");
    refuses(
        &["train", "--out", text(&out.join("in-no-folder"))],
        "in-no-folder: ",
    );
    fs::write(&checkpoint, "a diary").unwrap();
    refuses(&["train", "--out", text(&out)], "no checkpoint");
    assert_eq!(fs::read(checkpoint).unwrap(), b"a diary");
}

#[cfg(unix)]
#[test]
fn a_training_stopped_by_ctrl_c_goes_on_to_a_network_that_plays() {
    use std::io::{BufRead, BufReader};

    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("net");
    let train = [
        "2048",
        "train",
        "--out",
        text(&out),
        "--threads",
        "2",
        "--moves",
        "1050000",
    ];
    let mut child = crate::calling::command(&train).spawn().unwrap();
    let mut errors = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(errors.next().unwrap().unwrap().starts_with("Training"));
    let mut kill = std::process::Command::new("sh");
    assert!(
        kill.args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    let last_words = errors.next().unwrap().unwrap();
    assert!(last_words.contains("stopped after"), "{last_words}");
    assert_eq!(
        (child.wait().unwrap().code(), out.exists()),
        (Some(1), false)
    );

    refuses(
        &["train", "--out", text(&out), "--seed", "7"],
        "another training",
    );
    let resumed = run(&train, b"");
    assert!(resumed.stderr.starts_with(b"Resuming"), "{resumed:?}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    // Random moves score about 1,000.
    let bench = answer(
        &[
            "bench",
            "--games",
            "20",
            "--depth",
            "1",
            "--weights",
            text(&out),
        ],
        "",
    );
    assert!(bench["mean_score"].as_f64() > Some(5000.0), "{bench}");
}
