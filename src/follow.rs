//! One turn of a game that is being followed: where it leads, and what it cost.

use engine::evaluator::Evaluator;
use engine::{Depth, Search};
use nardy::{Cube, Dice, Illegal, Owner, Play, Plays, Position, Score, Stakes, Who};

use crate::notation::play::Action;
use crate::notation::{Query, Subject};

/// A play or a cube action that loses this much equity is a real mistake.
const MISTAKE: f32 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    Unreadable,
    NoBoard,
    CannotDouble,
    /// A take or a pass with no cube on offer.
    NotDoubled,
    /// A play while the cube is on offer.
    AnswerFirst,
    GameOver,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    /// With every roll that allows it.
    Play(Play, Vec<Dice>),
    Double,
    Take,
    Pass,
}

/// How a game ended, as the writer sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub won: bool,
    /// 1 for a plain win, 2 for a gammon, 3 for a backgammon.
    pub size: u32,
    pub points: u32,
    /// The score of the match now, the writer first.
    pub score: Option<[u32; 2]>,
    /// The opening of the next game, unless the match is over.
    pub next_game: Option<Query>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Next(Query),
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub before: Query,
    pub deed: Deed,
    pub step: Step,
}

#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub loss: f32,
    /// The best play; `None` for a cube action, where it is the other choice.
    pub best: Option<Play>,
}

pub fn can_move(query: Query, dice: Dice) -> bool {
    query.position().is_some_and(|position| !Plays::default().generate(position, dice).is_empty())
}

/// Makes a turn of the side on roll, or answers its double.
pub fn turn(query: Query, action: &Action) -> Result<Turn, Refusal> {
    let situation = query.situation().ok_or(Refusal::NoBoard)?;
    let (deed, step) = match action {
        Action::Play { .. } | Action::Double if query.doubled => return Err(Refusal::AnswerFirst),
        Action::Take | Action::Pass if !query.doubled => return Err(Refusal::NotDoubled),
        Action::Double if !query.may_double() => {
            return Err(Refusal::CannotDouble);
        }
        Action::Double => (Deed::Double, Step::Next(Query { doubled: true, dice: None, ..query })),
        Action::Take => (Deed::Take, Step::Next(Query { doubled: false, cube: query.cube.taken(), ..query })),
        Action::Pass => (Deed::Pass, Step::Over(ending(query, 1))),
        Action::Play { dice, moves, hits } => {
            let (play, rolls) =
                situation.position.find_play(moves, *hits, dice.or(query.dice)).map_err(Refusal::Illegal)?;
            return Ok(played(query, situation.position, play, rolls));
        }
    };
    Ok(Turn { before: query, deed, step })
}

/// The turn in which a legal play is made in `position`, which is the query's.
pub fn played(query: Query, position: Position, play: Play, rolls: Vec<Dice>) -> Turn {
    let after = play.applied_to(position);
    let step = match after.is_over() {
        true => Step::Over(ending(query, after.points_lost_by(after.other()))),
        false => Step::Next(Query { subject: Subject::Board(after), ..query }.turn_passed()),
    };
    Turn { before: query, deed: Deed::Play(play, rolls), step }
}

/// The side on roll has won.
fn ending(query: Query, size: u32) -> Ending {
    let unturned = query.stakes == Stakes::Money { jacoby: true } && query.cube.owner() == Owner::Center;
    let (won, points) = (query.writer == Who::Mover, query.cube.value() * if unturned { 1 } else { size });
    let seen = if won { query } else { query.turn_passed() };
    let gained = query.writer.first([points, 0]);
    let stakes = seen.stakes.score().map_or(Some(seen.stakes), |score| score.after(gained).map(Stakes::Match));
    let opening = Query {
        subject: Subject::Board(Position::start(query.game())),
        cube: Cube::CENTERED,
        dice: None,
        doubled: false,
        ..seen
    };
    let score = seen.stakes.score().map(Score::points).map(|[mine, theirs]| [mine + gained[0], theirs + gained[1]]);
    Ending { won, size, points, score, next_game: stakes.map(|stakes| Query { stakes, ..opening }) }
}

impl Turn {
    /// What the turn cost, if it was a real mistake. Where the roll is not certain, by the roll that excuses it best.
    pub fn mistake(&self, depth: Depth) -> Option<Mistake> {
        let situation = self.before.situation()?;
        let mistake = match &self.deed {
            Deed::Play(play, rolls) => {
                let by_roll = |&dice: &Dice| {
                    let best = engine::rank_plays(situation, dice, depth)
                        .first()
                        .map(|best| best.play)
                        .filter(|best| best != play);
                    // Both are valued at the same depth, which the ranking does only for close plays.
                    let loss = Evaluator::with(situation.position.game(), |evaluator| {
                        let mut search = Search::new(evaluator, situation);
                        best.map_or(0.0, |best| {
                            search.rank(best, depth.plies()).equity - search.rank(*play, depth.plies()).equity
                        })
                    });
                    Mistake { loss, best }
                };
                rolls.iter().filter(|_| rolls.len() <= 4).map(by_roll).min_by(|a, b| a.loss.total_cmp(&b.loss))?
            }
            deed => {
                let decision = engine::assess(situation, depth).decision?;
                let loss = match deed {
                    Deed::Double if !decision.double() => decision.doubling_error(),
                    Deed::Take | Deed::Pass if decision.take() != (*deed == Deed::Take) => decision.taking_error(),
                    _ => 0.0,
                };
                Mistake { loss, best: None }
            }
        };
        (mistake.loss >= MISTAKE).then_some(mistake)
    }
}
