use maud::Markup;
use sutja_archive::Kept;
use sutja_baseball::{Baseball, Ending};
use sutja_pages::Lang;

use super::Screen;
use crate::play::result::{self, Report};
use crate::play::share::Shareable;
use crate::shell::dialog;

impl Screen {
    pub(super) fn open_result(&self) {
        let this = self.this;
        dialog::open(move |lang| this.read().result(lang).unwrap_or_default());
    }

    /// How an ended game came out, in one line.
    pub(super) fn headline(&self, lang: Lang) -> Option<String> {
        let game = self.game()?;
        Some(match game.ending()? {
            Ending::HomeRun => lang.solved_in(game.result()),
            _ => lang.answer_was(game.revealed_secret()?),
        })
    }

    fn result(&self, lang: Lang) -> Option<Markup> {
        let record = self.session.record()?;
        let game = record.game();
        let to_beat = self.session.result_to_beat();
        // Fewer guesses are better, and 0, for unsolved, is worst.
        let merit = |tries: u64| tries.wrapping_neg();
        let again = (lang.play_again(), self.this.on(Self::play_again));
        let report = Report {
            title: match game.ending()? {
                Ending::HomeRun => lang.home_run(),
                Ending::ThreeOuts => lang.three_outs(),
                Ending::NoTriesLeft => lang.no_tries_left(),
            },
            headline: self.headline(lang)?,
            details: Vec::from_iter(to_beat.map(|tries| Baseball::challenge_line(lang, tries))),
            against_friend: to_beat.map(|tries| merit(game.result_to_beat()).cmp(&merit(tries))),
            actions: Vec::from_iter((!self.session.is_daily()).then_some(again)),
        };
        Some(result::view(
            lang,
            record,
            report,
            self.this.on(result::share),
        ))
    }
}
