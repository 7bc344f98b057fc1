//! What a text says, before it is checked against the rules.

use nardy::{Cube, Dice, Game, Owner, Point, Position, Score, ScoreError, Stakes, Who};

use super::words::Label;
use super::{Error, Fault, Query, Question, Reading, Subject};

/// The longest match: what a GNU ID can hold, and far more than anybody plays.
pub const LONGEST_MATCH: u32 = (1 << 15) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A point by its number, in whichever numbering holds.
    Number(u32),
    /// A point named so that the numbering does not matter: the bar, the head, a home point.
    Own(Point),
}

/// What parts two sides. The strongest kind that a text has is the one that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Option,
    Line,
    Sign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A number on its own: one checker, or a pip count.
    Bare(u32),
    Stack(Place, u32),
    /// A point and a count, in an order yet to be settled.
    Product(u32, u32),
    Off(u32),
    Start,
    Label(Label),
    Gap(Gap),
}

/// A thing as it was typed.
pub type Quoted<'a, T> = (T, &'a str);

/// Who holds the cube, if anybody does.
pub type Holder = Option<Label>;

#[derive(Debug, Default)]
pub struct Draft<'a> {
    pub items: Vec<Quoted<'a, Item>>,
    pub game: Option<Game>,
    pub shared: Option<bool>,
    pub turn: Option<Label>,
    pub doubled: bool,
    pub dice: Option<Dice>,
    pub cube: Option<Quoted<'a, (u32, Holder)>>,
    /// The writer's points, the other side's and the length.
    pub score: Option<Quoted<'a, [u32; 3]>>,
    pub money: bool,
    pub crawford: Option<&'a str>,
    pub jacoby: Option<&'a str>,
    pub question: Option<Question>,
}

impl Draft<'_> {
    pub fn has_no_checkers(&self) -> bool {
        self.items.iter().all(|(item, _)| matches!(item, Item::Gap(_) | Item::Label(_)))
    }

    pub fn says_something(&self) -> bool {
        self.items.iter().any(|(item, _)| *item == Item::Gap(Gap::Option))
    }

    /// `query` with this draft's options. `white` is the side that a colour names; by default the light checkers.
    pub fn with_options(&self, query: Query, white: Option<Who>) -> Result<Query, Error> {
        // Work from the writer's side, as the text does.
        let mut seen = if query.writer == Who::Mover { query } else { query.turn_passed() };
        let writer_is_white = white.map_or(!query.dark, |white| white == query.writer);
        let is_writer = |label| match label {
            Label::Me | Label::Opponent => label == Label::Me,
            Label::White | Label::Black => (label == Label::White) == writer_is_white,
        };
        if let Some(((value, holder), piece)) = self.cube {
            let owner =
                holder.map_or(Owner::Center, |label| if is_writer(label) { Owner::Mine } else { Owner::Theirs });
            seen.cube = Cube::new(value, owner).ok_or_else(|| Error::new(Fault::BadCubeValue, piece))?;
        }
        seen.stakes = self.stakes(seen.stakes)?;
        let writer_rolls = self.turn.map_or(query.writer == Who::Mover, is_writer);
        let turned = if writer_rolls { seen } else { seen.turn_passed() };
        let same_turn = turned.writer == query.writer;
        let doubled = self.doubled || same_turn && query.doubled && self.dice.is_none();
        if doubled && !turned.may_double() {
            return Err(Error::bare(Fault::CannotDouble));
        }
        Ok(Query { dice: self.dice.or(query.dice.filter(|_| same_turn)).filter(|_| !doubled), doubled, ..turned })
    }

    /// A query that already stands, with this draft's options.
    pub fn amend(&self, mut query: Query) -> Result<Reading, Error> {
        if let Some(game) = self.game.filter(|&game| game != query.game()) {
            query.subject = match query.subject {
                Subject::Pips(_, pips) => Subject::Pips(game, pips),
                Subject::Board(position) if position == Position::start(query.game()) => {
                    Subject::Board(Position::start(game))
                }
                _ => return Err(Error::bare(Fault::OtherGame)),
            };
        }
        query.shared = self.shared.map_or(query.shared, |shared| shared.then_some(query.writer));
        Ok(Reading { query: self.with_options(query, None)?, question: self.question, warnings: Vec::new() })
    }

    fn stakes(&self, earlier: Stakes) -> Result<Stakes, Error> {
        let earlier = if self.money { Stakes::MONEY } else { earlier };
        let again = earlier.score().map(|score| ([score.points()[0], score.points()[1], score.length()], ""));
        match (self.score.or(again.filter(|_| self.crawford.is_some())), self.crawford, self.jacoby) {
            (Some(_), _, Some(piece)) => Err(Error::new(Fault::JacobyInMatch, piece)),
            (None, Some(piece), _) => Err(Error::new(Fault::NotCrawford, piece)),
            (None, None, jacoby) => Ok(if jacoby.is_some() { Stakes::Money { jacoby: true } } else { earlier }),
            (Some(([mine, theirs, length], piece)), crawford, None) => {
                match Score::new([mine, theirs], length, crawford.is_some()) {
                    _ if !(1..=LONGEST_MATCH).contains(&length) => Err(Error::new(Fault::BadScore, piece)),
                    Ok(score) => Ok(Stakes::Match(score)),
                    Err(ScoreError::MatchOver) => Err(Error::new(Fault::MatchOver, piece)),
                    Err(ScoreError::NotCrawford) => Err(Error::new(Fault::NotCrawford, crawford.unwrap_or(piece))),
                }
            }
        }
    }
}
