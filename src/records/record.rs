//! A match as it was played, whatever it was read from.

use nardy::{Action, Ending, Game, History, Phase, Player, State};
use serde::{Deserialize, Serialize};

use super::budget::Budget;
use super::error::Break;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// Either may be empty.
    pub names: [String; 2],
    /// Where and when it was played, in the file's words.
    pub event: String,
    /// `None` for money.
    pub length: Option<u32>,
    pub uses_cube: bool,
    pub games: Vec<GameRecord>,
    /// The games that could not be read, and are not among `games`.
    pub broken: Vec<Break>,
    pub caveats: Vec<Caveat>,
}

/// Something that the reader of a review should know of how its file was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Caveat {
    /// The file gives no length of a match, so it is taken as money play.
    AssumedMoney,
    /// Nobody doubles in a record of long nardy that does not say whether there was a cube, so it is taken to have none.
    AssumedNoCube,
    /// The comments were over their limit, and the later ones are left out.
    CommentsCut,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub number: u32,
    /// Before the game, the first player's first.
    pub score: [u32; 2],
    /// One step's state follows from the step before, unless the board was set up between them.
    pub steps: Vec<Step>,
    /// `None` for an unfinished or a drawn game.
    pub victory: Option<Victory>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub state: State,
    pub action: Action,
    pub comment: String,
    /// Made with a hint, so that no rating counts it.
    pub is_aided: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Victory {
    pub winner: Player,
    pub points: u32,
    pub resigned: bool,
}

impl GameRecord {
    pub fn is_drawn(&self) -> bool {
        self.steps.last().is_some_and(|last| last.state.apply(last.action).is_ok_and(|end| end.phase() == Phase::Drawn))
    }
}

impl Record {
    /// The games of one match or session that were played or followed here, in order. `None` if there are none.
    pub fn of_games(histories: &[History], names: [String; 2], uses_cube: bool) -> Option<Self> {
        let start = histories.first()?.start().seen_by(Player::First);
        let mut won = [0, 0];
        let mut games = Vec::new();
        for (history, number) in histories.iter().zip(1..) {
            let step = |&(state, action)| Step { state, action, comment: String::new(), is_aided: false };
            let victory = history.state().outcome().map(|outcome| Victory {
                winner: outcome.winner,
                points: outcome.points,
                resigned: outcome.ending == Ending::Resigned,
            });
            let score = history.start().score().unwrap_or(won);
            victory.iter().for_each(|victory| won[victory.winner.index()] += victory.points);
            games.push(GameRecord { number, score, steps: history.steps().iter().map(step).collect(), victory });
        }
        let length = start.stakes.score().map(|score| score.length());
        Some(
            Self {
                game: start.position.game(),
                names,
                event: String::new(),
                length,
                uses_cube,
                games,
                broken: Vec::new(),
                caveats: Vec::new(),
            }
            .settled(),
        )
    }

    /// With the plays of a match that had no cube set to be valued without one.
    pub(super) fn settled(mut self) -> Self {
        if !self.uses_cube {
            self.games
                .iter_mut()
                .flat_map(|game| &mut game.steps)
                .for_each(|step| step.state = step.state.without_cube());
        }
        self
    }

    /// The record with as many of its comments as the budget has room for.
    pub(super) fn with_comments_within(mut self, budget: &mut Budget) -> Self {
        let mut is_cut = false;
        for step in self.games.iter_mut().flat_map(|game| &mut game.steps) {
            if !budget.admits_comment(&step.comment) {
                step.comment = String::new();
                is_cut = true;
            }
        }
        self.caveats.extend(is_cut.then_some(Caveat::CommentsCut));
        self
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.games.iter().flat_map(|game| &game.steps)
    }
}
