use sutja_archive::Query;
use sutja_kit::{Deal, Game, Setup as _};
use sutja_reading::{BoardError, LARGEST_TILE, read_board};
use sutja_twenty48::{Board, Direction, Origin, Setup, Size, Step, Tile, Twenty48};
use sutja_twenty48_engine::Advice;

use crate::games::twenty48::board::Slider;

const SIDE: usize = 4;
const CELLS: usize = SIDE * SIDE;

pub struct Analysis {
    pub board: Board,
    /// The boards that Undo goes back through.
    pub earlier: Vec<Board>,
    /// The move that made the board, if one did.
    pub step: Option<Step>,
    /// The cell that the palette fills, while the board is being set up.
    pub selected: Option<usize>,
    /// Whether a move brings a new tile, or the player places the one that another app gave.
    pub draws_tiles: bool,
    /// The board as text, as it was typed or last changed.
    pub text: String,
    pub error: Option<BoardError>,
    /// The coach's last answer, and the board that it is about.
    pub advised: Option<(Board, Advice)>,
    /// Seeds the next tile.
    luck: u64,
}

impl Slider for Analysis {
    fn slide(&mut self, direction: Direction) {
        if let Some(cell) = &mut self.selected {
            let onward = match direction {
                Direction::Left => CELLS - 1,
                Direction::Right => 1,
                Direction::Up => CELLS - SIDE,
                Direction::Down => SIDE,
            };
            *cell = (*cell + onward) % CELLS;
            return;
        }
        let Some(mut game) = self.game() else {
            return;
        };
        let Ok(step) = game.play(direction) else {
            return;
        };
        // Only a board that was set up can hold that much, and no address could name the result.
        let highest = game.board().highest().map_or(0, Tile::value);
        if highest > LARGEST_TILE {
            self.error = Some(BoardError::TooLarge(highest));
            return;
        }
        self.luck = self.luck.wrapping_add(1);
        let is_new = |cell: &usize| step.origin(*cell) == Some(Origin::Appeared);
        self.change_to(match (0..CELLS).find(is_new) {
            Some(cell) if !self.draws_tiles => game.board().with(cell, None),
            _ => *game.board(),
        });
        self.step = Some(step);
    }

    fn undo(&mut self) {
        if let Some(board) = self.earlier.pop() {
            self.show(board);
        }
    }
}

impl Analysis {
    pub fn new(query: &Query, luck: u64) -> Self {
        let mut analysis = Self {
            board: Board::empty(Size::default()),
            earlier: Vec::new(),
            step: None,
            selected: Some(0),
            draws_tiles: query.get("tiles") != Some("tap"),
            text: query.get("position").unwrap_or_default().into(),
            error: None,
            advised: None,
            luck,
        };
        if !analysis.text.is_empty() {
            analysis.read_text();
            analysis.earlier.clear();
        }
        analysis
    }

    /// A game that starts from the board, unless that is empty.
    fn game(&self) -> Option<Twenty48> {
        let mut setup = Setup::default();
        setup.set("position", &self.board.to_string()).ok()?;
        Some(Twenty48::start(
            &setup,
            Deal::Drawn(self.luck.into()).dice(),
        ))
    }

    pub fn has_a_move(&self) -> bool {
        self.game().is_some_and(|game| !game.is_over())
    }

    /// The position, and how new tiles come, as an address's query.
    pub fn query(&self) -> Query {
        let position = self.board.highest().map(|_| self.board.to_string());
        Query::default()
            .with("position", position.as_deref())
            .with("tiles", (!self.draws_tiles).then_some("tap"))
    }

    /// The board, unless it is still being set up.
    pub fn board_to_analyse(&self) -> Option<Board> {
        self.selected.is_none().then_some(self.board)
    }

    pub fn advice(&self) -> Option<&Advice> {
        let (board, advice) = self.advised.as_ref()?;
        (*board == self.board).then_some(advice)
    }

    fn change_to(&mut self, board: Board) {
        if board != self.board {
            self.earlier.push(self.board);
        }
        self.show(board);
    }

    fn show(&mut self, board: Board) {
        self.board = board;
        self.step = None;
        self.error = None;
        self.text = self.query().get("position").unwrap_or_default().into();
        // An empty board can only be set up.
        self.selected = self.selected.or(board.highest().is_none().then_some(0));
    }

    pub fn type_text(&mut self, text: String) {
        self.text = text;
        self.error = None;
    }

    pub fn read_text(&mut self) {
        match read_board(&self.text) {
            Ok(board) => {
                self.selected = None;
                self.change_to(board);
            }
            Err(error) => self.error = Some(error),
        }
    }

    /// Text that was typed but not loaded is meant too.
    pub fn analyse(&mut self) {
        if self.text.trim().is_empty() {
            self.selected = None;
            self.show(self.board);
        } else {
            self.read_text();
        }
    }

    pub fn edit(&mut self) {
        self.selected = Some(0);
        self.error = None;
    }

    pub fn clear(&mut self) {
        self.selected = Some(0);
        self.change_to(Board::empty(Size::default()));
    }

    /// Fills the selected cell and goes on to the next.
    pub fn fill(&mut self, tile: Option<Tile>) {
        if let Some(cell) = self.selected {
            self.selected = Some((cell + 1) % CELLS);
            self.change_to(self.board.with(cell, tile));
        }
    }

    /// While analysing, a tap turns an empty cell into a 2, that into a 4, and that empty again.
    pub fn tap(&mut self, cell: usize) {
        if self.selected.is_some() {
            self.selected = Some(cell);
            return;
        }
        let next = match self.board.cells()[cell].map_or(0, Tile::value) {
            0 => 2,
            2 => 4,
            4 => 0,
            _ => return,
        };
        self.change_to(self.board.with(cell, Tile::new(next)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn analysis(query: &str) -> Analysis {
        Analysis::new(&Query::read(query), 0)
    }

    #[test]
    fn tiles_placed_by_hand_come_only_by_tap() {
        let mut analysis = analysis("position=0,0,2,2/0,0,0,0/0,0,0,0/0,0,0,0");
        analysis.draws_tiles = false;
        analysis.slide(Direction::Left);
        assert_eq!(analysis.text, "4,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
        let tapped = [(); 3].map(|()| {
            analysis.tap(5);
            analysis.board.cells()[5].map(Tile::value)
        });
        assert_eq!(tapped, [Some(2), Some(4), None]);
    }

    #[test]
    fn undoing_back_to_an_empty_board_returns_to_setting_up() {
        let mut analysis = analysis("");
        analysis.fill(Tile::new(8));
        analysis.slide(Direction::Right);
        // While it is set up, a direction only chooses a cell.
        assert_eq!((analysis.selected, analysis.earlier.len()), (Some(2), 1));
        analysis.selected = None;
        analysis.undo();
        assert_eq!(analysis.board_to_analyse(), None);
    }

    #[test]
    fn a_position_that_came_by_link_is_where_undo_ends() {
        let mut analysis = analysis("position=0012000000000000");
        let linked = analysis.board;
        analysis.slide(Direction::Down);
        analysis.undo();
        analysis.undo();
        assert_eq!((analysis.board, analysis.earlier.len()), (linked, 0));
    }

    #[test]
    fn whatever_moves_lead_to_opens_again_from_its_address() {
        for row in ["131072,131072,0,0", "131072,65536,65536,0", "2,2,4,8"] {
            let mut played = analysis(&format!("position={row}/----/----/----"));
            for (direction, draws_tiles) in [Direction::Left, Direction::Right]
                .into_iter()
                .zip([false, true])
            {
                played.draws_tiles = draws_tiles;
                played.slide(direction);
                let opened = Analysis::new(&played.query(), 0);
                assert_eq!(
                    (opened.board, opened.draws_tiles),
                    (played.board, draws_tiles)
                );
            }
            assert_eq!(played.error.is_some(), row.contains("131072"));
        }
    }

    #[test]
    fn a_dead_board_has_no_move() {
        assert!(!analysis("position=1212212112122121").has_a_move());
        assert!(analysis("position=1212212112122122").has_a_move());
    }

    #[test]
    fn analysing_takes_text_that_was_not_yet_loaded() {
        let mut analysis = analysis("");
        analysis.fill(Tile::new(8));
        analysis.type_text("1200000000000000".into());
        analysis.analyse();
        assert_eq!(
            analysis.board_to_analyse(),
            read_board("2 4 --/----/----/----").ok()
        );
    }

    #[test]
    fn a_bad_position_stays_as_text_with_its_fault() {
        let analysis = analysis("position=2,4,8");
        assert_eq!(analysis.text, "2,4,8");
        assert_eq!(analysis.error, Some(BoardError::CellCount(3)));
    }
}
