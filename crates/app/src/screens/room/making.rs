//! `room/new/`: the host chooses a room's terms.
#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_baseball::Rules;
use sutja_together::Typed;
use sutja_together::room::{Contest, Create, LONGEST_RACE_SECONDS, Made};
use sutja_twenty48::Size;
use wasm_bindgen_futures::spawn_local;

use super::door::needs_server;
use crate::games::baseball::rule_choices::Chooser;
use crate::paths;
use crate::platform::browser::window;
use crate::platform::server;
use crate::platform::ui::Model;
use crate::shell::controls::{Choice, choices};
use crate::shell::links::link_with_fragment;
use crate::shell::room::failure::Failure;
use crate::shell::room::seat::RoomSeat;
use crate::shell::screen::{self, Screen};
use crate::shell::shortcuts;
use crate::words::Lang;

const ROUNDS: [u32; 4] = [1, 3, 5, 10];
const USUAL_MINUTES: u32 = 3;

#[derive(Clone, Copy, PartialEq)]
struct Terms {
    contest: Contest,
    rounds: u32,
    seconds: u32,
    own_nicknames: bool,
}

struct Making {
    terms: Terms,
    /// Sending the same terms again with it makes no second room.
    token: String,
    failure: Option<Failure>,
    is_busy: bool,
}

pub fn start() {
    let making = Making {
        terms: Terms {
            contest: Contest::Baseball(Rules::default()),
            rounds: 3,
            seconds: 60 * USUAL_MINUTES,
            own_nicknames: true,
        },
        token: server::new_token(),
        failure: None,
        is_busy: false,
    };
    screen::show(Model::new(making), |_| {});
}

fn minutes_offered(contest: Contest) -> [u32; 5] {
    match contest {
        Contest::Baseball(_) => [2, USUAL_MINUTES, 5, 10, 24 * 60],
        Contest::Twenty48(_) => [1, 2, USUAL_MINUTES, 5, 10],
    }
}

impl Making {
    fn choose(&mut self, mut terms: Terms) {
        if !minutes_offered(terms.contest).contains(&(terms.seconds / 60)) {
            terms.seconds = 60 * USUAL_MINUTES;
        }
        // A group chat that wants another day can add it.
        if terms.seconds > LONGEST_RACE_SECONDS && terms.seconds != self.terms.seconds {
            terms.rounds = 1;
        }
        self.terms = terms;
        self.token = server::new_token();
        self.failure = None;
    }

    fn create(&mut self, this: Model<Self>, lang: Lang) {
        if std::mem::replace(&mut self.is_busy, true) {
            return;
        }
        let call = Create {
            game: Typed::Text(self.terms.contest.game().into()),
            rules: Some(self.terms.contest.rules()),
            rounds: Some(self.terms.rounds),
            seconds: Some(self.terms.seconds),
            own_nicknames: Some(self.terms.own_nicknames),
            lang: Some(lang.code().into()),
            token: Some(self.token.clone()),
        };
        spawn_local(async move {
            match server::post("rooms", None, &call).await {
                Ok(Made { id, code, token }) => {
                    let seat = RoomSeat::new(&code, &id, &token);
                    let path = seat
                        .keep()
                        .map_or(seat.private_path(), |()| paths::room(&code));
                    // In the form's place, so that going back does not offer to send it again.
                    let _ = window().location().replace(&link_with_fragment(&path));
                }
                Err(code) => this.update(|making| {
                    making.failure = Some(code.into());
                    making.is_busy = false;
                }),
            }
        });
    }
}

impl Screen for Making {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        if !server::exists() {
            return needs_server(lang);
        }
        let terms = self.terms;
        let offer = |label: &str, offered: Terms| Choice {
            label: label.into(),
            chosen: offered == terms,
            choose: this.on(move |making| making.choose(offered)),
        };
        let games = [
            (lang.baseball(), Contest::Baseball(Rules::default())),
            ("2048", Contest::Twenty48(Size::default())),
        ];
        let games = games.map(|(name, contest)| Choice {
            chosen: contest.game() == terms.contest.game(),
            ..offer(name, Terms { contest, ..terms })
        });
        let rounds = ROUNDS.map(|rounds| offer(&rounds.to_string(), Terms { rounds, ..terms }));
        let times = minutes_offered(terms.contest).map(|minutes| {
            let seconds = 60 * minutes;
            offer(&lang.duration(seconds), Terms { seconds, ..terms })
        });
        let nicknames = [
            (lang.nicknames_free(), true),
            (lang.nicknames_given(), false),
        ]
        .map(|(label, own_nicknames)| {
            offer(
                label,
                Terms {
                    own_nicknames,
                    ..terms
                },
            )
        });
        html! {
            section.card #terms {
                p.muted { (lang.room_tagline()) }
                form #create data-submit=(this.on(move |making| making.create(this, lang))) {
                    (choices("game", lang.which_game(), &games))
                    (choices("rounds", lang.how_many_rounds(), &rounds))
                    (choices("time", lang.time_for_a_round(), &times))
                    @if terms.seconds > LONGEST_RACE_SECONDS { p.muted #a-day { (lang.a_day_means()) } }
                    (choices("nicknames", lang.nicknames(), &nicknames))
                    @match terms.contest {
                        Contest::Baseball(rules) => {
                            @let choose = |making: &mut Self, rules| making.choose(Terms { contest: Contest::Baseball(rules), ..making.terms });
                            (Chooser { this, rules, choose }.folded(lang))
                        }
                        Contest::Twenty48(_) => {
                            @let size = |size| offer(&lang.size(size), Terms { contest: Contest::Twenty48(size), ..terms });
                            (choices("size", lang.board_size(), &Size::ALL.map(size)))
                        }
                    }
                    @if let Some(failure) = self.failure { p.fault #refusal role="alert" { (lang.room_failure(failure, None)) } }
                    button.button.primary #send aria-keyshortcuts=(shortcuts::GO_AHEAD) aria-busy=(self.is_busy) { (lang.new_room()) }
                }
            }
        }
    }
}
