//! The results of matches between a club's members, and the players whom they are about.
//!
//! A result names its players by ids of their own. `/forget` erases the row that ties such an id to a person and a
//! name, and leaves the results, so the opponents' ratings stay as they were.

use jiff::Timestamp;
use nardy::Game;
use rusqlite::Row;

use super::{ChatId, Db, Json, Millis, PersonId, PlayerId, Result};
use crate::rating::Ratings;

/// A finished match that is to be counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewResult {
    pub chat: ChatId,
    pub game: Game,
    /// A single game counts as a match to 1.
    pub length: u32,
    pub winner: Competitor,
    pub loser: Competitor,
    pub source: ResultSource,
    pub at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Competitor {
    pub person: PersonId,
    pub name: String,
    pub points: u32,
}

/// Where a match was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultSource {
    /// Through the bot.
    Duel,
    /// On a real board.
    Board,
}

/// A stored result. Its pairs have the winner first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchResult {
    /// The result's number in its club, from 1.
    pub number: u32,
    pub game: Game,
    pub length: u32,
    pub players: [PlayerId; 2],
    pub points: [u32; 2],
    pub source: ResultSource,
    /// An admin has struck it out, so it does not count.
    pub is_struck: bool,
    pub at: Timestamp,
}

/// Somebody who has a result in a club and has not asked to be forgotten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedPlayer {
    pub id: PlayerId,
    pub person: PersonId,
    pub name: String,
}

/// All of a club's results, oldest first, with their players.
#[derive(Clone, Debug, Default)]
pub struct ClubResults {
    pub results: Vec<MatchResult>,
    pub players: Vec<RatedPlayer>,
}

impl ClubResults {
    /// The results that have not been struck out.
    pub fn counted(&self) -> impl DoubleEndedIterator<Item = &MatchResult> {
        self.results.iter().filter(|result| !result.is_struck)
    }

    pub fn player(&self, id: PlayerId) -> Option<&RatedPlayer> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn player_of(&self, person: PersonId) -> Option<&RatedPlayer> {
        self.players.iter().find(|player| player.person == person)
    }

    /// The ratings in one game, from the results before a moment.
    pub fn ratings_before(&self, game: Game, moment: Timestamp) -> Ratings<PlayerId> {
        let mut ratings = Ratings::default();
        for result in self.counted().filter(|result| result.game == game && result.at < moment) {
            ratings.count(result.players[0], result.players[1], result.length);
        }
        ratings
    }

    pub fn ratings(&self, game: Game) -> Ratings<PlayerId> {
        self.ratings_before(game, Timestamp::MAX)
    }

    /// The players who have one of these ratings, the highest first.
    pub fn ranking(&self, ratings: &Ratings<PlayerId>) -> Vec<&RatedPlayer> {
        let mut players: Vec<_> = self.players.iter().filter(|player| ratings.has_played(player.id)).collect();
        players.sort_by(|a, b| ratings.of(b.id).value.total_cmp(&ratings.of(a.id).value));
        players
    }
}

impl MatchResult {
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            number: row.get("number")?,
            game: row.get::<_, Json<_>>("game")?.0,
            length: row.get("length")?,
            players: [row.get("winner")?, row.get("loser")?],
            points: [row.get("winner_points")?, row.get("loser_points")?],
            source: if row.get("is_duel")? { ResultSource::Duel } else { ResultSource::Board },
            is_struck: row.get("is_struck")?,
            at: row.get::<_, Millis>("at")?.0,
        })
    }
}

impl Db<'_> {
    /// Counts a finished match in its club's ratings. A match outside a group belongs to no club and is not counted.
    pub fn record_result(self, result: &NewResult) -> Result<()> {
        let NewResult { chat, game, length, winner, loser, source, at } = result;
        if !chat.is_group() {
            return Ok(());
        }
        let sql = "INSERT INTO results
                   SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, 0, ?9 FROM results WHERE chat = ?1";
        let (winner_id, loser_id) = (self.enrol(*chat, winner)?, self.enrol(*chat, loser)?);
        let is_duel = *source == ResultSource::Duel;
        let row = (chat, Json(game), length, winner_id, loser_id, winner.points, loser.points, is_duel, Millis(*at));
        self.run(sql, row).map(drop)
    }

    /// A person's id among a club's players. Their name is brought up to date, unless the platform has told none.
    fn enrol(self, chat: ChatId, Competitor { person, name, .. }: &Competitor) -> Result<PlayerId> {
        let sql = "INSERT INTO rated_players (chat, person, name) VALUES (?1, ?2, ?3)
                   ON CONFLICT (chat, person) DO UPDATE SET name = iif(?3 = '', name, ?3) RETURNING id";
        self.0.prepare_cached(sql)?.query_one((chat, person, name), |row| row.get(0))
    }

    /// Prepares the merging of a club's two chats, so that no result or player collides. All results end up in the `old`
    /// chat, its own first, and whoever has played in both keeps the id from the `new` one.
    pub(super) fn join_results(self, old: ChatId, new: ChatId) -> Result<()> {
        for column in ["winner", "loser"] {
            let sql = format!(
                "UPDATE results SET {column} = kept.id FROM rated_players twin JOIN rated_players kept USING (person)
                 WHERE twin.chat = ?1 AND kept.chat = ?2 AND results.chat = ?1 AND results.{column} = twin.id"
            );
            self.run(&sql, [old, new])?;
        }
        let sql = "DELETE FROM rated_players
                   WHERE chat = ?1 AND person IN (SELECT person FROM rated_players WHERE chat = ?2)";
        self.run(sql, [old, new])?;
        let last: u32 = self.value("SELECT coalesce(max(number), 0) FROM results WHERE chat = ?", [old])?.unwrap_or(0);
        self.run("UPDATE results SET chat = ?1, number = number + ?3 WHERE chat = ?2", (old, new, last)).map(drop)
    }

    pub fn club_results(self, chat: ChatId) -> Result<ClubResults> {
        let player = |row: &Row| {
            let (id, person, name) = row.try_into()?;
            Ok(RatedPlayer { id, person, name })
        };
        Ok(ClubResults {
            results: self.rows(
                "SELECT * FROM results WHERE chat = ? ORDER BY number",
                [chat],
                MatchResult::from_row,
            )?,
            players: self.rows(
                "SELECT id, person, name FROM rated_players WHERE chat = ? ORDER BY id",
                [chat],
                player,
            )?,
        })
    }

    pub fn has_results(self, chat: ChatId) -> Result<bool> {
        self.exists("SELECT 1 FROM results WHERE chat = ? AND NOT is_struck", [chat])
    }

    /// Strikes a result out, or lets it count again.
    pub fn set_struck(self, chat: ChatId, number: u32, is_struck: bool) -> Result<()> {
        self.run("UPDATE results SET is_struck = ? WHERE chat = ? AND number = ?", (is_struck, chat, number)).map(drop)
    }

    /// Up to `most` of the clubs in which a person has played, the latest to be joined first.
    pub fn rated_clubs(self, person: PersonId, most: u32) -> Result<Vec<ChatId>> {
        self.rows("SELECT chat FROM rated_players WHERE person = ? ORDER BY id DESC LIMIT ?", (person, most), |row| {
            row.get(0)
        })
    }
}
