//! Plays as people write them, and in standard notation.

use nardy::{BAR, Move, OFF, Play, Point, Who};

use super::lexer::Lexed;
pub use super::moves::{NumberedTurn, WrittenAction, parse};
use super::{Query, moves};

/// One turn as it was written. What it means depends on the board, so it is resolved later, by [`Self::on`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenTurn(String);

impl WrittenTurn {
    pub fn new(text: &str) -> Self {
        Self(text.to_owned())
    }

    /// The turn of the side on roll in `query`. `None` if the text is no turn.
    pub fn on(&self, query: Query) -> Option<WrittenAction> {
        parse(&self.0, query)
    }

    /// The legal plays that the turn is in other numberings, if it is none in the query's. [`Self::on`] takes such a
    /// play only if it is the only one.
    pub fn renumbered(&self, query: Query) -> Vec<NumberedTurn> {
        moves::renumbered(&Lexed::new(&self.0), query)
    }

    /// The position in which the turn is made, given whom it names: `он сыграл 24/13`. Either side may open a game.
    /// `None` if it is not that side's turn.
    pub fn starting_from(&self, query: Query) -> Option<Query> {
        moves::starting_from(&Lexed::new(&self.0), query)
    }

    /// Whether the turn says that there was no move.
    pub fn is_stuck(&self) -> bool {
        moves::is_stuck(&Lexed::new(&self.0))
    }

    pub(crate) fn is_refusal(&self) -> bool {
        moves::is_refusal(&Lexed::new(&self.0))
    }

    /// The turn as an error quotes it.
    pub fn quote(&self) -> String {
        super::quote(&self.0)
    }
}

/// The turns of a text, each with the number of its line.
pub(crate) fn written_turns(text: &str) -> Vec<(usize, WrittenTurn)> {
    moves::turns(&Lexed::new(text)).into_iter().map(|(line, turn)| (line, WrittenTurn::new(turn))).collect()
}

/// Each checker's way as the points at which it starts, hits and ends; the rearmost checker first.
pub fn ways(play: &Play) -> Vec<Vec<Point>> {
    ways_through(play, false)
}

/// Each checker's way. If it `has_every_stop`, the points at which the checker only touches down are in it too.
fn ways_through(play: &Play, has_every_stop: bool) -> Vec<Vec<Point>> {
    let mut moves = play.moves().to_vec();
    moves.sort_unstable_by(|a, b| b.cmp(a));
    let mut ways: Vec<Vec<Point>> = Vec::new();
    for Move { from, to } in moves {
        let first_to_land =
            |ways: &[Vec<Point>], index: usize| ways.iter().position(|way| way[1..].contains(&from)) == Some(index);
        match ways.iter().rposition(|way| way.last() == Some(&from)) {
            Some(index) => {
                let is_stop = has_every_stop || play.hits().contains(from) && first_to_land(&ways, index);
                if !is_stop {
                    ways[index].pop();
                }
                ways[index].push(to);
            }
            None => ways.push(vec![from, to]),
        }
    }
    ways
}

/// The signs in a written play: `24/18 13/9`, or `1-7, 12-16` as in books where the numbers count up.
pub struct Separators {
    /// The sign that joins the points of one checker's way.
    pub joint: &'static str,
    pub between: &'static str,
}

impl Separators {
    pub fn of(query: Query) -> Self {
        if query.viewpoint.numbering.counts_up(query.game()) {
            Self { joint: "-", between: ", " }
        } else {
            Self { joint: "/", between: " " }
        }
    }
}

/// A play of the side on roll in standard notation, with the given words for the bar and for bearing off.
pub fn text(play: &Play, query: Query, [bar, off]: [&str; 2]) -> String {
    let number = |point| query.number(Who::Mover, point);
    let Separators { joint, between } = Separators::of(query);
    let mut unmarked = play.hits();
    let mut name = |(index, &point): (usize, &Point)| match point {
        BAR => bar.to_owned(),
        OFF => off.to_owned(),
        1..BAR if index > 0 && unmarked.contains(point) => {
            unmarked.0 ^= 1 << point;
            format!("{}*", number(point))
        }
        _ => number(point).to_string(),
    };
    // In a common numbering the opponent passes from one end of the numbers to the other, where `12/16` would be twenty
    // pips. Each die is written out then.
    let jumps = |step: &Move| {
        step.to != OFF && step.from != BAR && number(step.from).abs_diff(number(step.to)) != step.from - step.to
    };
    let ways = ways_through(play, play.moves().iter().any(jumps));
    let written = ways.chunk_by(|a, b| a == b).map(|same| {
        let way = same[0].iter().enumerate().map(&mut name).collect::<Vec<_>>().join(joint);
        if same.len() > 1 { format!("{way}({})", same.len()) } else { way }
    });
    written.collect::<Vec<_>>().join(between)
}
