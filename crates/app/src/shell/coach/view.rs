#![cfg(target_family = "wasm")]

use maud::{Markup, html};

use crate::platform::ui::on;
use crate::platform::workers::{self, Breakdown, Readiness};
use crate::words::Lang;

/// Whether a question to this game's coach has more to wait for than the thinking.
pub fn is_held_up(game: &'static str) -> bool {
    workers::readiness(game) != Readiness::Ready
}

/// What stands in for an answer: progress, or what went wrong and a way to try again.
pub fn waiting(lang: Lang, game: &'static str) -> Markup {
    html! {
        @match workers::readiness(game) {
            Readiness::Failed(breakdown) => div.waiting #coach-failed {
                p.fault role="alert" {
                    @match breakdown {
                        Breakdown::Download => (lang.coach_unreachable()),
                        Breakdown::Stalled => (lang.coach_stalled()),
                        Breakdown::Unsound => (lang.coach_unsound()),
                        Breakdown::Damaged => (lang.coach_damaged()),
                        Breakdown::Engine => (lang.coach_stopped()),
                    }
                }
                @if breakdown != Breakdown::Unsound {
                    button.button data-click=(on(move || workers::retry(game))) { (lang.try_again()) }
                }
            }
            Readiness::Downloading(percent) => (progress(lang.coach_downloading(), percent.into(), 100)),
            Readiness::Starting | Readiness::Ready => p.waiting.thinking #coach-thinking { (lang.coach_thinking()) }
        }
    }
}

pub fn progress(label: &str, done: usize, all: usize) -> Markup {
    html! {
        label.waiting #coach-progress {
            span { (label) } progress value=(done) max=(all) {}
        }
    }
}
