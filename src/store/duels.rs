//! Matches between two people. A duel is read for each event that concerns it, so an open one takes no memory.

use jiff::Timestamp;
use language::Query;
use language::game::ChallengeCode;
use nardy::Player;

use super::{ChatId, Db, Json, MatchVersion, Millis, PersonId, Result, ReviewId};
use crate::game::{Duel, DuelId, Match, MatchId, SeatView, Session, Silence};

#[derive(Clone, Debug)]
pub struct StoredDuel {
    pub id: DuelId,
    pub club: Option<ChatId>,
    /// The club's topic in which the challenge was made.
    pub topic: Option<i32>,
    /// The match, with the names of the `seats`.
    pub played: Match,
    /// The first player's comes first. A player who has been forgotten has none.
    pub seats: [Option<DuelSeat>; 2],
    pub silence: Silence,
    /// The challenge to a rematch, if either player has made one.
    pub rematch: Option<ChallengeCode>,
    /// When it last changed.
    pub at: Timestamp,
    pub saves: i64,
}

#[derive(Clone, Debug)]
pub struct DuelSeat {
    pub person: PersonId,
    pub name: String,
    pub view: SeatView,
    pub review: Option<ReviewId>,
}

impl StoredDuel {
    pub fn seat(&self, player: Player) -> Option<&DuelSeat> {
        self.seats[player.index()].as_ref()
    }

    pub fn player_of(&self, person: PersonId) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.seat(player).is_some_and(|seat| seat.person == person))
    }

    pub fn version(&self) -> MatchVersion {
        MatchVersion::of_duel(self.id, self.saves)
    }

    /// The duel as a person sees it. `None` if they do not play in it.
    pub fn session_of(&self, person: PersonId) -> Option<Session> {
        let player = self.player_of(person)?;
        let duel = Duel { id: self.id, saves: self.saves, silence: self.silence };
        Some(Session::in_duel(duel, self.played.clone(), player, &self.seat(player)?.view))
    }
}

/// The name of the alarm that times a duel's silence. It is set in the chat of the player who waits.
fn alarm_name(id: DuelId) -> String {
    format!("duel {}", id.0)
}

impl Db<'_> {
    pub fn duel(self, id: DuelId) -> Result<Option<StoredDuel>> {
        let seat = |player: Player| {
            let sql = "SELECT person, name, view, review FROM duel_seats WHERE duel = ? AND seat = ?";
            self.row(sql, (id.0, player.index() as u8), |row| {
                let view = row.get("view").map(|Json(view)| view).unwrap_or_default();
                Ok(DuelSeat { person: row.get("person")?, name: row.get("name")?, view, review: row.get("review")? })
            })
        };
        let seats = [seat(Player::First)?, seat(Player::Second)?];
        let names = seats.each_ref().map(|seat| seat.as_ref().map(|seat| seat.name.clone()).unwrap_or_default());
        self.row("SELECT * FROM duels WHERE id = ?", [id.0], |row| {
            Ok(StoredDuel {
                id,
                club: row.get("chat")?,
                topic: row.get("topic")?,
                played: row.get::<_, Json<Match>>("played")?.0.named(names),
                seats,
                silence: row.get::<_, Json<Silence>>("silence")?.0,
                rematch: row.get::<_, Option<i64>>("rematch")?.map(ChallengeCode),
                at: row.get::<_, Millis>("at")?.0,
                saves: row.get("version")?,
            })
        })
    }

    /// Saves a duel, and adds the seats that it does not have yet.
    pub fn save_duel(self, duel: &StoredDuel) -> Result<()> {
        let StoredDuel { id, club, topic, played, seats, silence, rematch, at, .. } = duel;
        let state = played.state();
        let board = played.awaited().map(|_| Query::from(state.situation()).with_dice(state.dice()).token());
        let sql = "INSERT INTO duels (id, chat, played, board, is_over, silence, rematch, at, topic)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
                   ON CONFLICT DO UPDATE
                   SET played = ?3, board = ?4, is_over = ?5, silence = ?6, rematch = ?7, at = ?8, version = version + 1";
        let nameless = Json(played.clone().named(Default::default()));
        let is_over = played.winner().is_some();
        let rematch = rematch.map(|code| code.0);
        self.run(sql, (id.0, club, nameless, board, is_over, Json(silence), rematch, Millis(*at), topic))?;
        for (seat, index) in seats.iter().zip(0_u8..) {
            if let Some(DuelSeat { person, name, view, review }) = seat {
                let sql = "INSERT OR IGNORE INTO duel_seats VALUES (?, ?, ?, ?, ?, ?)";
                self.run(sql, (id.0, index, person, name, Json(view), review))?;
            }
        }
        Ok(())
    }

    pub fn save_seat_view(self, id: DuelId, person: PersonId, view: &SeatView) -> Result<()> {
        self.run("UPDATE duel_seats SET view = ? WHERE duel = ? AND person = ?", (Json(view), id.0, person)).map(drop)
    }

    pub fn set_duel_review(self, id: DuelId, person: PersonId, review: ReviewId) -> Result<()> {
        self.run("UPDATE duel_seats SET review = ? WHERE duel = ? AND person = ?", (review, id.0, person)).map(drop)
    }

    pub fn duel_of_review(self, person: PersonId, review: ReviewId) -> Result<Option<DuelId>> {
        Ok(self.value("SELECT duel FROM duel_seats WHERE person = ? AND review = ?", (person, review))?.map(DuelId))
    }

    /// Whether a job is at work on a duel.
    pub fn has_duel_job(self, kind: &str, id: DuelId) -> Result<bool> {
        self.exists("SELECT 1 FROM jobs WHERE kind = ? AND state ->> '$.duel' = ?", (kind, id.0))
    }

    /// A person's unfinished duels, the oldest first.
    pub fn open_duels(self, person: PersonId) -> Result<Vec<DuelId>> {
        let sql = "SELECT id FROM duel_seats JOIN duels ON id = duel WHERE person = ? AND NOT is_over ORDER BY id";
        self.rows(sql, [person], |row| row.get(0).map(DuelId))
    }

    /// All of a person's duels, finished or not.
    pub fn duels_of(self, person: PersonId) -> Result<Vec<DuelId>> {
        self.rows("SELECT duel FROM duel_seats WHERE person = ?", [person], |row| row.get(0).map(DuelId))
    }

    /// The positions that are being played in a person's duels.
    pub fn live_boards(self, person: PersonId) -> Result<Vec<Query>> {
        let sql = "SELECT board FROM duel_seats JOIN duels ON id = duel WHERE person = ? AND board IS NOT NULL";
        let tokens: Vec<String> = self.rows(sql, [person], |row| row.get(0))?;
        Ok(tokens.iter().filter_map(|token| Query::from_token(token)).collect())
    }

    /// The match whose board a person has seen last.
    pub fn match_in_front(self, person: PersonId) -> Result<MatchId> {
        let duel: Option<Option<i64>> = self.value("SELECT duel FROM private_chats WHERE person = ?", [person])?;
        Ok(duel.flatten().map_or(MatchId::Bot, |id| MatchId::Duel(DuelId(id))))
    }

    pub fn put_match_in_front(self, person: PersonId, id: MatchId) -> Result<()> {
        let duel = if let MatchId::Duel(duel) = id { Some(duel.0) } else { None };
        self.run("REPLACE INTO private_chats VALUES (?, ?)", (person, duel)).map(drop)
    }

    /// Has a person woken about a duel at some time, or never.
    pub fn set_duel_alarm(self, id: DuelId, person: PersonId, at: Option<Timestamp>) -> Result<()> {
        self.set_named_alarm(person.chat(), &alarm_name(id), at)
    }

    /// Has a person told at some time, or never, of a turn that their chat has not announced.
    pub fn set_turn_alarm(self, id: DuelId, person: PersonId, at: Option<Timestamp>) -> Result<()> {
        self.set_named_alarm(person.chat(), &format!("turn {}", id.0), at)
    }

    /// The duels whose alarms of [`Self::set_turn_alarm`] are ringing in a chat.
    pub fn due_turns(self, chat: ChatId, now: Timestamp) -> Result<Vec<DuelId>> {
        let sql =
            "SELECT CAST(substr(name, 6) AS INTEGER) FROM alarms WHERE chat = ? AND at <= ? AND name GLOB 'turn *'";
        self.rows(sql, (chat, Millis(now)), |row| row.get(0).map(DuelId))
    }

    pub fn has_duel_alarm(self, id: DuelId, person: PersonId) -> Result<bool> {
        self.exists("SELECT 1 FROM alarms WHERE chat = ? AND name = ?", (person, alarm_name(id)))
    }

    /// The duels whose alarms are ringing in a chat.
    pub fn due_duels(self, chat: ChatId, now: Timestamp) -> Result<Vec<DuelId>> {
        let sql =
            "SELECT CAST(substr(name, 6) AS INTEGER) FROM alarms WHERE chat = ? AND at <= ? AND name GLOB 'duel *'";
        self.rows(sql, (chat, Millis(now)), |row| row.get(0).map(DuelId))
    }

    /// Lets the ringing alarms of a chat's duels go, with nothing said. Showing a board sets its alarm again.
    pub(super) fn skip_due_duels(self, chat: ChatId, now: Timestamp) -> Result<()> {
        self.due_turns(chat, now)?.into_iter().try_for_each(|id| self.set_turn_alarm(id, chat.person(), None))?;
        self.due_duels(chat, now)?.into_iter().try_for_each(|id| self.set_duel_alarm(id, chat.person(), None))
    }

    /// Takes a player out of a duel, which goes with its last player. The other player's stored screens may show the
    /// name, so they go too.
    pub fn leave_duel(self, id: DuelId, person: PersonId) -> Result<()> {
        self.run("DELETE FROM duel_seats WHERE duel = ? AND person = ?", (id.0, person))?;
        self.run("DELETE FROM screens WHERE chat IN (SELECT person FROM duel_seats WHERE duel = ?)", [id.0])?;
        self.run("UPDATE duels SET version = version + 1 WHERE id = ?", [id.0])?;
        self.run("DELETE FROM duels WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM duel_seats WHERE duel = ?1)", [id.0])
            .map(drop)
    }
}
