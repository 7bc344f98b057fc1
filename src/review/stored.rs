//! The forms in which reviews, and what is kept from them, are stored. See [`crate::stored`].

use std::collections::BTreeMap;

use engine::Choice;
use nardy::{Dice, Game, Player, Points, Position};
use serde::{Deserialize, Serialize};

use super::rating::Tally;
use super::reviewed::{GameReview, Review};
use super::takeaways::{Performance, Takeaway, Takeaways};
use super::{CubeReason, GradedTurn};
use crate::coach::why::{Cause, Gammons};
use crate::quiz::Question;
use crate::records::{Break, Caveat, Fault, Place};
use crate::stored::stored;
use language::Query;

stored! {
    struct Review {
        game: Game,
        names: [String; 2],
        event: String,
        length: Option<u32>,
        uses_cube: bool,
        games: Vec<GameReview>,
        aided: usize,
        broken: Vec<Break>,
        caveats: Vec<Caveat>,
        is_played_here: bool,
    }

    struct GameReview {
        number: u32,
        score: [u32; 2],
        won: [u32; 2],
        resigned: bool,
        drawn: bool,
        turns: Vec<GradedTurn>,
    }

    struct Takeaways {
        fingerprint: Option<i64>,
        players: [Takeaway; 2],
    }

    struct Takeaway {
        nickname: Option<String>,
        performance: Performance,
        questions: Vec<Question>,
    }

    struct Performance {
        game: Game,
        rolls: usize,
        cube: Tally,
        plays: BTreeMap<String, Tally>,
    }

    struct Tally {
        decisions: u32,
        loss: f32,
    }

    struct Cause {
        gammons: Option<Gammons>,
        cube: bool,
        wins_less: bool,
    }

    #[serde(rename_all = "snake_case")]
    enum Gammons {
        Won([f32; 2]),
        Lost([f32; 2]),
    }

    struct Break {
        game: u32,
        place: Place,
        fault: Fault,
    }

    #[serde(rename_all = "snake_case")]
    enum Place {
        Line(usize),
        Turn(usize),
    }

    #[serde(rename_all = "snake_case")]
    enum Fault {
        Unreadable(String),
        NoBeginning,
        CutShort,
        NoChecker(u8),
        Board,
        OutOfTurn,
        Cube,
        Score,
        PlayUnknown,
        AfterTheEnd,
        Misfit,
    }

    #[serde(rename_all = "snake_case")]
    enum Caveat {
        AssumedMoney,
        AssumedNoCube,
        AssumedCube,
        CommentsCut,
    }
}

/// A review has hundreds of turns, so each is a row of values with no names, whose order is part of the format.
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
                made => Some(made.live(position, query.subject.dice).ok_or("no such play")?),
            },
            best: best.and_then(|best| best.live(position, query.subject.dice)),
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

#[test]
fn golden_files_are_read_and_written_unchanged() {
    use crate::stored::assert_golden;
    assert_golden::<Review>("review");
    assert_golden::<Takeaways>("takeaways");
    assert_golden::<Performance>("performance");
}
