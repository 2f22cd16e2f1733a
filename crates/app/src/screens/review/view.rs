#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::{Kind, with_game, with_inner};

use crate::game::GameUi;
use crate::paths;
use crate::platform::ui::Model;
use crate::shell::opened::Opened;
use crate::shell::opening::{self, Elsewhere};
use crate::shell::screen::{self, Screen};
use crate::shell::{labels, sharing};
use crate::words::{Lang, Phrase, Word};

pub fn start() {
    let elsewhere = Elsewhere {
        invitations: |lang| {
            let invitation = |kind: &Kind| with_game!(*kind, G => G::elsewhere_invitation(lang));
            Kind::ALL.iter().filter_map(invitation).collect()
        },
        show: |text| Box::pin(show_elsewhere(text)),
    };
    opening::view::start(show, elsewhere);
}

async fn show_elsewhere(text: &str) -> Option<Result<(), Phrase>> {
    for kind in Kind::ALL {
        if let Some(shown) = with_game!(kind, G => G::review_elsewhere(text).await) {
            return Some(shown);
        }
    }
    None
}

fn show(game: Opened) {
    match game.why_no_review() {
        Some(why) => screen::show(Model::new(NoReview { game, why }), |_| {}),
        None => {
            with_inner!(AnyRecord, game.record.clone(), record: G => G::show_review(record, game))
        }
    }
}

struct NoReview {
    game: Opened,
    why: Word,
}

impl Screen for NoReview {
    fn view(&self, _: Model<Self>, lang: Lang) -> Markup {
        html! {
            section.card #reviewing {
                p role="alert" { ((self.why)(lang)) }
                a.button href=(self.game.link_on(paths::REPLAY)) { (lang.replay()) }
            }
        }
    }

    fn context(&self, lang: Lang) -> Option<String> {
        Some(labels::context(lang, &self.game.summary))
    }

    fn actions(&self, this: Model<Self>, lang: Lang) -> Markup {
        sharing::view::button(
            lang,
            this.on(|page| sharing::view::open_any(&page.game.record)),
        )
    }
}
