//! Putting a screen on the page.
#![cfg(target_family = "wasm")]

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use maud::{Markup, html};
use wasm_bindgen_futures::spawn_local;
use web_sys::KeyboardEvent;

use super::links::link;
use super::navigation::{Navigation, Tab};
use super::{chrome, dialog, keys, notices, place, settings, shortcuts};
use crate::paths;
use crate::platform::browser::{closest, document, listen, window};
use crate::platform::language::lang;
use crate::platform::ui::{self, Model, on};
use crate::words::{Lang, Word};

/// How a state is shown. `this` is the state's own model, for handlers.
pub trait Screen: Sized + 'static {
    /// The content of the page's `main`.
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup;

    /// A line under the page's heading.
    fn context(&self, _lang: Lang) -> Option<String> {
        None
    }

    /// What the top bar offers before the settings.
    fn actions(&self, _this: Model<Self>, _lang: Lang) -> Markup {
        html! {}
    }

    /// What the tab's title says first, for a player who is in another tab.
    fn call_for_attention(&self, _lang: Lang) -> Option<&'static str> {
        None
    }

    /// A key was pressed that belongs to no dialog and no shortcut of the browser.
    fn press(&mut self, _key: &KeyboardEvent) {}

    /// A number for what is in view, once there is something. Back finds it [again](place).
    fn place(&self) -> Option<usize> {
        None
    }

    /// Until it first is, the page keeps its first frame, and keys wait.
    fn is_ready(&self) -> bool {
        true
    }
}

/// Makes the browser do what a state wants. It runs before every drawing.
type Effect<S> = Box<dyn FnMut(&mut S)>;

struct Shown<S: 'static> {
    model: Model<S>,
    effects: RefCell<Vec<Effect<S>>>,
    has_restored: Cell<bool>,
}

trait AnyShown: Any {
    fn draw(&self) -> Option<[Markup; 4]>;

    fn press(&self, key: &KeyboardEvent);

    fn place(&self) -> Option<usize>;
}

/// What the top bar says of a page.
#[derive(Clone, Copy)]
pub struct Whereabouts {
    pub path: &'static str,
    pub name: Word,
    pub heading: Word,
    pub navigation: Navigation,
}

thread_local! {
    static PAGE: Cell<Whereabouts> = const {
        Cell::new(Whereabouts { path: paths::HOME, name: |_| "", heading: |_| "", navigation: Navigation::Tabs(Tab::PLAY) })
    };
    static SHOWN: RefCell<Option<Rc<dyn AnyShown>>> = const { RefCell::new(None) };
    static HAS_DRAWN: Cell<bool> = const { Cell::new(false) };
}

fn shown() -> Option<Rc<dyn AnyShown>> {
    SHOWN.with_borrow(Clone::clone)
}

/// Readies the page for its first [`show`].
pub fn take_over(page: Whereabouts) {
    PAGE.set(page);
    ui::mount(|| shown()?.draw());
    settings::start();
    notices::warn_of_app_browser();
    // What stands beside a game depends on the room.
    listen(&window(), "resize", |_| ui::redraw());
    listen(&document(), "click", |event| {
        if event.is_trusted()
            && let Some(control) = closest(&event, "a, .link, .primary")
            && let Some(place) = shown().and_then(|shown| shown.place())
        {
            place::remember(place, &control);
        }
    });
    listen(&document(), "keydown", |event| {
        if let (Some(key), Some(shown)) = (keys::for_page(event), shown())
            && !shortcuts::press(&key)
            && !dialog::is_open()
        {
            shown.press(&key);
        }
    });
}

/// Shows `model` in place of any earlier screen, whose effects end.
pub fn show<S: Screen>(model: Model<S>, effect: impl FnMut(&mut S) + 'static) {
    let effects = RefCell::new(vec![Box::new(effect) as Effect<S>]);
    let shown = Shown {
        model,
        effects,
        has_restored: Cell::new(false),
    };
    ui::batch(|| SHOWN.set(Some(Rc::new(shown))));
}

/// Gives the screen in view a further effect, which `make` builds for its model.
pub fn extend<S: Screen, E: FnMut(&mut S) + 'static>(make: impl FnOnce(Model<S>) -> E) {
    let shown = shown().and_then(|shown| (shown as Rc<dyn Any>).downcast::<Shown<S>>().ok());
    if let Some(shown) = shown {
        let effect = Box::new(make(shown.model));
        ui::batch(|| shown.effects.borrow_mut().push(effect));
    }
}

impl<S: Screen> AnyShown for Shown<S> {
    fn draw(&self) -> Option<[Markup; 4]> {
        let this = self.model;
        for effect in self.effects.borrow_mut().iter_mut() {
            this.update(effect);
        }
        let screen = this.read();
        if !HAS_DRAWN.get() {
            if !screen.is_ready() {
                return None;
            }
            HAS_DRAWN.set(true);
            spawn_local(keys::release_early_ones());
        }
        if screen.place().is_some() && !self.has_restored.replace(true) {
            ui::after_drawing(|| _ = place::restore());
        }
        let lang = lang();
        set_title(lang, screen.call_for_attention(lang));
        Some([
            top_bar(lang, screen.context(lang), screen.actions(this, lang)),
            notices::view(lang),
            screen.view(this, lang),
            dialog::view(lang),
        ])
    }

    fn press(&self, key: &KeyboardEvent) {
        self.model.update(|screen| screen.press(key));
    }

    fn place(&self) -> Option<usize> {
        self.model.read().place()
    }
}

fn set_title(lang: Lang, call: Option<&str>) {
    let Whereabouts { path, name, .. } = PAGE.get();
    let call = call.map(|call| ["● ", call, " · "].concat());
    let title = call.unwrap_or_default() + &chrome::title(lang, path, name);
    if document().title() != title {
        document().set_title(&title);
    }
}

fn top_bar(lang: Lang, context: Option<String>, actions: Markup) -> Markup {
    let page = PAGE.get();
    let actions = html! {
        (actions)
        button.link #open-settings data-click=(on(settings::open)) { (lang.settings()) }
    };
    chrome::top_bar(
        lang,
        (page.heading)(lang),
        page.navigation,
        &link,
        context.as_deref(),
        actions,
    )
}
