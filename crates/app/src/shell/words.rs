use sutja_archive::Opponent;
use sutja_kit::{Aid, Aids, Day};

use crate::words::{Grouped, Lang};

impl Lang {
    words! {
        site_name: "숫자놀이", "Sutja";
        both_games: "숫자야구와 2048", "Number baseball and 2048";
        site_description:
            "가입도 광고도 없이 바로 하는 숫자야구와 2048",
            "Number baseball and 2048, with no account and no ads";
        home: "홈", "Home";
        back: "뒤로", "Back";
        close: "닫기", "Close";
        cancel: "취소", "Cancel";
        help: "도움말", "Help";
        start: "시작하기", "Play";
        resume: "이어 하기", "Resume";
        step_back: "이전 수", "Previous move";
        step_forward: "다음 수", "Next move";

        which_game: "게임", "Game";
        no_games:
            "아직 기록이 없어요. 한 판 하고 나면 여기에 모여요.",
            "Nothing here yet. Play a game and it will show up.";
        play_game(name: &str): "{name} 하러 가기", "Play {name}";
        played: "판 수", "Played";
        scores_described(first: Grouped, last: Grouped, best: Grouped):
            "처음 {first}점, 최근 {last}점, 최고 {best}점", "First {first}, latest {last}, best {best}";

        under_way: "진행 중", "Under way";
        abandoned: "중단", "Abandoned";
        won: "승리", "Won";
        game_over: "게임 오버", "Game over";
        seeded_game: "정해진 문제", "Fixed game";
        set_position: "정해진 배치", "Set position";
        used_undo: "되돌리기 사용", "Undo used";
        used_hint: "힌트 사용", "Hint used";
        used_autoplay: "자동 플레이", "Autoplayed";
        used_repeat: "이미 본 문제", "Seen before";
        computer: "컴퓨터", "Computer";
        opponent: "상대", "Opponent";
        unranked: "순위 밖", "No rank";
        rank_in_room(rank: usize, players: usize): "{players}명 중 {rank}위", "#{rank} of {players}";

        puzzle_of(date: &str, year: u32): "{year}년 {date} 문제", "{date}, {year} puzzle";
        months:
            "1월 2월 3월 4월 5월 6월 7월 8월 9월 10월 11월 12월",
            "January February March April May June July August September October November December";
        day_of_month(month: &str, day: u32): "{month} {day}일", "{month} {day}";

        needs_javascript:
            "숫자놀이를 하려면 JavaScript를 켜 주세요.",
            "Sutja needs JavaScript. Please turn it on.";
        needs_webassembly:
            "이 브라우저에서는 WebAssembly를 쓸 수 없어서 게임을 열지 못해요. 최신 브라우저로 열어 주세요.",
            "Sutja needs WebAssembly, which this browser does not offer. Please use a newer one.";
        load_failed:
            "게임을 불러오지 못했어요. 연결을 확인하고 새로고침해 주세요.",
            "Sutja could not be loaded. Check your connection and reload the page.";

        replay: "다시 보기", "Replay";
        moves: "진행", "Move";
        answer: "답", "Answer";
        position_in_game: "재생 위치", "Position in the game";
        play_back: "재생", "Play back";
        pause: "멈춤", "Pause";

        daily_puzzle: "오늘의 문제", "Daily puzzle";
        daily_terms:
            "모두가 같은 문제를 한 번만 풀어요. 되돌리기와 힌트는 쓸 수 없어요.",
            "The same for everyone: one attempt, no undo and no hints.";
        calendar: "달력", "Calendar";
        next_puzzle_in: "다음 문제까지", "Next puzzle in";
        take_on: "도전", "Play";
        longest_streak: "최장 연속", "Best streak";
        same_game_for_all: "모두에게 같은 문제", "The same for everyone";

        empty_cell: "빈칸", "Empty";
        finish_before_review: "게임을 끝내면 복기할 수 있어요.", "Finish the game first, and then it can be reviewed.";
        nothing_to_review: "아직 둔 수가 없어서 복기할 게 없어요.", "There is no move to review yet.";
        save_file: "파일로 저장", "Save a file";
        day_count(days: usize): "{days}일", "{days}";
        begin: "시작", "Start";
    }

    pub fn aid(self, aid: Aid) -> &'static str {
        match aid {
            Aid::Undo => self.used_undo(),
            Aid::Hint => self.used_hint(),
            Aid::Autoplay => self.used_autoplay(),
            Aid::Repeat => self.used_repeat(),
        }
    }

    pub fn aids(self, aids: Aids) -> String {
        aids.iter()
            .map(|aid| self.aid(aid))
            .collect::<Vec<_>>()
            .join(" · ")
    }

    pub fn opponent_name(self, opponent: &Opponent) -> &str {
        match opponent {
            Opponent::Computer => self.computer(),
            Opponent::Friend(name) if name.is_empty() => self.opponent(),
            Opponent::Friend(name) => name,
            Opponent::Room { .. } => self.room(),
        }
    }

    /// `month` counts from 1.
    pub fn month(self, month: u32) -> &'static str {
        self.months()
            .split(' ')
            .nth(month as usize - 1)
            .unwrap_or_default()
    }

    pub fn puzzle_of_day(self, day: Day) -> String {
        self.puzzle_of(&self.date(day), day.date().0)
    }

    pub fn date(self, day: Day) -> String {
        let (_, month, day) = day.date();
        self.day_of_month(self.month(month), day)
    }
}
