//! Play against the bot: each person's match, and their record against each level.

use nardy::Game;

use super::{Db, Json, PersonId, Result};
use crate::game::{DuelId, Level, Session};

/// How the row of a match, or of a challenge to one, stood at some moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchVersion {
    table: &'static str,
    row: i64,
    /// `None` if there was no such row.
    saves: Option<i64>,
}

impl MatchVersion {
    pub fn of_duel(id: DuelId, saves: i64) -> Self {
        Self { table: "duels", row: id.0, saves: Some(saves) }
    }

    pub(super) fn of_challenge(id: DuelId, saves: i64) -> Self {
        Self { table: "challenges", row: id.0, saves: Some(saves) }
    }
}

/// A person's matches in one game against one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Results {
    pub game: Game,
    pub level: Level,
    pub won: u32,
    pub lost: u32,
}

impl Results {
    /// Adds these to a record, which it keeps in order: short backgammon first, and the weakest level first.
    pub fn add_to(self, record: &mut Vec<Self>) {
        let key = |results: &Self| (results.game as u8, results.level as u8);
        match record.binary_search_by_key(&key(&self), key) {
            Ok(place) => {
                record[place] = Self { won: record[place].won + self.won, lost: record[place].lost + self.lost, ..self }
            }
            Err(place) => record.insert(place, self),
        }
    }
}

impl Db<'_> {
    pub fn session(self, person: PersonId) -> Result<Option<Session>> {
        self.json("SELECT session FROM matches WHERE person = ?", [person])
    }

    /// The [`Session::stamp`] of a person's match, found without playing the match through.
    pub fn session_stamp(self, person: PersonId) -> Result<Option<u16>> {
        self.value("SELECT session ->> '$.stamp' FROM matches WHERE person = ?", [person])
    }

    pub fn match_version(self, person: PersonId) -> Result<MatchVersion> {
        self.version_of("matches", person.0)
    }

    fn version_of(self, table: &'static str, row: i64) -> Result<MatchVersion> {
        let saves = self.value(&format!("SELECT version FROM {table} WHERE rowid = ?"), [row])?;
        Ok(MatchVersion { table, row, saves })
    }

    /// Whether a match's row is still as it was when `version` was read.
    pub fn is_unchanged(self, version: MatchVersion) -> Result<bool> {
        Ok(self.version_of(version.table, version.row)? == version)
    }

    pub fn save_session(self, person: PersonId, session: &Session) -> Result<()> {
        let sql = "INSERT INTO matches (person, session) VALUES (?, ?)
                   ON CONFLICT DO UPDATE SET session = excluded.session, version = version + 1";
        self.run(sql, (person, Json(session))).map(drop)
    }

    pub fn add_results(self, person: PersonId, Results { game, level, won, lost }: Results) -> Result<()> {
        let sql = "INSERT INTO match_results VALUES (?, ?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET won = won + excluded.won, lost = lost + excluded.lost";
        self.run(sql, (person, Json(game), Json(level), won, lost)).map(drop)
    }

    pub fn results(self, person: PersonId) -> Result<Vec<Results>> {
        let sql = "SELECT game, level, won, lost FROM match_results WHERE person = ?";
        let rows = self.rows(sql, [person], |row| {
            let (Json(game), Json(level), won, lost) = row.try_into()?;
            Ok(Results { game, level, won, lost })
        })?;
        let mut record = Vec::new();
        rows.into_iter().for_each(|results| results.add_to(&mut record));
        Ok(record)
    }
}
