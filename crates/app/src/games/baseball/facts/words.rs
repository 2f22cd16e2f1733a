use sutja_baseball_engine::{Chance, Constraint, Hint};

use crate::words::{Grouped, Hundredths, Lang};

impl Lang {
    words! {
        one_secret_left: "남은 후보는 하나뿐이에요", "Only one secret is left";
        several_secrets_left(count: Grouped): "남은 후보 {count}개", "{count} secrets are left";
        digits_in: "있는 숫자", "In";
        digits_out: "없는 숫자", "Not in";
        digits_placed: "자리", "Places";
        no_digit_settled: "아직 확실한 숫자는 없어요", "No digit is certain or ruled out yet";
        best_guess: "최선의 수", "Best guess";
        estimated_guess: "추천하는 수 (추정)", "Suggested guess (estimate)";
        guesses_to_go(mean: Hundredths): "앞으로 평균 {mean}번", "{mean} more guesses on average";
        is_the_secret: "이게 답이에요", "This is the secret";
        for_last_try: "마지막 기회라 답일 수 있는 수를 골랐어요", "A possible secret, as this is your last try";
        for_two_outs: "아웃이 나오지 않는 수 중에서 골랐어요", "Chosen so that it cannot be a third out";
        for_winning: "이길 확률을 보고 골랐어요", "Chosen for its chance of winning";
        sure_to_win: "최선의 수로 이어 가면 반드시 이겨요", "With best play, you are sure to win in time";
        win_chance(percent: &str): "이길 확률 {percent}", "Win chance {percent}";
        chance_is_a_floor(percent: &str):
            "이길 확률 {percent} 이상 (경우가 많아 다 따지지는 못했어요)",
            "Win chance at least {percent} (too many cases to be exact)";
        use_guess: "입력하기", "Use it";
    }

    pub fn secrets_left(self, count: usize) -> String {
        match count {
            1 => self.one_secret_left().into(),
            _ => self.several_secrets_left(count.into()),
        }
    }

    pub fn chance_to_win(self, chance: Chance) -> String {
        if chance.is_sure() {
            self.sure_to_win().into()
        } else if chance.exact {
            self.win_chance(&Self::chance_in_percent(chance))
        } else {
            self.chance_is_a_floor(&Self::chance_in_percent(chance))
        }
    }

    /// Only a sure win is 100%, and only a hopeless game 0%. A floor is rounded down.
    pub fn chance_in_percent(chance: Chance) -> String {
        let rounding = if chance.exact { 50 } else { 0 };
        match 10_000 * chance.wins / chance.secrets {
            _ if chance.is_sure() => "100%".into(),
            share @ ..100 if chance.wins > 0 => format!("{}%", Hundredths(share.max(1) as i32)),
            share => format!("{}%", ((share + rounding) / 100).min(99)),
        }
    }

    /// What to expect of a hint's guess, or why it is that one.
    pub fn hint_terms(self, hint: &Hint) -> String {
        match hint.constraint {
            _ if hint.candidates == 1 => self.is_the_secret().into(),
            Constraint::LastTry => self.for_last_try().into(),
            Constraint::AvoidsThirdOut => self.for_two_outs().into(),
            Constraint::WinsMore => self.for_winning().into(),
            Constraint::Free => self.guesses_to_go(hint.expected().into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_never_rounds_to_sure_or_hopeless_nor_a_floor_upwards() {
        let shown = [
            (0, true),
            (1, true),
            (20_160, true),
            (20_160, false),
            (30_239, true),
            (30_240, true),
        ]
        .map(|(wins, exact)| {
            Lang::chance_in_percent(Chance {
                wins,
                secrets: 30_240,
                exact,
            })
        });
        assert_eq!(shown, ["0%", "0.01%", "67%", "66%", "99%", "100%"]);
    }
}
