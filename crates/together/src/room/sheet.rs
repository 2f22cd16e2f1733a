//! A room's results as CSV.

use sutja_kit::{Kept, Moment};

use super::play::Position;
use super::standings::{self, Placing, Totals};
use super::{Contest, Room};

/// A row for each player, with the rounds that are over. The mark at its start tells Excel of UTF-8.
pub fn sheet(room: &Room, now: Moment) -> String {
    let head = &room.head;
    let say = |both| head.language.of(both);
    let rounds = 1..=head.rounds_over(now);
    let totals = Totals::after(room, *rounds.end());
    let mut seats: Vec<usize> = head.seats().collect();
    seats.sort_by_key(|seat| totals.place(*seat));

    let first_titles = [["순위", "Place"], ["별명", "Nickname"], ["승점", "Points"]];
    let mut titles = Vec::from(first_titles.map(|title| say(title).to_owned()));
    let first_cells = |seat: &usize| {
        vec![
            totals.place(*seat).to_string(),
            as_text(&head.players[*seat].nickname),
            totals.points[*seat].to_string(),
        ]
    };
    let mut rows: Vec<_> = seats.iter().map(first_cells).collect();
    let figures = match head.contest {
        Contest::Baseball(_) => [["시도", "guesses"], ["시간(초)", "seconds"]],
        Contest::Twenty48(_) => [["점수", "score"], ["최고 타일", "highest tile"]],
    };
    for (number, round) in rounds.zip(&head.rounds) {
        let name = say(["#회", "Round #"]).replace('#', &number.to_string());
        let own = [["순위", "rank"], ["승점", "points"]]
            .into_iter()
            .chain(figures);
        titles.extend(own.map(|title| format!("{name} {}", say(title))));
        let placings = standings::of_round(room, number);
        for (row, seat) in rows.iter_mut().zip(&seats) {
            let placing = placings.iter().find(|placing| placing.seat == *seat);
            let cells = placing.map(|placing| cells(placing, round.started));
            let text = |cell: Option<u64>| cell.map(|cell| cell.to_string()).unwrap_or_default();
            row.extend(cells.unwrap_or_default().map(text));
        }
    }
    let lines = [titles].into_iter().chain(rows);
    lines.fold("\u{feff}".into(), |csv, line| {
        csv + &line.join(",") + "\r\n"
    })
}

fn cells(placing: &Placing, started: i64) -> [Option<u64>; 4] {
    let is_ranked = placing.points > 0;
    let figures = placing.play.map(|play| match &play.position {
        Position::Baseball(game) => {
            let seconds = (play.moved - started).max(0) as u64 / 1000;
            [Some(game.result()), is_ranked.then_some(seconds)]
        }
        Position::Twenty48(game) => [Some(game.score()), Some(game.highest_tile())],
    });
    let [result, detail] = figures.unwrap_or_default();
    let rank = is_ranked.then_some(placing.rank as u64);
    [rank, Some(placing.points as u64), result, detail]
}

/// An apostrophe keeps a spreadsheet from reading a name as a formula, a number, a date or a truth.
fn as_text(name: &str) -> String {
    const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";
    let small = name.to_lowercase();
    let may_be_date = MONTHS.split(' ').any(|month| small.starts_with(month))
        && name.contains(|letter: char| letter.is_ascii_digit());
    let is_plain = name.starts_with(char::is_alphabetic)
        && !may_be_date
        && !matches!(small.as_str(), "true" | "false");
    let guard = if is_plain { "" } else { "'" };
    format!("\"{guard}{}\"", name.replace('"', "\"\""))
}
