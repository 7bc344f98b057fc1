//! The form in which logs are kept in the database. No name here may change without a migration.
//!
//! Only the actions are kept. They are played through again on loading, so a log that loads is legal.

use serde::{Deserialize, Serialize};

use super::{Cost, Credit, GameLog, MatchLog, Occupant, Seat, Victory};
use crate::{
    Action, Cube, Dice, Doubling, Finish, Game, Move, Owner, Phase, Player, Point, Position, Score, Side, Situation,
    Stakes, State, Who, Win,
};

/// Each point that a side holds, with its checkers there.
type Stacks = Vec<(Point, u8)>;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredMatch {
    seats: [StoredSeat; 2],
    games: Vec<GameLog>,
}

#[derive(Serialize, Deserialize)]
struct StoredSeat {
    name: String,
    is_bot: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredGame {
    number: u32,
    score: [u32; 2],
    start: StoredState,
    steps: Vec<StoredStep>,
    #[serde(skip_serializing_if = "Option::is_none")]
    awarded: Option<StoredVictory>,
}

#[derive(Serialize, Deserialize)]
struct StoredVictory {
    winner: usize,
    points: u32,
    resigned: bool,
}

/// The start of a turn, as the side on roll sees it. Players are numbered by [`Player::index`].
#[derive(Serialize, Deserialize)]
struct StoredState {
    game: Game,
    turn: usize,
    is_opening: bool,
    sides: [Stacks; 2],
    cube: u32,
    /// `None` for a cube in the centre.
    owner: Option<Who>,
    stakes: StoredStakes,
    has_crawford_rule: bool,
    has_cube: bool,
    has_beavers: bool,
    koks: bool,
    last_roll: Option<Who>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredStakes {
    Money { jacoby: bool },
    Match { points: [u32; 2], length: u32, crawford: bool },
}

#[derive(Serialize, Deserialize)]
struct StoredStep {
    #[serde(rename = "do")]
    action: StoredAction,
    #[serde(skip_serializing_if = "Option::is_none")]
    credit: Option<StoredCredit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<String>,
    /// The state before the action, where the step before does not lead to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    set_up: Option<StoredState>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredAction {
    Roll([u8; 2]),
    Play(Vec<[Point; 2]>),
    Misplay([Stacks; 2]),
    Double,
    Take,
    Pass,
    Beaver,
    Resign { loser: usize, size: u32 },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredCredit {
    Own {
        loss: f32,
        is_decision: bool,
    },
    Automatic {
        loss: f32,
        is_decision: bool,
    },
    /// An automatic action that adds nothing to a rating, as most of them do.
    Forced,
    Aided,
}

fn stacks(position: Position) -> [Stacks; 2] {
    position.sides().map(|side| side.stacks().collect())
}

fn sides([mover, other]: [Stacks; 2]) -> Option<[Side; 2]> {
    Some([Side::new(mover)?, Side::new(other)?])
}

fn player(index: usize) -> Option<Player> {
    Player::BOTH.get(index).copied()
}

impl From<MatchLog> for StoredMatch {
    fn from(log: MatchLog) -> Self {
        let seat = |Seat { name, occupant }| StoredSeat { name, is_bot: occupant == Occupant::Bot };
        Self { seats: log.seats.map(seat), games: log.games }
    }
}

impl TryFrom<StoredMatch> for MatchLog {
    type Error = &'static str;

    fn try_from(stored: StoredMatch) -> Result<Self, Self::Error> {
        let seat = |StoredSeat { name, is_bot }| Seat {
            name,
            occupant: if is_bot { Occupant::Bot } else { Occupant::Person },
        };
        Self::of_games(stored.seats.map(seat), stored.games).ok_or("a match has no game")
    }
}

impl From<GameLog> for StoredGame {
    fn from(log: GameLog) -> Self {
        let mut expected = log.start();
        let steps = log.steps().iter().map(|step| {
            let set_up = (step.state != expected).then(|| step.state.into());
            expected = step.state.apply(step.action).unwrap_or(step.state);
            let comment = (!step.comment.is_empty()).then(|| step.comment.clone());
            StoredStep { action: step.action.into(), credit: StoredCredit::of(step.credit), comment, set_up }
        });
        let awarded = log.awarded.map(|Victory { winner, points, resigned }| StoredVictory {
            winner: winner.index(),
            points,
            resigned,
        });
        Self { number: log.number, score: log.score, start: log.start().into(), steps: steps.collect(), awarded }
    }
}

impl TryFrom<StoredGame> for GameLog {
    type Error = &'static str;

    fn try_from(stored: StoredGame) -> Result<Self, Self::Error> {
        const BAD_STATE: &str = "a game is set up against the rules";
        let mut log = Self::new(stored.start.live().ok_or(BAD_STATE)?);
        (log.number, log.score) = (stored.number, stored.score);
        for step in stored.steps {
            if let Some(state) = step.set_up {
                log.set_up(state.live().ok_or(BAD_STATE)?);
            }
            let credit = step.credit.map_or(Credit::Ungraded, StoredCredit::live);
            let action = step.action.live(log.state());
            action.and_then(|action| log.apply_with(action, credit).ok()).ok_or("an action is illegal")?;
            if let Some((text, (_, comment))) = step.comment.zip(log.notes_mut().next_back()) {
                *comment = text;
            }
        }
        if let Some(StoredVictory { winner, points, resigned }) = stored.awarded {
            log.award(Victory { winner: player(winner).ok_or("no such player")?, points, resigned });
        }
        Ok(log)
    }
}

impl From<State> for StoredState {
    fn from(state: State) -> Self {
        let Situation { position, cube, stakes, doubling } = state.situation();
        Self {
            game: position.game(),
            turn: state.turn().index(),
            is_opening: state.phase() == Phase::Opening,
            sides: stacks(position),
            cube: cube.value(),
            owner: match cube.owner() {
                Owner::Center => None,
                Owner::Mine => Some(Who::Mover),
                Owner::Theirs => Some(Who::Other),
            },
            stakes: match stakes {
                Stakes::Money { jacoby } => StoredStakes::Money { jacoby },
                Stakes::Match(score) => StoredStakes::Match {
                    points: score.points(),
                    length: score.length(),
                    crawford: score.is_crawford(),
                },
            },
            has_crawford_rule: state.has_crawford_rule(),
            has_cube: doubling != Doubling::Off,
            has_beavers: doubling == Doubling::Beavers,
            koks: position.finish().koks,
            last_roll: position.finish().last_roll,
        }
    }
}

impl StoredState {
    fn live(self) -> Option<State> {
        let [mover, other] = sides(self.sides)?;
        let finish = Finish { koks: self.koks, last_roll: self.last_roll };
        let owner = match self.owner {
            None => Owner::Center,
            Some(Who::Mover) => Owner::Mine,
            Some(Who::Other) => Owner::Theirs,
        };
        let situation = Situation {
            position: Position::new(self.game, mover, other).ok()?.with_finish(finish),
            cube: Cube::new(self.cube, owner)?,
            stakes: match self.stakes {
                StoredStakes::Money { jacoby } => Stakes::Money { jacoby },
                StoredStakes::Match { points, length, crawford } => {
                    Stakes::Match(Score::new(points, length, crawford).ok()?)
                }
            },
            doubling: match (self.has_cube, self.has_beavers) {
                (false, _) => Doubling::Off,
                (true, false) => Doubling::Usual,
                (true, true) => Doubling::Beavers,
            },
        };
        let state = State::new(situation, player(self.turn)?).with_crawford_rule(self.has_crawford_rule);
        Some(if self.is_opening { state.as_opening() } else { state })
    }
}

impl From<Action> for StoredAction {
    fn from(action: Action) -> Self {
        match action {
            Action::Roll(dice) => Self::Roll(dice.into()),
            Action::Play(play) => Self::Play(play.moves().iter().map(|step| [step.from, step.to]).collect()),
            Action::Misplay(after) => Self::Misplay(stacks(after)),
            Action::Double => Self::Double,
            Action::Take => Self::Take,
            Action::Pass => Self::Pass,
            Action::Beaver => Self::Beaver,
            Action::Resign(loser, win) => Self::Resign { loser: loser.index(), size: win.points() },
        }
    }
}

impl StoredAction {
    fn live(self, state: State) -> Option<Action> {
        Some(match self {
            Self::Roll([high, low]) => Action::Roll(Dice::new(high, low)?),
            Self::Play(moves) => {
                let moves: Vec<_> = moves.into_iter().map(|[from, to]| Move { from, to }).collect();
                Action::Play(state.play_by(&moves)?)
            }
            Self::Misplay(after) => {
                let [mover, other] = sides(after)?;
                Action::Misplay(state.position().with_sides(mover, other))
            }
            Self::Double => Action::Double,
            Self::Take => Action::Take,
            Self::Pass => Action::Pass,
            Self::Beaver => Action::Beaver,
            Self::Resign { loser, size } => Action::Resign(player(loser)?, Win::worth(size)?),
        })
    }
}

impl StoredCredit {
    fn of(credit: Credit) -> Option<Self> {
        match credit {
            Credit::Ungraded => None,
            Credit::Own(Cost { loss, is_decision }) => Some(Self::Own { loss, is_decision }),
            Credit::Automatic(cost) if cost == Cost::default() => Some(Self::Forced),
            Credit::Automatic(Cost { loss, is_decision }) => Some(Self::Automatic { loss, is_decision }),
            Credit::Aided => Some(Self::Aided),
        }
    }

    fn live(self) -> Credit {
        match self {
            Self::Own { loss, is_decision } => Credit::Own(Cost { loss, is_decision }),
            Self::Automatic { loss, is_decision } => Credit::Automatic(Cost { loss, is_decision }),
            Self::Forced => Credit::Automatic(Cost::default()),
            Self::Aided => Credit::Aided,
        }
    }
}
