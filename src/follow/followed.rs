//! What is kept of each person's positions.

use nardy::{Action, GameLog, GameStep, Play};

use super::log::{extended, steps_before};
use super::seen::PhotoState;
use super::turn::{Turn, query_of};
use language::{Numbering, Query};

/// The earlier positions that undo can go back through.
const MAX_UNDONE: usize = 60;

/// Whether two queries are the same but for the roll and the numbering.
pub fn same_turn(a: Query, b: Query) -> bool {
    let plain = |query: Query| query.with_dice(None).numbered(Numbering::Own);
    plain(a) == plain(b)
}

/// A person's last position, those before it, and the last game in which they have made a turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Followed {
    pub query: Query,
    pub(super) earlier: Vec<Query>,
    pub(super) game: Option<GameLog>,
    /// The last picture that they have sent.
    pub seen: Option<PhotoState>,
    /// The position whose roll bears off first, while they are asked how the other side's last roll went.
    pub(super) bearing_off: Option<Query>,
    /// The latest position that was first given with its dice, so that nobody was asked here about its cube.
    pub(super) came_rolled: Option<Query>,
}

impl Followed {
    pub fn new(query: Query) -> Self {
        Self {
            query,
            earlier: Vec::new(),
            game: None,
            seen: None,
            bearing_off: None,
            came_rolled: query.subject.dice.and(Some(query)),
        }
    }

    /// Goes on to another position, from which undo leads back to this one.
    pub fn go_to(&mut self, query: Query) {
        if !same_turn(self.query, query) {
            self.earlier.push(self.query);
            self.came_rolled = query.subject.dice.and(Some(query)).or(self.came_rolled);
        }
        self.came_rolled.take_if(|rolled| query.subject.dice.is_none() && same_turn(*rolled, query));
        self.query = query;
        self.bearing_off = None;
        self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDONE));
    }

    /// Goes on to a position that is only supposed. Undo leads back from it even if only the roll differs.
    pub fn suppose(&mut self, query: Query) {
        if self.query != query && same_turn(self.query, query) {
            self.earlier.push(self.query);
        }
        self.go_to(query);
    }

    /// Goes to a position with nothing to undo. The last game is kept until a turn is made in the next.
    pub fn begin(&mut self, query: Query) {
        self.query = query;
        self.earlier.clear();
    }

    /// Goes on to where the same person stands in a `group`, with the game and the picture that led there.
    pub fn catch_up_with(&mut self, group: &Self) {
        self.go_to(group.query);
        if group.has_just_moved() {
            self.game.clone_from(&group.game);
        }
        self.seen = group.seen.clone().and_then(|seen| seen.carried_to(group.query)).or(self.seen.take());
    }

    /// Whether a turn from `query` would begin a record whose first dice had been thrown before the bot saw it.
    pub fn begins_rolled(&self, query: Query) -> bool {
        let came_rolled = !same_turn(self.query, query) || self.came_rolled.is_some_and(|came| same_turn(came, query));
        let past = || steps_before(self.game.as_ref()?, query);
        query.subject.dice.is_some() && came_rolled && past().is_none_or(|steps| steps == 0)
    }

    /// Makes one message's turns, which lead to `next` and are undone together.
    pub fn play(&mut self, turns: &[Turn], next: Query) {
        let Some(first) = turns.first() else { return };
        let begins_rolled = self.begins_rolled(first.before);
        self.go_to(first.before);
        self.go_to(next);
        if let Some(seen) = &mut self.seen {
            seen.open = None;
        }
        self.game = extended(self.game.take(), turns, begins_rolled);
    }

    /// Whether a turn has led to the present position, and not a correction or a new position.
    pub fn has_just_moved(&self) -> bool {
        let is_here = |state| same_turn(query_of(state, self.query), self.query);
        self.log().is_some_and(|log| log.state().is_over() || is_here(log.state()))
    }

    /// Makes the `earlier` turns, and stays at `query`, whose roll ends the game unless a last roll draws it.
    pub fn await_last_roll(&mut self, earlier: &[Turn], query: Query) {
        self.play(earlier, query);
        self.go_to(query);
        self.bearing_off = Some(query);
    }

    pub fn awaits_last_roll(&self) -> bool {
        self.bearing_off == Some(self.query)
    }

    /// The position that undo would lead to.
    pub fn previous(&self) -> Option<Query> {
        self.earlier.last().copied()
    }

    /// Goes back a step, and forgets the turns made since. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(query) = self.earlier.pop() else { return false };
        self.query = query;
        if let Some(game) = &mut self.game
            && let Some(steps) = steps_before(game, query)
        {
            game.truncate(steps);
        }
        true
    }

    /// The play that has just led to the present position, with the position and the roll that it was made in.
    pub fn last_play(&self) -> Option<(Query, Play)> {
        let log = self.log().filter(|log| query_of(log.state(), self.query) == self.query)?;
        let &GameStep { state, action: Action::Play(play), .. } = log.steps().last()? else { return None };
        Some((query_of(state, self.query).with_dice(state.dice()), play))
    }

    /// The last game in which a turn was made, finished or not.
    pub fn log(&self) -> Option<&GameLog> {
        self.game.as_ref().filter(|log| !log.steps().is_empty())
    }
}
