//! The share dialog: a spoiler-free result, a challenge and a replay link.

use maud::{Markup, html};
use sutja_archive::{Address, Kept, Wish, link};
use sutja_baseball::Baseball;
use sutja_kit::{Game, Outcome, Record};
use sutja_pages::{Grouped, Lang, Page};
use sutja_twenty48::Twenty48;
use wasm_bindgen_futures::spawn_local;
use web_sys::Url;

use crate::browser::handover::{self, Handover};
use crate::browser::{html, window};
use crate::shell::{controls, dialog, lang};
use crate::ui::{self, Model};

pub trait Shareable: Kept {
    /// The rules and the result, with nothing that would help someone solve the same game.
    fn result_lines(&self, lang: Lang) -> String;

    /// The number that a challenge link asks a friend to beat.
    fn result_to_beat(&self) -> u64;

    fn challenge_line(lang: Lang, result_to_beat: u64) -> String;
}

impl Shareable for Baseball {
    fn result_lines(&self, lang: Lang) -> String {
        let mut lines = lang.baseball_rules(self.rules()) + "\n";
        lines += &match self.outcome() {
            Outcome::Won => lang.solved_in(self.result()),
            Outcome::Lost => lang.unsolved().into(),
            Outcome::Undecided => lang.tries_so_far(self.result()),
        };
        for turn in self.turns() {
            lines.push('\n');
            lines += &"🔶".repeat(turn.clue.strikes().into());
            lines += &"🟢".repeat(turn.clue.balls().into());
            lines.extend(turn.clue.is_out().then_some('❌'));
        }
        lines
    }

    /// 0 stands for a game that was not solved.
    fn result_to_beat(&self) -> u64 {
        if self.outcome() == Outcome::Won {
            self.result()
        } else {
            0
        }
    }

    fn challenge_line(lang: Lang, tries: u64) -> String {
        match tries {
            0 => lang.challenge_unsolved().into(),
            _ => lang.challenge_tries(tries),
        }
    }
}

impl Shareable for Twenty48 {
    fn result_lines(&self, lang: Lang) -> String {
        let (size, points) = (
            lang.size(self.board().size()),
            lang.points(Grouped(self.score())),
        );
        format!(
            "{size}\n{points} · {}",
            lang.highest_tile(self.highest_tile())
        )
    }

    fn result_to_beat(&self) -> u64 {
        self.score()
    }

    fn challenge_line(lang: Lang, score: u64) -> String {
        lang.challenge_points(Grouped(score))
    }
}

struct Sharing {
    this: Model<Self>,
    /// The result, the challenge and the replay link.
    texts: [String; 3],
    handed_over: Option<Handover>,
}

pub fn open<G: Shareable>(record: &Record<G>) {
    let (lang, root) = (lang(), public_root());
    let mut own_address = Address::of(record);
    let mut heading = format!("{} {}", lang.site_name(), lang.game_name(G::KIND));
    match own_address.wish {
        Wish::Day(day) => heading += &format!(" · {} {day}", lang.daily_puzzle()),
        _ => own_address.wish = Wish::Any,
    }
    for aid in record.aids().iter() {
        heading += &format!(" · {}", lang.aid(aid));
    }
    let game = record.game();
    let to_beat = game.result_to_beat().to_string();
    let challenge = Address::challenging(record)
        .query()
        .with("beat", Some(&to_beat));
    show([
        format!(
            "{heading}\n{}\n{root}{}",
            game.result_lines(lang),
            own_address.slot()
        ),
        format!("{root}{}{challenge}", Page::Game(G::KIND).path()),
        format!("{root}{}#{}", Page::Replay.path(), link::write(record)),
    ]);
}

fn show(texts: [String; 3]) {
    let sharing = Model::new(|this| Sharing {
        this,
        texts,
        handed_over: None,
    });
    dialog::open(move |lang| dialog::plain("share", lang.share(), sharing.read().view(lang)));
}

impl Sharing {
    fn view(&self, lang: Lang) -> Markup {
        let options = [
            (lang.share_result(), lang.share_result_means()),
            (lang.share_challenge(), lang.share_challenge_means()),
            (lang.share_replay(), lang.share_replay_means()),
        ];
        let this = self.this;
        let copied = move || this.update(|sharing| sharing.handed_over = Some(Handover::Copied));
        html! {
            @for (index, (name, meaning)) in options.into_iter().enumerate() {
                button.button.option data-click=(self.this.on(move |sharing| sharing.send(index))) {
                    (name) " " small { (meaning) }
                }
            }
            (controls::handover(lang, self.handed_over.as_ref(), copied))
            @if is_loopback_only() { p.muted #loopback { (lang.loopback_advice()) } }
        }
    }

    fn send(&mut self, index: usize) {
        self.handed_over = None;
        let (this, text) = (self.this, self.texts[index].clone());
        spawn_local(async move {
            let handed_over = handover::share(text).await;
            ui::focus(controls::BY_HAND);
            this.update(|sharing| sharing.handed_over = Some(handed_over));
        });
    }
}

/// The site's root as a friend would reach it.
fn public_root() -> String {
    html().get_attribute("data-public-url").unwrap_or_else(|| {
        let root = html().get_attribute("data-root").unwrap_or_default();
        let here = window().location().href().unwrap_or_default();
        Url::new_with_base(&root, &here).map_or(root, |url| url.href())
    })
}

fn is_loopback_only() -> bool {
    let host = Url::new(&public_root())
        .map(|url| url.hostname())
        .unwrap_or_default();
    host.starts_with("127.") || host.ends_with("localhost") || host == "[::1]" || host == "0.0.0.0"
}
