//! The places on a review's page: each turn and the end of each game, with their boards and the ways between them.

use language::Checkers;
use nardy::Player;

use super::sprites::Sprites;
use super::{View, turn};
use crate::render::picture::Board;
use crate::review::{GameReview, GradedTurn, Placed};

pub struct Stop<'a> {
    /// Counted from 1, since place 0 is the summary.
    pub place: usize,
    pub game: &'a GameReview,
    /// `None` at the end of a game.
    pub found: Option<Placed<'a>>,
    /// The number of its picture among the sprites.
    pub board: usize,
    /// For an error, the picture with the best play.
    pub best_board: Option<usize>,
}

pub struct Stops<'a> {
    stops: Vec<Stop<'a>>,
}

impl<'a> Stop<'a> {
    /// The turn, if it is an error of `player`'s, or of anybody's when no player is given.
    fn error_of(&self, player: Option<Player>) -> Option<Placed<'a>> {
        self.found.filter(|found| found.turn.is_error() && player.is_none_or(|player| player == found.turn.player))
    }
}

/// The board after a game's last turn.
fn final_board(view: View, last: &GradedTurn) -> Board {
    let board = turn::board(view, last, None);
    let after = last.play().zip(board.query.position()).map(|(play, position)| play.applied_to(position));
    let checkers = after.map_or(board.query.subject.checkers, Checkers::Board);
    Board { query: board.query.with_checkers(checkers).with_dice(None), is_over: true, ..board }
}

impl<'a> Stops<'a> {
    /// Makes a stop for each of the `turns`, and one more after the last turn of a game. Their boards go to `sprites`.
    pub fn new(view: View, turns: Vec<Placed<'a>>, sprites: &mut Sprites) -> Self {
        let mut draw = |board: Board| sprites.add(&board.picture().map(|picture| picture.svg).unwrap_or_default());
        let mut stops = Vec::new();
        for found in turns {
            let Placed { game, turn, .. } = found;
            let board = draw(turn::board(view, turn, turn.play()));
            let best = if turn.is_error() { turn.best_play() } else { None };
            let best_board = best.map(|best| draw(turn::board(view, turn, Some(best))));
            stops.push(Stop { place: stops.len() + 1, game, found: Some(found), board, best_board });
            if game.turns.last().is_some_and(|last| std::ptr::eq(last, turn)) {
                let board = draw(final_board(view, turn));
                stops.push(Stop { place: stops.len() + 1, game, found: None, board, best_board: None });
            }
        }
        Self { stops }
    }

    pub fn by_game(&self) -> impl Iterator<Item = &[Stop<'a>]> {
        self.stops.chunk_by(|a, b| std::ptr::eq(a.game, b.game))
    }

    pub fn turn_count(&self) -> usize {
        self.stops.iter().filter(|stop| stop.found.is_some()).count()
    }

    pub fn last_place(&self) -> usize {
        self.stops.len()
    }

    /// The place of the first turn of the game after the one that `place` is in.
    pub fn next_game(&self, place: usize) -> Option<usize> {
        let game = self.stops[place - 1].game;
        self.stops[place..].iter().find(|stop| !std::ptr::eq(stop.game, game)).map(|stop| stop.place)
    }

    pub fn error_before(&self, place: usize, player: Option<Player>) -> Option<usize> {
        let earlier = &self.stops[..place.saturating_sub(1)];
        earlier.iter().rfind(|stop| stop.error_of(player).is_some()).map(|stop| stop.place)
    }

    pub fn error_after(&self, place: usize, player: Option<Player>) -> Option<usize> {
        self.stops[place..].iter().find(|stop| stop.error_of(player).is_some()).map(|stop| stop.place)
    }

    /// At most `count` errors of one player or of both, the costliest first, each after its place.
    pub fn costliest(&self, player: Option<Player>, count: usize) -> Vec<(usize, Placed<'a>)> {
        let errors = self.stops.iter().filter_map(|stop| Some((stop.place, stop.error_of(player)?)));
        let mut errors: Vec<_> = errors.collect();
        errors.sort_by(|(_, a), (_, b)| b.turn.loss.total_cmp(&a.turn.loss));
        errors.truncate(count);
        errors
    }
}
