#![allow(clippy::unwrap_used)]

use sutja_kit::{Day, Moment};

#[test]
fn days_agree_with_counting_through_the_calendar() {
    let mut day = Day::read("1970-01-01").unwrap();
    for year in 1970..=2410 {
        let leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let lengths = [
            31,
            28 + u32::from(leap),
            31,
            30,
            31,
            30,
            31,
            31,
            30,
            31,
            30,
            31,
        ];
        for (month, length) in (1..).zip(lengths) {
            for date in 1..=length {
                assert_eq!(day.date(), (year, month, date));
                assert_eq!(Day::read(&day.to_string()), Some(day));
                day = day.plus(1);
            }
            assert_eq!(Day::from_date(year, month, length + 1), None);
        }
    }
}

#[test]
fn the_day_turns_at_midnight_in_seoul() {
    let christmas = Day::read("2026-12-25").unwrap();
    assert_eq!(christmas.weekday(), 5);
    assert_eq!(christmas.start().to_string(), "2026-12-24T15:00:00.000Z");
    assert_eq!(christmas.start().unix_millis(), 1_798_124_400_000);
    assert_eq!(Day::in_seoul(christmas.start()), christmas);
    let just_before = Moment::from_unix_millis(christmas.start().unix_millis() - 1);
    assert_eq!(Day::in_seoul(just_before), christmas.plus(-1));
}

#[test]
fn any_clock_gives_a_moment_that_reads_back() {
    for millis in [i64::MIN, -1, 0, 1_798_124_400_123, i64::MAX] {
        let moment = Moment::from_unix_millis(millis);
        assert_eq!(Moment::read(&moment.to_string()), Some(moment));
        let day = Day::in_seoul(moment);
        assert_eq!(Day::read(&day.to_string()), Some(day));
    }
}

#[test]
fn impossible_moments_are_refused() {
    for text in [
        "2026-12-25",
        "2026-12-25T24:00:00Z",
        "2026-02-30T00:00:00Z",
        "2026-12-25T00:00:00.5Z",
        "2026-12-25T00:00:00+09:00",
        "4294967295-01-01T00:00:00Z",
    ] {
        assert_eq!(Moment::read(text), None, "{text}");
    }
}
