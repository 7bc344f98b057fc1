//! One roll or cube action, graded.

use engine::{BLUNDER, Choice, ERROR};
use nardy::{Move, Play, Player, Points, Position, Situation, Who};
use serde::{Deserialize, Serialize};

use crate::coach::why::Cause;
use crate::notation::Query;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Chosen(Choice),
    /// An illegal play that was let stand.
    Illegal,
    /// A roll after which the game was given up, or the record ends.
    Unplayed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Turn {
    pub player: Player,
    /// Always a whole board, with this player as the writer.
    pub query: Query,
    pub made: Deed,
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
    /// What the roll gave beyond the average one, on the scale of a loss.
    pub luck: f32,
    /// After it, the first player's chance of winning the match; for money, the points that he may expect to be ahead.
    pub standing: f32,
    /// From the file.
    pub comment: String,
}

impl Turn {
    pub fn situation(&self) -> Situation {
        self.query.situation().unwrap_or_else(|| Situation::money(Position::start(self.query.game())))
    }

    /// The board with this player first.
    pub fn position(&self) -> Position {
        self.situation().position.seen_by(self.query.writer)
    }

    /// The same query as `player` would have written it.
    pub fn query_of(&self, player: Player) -> Query {
        let writer = if player == self.player { self.query.writer } else { self.query.writer.flipped() };
        Query { writer, dark: player == Player::Second, ..self.query }
    }

    pub fn is_roll(&self) -> bool {
        self.query.dice.is_some()
    }

    pub fn play(&self) -> Option<Play> {
        if let Deed::Chosen(Choice::Play(play)) = self.made { Some(play) } else { None }
    }

    pub fn best_play(&self) -> Option<Play> {
        if let Some(Choice::Play(play)) = self.best { Some(play) } else { None }
    }

    pub fn answers_double(&self) -> bool {
        self.query.writer == Who::Other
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
        let is_about_beaver = self.made == Deed::Chosen(Choice::Beaver) || self.best == Some(Choice::Beaver);
        self.loss >= 2.0 * ERROR && !is_about_beaver
    }
}

/// A turn in the database. Neither the order of the fields nor the names of the choices may change.
#[derive(Serialize, Deserialize)]
struct Stored(
    usize,
    Query,
    StoredChoice,
    Option<StoredChoice>,
    f32,
    bool,
    [f32; 2],
    f32,
    f32,
    String,
    #[serde(default)] Option<Cause>,
    #[serde(default)] Option<f32>,
);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredChoice {
    Play(Vec<[u8; 2]>),
    NoDouble,
    Double,
    Take,
    Pass,
    Beaver,
    Illegal,
    Unplayed,
}

impl From<Deed> for StoredChoice {
    fn from(deed: Deed) -> Self {
        match deed {
            Deed::Chosen(Choice::Play(play)) => {
                Self::Play(play.moves().iter().map(|step| [step.from, step.to]).collect())
            }
            Deed::Chosen(Choice::NoDouble) => Self::NoDouble,
            Deed::Chosen(Choice::Double) => Self::Double,
            Deed::Chosen(Choice::Take) => Self::Take,
            Deed::Chosen(Choice::Pass) => Self::Pass,
            Deed::Chosen(Choice::Beaver) => Self::Beaver,
            Deed::Illegal => Self::Illegal,
            Deed::Unplayed => Self::Unplayed,
        }
    }
}

impl StoredChoice {
    fn deed(self, query: Query) -> Option<Deed> {
        Some(match self {
            Self::Play(steps) => {
                let moves: Vec<_> = steps.into_iter().map(|[from, to]| Move { from, to }).collect();
                Deed::Chosen(Choice::Play(query.position()?.find_play(&moves, Points(0), query.dice).ok()?.0))
            }
            Self::NoDouble => Deed::Chosen(Choice::NoDouble),
            Self::Double => Deed::Chosen(Choice::Double),
            Self::Take => Deed::Chosen(Choice::Take),
            Self::Pass => Deed::Chosen(Choice::Pass),
            Self::Beaver => Deed::Chosen(Choice::Beaver),
            Self::Illegal => Deed::Illegal,
            Self::Unplayed => Deed::Unplayed,
        })
    }
}

impl From<Turn> for Stored {
    fn from(
        Turn { player, query, made, best, loss, is_decision, wins, cause, threshold, luck, standing, comment }: Turn,
    ) -> Self {
        let best = best.map(|best| Deed::Chosen(best).into());
        Self(
            player.index(),
            query,
            made.into(),
            best,
            loss,
            is_decision,
            wins,
            luck,
            standing,
            comment,
            cause,
            threshold,
        )
    }
}

impl TryFrom<Stored> for Turn {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let Stored(player, query, made, best, loss, is_decision, wins, luck, standing, comment, cause, threshold) =
            stored;
        let player = *Player::BOTH.get(player).ok_or("no such player")?;
        let made = made.deed(query).ok_or("no such play")?;
        let best = best.and_then(|best| if let Deed::Chosen(choice) = best.deed(query)? { Some(choice) } else { None });
        Ok(Self { player, query, made, best, loss, is_decision, wins, cause, threshold, luck, standing, comment })
    }
}
