//! What makes and migrates the tables. The database may be another program's too, so every name
//! starts with `sutja_`, the list of applied migrations included.

pub struct Schema {
    /// Starts a transaction that keeps other instances from migrating meanwhile.
    pub begin: &'static str,
    /// Gives a row if the first release's table, `duels`, is there.
    pub find_unprefixed: &'static str,
    /// Makes that table ready for the first migration. The row in `_sqlx_migrations` stays, so
    /// that the first release fails on this database instead of starting it afresh.
    pub add_prefix: &'static str,
    /// A database runs each only once, so a change to the tables is a new one at the end.
    pub migrations: &'static [&'static str],
}

pub const MAKE_LIST: &str =
    "CREATE TABLE IF NOT EXISTS sutja_migrations (version BIGINT PRIMARY KEY)";
pub const COUNT_APPLIED: &str = "SELECT COUNT(*) FROM sutja_migrations";
pub const NOTE_APPLIED: &str =
    "INSERT INTO sutja_migrations SELECT COUNT(*) + 1 FROM sutja_migrations";

pub const SQLITE: Schema = Schema {
    begin: "BEGIN IMMEDIATE",
    find_unprefixed: "SELECT 1 FROM pragma_table_info('duels') WHERE name = 'second_holder'",
    add_prefix: "ALTER TABLE duels RENAME TO sutja_duels",
    migrations: &[
        include_str!("../../migrations/sqlite/1_duels.sql"),
        include_str!("../../migrations/2_rooms.sql"),
    ],
};

pub const POSTGRES: Schema = Schema {
    begin: "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(hashtext('sutja_migrations'))",
    find_unprefixed: "SELECT 1 FROM pg_attribute WHERE attrelid = to_regclass('duels') AND attname = 'second_holder'",
    add_prefix: "
        ALTER TABLE duels RENAME TO sutja_duels;
        ALTER INDEX IF EXISTS duels_pkey RENAME TO sutja_duels_pkey;
        DROP FUNCTION IF EXISTS announce_duel() CASCADE",
    migrations: &[
        include_str!("../../migrations/postgres/1_duels.sql"),
        concat!(
            include_str!("../../migrations/2_rooms.sql"),
            include_str!("../../migrations/postgres/2_rooms.sql")
        ),
    ],
};
