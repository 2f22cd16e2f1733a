//! A result as a picture. Like the text, it gives nothing away.

use maud::{Markup, html};
use sutja_archive::Summary;
use sutja_kit::Record;

use crate::game::GameUi;
use crate::shell::labels;
use crate::shell::result::Figure;
use crate::words::Lang;

pub const SIDE: u32 = 1080;

/// The scoreboard's colours, as a picture has no style sheet.
pub const NIGHT: &str = "#12203a";
pub const SLOT: &str = "#0a1426";
pub const DIM: &str = "#aab6cf";
pub const GOLD: &str = "#ffc93c";
pub const GREEN: &str = "#3fdc8a";
pub const RED: &str = "#ff6b5e";

/// The size of the panel that [`GameUi::picture`] draws in.
pub const PANEL_WIDTH: usize = 920;
pub const PANEL_HEIGHT: usize = 440;

/// An SVG document. `root` is the site's root as a friend would reach it.
pub fn draw<G: GameUi>(lang: Lang, root: &str, record: &Record<G>, figures: &[Figure]) -> Markup {
    let summary = Summary::of(record);
    let address = root.split_once("//").map_or(root, |(_, address)| address);
    let traits = labels::traits(lang, &summary).join(" · ");
    // SVG does not wrap, and a byte of either language is about half an em wide.
    let traits_size = (2 * PANEL_WIDTH / traits.len().max(1)).min(32);
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(SIDE) height=(SIDE) fill="#f4f6fb" text-anchor="middle"
            font-family="system-ui,'Apple SD Gothic Neo','Malgun Gothic','Noto Sans CJK KR',sans-serif" {
            rect width=(SIDE) height=(SIDE) fill=(NIGHT) {}
            text x="540" y="110" font-size="52" font-weight="700" { (lang.site_name()) " · " (G::name(lang)) }
            text x="540" y="168" font-size=(traits_size) fill=(DIM) { (traits) }
            text x="540" y="296" font-size="88" font-weight="700" fill=(GOLD) { (labels::result(lang, &summary)) }
            g transform={ "translate(80," (if figures.is_empty() { 420 } else { 350 }) ")" } {
                rect width=(PANEL_WIDTH) height=(PANEL_HEIGHT) rx="40" fill=(SLOT) {}
                (record.game().picture(lang))
            }
            @for (index, (label, value)) in figures.iter().enumerate() {
                @let x = 80 + PANEL_WIDTH * (2 * index + 1) / (2 * figures.len());
                text x=(x) y="900" font-size="76" font-weight="700" { (value) }
                text x=(x) y="950" font-size="32" fill=(DIM) { (label) }
            }
            text x="540" y="1030" font-size="30" fill=(DIM) { (address.trim_end_matches('/')) }
        }
    }
}

#[cfg(test)]
mod tests {
    use sutja_baseball::Baseball;

    use super::*;
    use crate::testing::record;

    #[test]
    fn a_picture_shows_clues_by_shape_and_no_digit_of_a_guess_or_the_secret() {
        let drawn = |moves| {
            let game = record::<Baseball>("seed: golden; tries: 2;", moves);
            draw(Lang::En, "https://a.example/", &game, &[]).into_string()
        };
        // Against 7612, both pairs of guesses get the same clues.
        assert_eq!(drawn("1234,7126"), drawn("2135,7261"));
        let lost = drawn("1234,7126");
        assert!(!lost.contains("7612") && !lost.contains("golden"), "{lost}");
        let rings = lost.matches("fill=\"none\"").count();
        assert_eq!((lost.matches("<circle").count(), rings), (6, 5));
    }
}
