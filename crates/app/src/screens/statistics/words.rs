use crate::words::{Grouped, Lang};

impl Lang {
    words! {
        statistics: "통계", "Stats";
        aided: "도움 받은 게임", "With help";
        counting_rules:
            "끝났거나 중단한 게임만 집계해요. 되돌리기나 힌트를 쓴 게임, 정해진 배치나 이미 본 문제로 한 게임은 따로 모으고, 자동 플레이한 게임은 빼요.",
            "Finished and abandoned games count. Those with an undo, a hint, a set position or a deal seen before are counted apart, and autoplayed ones not at all.";
        rating_games: "지난 게임을 복기하는 중", "Reviewing your games";
        rate_games(count: Grouped):
            "복기하지 않은 게임 {count}판 채점하기", "Rate the games not yet reviewed ({count})";
    }
}
