//! Links between the site's pages.
#![cfg(target_family = "wasm")]

use sutja_archive::Query;
use sutja_kit::{Game, GameId, Record};
use web_sys::Url;

use crate::paths;
use crate::platform::browser::{self, html, listen, root, window};
use crate::words::Lang;

/// A link to `path` under the site's root, keeping a language that the address asked for.
pub fn link(path: &str) -> String {
    let (folder, query) = path.split_once('?').unwrap_or((path, ""));
    format!("{}{folder}{}", root(), with_lang(Query::read(query)))
}

/// The same for a path that may have a fragment.
pub fn link_with_fragment(path: &str) -> String {
    let (path, fragment) = path.split_at(path.find('#').unwrap_or(path.len()));
    link(path) + fragment
}

/// Makes the address that of `path`, which is on this page.
pub fn replace_path(path: &str) {
    browser::replace_address(&link_with_fragment(path));
}

/// A private link that is opened over the public one differs only in its fragment, and so loads nothing.
pub fn reload_for_another_seat() {
    listen(&window(), "hashchange", |_| {
        drop(window().location().reload())
    });
}

/// The token of the private link that the page was opened by.
pub fn seat_in_address() -> Option<String> {
    let fragment = Query::read(browser::fragment().trim_start_matches('#'));
    fragment.get("seat").map(String::from)
}

/// A link to the page at `path`, showing the stored game `id`.
pub fn link_to_game(path: &str, id: GameId) -> String {
    link(&paths::of_game(path, id))
}

/// A link to the page at `path` that carries `record`, which need not be stored.
pub fn link_to_record<G: Game>(path: &str, record: &Record<G>) -> String {
    format!("{}#{}", link(path), sutja_archive::link::write(record))
}

pub fn go_to(path: &str) {
    let _ = window().location().assign(&link(path));
}

/// Rewrites this page's query, but for its language.
pub fn replace_query(query: Query) {
    browser::replace_query(&with_lang(query));
}

fn with_lang(query: Query) -> Query {
    let asked = browser::query().get("lang").and_then(Lang::read);
    query.with("lang", asked.map(Lang::code))
}

/// The site's root as a friend would reach it.
pub fn public_root() -> String {
    html()
        .get_attribute("data-public-url")
        .unwrap_or_else(own_root)
}

pub(super) fn own_root() -> String {
    let here = window().location().href().unwrap_or_default();
    Url::new_with_base(&root(), &here).map_or(root(), |url| url.href())
}

pub fn is_loopback_only() -> bool {
    let host = Url::new(&public_root())
        .map(|url| url.hostname())
        .unwrap_or_default();
    host.starts_with("127.") || host.ends_with("localhost") || host == "[::1]" || host == "0.0.0.0"
}
