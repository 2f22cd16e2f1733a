use maud::{Markup, html};
use sutja_archive::Kind;

use super::marks;
use crate::Lang;

pub fn how_to_play(lang: Lang, kind: Kind) -> Markup {
    match kind {
        Kind::Baseball => baseball(lang),
        Kind::Twenty48 => twenty48(lang),
    }
}

fn baseball(lang: Lang) -> Markup {
    html! {
        p { (lang.baseball_goal()) }
        dl.legend {
            dt { (marks(1, 0)) (lang.strike()) } dd { (lang.strike_means()) }
            dt { (marks(0, 1)) (lang.ball()) } dd { (lang.ball_means()) }
            dt { (marks(0, 0)) (lang.out()) } dd { (lang.out_means()) }
        }
        p { (lang.baseball_example()) }
        p { (lang.baseball_ending()) }
    }
}

fn twenty48(lang: Lang) -> Markup {
    html! {
        p { (lang.twenty48_moving()) }
        p.sum aria-hidden="true" { b.tile-3 { "8" } "+" b.tile-3 { "8" } "→" b.tile-4 { "16" } }
        p { (lang.twenty48_merging()) }
        p { (lang.twenty48_ending()) }
    }
}
