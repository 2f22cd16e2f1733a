use std::time::SystemTime;

use sutja_kit::Moment;

pub fn now() -> Moment {
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Moment::from_unix_millis(since_1970.as_millis() as i64)
}

pub fn days_ago(days: i64) -> Moment {
    Moment::from_unix_millis(now().unix_millis() - days * 86_400_000)
}
