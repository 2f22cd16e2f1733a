use serde_json::Value;

use crate::calling::{assert_fails, run};

fn record(fields: &str, moves: &str) -> String {
    format!(
        "sutja-record: 1; id: 0000000000000001; started: 2026-01-02T09:30:00Z; seed: golden; {fields} moves: {moves};"
    )
}

fn review(record: &str) -> Value {
    let output = run(&["review", "-", "--json"], record.as_bytes());
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn skill_and_luck_add_up_on_each_side_however_the_game_ended() {
    let rival = "against: computer/won/1234=1S0B,1567=0S1B;";
    for (fields, moves, own_guesses) in [
        ("", "1234,5678,2591,7612", 4),
        ("tries: 2;", "1234,1243", 2),
        ("position: 1234;", "5678", 1),
        (rival, "1234,5678", 2),
    ] {
        let review = review(&record(&format!("game: baseball; {fields}"), moves));
        assert_eq!(review["opponent"].is_object(), fields == rival);
        for side in [&review].into_iter().chain(review.get("opponent")) {
            let amount = |name: &str| side[name].as_f64().unwrap();
            assert_eq!(side["guesses"].as_array().unwrap().len(), own_guesses);
            let used = own_guesses as f64 + amount("still_expected");
            let explained = amount("optimal") + amount("loss") - amount("luck");
            assert!((used - explained).abs() < 1e-9, "{side}");
        }
    }
}

#[test]
fn a_guess_that_gives_up_a_sure_win_is_a_blunder_though_it_loses_no_guesses() {
    let moves = "8951,3758,2847,6821,8954,1452,8457,4913,3785,3578";
    let game = record("game: baseball;", moves).replace("golden", "stuck");
    let review = review(&game);
    let ninth = &review["guesses"][8];
    assert_eq!(ninth["grade"], "blunder");
    assert_eq!(
        ["loss", "win_chance", "best_win_chance"].map(|field| ninth[field].as_f64()),
        [0.0, 2.0 / 3.0, 1.0].map(Some)
    );
    assert!((1..100).contains(&review["luck_percentile"].as_u64().unwrap()));

    let third = &review["guesses"][2];
    let overlooked = &third["steps"][third["overlooked"].as_u64().unwrap() as usize];
    let text = String::from_utf8(run(&["review", "-"], game.as_bytes()).stdout).unwrap();
    assert!(
        text.contains(overlooked["sentence"].as_str().unwrap()),
        "{text}"
    );
    assert!(
        text.contains("The ninth guess gave up a sure win") && text.contains("Skill measures only"),
        "{text}"
    );
}

#[test]
fn a_chance_that_is_only_a_floor_is_never_told_as_exact() {
    let text = |tries: u8, moves: &str, secret: &str| {
        let game = record(&format!("game: baseball; tries: {tries};"), moves)
            .replace("seed: golden", &format!("secret: {secret}"));
        String::from_utf8(run(&["review", "-"], game.as_bytes()).stdout).unwrap()
    };
    let hinted = text(6, "6415,4263", "8321");
    assert!(hinted.contains("found no better guess"), "{hinted}");
    let slight = text(5, "6918,3847,2539", "2539");
    assert!(slight.contains("best guess, at least 493"), "{slight}");
    assert!(!slight.contains("68% → 68%"), "{slight}");
}

#[test]
fn a_move_into_a_dead_end_is_a_blunder_with_its_risk() {
    // Left leaves one cell, between tiles that no new one can join. Down makes a pair.
    let position = "position: 64,128,256,512/32,256,128,64/16,32,256,512/0,8,16,32;";
    let game = record(&format!("game: 2048; {position}"), "L");
    let moment = &review(&game)["moments"][0];
    assert_eq!(
        [
            &moment["move"].to_string(),
            moment["grade"].as_str().unwrap()
        ],
        ["1", "blunder"]
    );
    let text = String::from_utf8(run(&["review", "-"], game.as_bytes()).stdout).unwrap();
    assert!(text.contains("chance of being stuck"), "{text}");
}

/// Down, the second move, takes the 512 out of its corner.
const BOARDS: &str = "512 256 128 32/0 16 8 4/0 0 2 0/0 0 0 0
512 256 128 32/16 8 4 0/2 0 0 0/0 0 2 0
0 2 0 0/512 0 128 0/16 256 4 0/2 8 2 32
";

#[test]
fn boards_from_elsewhere_get_the_verdicts_of_a_hint() {
    let output = run(&["review", "--boards", "-", "--json"], BOARDS.as_bytes());
    let review: Value = serde_json::from_slice(&output.stdout).unwrap();
    let coach = |line: usize| {
        let board = BOARDS.lines().nth(line).unwrap();
        let hint = run(&["2048", "hint", board, "--json"], b"").stdout;
        serde_json::from_slice::<Value>(&hint).unwrap()["coach"].take()
    };
    for (place, played) in ["left", "down"].into_iter().enumerate() {
        assert_eq!(review["grades"][place], coach(place)["grades"][played]);
        let next = coach(place + 1);
        assert_eq!(
            review["chances"][place],
            next["chances"][next["best"].as_str().unwrap()]
        );
    }
    let moment = &review["moments"][0];
    assert_eq!(
        (&moment["move"], &moment["pattern"]),
        (&2.into(), &"corner-lost".into())
    );
    assert!(review["story"].as_str().unwrap().contains("Corner lost"));
    assert_eq!(
        (&review["game"], &review["highlights"]),
        (&"2048".into(), &Value::Array(Vec::new()))
    );
}

#[test]
fn boards_that_are_no_game_are_refused_by_their_line() {
    for (text, cause) in [
        (BOARDS.replace("0 2 0 0/", "0 8 0 0/"), "line 3: no move"),
        (
            BOARDS.replace("4 0/2 0", "4 0/3 0"),
            "line 2: \"3\" is no tile",
        ),
        (String::new(), "no move to review"),
    ] {
        assert_fails(
            &run(&["review", "--boards", "-"], text.as_bytes()),
            2,
            cause,
        );
    }
}

#[test]
fn what_cannot_be_reviewed_is_refused_by_its_cause() {
    for (text, cause) in [
        (record("game: 2048; size: 5;", ""), "only the 4×4 board"),
        (record("game: baseball;", ""), "no move to review"),
        (record("game: baseball;", "1123"), "move 1"),
    ] {
        assert_fails(&run(&["review", "-"], text.as_bytes()), 2, cause);
    }
}
