#![cfg(target_family = "wasm")]

use maud::{Markup, html};
use sutja_archive::{Dailies, Kind, Library};
use sutja_kit::Day;

use super::state::{Attempt, Calendar};
use crate::paths;
use crate::platform::browser;
use crate::platform::ui::Model;
use crate::shell::chrome::figure;
use crate::shell::icon::Icon;
use crate::shell::labels::countdown;
use crate::shell::links::link;
use crate::shell::screen::{self, Screen};
use crate::shell::{browsing, labels, place};
use crate::words::Lang;

pub fn start() {
    let this = Model::new(Calendar {
        library: Library::default(),
        kind: browsing::kind_in_address(),
        browsed_month: place::remembered().map(|days| browser::today().plus(-(days as i32))),
    });
    browsing::follow_library(move |library| {
        this.update(|calendar| {
            let as_on_home = || Dailies::longest_going(&library, browser::today()).0;
            calendar.kind.get_or_insert_with(as_on_home);
            calendar.library = library;
        })
    });
    browsing::redraw_every_second();
    screen::show(this, |_| {});
}

impl Screen for Calendar {
    fn view(&self, this: Model<Self>, lang: Lang) -> Markup {
        let today = browser::today();
        let kind = self.kind_in_view();
        let dailies = Dailies::new(kind, self.library.summaries.iter());
        let streak = dailies.streak(today);
        let choose = move |kind| this.update(|calendar| calendar.kind = kind);
        html! {
            (browsing::record_pages(lang, paths::DAILY))
            (browsing::kind_tabs(lang, false, Some(kind), choose))
            div.figures #streaks {
                (figure(lang.current_streak(), &lang.day_count(streak.current)))
                (figure(lang.longest_streak(), &lang.day_count(streak.longest)))
                (figure(lang.next_puzzle_in(), &countdown(browser::now())))
            }
            a.button.primary href=(link(&paths::puzzle(kind, Some(today)))) {
                (lang.date(today)) " · "
                @match dailies.attempt(today) {
                    None => (lang.take_on()),
                    Some(summary) if summary.is_over => (labels::result(lang, summary)),
                    Some(_) => (lang.resume()),
                }
            }
            (month(lang, this, self, &dailies, today))
            p.muted { (lang.daily_terms()) " " (lang.midnight_in_seoul()) " " (lang.daily_past_terms()) }
        }
    }

    fn place(&self) -> Option<usize> {
        Some(self.days_back(browser::today()))
    }
}

fn month(
    lang: Lang,
    this: Model<Calendar>,
    calendar: &Calendar,
    dailies: &Dailies,
    today: Day,
) -> Markup {
    let (year, month, _) = calendar.month(today).date();
    let [previous, next] = calendar.neighbours(today);
    let browse = |label: &str, icon: Icon, month: Option<Day>| {
        html! {
            button.icon-button aria-label=(label) disabled[month.is_none()]
                data-click=(this.on(move |calendar| calendar.browsed_month = month)) { (icon) }
        }
    };
    html! {
        section.card {
            div.month {
                (browse(lang.previous_month(), Icon::BACK, previous))
                h2 #month aria-live="polite" { (lang.month_of_year(lang.month(month), year)) }
                (browse(lang.next_month(), Icon::FORWARD, next))
            }
            table.calendar aria-labelledby="month" {
                thead { tr { @for name in lang.weekdays().split(' ') { th scope="col" { (name) } } } }
                tbody {
                    @for week in calendar.cells(today).chunks(7) {
                        tr {
                            @for cell in week {
                                td { @if let Some(date) = *cell { (day(lang, calendar.kind_in_view(), dailies, date, today)) } }
                            }
                        }
                    }
                }
            }
            ul.key {
                @for attempt in [Attempt::OnTime, Attempt::Late, Attempt::Begun] {
                    @let (class, name) = look(lang, attempt);
                    li { i class=(class) {} (name) }
                }
            }
        }
    }
}

fn day(lang: Lang, kind: Kind, dailies: &Dailies, day: Day, today: Day) -> Markup {
    let (_, _, date) = day.date();
    let (class, name) = look(lang, Attempt::on(day, dailies));
    html! {
        @if day > today {
            (date)
        } @else {
            a class=(class) href=(link(&paths::puzzle(kind, Some(day)))) aria-current=[(day == today).then_some("date")] {
                span aria-hidden="true" { (date) }
                span.unseen { (lang.date(day)) ", " (name) }
            }
        }
    }
}

/// Its classes and its name.
fn look(lang: Lang, attempt: Attempt) -> (&'static str, &'static str) {
    match attempt {
        Attempt::Unplayed => ("day", lang.not_played()),
        Attempt::Begun => ("day begun", lang.under_way()),
        Attempt::OnTime => ("day on-time", lang.played_on_time()),
        Attempt::Late => ("day late", lang.played_late()),
    }
}
