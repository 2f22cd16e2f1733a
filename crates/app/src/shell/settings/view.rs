//! The settings live as attributes of `<html>`, where `boot.js` puts them before the first
//! paint and where the style sheet reads them.
#![cfg(target_family = "wasm")]

use std::cell::Cell;

use maud::{Markup, html};
use wasm_bindgen_futures::spawn_local;

use crate::platform::browser::{self, document, html};
use crate::platform::language;
use crate::platform::store::StorageFailure;
use crate::platform::store::list::{ANIMATION, Item, LANG, SOUND, THEME, VIBRATION};
use crate::platform::ui::{batch, on};
use crate::shell::controls::{Choice, choices};
use crate::shell::dialog;
use crate::shell::notices::{self, Notice};
use crate::words::{Lang, Word};

/// One setting: where it is stored, its attribute, and its values with their labels.
struct Setting {
    item: Item,
    attribute: &'static str,
    legend: Word,
    values: &'static [(&'static str, Word)],
}

const SETTINGS: &[Setting] = &[
    Setting {
        item: LANG,
        attribute: "lang",
        legend: Lang::language,
        values: &[("ko", |_| "한국어"), ("en", |_| "English")],
    },
    Setting {
        item: THEME,
        attribute: "data-theme",
        legend: Lang::theme,
        values: &[
            ("system", Lang::theme_system),
            ("light", Lang::theme_light),
            ("dark", Lang::theme_dark),
        ],
    },
    Setting {
        item: ANIMATION,
        attribute: "data-animation",
        legend: Lang::animation,
        values: &[
            ("off", Lang::switched_off),
            ("slow", Lang::animation_slow),
            ("normal", Lang::animation_normal),
            ("fast", Lang::animation_fast),
        ],
    },
    Setting {
        item: SOUND,
        attribute: "data-sound",
        legend: Lang::sound,
        values: OFF_OR_ON,
    },
    Setting {
        item: VIBRATION,
        attribute: "data-vibration",
        legend: Lang::vibration,
        values: OFF_OR_ON,
    },
];

const OFF_OR_ON: &[(&str, Word)] = &[("off", Lang::switched_off), ("on", Lang::switched_on)];

thread_local! {
    /// A language that is slow to arrive must not undo a later choice.
    static LAST_CHOSEN: Cell<Option<Lang>> = const { Cell::new(None) };
}

pub fn start() {
    if browser::query()
        .get("lang")
        .is_some_and(|tag| Lang::read(tag).is_none())
    {
        notices::show_bad_query("lang", Some("ko, en".into()));
    }
    colour_browser_bar();
}

pub fn open() {
    dialog::open(|lang| {
        let body = html! { @for setting in SETTINGS { (setting.view(lang)) } };
        dialog::plain("settings", lang.settings(), body)
    });
}

/// Takes a backup's value for `item`. One that a setting does not offer is passed over.
pub async fn adopt(item: Item, key: &str, value: &str) -> Result<(), StorageFailure> {
    let Some(setting) = SETTINGS.iter().find(|setting| setting.item == item) else {
        return item.set_at(key, Some(value));
    };
    if let Some((value, _)) = setting.values.iter().find(|(known, _)| *known == value) {
        setting.choose(value).await;
    }
    Ok(())
}

impl Setting {
    fn view(&'static self, lang: Lang) -> Markup {
        let current = html().get_attribute(self.attribute);
        let options = self.values.iter().map(|(value, label)| Choice {
            label: label(lang).into(),
            chosen: current.as_deref() == Some(value),
            choose: on(|| spawn_local(self.choose(value))),
        });
        choices(
            self.item.name,
            (self.legend)(lang),
            &options.collect::<Vec<_>>(),
        )
    }

    async fn choose(&self, value: &str) {
        if let Some(lang) = Lang::read(value) {
            LAST_CHOSEN.set(Some(lang));
            let is_loaded = language::load(lang).await;
            if LAST_CHOSEN.get() != Some(lang) {
                return;
            }
            if !is_loaded {
                dialog::close();
                return notices::show(Notice::LanguageMissing);
            }
            notices::hide(&Notice::LanguageMissing);
        }
        batch(|| self.apply(value));
    }

    fn apply(&self, value: &str) {
        let _ = html().set_attribute(self.attribute, value);
        // Unsaved, it still holds for this page.
        let _ = self.item.set(Some(value));
        // A language in the address would win again at the next reload.
        let query = browser::query();
        if query.get(self.item.name).is_some() {
            browser::replace_query(&query.with(self.item.name, Some(value)));
        }
        colour_browser_bar();
    }
}

/// Makes the `theme-color` of the chosen theme the one that applies.
fn colour_browser_bar() {
    let theme = html().get_attribute("data-theme").unwrap_or_default();
    for scheme in ["light", "dark"] {
        let media = match theme.as_str() {
            chosen if chosen == scheme => "all".into(),
            "light" | "dark" => "not all".into(),
            _ => format!("(prefers-color-scheme:{scheme})"),
        };
        if let Some(meta) = document().get_element_by_id(&format!("bar-{scheme}")) {
            let _ = meta.set_attribute("media", &media);
        }
    }
}
