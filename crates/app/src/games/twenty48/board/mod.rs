//! The board: how it is drawn, and the keys and swipes that move it.

pub mod input;
pub mod view;

use std::fmt::Write;

use sutja_twenty48::Direction;

/// The first tile that is news.
pub const NOTED_TILE: u64 = 64;

/// In the order of their buttons.
pub const DIRECTIONS: [Direction; 4] = [
    Direction::Left,
    Direction::Up,
    Direction::Down,
    Direction::Right,
];

/// A state whose board can be played on.
pub trait Slider: 'static {
    fn slide(&mut self, direction: Direction);

    fn undo(&mut self);
}

/// The rules of the board's style that follow a formula.
pub fn computed_style() -> String {
    slides() + &giant_tiles() + &type_ceilings()
}

/// The board's width, rounded up to a step, which holds the digits to their tiles in Safari. It
/// zooms a font size in container units twice, and misreads pixels in a container query.
fn type_ceilings() -> String {
    let mut css = String::new();
    let mut tenths = 560;
    while tenths > 70 {
        let width = format!("{}.{}rem", tenths / 10, tenths % 10);
        let _ = write!(
            css,
            "@container (max-width:{width}){{#board>div{{--ceiling:{width}}}}}"
        );
        tenths = tenths * 11 / 12;
    }
    css
}

/// An animation for each direction and distance. Plain numbers cost less per frame than variables.
fn slides() -> String {
    /// From cell to cell, in percent of a tile's width.
    const SPACING: i32 = 111;
    let mut css = String::new();
    for (direction, x, y) in [
        ("left", 1, 0),
        ("right", -1, 0),
        ("up", 0, 1),
        ("down", 0, -1),
    ] {
        for distance in 1..=5 {
            let name = format!("{direction}-{distance}");
            let [x, y] = [x, y].map(|way| way * distance * SPACING);
            let _ = write!(css, ".{name}{{animation-name:{name}}}");
            let _ = write!(
                css,
                "@keyframes {name}{{from{{transform:translate({x}%,{y}%)}}}}"
            );
        }
    }
    css
}

/// Tiles past 131072, which only the larger boards reach: dark, each with a hue of its own.
fn giant_tiles() -> String {
    const GOLDEN_ANGLE: u32 = 137;
    const LARGEST_EXPONENT: u32 = 42;
    (18..=LARGEST_EXPONENT).fold(String::new(), |mut css, exponent| {
        let hue = exponent * GOLDEN_ANGLE % 360;
        let _ = write!(
            css,
            ".tile-{exponent}{{background:hsl({hue} 70% 22%);color:#fff}}"
        );
        css
    })
}
