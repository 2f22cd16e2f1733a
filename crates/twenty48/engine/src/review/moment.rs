//! Choosing the few moves that are worth a player's attention.

use sutja_kit::Grade;
use sutja_twenty48::Tile;

use super::Judgement;
use crate::coach::Pattern;

const MOST_FAULTS: usize = 5;
/// Inaccuracies only fill up a short list.
const MOST_WITH_INACCURACIES: usize = 3;
const MOST_OTHERS: usize = 2;
/// Of moves this close together only the worst is shown, since they tell of the same trouble.
const APART: usize = 4;
const WINS_APART: usize = 100;
/// How many moves before some trouble its cause is looked for.
const LOOK_BACK: usize = 3;
/// A tile that is out of its corner for this many moves has lost it.
const ASTRAY: usize = 20;
/// A smaller tile finds a new corner without much harm.
const LEAST_ANCHOR: u64 = 128;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyMoment {
    pub place: usize,
    pub kind: MomentKind,
    /// The outlook that was lost, or that a find saved.
    pub stake: f32,
    /// The loss of the corner that it led to.
    pub exile: Option<Exile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    Fault,
    /// The move was sound, and its tile was not.
    Unlucky,
    /// A good move that was hard to find.
    Find,
}

/// The largest tile out of its corner for long.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exile {
    pub tile: Tile,
    /// The move that took it out.
    pub place: usize,
    /// The move after which the largest tile is in a corner again.
    pub end: Option<usize>,
}

pub(super) fn exiles(moves: &[Judgement]) -> impl Iterator<Item = Exile> {
    (1..moves.len()).filter_map(|place| {
        let tile = moves[place - 1].top;
        let has_left = moves[place - 1].is_cornered && !moves[place].is_cornered;
        if !has_left || tile != moves[place].top || tile.value() < LEAST_ANCHOR {
            return None;
        }
        let end = (place..moves.len()).find(|&later| moves[later].is_cornered);
        // In a game's last moves a lost corner is a sign, and no cause.
        let is_long = end.map_or(moves.len() - place > APART, |end| end - place >= ASTRAY);
        is_long.then_some(Exile { tile, place, end })
    })
}

/// The worst move of the `costliest` pattern is always among them, as the story names it.
pub(super) fn choose(moves: &[Judgement], costliest: Option<Pattern>) -> Vec<KeyMoment> {
    let exiles: Vec<Exile> = exiles(moves).collect();
    let moment = |place: usize, kind, stake| {
        let follows = |exile: &Exile| (place..=place + LOOK_BACK).contains(&exile.place);
        let exile = exiles.iter().copied().find(follows);
        KeyMoment {
            place,
            kind,
            stake,
            exile,
        }
    };
    let mut candidates = Vec::new();
    for (place, judged) in moves.iter().enumerate() {
        let [before, after] = judged.swing();
        if judged.prospect.grade >= Grade::Mistake || judged.drawback().is_some() {
            // Trouble that a careless move allowed counts toward it.
            let mut fault = moment(place, MomentKind::Fault, before - after);
            if let Some(exile) = fault.exile {
                fault.stake = before - after.min(moves[exile.place].outlook);
            }
            candidates.push(fault);
        } else if judged.is_unlucky {
            candidates.push(moment(place, MomentKind::Unlucky, before - after));
        } else if let Some(trap) = judged.trap.and_then(|trap| judged.advice.of(trap)) {
            let find = moment(place, MomentKind::Find, after - trap.outlook);
            candidates.push(KeyMoment {
                exile: None,
                ..find
            });
        }
    }
    candidates.sort_by(|a, b| b.stake.total_cmp(&a.stake));

    let pattern = |moment: &KeyMoment| moves[moment.place].pattern();
    let mut chosen: Vec<KeyMoment> = Vec::new();
    for moment in candidates {
        let most = match moment.kind {
            MomentKind::Fault if moves[moment.place].prospect.grade >= Grade::Mistake => {
                MOST_FAULTS
            }
            MomentKind::Fault => MOST_WITH_INACCURACIES,
            MomentKind::Unlucky | MomentKind::Find => MOST_OTHERS,
        };
        let is_repeat = |other: &KeyMoment| {
            // A win that stays in reach is missed again and again.
            let are_wins = [other, &moment].map(pattern) == [Some(Pattern::WinMissed); 2];
            other.place.abs_diff(moment.place) < if are_wins { WINS_APART } else { APART }
        };
        let alike = || chosen.iter().filter(|other| other.kind == moment.kind);
        let is_costliest = |moment: &KeyMoment| costliest.is_some() && pattern(moment) == costliest;
        let is_needed = is_costliest(&moment) && !chosen.iter().any(is_costliest);
        if is_needed || alike().count() < most && !alike().any(is_repeat) {
            let place = chosen.partition_point(|other| other.place < moment.place);
            chosen.insert(place, moment);
        }
    }
    chosen
}
