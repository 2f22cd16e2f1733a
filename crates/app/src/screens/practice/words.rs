use sutja_archive::progress::Progress;
use sutja_kit::Day;

use crate::words::Lang;

impl Lang {
    words! {
        practice_description:
            "답이 하나뿐인 퍼즐, 내 실수 다시 풀기, 2분짜리 레슨으로 실력을 키워 보세요.",
            "Puzzles with one exact answer, your own mistakes again, and two-minute lessons.";
        puzzles: "퍼즐", "Puzzles";
        puzzles_follow_you: "내 실력에 맞춰 끝없이 이어져요.", "Endless puzzles at your level.";
        puzzles_solved(count: usize): "{count}개 해결", "{count} solved";
        one_level: "난이도 고르기", "Pick a level";
        mistakes_come_from_reviews: "복기에서 ‘연습하기’를 누르면 여기에 모여요.", "Mistakes from your reviews come back here.";
        mistakes_stand(due: usize, later: usize, known: usize):
            "지금 {due}개 · 나중에 {later}개 · 끝낸 것 {known}개", "{due} due · {later} later · {known} done";
        tools_of(game: &str): "{game} 도구", "{game} tools";
        lessons: "레슨", "Lessons";
        about_lessons(learned: usize, count: usize): "하나에 2분 · {count}개 중 {learned}개 완료", "Two minutes each · {learned} of {count} done";
    }

    pub(super) fn about_puzzles(self, progress: &Progress) -> String {
        let results = progress
            .attempts
            .iter()
            .filter_map(|attempt| attempt.solving.went_right());
        if results.clone().next().is_none() {
            return self.puzzles_follow_you().into();
        }
        let rating = progress.rating();
        let solved = self.puzzles_solved(results.filter(|&is_right| is_right).count());
        [
            self.puzzle_rating(rating.0),
            self.level(rating.level()),
            solved,
        ]
        .join(" · ")
    }

    pub(super) fn about_mistakes(self, progress: &Progress, today: Option<Day>) -> String {
        let (Some(today), [_, ..]) = (today, &progress.mistakes[..]) else {
            return self.mistakes_come_from_reviews().into();
        };
        let kept = progress
            .mistakes
            .iter()
            .filter_map(|mistake| mistake.days_to_go(today))
            .count();
        let due = progress.due(today).count();
        self.mistakes_stand(due, kept - due, progress.mistakes.len() - kept)
    }
}
