//! A position as the page holds it, with the person's side first, and its way to and from a [`Query`].

use language::{Defaults, Error, Fault, Query, broken_rule};
use nardy::{
    BAR, Cube, Dice, Doubling, Finish, Game, OFF, Owner, Point, Rules, Score, ScoreError, Side, Situation, Stakes, Who,
};
use serde::{Deserialize, Serialize};

use super::calls::{AppError, Result, refused};
use crate::chat::core::Exchange;
use crate::chat::services::{analyse, positions};
use crate::render::{errors, t};

/// A query's token holds no longer match.
const LONGEST_MATCH: u32 = (1 << 15) - 1;

/// One of the two sides, as a number: 0 is the person and 1 is the opponent.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Seat {
    pub is_mine: bool,
}

impl Seat {
    fn of(query: Query, who: Who) -> Self {
        Self { is_mine: who == query.viewpoint.writer }
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> Self {
        Self::from(!seat.is_mine)
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> std::result::Result<Self, Self::Error> {
        if number <= 1 { Ok(Self { is_mine: number == 0 }) } else { Err("a seat is 0 or 1") }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Position {
    game: Game,
    /// The counts of the checkers that are off, on the 24 points, and on the bar.
    sides: [[u8; 26]; 2],
    turn: Seat,
    dice: Option<[u8; 2]>,
    cube: SeatedCube,
    doubled: bool,
    score: Option<SeatedScore>,
    jacoby: bool,
    has_cube: bool,
    beavers: bool,
    koks: bool,
    last_roll: Option<Seat>,
    dark: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct SeatedCube {
    value: u32,
    owner: Option<Seat>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct SeatedScore {
    points: [u32; 2],
    length: u32,
    crawford: bool,
}

impl Position {
    /// The query's writer becomes side 0. A query with no board gives an empty one.
    pub fn of(query: Query) -> Self {
        let counts = |side: Side| -> [u8; 26] {
            std::array::from_fn(|point| if point == 0 { side.borne_off() } else { side.on(point as Point) })
        };
        let owner = match query.subject.cube.owner() {
            Owner::Center => None,
            Owner::Mine => Some(Seat::of(query, Who::Mover)),
            Owner::Theirs => Some(Seat::of(query, Who::Other)),
        };
        let score = query.subject.stakes.score().map(|score| SeatedScore {
            points: query.viewpoint.writer.first(score.points()),
            length: score.length(),
            crawford: score.is_crawford(),
        });
        Self {
            game: query.game(),
            sides: query
                .viewpoint
                .writer
                .first(query.position().map(nardy::Position::sides).unwrap_or_default())
                .map(counts),
            turn: Seat::of(query, Who::Mover),
            dice: query.subject.dice.map(Into::into),
            cube: SeatedCube { value: query.subject.cube.value(), owner },
            doubled: query.subject.doubled,
            score,
            jacoby: query.subject.stakes == Stakes::Money { jacoby: true },
            has_cube: query.has_cube(),
            beavers: query.subject.rules.doubling == Doubling::Beavers,
            koks: query.subject.rules.finish.koks,
            last_roll: query.subject.rules.finish.last_roll.map(|who| Seat::of(query, who)),
            dark: query.viewpoint.dark,
        }
    }

    /// The query in the person's numbering, or the chat's own words for what is wrong with the position.
    pub fn query(&self, exchange: &Exchange) -> Result<Query> {
        let query =
            self.checked(exchange.defaults()).map_err(|error| refused(errors::error(exchange.language(), &error)))?;
        Ok(numbered(exchange, query))
    }

    fn checked(&self, defaults: Defaults) -> std::result::Result<Query, Error> {
        let writer = self.who(Seat { is_mine: true });
        let finish = Finish { koks: self.koks, last_roll: self.last_roll.map(|seat| self.who(seat)) };
        let rules = Rules { finish, ..Rules::agreed(self.has_cube, self.beavers, false, false) };
        let stakes = if self.has_cube { self.stakes(writer)? } else { self.stakes(writer)?.without_cube() };
        let situation = Situation { cube: self.cube()?, stakes, ..Situation::money(self.board(writer, defaults)?) };
        let roll = |[a, b]: [u8; 2]| Dice::new(a, b).ok_or_else(|| Error::new(Fault::BadDice, &format!("{a}-{b}")));
        let mut query = Query::from(situation).under(rules);
        query.subject.dice = self.dice.map(roll).transpose()?;
        query.subject.doubled = self.doubled;
        query.viewpoint.writer = writer;
        query.viewpoint.dark = self.dark;
        if query.subject.doubled && (query.subject.dice.is_some() || !query.may_double()) {
            return Err(Error::new(Fault::CannotDouble, ""));
        }
        Ok(query)
    }

    fn who(&self, seat: Seat) -> Who {
        if seat == self.turn { Who::Mover } else { Who::Other }
    }

    fn board(&self, writer: Who, defaults: Defaults) -> std::result::Result<nardy::Position, Error> {
        let [mover, other] = writer.first(self.sides).map(|counts| {
            let stacks = (OFF + 1..=BAR).map(move |point| (point, counts[usize::from(point)]));
            Side::new(stacks.clone()).ok_or_else(|| {
                let stacks: Vec<_> = stacks.rev().filter(|&(_, count)| count > 0).collect();
                let text: Vec<_> = stacks.iter().map(|(point, count)| format!("{point}:{count}")).collect();
                let total = stacks.iter().map(|&(_, count)| u32::from(count)).sum();
                Error::new(Fault::TooManyCheckers(total), &text.join(" "))
            })
        });
        let sides = [mover?, other?];
        // The opening has the writer on roll, so its sides are told apart by whose they are.
        let opening = Defaults { game: self.game, ..defaults }.opening();
        let number = |who, point| opening.number(if who == writer { Who::Mover } else { Who::Other }, point);
        nardy::Position::new(self.game, sides[0], sides[1])
            .map_err(|error| broken_rule(error, sides, self.game, number))
    }

    fn cube(&self) -> std::result::Result<Cube, Error> {
        let SeatedCube { value, owner } = self.cube;
        let owner = match owner.map(|seat| self.who(seat)) {
            None => Owner::Center,
            Some(Who::Mover) => Owner::Mine,
            Some(Who::Other) => Owner::Theirs,
        };
        Cube::new(value, owner).ok_or_else(|| Error::new(Fault::BadCubeValue, &value.to_string()))
    }

    fn stakes(&self, writer: Who) -> std::result::Result<Stakes, Error> {
        let Some(SeatedScore { points, length, crawford }) = self.score else {
            return Ok(Stakes::Money { jacoby: self.jacoby });
        };
        let fault = match Score::new(writer.first(points), length, crawford) {
            Ok(score) if length <= LONGEST_MATCH => return Ok(Stakes::Match(score)),
            Ok(_) => Fault::BadScore,
            Err(ScoreError::MatchOver) => Fault::MatchOver,
            Err(ScoreError::NotCrawford) => Fault::NotCrawford,
        };
        Err(Error::new(fault, &format!("{}-{} / {length}", points[0], points[1])))
    }
}

/// A query in the person's numbering. The page sends positions back with none, so one has to hold for all its answers.
pub fn numbered(exchange: &Exchange, query: Query) -> Query {
    query.numbered(exchange.settings.numbering)
}

/// The numbers that texts use for the writer's points 1 to 24: in the writer's plays, and in the opponent's.
#[derive(Serialize)]
pub struct Labels([Vec<Point>; 2]);

impl Labels {
    pub fn of(query: Query) -> Self {
        let own = (1..=24).map(|point| query.number(query.viewpoint.writer, point));
        let theirs = (1..=24).map(|point| query.number(query.viewpoint.writer.flipped(), query.game().across(point)));
        Self([own.collect(), theirs.collect()])
    }
}

/// The ways in which a call names a position. With none, it means the person's last one, or else the opening.
#[derive(Clone, Deserialize)]
pub struct Source {
    position: Option<Position>,
    text: Option<String>,
    token: Option<String>,
}

impl Source {
    /// The query, which has a whole board.
    pub fn query(&self, exchange: &Exchange) -> Result<Query> {
        let language = exchange.language();
        let query = match (&self.position, &self.text, &self.token) {
            (Some(position), None, None) => position.query(exchange)?,
            (None, Some(text), None) => {
                let reading = language::parse(text, exchange.defaults());
                reading.map_err(|error| refused(errors::error(language, &error)))?.query
            }
            (None, None, Some(token)) => Query::from_token(token).ok_or_else(|| refused(t!(language, "bad-link")))?,
            (None, None, None) => match positions::implied(exchange)? {
                Some(last) if last.position().is_some() && !analyse::is_withheld(exchange, last)? => last,
                _ => exchange.defaults().opening(),
            },
            _ => return Err(AppError::BadRequest),
        };
        if query.position().is_none() {
            return Err(refused(t!(language, "error-needs-board")));
        }
        Ok(numbered(exchange, query))
    }
}
