//! 2048 in a room: all get the same deal. Moves show at once, and the server replays them.

mod view;
mod words;

use sutja_kit::{Deal, Dice, Game};
use sutja_together::Scored;
use sutja_together::room::{Batch, Line, Replayed, Results, View, moves_allowed};
use sutja_twenty48::{Direction, Setup, Step, Twenty48};

use super::board::Slider;
use crate::shell::room::state::Client;
use crate::shell::room::table::{Lead, Table, Unsent};
use crate::words::{Grouped, Lang};

pub struct Sliding {
    setup: Setup,
    dice: Dice,
    pub game: Twenty48,
    /// The last move, if it was made here.
    step: Option<Step>,
}

impl Table for Sliding {
    type Game = Twenty48;
    type Answer = Replayed;

    const CALL: &str = "/moves";
    /// So many fit in the largest body that a call may have.
    const MOST_IN_A_CALL: usize = 4000;
    const GATHER_MILLIS: i64 = 1000;

    fn deal(setup: &Setup, view: &View) -> Self {
        // Before the first round there is no seed, and no board is shown.
        let seed = view.seed.as_ref().and_then(|seed| seed.parse().ok());
        let dice = Deal::Chosen(seed.unwrap_or(0.into())).dice();
        Self {
            setup: setup.clone(),
            dice,
            game: Twenty48::start(setup, dice),
            step: None,
        }
    }

    fn resume(&mut self, moves: &[Direction], _: &[Scored]) {
        let mut game = Twenty48::start(&self.setup, self.dice);
        for direction in moves {
            // Only damaged storage holds an illegal one, and the server's refusal drops it.
            let _ = game.play(*direction);
        }
        if game.board() != self.game.board() {
            self.step = None;
        }
        self.game = game;
    }

    fn call(unsent: &Unsent) -> impl serde::Serialize {
        Batch {
            round: unsent.round,
            from: unsent.from,
            moves: unsent.text.clone(),
        }
    }

    fn lead(lang: Lang, _: &Setup, line: &Line, view: &View) -> Lead {
        let score = line.score.unwrap_or(0);
        let best = view.players.iter().filter_map(|line| line.score).max();
        Lead {
            percent: (100 * score).checked_div(best.unwrap_or(0)).unwrap_or(0) as u8,
            text: lang.short_points(Grouped(score)),
        }
    }

    fn tally(lang: Lang, view: &View) -> String {
        lang.still_sliding(view.playing, view.seated)
    }

    fn summary(lang: Lang, results: &Results, view: &View) -> (String, Vec<(String, usize)>) {
        let tiers = results.spread.iter().rev();
        let tiers = tiers.map(|(tile, count)| (lang.tile_tier(*tile), *count));
        let sentence = match results.total.checked_div(view.ranked as u64) {
            Some(mean) => lang.class_scored(view.ranked, Grouped(mean)),
            None => lang.nobody_scored().into(),
        };
        (sentence, tiers.collect())
    }

    fn aim(lang: Lang, _: &View) -> &'static str {
        lang.score_aim()
    }
}

impl Slider for Client<Sliding> {
    /// A move that the server would refuse as too fast is not made.
    fn slide(&mut self, direction: Direction) {
        if self.may_move()
            && self.moves.len() < moves_allowed(self.millis_played())
            && let Ok(step) = self.table.game.play(direction)
        {
            self.table.step = Some(step);
            self.moves.push(direction);
            self.refusal = None;
        }
    }

    fn undo(&mut self) {}
}
