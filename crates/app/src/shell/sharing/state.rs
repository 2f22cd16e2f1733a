use sutja_archive::{Address, DealChoice, Summary, link};
use sutja_kit::Record;

use crate::game::GameUi;
use crate::paths;
use crate::shell::labels;
use crate::words::{Lang, Word};

/// Something to send.
pub struct Offer {
    pub name: Word,
    /// What it means for the friend.
    pub meaning: Word,
    pub text: String,
}

impl Offer {
    pub fn new(name: Word, meaning: Word, text: String) -> Self {
        Self {
            name,
            meaning,
            text,
        }
    }
}

/// `root` is the site's root as a friend would reach it.
pub fn offers<G: GameUi>(lang: Lang, root: &str, record: &Record<G>) -> Vec<Offer> {
    let mut own_address = Address::of(record);
    let mut heading = format!("{} {}", lang.site_name(), G::name(lang));
    match own_address.choice {
        DealChoice::Day(day) => heading += &format!(" · {} {day}", lang.daily_puzzle()),
        _ => own_address.choice = DealChoice::Any,
    }
    if let Some(help) = labels::help_had(lang, &Summary::of(record)) {
        heading += &format!(" · {help}");
    }
    let lines = record.game().shared_result(lang);
    let result = format!("{heading}\n{lines}\n{root}{}", own_address.slot());

    let mut query = Address::challenging(record).query();
    if let Some(to_beat) = record.game().result_to_beat() {
        let used = Some(record.aids().names(",")).filter(|names| !names.is_empty());
        query = query
            .with("beat", Some(&to_beat.to_string()))
            .with("used", used.as_deref());
    }
    let challenge = format!("{root}{}{query}", paths::game::<G>());
    let replay = format!("{root}{}#{}", paths::REPLAY, link::write(record));
    vec![
        Offer::new(Lang::share_result, Lang::share_result_means, result),
        Offer::new(
            Lang::share_challenge,
            Lang::share_challenge_means,
            challenge,
        ),
        Offer::new(Lang::share_replay, Lang::share_replay_means, replay),
    ]
}

#[cfg(test)]
mod tests {
    use sutja_baseball::Baseball;

    use super::*;
    use crate::testing::record;

    #[test]
    fn the_result_spoils_nothing_and_the_challenge_deals_the_same_game() {
        let won = record::<Baseball>("drawn: golden;", "1234,7612");
        let offers = offers(Lang::En, "https://a.example/", &won);
        for spoiler in ["golden", "7612", "1234"] {
            assert!(!offers[0].text.contains(spoiler), "{}", offers[0].text);
        }
        assert_eq!(
            offers[1].text,
            "https://a.example/baseball/?seed=golden&beat=2"
        );
        assert_eq!(
            link::open(&offers[2].text).unwrap().to_string(),
            won.to_string()
        );
    }

    #[test]
    fn a_challenge_has_the_true_result_with_its_aids_or_none() {
        for (fields, moves, query) in [
            ("", "1234", "?seed=golden"),
            ("used: hint;", "1234", "?seed=golden"),
            ("tries: 1;", "1234", "?tries=1&seed=golden&beat=0"),
            (
                "used: hint, repeat;",
                "7612",
                "?seed=golden&beat=1&used=hint%2Crepeat",
            ),
        ] {
            let game = record::<Baseball>(&format!("seed: golden; {fields}"), moves);
            assert_eq!(
                offers(Lang::En, "", &game)[1].text,
                format!("baseball/{query}")
            );
        }
    }
}
