//! One game, with all that has been done in it.

use serde::{Deserialize, Serialize};

use super::stored::StoredGame;
use crate::{Action, Ending, Phase, Player, Refusal, State};

/// The actions of one game, each legal where it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredGame", try_from = "StoredGame")]
pub struct GameLog {
    /// The game's place in its match, from 1.
    pub number: u32,
    /// The score before the game, the first player's first.
    pub score: [u32; 2],
    steps: Vec<GameStep>,
    state: State,
    /// A result that the actions do not lead to.
    pub(super) awarded: Option<Victory>,
}

/// An action, with the state in which it was made.
#[derive(Clone, Debug, PartialEq)]
pub struct GameStep {
    /// The state that the step before has led to, unless the board was set up between the two.
    pub state: State,
    pub action: Action,
    pub credit: Credit,
    pub comment: String,
}

/// How an action counts towards its player's rating.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Credit {
    /// The action is the player's own, and is left for a review to grade.
    #[default]
    Ungraded,
    /// The player chose the action, and it was graded at once.
    Own(Cost),
    /// The action was made for the player, as nothing else was possible or worth a thought.
    Automatic(Cost),
    /// The action followed a hint or a take-back, or the engine chose it. No rating counts it.
    Aided,
}

/// What an action adds to a rating.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    /// The equity that was given up.
    pub loss: f32,
    pub is_decision: bool,
}

/// Who won a game, and for how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Victory {
    pub winner: Player,
    pub points: u32,
    pub resigned: bool,
}

impl Credit {
    /// Whether the player was asked for the action while the game was played here.
    pub fn is_choice(self) -> bool {
        matches!(self, Self::Own(_) | Self::Aided)
    }

    /// The grade that was given when the action was made.
    pub fn cost(self) -> Option<Cost> {
        match self {
            Self::Own(cost) | Self::Automatic(cost) => Some(cost),
            Self::Ungraded | Self::Aided => None,
        }
    }
}

impl GameStep {
    /// Who made the action.
    pub fn player(&self) -> Player {
        match self.action {
            Action::Roll(_) => self.state.turn(),
            Action::Resign(loser, _) => loser,
            _ => self.state.actor(),
        }
    }
}

impl GameLog {
    /// A log begins before a turn, so a roll or a double that `start` holds becomes its first step.
    /// Such a roll was made before the record began, and so is no choice against doubling.
    pub fn new(start: State) -> Self {
        let (state, made) = start.turn_so_far();
        let mut log =
            Self { number: 1, score: state.score().unwrap_or_default(), steps: Vec::new(), state, awarded: None };
        made.into_iter().for_each(|action| log.push(action, Credit::Ungraded, start));
        log
    }

    pub fn start(&self) -> State {
        self.steps.first().map_or(self.state, |step| step.state)
    }

    /// Where the game stands now.
    pub fn state(&self) -> State {
        self.state
    }

    pub fn steps(&self) -> &[GameStep] {
        &self.steps
    }

    /// Makes an action. An action that is refused changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.apply_with(action, Credit::Ungraded)
    }

    /// Makes an action, and notes how it counts. The take of a beaver is no step, since the roll that follows says it.
    pub fn apply_with(&mut self, action: Action, credit: Credit) -> Result<(), Refusal> {
        let next = self.state.apply(action)?;
        if !matches!((self.state.phase(), action), (Phase::Beavered(_), Action::Take)) {
            self.push(action, credit, next);
        }
        Ok(())
    }

    fn push(&mut self, action: Action, credit: Credit, next: State) {
        self.steps.push(GameStep { state: self.state, action, credit, comment: String::new() });
        self.state = next;
    }

    /// Goes on from the start of another turn, as a file does that sets up the board in the middle of a game.
    pub fn set_up(&mut self, state: State) {
        self.state = state.turn_so_far().0;
    }

    /// Goes back to before a step.
    pub fn truncate(&mut self, steps: usize) {
        if let Some(first) = self.steps.get(steps) {
            (self.state, self.awarded) = (first.state, None);
        }
        self.steps.truncate(steps);
    }

    /// The credit and the comment of each step, which may be changed without changing the game.
    pub fn notes_mut(&mut self) -> impl DoubleEndedIterator<Item = (&mut Credit, &mut String)> {
        self.steps.iter_mut().map(|step| (&mut step.credit, &mut step.comment))
    }

    /// Takes the cube out of the game, unless somebody has doubled in it.
    pub fn without_cube(mut self) -> Self {
        if self.steps.iter().all(|step| step.action != Action::Double) {
            self.steps.iter_mut().for_each(|step| step.state = step.state.without_cube());
            self.state = self.state.without_cube();
        }
        self
    }

    /// Sets a result that the rules do not give, such as a whole match given up.
    pub fn award(&mut self, victory: Victory) {
        self.awarded = None;
        if self.victory() != Some(victory) {
            self.awarded = Some(victory);
        }
    }

    /// `None` for an unfinished or a drawn game.
    pub fn victory(&self) -> Option<Victory> {
        self.awarded.or_else(|| {
            let outcome = self.state.outcome()?;
            Some(Victory {
                winner: outcome.winner,
                points: outcome.points,
                resigned: outcome.ending == Ending::Resigned,
            })
        })
    }

    /// The points that each player has won in this game, the first player's first.
    pub fn points_won(&self) -> [u32; 2] {
        Player::BOTH.map(|player| self.victory().filter(|won| won.winner == player).map_or(0, |won| won.points))
    }

    pub fn is_drawn(&self) -> bool {
        self.state.phase() == Phase::Drawn
    }
}
