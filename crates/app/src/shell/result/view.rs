#![cfg(target_family = "wasm")]

use std::rc::Rc;

use maud::{Markup, html};
use sutja_archive::Summary;
use sutja_kit::{Aid, Game, Record, Verdict};
use wasm_bindgen_futures::spawn_local;

use super::Figure;
use super::judging::Judging;
use super::ranking::Ranking;
use crate::game::GameUi;
use crate::paths;
use crate::platform::browser::{after_paint, today};
use crate::platform::store::library;
use crate::platform::ui::{Handler, Model, on};
use crate::shell::chrome::figure;
use crate::shell::links::{link, link_to_game};
use crate::shell::session::state::{Player, Session};
use crate::shell::{charts, dialog, labels, sharing, shortcuts};
use crate::words::Lang;

/// Each costs time in every frame, so its shadows make up the number.
const CONFETTI: usize = 14;

/// What a game has to say about its result.
pub struct Report {
    pub title: String,
    pub is_celebrated: bool,
    /// It stands before the headline, as the card covers much of the board.
    pub emblem: Markup,
    pub headline: String,
    pub details: Vec<String>,
    /// Those that stand between the coach's and the streak.
    pub figures: Vec<Figure>,
    /// What to do next, the most likely first.
    pub actions: Vec<(&'static str, Handler)>,
}

/// Opens the card of the game in `session`, which is `player`'s.
pub fn open<P: Player<Game: GameUi>>(
    player: Model<P>,
    session: &Session<P::Game>,
    report: fn(Lang, Model<P>, &P) -> Option<Report>,
) {
    let Some(record) = session.record() else {
        return;
    };
    let ended = Ended::new(record.clone());
    dialog::open(move |lang| {
        let state = player.read();
        let report = report(lang, player, &state);
        report.map_or_else(Markup::default, |report| {
            ended.view(lang, state.session_in_view(), report)
        })
    });
}

/// A game on its card, with what arrives once the card is open.
pub struct Ended<G: Game> {
    pub record: Record<G>,
    summary: Summary,
    judging: Judging,
    pub ranking: Model<Option<Ranking>>,
}

impl<G: GameUi> Ended<G> {
    pub fn new(record: Record<G>) -> Rc<Self> {
        let summary = Summary::of(&record);
        let ranking = Model::new(None);
        let game = summary.clone();
        spawn_local(async move {
            after_paint().await;
            let (library, _) = library::read_cached().await.unwrap_or_default();
            ranking.update(|ranking| *ranking = Some(Ranking::of(&game, &library, today())));
        });
        Rc::new(Self {
            judging: Judging::begin(&record),
            record,
            summary,
            ranking,
        })
    }

    /// The coach's, the game's `own`, and the streak if there is one.
    fn all_figures(&self, lang: Lang, own: Vec<Figure>) -> Vec<Figure> {
        let mut all = self.judging.figures(lang);
        all.extend(own);
        if let Some(Ranking {
            streak: days @ 1.., ..
        }) = *self.ranking.read()
        {
            all.push((lang.daily_streak(), lang.day_count(days)));
        }
        all
    }

    pub fn figures(&self, lang: Lang, own: Vec<Figure>) -> Markup {
        let all = self.all_figures(lang, own);
        html! {
            @if !all.is_empty() { div.figures #result-figures { @for (label, value) in &all { (figure(label, value)) } } }
        }
    }

    pub fn share_button(self: &Rc<Self>, lang: Lang, is_primary: bool) -> Markup {
        let this = self.clone();
        let share = on(move || {
            let ended = this.clone();
            sharing::view::open(&this.record, move |lang| {
                ended.all_figures(lang, Vec::new())
            });
        });
        html! { button.button.primary[is_primary] data-click=(share) { (lang.share()) } }
    }

    fn view(self: &Rc<Self>, lang: Lang, session: &Session<G>, report: Report) -> Markup {
        let summary = &self.summary;
        let ranking = self.ranking.read();
        let ranking = ranking.as_ref();
        let verdict = (session.result_to_beat())
            .and_then(|to_beat| self.record.game().against_challenge(to_beat));
        let columns = ranking.map(|ranking| ranking.columns::<G>(summary));
        let body = html! {
            div #dialog-lead {
                p.headline { (report.emblem) (report.headline) }
                @for detail in &report.details { p.muted { (detail) } }
                @if let Some(help) = labels::help_had(lang, summary) { p.muted #counted-apart { (lang.counted_apart(&help)) } }
                @if let Some(challenge) = session.challenge_line(lang) { p.muted { (challenge) } }
                @if let Some(verdict) = verdict.filter(|_| !summary.aids.has(Aid::Repeat)) {
                    p { b { (against_friend(lang, verdict)) } }
                }
            }
            (self.figures(lang, report.figures))
            @if summary.is_counted() {
                div #standing {
                    (charts::columns(&columns.unwrap_or_default()))
                    p { (ranking.and_then(|ranking| ranking.sentence::<G>(lang, summary)).unwrap_or_default()) }
                }
            }
            div.buttons #next-steps {
                @for (index, (label, handler)) in report.actions.iter().enumerate() {
                    @let keys = (index == 0 && summary.is_over).then_some(shortcuts::NEW_GAME);
                    button.button.primary[index == 0] aria-keyshortcuts=[keys] data-click=(handler) { (label) }
                }
                @if report.actions.is_empty() { (self.share_button(lang, true)) }
            }
            div.buttons {
                @if !report.actions.is_empty() { (self.share_button(lang, false)) }
                @if summary.rules.has_coach() && !summary.would_review_be_a_hint() {
                    a.button href=(link_to_game(paths::REVIEW, summary.id)) { (lang.review()) }
                }
                a.button href=(link_to_game(paths::REPLAY, summary.id)) { (lang.replay()) }
            }
            p #tomorrow { @if let Some(ranking) = ranking { (self.daily_link(lang, ranking)) } }
        };
        card(&report.title, report.is_celebrated, body)
    }

    fn daily_link(&self, lang: Lang, ranking: &Ranking) -> Markup {
        html! {
            @if let Some(kind) = ranking.open_puzzle {
                a.link href=(link(&paths::puzzle(kind, None))) { (lang.try_todays(lang.game_name(kind))) }
            }
            @if ranking.open_puzzle.is_none() || self.summary.day.is_some() {
                a.link href=(link(&format!("{}?game={}", paths::DAILY, G::NAME))) {
                    @if ranking.open_puzzle.is_none() { (lang.come_back_tomorrow()) " · " }
                    (lang.calendar())
                }
            }
        }
    }
}

/// The dialog itself, which games for two fill with a `body` of their own.
pub fn card(title: &str, is_celebrated: bool, body: Markup) -> Markup {
    html! {
        @if is_celebrated { div #confetti aria-hidden="true" { @for _ in 0..CONFETTI { i {} } } }
        (dialog::styled("result", is_celebrated.then_some("won"), title, body))
    }
}

fn against_friend(lang: Lang, verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Won => lang.challenge_won(),
        Verdict::Drawn => lang.challenge_drawn(),
        Verdict::Lost => lang.challenge_lost(),
    }
}
