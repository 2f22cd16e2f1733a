use crate::words::{Grouped, Lang};

impl Lang {
    words! {
        luck: "운", "Luck";
        daily_streak: "오늘의 문제 연속", "Daily streak";
        day_count(days: usize): "{days}일", "{days}";
        first_on_record: "이 조건으로는 첫 기록이에요!", "Your first of this kind!";
        best_of_games(games: Grouped): "내 {games}판 중 최고 기록이에요!", "The best of your {games} games!";
        rank_among(rank: Grouped, games: Grouped): "내 {games}판 중 {rank}위예요.", "No. {rank} of your {games} games.";
        shared_rank_among(rank: Grouped, games: Grouped):
            "내 {games}판 중 공동 {rank}위예요.", "Joint no. {rank} of your {games} games.";
        try_todays_puzzle: "오늘의 문제도 풀어 보세요", "Try today's puzzle";
        come_back_tomorrow: "내일 새 문제가 나와요", "A new puzzle tomorrow";
    }
}
