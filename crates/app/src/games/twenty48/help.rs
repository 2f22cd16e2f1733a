use maud::{Markup, html};

use crate::shell::shortcuts;
use crate::words::Lang;

/// `aim` and `own_keys` are what only this screen has.
pub fn view(lang: Lang, aim: Option<&str>, own_keys: &[(&str, &str)]) -> Markup {
    let moving = ("←↑↓→ WASD HJKL", lang.key_move());
    let keys = [&[moving], own_keys, &[(shortcuts::HELP, lang.help())]].concat();
    html! {
        p { (lang.twenty48_moving()) }
        p.sum aria-hidden="true" { b.tile-3 { "8" } "+" b.tile-3 { "8" } "→" b.tile-4 { "16" } }
        p { (lang.twenty48_merging()) }
        @if let Some(aim) = aim { p { (aim) } }
        (shortcuts::list(lang, &keys))
    }
}
