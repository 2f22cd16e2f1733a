//! Writes the opening of length 5, `src/book/opening.bin`, from the files in `strategies`.

use serde_json::Value;
use sutja_baseball_engine::{OpeningWriter, Pool, Tree};
use sutja_reading::read_clue;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/book/opening.bin");

#[expect(clippy::disallowed_methods, reason = "the opening is a file")]
fn main() -> std::io::Result<()> {
    std::fs::write(PATH, opening().expect("the strategies are sound"))
}

fn opening() -> Option<Vec<u8>> {
    let mut opening = OpeningWriter::default();
    for (lowest, file) in [
        (1, include_str!("../strategies/5-of-1-9.json")),
        (0, include_str!("../strategies/5-of-0-9.json")),
    ] {
        let pool = Pool::new(5, lowest..=9, true)?;
        let solved: Value = serde_json::from_str(file).ok()?;
        opening.add(
            pool,
            &tree(pool, &solved["tree"])?,
            solved["lower_bound"].is_null(),
        );
    }
    Some(opening.bytes())
}

fn tree(pool: Pool, node: &Value) -> Option<Tree> {
    let branch = |(clue, next): (&String, _)| Some((read_clue(clue, 5).ok()?, tree(pool, next)?));
    Some(Tree {
        guess: pool.read_guess(node["guess"].as_str()?).ok()?,
        next: node["next"]
            .as_object()?
            .iter()
            .map(branch)
            .collect::<Option<_>>()?,
    })
}

#[test]
fn the_file_is_up_to_date() {
    assert!(opening().unwrap() == include_bytes!("../src/book/opening.bin"));
}
