use serde_json::{Value, json};

use crate::calling::{assert_fails, run};

fn printed(arguments: &[&str]) -> String {
    let output = run(&[&["puzzle"], arguments].concat(), b"");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

fn fields(game: &str, level: &str, seed: &str) -> Value {
    serde_json::from_str(&printed(&[
        game, "--level", level, "--seed", seed, "--json",
    ]))
    .unwrap()
}

#[test]
fn a_baseball_puzzle_has_its_clues_answer_and_steps() {
    let puzzle = fields("baseball", "3", "0");
    assert_eq!(
        puzzle["clues"][0],
        json!({"balls": 3, "guess": "3168", "strikes": 0})
    );
    assert_eq!(puzzle["answer"], "8516");
    let text = printed(&[
        "Baseball",
        "--level",
        "３",
        "--seed",
        "0",
        "--generator",
        "1",
    ]);
    let steps = puzzle["steps"].as_array().unwrap();
    assert!(
        steps.len() > 3
            && steps
                .iter()
                .all(|step| text.contains(step.as_str().unwrap()))
    );
    assert!(text.ends_with("Answer: 8516\n"), "{text}");
}

#[test]
fn a_2048_puzzle_has_a_goal_or_null() {
    let board = "0 2 4 2/4 2 16 32/16 32 64 128/64 128 256 512";
    assert_eq!(
        fields("2048", "3", "0"),
        json!({"answer": "up", "board": board, "goal": null, "moves": 3})
    );
    let board = "1024 256 128 64/8 32 64 16/8 16 4 2/0 2 2 0";
    assert_eq!(
        fields("2048", "3", "1"),
        json!({"answer": "down", "board": board, "goal": 512, "moves": 4})
    );
    assert_ne!(fields("2048", "3", "-0"), fields("2048", "3", "0"));
}

#[test]
fn what_names_no_puzzle_is_refused_by_name() {
    let long = "가".repeat(201);
    for ([game, level, seed, generator], cause) in [
        (["2048", "0", "a", "1"], "no level 0"),
        (["2048", "-1", "a", "1"], "no level -1"),
        (["baseball", "6", "a", "1"], "no level 6"),
        (["baseball", "1", &long, "1"], "a seed has 1 to 200"),
        (["baseball", "1", "", "1"], "a seed has 1 to 200"),
        (["baseball", "1", "a", "2"], "generator 2"),
        (["chess", "1", "a", "1"], "chess"),
    ] {
        let call = [
            "puzzle",
            game,
            "--level",
            level,
            "--seed",
            seed,
            "--generator",
            generator,
        ];
        assert_fails(&run(&call, b""), 2, cause);
    }
}
