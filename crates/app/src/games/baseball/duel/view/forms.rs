//! Choosing a secret: to make a duel, to join one, or for a rematch.

use maud::{Markup, html};
use sutja_together::duel::Side;

use super::{ask_to_resign, trouble};
use crate::games::baseball::duel::state::Client;
use crate::games::baseball::rule_choices::Chooser;
use crate::games::baseball::secret_field;
use crate::games::baseball::shown_duel::ShownDuel;
use crate::platform::browser;
use crate::platform::server::new_token;
use crate::platform::ui::{self, Model, value_of};
use crate::shell::dialog;
use crate::words::Lang;

pub fn create(lang: Lang, this: Model<Client>, client: &Client) -> Markup {
    let chooser = Chooser {
        this,
        rules: client.form.rules,
        choose: |client, rules| client.edit_form(|form| form.rules = rules),
    };
    html! {
        p.muted { (lang.duel_tagline()) }
        form #create data-submit=(this.on(|client| client.create(&new_token()))) {
            (chooser.folded(lang))
            (secret_field(lang, this, client))
            (nickname_field(lang, this, client))
            (send_button(lang, client, lang.create_duel()))
        }
    }
}

/// For the friend who opened the link, and for a player who is offered a rematch.
pub fn join(lang: Lang, this: Model<Client>, client: &Client, duel: &ShownDuel) -> Markup {
    let is_rematch = duel.view.you.is_some();
    html! {
        h2 {
            @match &duel.view.seat(Side::First).nickname {
                _ if is_rematch => (lang.rematch_offered()),
                Some(name) => (lang.challenged_by(name)),
                None => (lang.challenged()),
            }
        }
        p.muted {
            @if is_rematch { (lang.rematch_swaps()) } @else { (lang.choose_your_secret()) }
            br; (lang.baseball_rules(&duel.rules))
        }
        form #join data-submit=(this.on(|client| client.join(&new_token(), browser::now()))) {
            (secret_field(lang, this, client))
            @if is_rematch {
                (send_button(lang, client, lang.accept_rematch()))
                button.button #decline type="button" data-click=(ask_to_resign(this)) { (lang.decline()) }
                (trouble::unsent(lang, this, client))
            } @else {
                (nickname_field(lang, this, client))
                (send_button(lang, client, lang.join_duel()))
            }
        }
    }
}

pub fn open_rematch(this: Model<Client>) {
    this.update(|client| client.edit_form(|form| form.secret.clear()));
    dialog::open(move |lang| {
        let client = this.read();
        let body = html! {
            p.muted #dialog-lead { (lang.rematch_swaps()) }
            form data-submit=(this.on(Client::offer_rematch)) {
                (secret_field(lang, this, &client))
                (send_button(lang, &client, lang.ask_for_rematch()))
            }
        };
        dialog::plain("rematch", lang.rematch(), body)
    });
    ui::focus(secret_field::ID);
}

fn secret_field(lang: Lang, this: Model<Client>, client: &Client) -> Markup {
    let choose = |client: &mut Client, secret| client.edit_form(|form| form.secret = secret);
    secret_field::view(lang, this, client.rules(), &client.form.secret, choose)
}

fn nickname_field(lang: Lang, this: Model<Client>, client: &Client) -> Markup {
    let typed =
        this.on_event(|client, event| client.edit_form(|form| form.nickname = value_of(event)));
    html! {
        label #nickname {
            span.label { (lang.nickname()) }
            input.field type="text" autocomplete="nickname" value=(client.form.nickname) data-input=(typed);
        }
    }
}

fn send_button(lang: Lang, client: &Client, label: &str) -> Markup {
    html! {
        @if let Some(refusal) = client.refusal {
            p.fault #refusal role="alert" { (refusal.sentence(lang, &client.rules())) }
        }
        button.button.primary #send aria-busy=(client.form.is_sending) { (label) }
    }
}
