#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::{DealChoice, Listed};
use sutja_kit::{Game, Kept};
use sutja_twenty48::{Size, Twenty48};

use super::coaching::speed_name;
use super::state::{Coaching, Play, Popup, Speed};
use crate::games::twenty48::board::Slider;
use crate::games::twenty48::help;
use crate::platform::ui::{Model, on};
use crate::shell::controls::{Choice, choices};
use crate::shell::notices::{self, Notice};
use crate::shell::result::{self, Report};
use crate::shell::session::keeping::chance;
use crate::shell::session::state::Player;
use crate::shell::{dialog, shortcuts};
use crate::words::{Grouped, Lang};

pub fn effect(this: Model<Play>) -> impl FnMut(&mut Play) {
    move |play| match play.to_open.take() {
        Some(Popup::Help) => dialog::open_help(move |lang| help(lang, &this.read())),
        Some(Popup::NewGame) => dialog::open(move |lang| new_game(lang, this)),
        Some(Popup::Autoplay) => dialog::open(move |lang| autoplay(lang, this)),
        Some(Popup::Result) => result::open(this, &play.session, report),
        Some(Popup::NoCoach) => notices::show(Notice::NoCoach(Twenty48::KIND)),
        None => {}
    }
}

fn help(lang: Lang, play: &Play) -> Markup {
    let mut keys = vec![(shortcuts::NEW_GAME, lang.new_game())];
    if play.session.allows_aids() {
        keys.extend([(shortcuts::HINT, lang.hint()), ("Backspace", lang.undo())]);
    }
    help::view(lang, Some(&lang.twenty48_ending(play.goal())), &keys)
}

fn report(lang: Lang, this: Model<Play>, play: &Play) -> Option<Report> {
    let record = play.session.record()?;
    let game = record.game();
    let size = game.board().size();
    let mut actions = Vec::new();
    if !game.is_over() {
        actions.push((lang.keep_going(), on(dialog::close)));
    } else if record.allows_undo() {
        let again = dialog::closing(this, move |play| play.play_new(size.into(), chance()));
        actions.push((lang.play_again(), again));
        actions.push((lang.undo(), dialog::closing(this, Play::undo)));
    }
    let has_aided_best = play.is_aided() && play.best_score() > game.score();
    let mut figures = vec![(lang.highest_tile_label(), game.highest_tile().to_string())];
    if !Twenty48::has_coach(record.setup()) {
        let moves = Grouped::from(record.moves().len());
        figures.push((lang.moves_made(), moves.to_string()));
    }
    let is_goal = !game.is_over() || play.has_just_made_goal();
    let aided_best = has_aided_best.then(|| lang.aided_best(Grouped(play.best_score())));
    let stuck = (is_goal && game.is_over()).then(|| lang.board_is_stuck().into());
    Some(Report {
        title: if is_goal {
            lang.reached_goal(play.goal())
        } else {
            lang.game_over().into()
        },
        is_celebrated: is_goal || play.is_new_best(),
        emblem: html! { @if is_goal { i class={ "emblem tile-" (play.goal().ilog2()) } data-value=(play.goal()) {} } },
        headline: lang.points(Grouped(game.score())),
        details: stuck.into_iter().chain(aided_best).collect(),
        figures,
        actions,
    })
}

fn new_game(lang: Lang, this: Model<Play>) -> Markup {
    let play = this.read();
    let sizes = Size::ALL.map(|size| Choice {
        label: lang.size(size),
        chosen: size == play.size_to_start,
        choose: this.on(move |play| play.size_to_start = size),
    });
    let start = dialog::closing(this, |play| {
        play.play_new(play.size_to_start.into(), chance())
    });
    let body = html! {
        (choices("size", lang.board_size(), &sizes))
        @if let Some(warning) = play.session.warning_for(lang, &play.size_to_start.into()) {
            p.muted #dialog-lead { (warning) }
        }
        (dialog::cancel_or(lang, lang.start_new(), start, play.session.is_under_way()))
        @if matches!(play.session.address().choice, DealChoice::Seed(_)) {
            button.link #repeat data-click=(dialog::closing(this, |play| play.begin(chance()))) {
                @if play.session.is_under_way() { (lang.abandon_and_repeat()) } @else { (lang.same_start()) }
            }
        }
    };
    dialog::plain("new-game-choices", lang.new_game(), body)
}

fn autoplay(lang: Lang, this: Model<Play>) -> Markup {
    let speeds = Speed::ALL.map(|speed| Choice {
        label: speed_name(lang, speed).into(),
        chosen: speed == this.read().speed,
        choose: this.on(move |play| play.speed = speed),
    });
    let start = dialog::closing(this, |play| play.coaching = Coaching::Choosing);
    let body = html! {
        (choices("speed", lang.speed(), &speeds))
        p.muted #dialog-lead { (lang.autoplay_terms()) }
        (dialog::cancel_or(lang, lang.begin(), start, false))
    };
    dialog::plain("autoplay-choices", lang.autoplay_title(), body)
}
