//! The one table of pages.

use crate::shell::frame::{self, Frames};
use crate::shell::navigation::{Navigation, Tab};
use crate::style::Sheet;
use crate::words::{Lang, Word};
use crate::{games, paths, screens};

/// A file of the site that a browser can open.
pub struct Page {
    pub path: &'static str,
    pub heading: Word,
    /// Its own name, where several pages have one heading.
    pub part: Option<Word>,
    /// What a link's preview says.
    pub description: Word,
    pub navigation: Navigation,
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
const TABS: Sheet = css!("shell/navigation/style.css");
const RESULT: Sheet = css!("shell/result/style.css");
const TIPS: Sheet = css!("shell/tips/style.css");
const TERMS: Sheet = css!("shell/terms.css");
const QR: Sheet = css!("shell/sharing/qr.css");
const SHARE_IN_BAR: Sheet = css!("shell/sharing/bar.css");
const AGENDA: Sheet = css!("shell/practice/agenda.css");
const PRACTICE: Sheet = Sheet::All(&[css!("shell/practice/style.css"), SHARE_IN_BAR]);
const CHIPS: Sheet = css!("games/baseball/guesses/chips.css");
const DIGITS: Sheet = css!("games/baseball/guesses/digits.css");
const LAMPS: Sheet = css!("games/baseball/scoreboard/lamps.css");
const SCOREBOARD: Sheet = css!("games/baseball/scoreboard/style.css");
const KEYS: Sheet = css!("games/baseball/keypad/keys.css");
const HELP: Sheet = css!("games/baseball/help.css");
const GUESSES: Sheet = css!("games/baseball/guesses/list.css");
const SIDES: Sheet = css!("games/baseball/guesses/sides.css");
const GUESSING: Sheet = Sheet::All(&[
    LAMPS,
    SCOREBOARD,
    CHIPS,
    DIGITS,
    KEYS,
    css!("games/baseball/keypad/style.css"),
    css!("games/baseball/notes/style.css"),
    HELP,
]);
const DUEL: Sheet = css!("games/baseball/duel/style.css");
const FACTS: Sheet = css!("games/baseball/facts/style.css");
const STEPS: Sheet = css!("games/baseball/steps/style.css");
const CLUE_PAD: Sheet = css!("games/baseball/clue_pad/style.css");
const DOOR: Sheet = css!("screens/room/style.css");
const TILES: Sheet = css!("games/twenty48/board/tiles.css");
const BOARD: Sheet = Sheet::All(&[
    TILES,
    css!("games/twenty48/board/style.css"),
    css!("games/twenty48/help.css"),
    Sheet::Made(games::twenty48::board::computed_style),
]);

const PLAIN: Page = Page {
    path: paths::NOT_FOUND,
    heading: Lang::not_found,
    part: None,
    description: Lang::site_description,
    navigation: Navigation::BackTo(Tab::PLAY),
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
        navigation: Navigation::Tabs(Tab::PLAY),
        module: Some("home"),
        budget_kilobytes: 90,
        styles: &[TABS, LAMPS, TILES, AGENDA, css!("screens/home/style.css")],
        frames: screens::home::cards::frames,
        start: run!(screens::home::view::start),
        extras: run!(screens::home::view::attach_extras),
        ..PLAIN
    },
    Page {
        path: paths::PRACTICE,
        heading: Lang::practice,
        description: Lang::practice_description,
        navigation: Navigation::Tabs(Tab::PRACTICE),
        module: Some("tabs"),
        budget_kilobytes: 90,
        styles: &[TABS, AGENDA, css!("screens/practice/style.css")],
        frames: screens::practice::frames,
        start: run!(screens::practice::view::start),
        ..PLAIN
    },
    Page {
        path: "practice/baseball/",
        heading: Lang::baseball_practice,
        description: Lang::baseball_practice_description,
        navigation: Navigation::BackTo(Tab::PRACTICE),
        module: Some("puzzles"),
        budget_kilobytes: 170,
        styles: &[
            GUESSING,
            GUESSES,
            COACH,
            STEPS,
            PRACTICE,
            css!("games/baseball/practice/style.css"),
        ],
        start: run!(games::baseball::practice::view::start),
        ..PLAIN
    },
    Page {
        path: "practice/2048/",
        heading: Lang::twenty48_practice,
        description: Lang::twenty48_practice_description,
        navigation: Navigation::BackTo(Tab::PRACTICE),
        module: Some("puzzles"),
        budget_kilobytes: 170,
        styles: &[
            BOARD,
            COACH,
            PRACTICE,
            css!("games/twenty48/practice/style.css"),
        ],
        start: run!(games::twenty48::practice::view::start),
        ..PLAIN
    },
    Page {
        path: paths::WORKSHEET,
        heading: Lang::worksheet,
        description: Lang::worksheet_tagline,
        navigation: Navigation::BackTo(Tab::PRACTICE),
        module: Some("puzzles"),
        budget_kilobytes: 170,
        styles: &[CHIPS, DIGITS, css!("games/baseball/worksheet/style.css")],
        start: run!(games::baseball::worksheet::view::start),
        ..PLAIN
    },
    Page {
        path: paths::TOGETHER,
        heading: Lang::together,
        description: Lang::room_tagline,
        navigation: Navigation::Tabs(Tab::TOGETHER),
        module: Some("tabs"),
        budget_kilobytes: 90,
        styles: &[TABS, css!("screens/together/style.css")],
        frames: screens::together::frames,
        start: run!(screens::together::view::start),
        extras: run!(screens::together::view::attach_extras),
        ..PLAIN
    },
    Page {
        path: "baseball/",
        heading: Lang::baseball,
        description: Lang::baseball_tagline,
        module: Some("baseball"),
        budget_kilobytes: 100,
        styles: &[
            GUESSING,
            GUESSES,
            RESULT,
            TIPS,
            COACH,
            FACTS,
            STEPS,
            css!("games/baseball/play/hints.css"),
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
            BOARD,
            COACH,
            RESULT,
            TIPS,
            css!("games/twenty48/play/style.css"),
        ],
        frames: games::twenty48::play::frames,
        start: run!(games::twenty48::play::page::start),
        extras: run!(games::twenty48::play::page::attach_extras),
        ..PLAIN
    },
    Page {
        path: paths::DAILY,
        heading: Lang::my_record,
        part: Some(Lang::daily_puzzle),
        navigation: Navigation::Tabs(Tab::RECORD),
        module: Some("records"),
        budget_kilobytes: 150,
        styles: &[TABS, css!("screens/daily/style.css")],
        start: run!(screens::daily::view::start),
        ..PLAIN
    },
    Page {
        path: paths::HISTORY,
        heading: Lang::my_record,
        part: Some(Lang::history),
        navigation: Navigation::Tabs(Tab::RECORD),
        module: Some("records"),
        budget_kilobytes: 150,
        styles: &[TABS, css!("screens/history/style.css")],
        start: run!(screens::history::view::start),
        ..PLAIN
    },
    Page {
        path: paths::REPLAY,
        heading: Lang::replay,
        description: Lang::replay_description,
        navigation: Navigation::BackOr(Tab::PLAY),
        module: Some("replay"),
        budget_kilobytes: 150,
        styles: &[
            CHIPS,
            DIGITS,
            GUESSES,
            BOARD,
            css!("screens/replay/style.css"),
        ],
        start: run!(screens::replay::page::start),
        ..PLAIN
    },
    Page {
        path: paths::STATISTICS,
        heading: Lang::my_record,
        navigation: Navigation::Tabs(Tab::RECORD),
        module: Some("records"),
        budget_kilobytes: 150,
        styles: &[TABS, css!("screens/statistics/style.css"), COACH],
        start: run!(screens::statistics::view::start),
        extras: run!(screens::statistics::view::attach_extras),
        ..PLAIN
    },
    Page {
        path: paths::BACKUP,
        heading: Lang::my_record,
        part: Some(Lang::backup_and_install),
        navigation: Navigation::Tabs(Tab::RECORD),
        module: Some("records"),
        budget_kilobytes: 150,
        styles: &[TABS],
        start: run!(screens::backup::view::start),
        ..PLAIN
    },
    Page {
        path: paths::REVIEW,
        heading: Lang::review,
        description: Lang::replay_description,
        navigation: Navigation::BackOr(Tab::PLAY),
        module: Some("review"),
        budget_kilobytes: 170,
        styles: &[
            CHIPS,
            DIGITS,
            BOARD,
            COACH,
            css!("screens/review/style.css"),
            GUESSES,
            STEPS,
            css!("games/baseball/review/style.css"),
            css!("games/twenty48/review/style.css"),
        ],
        start: run!(screens::review::view::start),
        ..PLAIN
    },
    Page {
        path: paths::CALCULATOR,
        heading: Lang::calculator,
        description: Lang::calculator_tagline,
        navigation: Navigation::BackTo(Tab::PRACTICE),
        module: Some("study"),
        budget_kilobytes: 170,
        styles: &[
            COACH,
            FACTS,
            STEPS,
            LAMPS,
            SCOREBOARD,
            KEYS,
            CLUE_PAD,
            CHIPS,
            HELP,
            css!("games/baseball/calculator/style.css"),
        ],
        start: run!(games::baseball::calculator::page::start),
        ..PLAIN
    },
    Page {
        path: paths::COMPUTER,
        heading: Lang::against_computer,
        description: Lang::computer_tagline,
        navigation: Navigation::BackTo(Tab::PRACTICE),
        module: Some("study"),
        budget_kilobytes: 170,
        styles: &[
            GUESSING,
            RESULT,
            COACH,
            CLUE_PAD,
            TERMS,
            SIDES,
            css!("games/baseball/computer/style.css"),
        ],
        start: run!(games::baseball::computer::page::start),
        extras: run!(games::baseball::computer::page::attach_extras),
        ..PLAIN
    },
    Page {
        path: paths::ANALYSIS,
        heading: Lang::analysis_board,
        description: Lang::analysis_tagline,
        navigation: Navigation::BackOr(Tab::PRACTICE),
        module: Some("study"),
        budget_kilobytes: 170,
        styles: &[
            BOARD,
            COACH,
            SHARE_IN_BAR,
            css!("games/twenty48/analysis/style.css"),
        ],
        start: run!(games::twenty48::analysis::view::start),
        ..PLAIN
    },
    Page {
        path: paths::DUEL,
        heading: Lang::duel,
        description: Lang::duel_tagline,
        navigation: Navigation::BackTo(Tab::TOGETHER),
        module: Some("duel"),
        budget_kilobytes: 130,
        styles: &[GUESSING, RESULT, TERMS, QR, SIDES, DUEL],
        start: run!(games::baseball::duel::page::start),
        extras: run!(games::baseball::duel::page::attach_extras),
        ..PLAIN
    },
    Page {
        path: paths::PAIR,
        heading: Lang::pair,
        description: Lang::pair_tagline,
        navigation: Navigation::BackTo(Tab::TOGETHER),
        module: Some("pair"),
        budget_kilobytes: 150,
        styles: &[
            GUESSING,
            RESULT,
            TERMS,
            SIDES,
            DUEL,
            css!("games/baseball/pair/style.css"),
        ],
        start: run!(games::baseball::pair::page::start),
        ..PLAIN
    },
    Page {
        path: paths::NEW_ROOM,
        heading: Lang::new_room,
        description: Lang::room_tagline,
        navigation: Navigation::BackTo(Tab::TOGETHER),
        module: Some("room"),
        budget_kilobytes: 170,
        styles: &[TERMS, DOOR],
        start: run!(screens::room::making::start),
        ..PLAIN
    },
    Page {
        path: paths::ROOM,
        heading: Lang::room,
        description: Lang::room_tagline,
        navigation: Navigation::BackTo(Tab::TOGETHER),
        module: Some("room"),
        budget_kilobytes: 170,
        styles: &[
            GUESSING,
            GUESSES,
            BOARD,
            TERMS,
            QR,
            DOOR,
            css!("shell/room/table.css"),
            css!("shell/room/stage.css"),
            css!("games/twenty48/room/style.css"),
        ],
        start: run!(screens::room::door::start),
        ..PLAIN
    },
    Page {
        frames: screens::not_found::frames,
        ..PLAIN
    },
];

impl Page {
    /// What the browser's tab calls it.
    pub const fn name(&self) -> Word {
        match self.part {
            Some(part) => part,
            None => self.heading,
        }
    }

    /// The relative link from this page to the site's root.
    pub fn root(&self) -> &'static str {
        match self.path.matches('/').count() {
            0 => "./",
            1 => "../",
            _ => "../../",
        }
    }
}
