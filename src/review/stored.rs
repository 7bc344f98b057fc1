//! The form in which a review's turns are kept in the database. Neither the order of the fields nor the names of the
//! choices may change without a migration.

use engine::Choice;
use nardy::{Dice, Player, Points, Position};
use serde::{Deserialize, Serialize};

use super::{CubeReason, GradedTurn};
use crate::coach::why::Cause;
use crate::notation::Query;

/// A review has hundreds of turns, so each is a row of values with no names.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredTurn(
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
    Option<Cause>,
    Option<f32>,
    Option<StoredCubeReason>,
);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredChoice {
    Play(Vec<[u8; 2]>),
    NoDouble,
    Double,
    Take,
    Pass,
    Beaver,
    Illegal,
    Unplayed,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", remote = "CubeReason")]
enum CubeReasonNames {
    Market(f32),
    Pass,
    TooGood,
    Score,
}

#[derive(Serialize, Deserialize)]
struct StoredCubeReason(#[serde(with = "CubeReasonNames")] CubeReason);

impl From<Choice> for StoredChoice {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Play(play) => Self::Play(play.moves().iter().map(|step| [step.from, step.to]).collect()),
            Choice::NoDouble => Self::NoDouble,
            Choice::Double => Self::Double,
            Choice::Take => Self::Take,
            Choice::Pass => Self::Pass,
            Choice::Beaver => Self::Beaver,
        }
    }
}

impl StoredChoice {
    /// The choice as it was made in `position`. `None` where none was made, or the play does not fit.
    pub fn live(&self, position: Position, dice: Option<Dice>) -> Option<Choice> {
        Some(match self {
            Self::Play(steps) => {
                let moves: Vec<_> = steps.iter().map(|&[from, to]| nardy::Move { from, to }).collect();
                Choice::Play(position.find_play(&moves, Points(0), dice).ok()?.0)
            }
            Self::NoDouble => Choice::NoDouble,
            Self::Double => Choice::Double,
            Self::Take => Choice::Take,
            Self::Pass => Choice::Pass,
            Self::Beaver => Choice::Beaver,
            Self::Illegal | Self::Unplayed => return None,
        })
    }
}

impl From<GradedTurn> for StoredTurn {
    fn from(turn: GradedTurn) -> Self {
        let unmade = if turn.is_illegal { StoredChoice::Illegal } else { StoredChoice::Unplayed };
        Self(
            turn.player.index(),
            turn.query,
            turn.made.map_or(unmade, Into::into),
            turn.best.map(Into::into),
            turn.loss,
            turn.is_decision,
            turn.wins,
            turn.luck,
            turn.standing,
            turn.comment,
            turn.cause,
            turn.threshold,
            turn.cube_reason.map(StoredCubeReason),
        )
    }
}

impl TryFrom<StoredTurn> for GradedTurn {
    type Error = &'static str;

    fn try_from(stored: StoredTurn) -> Result<Self, Self::Error> {
        let StoredTurn(
            player,
            query,
            made,
            best,
            loss,
            is_decision,
            wins,
            luck,
            standing,
            comment,
            cause,
            threshold,
            reason,
        ) = stored;
        let position = query.position().ok_or("a turn has no board")?;
        Ok(Self {
            player: *Player::BOTH.get(player).ok_or("no such player")?,
            query,
            is_illegal: matches!(made, StoredChoice::Illegal),
            made: match made {
                StoredChoice::Illegal | StoredChoice::Unplayed => None,
                made => Some(made.live(position, query.dice).ok_or("no such play")?),
            },
            best: best.and_then(|best| best.live(position, query.dice)),
            loss,
            is_decision,
            wins,
            cause,
            threshold,
            cube_reason: reason.map(|reason| reason.0),
            luck,
            standing,
            comment,
        })
    }
}
