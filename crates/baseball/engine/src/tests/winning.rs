//! Chances of winning against a search of every guess, with no bound, symmetry or vector.

use std::collections::BTreeMap;

use sutja_baseball::{Clue, Guess, Turn};

use super::plain::Plain;
use super::{pool, position, random_position, roll, rules, scored};
use crate::{Constraint, Guesses, Limits, Pool, Position, Solver, Strength};

pub struct Exhaustive {
    guesses: Vec<Guess>,
    /// The clue for each guess and secret.
    clues: Vec<Vec<Clue>>,
    wins: BTreeMap<(Vec<usize>, u8, u8), u32>,
}

impl Exhaustive {
    pub fn new(position: &Position) -> Self {
        let guesses: Vec<_> = position.pool().guesses().collect();
        let secrets = position.secrets().iter();
        let clues = |&guess: &Guess| secrets.clone().map(|&s| Clue::score(s, guess)).collect();
        Self {
            clues: guesses.iter().map(clues).collect(),
            guesses,
            wins: BTreeMap::new(),
        }
    }

    /// How many secrets can be found in time after each first guess.
    pub fn by_guess(mut self, Limits { tries, outs }: Limits) -> Vec<(Guess, u32)> {
        let all: Vec<_> = (0..self.clues[0].len()).collect();
        let guesses = std::mem::take(&mut self.guesses).into_iter().enumerate();
        (guesses.map(|(index, guess)| (guess, self.play(&all, index, tries, outs)))).collect()
    }

    fn play(&mut self, set: &[usize], guess: usize, tries: u8, outs: u8) -> u32 {
        let mut wins = 0;
        let mut seen = 0_u64;
        for &secret in set {
            let clue = self.clues[guess][secret];
            let bit = 1 << (6 * clue.strikes() + clue.balls());
            let outs = outs - u8::from(clue.is_out());
            if clue.is_home_run() {
                wins += 1;
            } else if seen & bit == 0 && outs > 0 && tries == 2 {
                // The last try finds one secret of any set.
                wins += 1;
            } else if seen & bit == 0 && outs > 0 && tries > 2 {
                let part = set
                    .iter()
                    .filter(|&&other| self.clues[guess][other] == clue);
                wins += self.best(part.copied().collect(), tries - 1, outs);
            }
            seen |= bit;
        }
        wins
    }

    fn best(&mut self, set: Vec<usize>, tries: u8, outs: u8) -> u32 {
        let key = (set, tries, outs);
        if let Some(&wins) = self.wins.get(&key) {
            return wins;
        }
        let mut best = 0;
        for guess in 0..self.clues.len() {
            best = best.max(self.play(&key.0, guess, tries, outs));
            if best as usize == key.0.len() {
                break;
            }
        }
        self.wins.insert(key, best);
        best
    }
}

/// Checks the hint, and tells whether the limits changed it.
fn check(solver: &mut Solver, position: &Position, limits: Limits) -> bool {
    let hint = solver.hint(position, limits);
    let by_guess = Exhaustive::new(position).by_guess(limits);
    let most = by_guess.iter().map(|&(_, wins)| wins).max().unwrap();
    let context = format!("{:?} {limits:?}", position.turns());
    assert_eq!(
        (hint.chance.wins, hint.chance.exact),
        (most, true),
        "{context}"
    );
    assert!(by_guess.contains(&(hint.best, most)), "{context}");
    if limits.tries > 1 && position.secrets().len() <= 12 && position.pool().length() == 3 {
        let mut plain = Plain::new(position, Guesses::Any);
        let equals = by_guess.iter().filter(|&&(_, wins)| wins == most);
        let fewest = equals.map(|&(guess, _)| plain.total_after(guess)).min();
        assert_eq!(Some(plain.total_after(hint.best)), fewest, "{context}");
    }
    hint.best != solver.hint(position, Limits::NONE).best
}

/// `sizes` are a pool, the tries left and the most secrets.
fn check_positions(sizes: &[(Pool, u8, usize)], each: u64) {
    let mut solver = Solver::new();
    let mut changed = 0;
    for &(pool, tries, most) in sizes {
        for seed in 0..each {
            let outs = 1 + (seed % 3) as u8;
            let position = random_position(pool, most, seed);
            changed += u32::from(check(&mut solver, &position, Limits { tries, outs }));
        }
    }
    println!(
        "The limits changed {changed} of {} hints.",
        each * sizes.len() as u64
    );
    assert!(changed > 0);
}

fn sizes() -> [(Pool, u8, usize); 10] {
    let no_leading_zero = Pool::new(4, 0..=9, false).unwrap();
    [
        (pool(4, 1), 1, 100),
        (pool(3, 0), 2, 12),
        (pool(4, 1), 2, 20),
        (no_leading_zero, 2, 1500),
        (pool(5, 1), 2, 100),
        (pool(3, 0), 3, 12),
        (pool(3, 0), 3, 260),
        (pool(4, 1), 3, 60),
        (no_leading_zero, 3, 40),
        (pool(3, 3), 4, 80),
    ]
}

#[test]
fn a_hint_has_the_best_chance_and_of_those_the_fewest_guesses() {
    check_positions(&sizes(), 6);
}

#[test]
#[ignore = "takes minutes"]
fn a_hint_has_the_best_chance_in_a_thousand_positions() {
    check_positions(&sizes(), 100);
}

#[test]
fn with_two_tries_a_guess_that_cannot_hit_makes_the_win_sure() {
    let rules = rules("");
    let secret = rules.read_guess("5738").unwrap();
    let guesses = "8951 3758 2847 6821 8954 1452 8457 4913".split(' ');
    let turns: Vec<_> =
        (guesses.map(|text| scored(secret, rules.read_guess(text).unwrap()))).collect();
    let position = Position::new((&rules).into(), &turns).unwrap();
    let limits = Limits::new(&rules, &turns);
    let mut solver = Solver::new();
    let hint = solver.hint(&position, limits);
    assert_eq!((hint.candidates, hint.chance.wins), (3, 3));
    assert_eq!(hint.constraint, Constraint::WinsMore);
    let computer = solver.computer_guess(&position, limits, Strength::Best, &mut roll(0));
    assert!(!position.secrets().contains(&hint.best) && !position.secrets().contains(&computer));
}

/// The secrets that following the hints finds in time.
fn follow(solver: &mut Solver, position: &Position, limits: Limits) -> u32 {
    if position.is_solved() || limits.are_reached() {
        return position.is_solved().into();
    }
    let guess = solver.hint(position, limits).best;
    let after = |clue: Clue| {
        let next = position.after(Turn::new(guess, clue))?;
        Some(follow(solver, &next, limits.after(clue.is_out())))
    };
    Clue::all(position.pool().length()).filter_map(after).sum()
}

#[test]
fn following_the_hints_wins_as_often_as_they_say_or_more_where_they_are_not_exact() {
    let mut solver = Solver::new();
    let mut exact = Vec::new();
    for (pool, list, tries) in [(pool(3, 0), "", 4), (pool(4, 1), "1234=2B", 4)] {
        let position = position(pool, list);
        let limits = Limits { tries, outs: 3 };
        let chance = solver.hint(&position, limits).chance;
        let won = follow(&mut solver, &position, limits);
        assert!(
            won == chance.wins || won > chance.wins && !chance.exact,
            "{won} {chance:?}"
        );
        exact.push(chance.exact);
    }
    assert_eq!(exact, [true, false]);
}
