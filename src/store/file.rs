//! The database as a file: opening, migrating, locking, checking and copying it.

use std::fs::{File, TryLockError};
use std::io::ErrorKind;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::{Db, Store, upgrade};

/// The format's version is the number of these that have been applied. A released one is never edited.
const MIGRATIONS: [fn(Db) -> super::Result<()>; 3] = [
    |db| db.0.execute_batch(include_str!("migration-1.sql")),
    |db| db.0.execute_batch(include_str!("migration-2.sql")),
    |db| db.0.execute_batch(include_str!("migration-3.sql")).and_then(|()| upgrade::to_format_3(db)),
];
/// "PIPB"
const APPLICATION_ID: i32 = 0x5049_5042;
/// How long a write waits for another program's.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub enum OpenError {
    Unwritable(String),
    DiskFull,
    /// Another program holds the database, or the disk or the memory fails for now.
    Unavailable(String),
    Damaged(String),
    /// Another program's database.
    Foreign,
    /// The format's version, which is later than this program knows.
    Newer(u32),
    /// The file is there, and holds nothing.
    Empty,
    /// Another copy of the bot runs on it.
    InUse,
}

impl OpenError {
    /// Whether the trouble may pass with no help.
    pub fn is_temporary(&self) -> bool {
        matches!(self, Self::DiskFull | Self::Unavailable(_))
    }
}

impl From<std::io::Error> for OpenError {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            _ => Self::Unwritable(error.to_string()),
        }
    }
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::DatabaseBusy | ErrorCode::SystemIoFailure | ErrorCode::OutOfMemory) => {
                Self::Unavailable(error.to_string())
            }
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
        inspect(&connection)?;
        connection.set_prepared_statement_cache_capacity(128);
        // A small page cache saves memory in every thread's heap, and the system's file cache stands behind it.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
             PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 8000000; PRAGMA cache_size = -256;",
        )?;
        let transaction = connection.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
        // Read under the write lock, since another process may have been migrating it.
        let version: u32 = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let due = MIGRATIONS.get(version as usize..).ok_or(OpenError::Newer(version))?;
        due.iter().try_for_each(|migrate| migrate(Db(&transaction)))?;
        // Written even when nothing has changed, which proves that the file can be written.
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        transaction.commit()?;
        Ok(Self(Mutex::new(connection)))
    }

    /// Clears erased data out of the write-ahead log as well. Returns false, at once, while another program reads.
    pub fn flush(&self) -> super::Result<bool> {
        self.read(|db| {
            db.0.busy_timeout(Duration::ZERO)?;
            let is_blocked = db.0.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
            db.0.busy_timeout(BUSY_TIMEOUT)?;
            Ok(!is_blocked?)
        })
    }
}

/// The sole right to work a database's queues in some role. The system takes it back however the process ends.
pub struct Lock {
    _file: Option<File>,
}

impl Lock {
    pub fn take(database: &Path, role: &str) -> Result<Self, OpenError> {
        // SQLite's own name for the file is the same by whatever link it is reached, and empty if there is no file.
        let connection = Connection::open(database)?;
        let Some(path) = connection.path().filter(|path| !path.is_empty()) else { return Ok(Self { _file: None }) };
        let path = format!("{path}-{role}.lock");
        let file = File::open(&path).or_else(|_| File::create(&path))?;
        match file.try_lock() {
            Ok(()) => Ok(Self { _file: Some(file) }),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

/// The format's version, if the database is whole and ours.
fn inspect(connection: &Connection) -> Result<usize, OpenError> {
    connection.busy_timeout(BUSY_TIMEOUT)?;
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

/// Opens a database that should have data in it, without migrating it. Returns its format's version too.
fn existing(path: &Path, flags: OpenFlags) -> Result<(Connection, usize), OpenError> {
    // On opening a file of no length, SQLite would delete the log beside it, which may be all that is left.
    if path.metadata().is_ok_and(|file| file.is_file() && file.len() == 0) {
        return Err(OpenError::Empty);
    }
    let connection = Connection::open_with_flags(path, flags)?;
    match inspect(&connection)? {
        0 => Err(OpenError::Empty),
        version => Ok((connection, version)),
    }
}

/// Finds out whether a database is whole and can be written, and changes nothing in it.
pub fn check(path: &Path) -> Result<(), OpenError> {
    let (connection, version) = existing(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    Ok(connection.execute_batch(&format!("BEGIN IMMEDIATE; PRAGMA user_version = {version}; ROLLBACK"))?)
}

/// Writes a consistent copy of a database that may be in use, in the format that it has. `to` must not exist.
/// Work that is waiting is left out, since the original goes on to do it.
pub fn backup(from: &Path, to: &Path) -> Result<(), OpenError> {
    let (connection, version) = existing(from, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    connection.execute("VACUUM INTO ?", [to.to_string_lossy()])?;
    let copy = Connection::open(to)?;
    copy.execute_batch("PRAGMA secure_delete = ON; DELETE FROM inbox; DELETE FROM outbox")?;
    if version >= 2 {
        copy.execute_batch("DELETE FROM marks WHERE name LIKE 'bookmark %'")?;
        copy.execute_batch("DELETE FROM jobs; REPLACE INTO marks VALUES ('backup', 1)")?;
    }
    Ok(())
}
