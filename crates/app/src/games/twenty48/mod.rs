//! 2048.

pub mod analysis;
pub mod board;
mod coach;
mod help;
pub mod play;
mod position;
pub mod practice;
mod review;
pub mod room;
mod statistics;
mod words;

use maud::{Markup, html};
use sutja_archive::{Rating, Statistics, Summary};
use sutja_kit::{Game, Kept, Outcome, Record};
use sutja_twenty48::{Setup, Twenty48};
use sutja_twenty48_engine::Goal;

use crate::game::{GameUi, Lesson, Milestone, Tool};
use crate::paths;
use crate::shell::charts::DateWriter;
use crate::shell::icon::Icon;
use crate::shell::result::Figure;
use crate::shell::sharing::picture::{DIM, GOLD, NIGHT};
use crate::words::{Grouped, Lang};

impl GameUi for Twenty48 {
    const HAS_PRACTICE: bool = true;
    const LESSONS: &[Lesson] = practice::lessons::TITLES;
    const TOOLS: &[Tool] = &[
        Tool {
            path: paths::ANALYSIS,
            name: Lang::analysis_board,
            tagline: Lang::analysis_tagline,
            icon: Icon::GRID,
        },
        Tool {
            path: paths::REVIEW,
            name: Lang::review_elsewhere,
            tagline: Lang::elsewhere_tagline,
            icon: Icon::LENS,
        },
    ];
    const MILESTONES: &[Milestone] = statistics::MILESTONES;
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
            @for exponent in [1, 2, 3, 9, 7, 5] { i class={ "tile-" (exponent) } data-value=(1 << exponent) {} }
        }
    }

    fn same_for_all(lang: Lang) -> &'static str {
        lang.same_tiles_for_all()
    }

    fn rules_label(lang: Lang, setup: &Setup) -> String {
        lang.size(setup.size())
    }

    fn short_result(lang: Lang, summary: &Summary, _: &Setup) -> String {
        lang.points(Grouped(summary.result))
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

    /// Not the board, which would show how a daily puzzle can go.
    fn picture(&self, lang: Lang) -> Markup {
        let tile = self.highest_tile();
        let type_size = 480 / (tile.max(100).ilog10() + 2);
        html! {
            rect x="310" y="40" width="300" height="300" rx="36" fill=(GOLD) {}
            text x="460" y="190" dy="0.35em" font-size=(type_size) font-weight="700" fill=(NIGHT) { (tile) }
            text x="460" y="398" font-size="32" fill=(DIM) { (lang.highest_tile_label()) }
        }
    }

    fn tier(game: &Summary) -> String {
        game.highest_tile.to_string()
    }

    fn tiers_around(game: &Summary) -> Vec<String> {
        let lowest = (game.highest_tile >> 3).max(2);
        (0..6).map(|step| (lowest << step).to_string()).collect()
    }

    fn bests(lang: Lang, all: &Statistics) -> Vec<Figure> {
        statistics::bests(lang, all)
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

    fn costliest_fault(lang: Lang, latest: &[&Rating], link: fn(&str) -> String) -> Markup {
        statistics::costliest(lang, latest, link)
    }

    fn elsewhere_invitation(lang: Lang) -> Option<&'static str> {
        Some(lang.boards_invitation())
    }

    fn rating_name(lang: Lang) -> &'static str {
        lang.accuracy()
    }

    #[cfg(target_family = "wasm")]
    async fn appraise(record: &Record<Self>) -> Option<crate::game::Appraisal> {
        Some(crate::game::Appraisal {
            rating: review::page::rate(record).await,
            luck: None,
            is_estimate: false,
        })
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
