//! A game of 2048, as `sutja replay` and `sutja review` print it.

use serde_json::{Value, json};
use sutja_kit::Record;
use sutja_twenty48::{Tile, Twenty48};
use sutja_twenty48_engine::moves_of;

use crate::output::Failure;
use crate::printed::Printed;

impl Printed for Twenty48 {
    fn position(&self) -> (String, Value) {
        let board = self.board();
        let width = board.highest().map_or(0, |tile| tile.to_string().len()) + 2;
        let rows = board.cells().chunks(board.size().side());
        let draw = |cell: &Option<Tile>| {
            format!(
                "{:>width$}",
                cell.map_or(".".into(), |tile| tile.to_string())
            )
        };
        let picture: Vec<String> = rows
            .clone()
            .map(|row| row.iter().map(draw).collect())
            .collect();
        let values: Vec<Vec<u64>> = rows
            .map(|row| row.iter().map(|cell| cell.map_or(0, Tile::value)).collect())
            .collect();
        let text = format!("\n{}\n\nScore: {}", picture.join("\n"), self.score());
        (text, json!({ "board": values, "score": self.score() }))
    }

    fn review(record: &Record<Self>) -> Result<(String, Value), Failure> {
        super::review::of(&moves_of(record).collect::<Vec<_>>())
    }
}
