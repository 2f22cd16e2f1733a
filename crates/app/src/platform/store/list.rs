//! The one list of everything that is stored in the browser.

/// A table of the IndexedDB database. Backups carry the games that these hold, with their notes.
#[derive(Clone, Copy)]
pub struct Table(pub(super) &'static str);

pub(super) const SLOTS: Table = Table("slots");
pub(super) const HEADS: Table = Table("heads");
pub(super) const MOVES: Table = Table("moves");
pub(super) const SUMMARIES: Table = Table("summaries");
pub(super) const TABLES: [Table; 4] = [SLOTS, HEADS, MOVES, SUMMARIES];

/// A text in `localStorage`. A name that ends in a dot stands for many, each with a key after it.
#[derive(Clone, Copy, PartialEq)]
pub struct Item {
    pub name: &'static str,
    pub(super) is_in_backups: bool,
}

macro_rules! items {
    ($($item:ident: $name:literal, in_backups: $is_in_backups:literal;)+) => {
        $(pub const $item: Item = Item { name: $name, is_in_backups: $is_in_backups };)+
        pub(super) const ITEMS: &[Item] = &[$($item),+];
    };
}

items! {
    LANG: "lang", in_backups: true;
    THEME: "theme", in_backups: true;
    ANIMATION: "animation", in_backups: true;
    SOUND: "sound", in_backups: true;
    VIBRATION: "vibration", in_backups: true;
    LAST_RULES: "rules.", in_backups: true;
    JOURNALS: "journal.", in_backups: false;
    CALCULATOR: "calculator", in_backups: true;
    CONTEST: "computer", in_backups: true;
    TALLIES: "tally.", in_backups: true;
    SEATS: "duel.", in_backups: true;
    ROOMS: "room.", in_backups: true;
    PAIR: "pair", in_backups: true;
    NICKNAME: "nickname", in_backups: true;
    PRACTICE: "practice.", in_backups: true;
    STAYS_IN_APP: "stays-in-app", in_backups: false;
}
