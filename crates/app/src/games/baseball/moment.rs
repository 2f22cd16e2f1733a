//! A missed moment: a game's rules and its rows up to there, as `?length=3;123=1S0B,456=0S1B`.

use sutja_archive::{Address, Query};
use sutja_baseball::{Baseball, Rules, Setup, Turn, write_turns};
use sutja_baseball_engine::Position;
use sutja_kit::Deal;

pub fn write(rules: Rules, turns: &[Turn]) -> String {
    let rules = Address::<Baseball>::setup_query(&Setup::from(rules));
    format!("{rules};{}", write_turns(turns))
}

/// With the digits 1 to 9 renamed unless `disguise` is 0. `None` unless the game could go on.
pub fn read(position: &str, disguise: u32) -> Option<(Rules, Vec<Turn>)> {
    let (rules, turns) = position.split_once(';')?;
    let (setup, refused) = Address::<Baseball>::read_setup(&Query::read(rules));
    let rules = *setup.rules();
    let names = names(disguise)?;
    let rename = |turn: &Turn| {
        let digits = turn.guess.digits().iter();
        let renamed: String = digits
            .map(|&digit| char::from(names[usize::from(digit)]))
            .collect();
        Some(Turn::new(rules.read_guess(&renamed).ok()?, turn.clue))
    };
    let turns: Vec<Turn> = rules
        .read_turns(turns)?
        .iter()
        .map(rename)
        .collect::<Option<_>>()?;
    Position::fitting((&rules).into(), &turns)?;
    let goes_on = (0..=turns.len()).all(|rows| rules.ending(&turns[..rows]).is_none());
    (refused.is_empty() && !turns.is_empty() && goes_on).then_some((rules, turns))
}

/// Each digit's new name. Sattolo's shuffle leaves none but 0, which a rule may bar, as it was.
fn names(disguise: u32) -> Option<[u8; 10]> {
    let mut names = *b"0123456789";
    if disguise == 0 {
        return Some(names);
    }
    let dice = Deal::Chosen("names".parse().ok()?).dice();
    let mut roll = dice.roll(disguise.into());
    for digit in (2..10).rev() {
        names.swap(digit, 1 + roll.below(digit as u32 - 1) as usize);
    }
    Some(names)
}
