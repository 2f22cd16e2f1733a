use crate::words::Lang;

impl Lang {
    words! {
        replay_description: "친구가 보낸 게임을 한 수씩 다시 봐요.", "Watch a friend's game move by move.";
        to_start: "처음으로", "To the start";
        to_end: "끝으로", "To the end";
        play_to_watch: "재생을 누르면 한 수씩 나와요.", "Press play to see the guesses one by one.";
        playback_speed: "재생 속도", "Speed";
        switch_question: "이 게임을 이어 할까요?", "Resume this game?";
        switch_warning:
            "같은 규칙으로 하던 다른 게임은 중단되고 기록에 남아요.",
            "Your other game with these rules is abandoned. It stays in your history.";
        try_this_game: "나도 해 보기", "Try it";
    }
}
