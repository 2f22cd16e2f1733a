//! The one table of pages.

use crate::shell::frame::{self, Frames};
use crate::style::Sheet;
use crate::words::{Lang, Word};
use crate::{games, paths, screens};

/// A file of the site that a browser can open.
pub struct Page {
    pub path: &'static str,
    pub heading: Word,
    /// What a link's preview says.
    pub description: Word,
    /// The file in `modules/` that runs it.
    pub module: Option<&'static str>,
    /// The most that the page, its module and its words may take in Brotli.
    pub budget_kilobytes: usize,
    /// Those that come after the common ones.
    pub styles: &'static [Sheet],
    pub frames: Frames,
    /// `None` outside a browser.
    pub start: Option<fn()>,
    /// Adds what the page can start without, once that has arrived.
    pub extras: Option<fn()>,
}

/// A function that exists only in a browser.
macro_rules! run {
    ($function:path) => {{
        #[cfg(target_family = "wasm")]
        let function = Some($function as fn());
        #[cfg(not(target_family = "wasm"))]
        let function = None;
        function
    }};
}

macro_rules! css {
    ($path:literal) => {
        Sheet::File($path, include_str!($path))
    };
}

const COACH: Sheet = css!("shell/coach/style.css");
const MARKS: Sheet = css!("games/baseball/guesses/marks.css");
const GUESSES: Sheet = css!("games/baseball/guesses/list.css");
const SIDES: Sheet = css!("games/baseball/guesses/sides.css");
const KEYPAD: Sheet = css!("games/baseball/keypad/style.css");
const FACTS: Sheet = css!("games/baseball/facts/style.css");
const STEPS: Sheet = css!("games/baseball/steps/style.css");
const CLUE_PAD: Sheet = css!("games/baseball/clue_pad/style.css");
const TILES: Sheet = css!("games/twenty48/board/tiles.css");
const BOARD: Sheet = css!("games/twenty48/board/style.css");
const COMPUTED_BOARD: Sheet = Sheet::Made(games::twenty48::board::computed_style);

const PLAIN: Page = Page {
    path: paths::NOT_FOUND,
    heading: Lang::not_found,
    description: Lang::site_description,
    module: None,
    budget_kilobytes: 10,
    styles: &[],
    frames: frame::empty,
    start: None,
    extras: None,
};

pub const PAGES: &[Page] = &[
    Page {
        path: paths::HOME,
        heading: Lang::site_name,
        module: Some("home"),
        budget_kilobytes: 90,
        styles: &[MARKS, TILES, css!("screens/home/style.css")],
        frames: screens::home::cards::frames,
        start: run!(screens::home::view::start),
        extras: run!(screens::home::view::attach_extras),
        ..PLAIN
    },
    Page {
        path: "baseball/",
        heading: Lang::baseball,
        description: Lang::baseball_tagline,
        module: Some("baseball"),
        budget_kilobytes: 100,
        styles: &[
            MARKS,
            GUESSES,
            KEYPAD,
            COACH,
            FACTS,
            STEPS,
            css!("games/baseball/play/style.css"),
        ],
        start: run!(games::baseball::play::page::start),
        extras: run!(games::baseball::play::page::attach_extras),
        ..PLAIN
    },
    Page {
        path: "2048/",
        heading: |_| "2048",
        description: Lang::twenty48_tagline,
        module: Some("twenty48"),
        budget_kilobytes: 100,
        styles: &[
            TILES,
            BOARD,
            COACH,
            css!("games/twenty48/play/style.css"),
            COMPUTED_BOARD,
        ],
        frames: games::twenty48::play::frames,
        start: run!(games::twenty48::play::page::start),
        extras: run!(games::twenty48::play::page::attach_extras),
    },
    Page {
        path: paths::DAILY,
        heading: Lang::daily_puzzle,
        module: Some("records"),
        budget_kilobytes: 150,
        styles: &[css!("screens/daily/style.css")],
        start: run!(screens::daily::view::start),
        ..PLAIN
    },
    Page {
        path: paths::HISTORY,
        heading: Lang::history,
        module: Some("records"),
        budget_kilobytes: 150,
        styles: &[css!("screens/history/style.css")],
        start: run!(screens::history::view::start),
        ..PLAIN
    },
    Page {
        path: paths::REPLAY,
        heading: Lang::replay,
        description: Lang::replay_description,
        module: Some("records"),
        budget_kilobytes: 150,
        styles: &[
            MARKS,
            TILES,
            GUESSES,
            BOARD,
            css!("screens/replay/style.css"),
            COMPUTED_BOARD,
        ],
        start: run!(screens::replay::page::start),
        ..PLAIN
    },
    Page {
        path: paths::STATISTICS,
        heading: Lang::statistics,
        module: Some("review"),
        budget_kilobytes: 170,
        styles: &[css!("screens/statistics/style.css"), COACH],
        start: run!(screens::statistics::view::start),
        ..PLAIN
    },
    Page {
        path: paths::BACKUP,
        heading: Lang::backup_and_install,
        module: Some("records"),
        budget_kilobytes: 150,
        start: run!(screens::backup::view::start),
        ..PLAIN
    },
    Page {
        path: paths::REVIEW,
        heading: Lang::review,
        description: Lang::replay_description,
        module: Some("review"),
        budget_kilobytes: 170,
        styles: &[
            MARKS,
            TILES,
            BOARD,
            COACH,
            css!("screens/review/style.css"),
            GUESSES,
            STEPS,
            css!("games/baseball/review/style.css"),
            css!("games/twenty48/review/style.css"),
            COMPUTED_BOARD,
        ],
        start: run!(screens::review::view::start),
        ..PLAIN
    },
    Page {
        path: paths::CALCULATOR,
        heading: Lang::calculator,
        description: Lang::calculator_tagline,
        module: Some("study"),
        budget_kilobytes: 170,
        styles: &[
            COACH,
            FACTS,
            STEPS,
            CLUE_PAD,
            css!("games/baseball/calculator/style.css"),
        ],
        start: run!(games::baseball::calculator::page::start),
        ..PLAIN
    },
    Page {
        path: paths::COMPUTER,
        heading: Lang::against_computer,
        description: Lang::computer_tagline,
        module: Some("study"),
        budget_kilobytes: 170,
        styles: &[
            MARKS,
            KEYPAD,
            COACH,
            CLUE_PAD,
            SIDES,
            css!("games/baseball/computer/style.css"),
        ],
        start: run!(games::baseball::computer::page::start),
        ..PLAIN
    },
    Page {
        path: paths::ANALYSIS,
        heading: Lang::analysis_board,
        description: Lang::analysis_tagline,
        module: Some("study"),
        budget_kilobytes: 170,
        styles: &[
            TILES,
            BOARD,
            COACH,
            css!("games/twenty48/analysis/style.css"),
            COMPUTED_BOARD,
        ],
        start: run!(games::twenty48::analysis::view::start),
        ..PLAIN
    },
    Page {
        path: paths::DUEL,
        heading: Lang::duel,
        description: Lang::duel_tagline,
        module: Some("duel"),
        budget_kilobytes: 130,
        styles: &[MARKS, KEYPAD, SIDES, css!("games/baseball/duel/style.css")],
        start: run!(games::baseball::duel::page::start),
        ..PLAIN
    },
    Page {
        frames: screens::not_found::frames,
        ..PLAIN
    },
];

impl Page {
    /// The relative link from this page to the site's root.
    pub fn root(&self) -> &'static str {
        if self.path.contains('/') { "../" } else { "./" }
    }
}
