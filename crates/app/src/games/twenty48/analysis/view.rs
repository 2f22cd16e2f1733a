#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_kit::Game;
use sutja_reading::LARGEST_TILE;
use sutja_twenty48::{Tile, Twenty48};
use sutja_twenty48_engine::Advice;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent};

use super::state::Analysis;
use crate::games::twenty48::board::{self, Slider};
use crate::games::twenty48::coach::{comparison, tables};
use crate::games::twenty48::{help, position};
use crate::paths;
use crate::platform::browser;
use crate::platform::task::Job;
use crate::platform::ui::{Model, on, value_of};
use crate::shell::controls::{Choice, choices};
use crate::shell::screen::{self, Screen};
use crate::shell::sharing::state::Offer;
use crate::shell::{coach, controls, dialog, links, place, sharing};
use crate::words::Lang;

pub fn start() {
    let this = Model::new(Analysis::new(&browser::query(), browser::random()));
    place::offer_way_back();
    board::input::listen_for_swipes(this);
    let mut asking = Job::idle();
    let mut in_address = this.read().query();
    screen::show(this, move |analysis| {
        asking.run(analysis.board_to_analyse(), |board| async move {
            let advice = tables::advise(board).await;
            this.update(|analysis| analysis.advised = Some((board, advice)));
        });
        if std::mem::replace(&mut in_address, analysis.query()) != in_address {
            links::replace_query(analysis.query());
        }
    });
}

impl Screen for Analysis {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        let motion = self.step.as_ref().map(|step| (step, self.earlier.len()));
        html! {
            div #stage {
                (board::view::board(lang, &self.board, motion))
                @if self.selected.is_some() || !self.draws_tiles { (self.cells(this, lang)) }
            }
            div #panel {
                @if self.selected.is_some() { (self.setting_up(this, lang)) } @else { (self.analysing(this, lang)) }
            }
        }
    }

    fn actions(&self, this: Model<Self>, lang: Lang) -> Markup {
        let share = this.on(|analysis| {
            let link = format!(
                "{}{}{}",
                links::public_root(),
                paths::ANALYSIS,
                analysis.query()
            );
            sharing::view::show(vec![Offer::new(
                Lang::share_position,
                Lang::share_position_means,
                link,
            )]);
        });
        let help = |lang: Lang| {
            help::view(
                lang,
                Some(lang.analysis_means()),
                &[("Backspace", lang.undo())],
            )
        };
        html! {
            (sharing::view::button(lang, share))
            (controls::help_button(lang, on(move || dialog::open_help(help))))
        }
    }

    fn press(&mut self, key: &KeyboardEvent) {
        let submits = key.key() == "Enter" && !key.shift_key() && !key.is_composing();
        if submits && browser::closest(key, "#as-text textarea").is_some() {
            key.prevent_default();
            return self.read_text();
        }
        board::input::press(self, key);
    }
}

impl Analysis {
    /// A button over each cell of the board.
    fn cells(&self, this: Model<Self>, lang: Lang) -> Markup {
        let side = self.board.size().side();
        let name = |cell: usize| {
            let tile = self.board.cells()[cell];
            let content = tile.map_or(lang.empty_cell().into(), |tile| tile.to_string());
            lang.cell_holding(cell / side + 1, cell % side + 1, &content)
        };
        html! {
            div #cells role="group" aria-label=(lang.cells()) {
                @for cell in 0..side * side {
                    button aria-current=(self.selected == Some(cell)) tabindex=[self.selected.map(|_| -1)]
                        aria-label=(name(cell))
                        data-click=(this.on(move |analysis| analysis.tap(cell))) {}
                }
            }
            p.unseen #selected aria-live="polite" { (self.selected.map(name).unwrap_or_default()) }
        }
    }

    fn undo_button(&self, this: Model<Self>, lang: Lang) -> Markup {
        html! {
            button.button #undo disabled[self.earlier.is_empty()] data-click=(this.on(Self::undo)) { (lang.undo()) }
        }
    }

    fn fault(&self, lang: Lang) -> Markup {
        html! {
            @if let Some(error) = &self.error {
                p.fault #unreadable role="alert" { (lang.board_error(error)) }
            }
        }
    }

    fn setting_up(&self, this: Model<Self>, lang: Lang) -> Markup {
        let typed = this.on_event(|analysis, event| analysis.type_text(value_of(event)));
        let is_empty = self.board.highest().is_none();
        html! {
            div #palette role="group" aria-label=(lang.tile_palette()) {
                button.button data-click=(this.on(|analysis| analysis.fill(None))) { (lang.empty_cell()) }
                @for tile in (1..=LARGEST_TILE.ilog2()).filter_map(|exponent| Tile::new(1 << exponent)) {
                    button class={ "tile-" (tile.exponent()) } data-click=(this.on(move |analysis| analysis.fill(Some(tile)))) {
                        (tile)
                    }
                }
            }
            form #as-text data-submit=(this.on(Self::read_text)) {
                // An input would drop a pasted table's line breaks. The patcher follows `value`.
                textarea rows=(self.text.lines().count().clamp(1, 4)) wrap="off" enterkeyhint="go"
                    autocomplete="off" autocapitalize="off" spellcheck="false" value=(self.text)
                    placeholder=(lang.board_placeholder()) aria-label=(lang.board_as_text()) data-input=(typed) { (self.text) }
                button.button { (lang.load_board()) }
            }
            (self.fault(lang))
            div.buttons #choices {
                (self.undo_button(this, lang))
                button.button #clear disabled[is_empty] data-click=(this.on(Self::clear)) { (lang.clear_board()) }
                button.button.primary #switch disabled[is_empty && self.text.trim().is_empty()] data-click=(this.on(Self::analyse)) {
                    (lang.analyse())
                }
            }
        }
    }

    fn analysing(&self, this: Model<Self>, lang: Lang) -> Markup {
        let sources = [
            (true, lang.tiles_at_random()),
            (false, lang.tiles_by_hand()),
        ];
        let sources = sources.map(|(draws, label)| Choice {
            label: label.into(),
            chosen: draws == self.draws_tiles,
            choose: this.on_event(move |analysis, event| {
                analysis.draws_tiles = draws;
                release_arrows(event);
            }),
        });
        let play = |direction| this.on(move |analysis| analysis.slide(direction));
        html! {
            div #verdict {
                @if self.advice().is_none() && coach::is_held_up(Twenty48::NAME) {
                    (coach::waiting(lang, Twenty48::NAME))
                } @else {
                    (comparison::rows(lang, self.advice(), play))
                }
                @match self.advice() {
                    Some(advice) if advice.best.is_none() => p.centred #dead { (lang.advice_in_words(advice)) },
                    Some(advice) => p #because { (lang.advice_in_words(advice)) " " small { (legend(lang, advice)) } },
                    None => div #because { (tables::progress(lang, true).unwrap_or_default()) },
                }
            }
            p.unseen #heard aria-live="polite" {
                @if let Some(advice) = self.advice() {
                    (lang.advice_aloud(advice))
                }
            }
            (self.fault(lang))
            div.tabs #sources { (choices("new-tiles", lang.new_tiles(), &sources)) }
            div.buttons #choices {
                (self.undo_button(this, lang))
                button.button #switch data-click=(this.on(Self::edit)) { (lang.edit_board()) }
                button.button.primary #play-on disabled[!self.has_a_move()]
                    data-click=(this.on(|analysis| position::play_from(&analysis.board))) {
                    (lang.play_on())
                }
            }
        }
    }
}

/// What the figures are.
fn legend(lang: Lang, advice: &Advice) -> String {
    match (advice.exact(), lang.endgame_excuse(advice)) {
        (Some(exact), _) => {
            let aside = lang.endgame_aside(advice).unwrap_or_default();
            format!("%: {}. {aside}", lang.exact_means(exact.tile))
        }
        (None, Some(excuse)) => excuse.into(),
        (None, None) => format!("%: {}", lang.outlook_title(advice.goal)),
    }
}

/// A radio button that was tapped or clicked would keep the arrow keys from the board.
fn release_arrows(event: &Event) {
    if let Some(radio) = browser::closest(event, "input:not(:focus-visible)") {
        let _ = radio.unchecked_into::<HtmlElement>().blur();
    }
}
