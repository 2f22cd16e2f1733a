//! The chance of the goal from move to move, in a stretch for each goal.

use std::fmt::Write;
use std::ops::Range;

use maud::{Markup, html};
use sutja_twenty48_engine::Review;

use super::state::colour;

const SIDE: usize = 1000;
/// About as many as a phone can tell apart.
const MOST_POINTS: usize = 200;

/// With a dot on each moment, and a line at the move `cursor`.
pub fn view(review: &Review, cursor: usize) -> Markup {
    let count = review.moves.len();
    let x = |place: usize| SIDE * place / (count.max(2) - 1);
    let y = |place: usize| SIDE - (SIDE as f32 * review.moves[place].outlook) as usize;
    let stride = count.div_ceil(MOST_POINTS).max(1);
    let points = |stretch: &Range<usize>| {
        let is_drawn = |place: &usize| {
            (place - stretch.start).is_multiple_of(stride)
                || place + 1 == stretch.end
                || review.moment_at(*place).is_some()
        };
        stretch
            .clone()
            .filter(is_drawn)
            .fold(String::new(), |mut line, place| {
                let _ = write!(line, "{},{} ", x(place), y(place));
                line
            })
    };
    let stretches = review.moves.chunk_by(|a, b| a.advice.goal == b.advice.goal);
    let stretches = stretches.scan(0..0, |stretch, moves| {
        *stretch = stretch.end..stretch.end + moves.len();
        Some(stretch.clone())
    });
    html! {
        svg viewBox={ "0 0 " (SIDE) " " (SIDE) } preserveAspectRatio="none" aria-hidden="true" {
            path.half d={ "M0," (SIDE / 2) "H" (SIDE) } {}
            @for stretch in stretches {
                @let line = points(&stretch);
                polygon.area.current[stretch.contains(&cursor)]
                    points={ (x(stretch.start)) "," (SIDE) " " (line) (x(stretch.end - 1)) "," (SIDE) } {}
                polyline points=(line) {}
            }
            path.cursor d={ "M" (x(cursor)) ",0V" (SIDE) } {}
            @for moment in &review.moments {
                path.moment data-grade=(colour(review, moment.place)) d={ "M" (x(moment.place)) "," (y(moment.place)) "h0" } {}
            }
        }
    }
}
