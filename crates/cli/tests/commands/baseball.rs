use std::fs;
use std::io::{BufRead, BufReader};

use serde_json::{Value, json};
use sutja_baseball::{Clue, Pool};

use crate::calling::{assert_fails, command, run};

fn call(line: &str, input: &str) -> std::process::Output {
    let words: Vec<_> = ["baseball"].into_iter().chain(line.split(' ')).collect();
    run(&words, input.as_bytes())
}

fn text(line: &str, input: &str) -> String {
    let output = call(line, input);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

fn fields(line: &str, input: &str) -> Value {
    serde_json::from_str(&text(&format!("{line} --json"), input)).unwrap()
}

#[test]
fn solve_prints_a_tree_that_finds_every_secret() {
    let solved = fields("solve --length 3 --threads 2 --tree", "");
    let pool = Pool::new(3, 1..=9, true).unwrap();
    let play = |secret| {
        let mut node = &solved["tree"];
        let mut guesses = 1;
        loop {
            let guess = pool.read_guess(node["guess"].as_str().unwrap()).unwrap();
            if guess == secret {
                return guesses;
            }
            node = &node["next"][Clue::score(secret, guess).to_string()];
            guesses += 1;
        }
    };
    let games: Vec<u32> = pool.guesses().map(play).collect();
    assert_eq!(games.iter().sum::<u32>(), 2337);
    assert_eq!(
        fields("solve --length 3", ""),
        json!({ "secrets": 504, "total": 2337, "worst": games.iter().max() })
    );
}

#[test]
fn solve_outlines_the_tree_in_text() {
    assert_eq!(
        text("solve --length 2 --digits 3~4 --tree", ""),
        "2 of 3-4: 2 secrets\nGuesses: 1.500 on average, 3 in total, 2 at worst\nFirst guess: 34\n  0S2B 43\n"
    );
    assert_eq!(
        fields("solve --length 2 --digits 0-3 --leading-zero NO", "")["secrets"],
        9
    );
}

#[cfg(unix)]
#[test]
fn a_long_solve_warns_first_and_stops_on_ctrl_c() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = command(&["baseball", "solve", "--length", "5"])
        .current_dir(&folder)
        .spawn()
        .unwrap();
    let mut errors = BufReader::new(child.stderr.take().unwrap()).lines();
    let warning = errors.next().unwrap().unwrap();
    let interrupt = format!("kill -INT {}", child.id());
    std::process::Command::new("sh")
        .args(["-c", &interrupt])
        .status()
        .unwrap();

    let output = child.wait_with_output().unwrap();
    assert!(
        warning.contains("5 of 1-9 can take many minutes"),
        "{warning}"
    );
    assert!(errors.next().unwrap().unwrap().contains("stopped"));
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(folder.path().join("5-of-1-9.checkpoint").exists());
}

#[test]
fn a_checkpoint_is_resumed_or_else_refused_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved");
    let solve = |rules: &str| format!("solve {rules} --checkpoint {}", path.display());
    // Made by `solve --digits 0-9 --checkpoint`.
    let sound = include_bytes!("golden/1.checkpoint");
    fs::write(&path, sound).unwrap();
    assert_eq!(fields(&solve("--digits 0-9"), "")["total"], 26274);

    let mut changed = sound.to_vec();
    changed[sound.len() / 2] ^= 1;
    for (bytes, rules, cause) in [
        (&sound[..], "--digits 1-9", "for other rules: 4 of 0-9"),
        (
            &sound[..],
            "--digits 0-9 --leading-zero no",
            "for other rules",
        ),
        (&changed, "--digits 0-9", "damaged"),
        (&sound[..sound.len() - 1], "--digits 0-9", "cut short"),
        (b"a diary", "--digits 0-9", "no checkpoint"),
    ] {
        fs::write(&path, bytes).unwrap();
        assert_fails(&call(&solve(rules), ""), 2, cause);
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_solve_out_of_time_names_its_strategy_as_the_best_found() {
    let solved = fields("solve --length 5 --digits 1-8 --minutes 0", "");
    assert!(solved["lower_bound"].as_u64() < Some(34444));
    assert!(solved["total"].as_u64() >= Some(34444));
}

#[test]
fn hint_is_exact_at_length_4_and_says_when_it_estimates() {
    let hint = fields("hint --digits 0-9 0123=1B", "");
    assert_eq!(
        [&hint["candidates"], &hint["total"], &hint["exact"]],
        [&json!(1440), &json!(6495), &json!(true)]
    );
    assert_eq!(fields("hint --length 5", "")["total"], 81847);
    assert_eq!(fields("hint --length 5 --digits 0-9", "")["exact"], false);
    assert!(text("hint --length 5 --digits 0-9", "").contains("an estimate"));
    assert!(text("hint 1234=2S2B", "").contains("Certain: 1 2 3 4\nExcluded: 5 6 7 8 9\n"));
    let solved = fields("hint 1234=홈런", "");
    assert_eq!(
        json!(["candidates", "best", "total", "exact", "win_chance"].map(|field| &solved[field])),
        json!([1, "1234", 0, true, 1.0])
    );
}

#[test]
fn hint_plays_to_win_and_says_when_its_chance_is_a_floor() {
    let chance = |line: &str| {
        let hint = fields(line, "");
        json!([hint["win_chance"], hint["win_chance_exact"]])
    };
    // 3578, 3785 and 5738 are left, and none of them tells the other two apart.
    let stuck = "hint 8951=2B 3758=2S2B 2847=2B 1452=1B 8457=3B 4913=1B 6821=1B 8954=2B";
    assert_eq!(chance(stuck), json!([1.0, true]));
    assert!(text(stuck, "").contains("for its chance of winning"));
    assert_eq!(chance("hint --tries 1"), json!([1.0 / 3024.0, true]));
    assert_eq!(chance("hint --tries 2"), json!([14.0 / 3024.0, true]));
    assert_eq!(chance("hint --tries 5")[1], false);
    assert!(text("hint --tries 5", "").contains("at least"));
    for lost in ["hint --tries 1 1234=1S", "hint 1234=out 1243=out 2134=out"] {
        assert_eq!(chance(lost), json!([0.0, true]));
        assert!(text(lost, "").contains("already lost"));
    }
}

#[test]
fn hint_gives_its_steps_with_their_rows_before_the_guess() {
    let line = "hint 1234=1B 5678=1S1B";
    let step = &fields(line, "")["steps"][1];
    assert_eq!(
        json!([step["deduction"], step["rows"], step["proves"]]),
        json!(["counting", [1, 2], [{ "digit": 9, "place": null, "holds": true }]])
    );
    let sentence = step["sentence"].as_str().unwrap();
    assert!(sentence.ends_with("So 9 is in."), "{sentence}");
    assert!(text(line, "").contains(&format!("{sentence}\nSecrets left")));
}

#[test]
fn hint_heeds_the_last_try_and_two_outs() {
    let free = fields("hint 1234=3S", "");
    let last = fields("hint --tries 2 1234=3S", "");
    let strikes = |hint: &Value| {
        let best = hint["best"].as_str().unwrap().bytes();
        best.zip(*b"1234").filter(|(a, b)| a == b).count()
    };
    assert_ne!(strikes(&free), 3);
    assert_eq!((strikes(&last), &last["total"]), (3, &free["total"]));
    assert!(text("hint --length 3 123=out 124=out", "").contains("third out"));
    assert!(!text("hint --length 3 --outs off 123=out 124=out", "").contains("third out"));
}

#[test]
fn hint_reads_files_as_people_write_them() {
    let expected = fields("hint 1234=1S2B 5678=out", "");
    for file in [
        "1234 1S2B\n5678 out\n",
        "\u{feff}1234 = 1s 2b\r\n\r\n5678: OUT",
        "1 2 3 4 2B 1S\r5,6,7,8,0S0B\r",
        "１２３４＝１Ｓ２Ｂ\n５６７８　아웃",
        "\"1234\";\"1 Strike, 2 Ball\"\n;\n5678\tnothing\t",
        "1234 -> 1스 2볼\n5678 → 낫싱",
        "1. 1234 1S 2B 1O\n2. 5678 0S 0B 4O",
        "| # | Guess | Result |\n|---|---|---|\n| 1 | 1234 | S:1 B:2 |\n| 2 | 5678 | out |",
        "1234 1\u{1109}\u{1173} 2\u{1107}\u{1169}\u{11af}\n5678 out",
    ] {
        assert_eq!(fields("hint --file -", file), expected, "{file}");
        let marked = format!("\u{feff}{file}");
        let utf16: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for (arguments, input) in [(["--file", "-"], &utf16[..]), (["--", file], b"")] {
            let output = run(
                &[&["baseball", "hint", "--json"], &arguments[..]].concat(),
                input,
            );
            assert_eq!(
                serde_json::from_slice(&output.stdout).ok(),
                Some(expected.clone()),
                "{output:?}"
            );
        }
    }
    assert_eq!(fields("hint --file - 5678=out", "1234 1A2B"), expected);
}

#[test]
fn a_contradiction_names_the_rows_that_could_be_wrong() {
    let output = call("hint 1234=4B 5678=out 1239=out", "");
    assert_fails(&output, 2, "Correct this: row 3 (1239=0S0B) could be 0S3B");
    let output = call("hint --file -", "1234 1S\n\n1234 2S");
    assert_fails(
        &output,
        2,
        "line 1 (1234=1S0B) could be 2S0B; line 3 (1234=2S0B) could be 1S0B",
    );
}

#[test]
fn bad_rules_and_rows_are_refused_by_their_cause() {
    for (line, cause) in [
        ("solve --length 6", "--length \"6\": expected 2 to 5"),
        ("solve --digits 9-1", "a range within 0-9"),
        ("solve --digits 1-3", "needs 4 different digits"),
        ("hint --tries 0", "--tries \"0\": expected 1 to 30"),
        (
            "hint 1234=1S 123=1S",
            "row 2, \"123=1S\": expected a guess of 4 digits",
        ),
        ("hint 12345=1S", "see --length"),
        ("hint nonsense 1234=1S", "row 1"),
        ("hint 1234=1S1B1O", "do not add up"),
        ("hint 1.23=1S", "only digits"),
        ("hint 1123=1S", "repeats a digit"),
        ("hint 0123=1S", "outside 1-9"),
        (
            "hint --digits 0-9 --leading-zero no 0123=1S",
            "begins with 0",
        ),
        ("hint 1234", "the result is missing"),
        ("hint 1234=12", "which is strikes"),
        ("hint 1234=3아웃", "a count of outs"),
        ("hint 1234=3S1B", "impossible"),
        ("hint --file no-such-file", "no-such-file"),
    ] {
        assert_fails(&call(line, ""), 2, cause);
    }
    for (file, cause) in [
        ("12345 1S", "line 1, \"12345 1S\": expected a guess of 4"),
        ("123 4S", "expected a guess of 4"),
        (&"1234 1S\n".repeat(101), "at most 100 rows"),
    ] {
        assert_fails(&call("hint --file -", file), 2, cause);
    }
    let in_cp949 = run(&["baseball", "hint", "--file", "-"], b"1234 2\xba\xbc");
    assert_fails(&in_cp949, 2, "save it as UTF-8");
}
