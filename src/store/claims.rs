//! Results from a real board that one player has reported and that wait for the other's word.

use jiff::{SignedDuration, Timestamp};
use nardy::Game;
use rusqlite::Row;

use super::{ChatId, ClaimId, Competitor, Db, Json, Millis, NewResult, PersonId, Result, ResultSource};

/// A person with the name that their messenger gives them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub person: PersonId,
    /// The name is empty if it is not known.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub id: ClaimId,
    pub chat: ChatId,
    pub claimant: Member,
    /// `None` until the claimant has said who it was, and again if the opponent has asked to be forgotten.
    pub opponent: Option<Member>,
    /// `None` until the claimant has said who won.
    pub claimant_won: Option<bool>,
    pub game: Game,
    pub length: u32,
    /// The winner's points and then the loser's.
    pub points: [u32; 2],
    pub at: Timestamp,
}

impl Claim {
    /// How long a claim can be confirmed.
    pub const DAYS: i64 = 3;

    /// The result that the claim states, once it says who played and who won.
    pub fn result(&self) -> Option<NewResult> {
        let (claimant, opponent) = (&self.claimant, self.opponent.as_ref()?);
        let (winner, loser) = if self.claimant_won? { (claimant, opponent) } else { (opponent, claimant) };
        let with = |member: &Member, points| Competitor { person: member.person, name: member.name.clone(), points };
        Some(NewResult {
            chat: self.chat,
            game: self.game,
            length: self.length,
            winner: with(winner, self.points[0]),
            loser: with(loser, self.points[1]),
            source: ResultSource::Board,
            at: self.at,
        })
    }

    fn from_row(row: &Row) -> Result<Self> {
        let opponent = row.get::<_, Option<PersonId>>("opponent")?.zip(row.get::<_, Option<String>>("opponent_name")?);
        Ok(Self {
            id: row.get("id")?,
            chat: row.get("chat")?,
            claimant: Member { person: row.get("person")?, name: row.get("name")? },
            opponent: opponent.map(|(person, name)| Member { person, name }),
            claimant_won: row.get("has_won")?,
            game: row.get::<_, Json<_>>("game")?.0,
            length: row.get("length")?,
            points: [row.get("winner_points")?, row.get("loser_points")?],
            at: row.get::<_, Millis>("at")?.0,
        })
    }
}

impl Db<'_> {
    /// A chat's claims that have not expired.
    pub fn open_claims(self, chat: ChatId, now: Timestamp) -> Result<Vec<Claim>> {
        let sql = "SELECT c.*, o.person AS opponent, o.name AS opponent_name
                   FROM claims c LEFT JOIN claim_opponents o ON o.claim = c.id WHERE chat = ? AND at > ? ORDER BY at";
        self.rows(sql, (chat, Millis(now - SignedDuration::from_hours(24 * Claim::DAYS))), Claim::from_row)
    }

    pub fn save_claim(self, claim: &Claim) -> Result<()> {
        let Claim { id, chat, claimant, opponent, claimant_won, game, length, points: [won, lost], at } = claim;
        self.remove_claim(*id)?;
        let row = (id, chat, claimant.person, &claimant.name, claimant_won, Json(game), length, won, lost, Millis(*at));
        self.run("INSERT INTO claims VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)?;
        if let Some(Member { person, name }) = opponent {
            self.run("INSERT INTO claim_opponents VALUES (?, ?, ?)", (id, person, name))?;
        }
        Ok(())
    }

    pub fn remove_claim(self, id: ClaimId) -> Result<()> {
        self.run("DELETE FROM claims WHERE id = ?", [id]).map(drop)
    }

    /// Counts a claim's result in place of the claim. If either player has been forgotten meanwhile, nothing is counted.
    pub fn confirm_claim(self, id: ClaimId, result: &NewResult) -> Result<()> {
        if self.exists("SELECT 1 FROM claim_opponents WHERE claim = ?", [id])? {
            self.record_result(result)?;
        }
        self.remove_claim(id)
    }

    /// The members whose names the bot knows: those who have a result, then those who have a duel or a challenge here, and
    /// then those who have answered a quiz.
    pub fn named_members(self, chat: ChatId) -> Result<Vec<Member>> {
        let sql = "SELECT person, name, min(place) FROM (
                       SELECT person, name, 0 AS place FROM rated_players WHERE chat = ?1
                       UNION ALL SELECT person, name, 1 FROM duel_seats JOIN duels ON id = duel WHERE chat = ?1
                       UNION ALL SELECT person, name, 1 FROM challenges WHERE chat = ?1
                       UNION ALL SELECT person, name, 2 FROM players WHERE chat = ?1
                   ) GROUP BY person ORDER BY 3, name";
        self.rows(sql, [chat], |row| Ok(Member { person: row.get(0)?, name: row.get(1)? }))
    }
}
