use sutja_twenty48::Tile;

use crate::words::{Grouped, Lang};

impl Lang {
    words! {
        board_size: "판 크기", "Board size";
        best: "최고", "Best";
        best_aided: "최고 (도움)", "Best (help)";
        aided_best_apart(best: Grouped): "도움 받은 최고 기록 {best}점", "Best with help: {best}";
        aided_best(best: Grouped): "도움 받은 게임 중 최고는 {best}점", "Your best with help: {best}";
        target: "목표", "To beat";
        abandon_and_repeat: "이 게임을 중단하고 같은 문제 다시", "Abandon it and play the same game again";
        same_start: "같은 문제 다시", "Same game again";

        reached_goal(goal: u64): "{goal} 완성!", "You made {goal}!";
        keep_going: "계속하기", "Keep going";
        moves_made: "움직인 횟수", "Moves";
        aim_for(goal: u64): "같은 수를 합쳐 {goal} 타일을 만들어 보세요", "Merge equal tiles to reach {goal}";
        aim_further(goal: u64): "다음 목표는 {goal} 타일이에요", "Next, aim for {goal}";
        board_is_stuck: "더 움직일 수 없어요", "No move is left";
        made_tile(tile: u64): "{tile} 타일을 만들었어요!", "You made {tile}!";
        made_first_tile(tile: u64): "처음으로 {tile} 타일을 만들었어요!", "Your first {tile} ever!";
        passed_best: "최고 점수를 넘었어요!", "You passed your best score!";
        made_tile_and_best(tile: u64): "{tile} 타일에 최고 점수까지!", "A {tile} tile and a new best!";
        made_first_tile_and_best(tile: u64): "첫 {tile} 타일에 최고 점수까지!", "First {tile} and a new best!";
        latest_games: "최근 게임", "Latest games";
        games_come_here: "한 판 끝내면 여기에서 바로 복기할 수 있어요.", "Finish a game, and its review will be here.";

        tip_swipe: "판을 밀거나 방향키를 눌러 보세요. 타일이 끝까지 미끄러져요.", "Swipe the board or press an arrow key. Every tile slides.";
        tip_merge(way: &str, tile: u64, sum: u64):
            "같은 수는 만나면 합쳐져요. {way} 방향으로 밀어 보세요: {tile} + {tile} = {sum}",
            "Equal tiles merge when they meet. Try {way}: {tile} + {tile} = {sum}";
        tip_grow(goal: u64): "합쳐졌어요! 이렇게 키워서 {goal} 타일을 만들어 보세요.", "They merged! Keep doubling until you reach {goal}.";
        tip_corner: "가장 큰 타일을 한쪽 구석에 두면 오래 버틸 수 있어요.", "Keep your highest tile in one corner to last longer.";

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
        speed: "속도", "Speed";
        speed_flat_out: "최고 속도", "Flat out";
        take_over: "이어받기", "Take over";
    }
}
