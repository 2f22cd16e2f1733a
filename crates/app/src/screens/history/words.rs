use sutja_archive::{Opponent, Rival};
use sutja_kit::Verdict;

use crate::words::{Grouped, Lang};

impl Lang {
    words! {
        history: "지난 게임", "History";
        all_games: "전체", "All";
        game_count(count: Grouped): "모두 {count}판", "Games: {count}";
        show_more: "더 보기", "Show more";
        delete: "삭제", "Delete";
        delete_all: "모두 삭제", "Delete all";
        delete_question: "이 게임을 삭제할까요?", "Delete this game?";
        delete_all_question: "기록을 모두 삭제할까요?", "Delete all games?";
        delete_warning:
            "통계에서도 빠지고 되돌릴 수 없어요.",
            "It leaves the statistics too. This cannot be undone.";
        delete_daily_warning:
            "이날의 문제를 풀지 않은 것으로 바뀌어서 연속 기록이 끊길 수 있어요. 되돌릴 수 없어요.",
            "That day's puzzle will count as not played, which can break your streak. This cannot be undone.";
        branch: "같은 게임의 다른 진행 (통계에서 빠져요)", "Another run of the same game, not counted";
        delete_all_warning:
            "모든 게임의 기록과 하던 게임, 통계, 연속 기록까지 모두 지워지고 되돌릴 수 없어요.",
            "Every game's history, games under way, statistics and streaks all go. This cannot be undone.";
        damaged_game: "손상된 게임", "Damaged game";
        damaged_game_means: "열 수는 없지만 데이터는 남아 있어요.", "It does not open, but its data is kept.";

        won_against(name: &str): "승리 (vs {name})", "Won against {name}";
        drew_with(name: &str): "무승부 (vs {name})", "Drew with {name}";
        lost_to(name: &str): "패배 (vs {name})", "Lost to {name}";
    }

    pub fn result_against(self, rival: &Rival) -> String {
        let name = self.opponent_name(&rival.opponent);
        if let Opponent::Room { rank, players } = rival.opponent {
            let standing = rank.map_or(self.unranked().into(), |rank| {
                self.rank_in_room(rank, players)
            });
            return [name, &standing].join(" · ");
        }
        match rival.verdict {
            Verdict::Won => self.won_against(name),
            Verdict::Drawn => self.drew_with(name),
            Verdict::Lost => self.lost_to(name),
        }
    }
}
