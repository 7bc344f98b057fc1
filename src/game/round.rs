//! One game of a match against the bot. Its dice come from the seed, so only the choices are stored.

use engine::Choice;
use nardy::{Action, Dice, History, Move, Player, Point, Refusal, State, Win};
use serde::{Deserialize, Serialize};

use super::dice::Seed;

pub const PERSON: Player = Player::First;
pub const BOT: Player = Player::Second;

/// How a choice of the person's counts towards their PR.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Credit {
    Own {
        loss: f32,
        is_decision: bool,
    },
    /// It was made after a hint or a take-back, or by the engine.
    Aided,
}

/// An action as it is stored. The names may not change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Roll,
    Play(Vec<[Point; 2]>),
    Double,
    Take,
    Pass,
    Beaver,
    /// Whether it is the person who resigns, and the size of the win.
    Resign(bool, u32),
}

pub fn pairs_of(moves: &[Move]) -> Vec<[Point; 2]> {
    moves.iter().map(|step| [step.from, step.to]).collect()
}

pub fn moves_of(pairs: &[[Point; 2]]) -> Vec<Move> {
    pairs.iter().map(|&[from, to]| Move { from, to }).collect()
}

impl Deed {
    pub(super) fn resignation(loser: Player, win: Win) -> Self {
        Self::Resign(loser == PERSON, win.points())
    }

    /// What it is in `state`, with `dice` for a roll. `None` for a play that the roll does not allow.
    pub fn action(&self, state: State, dice: Dice) -> Option<Action> {
        Some(match self {
            Self::Roll => Action::Roll(dice),
            Self::Play(pairs) => {
                let position = state.position();
                let after = position.after_any_moves(&moves_of(pairs))?;
                Action::Play(state.plays().into_iter().find(|play| play.applied_to(position) == after)?)
            }
            Self::Double => Action::Double,
            Self::Take => Action::Take,
            Self::Pass => Action::Pass,
            Self::Beaver => Action::Beaver,
            &Self::Resign(by_person, size) => Action::Resign(if by_person { PERSON } else { BOT }, Win::worth(size)?),
        })
    }
}

impl From<Choice> for Deed {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Play(play) => Self::Play(pairs_of(play.moves())),
            Choice::NoDouble => Self::Roll,
            Choice::Double => Self::Double,
            Choice::Take => Self::Take,
            Choice::Beaver => Self::Beaver,
            Choice::Pass => Self::Pass,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// From 1.
    pub number: usize,
    /// The opening throws that were ties.
    ties: usize,
    history: History,
    /// One for each step. There is a credit where the person had a choice.
    deeds: Vec<(Deed, Option<Credit>)>,
}

impl Round {
    /// Each side throws a die, the person the first, until one is higher. That side starts, and will play those two.
    pub(super) fn open(seed: &Seed, number: usize, opening: impl FnOnce(Player) -> Option<State>) -> Option<Self> {
        let throws = (1..).map(|throw| seed.throw(number, throw));
        let (ties, [mine, theirs]) = throws.enumerate().find(|(_, [mine, theirs])| mine != theirs)?;
        let history = History::new(opening(if mine > theirs { PERSON } else { BOT })?);
        Some(Self { number, ties, history, deeds: Vec::new() })
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn state(&self) -> State {
        self.history.state()
    }

    /// One for each step of the history.
    pub fn deeds(&self) -> &[(Deed, Option<Credit>)] {
        &self.deeds
    }

    /// The throws made so far, ties included.
    pub fn throws(&self) -> usize {
        self.ties + self.deeds.iter().filter(|(deed, _)| *deed == Deed::Roll).count()
    }

    /// A deed that is refused changes nothing.
    pub(super) fn act(&mut self, seed: &Seed, deed: Deed, credit: Option<Credit>) -> Result<(), Refusal> {
        let [first, second] = if deed == Deed::Roll { seed.throw(self.number, self.throws() + 1) } else { [1, 1] };
        let action = Dice::new(first, second).and_then(|dice| deed.action(self.state(), dice));
        self.history.apply(action.ok_or(Refusal::IllegalPlay)?)?;
        self.deeds.push((deed, credit));
        Ok(())
    }

    /// The step of the person's last choice.
    pub fn last_choice(&self) -> Option<usize> {
        self.deeds.iter().rposition(|(_, credit)| credit.is_some())
    }

    /// Leaves so many steps.
    pub(super) fn truncate(&mut self, steps: usize) {
        self.deeds.truncate(steps);
        while self.history.steps().len() > steps {
            self.history.undo();
        }
    }

    /// What has happened since the person last did more than roll, that deed included.
    pub fn news(&self) -> &[(State, Action)] {
        let since = self.deeds.iter().rposition(|(deed, credit)| credit.is_some() && *deed != Deed::Roll);
        &self.history.steps()[since.unwrap_or(0)..]
    }
}
