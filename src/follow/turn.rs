//! One turn as it was written: where it leads, and what it cost.

use engine::{Basis, Choice, Depth, Grade};
use nardy::{Action, Dice, Illegal, Outcome, Phase, Play, Player, Plays, State, Who, WrittenAction};

use crate::coach::rolls::THROWS;
use crate::coach::why::loss_if_not_doubled;
use language::{Query, Subject};

/// A smaller loss than this is not worth a remark in the middle of a game.
pub const MISTAKE: f32 = 0.04;
/// Moves that fit more rolls than this say too little of the roll to be graded.
const MAX_ROLLS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    OutOfTurn(nardy::Refusal),
    Unreadable,
    NoBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// `None` for a draw.
    pub outcome: Option<Outcome>,
    /// The score of the match now, the writer first.
    pub score: Option<[u32; 2]>,
    /// The opening of the next game, unless the match is over.
    pub next_game: Option<Query>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Next(Query),
    /// The first player has borne off, and so many of the second's 36 throws draw. See [`Turn::with_last_roll`].
    LastRoll(u32),
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub before: Query,
    pub choice: Choice,
    /// Every roll that allows a play. The one that excuses it best is first.
    pub rolls: Vec<Dice>,
    /// A last roll that gives the result which the person has reported.
    last_roll: Option<Dice>,
    pub step: Step,
}

pub fn can_move(query: Query, dice: Dice) -> bool {
    query.position().is_some_and(|position| !Plays::default().generate(position, dice).is_empty())
}

/// The game as a query shows it, before any roll: dice that were only asked about bind nobody.
pub(super) fn state_of(query: Query) -> Option<State> {
    let state = State::new(query.situation()?, on_roll(query));
    if query.subject.doubled { state.apply(Action::Double).ok() } else { Some(state) }
}

fn on_roll(query: Query) -> Player {
    if query.viewpoint.writer == Who::Mover { Player::First } else { Player::Second }
}

/// The query that shows a state in the colours and the numbering of `like`.
pub(super) fn query_of(state: State, like: Query) -> Query {
    let subject = Subject { doubled: state.phase() == Phase::Doubled, ..state.situation().into() };
    let viewpoint = if state.turn() == on_roll(like) { like.viewpoint } else { like.viewpoint.turn_passed() };
    Query { subject, viewpoint }
}

impl Step {
    fn of(after: State, like: Query) -> Self {
        match after.phase() {
            Phase::LastRoll => Self::LastRoll(after.position().drawing_rolls().map(Dice::ways).sum()),
            Phase::Over(_) | Phase::Drawn => {
                let next_game = after.next_game(Player::First).map(|next| query_of(next, like));
                Self::Over(Ending { outcome: after.outcome(), score: after.score(), next_game })
            }
            _ => Self::Next(query_of(after, like)),
        }
    }
}

impl Turn {
    /// Makes a turn of the side on roll, or answers its double.
    pub fn written(query: Query, written: &WrittenAction) -> Result<Self, Refusal> {
        let state = state_of(query).ok_or(Refusal::NoBoard)?;
        let (dice, moves, hits) = match written {
            WrittenAction::Double => return Self::of_cube(query, Choice::Double),
            WrittenAction::Take => return Self::of_cube(query, Choice::Take),
            WrittenAction::Pass => return Self::of_cube(query, Choice::Pass),
            WrittenAction::Beaver => return Self::of_cube(query, Choice::Beaver),
            WrittenAction::Play { dice, moves, hits } => (dice.or(query.subject.dice), moves, *hits),
        };
        if query.subject.doubled {
            return Err(Refusal::OutOfTurn(nardy::Refusal::AnswerFirst));
        }
        let (play, mut rolls) = state.position().find_play(moves, hits, dice).map_err(Refusal::Illegal)?;
        // A loss is never negative, so its bits are in its order.
        rolls.sort_by_cached_key(|&dice| {
            grade_play(state, dice, play, Depth::Plies(0)).map(|grade| grade.loss.to_bits())
        });
        Self::new(query, Choice::Play(play), rolls)
    }

    /// A double, or an answer to one.
    pub fn of_cube(before: Query, choice: Choice) -> Result<Self, Refusal> {
        Self::new(before, choice, Vec::new())
    }

    pub fn of_play(before: Query, play: Play, dice: Dice) -> Result<Self, Refusal> {
        Self::new(before, Choice::Play(play), vec![dice])
    }

    fn new(before: Query, choice: Choice, rolls: Vec<Dice>) -> Result<Self, Refusal> {
        let mut turn = Self { before, choice, rolls, last_roll: None, step: Step::Next(before) };
        turn.step = Step::of(turn.after()?, before);
        if turn.step == Step::LastRoll(THROWS) { turn.with_last_roll(true) } else { Ok(turn) }
    }

    /// What the turn adds to the log of its game.
    pub(super) fn actions(&self) -> Vec<Action> {
        let made = match self.choice {
            Choice::Play(play) => {
                self.rolls.iter().take(1).map(|&dice| Action::Roll(dice)).chain([Action::Play(play)]).collect()
            }
            // The doubler is taken to accept a beaver.
            Choice::Beaver => vec![Action::Beaver, Action::Take],
            of_cube => vec![of_cube.action(Dice::ALL[0])],
        };
        made.into_iter().chain(self.last_roll.map(Action::Roll)).collect()
    }

    /// The game after the turn.
    fn after(&self) -> Result<State, Refusal> {
        let state = state_of(self.before).ok_or(Refusal::NoBoard)?;
        self.actions().into_iter().try_fold(state, State::apply).map_err(Refusal::OutOfTurn)
    }

    /// The turn that bore off first, once it is known whether the last roll has drawn.
    pub fn with_last_roll(mut self, draws: bool) -> Result<Self, Refusal> {
        self.last_roll = None;
        let waiting = self.after()?;
        let mut ends = Dice::ALL.into_iter().filter_map(|dice| Some((dice, waiting.apply(Action::Roll(dice)).ok()?)));
        let (dice, end) =
            ends.find(|(_, end)| end.is_over() && end.outcome().is_none() == draws).ok_or(Refusal::Unreadable)?;
        Ok(Self { last_roll: Some(dice), step: Step::of(end, self.before), ..self })
    }

    /// The turn's real mistakes: a double that was missed before the roll, and then the choice itself.
    /// Where the roll is not certain, a play is judged by the roll that excuses it best.
    pub fn mistakes(&self, depth: Depth, with_cube: bool) -> Vec<Grade> {
        let Some(state) = state_of(self.before) else { return Vec::new() };
        let first = self.actions()[0];
        let is_roll = matches!(first, Action::Roll(_));
        let of_cube = (with_cube || !is_roll).then(|| engine::grade(state, first, depth)).flatten();
        let of_play = match self.choice {
            Choice::Play(play) if self.rolls.len() <= MAX_ROLLS => {
                let by_roll = |&dice: &Dice| grade_play(state, dice, play, depth).filter(is_mistake);
                let grades: Option<Vec<_>> = self.rolls.iter().map(by_roll).collect();
                grades.into_iter().flatten().min_by(|a, b| a.loss.total_cmp(&b.loss))
            }
            _ => None,
        };
        of_cube.filter(is_mistake).into_iter().chain(of_play).collect()
    }
}

fn grade_play(state: State, dice: Dice, play: Play, depth: Depth) -> Option<Grade> {
    engine::grade(state.apply(Action::Roll(dice)).ok()?, Action::Play(play), depth)
}

fn is_mistake(grade: &Grade) -> bool {
    let hidden = match grade.basis {
        Basis::Plays { best, made } => loss_if_not_doubled(&best, &made),
        Basis::Cube(_) => None,
    };
    hidden.unwrap_or(grade.loss) >= MISTAKE
}
