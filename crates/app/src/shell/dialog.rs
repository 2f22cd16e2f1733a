//! The page's modal dialog. There is one at a time: opening another replaces it.
#![cfg(target_family = "wasm")]

use std::cell::RefCell;
use std::rc::Rc;

use maud::{Markup, html};
use web_sys::Event;

use super::icon::Icon;
use super::shortcuts;
use crate::platform::browser::closest;
use crate::platform::language::lang;
use crate::platform::ui::{Handler, Model, batch, on, on_event};
use crate::words::{Lang, Word};

type View = Rc<dyn Fn(Lang) -> Markup>;

thread_local! {
    static OPEN: RefCell<Option<View>> = const { RefCell::new(None) };
}

/// `view` is drawn again after every change, and builds its markup with [`plain`] or [`styled`].
pub fn open(view: impl Fn(Lang) -> Markup + 'static) {
    set(Some(Rc::new(view)));
}

pub fn close() {
    set(None);
}

pub fn is_open() -> bool {
    OPEN.with_borrow(Option::is_some)
}

fn set(view: Option<View>) {
    batch(|| OPEN.set(view));
}

pub(super) fn view(lang: Lang) -> Markup {
    OPEN.with_borrow(Clone::clone)
        .map(|view| view(lang))
        .unwrap_or_default()
}

/// Asks before `act`. `words` gives the question, its consequence and the button's label.
pub fn confirm(words: [Word; 3], act: impl Fn() + Clone + 'static) {
    open(move |lang| {
        let [question, consequence, label] = words.map(|word| word(lang));
        let act = act.clone();
        let agree = on(move || {
            close();
            act();
        });
        let body = html! {
            p #dialog-lead { (consequence) }
            div.buttons {
                button.button data-click=(on(close)) { (lang.cancel()) }
                button.button.danger data-click=(agree) { (label) }
            }
        };
        plain("confirm", question, body)
    });
}

pub fn open_help(help: impl Fn(Lang) -> Markup + 'static) {
    open(move |lang| plain("help", lang.help(), help(lang)));
}

/// A handler that closes the dialog and makes a change.
pub fn closing<S>(this: Model<S>, change: impl Fn(&mut S) + 'static) -> Handler {
    this.on(move |state| {
        close();
        change(state);
    })
}

/// A dialog's last row: Cancel, and the button that goes ahead.
/// Enter presses that unless it would drop a game, as a slip of the finger can open the dialog.
pub fn cancel_or(lang: Lang, label: &str, go_ahead: Handler, drops_game: bool) -> Markup {
    let keys = (!drops_game).then_some(shortcuts::GO_AHEAD);
    html! {
        div.buttons #cancel-or-go {
            button.button data-click=(on(close)) { (lang.cancel()) }
            button.button.primary aria-keyshortcuts=[keys] data-click=(go_ahead) { (label) }
        }
    }
}

pub fn plain(id: &str, title: &str, body: Markup) -> Markup {
    styled(id, None, title, body)
}

pub fn styled(id: &str, class: Option<&str>, title: &str, body: Markup) -> Markup {
    let close_from_backdrop = |event: &Event| {
        if closest(event, "dialog > div").is_none() {
            close();
        }
    };
    html! {
        // `close` comes a frame after Escape, and would undo what was opened in between.
        dialog id=(id) class=[class] aria-labelledby="dialog-title" aria-describedby="dialog-lead"
            data-cancel=(on(close)) data-close=(on(close)) data-click=(on_event(close_from_backdrop)) {
            div {
                // The focus starts here, so that a key meant for the game presses no button.
                h2 #dialog-title tabindex="-1" autofocus { (title) }
                (body)
                button.icon-button.close #dialog-close aria-label=(lang().close()) data-click=(on(close)) {
                    (Icon::CLOSE)
                }
            }
        }
    }
}
