//! A query: the state of a game, and the viewpoint of the person who asks about it.

mod subject;
pub(crate) mod text;
mod viewpoint;

use nardy::{Cube, Dice, Game, Owner, Point, Position, Rules, Situation, Stakes, Who};
pub use subject::{Checkers, Subject};
pub use viewpoint::Viewpoint;

use crate::Numbering;

/// A position and everything about it.
///
/// ```
/// use language::{Defaults, parse};
///
/// let [own, from_head] = ["24:14 18 / 24:15 long", "1:14 7 / 1:15 from the head"]
///     .map(|text| parse(text, Defaults::default()).unwrap().query);
/// assert_eq!(own.subject, from_head.subject);
/// assert_ne!(own.viewpoint, from_head.viewpoint);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Query {
    pub subject: Subject,
    pub viewpoint: Viewpoint,
}

impl From<Situation> for Query {
    fn from(situation: Situation) -> Self {
        Self { subject: situation.into(), viewpoint: Viewpoint::default() }
    }
}

impl Query {
    /// Money play, the writer on roll.
    pub fn about(checkers: Checkers) -> Self {
        Self { subject: Subject::money(checkers), viewpoint: Viewpoint::default() }
    }

    pub fn game(self) -> Game {
        self.subject.game()
    }

    pub fn position(self) -> Option<Position> {
        self.subject.position()
    }

    pub fn situation(self) -> Option<Situation> {
        self.position().map(|position| self.subject.situation_on(position))
    }

    /// Both counts, the side on roll first.
    pub fn pips(self) -> Option<[u32; 2]> {
        self.subject.pips()
    }

    pub fn is_opening(self) -> bool {
        self.subject.is_opening()
    }

    /// Whether the rules let the side on roll offer the cube.
    pub fn may_double(self) -> bool {
        self.has_cube() && self.subject.cube.owner() != Owner::Theirs && !self.subject.stakes.is_crawford()
    }

    /// This board and writer with the other side about to roll. One side alone stays as it is.
    pub fn turn_passed(self) -> Self {
        self.subject.turn_passed().map_or(self, |subject| Self { subject, viewpoint: self.viewpoint.turn_passed() })
    }

    /// Bare counts once their roll is played in full, unless that ends the race.
    pub fn after_roll(self) -> Option<Self> {
        let Checkers::Pips(game, [mover, other]) = self.subject.checkers else { return None };
        let left = mover.checked_sub(self.subject.dice?.pips().into()).filter(|&left| left > 0)?;
        Some(self.with_checkers(Checkers::Pips(game, [left, other])).turn_passed())
    }

    /// This query with the writer on roll.
    pub fn seen_by_writer(self) -> Self {
        if self.viewpoint.writer == Who::Mover { self } else { self.turn_passed() }
    }

    /// The number by which this query calls a point of `who`'s.
    pub fn number(self, who: Who, point: Point) -> Point {
        self.viewpoint.number(self.game(), who, point)
    }

    /// The inverse of [`Self::number`], for a number up to 25.
    pub fn point(self, who: Who, number: Point) -> Point {
        self.number(who, number)
    }
}

/// Each of these changes one thing about a query, and leaves the rest as it is.
impl Query {
    pub fn with_checkers(mut self, checkers: Checkers) -> Self {
        self.subject.checkers = checkers;
        self
    }

    pub fn with_cube(mut self, cube: Cube) -> Self {
        self.subject.cube = cube;
        self
    }

    pub fn with_stakes(mut self, stakes: Stakes) -> Self {
        self.subject.stakes = stakes;
        self
    }

    /// Sets the rules as they are given. [`Self::under`] fits them to the game and the stakes.
    pub fn with_rules(mut self, rules: Rules) -> Self {
        self.subject.rules = rules;
        self
    }

    pub fn with_dice(mut self, dice: Option<Dice>) -> Self {
        self.subject.dice = dice;
        self
    }

    pub fn with_double_offered(mut self, doubled: bool) -> Self {
        self.subject.doubled = doubled;
        self
    }

    /// Makes a side the writer's. The side on roll stays on roll.
    pub fn written_by(mut self, writer: Who) -> Self {
        self.viewpoint.writer = writer;
        self
    }

    /// Gives the writer the dark checkers, or the light.
    pub fn with_dark_checkers(mut self, dark: bool) -> Self {
        self.viewpoint.dark = dark;
        self
    }

    /// Sets a person's numbering, or the one that stands for it in this game. Bare counts have no points.
    pub fn numbered(mut self, numbering: Numbering) -> Self {
        let has_points = !matches!(self.subject.checkers, Checkers::Pips(..));
        self.viewpoint.numbering = if has_points { numbering.fitting(self.game()) } else { Numbering::Own };
        self
    }
}
