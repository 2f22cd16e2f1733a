//! Plays every secret through a strategy, with none of Sutja's code: `replay DIGITS < FILE`, where
//! the file is from `sutja baseball solve --tree --json` and the digits are such as 123456789.

use serde_json::Value;

fn main() -> serde_json::Result<()> {
    let digits = std::env::args()
        .nth(1)
        .expect("usage: replay DIGITS < FILE");
    let solved: Value = serde_json::from_reader(std::io::stdin().lock())?;
    let [secrets, total, worst] = replay(&digits, &solved["tree"]);
    println!("{secrets} secrets, {total} guesses in total, {worst} at worst");
    Ok(())
}

fn replay(digits: &str, tree: &Value) -> [usize; 3] {
    let mut secrets = vec![String::new()];
    for _ in guess(tree).chars() {
        let longer = |start: String| {
            let unused = digits.chars().filter(|&digit| !start.contains(digit));
            unused
                .map(|digit| format!("{start}{digit}"))
                .collect::<Vec<_>>()
        };
        secrets = secrets.into_iter().flat_map(longer).collect();
    }
    let games: Vec<_> = secrets
        .iter()
        .map(|secret| play(tree, secret, &secrets))
        .collect();
    [
        games.len(),
        games.iter().sum(),
        games.iter().copied().fold(0, usize::max),
    ]
}

fn guess(node: &Value) -> &str {
    node["guess"]
        .as_str()
        .expect("every result that can come has a guess")
}

/// `legal` ascends, if the digits do.
fn play(node: &Value, secret: &str, legal: &[String]) -> usize {
    let guess = guess(node);
    assert!(
        legal.binary_search(&guess.into()).is_ok(),
        "{guess} is no legal guess"
    );
    if guess == secret {
        return 1;
    }
    let strikes = guess
        .chars()
        .zip(secret.chars())
        .filter(|(a, b)| a == b)
        .count();
    let shared = guess
        .chars()
        .filter(|&digit| secret.contains(digit))
        .count();
    1 + play(
        &node["next"][format!("{strikes}S{}B", shared - strikes)],
        secret,
        legal,
    )
}

#[test]
fn the_published_strategies_take_what_they_claim() {
    for (digits, file) in [
        ("123456789", include_str!("../strategies/5-of-1-9.json")),
        ("0123456789", include_str!("../strategies/5-of-0-9.json")),
    ] {
        let solved: Value = serde_json::from_str(file).unwrap();
        let claimed = ["secrets", "total", "worst"].map(|field| solved[field].clone());
        assert_eq!(claimed, replay(digits, &solved["tree"]).map(Value::from));
    }
}
