//! What shared screens need of a game. They reach it through the list in `sutja_archive::games`.

use maud::{Markup, html};
use sutja_archive::{Listed, Rating, Statistics, Summary};
use sutja_kit::Record;

use crate::shell::charts::DateWriter;
use crate::shell::chrome::figure;
use crate::shell::icon::Icon;
use crate::shell::result::Figure;
use crate::words::{Grouped, Lang, Word};

/// A page on which a game is practised.
pub struct Tool {
    pub path: &'static str,
    pub name: Word,
    pub tagline: Word,
    pub icon: Icon,
}

/// What the coach makes of a game.
pub struct Appraisal {
    pub rating: Rating,
    /// The share of games, out of 100, with worse luck.
    pub luck: Option<u8>,
    pub is_estimate: bool,
}

/// Something to have done once: its name, and whether a game does it.
pub type Milestone = (Word, fn(&Summary) -> bool);

/// A lesson's name in addresses and in the store, and its title.
pub type Lesson = (&'static str, Word);

pub trait GameUi: Listed {
    /// Whether it has a page under `practice/`, with puzzles.
    const HAS_PRACTICE: bool = false;
    const LESSONS: &[Lesson] = &[];
    const TOOLS: &[Tool] = &[];
    const MILESTONES: &[Milestone] = &[];
    /// Whether an [`Appraisal`] tells of luck.
    const HAS_LUCK: bool = false;
    /// The pause between a replay's moves.
    const PLAYBACK_MILLIS: i32 = 900;
    /// Whether a game under way can already hold a record, and so give statistics.
    const SCORES_UNDER_WAY: bool = false;

    fn name(lang: Lang) -> &'static str;

    fn tagline(lang: Lang) -> &'static str;

    /// The small picture on home.
    fn art() -> Markup;

    /// What a daily puzzle has in common for all players.
    fn same_for_all(lang: Lang) -> &'static str {
        lang.same_game_for_all()
    }

    fn rules_label(lang: Lang, setup: &Self::Setup) -> String;

    /// The same, where there is little room.
    fn short_rules_label(lang: Lang, setup: &Self::Setup) -> String {
        Self::rules_label(lang, setup)
    }

    /// How a stored game came out, or how far it has come.
    fn short_result(lang: Lang, summary: &Summary, setup: &Self::Setup) -> String;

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

    /// The same as SVG, for the panel of `shell/sharing/picture.rs`.
    fn picture(&self, _lang: Lang) -> Markup {
        html! {}
    }

    /// What games are ranked by; more is better. `None` for one that has no rank.
    fn merit(game: &Summary) -> Option<i64> {
        game.result.try_into().ok()
    }

    /// The column of the result card's chart that a game counts in.
    fn tier(_game: &Summary) -> String {
        String::new()
    }

    /// The columns to show with that game's.
    fn tiers_around(_game: &Summary) -> Vec<String> {
        Vec::new()
    }

    /// The personal bests among games with one setup.
    fn bests(_lang: Lang, _all: &Statistics) -> Vec<Figure> {
        Vec::new()
    }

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
    fn costliest_fault(_lang: Lang, _latest: &[&Rating], _link: fn(&str) -> String) -> Markup {
        html! {}
    }

    /// How to write down a game that was played elsewhere, if such a game can be reviewed.
    fn elsewhere_invitation(_lang: Lang) -> Option<&'static str> {
        None
    }

    /// What the coach's rating is called.
    fn rating_name(lang: Lang) -> &'static str {
        lang.rating()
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

    #[cfg(target_family = "wasm")]
    fn appraise(_record: &Record<Self>) -> impl Future<Output = Option<Appraisal>> {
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

/// The paths of all games' tools on which something is under way.
#[cfg(target_family = "wasm")]
pub fn tools_in_use() -> Vec<&'static str> {
    use sutja_archive::{Kind, with_game};

    let of = |kind: &Kind| with_game!(kind, G => G::tools_in_use());
    Kind::ALL.iter().flat_map(of).collect()
}
