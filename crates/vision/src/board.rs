//! The checkers as they lie in a picture.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Light,
    Dark,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Light, Self::Dark];

    pub fn other(self) -> Self {
        if self == Self::Light { Self::Dark } else { Self::Light }
    }
}

/// One of the two rows of points, and the player who sits behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Row {
    Top,
    Bottom,
}

/// Somewhere that checkers can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// An index into [`Board::points`].
    Point(u8),
    Bar(Colour),
}

impl Place {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..24).map(Self::Point).chain(Colour::BOTH.map(Self::Bar))
    }
}

/// A board whose points run sideways is turned a quarter clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// The top row and then the bottom one, left to right. The lighter colour is positive.
    pub points: [i8; 24],
    /// The lighter colour first.
    pub bar: [i8; 2],
}

impl std::ops::Index<Place> for Board {
    type Output = i8;

    fn index(&self, place: Place) -> &i8 {
        match place {
            Place::Point(index) => &self.points[usize::from(index)],
            Place::Bar(colour) => &self.bar[colour as usize],
        }
    }
}

impl std::ops::IndexMut<Place> for Board {
    fn index_mut(&mut self, place: Place) -> &mut i8 {
        match place {
            Place::Point(index) => &mut self.points[usize::from(index)],
            Place::Bar(colour) => &mut self.bar[colour as usize],
        }
    }
}

impl Board {
    /// How many checkers of a colour stand at a place.
    pub fn count(&self, place: Place, colour: Colour) -> u8 {
        let is_theirs = match place {
            Place::Point(_) => (self[place] > 0) == (colour == Colour::Light),
            Place::Bar(owner) => owner == colour,
        };
        if is_theirs { self[place].unsigned_abs() } else { 0 }
    }

    /// How many checkers stand differently on the other board.
    pub fn distance(&self, other: &Self) -> u32 {
        Place::all().map(|place| u32::from(self[place].abs_diff(other[place]))).sum::<u32>().div_ceil(2)
    }

    /// All of a colour's checkers that are in view.
    pub fn total(&self, colour: Colour) -> u32 {
        Place::all().map(|place| u32::from(self.count(place, colour))).sum()
    }
}
