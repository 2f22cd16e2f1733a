use sutja_twenty48::Tile;

use crate::words::{Grouped, Lang};

impl Lang {
    words! {
        board_size: "판 크기", "Board size";
        best: "최고", "Best";
        best_aided: "최고 (도움)", "Best (aided)";
        aided_best_apart(best: Grouped): "도움 받은 최고 {best}점은 별도", "Aided best: {best}";
        aided_best(best: Grouped): "도움 받은 게임 중 최고는 {best}점", "Your best with help: {best}";
        target: "목표", "To beat";
        abandon_and_repeat: "이 게임을 중단하고 같은 문제 다시", "Abandon it and play the same game again";
        same_start: "같은 문제 다시", "Same game again";

        reached_goal: "2048 완성!", "You made 2048!";
        keep_going: "계속하기", "Keep going";
        tile_and_moves(tile: u64, moves: Grouped):
            "가장 큰 타일 {tile} · {moves}번 이동", "Highest tile {tile} · Moves {moves}";
        new_best: "최고 기록이에요!", "A new best!";

        heard_merged(tiles: &str): "합친 타일: {tiles}.", "Merged: {tiles}.";
        heard_new_tile(tile: Tile, row: usize, column: usize):
            "새 타일 {tile}, {row}행 {column}열.", "New {tile} in row {row}, column {column}.";
        heard_stuck: "움직일 타일이 없어요.", "Nothing moves.";
        heard_undone: "한 번 되돌렸어요.", "Move taken back.";

        autoplay: "자동", "Auto";
        autoplay_title: "자동 플레이", "Autoplay";
        autoplay_terms:
            "코치가 대신 두고, 언제든 이어받을 수 있어요. 자동 플레이한 게임은 최고 기록과 통계에 들어가지 않아요.",
            "The coach plays, and you can take over at any time. An autoplayed game sets no record and stays out of the statistics.";
        autoplay_start: "시작", "Start";
        speed: "속도", "Speed";
        speed_flat_out: "최고 속도", "Flat out";
        take_over: "이어받기", "Take over";
    }
}
