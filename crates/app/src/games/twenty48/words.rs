use sutja_twenty48::{Direction, Size};

use crate::words::{Grouped, Lang};

impl Lang {
    words! {
        twenty48_tagline:
            "타일을 밀어 같은 수끼리 합치고 2048을 만들어 보세요.",
            "Slide the tiles, merge equal ones and reach 2048.";
        twenty48_moving:
            "판을 밀면 모든 타일이 그쪽 끝까지 움직여요. 손가락이나 마우스로 밀거나 방향키를 누르세요.",
            "A move slides every tile as far as it goes. Swipe, drag, or press the arrow keys.";
        twenty48_merging:
            "같은 수가 만나면 하나로 합쳐지고 그만큼 점수가 올라요. 움직일 때마다 새 타일이 하나 생겨요.",
            "Two equal tiles that meet become one, and you score its value. Every move brings a new tile.";
        twenty48_ending(goal: u64):
            "목표는 {goal} 타일이고, 만든 뒤에도 계속할 수 있어요. 더 움직일 수 없으면 끝나요. 되돌리기를 쓴 게임은 기록을 따로 모아요.",
            "Aim for {goal}, and keep going if you like. The game ends when nothing can move. Games with an undo are counted apart.";
        same_tiles_for_all: "모두에게 같은 타일", "Same tiles for all";
        elsewhere_tagline:
            "다른 앱에서 한 2048을 붙여 넣으면 코치가 복기해 줘요.",
            "Paste a game of 2048 from elsewhere, and the coach reviews it.";

        board: "게임판", "Board";
        score: "점수", "Score";
        directions: "방향", "Directions";
        undo: "되돌리기", "Undo";
        left: "왼쪽", "Left";
        right: "오른쪽", "Right";
        up: "위", "Up";
        down: "아래", "Down";
        points(score: Grouped): "{score}점", "{score} points";
        highest_tile(tile: u64): "가장 큰 타일 {tile}", "Highest tile {tile}";
        challenge_points(score: Grouped):
            "도전장: 친구는 {score}점을 냈어요", "Challenge: your friend scored {score}";

        coach_needs_usual_board: "코치는 4×4 판만 봐 줄 수 있어요.", "The coach knows only the 4×4 board.";

        best_score: "최고 점수", "Best score";
        mean_score: "평균 점수", "Avg. score";
        scores_over_time: "점수 변화", "Scores over time";
        highest_tiles: "가장 큰 타일", "Highest tiles";
        costliest_of(games: usize):
            "최근 {games}판에서 가장 손해 본 실수", "What cost most in your last {games} games";
        costliest_of_one: "지난 판에서 가장 손해 본 실수", "What cost most in your last game";
        highest_tile_label: "가장 큰 타일", "Highest tile";
        milestone_512: "512 타일", "A 512 tile";
        milestone_2048: "2048 타일", "A 2048 tile";
        milestone_4096: "4096 타일", "A 4096 tile";
        key_move: "타일 밀기", "Slide the tiles";
        play_on: "여기서 시작", "Play from here";
    }

    pub fn direction(self, direction: Direction) -> &'static str {
        match direction {
            Direction::Left => self.left(),
            Direction::Right => self.right(),
            Direction::Up => self.up(),
            Direction::Down => self.down(),
        }
    }

    pub fn size(self, size: Size) -> String {
        format!("{0}×{0}", size.side())
    }
}
