use sutja_archive::fingerprint;
use sutja_baseball_engine::{Puzzle, Step};

use sutja_kit::puzzle::PuzzleId;

/// As many as have room on A4, for working and for their steps.
const PUZZLES: u64 = 6;

pub struct Worksheet {
    /// It fixes the sheet as it would a puzzle.
    pub id: PuzzleId,
    pub puzzles: Vec<(Puzzle, Vec<Step>)>,
}

impl Worksheet {
    pub fn new(id: PuzzleId) -> Self {
        let solved = |number| {
            let seed = fingerprint(id.seed.as_str()).wrapping_add(number).into();
            let puzzle = Puzzle::new(&PuzzleId {
                level: id.level,
                seed,
            });
            let steps = puzzle.steps();
            (puzzle, steps)
        };
        let puzzles = (0..PUZZLES).map(solved).collect();
        Self { id, puzzles }
    }

    /// Four digits on both pages, by which a teacher matches answers to their sheet.
    pub fn number(&self) -> u64 {
        1000 + fingerprint(self.id.seed.as_str()) % 9000
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_fixes_six_different_puzzles() {
        let answers = |seed: &str| {
            let sheet = Worksheet::new(PuzzleId::read("1", "3", seed).unwrap());
            Vec::from_iter(
                sheet
                    .puzzles
                    .iter()
                    .map(|(puzzle, _)| puzzle.answer.to_string()),
            )
            .join(" ")
        };
        assert_eq!(answers("class"), "4936 3458 9152 6714 7634 1485");
        assert_ne!(answers("other"), answers("class"));
        assert_eq!(answers(&"가".repeat(200)).len(), 29);
    }
}
