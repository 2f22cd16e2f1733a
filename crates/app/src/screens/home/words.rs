use crate::words::Lang;

impl Lang {
    words! {
        credit:
            "2048 원작: Gabriele Cirulli",
            "2048 is a game by Gabriele Cirulli";
        waiting_for_you: "기다리고 있어요", "Waiting for you";
        last_game: "지난 판", "Your last game";
        streak_days(days: usize): "{days}일 연속", "{days}-day streak";
    }
}
