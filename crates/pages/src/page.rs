use sutja_archive::Kind;

use crate::Lang;

/// A file of the site that a browser can open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Game(Kind),
    Daily,
    History,
    Replay,
    Statistics,
    Backup,
    NotFound,
}

/// A WebAssembly module. Home and each game have their own, so that they open without the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Module {
    Baseball,
    Twenty48,
    Home,
    Lobby,
}

impl Page {
    pub const ALL: [Self; 9] = [
        Self::Home,
        Self::Game(Kind::Baseball),
        Self::Game(Kind::Twenty48),
        Self::Daily,
        Self::History,
        Self::Replay,
        Self::Statistics,
        Self::Backup,
        Self::NotFound,
    ];

    /// The address, from the site's root.
    pub fn path(self) -> &'static str {
        match self {
            Self::Home => "",
            Self::Game(Kind::Baseball) => "baseball/",
            Self::Game(Kind::Twenty48) => "2048/",
            Self::Daily => "daily/",
            Self::History => "history/",
            Self::Replay => "replay/",
            Self::Statistics => "stats/",
            Self::Backup => "backup/",
            Self::NotFound => "404.html",
        }
    }

    /// The relative link from this page to the site's root.
    pub fn root(self) -> &'static str {
        match self {
            Self::Home | Self::NotFound => "./",
            _ => "../",
        }
    }

    pub fn module(self) -> Option<Module> {
        match self {
            Self::Game(Kind::Baseball) => Some(Module::Baseball),
            Self::Game(Kind::Twenty48) => Some(Module::Twenty48),
            Self::Home => Some(Module::Home),
            Self::NotFound => None,
            _ => Some(Module::Lobby),
        }
    }

    pub fn heading(self, lang: Lang) -> &'static str {
        match self {
            Self::Home => lang.site_name(),
            Self::Game(kind) => lang.game_name(kind),
            Self::Daily => lang.daily_puzzle(),
            Self::History => lang.history(),
            Self::Replay => lang.replay(),
            Self::Statistics => lang.statistics(),
            Self::Backup => lang.backup_and_install(),
            Self::NotFound => lang.not_found(),
        }
    }

    /// The title of the browser's tab.
    pub fn title(self, lang: Lang) -> String {
        match self {
            Self::Home => [lang.site_name(), lang.both_games()].join(" · "),
            _ => [self.heading(lang), lang.site_name()].join(" · "),
        }
    }

    pub fn description(self, lang: Lang) -> &'static str {
        match self {
            Self::Game(kind) => lang.tagline(kind),
            Self::Replay => lang.replay_description(),
            _ => lang.site_description(),
        }
    }
}

impl Module {
    /// The name in the entry crate's and the built files' names.
    pub fn name(self) -> &'static str {
        match self {
            Self::Baseball => "baseball",
            Self::Twenty48 => "twenty48",
            Self::Home => "home",
            Self::Lobby => "lobby",
        }
    }
}
