//! What a duel has beyond a match against the bot. Its two people share one [`Match`], and each sees it as a [`Session`].

use jiff::{SignedDuration, Timestamp};
use language::Query;
use nardy::{Player, Point, Refusal};
use serde::{Deserialize, Serialize};

use super::session::Notes;
use super::{Aids, Match, Screen, Session, moves_of, pairs_of};

/// A player who has not moved for this long is reminded.
pub const REMIND_AFTER: SignedDuration = SignedDuration::from_hours(24);
/// This long after the reminder, the other player may claim the win.
pub const CLAIM_AFTER: SignedDuration = SignedDuration::from_hours(24);
/// A duel's versions stay below this, which leaves room in a button for its id.
const VERSIONS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DuelId(pub i64);

/// One of a person's matches. They have one at most against the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchId {
    Bot,
    Duel(DuelId),
}

/// How long the player whose turn it is has kept the other waiting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Silence {
    #[default]
    Brief,
    Reminded,
    /// The other player may claim the win.
    Claimable,
    /// The other player has done so.
    Claimed,
}

/// How a duel stood when a session of it was loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    pub id: DuelId,
    /// How often its row had been saved.
    pub saves: i64,
    pub silence: Silence,
}

/// The part of a session that is one player's alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeatView {
    /// The [`Match::progress`] that `entered` and `screen` belong to.
    pub(super) progress: usize,
    pub(super) entered: Vec<[Point; 2]>,
    pub(super) screen: Screen,
    pub(super) stamp: u16,
    pub(super) shown: Option<(Query, Timestamp)>,
}

impl Session {
    /// A duel as `player` sees it. Nothing helps either player.
    pub fn in_duel(duel: Duel, played: Match, player: Player, view: &SeatView) -> Self {
        let mut session = Self::of(played, player, Aids::NONE);
        (session.duel, session.stamp, session.shown) = (Some(duel), view.stamp, view.shown);
        if view.progress == session.played.progress() {
            session.notes = Notes { entered: moves_of(&view.entered), ..Notes::default() };
            session.screen = view.screen;
        }
        session
    }

    pub fn seat_view(&self) -> SeatView {
        let Self { screen, stamp, shown, .. } = *self;
        SeatView { progress: self.played.progress(), entered: pairs_of(&self.notes.entered), screen, stamp, shown }
    }

    pub fn duel(&self) -> Option<Duel> {
        self.duel
    }

    pub fn is_duel(&self) -> bool {
        self.duel.is_some()
    }

    pub fn id(&self) -> MatchId {
        self.duel.map_or(MatchId::Bot, |duel| MatchId::Duel(duel.id))
    }

    /// A number that an action has to carry, so that one made on an out-of-date board does nothing. In a duel it
    /// changes only when either player moves, so every copy of the present board works.
    pub fn version(&self) -> u16 {
        if self.is_duel() { ((usize::from(self.stamp) + self.played.progress()) % VERSIONS) as u16 } else { self.stamp }
    }

    /// Whether the game waits for this person's choice.
    pub fn is_to_act(&self) -> bool {
        self.is_on() && self.played.awaited() == Some(self.player)
    }

    /// Whether the game waits for the other person's choice.
    pub fn is_waiting(&self) -> bool {
        self.is_duel() && self.played.awaited() == Some(self.player.opponent())
    }

    pub fn can_claim(&self) -> bool {
        self.is_waiting() && self.duel.is_some_and(|duel| duel.silence == Silence::Claimable)
    }

    pub(super) fn claim(&mut self) -> Result<(), Refusal> {
        if !self.can_claim() {
            return Err(Refusal::AnswerFirst);
        }
        self.played.concede(self.player.opponent());
        self.duel = self.duel.map(|duel| Duel { silence: Silence::Claimed, ..duel });
        Ok(())
    }
}
