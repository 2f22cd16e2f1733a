use crate::words::{Hundredths, Lang};

impl Lang {
    words! {
        race_aim:
            "모두 같은 숫자를 맞혀요. 적게 던질수록, 같으면 빠를수록 앞서요.",
            "All guess the same secret. Fewer guesses win, then less time.";
        day_aim:
            "모두 같은 숫자를 맞혀요. 적게 던질수록 앞서고, 같으면 공동 순위예요.",
            "All guess the same secret. Fewer guesses win, and equals share a rank.";
        home_run_in(tries: usize): "{tries}번 만에", "Solved in {tries}";
        solved_and_trying(solved: usize, trying: usize): "{solved}명 성공 · {trying}명 도전 중", "{solved} solved · {trying} still trying";
        tries_tier(tries: u64): "{tries}번", "In {tries}";
        class_solved(solved: usize, all: usize, mean: Hundredths):
            "{all}명 중 {solved}명 성공 · 평균 {mean}번", "{solved} of {all} solved it, in {mean} guesses on average";
        guesses_and_standings: "내 기록과 순위", "Your tries and the standings";
        nobody_solved: "아무도 맞히지 못했어요", "Nobody solved it";
    }
}
