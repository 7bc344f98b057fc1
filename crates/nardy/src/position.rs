//! Both sides' checkers, checked against the rules.

use serde::{Deserialize, Serialize};

use super::{BAR, CHECKERS, Dice, Finish, HEAD, HOME, Point, Points, Side};

/// Points 1 to 24.
const BOARD: u32 = 0x01ff_fffe;

/// Short backgammon or long nardy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    #[default]
    Short,
    Long,
}

impl Game {
    pub const BOTH: [Self; 2] = [Self::Short, Self::Long];

    /// The game's name in JSON, file names and template selectors.
    pub fn name(self) -> &'static str {
        match self {
            Self::Short => "short",
            Self::Long => "long",
        }
    }

    /// The other side's number for one of the 24 points.
    #[inline]
    pub fn across(self, point: Point) -> Point {
        match self {
            Self::Short => 25 - point,
            Self::Long => (point + 11) % 24 + 1,
        }
    }

    /// [`Self::across`] for a whole set. The bar is left out.
    #[inline]
    pub fn all_across(self, points: Points) -> Points {
        let points = points.0 & BOARD;
        Points(match self {
            Self::Short => points.reverse_bits() >> 6,
            Self::Long => (points << 12 | points >> 12) & BOARD,
        })
    }

    /// The points, in the mover's numbering, on which `other` does not let it land.
    #[inline]
    pub fn closed_by(self, other: Side) -> Points {
        self.all_across(if self == Self::Short { other.made() } else { other.occupied() })
    }
}

/// One of the two sides, by whose turn it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Who {
    #[default]
    Mover,
    Other,
}

impl Who {
    pub const BOTH: [Self; 2] = [Self::Mover, Self::Other];

    pub fn flipped(self) -> Self {
        if self == Self::Mover { Self::Other } else { Self::Mover }
    }

    /// This side's place in a pair that has the mover first.
    pub fn index(self) -> usize {
        self as usize
    }

    /// A pair that has the mover first, with this side first instead.
    pub fn first<T>(self, [mover, other]: [T; 2]) -> [T; 2] {
        if self == Self::Mover { [mover, other] } else { [other, mover] }
    }
}

/// Why two sides do not make a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionError {
    /// Both sides stand on this point of the mover's.
    SharedPoint(Point),
    /// A side has no checkers left.
    Finished,
    /// Long nardy has no bar.
    BarInLong,
    /// In long nardy a side has borne off while some of its checkers are outside home.
    MissingCheckers(Who, u8),
    /// This side holds six in a row with no opposing checker past them.
    ShutsIn(Who),
}

/// A legal position, seen by the side on roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    game: Game,
    finish: Finish,
    mover: Side,
    other: Side,
}

impl Position {
    pub fn new(game: Game, mover: Side, other: Side) -> Result<Self, PositionError> {
        let position = Self::imagined(game, mover, other);
        if position.is_over() {
            return Err(PositionError::Finished);
        }
        if game == Game::Long && mover.on(BAR) + other.on(BAR) > 0 {
            return Err(PositionError::BarInLong);
        }
        if let Some(point) = Points(mover.occupied().0 & game.all_across(other.occupied()).0).highest() {
            return Err(PositionError::SharedPoint(point));
        }
        if game == Game::Short {
            return Ok(position);
        }
        for who in Who::BOTH {
            let [side, opponent] = who.first(position.sides());
            if side.checkers() < CHECKERS && !side.is_home() {
                return Err(PositionError::MissingCheckers(who, side.checkers()));
            }
            if shuts_in(side.occupied(), ahead_of(opponent)) {
                return Err(PositionError::ShutsIn(who));
            }
        }
        Ok(position)
    }

    pub fn start(game: Game) -> Self {
        let stacks: &[_] = if game == Game::Short { &[(24, 2), (13, 5), (8, 3), (6, 5)] } else { &[(HEAD, CHECKERS)] };
        let side = Side::new(stacks.iter().copied()).expect("the opening has 15 checkers");
        Self::imagined(game, side, side)
    }

    /// A board for a thought experiment, such as a block with a point lifted off. It need not be legal.
    pub fn imagined(game: Game, mover: Side, other: Side) -> Self {
        Self { game, finish: Finish::USUAL, mover, other }
    }

    /// Sets the rules by which the game ends.
    pub fn with_finish(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    /// The checkers alone, with no house rules.
    pub fn plain(self) -> Self {
        self.with_finish(Finish::USUAL)
    }

    /// Other checkers, which need not be legal, under the same rules.
    pub fn with_sides(self, mover: Side, other: Side) -> Self {
        Self { mover, other, ..self }
    }

    /// The position after the mover has become `mover`, sending the blots on its points `hits` to the bar.
    #[inline]
    pub(super) fn after(self, mover: Side, hits: Points) -> Self {
        let other = hits.fold(self.other, |other, point| other.moved(self.game.across(point), BAR));
        Self { mover, other, ..self }
    }

    pub fn game(self) -> Game {
        self.game
    }

    #[inline]
    pub fn finish(self) -> Finish {
        self.finish
    }

    pub fn mover(self) -> Side {
        self.mover
    }

    pub fn other(self) -> Side {
        self.other
    }

    pub fn sides(self) -> [Side; 2] {
        [self.mover, self.other]
    }

    pub fn pips(self) -> [u32; 2] {
        self.sides().map(Side::pips)
    }

    /// Puts the other side on roll.
    #[inline]
    pub fn flipped(self) -> Self {
        Self { mover: self.other, other: self.mover, finish: self.finish.flipped(), ..self }
    }

    /// Puts `who` on roll.
    pub fn seen_by(self, who: Who) -> Self {
        if who == Who::Mover { self } else { self.flipped() }
    }

    /// Whether the sides can still get in each other's way.
    #[inline]
    pub fn has_contact(self) -> bool {
        let mine = self.mover.rear();
        let theirs = self.other.rear();
        !self.is_over() && if self.game == Game::Short { mine + theirs > 25 } else { mine.max(theirs) > 12 }
    }

    #[inline]
    pub fn is_over(self) -> bool {
        self.mover.is_empty() || self.other.is_empty()
    }

    /// Whether a win can be worth 3: a backgammon, or long nardy's кокс.
    pub fn has_backgammons(self) -> bool {
        self.game == Game::Short || self.finish.koks
    }

    /// Whether the other side has borne off, and the side on roll has a last roll that can still draw.
    pub fn awaits_last_roll(self) -> bool {
        let can_finish = || !self.mover.is_empty() && self.drawing_rolls().next().is_some();
        self.finish.last_roll == Some(Who::Mover) && self.other.is_empty() && can_finish()
    }

    /// The rolls with which the side on roll, which nothing blocks, bears off all that it has.
    pub fn drawing_rolls(self) -> impl Iterator<Item = Dice> {
        Dice::ALL.into_iter().filter(move |&dice| bears_off(self.mover, dice))
    }

    /// The points that `loser` gives up at a cube of 1 if the game ends now: 1, 2 for a gammon, 3 for a backgammon.
    pub fn points_lost_by(self, loser: Side) -> u32 {
        match loser.checkers() {
            CHECKERS if self.has_backgammons() && loser.rear() > 24 - HOME => 3,
            CHECKERS => 2,
            _ => 1,
        }
    }

    /// A well-mixed hash that is the same on every machine.
    #[inline]
    pub fn fingerprint(self) -> u64 {
        let last_roll = self.finish.last_roll.map_or(0, |who| 1 + who as u64);
        let rules = self.game as u64 | u64::from(self.finish.koks) << 1 | last_roll << 2;
        self.mover.fingerprint() ^ self.other.fingerprint().rotate_left(29).wrapping_add(rules)
    }
}

/// Whether `dice` can take all of `side` off.
fn bears_off(side: Side, dice: Dice) -> bool {
    let (high, low) = (dice.high(), dice.low());
    if dice.is_double() {
        return side.each_checker().map(|point| u32::from(point.div_ceil(high))).sum::<u32>() <= 4;
    }
    match side.checkers() {
        0 | 1 => side.rear() <= high + low,
        2 => side.rear() <= high && side.occupied().lowest() <= Some(low),
        _ => false,
    }
}

/// The points, in `side`'s own numbering, that none of its checkers has reached yet.
#[inline]
pub(super) fn ahead_of(side: Side) -> Points {
    Points(side.occupied().lowest().map_or(0, |front| (1 << front) - 1))
}

/// Whether `held` has six in a row among `ahead`, the points before all the opponent's checkers in long nardy.
#[inline]
pub(super) fn shuts_in(held: Points, ahead: Points) -> bool {
    let in_the_way = Game::Long.all_across(held).0 & ahead.0;
    let threes = in_the_way & in_the_way >> 1 & in_the_way >> 2;
    threes & threes >> 3 != 0
}
