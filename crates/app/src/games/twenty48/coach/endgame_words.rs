use sutja_twenty48::{Direction, Tile};
use sutja_twenty48_engine::{Advice, Endgame};

use crate::words::Lang;

impl Lang {
    words! {
        building_table: "정확한 확률 계산 중", "Working out exact chances";
        skip_table: "건너뛰기", "Skip";
        exact_means(tile: Tile):
            "큰 타일을 그대로 두고 {tile} 옆에 {tile} 타일을 하나 더 만들 확률(정확한 값)",
            "Exact chance of a second {tile} beside the first, with the large tiles left in place";
        shifts_chain: "큰 타일이 밀려요", "shifts large tiles";
        best_looks_further:
            "최선의 수는 큰 타일이 움직이는 경우와 그다음 일까지 따져서 골랐어요.",
            "The best move also allows for moving them, and for what comes after.";
        table_skipped: "정확한 확률 계산을 건너뛰어서 어림값을 보여 줘요.", "The exact chances were skipped, so this is an estimate.";
        table_too_large:
            "메모리가 모자라서 정확한 확률 대신 어림값을 보여 줘요.",
            "Memory ran short for the exact chances, so this is an estimate.";
    }

    /// To a tenth of a percent. Only a sure thing is 100%, and only a lost one 0%.
    pub fn exact_chance(self, chance: f64) -> String {
        let tenths = ((1000.0 * chance + 0.5) as u32).clamp(1, 999);
        match chance {
            0.0 => "0%".into(),
            1.0 => "100%".into(),
            _ => format!("{}.{}%", tenths / 10, tenths % 10),
        }
    }

    /// Why a board with a chain has no exact figures.
    pub fn endgame_excuse(self, advice: &Advice) -> Option<&'static str> {
        match advice.endgame? {
            Endgame::Exact(_) => None,
            Endgame::Skipped => Some(self.table_skipped()),
            Endgame::OutOfMemory => Some(self.table_too_large()),
        }
    }

    /// All that a hint shows.
    pub fn advice_aloud(self, advice: &Advice) -> String {
        let endgame = self
            .endgame_in_words(advice)
            .map(|words| format!(" {words}"));
        self.advice_in_words(advice) + &endgame.unwrap_or_default()
    }

    /// Each move's exact chance and what it holds for, or why there is none.
    pub fn endgame_in_words(self, advice: &Advice) -> Option<String> {
        let Some(exact) = advice.exact() else {
            return self.endgame_excuse(advice).map(String::from);
        };
        let named = |way: Direction| {
            let chance = self.exact_chance(exact.chance(way)?);
            Some(format!("{} {chance}", self.direction(way)))
        };
        let chances: Vec<_> = Direction::ALL.into_iter().filter_map(named).collect();
        let means = self.exact_means(exact.tile);
        let aside = self.endgame_aside(advice).map(|aside| format!(" {aside}"));
        Some(format!(
            "{means}: {}.{}",
            chances.join(", "),
            aside.unwrap_or_default()
        ))
    }

    /// Why the best move is not the one with the best exact chance, where that is plain to see.
    pub fn endgame_aside(self, advice: &Advice) -> Option<&'static str> {
        let exact = advice.exact()?;
        let own = exact.chance(advice.best?).unwrap_or(0.0);
        let is_passed = |way| exact.chance(way) > Some(own + 0.005);
        Direction::ALL
            .into_iter()
            .any(is_passed)
            .then(|| self.best_looks_further())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exact_chance_is_never_rounded_to_a_certainty() {
        let shown = [0.0, 1e-7, 0.78286, 0.99999, 1.0].map(|chance| Lang::En.exact_chance(chance));
        assert_eq!(shown, ["0%", "0.1%", "78.3%", "99.9%", "100%"]);
    }
}
