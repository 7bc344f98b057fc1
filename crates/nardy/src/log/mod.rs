//! The record of a game and of a match, whether it was followed, played against the bot or read from a file.
//!
//! ```
//! use nardy::{Action, Dice, Game, GameLog, MatchLog, Player, Rules, Seat, Stakes, State};
//!
//! let mut game = GameLog::new(State::opening(Game::Short, Stakes::MONEY, Player::First, Rules::default()));
//! game.apply(Action::Roll(Dice::new(3, 1).unwrap()))?;
//! game.apply(Action::Play(game.state().plays()[0]))?;
//! game.apply(Action::Double)?;
//! game.apply(Action::Pass)?;
//!
//! let log = MatchLog::new([Seat::person("Anna"), Seat::bot()], game);
//! assert_eq!(log.score(), [0, 1]);
//! # Ok::<(), nardy::Refusal>(())
//! ```

mod game;
mod stored;

pub use game::{Cost, Credit, GameLog, GameStep, Victory};
use serde::{Deserialize, Serialize};

use crate::{Doubling, Game, Player};

/// One of the two places at the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    /// Empty where the name is not known.
    pub name: String,
    pub occupant: Occupant,
}

/// Who makes the choices of a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Occupant {
    #[default]
    Person,
    Bot,
}

impl Seat {
    pub fn person(name: impl Into<String>) -> Self {
        Self { name: name.into(), occupant: Occupant::Person }
    }

    pub fn bot() -> Self {
        Self { name: String::new(), occupant: Occupant::Bot }
    }
}

/// The games of one match or money session. There is always one at least.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "stored::StoredMatch", try_from = "stored::StoredMatch")]
pub struct MatchLog {
    /// The seat of [`Player::First`] comes first.
    pub seats: [Seat; 2],
    games: Vec<GameLog>,
}

impl MatchLog {
    pub fn new(seats: [Seat; 2], first: GameLog) -> Self {
        Self { seats, games: vec![first] }
    }

    /// A match of games that have their numbers and scores already. `None` if there are no games.
    pub fn of_games(seats: [Seat; 2], games: Vec<GameLog>) -> Option<Self> {
        (!games.is_empty()).then_some(Self { seats, games })
    }

    /// Adds the next game, and gives it its number and the score before it.
    pub fn push(&mut self, mut game: GameLog) {
        game.number = self.current().number + 1;
        game.score = self.score();
        self.games.push(game);
    }

    pub fn games(&self) -> &[GameLog] {
        &self.games
    }

    pub fn games_mut(&mut self) -> &mut [GameLog] {
        &mut self.games
    }

    /// The game in progress, or the last one.
    pub fn current(&self) -> &GameLog {
        self.games.last().expect("a match has a game")
    }

    pub fn current_mut(&mut self) -> &mut GameLog {
        self.games.last_mut().expect("a match has a game")
    }

    pub fn steps(&self) -> impl Iterator<Item = &GameStep> + Clone {
        self.games.iter().flat_map(GameLog::steps)
    }

    pub fn seat(&self, player: Player) -> &Seat {
        &self.seats[player.index()]
    }

    pub fn names(&self) -> [String; 2] {
        self.seats.each_ref().map(|seat| seat.name.clone())
    }

    /// Whether it is short backgammon or long nardy.
    pub fn game(&self) -> Game {
        self.current().start().position().game()
    }

    /// The points that win the match. `None` for money.
    pub fn length(&self) -> Option<u32> {
        self.current().start().situation().stakes.score().map(|score| score.length())
    }

    pub fn has_cube(&self) -> bool {
        self.current().start().rules().doubling != Doubling::Off
    }

    /// The score after the last game, the first player's first.
    pub fn score(&self) -> [u32; 2] {
        let last = self.current();
        let won = last.points_won();
        [0, 1].map(|index| last.score[index].saturating_add(won[index]))
    }
}
