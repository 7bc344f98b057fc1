//! The database as a file: opening, migrating, checking and copying it.

use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::Store;

/// The format's version is the number of these that have been applied. A released one is never edited.
const MIGRATIONS: [&str; 1] = [include_str!("migration-1.sql")];
/// "PIPB"
const APPLICATION_ID: i32 = 0x5049_5042;

#[derive(Debug)]
pub enum OpenError {
    Unwritable(String),
    DiskFull,
    Damaged(String),
    /// Another program's database.
    Foreign,
    /// The format's version, which is later than this program knows.
    Newer(u32),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Self::Damaged(error.to_string()),
            _ => Self::Unwritable(error.to_string()),
        }
    }
}

impl Store {
    /// Opens a database, creating it if need be. One that cannot be trusted is left untouched.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        Self::prepare(Connection::open(path)?)
    }

    fn prepare(mut connection: Connection) -> Result<Self, OpenError> {
        let version = inspect(&connection)?;
        connection.set_prepared_statement_cache_capacity(64);
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
             PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 8000000;",
        )?;
        let transaction = connection.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
        MIGRATIONS[version..].iter().try_for_each(|migration| transaction.execute_batch(migration))?;
        // Written even when nothing has changed, which proves that the file can be written.
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        transaction.commit()?;
        Ok(Self(Mutex::new(connection)))
    }

    /// Clears erased data out of the write-ahead log as well.
    pub fn flush(&self) -> super::Result<()> {
        self.read(|db| db.0.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)"))
    }
}

/// The format's version, if the database is whole and ours.
fn inspect(connection: &Connection) -> Result<usize, OpenError> {
    connection.busy_timeout(Duration::from_secs(10))?;
    let (id, version, tables): (i32, u32, u32) = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    if id != APPLICATION_ID && (tables > 0 || version > 0) {
        return Err(OpenError::Foreign);
    }
    if version as usize > MIGRATIONS.len() {
        return Err(OpenError::Newer(version));
    }
    match connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? {
        verdict if verdict == "ok" => Ok(version as usize),
        verdict => Err(OpenError::Damaged(verdict.replace('\n', " "))),
    }
}

/// Writes a consistent copy of a database that may be in use. `to` must not exist.
pub fn backup(from: &Path, to: &Path) -> Result<(), OpenError> {
    let connection = Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    inspect(&connection)?;
    connection.execute("VACUUM INTO ?", [to.to_string_lossy()])?;
    Ok(())
}
