use sutja_baseball::{Clue, Ending, Guess, Refusal, Rules, Turn};
use sutja_kit::Verdict;

use crate::words::Lang;

impl Lang {
    words! {
        baseball: "숫자야구", "Number baseball";
        baseball_tagline:
            "스트라이크와 볼을 단서로 숨은 숫자를 맞혀 보세요.",
            "Find the hidden digits from strikes and balls.";
        baseball_goal:
            "상대가 서로 다른 숫자로 된 수를 하나 골라요. 숫자를 던지면 얼마나 맞았는지 알려 줘요.",
            "Your opponent picks a number with no repeated digit. Each guess tells you how close you are.";
        strike: "스트라이크", "Strike";
        strike_means: "숫자도 자리도 맞아요.", "Right digit, right place.";
        ball: "볼", "Ball";
        ball_means: "숫자는 맞지만 자리가 달라요.", "Right digit, wrong place.";
        out_means: "맞는 숫자가 하나도 없어요.", "None of the digits is in it.";
        baseball_example:
            "답이 1234일 때 1243을 던지면 스트라이크와 볼이 두 개씩이에요. 표시는 개수만 알려 주고 자리와는 상관없어요.",
            "If the answer is 1234, the guess 1243 gets two strikes and two balls. They are counts, not places.";
        baseball_ending:
            "모두 스트라이크면 홈런이에요. 기회를 다 쓰거나 세 번 아웃되면 져요.",
            "All strikes is a home run. You lose when the tries run out, or on the third out.";
        slots_and_notes:
            "전광판의 칸을 누르면 그 자리만 고칠 수 있어요. 메모에서는 숫자를 누를 때마다 없음, 확실 순으로 바뀌고, 맨 윗줄에는 자리를 아직 모르는 숫자를 표시해요.",
            "Tap a slot on the scoreboard to change just that digit. In the notes, a tap marks a digit out, then certain; the top row is for digits whose place you do not know yet.";
        same_secret_for_all: "모두에게 같은 숫자", "Same secret for all";
        key_slots: "고칠 자리 고르기", "Pick a slot to change";
        key_notes: "메모로 가기 (Esc로 돌아오기)", "Go to the notes (Esc returns)";
        key_mark: "메모에서 표시하기", "In the notes: mark";
        key_take_back: "메모에서 표시 취소", "In the notes: take back";
        key_clue: "결과를 글자로 입력", "Type a clue";

        guesses: "시도 기록", "Guesses";
        tries: "시도", "Tries";
        outs: "아웃", "Outs";

        strikes_and_balls(strikes: u8, balls: u8):
            "{strikes}스트라이크 {balls}볼", "{strikes} Strike, {balls} Ball";
        out: "아웃", "Out";
        home_run: "홈런!", "Home run!";
        solved_in(tries: u64): "총 {tries}번만에 성공", "Solved in {tries}";
        answer_was(secret: Guess): "답은 {secret}", "The answer was {secret}";
        three_outs: "삼진 아웃", "Three outs";
        no_tries_left: "기회를 모두 썼어요", "No tries left";
        short_home_run: "홈런", "Home run";
        unsolved: "못 맞힘", "Not solved";
        tries_so_far(tries: u64): "{tries}번 시도", "Guesses: {tries}";
        challenge_tries(tries: u64):
            "도전장: 친구는 {tries}번 만에 맞혔어요", "Challenge: your friend solved it in {tries}";
        challenge_unsolved: "도전장: 친구는 맞히지 못했어요", "Challenge: your friend did not solve it";

        wrong_length(length: usize): "{length}개의 숫자를 입력해주세요.", "Please enter {length} digits.";
        not_digits: "숫자만 입력해주세요.", "Please enter digits only.";
        already_tried:
            "이미 시도한 값입니다. 다시 입력해주세요.",
            "You already tried that one.";
        repeated_digit:
            "중복된 숫자가 있습니다. 다시 입력해주세요.",
            "Please use each digit only once.";
        digit_left_out: "1부터 9까지의 숫자만 입력해주세요.", "Please use only the digits 1 to 9.";
        leading_zero:
            "첫 자리에는 0이 아닌 숫자를 입력해주세요.",
            "Please start with a digit other than 0.";

        change_rules: "규칙 바꾸기", "Change rules";
        rule_length: "자릿수", "Length";
        rule_digits: "숫자 범위", "Digits";
        rule_no_leading_zero: "첫 자리 0 제외", "no leading 0";
        rule_tries: "기회", "Tries";
        rule_outs: "세 번 아웃되면 패배", "Three outs lose";
        digit_count(length: usize): "{length}자리", "{length} digits";
        try_count(tries: usize): "기회 {tries}번", "{tries} tries";
        one_try: "기회 1번", "1 try";
        outs_never_lose: "아웃 제한 없음", "no limit on outs";

        equal_turns:
            "양쪽 모두 같은 횟수만큼 던져요. 같은 차례에 둘 다 맞히거나 둘 다 지면 비겨요.",
            "Both sides get the same number of turns. If both win, or both lose, in one round, it is a draw.";
        you: "나", "You";
        your_turn: "내 차례", "Your turn";
        you_won: "이겼어요!", "You win!";
        drawn: "비겼어요", "A draw";
        you_lost: "졌어요", "You lose";

        win_rate: "승률", "Win rate";
        mean_guesses: "평균 시도", "Avg. guesses";
        guess_distribution: "맞히기까지 시도 횟수", "Guesses needed";
        fewest_guesses: "최소 시도", "Fewest guesses";
        best_skill: "최고 실력", "Best skill";
        milestone_home_run: "첫 홈런", "First home run";
        milestone_quick: "4번 안에 홈런", "Solved within 4";
        milestone_longest: "5자리 홈런", "Five-digit home run";
    }

    pub fn clue(self, clue: Clue) -> String {
        if clue.is_home_run() {
            self.home_run().into()
        } else if clue.is_out() {
            self.out().into()
        } else {
            self.strikes_and_balls(clue.strikes(), clue.balls())
        }
    }

    pub fn refusal(self, refusal: Refusal, rules: &Rules) -> String {
        match refusal {
            Refusal::WrongLength => return self.wrong_length(rules.length()),
            Refusal::NotDigits => self.not_digits(),
            Refusal::AlreadyTried => self.already_tried(),
            Refusal::RepeatedDigit => self.repeated_digit(),
            Refusal::DigitLeftOut => self.digit_left_out(),
            Refusal::LeadingZero => self.leading_zero(),
            _ => self.game_over(),
        }
        .into()
    }

    /// The rules that decide what can be a secret.
    pub fn secret_rules(self, rules: &Rules) -> String {
        let length = self.digit_count(rules.length());
        let mut text = format!("{length} · {}–9", rules.digits().start());
        if rules.bars_leading_zero() {
            text = text + " · " + self.rule_no_leading_zero();
        }
        text
    }

    pub fn baseball_rules(self, rules: &Rules) -> String {
        let mut parts = vec![self.secret_rules(rules)];
        parts.push(match rules.tries() {
            1 => self.one_try().into(),
            tries => self.try_count(tries),
        });
        parts.extend((!rules.three_outs_lose()).then(|| self.outs_never_lose().into()));
        parts.join(" · ")
    }

    /// A result as players write it, and as it is read back.
    pub fn short_clue(self, clue: Clue) -> String {
        match (clue.strikes(), clue.balls()) {
            _ if clue.is_home_run() => self.short_home_run().into(),
            (0, 0) => self.out().into(),
            (0, balls) => format!("{balls}B"),
            (strikes, 0) => format!("{strikes}S"),
            _ => clue.to_string(),
        }
    }

    /// How one side of a game for two has ended.
    pub fn side_ending(self, rules: &Rules, turns: &[Turn]) -> String {
        match rules.ending(turns) {
            Some(Ending::HomeRun) => self.solved_in(turns.len() as u64),
            Some(Ending::ThreeOuts) => self.three_outs().into(),
            Some(Ending::NoTriesLeft) => self.no_tries_left().into(),
            None => self.unsolved().into(),
        }
    }

    /// `verdict` is how the player did, against the other side.
    pub fn contest_verdict(self, verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Won => self.you_won(),
            Verdict::Drawn => self.drawn(),
            Verdict::Lost => self.you_lost(),
        }
    }
}

#[cfg(test)]
mod tests {
    use sutja_reading::read_clue;

    use super::*;

    #[test]
    fn every_way_that_a_result_is_shown_reads_back() {
        for (lang, length) in Lang::ALL
            .into_iter()
            .flat_map(|lang| (3..=5).map(move |length| (lang, length)))
        {
            for clue in Clue::all(length) {
                assert_eq!(read_clue(&lang.short_clue(clue), length), Ok(clue));
                assert_eq!(read_clue(&lang.clue(clue), length), Ok(clue));
            }
        }
    }
}
