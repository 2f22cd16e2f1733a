use super::state::Trend;
use crate::words::{Grouped, Lang};

impl Lang {
    words! {
        progress: "성장", "Progress";
        no_progress_yet:
            "한 판 끝내면 얼마나 늘고 있는지 여기에서 볼 수 있어요.", "Finish a game, and see here how you are coming along.";
        no_trend_yet: "코치가 게임을 채점하면 그래프가 나와요.", "The graph appears once the coach has rated a game.";
        one_more_for_trend: "한 판 더 하면 그래프가 나와요.", "One more game starts the graph.";
        over_time(rating: &str, mean: u64): "{rating} 변화 (평균 {mean})", "{rating} over time (average {mean})";
        in_last_game: "지난 판", "last game";
        in_last_games(games: usize): "최근 {games}판 평균", "average of the last {games}";
        up_by(points: u64): "그 전보다 ▲ {points}", "▲ {points} higher than before";
        down_by(points: u64): "그 전보다 ▼ {points}", "▼ {points} lower than before";
        personal_bests: "최고 기록", "Personal bests";
        milestones: "도전 과제", "Milestones";
        milestones_need_no_help: "홈런과 타일은 힌트나 되돌리기 없이 해내야 인정돼요.", "Home runs and tiles count only without a hint or an undo.";
        milestone_reached: "달성", "reached";
        milestone_ahead: "아직", "not yet";
        milestone_rival: "대결에서 승리", "Win a duel";
        milestone_week: "오늘의 문제 7일 연속", "7-day streak";
        milestone_many: "50판 완주", "50 games";
        figures_by_rules: "규칙별 통계", "Figures for each set of rules";
        aided: "도움 받은 게임", "With help";
        counting_rules:
            "끝났거나 중단한 게임만 통계에 넣어요. 되돌리기나 힌트를 쓴 게임, 정해진 배치나 이미 본 문제로 한 게임은 따로 모으고, 자동 플레이한 게임은 빼요.",
            "Finished and abandoned games count. Those with an undo, a hint, a set position or a puzzle seen before are counted apart, and autoplayed ones not at all.";
        rating_games: "지난 게임을 복기하는 중", "Reviewing your games";
        rate_games(count: Grouped):
            "복기하지 않은 게임 {count}판 채점하기", "Rate the games not yet reviewed ({count})";
    }

    pub fn trend(self, trend: &Trend) -> String {
        let span = match trend.games {
            1 => self.in_last_game().into(),
            games => self.in_last_games(games),
        };
        match trend.earlier {
            Some(earlier) if earlier < trend.lately => {
                format!("{span} · {}", self.up_by(trend.lately - earlier))
            }
            Some(earlier) if earlier > trend.lately => {
                format!("{span} · {}", self.down_by(earlier - trend.lately))
            }
            _ => span,
        }
    }
}
