use sutja_kit::Seed;
use sutja_kit::puzzle::{Level, PuzzleError};

use super::course::Obstacle;
use crate::words::Lang;

impl Lang {
    words! {
        todays_puzzles: "오늘의 연습", "Today’s practice";
        level(level: Level): "난이도 {level}", "Level {level}";
        is_solved: "완료", "done";
        mistakes_due(game: &str, count: usize): "다시 풀 {game} 실수 {count}개", "{game} mistakes to retry: {count}";
        puzzle_rating(rating: i32): "레이팅 {rating}", "Rating {rating}";
        own_mistakes: "내 실수 다시 풀기", "Your mistakes";
        a_puzzle: "퍼즐", "Puzzle";
        a_lesson: "레슨", "Lesson";
        lesson_called(title: &str): "레슨: {title}", "Lesson: {title}";
        task_of(number: usize, count: usize): "{count}문제 중 {number}번째", "{number} of {count}";

        solved_at_once: "정답이에요!", "Solved!";
        solved_with_help: "바로 이거예요.", "That’s it.";
        hint_is_a_miss: "힌트를 보면 틀린 것으로 쳐요.", "A hint counts as a miss.";
        show_answer: "정답 보기", "Show the answer";
        next_task: "다음", "Next";
        next_puzzle: "다음 퍼즐", "Next puzzle";
        next_lesson: "다음 레슨", "Next lesson";
        more_puzzles: "퍼즐 더 풀기", "More puzzles";
        to_puzzles: "퍼즐 풀기", "Solve puzzles";
        all_done: "마치기", "Finish";
        lesson_done: "레슨을 마쳤어요!", "Lesson complete!";
        back_tomorrow: "내일 다시 나와요.", "It comes back tomorrow.";
        back_in(days: i32): "{days}일 뒤에 다시 나와요.", "It comes back in {days} days.";
        gone_for_good: "이제 다시 나오지 않아요.", "It will not come back.";
        dismiss_mistake: "그만 풀기", "Drop it";
        practise_one: "이 실수 연습하기", "Practise this one";
        practise_several(count: usize): "실수 {count}개 연습하기", "Practise these {count}";

        shared_puzzle(game: &str, level: Level): "숫자놀이 {game} 퍼즐 · 난이도 {level}", "Sutja: a {game} puzzle of level {level}";
        share_puzzle: "퍼즐 링크 보내기", "Send this puzzle";
        share_puzzle_means: "친구도 같은 퍼즐을 풀어요. 답은 보이지 않아요.", "A friend gets the same puzzle, without its answer.";

        no_such_level(level: &str): "주소의 level={level} 부분이 맞지 않아요. 난이도는 1부터 5까지예요.", "There is no level {level}. The levels are 1 to 5.";
        seed_too_long(most: usize): "주소의 seed 부분이 너무 길어요. {most}자까지 쓸 수 있어요.", "The seed in the address is too long. It may have {most} characters.";
        newer_puzzle(version: &str):
            "여기에는 없는 퍼즐 버전이에요(generator={version}). 새 버전에서 만든 링크라면 인터넷에 연결한 뒤 새로고침해 보세요.",
            "There is no generator {version} of puzzles here. If the link is from a newer version, go online and reload.";
        no_such_lesson(name: &str): "‘{name}’ 레슨은 없어요. 더 새로운 버전의 링크일 수 있어요.", "There is no lesson “{name}”. The link may be from a newer version.";
        unreadable_mistakes: "연습할 장면을 읽지 못했어요. 링크가 잘렸을 수 있어요.", "The positions to practise cannot be read. The link may have been cut short.";
        nothing_due:
            "지금은 다시 풀 실수가 없어요. 복기에서 ‘연습하기’를 누른 실수가 며칠 간격으로 여기에 나와요.",
            "No mistake is due. Those that you practise from a review come back here, days apart.";
    }

    /// `days` is `None` for a mistake that is known.
    pub fn comes_back(self, days: Option<i32>) -> String {
        match days {
            None => self.gone_for_good().into(),
            Some(..=1) => self.back_tomorrow().into(),
            Some(days) => self.back_in(days),
        }
    }

    pub fn practise_these(self, count: usize) -> String {
        match count {
            1 => self.practise_one().into(),
            _ => self.practise_several(count),
        }
    }

    pub fn obstacle(self, obstacle: &Obstacle) -> String {
        match obstacle {
            Obstacle::Puzzle(PuzzleError::Level(level)) => self.no_such_level(level),
            Obstacle::Puzzle(PuzzleError::Seed(_)) => self.seed_too_long(Seed::MAX_CHARS),
            Obstacle::Puzzle(PuzzleError::Generator(version)) => self.newer_puzzle(version),
            Obstacle::UnknownLesson(name) => self.no_such_lesson(name),
            Obstacle::UnreadableMistakes => self.unreadable_mistakes().into(),
            Obstacle::NothingDue => self.nothing_due().into(),
        }
    }
}
