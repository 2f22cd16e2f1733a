use crate::words::Lang;

impl Lang {
    words! {
        new_game: "새 게임", "New game";
        start_new: "새로 시작", "Start";
        play_again: "다시 하기", "Play again";
        see_result: "결과 보기", "Result";
        hide_tips: "안내 끄기", "Hide tips";
        abandons_game:
            "새로 시작하면 지금 하던 게임은 중단되고 기록에 남아요.",
            "Starting over abandons this game. It stays in your history.";
        leaves_game:
            "지금 하던 게임은 홈에서 이어 할 수 있어요.",
            "You can resume this game from the home page.";
        friend_had(aids: &str): "친구: {aids}", "Your friend: {aids}";
        counted_apart(why: &str): "{why} · 기록은 따로 모아요", "{why} · counted apart";
        challenge_won: "친구를 이겼어요!", "You beat your friend!";
        challenge_drawn: "친구와 비겼어요.", "It is a draw.";
        challenge_lost: "이번에는 친구가 이겼어요.", "Your friend wins this one.";
    }
}
