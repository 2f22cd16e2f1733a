use sutja_baseball::{Guess, Turn};

use super::puzzle::Breach;
use super::quiz::{Claim, Quiz};
use crate::words::Lang;

impl Lang {
    words! {
        baseball_practice: "숫자야구 연습", "Baseball practice";
        baseball_practice_description: "단서 몇 줄로 단 하나의 답을 찾아보세요.", "A few clues leave exactly one secret. Find it.";
        the_clues: "단서", "Clues";
        find_the_secret: "단서에 모두 맞는 수를 찾으세요.", "What fits every clue?";
        exactly_one_fits: "답은 하나뿐이에요", "Exactly one fits";
        clue_legend: "S는 숫자와 자리가 모두 맞은 개수, B는 숫자만 맞은 개수예요.", "S: right digit and place. B: right digit, wrong place.";
        hand_in: "제출", "Submit";
        here_is_the_answer: "정답은 이거예요.", "Here is the answer.";
        so_it_is(facts: &str): "{facts}어요.", "{facts}.";
        good_enough: "최선의 수와 거의 차이가 없어요.", "It is about as good as the best guess.";
        next_step: "다음 단계", "Next step";
        breaks_row(answer: &str, row: usize, guess: Guess, would_be: &str, is: &str):
            "{answer} 답이라면 {row}번 단서 {guess}에는 {is} 대신 {would_be} 판정이 나왔을 거예요.",
            "If {answer} were the secret, clue {row}, {guess}, would be {would_be} and not {is}.";
        find_a_better_guess: "여기서 실수했어요. 더 좋은 수를 찾아보세요.", "You went wrong here. Find a good guess.";
        digits_are_renamed: "같은 상황을 숫자만 바꿨어요.", "It is the same moment, with other digits.";

        which_are_in: "답에 꼭 있는 숫자는?", "Which digits must be in?";
        which_are_out: "답에 있을 수 없는 숫자는?", "Which digits cannot be in?";
        which_is_at(place: &str): "{place} 자리에 오는 숫자는?", "Which digit must be {place}?";
        which_are_not_at(place: &str): "{place} 자리에 올 수 없는 숫자는?", "Which digits cannot be {place}?";
        digits_to_find(count: usize): "찾을 숫자 {count}개", "Digits to find: {count}";
        not_proved(fact: &str, secret: &str):
            "{fact}다고 할 수는 없어요. {secret} 답일 수도 있거든요.",
            "The clues do not show that {fact}: the secret could be {secret}.";

        idea_of_out:
            "아웃은 가장 확실한 단서예요. 그 수에 쓴 숫자는 하나도 답에 없어요.",
            "An out is the plainest clue of all: none of its digits is in the secret.";
        idea_of_only_balls:
            "스트라이크 없이 볼만 나왔다면, 그 수의 어느 숫자도 던진 그 자리에는 오지 않아요.",
            "When a guess has balls and no strike, none of its digits belongs where it stands.";
        idea_of_only_strikes:
            "볼 없이 스트라이크만 나왔다면, 그 수의 숫자는 던진 자리에 있거나 아예 없어요.",
            "When a guess has strikes and no ball, each of its digits is in its right place or not in at all.";
        idea_of_last_left:
            "안 되는 것을 하나씩 빼 보세요. 숫자나 자리가 딱 필요한 만큼만 남으면 그게 답이에요.",
            "Rule out what cannot be. When only just enough digits or places are left, they must be right.";
        idea_of_all_hits:
            "스트라이크와 볼을 더하면 그 수의 숫자 중 몇 개가 답에 있는지 알 수 있어요. 후보가 딱 그만큼이면 모두 답에 있고, 이미 다 찾았으면 나머지는 없어요.",
            "Strikes plus balls is how many of a row’s digits are in. If only that many can be, all are. If that many are known, the rest are out.";
        idea_of_strike_left:
            "스트라이크일 수 없는 숫자부터 지워 보세요. 남은 숫자가 스트라이크 개수만큼이면 모두 제자리예요.",
            "Cross off the digits of a row that cannot be strikes. If no more are left than it has strikes, they are in place.";
        idea_of_counting:
            "답은 숫자 4개예요. 두 수에서 맞은 개수를 더해 보면, 던지지 않은 숫자가 몇 개 들어가는지 알 수 있어요. 두 수에 모두 있는 숫자는 두 번 세어질 수 있으니 조심하세요.",
            "The secret has 4 digits. Add up the hits of two rows to see how many are left for the other digits. A digit that both rows have may be counted twice.";
        idea_of_comparing:
            "거의 같은 두 수를 비교해 보세요. 결과의 차이는 바뀐 부분에서만 생겨요.",
            "Compare two guesses that are nearly alike. Only what changed can make their clues differ.";
        idea_of_suppose:
            "막히면 숫자 하나가 있다고, 또는 없다고 가정하고 따라가 보세요. 단서와 어긋나면 그 반대가 맞아요.",
            "When you are stuck, suppose that a digit is in, or out, and follow it through. If a clue breaks, the opposite is true.";
    }

    pub(super) fn breach(self, breach: Breach, clues: &[Turn]) -> String {
        let Turn { guess, clue, .. } = clues[breach.row];
        let [would_be, is] = [breach.would_be, clue].map(|clue| self.short_clue(clue));
        self.breaks_row(
            &self.subject(breach.answer),
            breach.row + 1,
            guess,
            &would_be,
            &is,
        )
    }

    pub(super) fn question(self, claim: Claim) -> String {
        match claim {
            Claim::In => self.which_are_in().into(),
            Claim::Out => self.which_are_out().into(),
            Claim::At(place) => self.which_is_at(self.place_name(place.into())),
            Claim::NotAt(place) => self.which_are_not_at(self.place_name(place.into())),
        }
    }

    /// Why the last digit picked was wrong.
    pub(super) fn refutation(self, quiz: &Quiz) -> Option<String> {
        let (digit, secret) = quiz.refuted?;
        let fact = self.facts_clause(quiz.claim.about(digit).into(), Self::subject);
        Some(self.not_proved(&fact, &self.subject(secret)))
    }
}
