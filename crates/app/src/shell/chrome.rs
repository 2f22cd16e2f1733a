use maud::{Markup, html};

use super::icon::Icon;
use super::navigation::Navigation;
use crate::paths;
use crate::words::{Lang, Word};

/// The title of the browser's tab, on the page at `path`.
pub fn title(lang: Lang, path: &str, name: Word) -> String {
    let tail = if path == paths::HOME {
        lang.both_games()
    } else {
        lang.site_name()
    };
    [name(lang), tail].join(" · ")
}

/// The bar on every page. `context` says which game this is, where that is not obvious.
pub fn top_bar(
    lang: Lang,
    heading: &str,
    navigation: Navigation,
    link: &dyn Fn(&str) -> String,
    context: Option<&str>,
    actions: Markup,
) -> Markup {
    html! {
        (navigation.back(lang, link))
        div.title {
            h1 { (heading) }
            @if let Some(context) = context { p { (context) } }
        }
        (navigation.tabs(lang, link))
        (actions)
    }
}

/// A link in a list of them. `action` says what following it does, where that is news.
pub fn row(
    href: String,
    icon: Option<Icon>,
    name: &str,
    detail: &str,
    action: Option<&str>,
) -> Markup {
    html! {
        a.row href=(href) {
            @if let Some(icon) = icon { (icon) }
            span { (name) " " small { (detail) } } " "
            @if let Some(action) = action { b { (action) } }
            (Icon::FORWARD)
        }
    }
}

/// A labelled number.
pub fn figure(label: &str, value: &str) -> Markup {
    html! {
        div.figure role="group" aria-label=(label) {
            span aria-hidden="true" { (label) } " " strong { (value) }
        }
    }
}

/// A bar that repeats what the text beside it says.
pub fn meter(percent: u8) -> Markup {
    html! { svg.meter aria-hidden="true" { rect width={ (percent) "%" } height="100%" rx="3" {} } }
}
