//! The line that teaches a newcomer's first game.
#![cfg(target_family = "wasm")]

use maud::{Markup, html};

use super::icon::Icon;
use super::session::state::Player;
use crate::platform::ui::Model;
use crate::words::Lang;

pub fn view<P: Player>(lang: Lang, player: Model<P>, line: Markup) -> Markup {
    html! {
        div.tip #tip {
            p { (line) }
            button.icon-button aria-label=(lang.hide_tips()) data-click=(player.on(|player| player.session().dismiss_tips())) {
                (Icon::CLOSE)
            }
        }
    }
}
