//! Charts as plain markup. Lengths are SVG attributes, as the security policy bars inline styles.

use std::fmt::Write;

use maud::{Markup, html};
use sutja_kit::Moment;

use crate::words::{Grouped, Lang};

/// Writes when a game began.
pub type DateWriter = fn(Lang, Moment) -> String;

pub struct Bar {
    label: String,
    count: usize,
    counts_losses: bool,
}

impl Bar {
    pub fn new(label: impl ToString, count: usize) -> Self {
        Self {
            label: label.to_string(),
            count,
            counts_losses: false,
        }
    }

    pub fn of_losses(self) -> Self {
        Self {
            counts_losses: true,
            ..self
        }
    }
}

/// A table that is also a bar chart, so that it reads as well as it looks.
pub fn bars(title: &str, bars: &[Bar]) -> Markup {
    let longest = bars.iter().map(|bar| bar.count).max().unwrap_or(0).max(1);
    html! {
        h3 { (title) }
        table.bars aria-label=(title) {
            tbody {
                @for bar in bars {
                    tr.losses[bar.counts_losses] {
                        th scope="row" { (bar.label) }
                        td {
                            svg aria-hidden="true" {
                                rect width={ ((100 * bar.count).div_ceil(longest)) "%" } height="100%" rx="4" {}
                            }
                            span { (Grouped::from(bar.count)) }
                        }
                    }
                }
            }
        }
    }
}

/// A label, a count and whether it stands out, for each. The text beside it must say the same.
pub fn columns(columns: &[(String, usize, bool)]) -> Markup {
    const LOWEST_PERCENT: usize = 8;
    let tallest = columns
        .iter()
        .map(|(_, count, _)| *count)
        .max()
        .unwrap_or(0)
        .max(1);
    html! {
        div.columns aria-hidden="true" {
            @for (label, count, is_own) in columns {
                @let percent = LOWEST_PERCENT + (100 - LOWEST_PERCENT) * count / tallest;
                div.own[*is_own] {
                    svg { rect y={ (100 - percent) "%" } width="100%" height="200%" rx="4" {} }
                    (label)
                }
            }
        }
    }
}

/// Values in the order played. Many games are averaged into as many points as can be told apart.
/// `ceiling` is the highest value that there can be, if there is one.
pub fn trend(
    lang: Lang,
    title: &str,
    scores: &[(Moment, u64)],
    ceiling: Option<u64>,
    date: DateWriter,
) -> Markup {
    const SIDE: u64 = 1000;
    const MOST_POINTS: usize = 120;
    const MOST_DOTS: usize = 40;
    let (Some((since, first)), Some((until, last))) = (scores.first(), scores.last()) else {
        return html! {};
    };
    let groups = scores.chunks(scores.len().div_ceil(MOST_POINTS));
    let mean = |group: &[(Moment, u64)]| {
        group
            .iter()
            .map(|(_, score)| score / group.len() as u64)
            .sum()
    };
    let points: Vec<u64> = groups.map(mean).collect();
    let top = ceiling.or(points.iter().copied().max()).unwrap_or(0).max(1);
    let mut line = String::new();
    let mut dots = String::new();
    for (index, score) in points.iter().enumerate() {
        let x = (SIDE * index as u64)
            .checked_div(points.len() as u64 - 1)
            .unwrap_or(SIDE / 2);
        let y = SIDE - (u128::from(SIDE) * u128::from(*score) / u128::from(top)) as u64;
        let _ = write!(line, "{x},{y} ");
        let _ = write!(dots, "M{x},{y}h0");
    }
    let best = scores.iter().map(|(_, score)| *score).max().unwrap_or(0);
    html! {
        h3 { (title) }
        div.trend {
            p aria-hidden="true" { (Grouped(top)) }
            svg viewBox={ "0 0 " (SIDE) " " (SIDE) } preserveAspectRatio="none" role="img"
                aria-label=(lang.scores_described(Grouped(*first), Grouped(*last), Grouped(best))) {
                @if points.len() > 1 {
                    polygon.area points={ "0," (SIDE) " " (line) (SIDE) "," (SIDE) } {}
                    polyline.line points=(line) {}
                }
                @if points.len() <= MOST_DOTS { path.dots d=(dots) {} }
            }
            @let [since, until] = [since, until].map(|moment| date(lang, *moment));
            p { span { (since) } " " @if until != since { span { (until) } } }
        }
    }
}

/// What stands for a figure of no games.
pub const UNKNOWN: &str = "–";

pub fn rounded_ratio(total: u64, count: usize) -> Option<u64> {
    let count = count as u64;
    total.saturating_add(count / 2).checked_div(count)
}
