#![cfg(target_family = "wasm")]

use std::cell::RefCell;
use std::rc::Rc;

use maud::{Markup, html};
use sutja_archive::{AnyRecord, with_inner};
use sutja_kit::Record;
use wasm_bindgen_futures::spawn_local;

use super::picture;
use super::state::{Offer, offers};
use crate::game::GameUi;
use crate::platform::handover::{self, Handover};
use crate::platform::language::lang;
use crate::platform::picture::Picture;
use crate::platform::task::Job;
use crate::platform::ui::{self, Model};
use crate::shell::result::Figure;
use crate::shell::{controls, dialog, links};
use crate::words::Lang;

/// How the text that was last sent from somewhere left the page.
#[derive(Clone, Copy)]
pub struct Sending(Model<Option<Handover>>);

impl Sending {
    pub fn nothing_yet() -> Self {
        Self(Model::new(None))
    }

    pub fn send(self, text: String) {
        self.0.update(|handed_over| *handed_over = None);
        spawn_local(async move {
            let how = handover::share(text).await;
            ui::focus(controls::BY_HAND);
            self.0.update(|handed_over| *handed_over = Some(how));
        });
    }

    pub fn view(self, lang: Lang) -> Markup {
        let copied = move || self.0.update(|how| *how = Some(Handover::Copied));
        html! {
            @match &*self.0.read() {
                Some(Handover::Copied) => (controls::copied(lang)),
                Some(Handover::ByHand(text)) => (controls::copy_by_hand(lang, text, copied)),
                Some(Handover::Shared) | None => {}
            }
            @if links::is_loopback_only() { details.muted #loopback { summary { (lang.loopback_only()) } (lang.loopback_advice()) } }
        }
    }
}

pub fn open_any(record: &AnyRecord) {
    with_inner!(AnyRecord, record, record => open(record, |_| Vec::new()));
}

/// The picture shows `figures` too, and is made again when more of them come.
pub fn open<G: GameUi>(record: &Record<G>, figures: impl Fn(Lang) -> Vec<Figure> + 'static) {
    let root = links::public_root();
    let offers = offers(lang(), &root, record);
    let record = record.clone();
    // Safari shares a file only during the tap itself, so it is made beforehand.
    let making = RefCell::new(Job::idle());
    let made = Rc::new(RefCell::new(None));
    let is_saved = Model::new(false);
    show_under(offers, move |lang| {
        // Neither a blank nor a zero is worth showing.
        let mut figures = figures(lang);
        figures.retain(|(_, value)| value.contains(|digit| matches!(digit, '1'..='9')));
        making.borrow_mut().run(Some(figures), |figures| {
            let drawing = picture::draw(lang, &root, &record, &figures).into_string();
            let made = made.clone();
            async move {
                let picture = Picture::from_svg(&drawing, picture::SIDE).await;
                ui::batch(|| made.replace(Some(picture.ok())));
            }
        });
        match made.borrow().clone() {
            Some(None) => html! {},
            made => picture_offer(lang, made.flatten(), is_saved),
        }
    });
}

fn picture_offer(lang: Lang, picture: Option<Picture>, is_saved: Model<bool>) -> Markup {
    let address = picture.as_ref().map(|picture| picture.address.clone());
    let send = ui::on(move || {
        if let Some(picture) = picture.clone() {
            spawn_local(async move {
                let was_shared = picture.share_or_save().await;
                is_saved.update(|is_saved| *is_saved = !was_shared);
            });
        }
    });
    html! {
        div #picture { @if let Some(address) = &address { img src=(address) alt=(lang.picture_of_result()); } }
        button.button.primary #send-picture disabled[address.is_none()] data-click=(send) { (lang.share_picture()) }
        @if *is_saved.read() { p #picture-saved role="alert" { (lang.picture_saved()) } }
    }
}

pub fn show(offers: Vec<Offer>) {
    show_under(offers, |_| html! {});
}

fn show_under(offers: Vec<Offer>, above: impl Fn(Lang) -> Markup + 'static) {
    let sending = Sending::nothing_yet();
    let offers: &[Offer] = offers.leak();
    dialog::open(move |lang| {
        let body = html! {
            (above(lang))
            @for (index, offer) in offers.iter().enumerate() {
                button.button.option id={ "offer-" (index) } data-click=(ui::on(move || sending.send(offer.text.clone()))) {
                    ((offer.name)(lang)) " " small { ((offer.meaning)(lang)) }
                }
            }
            (sending.view(lang))
        };
        dialog::plain("share", lang.share(), body)
    });
}

/// The top bar's button.
pub fn button(lang: Lang, share: ui::Handler) -> Markup {
    html! { button.link #open-share data-click=(share) { (lang.share()) } }
}
