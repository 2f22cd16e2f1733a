//! The options that concern duels and rooms.

use sutja_referee::Settings;

use super::database;
use crate::output::Failure;

#[derive(clap::Args, PartialEq)]
#[group(skip)]
pub struct Arguments {
    /// Where duels and rooms are kept: an SQLite file or a postgres:// URL [default: DATABASE_URL, else a file in your data folder]
    // Plain text, as clap would repeat a refused value, password and all.
    #[arg(long, value_name = "PATH|URL")]
    database: Option<String>,
    /// Whether to limit what each caller may ask for; turn it off for load tests
    #[arg(long, value_enum, ignore_case = true, default_value = "on")]
    rate_limit: Switch,
    /// Take callers' addresses from X-Forwarded-For, behind this many proxies of your own
    #[arg(long, value_name = "PROXIES", num_args = 0..=1, default_value = "0", default_missing_value = "1")]
    trust_proxy: usize,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Switch {
    On,
    Off,
}

impl Arguments {
    /// With the reason for the choice of database.
    pub fn settings(&self) -> Result<(Settings, String), Failure> {
        let (database, reason) = database::choose(self.database.as_deref())?;
        let settings = Settings {
            database,
            has_limits: self.rate_limit == Switch::On,
            trusted_proxies: self.trust_proxy,
        };
        Ok((settings, reason))
    }
}
