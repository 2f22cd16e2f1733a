//! Number baseball.

pub mod calculator;
mod clue_pad;
pub mod computer;
pub mod duel;
mod facts;
mod guesses;
mod help;
mod keypad;
pub mod play;
mod review;
mod rule_choices;
mod statistics;
pub mod steps;
mod words;

use maud::{Markup, html};
use sutja_archive::{Rival, Statistics, Summary};
use sutja_baseball::{Baseball, Setup, UNSOLVED};
use sutja_kit::{Game, Kept, Outcome, Record};

use crate::game::GameUi;
use crate::paths;
use crate::shell::charts::DateWriter;
use crate::shell::chrome::figure;
use crate::words::{Lang, Word};

impl GameUi for Baseball {
    const TOOLS: &[(&str, Word)] = &[
        (paths::COMPUTER, Lang::against_computer),
        (paths::CALCULATOR, Lang::calculator),
    ];

    fn name(lang: Lang) -> &'static str {
        lang.baseball()
    }

    fn tagline(lang: Lang) -> &'static str {
        lang.baseball_tagline()
    }

    fn art() -> Markup {
        html! { b { "2591" } (guesses::marks(2, 1)) }
    }

    fn help(lang: Lang) -> Markup {
        help::solo(lang)
    }

    fn rules_label(lang: Lang, setup: &Setup) -> String {
        lang.baseball_rules(setup.rules())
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
            (guesses::list(lang, game.turns()))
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

    fn challenge_line(lang: Lang, tries: u64) -> String {
        match tries {
            UNSOLVED => lang.challenge_unsolved().into(),
            _ => lang.challenge_tries(tries),
        }
    }

    fn statistics(lang: Lang, setup: &Setup, all: &Statistics, _: DateWriter) -> Markup {
        statistics::view(lang, setup.rules(), all)
    }

    fn ratings_title(lang: Lang, mean: u64) -> String {
        lang.skill_over_time(mean)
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
    async fn rate(record: &Record<Self>) -> Option<sutja_archive::Rating> {
        let question = sutja_worker::baseball::ReviewGuesses::game(record);
        crate::platform::workers::ask(question)
            .await
            .skill
            .map(Into::into)
    }

    #[cfg(target_family = "wasm")]
    fn show_review(record: Record<Self>, opened: crate::shell::opened::Opened) {
        review::view::show(record, opened);
    }
}
