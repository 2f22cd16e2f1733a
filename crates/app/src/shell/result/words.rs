use crate::words::{Grouped, Lang};

impl Lang {
    words! {
        luck: "운", "Luck";
        daily_streak: "오늘의 문제 연속", "Daily streak";
        first_on_record: "첫 기록이에요!", "Your first on record!";
        best_of_games(games: Grouped): "내 {games}판 중 최고 기록이에요!", "The best of your {games} games!";
        rank_among(rank: Grouped, games: Grouped): "내 {games}판 중 {rank}위예요.", "No. {rank} of your {games} games.";
        shared_rank_among(rank: Grouped, games: Grouped):
            "내 {games}판 중 공동 {rank}위예요.", "Joint no. {rank} of your {games} games.";
        won_of_games(won: Grouped, games: Grouped):
            "지금까지 {games}판 중 {won}판을 이겼어요.", "You have won {won} of your {games} games.";
        try_todays(game: &str): "오늘의 {game}도 풀어 보세요", "Daily puzzle: {game}";
        come_back_tomorrow: "내일 새 문제가 나와요", "A new puzzle tomorrow";
    }
}
