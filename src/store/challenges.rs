//! Offers of a duel, and who can be written to about them.

use jiff::Timestamp;
use language::game::ChallengeCode;

use super::{ChatId, Db, Json, MatchVersion, Member, MessageId, Millis, PersonId, Result};
use crate::game::{DuelId, Setup};

#[derive(Clone, Debug)]
pub struct Challenge {
    pub code: ChallengeCode,
    /// The club in which it was made, or else its author's private chat.
    pub chat: ChatId,
    pub topic: Option<i32>,
    pub author: Member,
    pub setup: Setup,
    pub rival: Option<Member>,
    /// Nobody but the rival may accept it.
    pub is_reserved: bool,
    /// The rival has accepted, and the duel waits for one of the two to start the bot.
    pub has_agreed: bool,
    /// The challenge's post in the club, once one of its buttons has been pressed.
    pub message: Option<MessageId>,
    pub at: Timestamp,
}

impl Challenge {
    pub fn is_rival(&self, person: PersonId) -> bool {
        self.rival.as_ref().is_some_and(|rival| rival.person == person)
    }
}

impl Db<'_> {
    /// Whether a person has written to the bot in private. A messenger lets the bot write to nobody else.
    pub fn has_private_chat(self, person: PersonId) -> Result<bool> {
        self.exists("SELECT 1 FROM private_chats WHERE person = ?", [person])
    }

    pub fn add_private_chat(self, person: PersonId) -> Result<()> {
        self.run("INSERT OR IGNORE INTO private_chats (person) VALUES (?)", [person]).map(drop)
    }

    /// Notes the address that opens the bot on a platform, so that a challenge can invite a friend from there.
    pub fn set_link(self, platform: &str, link: &str) -> Result<()> {
        self.run("REPLACE INTO marks VALUES ('link ' || ?, ?)", [platform, link]).map(drop)
    }

    /// The addresses of [`Self::set_link`].
    pub fn links(self) -> Result<Vec<String>> {
        self.rows("SELECT value FROM marks WHERE name GLOB 'link *' ORDER BY name", [], |row| row.get(0))
    }

    /// A challenge, with the id that its duel will have and the version of its row.
    pub fn challenge(self, code: ChallengeCode) -> Result<Option<(Challenge, DuelId, MatchVersion)>> {
        let sql = "SELECT * FROM challenges WHERE code = ?";
        self.row(sql, [code.0], |row| {
            let id = DuelId(row.get("id")?);
            let rival: Option<PersonId> = row.get("rival")?;
            let challenge = Challenge {
                code,
                chat: row.get("chat")?,
                topic: row.get("topic")?,
                author: Member { person: row.get("person")?, name: row.get("name")? },
                setup: row.get::<_, Json<Setup>>("setup")?.0,
                rival: rival.zip(row.get("rival_name")?).map(|(person, name)| Member { person, name }),
                is_reserved: row.get("is_reserved")?,
                has_agreed: row.get("has_agreed")?,
                message: row.get("message")?,
                at: row.get::<_, Millis>("at")?.0,
            };
            Ok((challenge, id, MatchVersion::of_challenge(id, row.get("version")?)))
        })
    }

    pub fn save_challenge(self, challenge: &Challenge) -> Result<()> {
        let Challenge { code, chat, topic, author, setup, rival, is_reserved, has_agreed, message, at } = challenge;
        let sql = "INSERT INTO challenges
                       (code, chat, person, name, setup, rival, rival_name, is_reserved, has_agreed, message, at, topic)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
                   ON CONFLICT (code) DO UPDATE
                   SET rival = ?6, rival_name = ?7, has_agreed = ?9, message = ?10, version = version + 1";
        let rival_person = rival.as_ref().map(|rival| rival.person);
        let rival_name = rival.as_ref().map(|rival| rival.name.as_str());
        let row = (
            code.0,
            chat,
            author.person,
            &author.name,
            Json(setup),
            rival_person,
            rival_name,
            is_reserved,
            has_agreed,
            message,
            Millis(*at),
            topic,
        );
        self.run(sql, row).map(drop)
    }

    pub fn remove_challenge(self, code: ChallengeCode) -> Result<()> {
        self.run("DELETE FROM challenges WHERE code = ?", [code.0]).map(drop)
    }

    /// How many of the challenges that a person has made after some time are still waiting.
    pub fn count_challenges(self, person: PersonId, after: Timestamp) -> Result<u32> {
        let sql = "SELECT count(*) FROM challenges WHERE person = ? AND at > ?";
        Ok(self.value(sql, (person, Millis(after)))?.unwrap_or(0))
    }

    /// The challenges that a person has made or accepted, and that both sides have agreed to.
    pub fn agreed_challenges(self, person: PersonId) -> Result<Vec<ChallengeCode>> {
        let sql = "SELECT code FROM challenges WHERE has_agreed AND ?1 IN (person, rival)";
        self.rows(sql, [person], |row| row.get(0).map(ChallengeCode))
    }

    /// Takes a person out of other people's challenges.
    pub fn forget_rival(self, person: PersonId) -> Result<()> {
        self.run("DELETE FROM challenges WHERE rival = ? AND is_reserved", [person])?;
        let sql = "UPDATE challenges SET rival = NULL, rival_name = NULL, has_agreed = 0, version = version + 1
                   WHERE rival = ?";
        self.run(sql, [person]).map(drop)
    }
}
