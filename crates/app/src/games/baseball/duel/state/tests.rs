//! The client against the server's own state machine.

use sutja_baseball::Refusal;
use sutja_kit::Verdict;
use sutja_together::Nickname;
use sutja_together::duel::{Duel, Side};

use super::*;
use crate::testing::now;

/// A duel in which the first seat hides 1234 and the second 9876, after `guesses` in turn.
fn duel(guesses: &[&str]) -> Duel {
    let mut duel = Duel::new(Rules::default());
    for (holder, secret) in [("a", "1234"), ("b", "9876")] {
        duel.join(holder, Nickname::read(holder).unwrap(), secret)
            .unwrap();
    }
    for (played, guess) in guesses.iter().enumerate() {
        duel.guess(Side::BOTH[played % 2], played as u32 / 2 + 1, guess)
            .unwrap();
    }
    duel
}

fn view(guesses: &[&str], reader: Option<Side>) -> View {
    View::of(
        &duel(guesses),
        "id",
        guesses.len() as u32 + 2,
        now(),
        reader,
        now(),
    )
}

fn visitor(linked_token: Option<&str>) -> Client {
    Client::new(
        Some("ID)."),
        linked_token,
        Form::new(Rules::default(), String::new()),
    )
}

fn first_player(guesses: &[&str]) -> Client {
    let mut client = visitor(Some("token"));
    client.read(view(guesses, Some(Side::First)), Some("token"), 0, now());
    client
}

fn guess(client: &mut Client, typed: &str) {
    client.entry.read(typed, 0);
    client.submit();
}

#[test]
fn an_event_keeps_the_seat_and_its_secret_and_an_old_one_changes_nothing() {
    let mut client = first_player(&[]);
    assert_eq!(client.seat.as_ref().unwrap().standing, Standing::YourTurn);
    client.hear(view(&["5678"], None), now());
    client.hear(view(&[], None), now());
    let shown = client.duel.unwrap();
    assert_eq!(shown.turns(Side::First).len(), 1);
    assert_eq!(shown.view.seat(Side::First).secret.as_deref(), Some("1234"));
    assert_eq!(client.seat.unwrap().standing, Standing::TheirTurn);
}

#[test]
fn an_older_answer_counts_only_if_no_event_overtook_it() {
    for (changes_before, turns) in [(0, 1), (1, 0)] {
        let mut client = first_player(&["5678"]);
        client.read(
            view(&[], Some(Side::First)),
            Some("token"),
            changes_before,
            now(),
        );
        assert_eq!(client.duel.unwrap().turns(Side::First).len(), turns);
    }
}

fn unsent_guess(digits: &str) -> Option<Unsent> {
    let digits = digits.into();
    Some(Unsent::Guess { turn: 1, digits })
}

fn view_of(duel: &Duel, reader: Option<Side>) -> View {
    View::of(duel, "id", 9, now(), reader, now())
}

fn resigned(mut duel: Duel, side: Side) -> Duel {
    duel.resign(side).unwrap();
    duel
}

fn invitation() -> Duel {
    let mut duel = Duel::new(Rules::default());
    duel.join("a", Nickname::default(), "1234").unwrap();
    duel
}

#[test]
fn a_guess_waits_until_the_duel_shows_it_or_another_in_its_turn() {
    let turn_used = Some(Failure::Refused(Code::TurnUsed));
    for (counted, left_in_input, refusal) in [("5678", "", None), ("1357", "5678", turn_used)] {
        let mut client = first_player(&[]);
        guess(&mut client, "5678");
        client.not_delivered(Failure::Unreachable, now());
        assert!(client.unsent().is_some() && client.expects_more());
        client.hear(view(&[counted], None), now());
        assert_eq!(
            (client.unsent(), client.entry.text(), client.refusal),
            (None, left_in_input.into(), refusal)
        );
    }
}

#[test]
fn what_waits_is_kept_in_the_seat_and_sent_only_after_the_duel_is_read() {
    let acts: [fn(&mut Client); 2] = [|client| guess(client, "5678"), Client::resign];
    for (act, unsent) in acts
        .into_iter()
        .zip([unsent_guess("5678"), Some(Unsent::Resignation)])
    {
        let mut client = first_player(&[]);
        client.lose_touch(Failure::Unreachable, now());
        act(&mut client);
        assert_eq!(client.to_send(), None);

        let mut reloaded = visitor(None);
        reloaded.seat = HeldSeat::read("id", &client.seat.unwrap().write(), now());
        assert_eq!(
            (reloaded.unsent(), reloaded.to_send()),
            (unsent.as_ref(), None)
        );
        reloaded.read(view(&[], Some(Side::First)), Some("token"), 0, now());
        assert_eq!(reloaded.to_send(), unsent);
    }
    for damaged in ["", "0-5678", "-", "x-1", "5678"] {
        assert_eq!(Unsent::read(damaged), None);
    }
}

#[test]
fn a_guess_is_withdrawn_or_replaced_unless_the_server_had_it() {
    let too_late = Some(Failure::TooLateToWithdraw);
    for (replacement, counted, to_send, refusal) in [
        (None, &[][..], None, None),
        (None, &["5678"], None, too_late),
        (Some("1357"), &[], unsent_guess("1357"), None),
        (Some("1357"), &["5678"], None, too_late),
        (Some("1357"), &["1357"], None, None),
        (Some("5678"), &["5678"], None, None),
    ] {
        let mut client = first_player(&[]);
        guess(&mut client, "5678");
        client.not_delivered(Failure::Unreachable, now());
        match replacement {
            Some(digits) => guess(&mut client, digits),
            None => client.withdraw(),
        }
        client.show(view(counted, Some(Side::First)), now());
        assert_eq!((client.to_send(), client.refusal), (to_send, refusal));
    }
}

#[test]
fn calling_off_never_turns_into_a_resignation() {
    let mut client = visitor(Some("token"));
    client.read(
        view_of(&invitation(), Some(Side::First)),
        Some("token"),
        0,
        now(),
    );
    client.resign();
    assert_eq!(client.to_send(), Some(Unsent::CallOff));
    client.show(view(&[], Some(Side::First)), now());
    assert_eq!(
        (client.to_send(), client.refusal),
        (None, Some(Failure::TooLateToCallOff))
    );
}

#[test]
fn a_form_stays_busy_while_the_page_leaves_for_its_duel() {
    let create: fn(&mut Client) = |client| client.create("token");
    for send in [create, Client::offer_rematch] {
        let mut client = visitor(None);
        client.form.secret = "1357".into();
        send(&mut client);
        let (id, token) = ("next".into(), "token".into());
        client.seated(Ok(Seated { id, token }), Standing::Inviting, now());
        client.errands.clear();
        send(&mut client);
        assert!(client.errands.is_empty());
    }
}

#[test]
fn an_invited_player_hears_that_someone_else_joined_and_a_spectator_does_not() {
    let open = View::of(&invitation(), "id", 1, now(), None, now());
    for (first_seen, refusal) in [(open, Some(DUEL_FULL)), (view(&[], None), None)] {
        let mut client = visitor(None);
        client.read(first_seen, None, 0, now());
        client.hear(view(&["5678"], None), now());
        assert_eq!(client.refusal, refusal);
    }
}

#[test]
fn a_form_says_that_the_server_is_out_of_reach_until_it_is_back() {
    let mut client = visitor(None);
    client.seated(Err(Failure::Unreachable), Standing::Joining, now());
    client.show(view_of(&invitation(), None), now());
    assert_eq!(client.refusal, Some(Failure::Unreachable));
    client.lose_touch(Failure::Unreachable, now());
    client.show(view_of(&invitation(), None), now());
    assert_eq!(client.refusal, None);
}

#[test]
fn a_seat_stands_for_what_happened_and_only_a_duel_that_began_has_a_record() {
    let mut offered = resigned(duel(&[]), Side::First).successor().unwrap();
    offered.choose_secret(Side::Second, "2468").unwrap();
    for (duel, standing, against) in [
        (duel(&["5678"]), Standing::YourTurn, None),
        (duel(&["9876"]), Standing::LastTry, None),
        (
            resigned(duel(&[]), Side::First),
            Standing::Ended,
            Some("friend:a/won/"),
        ),
        (
            resigned(offered.clone(), Side::First),
            Standing::Declined,
            None,
        ),
        (resigned(offered, Side::Second), Standing::CalledOff, None),
    ] {
        let mut client = visitor(Some("token"));
        client.read(view_of(&duel, Some(Side::Second)), Some("token"), 0, now());
        assert_eq!(client.seat.as_ref().unwrap().standing, standing);
        let stored = client.seat.as_ref().unwrap().write();
        assert_eq!(HeldSeat::read("id", &stored, now()), client.seat);
        let record = client.duel.unwrap().record(Side::Second);
        assert_eq!(record.as_ref().and_then(|record| record.against()), against);
    }
}

#[test]
fn what_the_server_would_refuse_is_not_sent() {
    let mut client = first_player(&["5678"]);
    guess(&mut client, "5678");
    assert_eq!(client.entry.refusal(), Some(Refusal::AlreadyTried));
    guess(&mut client, "1357");
    assert_eq!(client.refusal, Some(Failure::Refused(Code::OutOfTurn)));
    assert_eq!(client.unsent(), None);
}

#[test]
fn an_ended_duel_is_filed_once_with_both_sides() {
    let mut client = first_player(&["9876"]);
    let ended = view(&["9876", "5678"], Some(Side::First));
    client.show(ended.clone(), now());
    client.filed(now());
    client.show(ended, now());
    let filed = client.errands.iter().filter_map(|errand| match errand {
        Errand::File(record) => record.as_deref(),
        _ => None,
    });
    let [record] = filed.collect::<Vec<_>>()[..] else {
        panic!("not filed once")
    };
    assert_eq!(record.against(), Some("friend:b/won/5678=0S0B"));
    assert_eq!(
        client.duel.as_ref().unwrap().verdict(Side::Second),
        Some(Verdict::Lost)
    );
    assert_eq!(client.seat.unwrap().standing, Standing::Filed);
}

#[test]
fn a_link_whose_token_holds_no_seat_says_so() {
    let mut client = visitor(Some("wrong"));
    assert_eq!(client.id.as_deref(), Some("id"));
    client.read(view(&[], None), None, 0, now());
    assert_eq!(
        (client.refusal, client.tokens()),
        (Some(WRONG_TOKEN), vec![])
    );
}

#[test]
fn a_join_is_sent_once_and_repeated_with_the_same_token() {
    let mut client = visitor(None);
    client.form.secret = "1357".into();
    client.join("first", now());
    client.join("while sending", now());
    client.seated(Err(Failure::Unreachable), Standing::Joining, now());
    client.join("second", now());
    let tokens = client.errands.iter().filter_map(|errand| match errand {
        Errand::Join(call) => call.token.as_deref(),
        _ => None,
    });
    assert_eq!(tokens.collect::<Vec<_>>(), ["first", "first"]);
}

#[test]
fn a_create_is_repeated_with_the_same_token_until_its_form_changes() {
    let mut client = visitor(None);
    for (secret, new_token) in [
        (Some("1357"), "first"),
        (None, "second"),
        (Some("2468"), "third"),
    ] {
        if let Some(secret) = secret {
            client.edit_form(|form| form.secret = secret.into());
        }
        client.create(new_token);
        client.seated(Err(Failure::Unreachable), Standing::Inviting, now());
    }
    let tokens = client.errands.iter().filter_map(|errand| match errand {
        Errand::Create(call) => call.token.as_deref(),
        _ => None,
    });
    assert_eq!(tokens.collect::<Vec<_>>(), ["first", "first", "third"]);
}

#[test]
fn an_old_seat_is_followed_only_while_live_and_is_not_forgotten_unannounced() {
    let later = Moment::from_unix_millis(now().unix_millis() + 31 * 86_400_000);
    for (standing, is_followed, is_stale) in [
        (Standing::TheirTurn, true, false),
        (Standing::Ended, false, false),
        (Standing::Expired, false, true),
        (Standing::Filed, false, true),
    ] {
        let seat = HeldSeat::new("id", "token", standing, now());
        assert!(seat.may_have_news(now()) && !seat.is_stale(now()));
        assert_eq!(
            (seat.may_have_news(later), seat.is_stale(later)),
            (is_followed, is_stale)
        );
    }
}

#[test]
fn a_seat_reads_back_and_leads_to_its_rematch() {
    let mut seat = HeldSeat::new("id", "token", Standing::TheirTurn, now());
    let mut ended = view(&["9876", "5678"], Some(Side::First));
    ended.rematch = Some("next".into());
    let next = seat.learn(&ended, now()).unwrap();
    assert_eq!(
        (&*next.duel, &*next.rival, next.standing),
        ("next", "b", Standing::ChooseSecret)
    );
    assert_eq!(HeldSeat::read("id", &seat.write(), now()), Some(seat));
}
