use sutja_kit::Day;
use sutja_twenty48::{Direction, Size, Twenty48};

use super::*;
use crate::testing::{chance, on_first_visit, record, session, today};

impl Player for Session<Twenty48> {
    type Game = Twenty48;

    fn session(&mut self) -> &mut Self {
        self
    }

    fn session_in_view(&self) -> &Self {
        self
    }

    fn begin(&mut self, chance: Chance) {
        self.deal(chance);
    }

    fn arrived(&mut self, _: Chance) {}
}

fn first_unsaved(session: &mut Session<Twenty48>) -> Option<usize> {
    session.take_unsaved(later).map(|(_, first, _)| first)
}

#[test]
fn changes_between_saves_are_saved_once_from_the_earliest() {
    let mut session = session::<Twenty48>("seed=golden");
    session.loaded(
        Some((record("seed: golden;", "LDR"), Query::default())),
        chance(1),
    );
    assert_eq!(first_unsaved(&mut session), None);
    session.undo().unwrap();
    session.play(Direction::Right).unwrap().unwrap();
    session.set_note("won", "1");
    assert_eq!(first_unsaved(&mut session), Some(2));
    assert_eq!(first_unsaved(&mut session), None);
    session.note_aid(Aid::Hint);
    assert_eq!(first_unsaved(&mut session), Some(3));
}

#[test]
fn a_new_game_elsewhere_resumes_one_under_way_there() {
    for (moves, is_resumed) in [("LD", true), ("", false)] {
        let mut session = on_first_visit(session::<Twenty48>("size=5&beat=9"));
        session.play_new(Size::default().into(), chance(2));
        assert!(!session.is_loaded());
        assert_eq!(session.address().slot(), "2048/");
        let held = record("drawn: golden;", moves);
        session.loaded(Some((held, Query::default())), chance(3));
        assert_eq!(session.was_resumed, is_resumed);
        assert_eq!(session.record().unwrap().id() == 3.into(), !is_resumed);
        assert_eq!(session.result_to_beat(), None);
    }
}

#[test]
fn a_challenge_is_kept_with_its_game() {
    let mut session = on_first_visit(session::<Twenty48>("seed=a&beat=１２&used=undo"));
    session.deal(chance(2));
    assert_eq!(
        session.take_unsaved(later).unwrap().2.to_string(),
        "?beat=12&used=undo"
    );
}

/// Three days on.
fn later() -> Chance {
    Chance {
        now: today().plus(3).start(),
        ..chance(9)
    }
}

fn play_to_the_end(session: &mut Session<Twenty48>) {
    for direction in Direction::ALL.into_iter().cycle() {
        if session.is_over() {
            return;
        }
        session.play(direction);
    }
}

fn summary_saved(session: &mut Session<Twenty48>) -> Summary {
    Summary::of(session.take_unsaved(later).unwrap().0)
}

#[test]
fn a_game_starts_with_its_first_move() {
    let mut session = session::<Twenty48>("day=today");
    session.deal(chance(1));
    assert_eq!(Day::in_seoul(summary_saved(&mut session).started), today());
    play_to_the_end(&mut session);
    let played = summary_saved(&mut session);
    assert_eq!((played.id, played.started), (1.into(), later().now));
}

#[test]
fn an_undo_from_the_end_goes_on_as_a_copy_unless_the_game_had_help() {
    let mut session = session::<Twenty48>("size=3");
    session.deal(chance(1));
    play_to_the_end(&mut session);
    summary_saved(&mut session);
    session.undo().unwrap();
    let (copy, first_changed, _) = session.take_unsaved(later).unwrap();
    assert_eq!(
        (copy.id(), copy.used_undo(), first_changed),
        (later().id, true, 0)
    );

    play_to_the_end(&mut session);
    session.undo().unwrap();
    assert_eq!(
        session.take_unsaved(|| chance(5)).unwrap().0.id(),
        later().id
    );
}

#[test]
fn a_deal_is_practice_once_it_has_been_seen() {
    for (query, plays_first, is_practice) in [
        ("seed=a", false, false),
        ("seed=a", true, true),
        ("seed=a&seen=yes", false, true),
        ("seen=yes", true, false),
    ] {
        let mut session = session::<Twenty48>(query);
        session.deal(chance(1));
        if plays_first {
            play_to_the_end(&mut session);
        }
        session.deal(chance(2));
        assert_eq!(
            summary_saved(&mut session).is_aided(),
            is_practice,
            "{query}"
        );
    }
}
