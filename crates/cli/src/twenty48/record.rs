//! A game of 2048, or a puzzle, as the commands print it.

use serde_json::{Value, json};
use sutja_app::Lang;
use sutja_kit::Record;
use sutja_kit::puzzle::PuzzleId;
use sutja_twenty48::{Board, Tile, Twenty48};
use sutja_twenty48_engine::{Puzzle, moves_of};

use crate::output::Failure;
use crate::printed::Printed;

impl Printed for Twenty48 {
    fn position(&self) -> (String, Value) {
        let board = self.board();
        let values: Vec<Vec<u64>> = (board.cells().chunks(board.size().side()))
            .map(|row| row.iter().map(|cell| cell.map_or(0, Tile::value)).collect())
            .collect();
        let text = format!("\n{}\n\nScore: {}", picture(board), self.score());
        (text, json!({ "board": values, "score": self.score() }))
    }

    fn review(record: &Record<Self>) -> Result<(String, Value), Failure> {
        super::review::of(&moves_of(record).collect::<Vec<_>>())
    }

    fn puzzle(id: &PuzzleId) -> Option<(String, Value)> {
        let puzzle = Puzzle::new(id);
        let answer = puzzle.sure_moves().first()?.name();
        let task = Lang::En.aim(&puzzle);
        let text = format!("{}\n\n{task}\n\nAnswer: {answer}", picture(&puzzle.board));
        let fields = json!({
            "board": puzzle.board.to_string().replace(',', " "),
            "goal": puzzle.aim.goal(),
            "moves": puzzle.moves,
            "answer": answer,
        });
        Some((text, fields))
    }
}

fn picture(board: &Board) -> String {
    let width = board.highest().map_or(0, |tile| tile.to_string().len()) + 2;
    let draw = |cell: &Option<Tile>| {
        let value = cell.map_or(".".into(), |tile| tile.to_string());
        format!("{value:>width$}")
    };
    let rows = board.cells().chunks(board.size().side());
    let rows: Vec<String> = rows.map(|row| row.iter().map(draw).collect()).collect();
    rows.join("\n")
}
