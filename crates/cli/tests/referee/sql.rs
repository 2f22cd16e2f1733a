//! The database as another program would use it.

use sqlx::{Connection, Executor, PgConnection, SqliteConnection};

use crate::rig::Database;

/// Whatever it has locked is free once it is dropped.
pub enum Session {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Session {
    pub async fn open(database: &Database) -> Self {
        if database.is_postgres() {
            Self::Postgres(PgConnection::connect(&database.url).await.unwrap())
        } else {
            let url = format!("{}?mode=rwc", database.url);
            Self::Sqlite(SqliteConnection::connect(&url).await.unwrap())
        }
    }

    pub async fn run(&mut self, statements: &str) {
        match self {
            Self::Sqlite(connection) => connection.execute(statements).await.map(drop),
            Self::Postgres(connection) => connection.execute(statements).await.map(drop),
        }
        .unwrap();
    }
}

pub async fn run(database: &Database, statements: &str) -> Session {
    let mut session = Session::open(database).await;
    session.run(statements).await;
    session
}

/// The first column of each row that `sql` gives.
pub async fn query(database: &Database, sql: &str) -> Vec<String> {
    match &mut Session::open(database).await {
        Session::Sqlite(connection) => sqlx::query_scalar(sql).fetch_all(connection).await,
        Session::Postgres(connection) => sqlx::query_scalar(sql).fetch_all(connection).await,
    }
    .unwrap()
}
