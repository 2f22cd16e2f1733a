use sutja_reading::{BoardError, LARGEST_TILE, LONGEST_TEXT};

use crate::words::{Grouped, Lang};

impl Lang {
    words! {
        analysis_board: "분석판", "Analysis board";
        analysis_tagline:
            "2048 타일을 배치하면 최선의 수를 알려 줘요.",
            "Set up any 2048 position and see the best move.";
        analysis_means:
            "배치를 만들 때는 칸을 누르거나 방향키로 고른 뒤, 넣을 타일을 누르세요. 판을 글로 붙여 넣어도 돼요.",
            "To set up a board, choose a cell by a tap or the arrow keys, and then its tile. Or paste the board as text.";
        cells: "칸 고르기", "Cells";
        cell_holding(row: usize, column: usize, content: &str):
            "{row}행 {column}열: {content}", "Row {row}, column {column}: {content}";
        tile_palette: "타일 고르기", "Tiles";
        board_as_text: "글로 적은 배치", "The board as text";
        board_placeholder: "예: 2 4 8 16 / 0 0 2 4 / …", "Or paste: 2 4 8 16 / 0 0 2 4 / …";
        load_board: "불러오기", "Load";
        clear_board: "비우기", "Clear";
        analyse: "분석하기", "Analyse";
        edit_board: "배치 고치기", "Edit";
        new_tiles: "새 타일", "New tiles";
        tiles_at_random: "새 타일은 무작위로", "Random new tiles";
        tiles_by_hand: "빈칸을 눌러 직접", "Place them myself";
        wrong_cell_count(count: Grouped):
            "4×4 판은 16칸인데 {count}칸을 적었어요.", "A 4×4 board has 16 cells, and this has {count}.";
        wrong_row_count(count: Grouped):
            "4×4 판은 4줄인데 {count}줄을 적었어요.", "A 4×4 board has 4 rows, and this has {count}.";
        wrong_row_length(row: usize, count: usize):
            "한 줄은 4칸인데 {row}번째 줄이 {count}칸이에요. 빈칸은 0으로 적어 주세요.",
            "A row has 4 cells, and row {row} has {count}. Write 0 for each empty cell.";
        board_ambiguous:
            "공백이나 줄표가 빈칸인지 표의 선인지 알 수 없어요. 빈칸은 0으로 적어 주세요.",
            "The blanks or dashes may be empty cells or only layout. Write 0 for each empty cell.";
        board_too_long(kilobytes: usize):
            "글이 {kilobytes}KB를 넘어요. 판만 붙여 넣어 주세요.",
            "That is more than {kilobytes} KB of text. Paste only the board.";
        no_tile(value: &str):
            "타일이 될 수 없는 값이에요: ‘{value}’. 2, 4, 8 같은 수를 적고, 빈칸은 0으로 적어 주세요.",
            "“{value}” is no tile. Write 2, 4, 8 and so on, or 0 for an empty cell.";
        tile_too_large(value: u64, largest: u64):
            "너무 큰 타일이에요: {value}. 4×4 판에서는 {largest}까지 나와요.",
            "{value} is too large: a 4×4 board goes up to {largest}.";
        share_position: "배치 링크 보내기", "Send this position";
        share_position_means: "링크를 열면 같은 배치가 분석판에 나와요.", "The link opens it on the analysis board.";
    }

    pub fn board_error(self, error: &BoardError) -> String {
        match error {
            BoardError::CellCount(count) => self.wrong_cell_count((*count).into()),
            BoardError::RowCount(count) => self.wrong_row_count((*count).into()),
            BoardError::RowLength(row, count) => self.wrong_row_length(*row, *count),
            BoardError::Ambiguous => self.board_ambiguous().into(),
            BoardError::TooLong => self.board_too_long(LONGEST_TEXT / 1000),
            BoardError::NoTile(value) => self.no_tile(value),
            BoardError::TooLarge(value) => self.tile_too_large(*value, LARGEST_TILE),
        }
    }
}
