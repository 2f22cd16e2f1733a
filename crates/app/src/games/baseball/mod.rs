//! Number baseball.

pub mod calculator;
mod clue_pad;
pub mod computer;
pub mod duel;
mod facts;
mod guesses;
mod help;
pub mod keypad;
mod moment;
mod notes;
pub mod pair;
mod picture;
pub mod play;
pub mod practice;
mod review;
pub mod room;
pub mod rule_choices;
mod scoreboard;
mod secret_field;
mod shown_duel;
mod statistics;
pub mod steps;
mod words;
pub mod worksheet;

use maud::{Markup, html};
use sutja_archive::{Rival, Statistics, Summary};
use sutja_baseball::{Baseball, Setup, UNSOLVED};
use sutja_kit::{Game, Kept, Outcome, Record};

use crate::game::{GameUi, Lesson, Milestone, Tool};
use crate::paths;
use crate::shell::charts::DateWriter;
use crate::shell::chrome::figure;
use crate::shell::icon::Icon;
use crate::shell::result::Figure;
use crate::words::Lang;

impl GameUi for Baseball {
    const HAS_PRACTICE: bool = true;
    const LESSONS: &[Lesson] = practice::lessons::TITLES;
    const TOOLS: &[Tool] = &[
        Tool {
            path: paths::COMPUTER,
            name: Lang::against_computer,
            tagline: Lang::computer_tagline,
            icon: Icon::SCREEN,
        },
        Tool {
            path: paths::CALCULATOR,
            name: Lang::calculator,
            tagline: Lang::calculator_tagline,
            icon: Icon::SUMS,
        },
        Tool {
            path: paths::WORKSHEET,
            name: Lang::worksheet,
            tagline: Lang::worksheet_tagline,
            icon: Icon::PRINTER,
        },
    ];
    const MILESTONES: &[Milestone] = statistics::MILESTONES;
    const HAS_LUCK: bool = true;

    fn name(lang: Lang) -> &'static str {
        lang.baseball()
    }

    fn tagline(lang: Lang) -> &'static str {
        lang.baseball_tagline()
    }

    fn art() -> Markup {
        html! {
            b { "2591" }
            p { (scoreboard::lamps("strike", 2, 2, 0)) (scoreboard::lamps("ball", 1, 2, 0)) }
        }
    }

    fn same_for_all(lang: Lang) -> &'static str {
        lang.same_secret_for_all()
    }

    fn rules_label(lang: Lang, setup: &Setup) -> String {
        lang.baseball_rules(setup.rules())
    }

    fn short_rules_label(lang: Lang, setup: &Setup) -> String {
        lang.secret_rules(setup.rules())
    }

    fn short_result(lang: Lang, summary: &Summary, setup: &Setup) -> String {
        match summary.outcome {
            Outcome::Won => lang.solved_in(summary.result),
            Outcome::Lost => lang.unsolved().into(),
            Outcome::Undecided => format!("{}/{}", summary.result, setup.rules().tries()),
        }
    }

    fn replay_board(
        lang: Lang,
        record: &Record<Self>,
        moves: usize,
        _: bool,
        counter: Markup,
    ) -> Markup {
        let game = record.game_after(moves);
        // The other side can end a game for two.
        let rival = Rival::of(record).filter(|_| moves == record.moves().len());
        let secret = game
            .revealed_secret()
            .or(rival.as_ref().map(|_| game.secret()));
        let secret = secret.map(|secret| secret.to_string());
        html! {
            div #scores.figures {
                (figure(lang.answer(), secret.as_deref().unwrap_or("?"))) (counter)
                @if let Some((rival, _)) = rival { p #against { b { (lang.result_against(&rival)) } } }
            }
            @if game.turns().is_empty() {
                p.muted.centred #not-begun { (lang.play_to_watch()) }
            } @else {
                (guesses::list(lang, game.turns(), &Default::default()))
            }
        }
    }

    fn shared_result(&self, lang: Lang) -> String {
        let mut lines = lang.baseball_rules(self.rules()) + "\n";
        lines += &match self.outcome() {
            Outcome::Won => lang.solved_in(self.result()),
            Outcome::Lost => lang.unsolved().into(),
            Outcome::Undecided => lang.tries_so_far(self.result()),
        };
        for turn in self.turns() {
            lines.push('\n');
            lines += &"🔶".repeat(turn.clue.strikes().into());
            lines += &"🟢".repeat(turn.clue.balls().into());
            lines.extend(turn.clue.is_out().then_some('❌'));
        }
        lines
    }

    fn picture(&self, lang: Lang) -> Markup {
        picture::draw(lang, self.turns())
    }

    fn merit(game: &Summary) -> Option<i64> {
        (game.outcome == Outcome::Won).then(|| -(game.result as i64))
    }

    fn tier(game: &Summary) -> String {
        statistics::tier(game)
    }

    fn tiers_around(game: &Summary) -> Vec<String> {
        statistics::tiers_around(game)
    }

    fn bests(lang: Lang, all: &Statistics) -> Vec<Figure> {
        statistics::bests(lang, all)
    }

    fn challenge_line(lang: Lang, tries: u64) -> String {
        match tries {
            UNSOLVED => lang.challenge_unsolved().into(),
            _ => lang.challenge_tries(tries),
        }
    }

    fn statistics(lang: Lang, setup: &Setup, all: &Statistics, _: DateWriter) -> Markup {
        statistics::view(lang, setup.rules(), all)
    }

    fn rating_name(lang: Lang) -> &'static str {
        lang.skill()
    }

    #[cfg(target_family = "wasm")]
    fn tools_in_use() -> Vec<&'static str> {
        Vec::from_iter(computer::stored::is_under_way().then_some(paths::COMPUTER))
    }

    #[cfg(target_family = "wasm")]
    async fn merge_part(
        item: crate::platform::store::list::Item,
        own: &str,
        imported: &str,
    ) -> Option<String> {
        computer::stored::merge(item, own, imported).await
    }

    #[cfg(target_family = "wasm")]
    async fn appraise(record: &Record<Self>) -> Option<crate::game::Appraisal> {
        let question = sutja_worker::baseball::ReviewGuesses::game(record);
        let review = crate::platform::workers::ask(question).await;
        Some(crate::game::Appraisal {
            rating: review.skill?.into(),
            luck: review.luck_percentile,
            is_estimate: !review.exact,
        })
    }

    #[cfg(target_family = "wasm")]
    fn show_review(record: Record<Self>, opened: crate::shell::opened::Opened) {
        review::view::show(record, opened);
    }
}
