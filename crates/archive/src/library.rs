use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem::replace;

use sutja_kit::{GameId, Outcome};

use crate::{Kind, Summary};

/// What lists need to know of every stored game.
#[derive(Default)]
pub struct Library {
    /// The games that were played, the newest first.
    pub summaries: Vec<Summary>,
    /// For each game that is in its slot, that slot.
    slots: BTreeMap<GameId, String>,
    /// The ids of games that do not open.
    pub damaged: Vec<String>,
}

impl Library {
    pub fn new(
        mut summaries: Vec<Summary>,
        slots: BTreeMap<GameId, String>,
        damaged: Vec<String>,
    ) -> Self {
        summaries.retain(|summary| summary.is_played());
        summaries.sort_unstable_by_key(|summary| Reverse((summary.started, summary.id)));
        let mut library = Self {
            summaries,
            slots,
            damaged,
        };
        library.mark_branches();
        library
    }

    /// Of one game's records, a result without help counts, else one that is not abandoned, else
    /// the first attempt, else the one that came furthest.
    fn mark_branches(&mut self) {
        let rank = |game: &Summary| {
            let is_decided = game.outcome != Outcome::Undecided;
            let is_alive = is_decided || self.slots.contains_key(&game.id);
            (
                game.stands_for_good(),
                is_alive,
                Reverse(game.started),
                game.moves,
            )
        };
        let games = &mut self.summaries;
        let mut counted = BTreeMap::<_, Vec<usize>>::new();
        for place in 0..games.len() {
            let game = &games[place];
            let alike = counted
                .entry(game.day.map_or(game.started, |day| day.start()))
                .or_default();
            match alike
                .iter_mut()
                .find(|other| is_same_game(&games[**other], game))
            {
                Some(other) if rank(game) > rank(&games[*other]) => {
                    games[replace(other, place)].is_branch = true;
                }
                Some(_) => games[place].is_branch = true,
                None => alike.push(place),
            }
        }
    }

    pub fn games_of(&self, kind: Kind) -> impl Iterator<Item = &Summary> {
        let games = self.summaries.iter();
        games.filter(move |summary| summary.kind() == kind)
    }

    /// The address at which a game is under way, if it is.
    pub fn resume_path(&self, summary: &Summary) -> Option<&str> {
        if summary.is_over {
            return None;
        }
        self.slots.get(&summary.id).map(String::as_str)
    }
}

/// For games of one day's puzzle, or begun at one moment.
fn is_same_game(one: &Summary, other: &Summary) -> bool {
    (&one.rules, one.day, &one.rival) == (&other.rules, other.day, &other.rival)
        && one
            .deal
            .zip(other.deal)
            .is_none_or(|(one, other)| one == other)
}
