//! What shared screens need of a game. They reach it through the list in `sutja_archive::games`.

use maud::{Markup, html};
use sutja_archive::{Listed, Rating, Statistics, Summary};
use sutja_kit::Record;

use crate::shell::charts::DateWriter;
use crate::shell::chrome::figure;
use crate::words::{Grouped, Lang, Word};

pub trait GameUi: Listed {
    /// The paths and names of the game's other pages, for home.
    const TOOLS: &[(&str, Word)] = &[];
    /// The pause between a replay's moves.
    const PLAYBACK_MILLIS: i32 = 900;
    /// Whether a game under way can already hold a record, and so give statistics.
    const SCORES_UNDER_WAY: bool = false;

    fn name(lang: Lang) -> &'static str;

    fn tagline(lang: Lang) -> &'static str;

    /// The small picture on home.
    fn art() -> Markup;

    fn help(lang: Lang) -> Markup;

    fn rules_label(lang: Lang, setup: &Self::Setup) -> String;

    /// How a stored game came out, or how far it has come.
    fn short_result(lang: Lang, summary: &Summary, setup: &Self::Setup) -> String;

    /// The same, to follow "Resume" on a button.
    fn progress(lang: Lang, summary: &Summary, setup: &Self::Setup) -> String {
        Self::short_result(lang, summary, setup)
    }

    /// The same, with all that the history says of it.
    fn full_result(lang: Lang, summary: &Summary, setup: &Self::Setup) -> String {
        Self::short_result(lang, summary, setup)
    }

    /// What the history adds in small print.
    fn detail(_lang: Lang, _summary: &Summary) -> Option<String> {
        None
    }

    /// A replay after `moves` moves, with the `counter` of moves beside its own figure.
    /// `animates` asks for the last move to be shown happening.
    fn replay_board(
        lang: Lang,
        record: &Record<Self>,
        moves: usize,
        animates: bool,
        counter: Markup,
    ) -> Markup;

    /// The rules and the result, with nothing that would help someone solve the same game.
    fn shared_result(&self, lang: Lang) -> String;

    fn challenge_line(lang: Lang, result_to_beat: u64) -> String;

    /// The figures and charts of games with one setup. `date` writes a start time.
    fn statistics(lang: Lang, _setup: &Self::Setup, all: &Statistics, _date: DateWriter) -> Markup {
        html! { div.figures { (figure(lang.played(), &Grouped::from(all.played()).to_string())) } }
    }

    fn why_no_coach(lang: Lang) -> &'static str {
        lang.no_coach()
    }

    /// Whether the coach needs no large download for this game, and so may start by itself.
    fn rates_unasked(_game: &Summary) -> bool {
        true
    }

    /// What the ratings of the latest games say to work on.
    fn costliest_fault(_lang: Lang, _latest: &[&Rating]) -> Markup {
        html! {}
    }

    /// How to write down a game that was played elsewhere, if such a game can be reviewed.
    fn elsewhere_invitation(_lang: Lang) -> Option<&'static str> {
        None
    }

    /// The heading of the chart of the coach's ratings.
    fn ratings_title(lang: Lang, mean: u64) -> String {
        lang.rating_over_time(mean)
    }

    /// The paths of those [`TOOLS`](Self::TOOLS) on which something is under way.
    #[cfg(target_family = "wasm")]
    fn tools_in_use() -> Vec<&'static str> {
        Vec::new()
    }

    /// What an item of this game becomes when a backup has another text for it. `None` leaves it.
    #[cfg(target_family = "wasm")]
    fn merge_part(
        _item: crate::platform::store::list::Item,
        _own: &str,
        _imported: &str,
    ) -> impl Future<Output = Option<String>> {
        async { None }
    }

    /// Has the coach rate a game out of 100.
    #[cfg(target_family = "wasm")]
    fn rate(_record: &Record<Self>) -> impl Future<Output = Option<Rating>> {
        async { None }
    }

    /// Puts the coach's review on the page. Asked only of a game that has a coach.
    #[cfg(target_family = "wasm")]
    fn show_review(_record: Record<Self>, _opened: crate::shell::opened::Opened) {}

    /// Puts the review of such a game on the page, or says why not. `None` if `text` is no such thing.
    #[cfg(target_family = "wasm")]
    fn review_elsewhere(
        _text: &str,
    ) -> impl Future<Output = Option<Result<(), crate::words::Phrase>>> {
        async { None }
    }
}
