//! Duels and rooms, through real servers on real databases.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

/// Runs each of a module's tests once on each database.
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {
        on_both_databases!(sqlite: $($test),+);
        on_both_databases!(postgres: $($test),+);
    };
    ($database:ident: $($test:ident),+) => {
        mod $database {$(
            #[tokio::test]
            async fn $test() {
                super::$test(crate::rig::Database::$database()).await;
            }
        )+}
    };
}

mod addresses;
mod client;
mod connections;
#[cfg(target_os = "linux")]
mod failed_writes;
mod hosting;
mod listing;
mod load;
mod outages;
mod playing;
mod refusals;
mod rig;
mod room_client;
mod rooms;
mod sql;
mod tables;
