//! Finding what a player can see is wrong with a move.

use borsh::{BorshDeserialize, BorshSerialize};
use sutja_twenty48::{Direction, Tile};

use super::risk::{chance_of_being_forced, chance_of_being_stuck, percent};
use super::shape::{anchor_line, corner_of, is_locked, lined_up, link, made, walls};
use super::{Goal, Reason};
use crate::ranks::Ranks;

/// The rank of 32. Where smaller tiles lie explains little.
const LARGE: u8 = 5;
const RISK_MOVES: u8 = 3;
/// A board with no more empty cells than this is crowded.
const CROWDED: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Drawback {
    pub reason: Reason,
    /// The cells that matter after the move and after the better one, the top left in the lowest bit.
    pub marks: [u16; 2],
}

/// A board, and what two moves make of it before their new tiles.
struct Contrast {
    before: Ranks,
    worse: Ranks,
    better: Ranks,
}

impl Drawback {
    /// The fact that a teacher would name first.
    pub(super) fn find(
        before: Ranks,
        worse: Direction,
        better: Direction,
        missed_win: Option<(Goal, u8)>,
    ) -> Option<Self> {
        let boards = Contrast {
            before,
            worse: before.slid(worse),
            better: before.slid(better),
        };
        let by_size = |rank| {
            (boards.missed_merge(rank))
                .or_else(|| boards.missed_pair(rank))
                .or_else(|| boards.buried(rank))
                .or_else(|| boards.parted(rank))
                .or_else(|| boards.dislodged(rank))
        };
        let risk = boards.stuck();
        let stuck = |least: u8| Some(risk.filter(|&(points, _)| points >= least)?.1);
        stuck(50)
            .or_else(|| missed_win.map(|(goal, moves)| boards.missed_win(goal, moves)))
            .or_else(|| stuck(15))
            .or_else(|| boards.corner())
            .or_else(|| boards.forced())
            .or_else(|| boards.open_anchor())
            .or_else(|| (LARGE..=before.top() + 1).rev().find_map(by_size))
            .or_else(|| stuck(2))
            .or_else(|| boards.room())
            .or_else(|| boards.missed_merge(LARGE - 1))
            .or_else(|| boards.missed_pair(LARGE - 1))
            .or_else(|| boards.buried(LARGE - 1))
    }
}

fn tile(rank: u8) -> Option<Tile> {
    Tile::new(1_u64.checked_shl(rank.into())?)
}

fn cells_of(board: Ranks, rank: u8) -> u16 {
    board.cells(|cell| board.0[cell] == rank)
}

impl Contrast {
    fn marking(&self, reason: Reason, cells: impl Fn(Ranks) -> u16) -> Drawback {
        let marks = [self.worse, self.better].map(cells);
        Drawback { reason, marks }
    }

    /// With the tiles that it takes to add up to the goal.
    fn missed_win(&self, goal: Goal, moves: u8) -> Drawback {
        let chain = |board: Ranks| {
            let sum_from = |least| {
                (least..goal.rank())
                    .map(|rank| u64::from(board.count(rank)) << rank)
                    .sum::<u64>()
            };
            let least = (1..goal.rank()).rfind(|&least| sum_from(least) >= goal.value());
            board.cells(|cell| board.0[cell] >= least.unwrap_or(goal.rank()))
        };
        self.marking(Reason::MissedWin { goal, moves }, chain)
    }

    /// Over the number of moves that shows the largest difference, and the fewest of those. It comes
    /// with that difference, in points.
    fn stuck(&self) -> Option<(u8, Drawback)> {
        let mut found = None;
        let mut difference = 0;
        for moves in 1..=RISK_MOVES {
            let [percent, best_percent] =
                [self.worse, self.better].map(|slid| percent(chance_of_being_stuck(slid, moves)));
            if percent > best_percent + difference {
                found = Some(Reason::RiskedBeingStuck {
                    moves,
                    percent,
                    best_percent,
                });
                difference = percent - best_percent;
            }
        }
        // With the merges that are left, which are what keeps a crowded board alive.
        let lifelines = |board| {
            (0..=self.before.top()).fold(cells_of(board, 0), |cells, rank| {
                cells | lined_up(board, rank)
            })
        };
        Some((difference, self.marking(found?, lifelines)))
    }

    /// The largest tile, if it is large and is the same one on all three boards.
    fn top(&self) -> Option<u8> {
        let top = self.before.top();
        (top >= LARGE && self.is_alone(top)).then_some(top)
    }

    fn is_alone(&self, rank: u8) -> bool {
        [self.before, self.worse, self.better]
            .iter()
            .all(|board| board.count(rank) == 1)
    }

    fn corner(&self) -> Option<Drawback> {
        let top = self.top()?;
        let tile = tile(top)?;
        let reason = match [self.before, self.worse, self.better].map(corner_of) {
            [Some(was), is, Some(kept)] if was == kept && is != Some(was) => Reason::LeftCorner {
                tile,
                is_in_another: is.is_some(),
            },
            [None, None, Some(_)] => Reason::MissedCorner { tile },
            _ => return None,
        };
        let corner = cells_of(self.better, top);
        Some(self.marking(reason, |board| cells_of(board, top) | corner))
    }

    /// The corner of the largest tile, if both moves leave it there.
    fn held_corner(&self) -> Option<usize> {
        self.top()?;
        corner_of(self.worse).filter(|&corner| corner_of(self.better) == Some(corner))
    }

    fn forced(&self) -> Option<Drawback> {
        let corner = self.held_corner()?;
        let risks = [self.worse, self.better].map(|slid| chance_of_being_forced(slid, corner));
        let [percent, best_percent] = risks.map(|(chance, _)| percent(chance));
        let tile = tile(self.before.top())?;
        (percent >= best_percent + 5).then_some(Drawback {
            reason: Reason::RiskedBeingForced {
                tile,
                percent,
                best_percent,
            },
            marks: risks.map(|(_, cells)| cells | 1 << corner),
        })
    }

    fn open_anchor(&self) -> Option<Drawback> {
        let corner = self.held_corner()?;
        let line = anchor_line(self.better, corner);
        let side = match (line[1] ^ corner, corner / 4, corner % 4) {
            (1, 0, _) => Direction::Up,
            (1, ..) => Direction::Down,
            (.., 0) => Direction::Left,
            _ => Direction::Right,
        };
        (is_locked(self.better, line) && !is_locked(self.worse, line)).then(|| {
            self.marking(Reason::OpenAnchor { side }, |board| {
                board.cells(|cell| line.contains(&cell))
            })
        })
    }

    fn missed_merge(&self, rank: u8) -> Option<Drawback> {
        let reason = Reason::MissedMerge { tile: tile(rank)? };
        let [worse, better] = [self.worse, self.better].map(|slid| made(self.before, slid) >> rank);
        (better == 1 && worse == 0).then(|| Drawback {
            reason,
            marks: [cells_of(self.worse, rank - 1), cells_of(self.better, rank)],
        })
    }

    fn missed_pair(&self, rank: u8) -> Option<Drawback> {
        let reason = Reason::MissedPair { tile: tile(rank)? };
        let made_next = |slid: Ranks| slid.moves().fold(0, |ranks, next| ranks | made(slid, next));
        let is_missed = self.worse.count(rank - 1) > 1
            && made_next(self.better) >> rank == 1
            && (made(self.before, self.worse) | made_next(self.worse)) >> rank == 0;
        let marks = [
            cells_of(self.worse, rank - 1),
            lined_up(self.better, rank - 1),
        ];
        is_missed.then_some(Drawback { reason, marks })
    }

    fn buried(&self, rank: u8) -> Option<Drawback> {
        let buried = |board: Ranks| {
            let small = (0..16).filter(move |&cell| board.0[cell] + 3 <= rank);
            let walled = small.map(move |cell| (cell, walls(board, cell, rank)));
            walled.filter(|&(_, walls)| walls != 0)
        };
        if buried(self.better).next().is_some() {
            return None;
        }
        let (cell, walls) = buried(self.worse).max_by_key(|&(cell, _)| self.worse.0[cell])?;
        let is_wall = |rank| walls & cells_of(self.worse, rank) != 0;
        Some(Drawback {
            reason: Reason::Buried {
                tile: tile(self.worse.0[cell]),
                wall: tile(rank)?,
            },
            marks: [
                walls | 1 << cell,
                self.better.cells(|cell| is_wall(self.better.0[cell])),
            ],
        })
    }

    fn parted(&self, rank: u8) -> Option<Drawback> {
        let reason = Reason::Parted {
            tile: tile(rank + 1)?,
        };
        let both = cells_of(self.worse, rank + 1) | cells_of(self.worse, rank);
        let linked = link(self.better, rank + 1, rank);
        let is_parted = [rank, rank + 1]
            .iter()
            .all(|&rank| self.worse.count(rank) > 0)
            && link(self.worse, rank + 1, rank) == 0;
        (is_parted && linked != 0).then_some(Drawback {
            reason,
            marks: [both, linked],
        })
    }

    fn dislodged(&self, rank: u8) -> Option<Drawback> {
        let reason = Reason::Dislodged { tile: tile(rank)? };
        let [was, is, kept] =
            [self.before, self.worse, self.better].map(|board| cells_of(board, rank));
        // Moving the largest tile into a corner is never the fault.
        let is_cornered = corner_of(self.worse).is_some_and(|corner| is == 1 << corner);
        (self.is_alone(rank) && was == kept && was != is && !is_cornered).then_some(Drawback {
            reason,
            marks: [is, kept],
        })
    }

    fn room(&self) -> Option<Drawback> {
        let [empty, best_empty] = [self.worse, self.better].map(|slid| {
            slid.moves()
                .map(|next| next.count(0))
                .fold(slid.count(0), u8::max)
        });
        (empty < best_empty && empty <= CROWDED).then(|| {
            self.marking(Reason::LessRoom { empty, best_empty }, |board| {
                cells_of(board, 0)
            })
        })
    }
}
