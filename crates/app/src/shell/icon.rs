use maud::{Markup, Render, html};

/// A line drawing on a 24-unit square.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

impl Icon {
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const FORWARD: Self = Self("M9 5l7 7-7 7");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const ERASE: Self = Self("M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6");
    pub const BIN: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const FIRST: Self = Self("M6 5v14M18 5l-7 7 7 7");
    pub const LAST: Self = Self("M18 5v14M6 5l7 7-7 7");
    pub const PLAY: Self = Self("M8 5l11 7-11 7z");
    pub const PAUSE: Self = Self("M8 5v14M16 5v14");
    pub const UNDO: Self = Self("M8 5L4 9l4 4M4 9h11a5 5 0 010 10h-4");
    pub const TICK: Self = Self("M5 13l5 5 9-11");
    pub const STAR: Self = Self("M12 4l2.5 5.3 5.5.7-4 4 1 5.7-5-2.8-5 2.8L8 14l-4-4 5.5-.7z");
    pub const HOUSE: Self = Self("M4 20V10l8-6 8 6v10h-5v-6H9v6z");
    pub const TARGET: Self = Self("M12 3a9 9 0 100 18 9 9 0 000-18zm0 5a4 4 0 100 8 4 4 0 000-8z");
    pub const PEOPLE: Self =
        Self("M9 5a3 3 0 100 7 3 3 0 000-7zM3 20a6 5 0 0112 0M16 5a3 3 0 010 7m2 3a6 5 0 013 5");
    pub const BARS: Self = Self("M6 20v-7m6 7V4m6 16V9");
    pub const SCREEN: Self = Self("M3 5h18v11H3zM8 20h8m-4-4v4");
    pub const SUMS: Self = Self("M5 3h14v18H5zM9 8h6m-6 5h0m6 0h0m-6 4h0m6 0h0");
    pub const GRID: Self = Self("M4 4h16v16H4zM12 4v16M4 12h16");
    pub const PRINTER: Self = Self("M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z");
    pub const BOOK: Self = Self("M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13");
    pub const LENS: Self = Self("M10 4a6 6 0 100 12 6 6 0 000-12zm5 11l5 5");
}

impl Render for Icon {
    fn render(&self) -> Markup {
        html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(self.0) {} } }
    }
}
