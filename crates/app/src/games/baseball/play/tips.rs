//! What a newcomer is told in their first game, a line for each guess.

use sutja_baseball::{Rules, Turn};

use super::state::Play;
use crate::words::Lang;

pub fn line(lang: Lang, play: &Play) -> Option<String> {
    let game = play.session.game()?;
    if !play.session.gives_tips() || !play.takes_guesses() || play.hinting.presses > 0 {
        return None;
    }
    let rules = game.rules();
    match game.turns() {
        [] => Some(lang.tip_first_guess(rules.length())),
        [turn] => Some(spelled_out(lang, rules, turn)),
        [.., turn] if turn.clue.is_out() && game.outs() == 1 => {
            Some(spelled_out(lang, rules, turn))
        }
        [.., turn] if turn.clue.is_out() && rules.three_outs_lose() => {
            Some(lang.tip_two_outs().into())
        }
        [_, _] => Some(lang.tip_notes().into()),
        _ => None,
    }
}

fn spelled_out(lang: Lang, rules: &Rules, Turn { guess, clue, .. }: &Turn) -> String {
    // In English, a bare count would read as a digit of the guess.
    let counts = lang.digit_counts().split(',');
    let count = |digits: u8| {
        counts
            .clone()
            .nth(usize::from(digits) - 1)
            .unwrap_or_default()
    };
    match (clue.strikes(), clue.balls()) {
        (0, 0) if rules.three_outs_lose() => {
            format!("{} {}", lang.tip_out(*guess), lang.tip_three_outs())
        }
        (0, 0) => lang.tip_out(*guess),
        (strikes, 0) => lang.tip_strikes(*guess, strikes, count(strikes)),
        (0, balls) => lang.tip_balls(*guess, balls, count(balls)),
        (strikes, balls) => lang.tip_both(*guess, strikes, count(strikes), balls, count(balls)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::baseball::keypad::state::Guesser;
    use crate::shell::session::state::Player;
    use crate::testing::{any_record, chance, on_first_visit, session};

    /// The secret is 7612.
    fn after(guesses: &[&str]) -> Play {
        let mut play = on_first_visit(Play::new(session("seed=golden")));
        play.begin(chance(2));
        play.session.look_back(&[]);
        for guess in guesses {
            play.entry.read(guess, 0);
            play.submit();
        }
        play
    }

    #[test]
    fn the_first_clue_is_spelled_out() {
        for (guess, said) in [
            ("3458", "None of the digits of 3458"),
            ("7345", "1S: 7345 has one digit in the right place"),
            ("1234", "2B: 1234 has two digits of the secret, but"),
            (
                "7126",
                "one digit in the right place (1S), and three digits",
            ),
        ] {
            let line = line(Lang::En, &after(&[guess])).unwrap();
            assert!(line.contains(said), "{line}");
        }
    }

    #[test]
    fn the_first_out_is_explained_whenever_it_comes_and_the_second_warns() {
        let guesses = ["1234", "1243", "1324", "3458", "3459"];
        let said = |count| line(Lang::En, &after(&guesses[..count])).unwrap();
        assert!(said(4).contains("That is an out") && said(5).contains("One more"));
    }

    #[test]
    fn tips_end_by_themselves_when_dismissed_and_with_the_first_game() {
        assert_eq!(line(Lang::En, &after(&["1234", "5678", "1256"])), None);
        let mut play = after(&[]);
        assert!(line(Lang::En, &play).is_some());
        let other_game = any_record(8, "game: 2048; seed: a;", "LD").summary();
        play.session.look_back(&[other_game]);
        assert!(line(Lang::En, &play).is_some());
        let earlier = any_record(9, "game: baseball; seed: a;", "1234").summary();
        play.session.look_back(&[earlier]);
        assert_eq!(line(Lang::En, &play), None);
        let mut play = after(&[]);
        play.session.dismiss_tips();
        assert_eq!(line(Lang::En, &play), None);
    }
}
