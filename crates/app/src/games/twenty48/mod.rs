//! 2048.

pub mod analysis;
pub mod board;
mod coach;
pub mod play;
mod position;
mod review;
mod statistics;
mod words;

use maud::{Markup, html};
use sutja_archive::{Rating, Statistics, Summary};
use sutja_kit::{Game, Kept, Outcome, Record};
use sutja_twenty48::{Setup, Twenty48};
use sutja_twenty48_engine::Goal;

use crate::game::GameUi;
use crate::paths;
use crate::shell::charts::DateWriter;
use crate::words::{Grouped, Lang, Word};

impl GameUi for Twenty48 {
    const TOOLS: &[(&str, Word)] = &[
        (paths::ANALYSIS, Lang::analysis_board),
        (paths::REVIEW, Lang::review_elsewhere),
    ];
    const PLAYBACK_MILLIS: i32 = 320;
    const SCORES_UNDER_WAY: bool = true;

    fn name(_: Lang) -> &'static str {
        Self::NAME
    }

    fn tagline(lang: Lang) -> &'static str {
        lang.twenty48_tagline()
    }

    fn art() -> Markup {
        html! {
            @for exponent in [1, 3, 6, 11] { i class={ "tile-" (exponent) } data-value=(1 << exponent) {} }
        }
    }

    fn help(lang: Lang) -> Markup {
        html! {
            p { (lang.twenty48_moving()) }
            p.sum aria-hidden="true" { b.tile-3 { "8" } "+" b.tile-3 { "8" } "→" b.tile-4 { "16" } }
            p { (lang.twenty48_merging()) }
            p { (lang.twenty48_ending()) }
        }
    }

    fn rules_label(lang: Lang, setup: &Setup) -> String {
        lang.size(setup.size())
    }

    fn short_result(lang: Lang, summary: &Summary, _: &Setup) -> String {
        lang.points(Grouped(summary.result))
    }

    fn progress(_: Lang, summary: &Summary, _: &Setup) -> String {
        Grouped(summary.result).to_string()
    }

    fn full_result(lang: Lang, summary: &Summary, setup: &Setup) -> String {
        let points = Self::short_result(lang, summary, setup);
        match summary.outcome {
            Outcome::Won => format!("{} · {points}", lang.won()),
            Outcome::Undecided | Outcome::Lost => points,
        }
    }

    fn detail(lang: Lang, summary: &Summary) -> Option<String> {
        Some(lang.highest_tile(summary.highest_tile))
    }

    fn replay_board(
        lang: Lang,
        record: &Record<Self>,
        moves: usize,
        animates: bool,
        counter: Markup,
    ) -> Markup {
        let mut game = record.game_after(moves.saturating_sub(1));
        let last_move = record.moves()[..moves].last();
        let step = last_move.and_then(|direction| game.play(*direction).ok());
        let motion = if animates {
            step.as_ref().zip(Some(moves))
        } else {
            None
        };
        board::view::with_scores(lang, game.score(), counter, game.board(), motion)
    }

    fn shared_result(&self, lang: Lang) -> String {
        let size = lang.size(self.board().size());
        let points = lang.points(Grouped(self.score()));
        format!(
            "{size}\n{points} · {}",
            lang.highest_tile(self.highest_tile())
        )
    }

    fn challenge_line(lang: Lang, score: u64) -> String {
        lang.challenge_points(Grouped(score))
    }

    fn statistics(lang: Lang, _: &Setup, all: &Statistics, date: DateWriter) -> Markup {
        statistics::view(lang, all, date)
    }

    fn why_no_coach(lang: Lang) -> &'static str {
        lang.coach_needs_usual_board()
    }

    fn rates_unasked(game: &Summary) -> bool {
        Goal::above(game.highest_tile).is_some()
    }

    fn costliest_fault(lang: Lang, latest: &[&Rating]) -> Markup {
        statistics::costliest(lang, latest)
    }

    fn elsewhere_invitation(lang: Lang) -> Option<&'static str> {
        Some(lang.boards_invitation())
    }

    fn ratings_title(lang: Lang, mean: u64) -> String {
        lang.accuracy_over_time(mean)
    }

    #[cfg(target_family = "wasm")]
    async fn rate(record: &Record<Self>) -> Option<Rating> {
        Some(review::page::rate(record).await)
    }

    #[cfg(target_family = "wasm")]
    fn show_review(record: Record<Self>, opened: crate::shell::opened::Opened) {
        review::page::show_record(&record, opened);
    }

    #[cfg(target_family = "wasm")]
    async fn review_elsewhere(text: &str) -> Option<Result<(), crate::words::Phrase>> {
        review::page::show_boards(text).await
    }
}
