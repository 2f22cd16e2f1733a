//! Every change to a duel: read it, apply the rules, and write it unless another change came first.

use sutja_together::duel::{Create, Duel, GuessCall, IDLE_DAYS, Join, Side, View};
use sutja_together::{Code, Nickname, Problem, Scored, Seated};

use crate::audience::Watcher;
use crate::clock::{days_ago, now};
use crate::keys;
use crate::referee::Referee;
use crate::store::{Change, Stored};

pub async fn create(referee: &Referee, call: Create) -> Result<Seated, Problem> {
    let mut duel = Duel::new(call.rules.unwrap_or_default().read()?);
    let token = keys::given_or_new(call.token)?;
    let nickname = read_nickname(call.nickname)?;
    duel.join(&keys::holder(&token), nickname, &call.secret.text())?;
    let id = keys::id_made_by("duel", &token);
    if !insert(referee, &id, duel.clone()).await? {
        let made = read(referee, &id).await?.duel;
        let terms = |duel: &Duel| (duel.rules, duel.seat(Side::First).secret);
        if terms(&made) != terms(&duel) {
            return Err(Code::SecretChosen.because("This token has made another duel."));
        }
    }
    Ok(Seated { id, token })
}

pub async fn join(referee: &Referee, id: String, call: Join) -> Result<Seated, Problem> {
    let token = keys::given_or_new(call.token)?;
    let holder = keys::holder(&token);
    let nickname = read_nickname(call.nickname)?;
    let secret = call.secret.text();
    change(referee, &id, |duel| {
        duel.join(&holder, nickname.clone(), &secret)
    })
    .await?;
    Ok(Seated { id, token })
}

pub async fn view(referee: &Referee, id: &str, token: Option<&str>) -> Result<View, Problem> {
    let stored = read(referee, id).await?;
    let reader = token
        .map(|token| side_of(&stored.duel, token))
        .transpose()?;
    Ok(stored.view(reader, now()))
}

pub async fn guess(
    referee: &Referee,
    id: &str,
    token: &str,
    call: GuessCall,
) -> Result<Scored, Problem> {
    let typed = call.guess.text();
    let guess = |duel: &mut Duel| duel.guess(side_of(duel, token)?, call.turn, &typed);
    change(referee, id, guess).await.map(Scored::from)
}

pub async fn resign(referee: &Referee, id: &str, token: &str) -> Result<View, Problem> {
    change(referee, id, |duel| duel.resign(side_of(duel, token)?)).await?;
    view(referee, id, Some(token)).await
}

/// Being here is no move, and does not keep a duel from expiring.
pub async fn note_presence(
    referee: &Referee,
    id: &str,
    token: &str,
    is_here: bool,
) -> Result<(), Problem> {
    rewrite(referee, id, |stored| {
        let side = side_of(&stored.duel, token)?;
        stored.duel.note_presence(side, is_here, now());
        Ok(())
    })
    .await
}

/// Makes the next duel, unless the opponent has, and puts this player's secret in it.
pub async fn rematch(
    referee: &Referee,
    id: &str,
    token: &str,
    secret: &str,
) -> Result<Seated, Problem> {
    let last = read(referee, id).await?.duel;
    let side = side_of(&last, token)?.other();
    let next = match last.rematch.clone() {
        Some(next) => next,
        None => {
            let mut successor = last.successor()?;
            successor.choose_secret(side, secret)?;
            // Should both ask at once, one of two is never named and just expires.
            let made = keys::new_id()?;
            if !insert(referee, &made, successor).await? {
                return Err(Code::Unavailable.because("The new duel's id is in use."));
            }
            let name = |duel: &mut Duel| Ok(duel.rematch.get_or_insert(made.clone()).clone());
            change(referee, id, name).await?
        }
    };
    change(referee, &next, |duel| duel.choose_secret(side, secret)).await?;
    Ok(Seated {
        id: next,
        token: token.into(),
    })
}

pub async fn watch(referee: &Referee, id: &str) -> Result<Watcher, Problem> {
    // First, so that no change can fall between the reading and the watching.
    let watcher = referee.audience.watch(id);
    read(referee, id).await.map(|_| watcher)
}

/// Reads a duel, and tells its watchers if that is news to them.
pub async fn read(referee: &Referee, id: &str) -> Result<Stored, Problem> {
    let stored = referee.store.read(id).await?.ok_or(Code::UnknownDuel)?;
    if stored.changed < days_ago(IDLE_DAYS) {
        return Err(Code::ExpiredDuel.into());
    }
    referee.audience.tell(&stored);
    Ok(stored)
}

/// Returns `false` if `id` is in use.
async fn insert(referee: &Referee, id: &str, duel: Duel) -> Result<bool, Problem> {
    let now = now();
    let stored = Stored {
        id: id.into(),
        version: 1,
        created: now,
        changed: now,
        duel,
    };
    let is_made = referee.store.write(Change::Duel(stored)).await?;
    if is_made {
        tracing::info!(duel = keys::for_log(id), "a duel was made");
    }
    Ok(is_made)
}

async fn change<T>(
    referee: &Referee,
    id: &str,
    apply: impl Fn(&mut Duel) -> Result<T, Problem>,
) -> Result<T, Problem> {
    rewrite(referee, id, |stored| {
        stored.changed = now();
        apply(&mut stored.duel)
    })
    .await
}

/// Each lost race is a change that someone else has made.
async fn rewrite<T>(
    referee: &Referee,
    id: &str,
    apply: impl Fn(&mut Stored) -> Result<T, Problem>,
) -> Result<T, Problem> {
    loop {
        let before = read(referee, id).await?;
        let mut after = Stored {
            version: before.version.saturating_add(1),
            ..before.clone()
        };
        let answer = apply(&mut after)?;
        if after.duel == before.duel {
            return Ok(answer);
        }
        if referee.store.write(Change::Duel(after.clone())).await? {
            if after.duel.is_over() && !before.duel.is_over() {
                tracing::info!(duel = keys::for_log(id), "a duel ended");
            }
            return Ok(answer);
        }
    }
}

fn side_of(duel: &Duel, token: &str) -> Result<Side, Problem> {
    Ok(duel.side_of(&keys::holder(token)).ok_or(Code::WrongToken)?)
}

fn read_nickname(text: Option<String>) -> Result<Nickname, Problem> {
    Nickname::read(&text.unwrap_or_default())
}
