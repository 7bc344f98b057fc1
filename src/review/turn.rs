//! One roll or cube action, graded.

use engine::{BLUNDER, Choice, ERROR};
use nardy::{Play, Player, Position, Situation, Who};
use serde::{Deserialize, Serialize};

use super::stored::StoredTurn;
use crate::coach::why::Cause;
use language::Query;

/// Why a double was missed or wrong, where the chance to win does not show it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CubeReason {
    /// After this share of the next two rolls, the opponent would no longer take.
    Market(f32),
    /// The opponent should have passed.
    Pass,
    /// Playing on for a gammon was worth more.
    TooGood,
    /// The score of the match was against a double.
    Score,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredTurn", try_from = "StoredTurn")]
pub struct GradedTurn {
    pub player: Player,
    /// Always a whole board, with this player as the writer.
    pub query: Query,
    /// `None` for an illegal play, and for a roll after which the game was given up or the record ends.
    pub made: Option<Choice>,
    /// The play was against the rules, and was let stand.
    pub is_illegal: bool,
    /// `None` where there was nothing to choose.
    pub best: Option<Choice>,
    pub loss: f32,
    /// Whether the rating counts it.
    pub is_decision: bool,
    /// The player's chance of winning the game after the choice made, and after the best one.
    pub wins: [f32; 2],
    /// What makes a play an error, where those chances do not.
    pub cause: Option<Cause>,
    /// For an error with the cube, the player's chance to win from which a double, or a take, is right here.
    pub threshold: Option<f32>,
    pub cube_reason: Option<CubeReason>,
    /// What the roll gave beyond the average one, on the scale of a loss.
    pub luck: f32,
    /// After it, the first player's chance of winning the match; for money, the points that he may expect to be ahead.
    pub standing: f32,
    /// The file's comment on the turn.
    pub comment: String,
}

impl GradedTurn {
    pub fn situation(&self) -> Situation {
        self.query.situation().unwrap_or_else(|| Situation::money(Position::start(self.query.game())))
    }

    /// The board with this player first.
    pub fn position(&self) -> Position {
        self.situation().position.seen_by(self.query.viewpoint.writer)
    }

    /// The turn's query as `player` would have written it.
    pub fn query_of(&self, player: Player) -> Query {
        let writer =
            if player == self.player { self.query.viewpoint.writer } else { self.query.viewpoint.writer.flipped() };
        self.query.written_by(writer).with_dark_checkers(player == Player::Second)
    }

    pub fn is_roll(&self) -> bool {
        self.query.subject.dice.is_some()
    }

    pub fn play(&self) -> Option<Play> {
        if let Some(Choice::Play(play)) = self.made { Some(play) } else { None }
    }

    pub fn best_play(&self) -> Option<Play> {
        if let Some(Choice::Play(play)) = self.best { Some(play) } else { None }
    }

    pub fn answers_double(&self) -> bool {
        self.query.viewpoint.writer == Who::Other
    }

    /// Blunders are errors too.
    pub fn is_error(&self) -> bool {
        self.loss >= ERROR
    }

    pub fn is_blunder(&self) -> bool {
        self.loss >= BLUNDER
    }

    /// Whether it is worth asking again: the error is well beyond the engine's own, and a beaver has no part in it.
    pub fn is_lesson(&self) -> bool {
        let is_about_beaver = self.made == Some(Choice::Beaver) || self.best == Some(Choice::Beaver);
        self.loss >= 2.0 * ERROR && !is_about_beaver
    }
}
