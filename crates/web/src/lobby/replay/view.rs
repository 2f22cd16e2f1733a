use maud::{Markup, html};
use sutja_archive::{Address, AnyRecord, Limit};
use sutja_baseball::Baseball;
use sutja_kit::text::number;
use sutja_kit::{Game, Record};
use sutja_pages::parts::{self, Icon, figure};
use sutja_pages::{Grouped, Lang};
use sutja_twenty48::Twenty48;
use wasm_bindgen_futures::spawn_local;

use super::{Player, Problem, Replay, Showing, resume};
use crate::browser::handover;
use crate::lobby::labels;
use crate::lobby::text_source::{self, Fault};
use crate::play::share;
use crate::shell::{Screen, link};
use crate::ui::{Handler, value_of};

impl Screen for Replay {
    fn view(&self, lang: Lang) -> Markup {
        match &self.showing {
            Showing::Loading => html! {},
            Showing::Form(problem) => self.form(lang, problem.as_ref()),
            Showing::Game(player) => html! {
                @match &player.record {
                    AnyRecord::Baseball(record) => (baseball(lang, record, player)),
                    AnyRecord::Twenty48(record) => (twenty48(lang, record, player)),
                }
                div #playback { (self.transport(lang, player)) (self.uses(lang, player)) }
            },
        }
    }

    fn context(&self, lang: Lang) -> Option<String> {
        let Showing::Game(player) = &self.showing else {
            return None;
        };
        let mut parts = vec![lang.game_name(player.summary.kind).to_owned()];
        parts.extend(labels::traits(lang, &player.summary));
        Some(parts.join(" · "))
    }
}

impl Replay {
    fn form(&self, lang: Lang, problem: Option<&Problem>) -> Markup {
        let this = self.this;
        let open = move |text: Result<String, Fault>| {
            let record = text.and_then(|text| AnyRecord::open(&text).map_err(Fault::Input));
            this.update(|screen| screen.show(record, false));
        };
        html! {
            section.card #form {
                @if let Some(problem) = problem {
                    p.fault #problem role="alert" {
                        @match problem {
                            Problem::NotStored => (lang.replay_missing()),
                            Problem::Refused(fault) => (fault.sentence(lang)),
                        }
                    }
                }
                p.muted #invitation { (lang.replay_open()) }
                (text_source::view(lang, lang.open(), Limit::RECORD, open))
            }
        }
    }

    fn on_player(&self, change: impl Fn(&mut Player) + 'static) -> Handler {
        self.this
            .on(move |screen| screen.player().map_or((), &change))
    }

    fn transport(&self, lang: Lang, player: &Player) -> Markup {
        let (this, position, moves) = (self.this, player.position, player.summary.moves);
        let seek = |label: &str, icon: Icon, position: usize| {
            let handler = self.on_player(move |player| player.seek(position));
            html! { button.button aria-label=(label) data-click=(handler) { (icon) } }
        };
        let scrub = this.on_event(|screen, event| {
            if let (Some(player), Some(position)) = (screen.player(), number(&value_of(event))) {
                player.seek(position);
            }
        });
        let (label, icon) = match player.is_playing() {
            true => (lang.pause(), Icon::PAUSE),
            false => (lang.play_back(), Icon::PLAY),
        };
        html! {
            input type="range" min="0" max=(moves) value=(position) aria-label=(lang.position_in_game())
                data-input=(scrub);
            div.buttons {
                (seek(lang.to_start(), Icon::FIRST, 0))
                (seek(lang.step_back(), Icon::BACK, position.saturating_sub(1)))
                button.button.primary aria-label=(label)
                    data-click=(self.on_player(move |player| player.toggle(this))) { (icon) }
                (seek(lang.step_forward(), Icon::FORWARD, position + 1))
                (seek(lang.to_end(), Icon::LAST, moves))
                button.button data-click=(self.on_player(Player::change_speed)) {
                    span.unseen { (lang.playback_speed()) " " } (player.speed()) "×"
                }
            }
        }
    }

    /// What else can be done with the game.
    fn uses(&self, lang: Lang, player: &Player) -> Markup {
        let share = self.on_player(|player| match &player.record {
            AnyRecord::Baseball(record) => share::open(record),
            AnyRecord::Twenty48(record) => share::open(record),
        });
        let save = self.on_player(|player| {
            let name = format!(
                "sutja-{}-{}.txt",
                player.summary.kind.name(),
                player.summary.id
            );
            handover::download(&name, &player.record.to_string());
        });
        let go_on =
            self.on_player(|player| spawn_local(resume(player.record.slot(), player.summary.id)));
        let same_game = match &player.record {
            AnyRecord::Baseball(record) => Address::challenging(record).slot(),
            AnyRecord::Twenty48(record) => Address::challenging(record).slot(),
        };
        html! {
            div.buttons {
                @if !player.is_own {
                    a.button href=(link(&same_game)) { (lang.try_this_game()) }
                } @else if !player.summary.is_over {
                    button.button data-click=(go_on) { (lang.resume()) }
                }
                button.button data-click=(share) { (lang.share()) }
                button.button data-click=(save) { (lang.save_record()) }
            }
        }
    }
}

fn progress(lang: Lang, player: &Player) -> Markup {
    let (position, moves) = (
        Grouped::from(player.position),
        Grouped::from(player.summary.moves),
    );
    figure(lang.moves(), &format!("{position} / {moves}"))
}

fn baseball(lang: Lang, record: &Record<Baseball>, player: &Player) -> Markup {
    let game = record.game_after(player.position);
    let secret = game
        .revealed_secret()
        .map_or("?".into(), |secret| secret.to_string());
    html! {
        div #scores.figures { (figure(lang.answer(), &secret)) (progress(lang, player)) }
        (parts::guess_list(lang, game.turns()))
    }
}

fn twenty48(lang: Lang, record: &Record<Twenty48>, player: &Player) -> Markup {
    let mut game = record.game_after(player.position.saturating_sub(1));
    let last_move = record.moves()[..player.position].last();
    let step = last_move
        .and_then(|direction| game.play(*direction).ok())
        .filter(|_| player.has_stepped);
    let board = parts::board(
        lang,
        game.board(),
        step.as_ref().map(|step| (step, player.position)),
    );
    parts::play_area(
        lang,
        &Grouped(game.score()).to_string(),
        progress(lang, player),
        board,
    )
}
