use crate::words::Lang;

impl Lang {
    words! {
        my_rooms: "내 방", "Your rooms";
        my_duels: "내 대결", "Your duels";
        no_duels:
            "진행 중인 대결이 없어요. 새 대결을 만들어 친구에게 링크를 보내 보세요.",
            "None yet. Make a duel, and send its link to a friend.";
        other_ways: "이렇게도 겨뤄요", "More ways to compete";
        compare_daily: "오늘의 문제로 겨루기", "Compare today's puzzle";
        compare_daily_means: "모두 같은 문제를 풀어요. 결과를 공유해 보세요.", "Everyone gets the same one. Play it and share your result.";
        challenge_from_history: "지난 게임을 골라 공유하면 친구가 같은 문제에 도전해요.", "Pick one of your games and share it, for a friend to beat.";
    }
}
