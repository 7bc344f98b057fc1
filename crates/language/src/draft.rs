//! What a text says, before it is checked against the rules.

use nardy::{Dice, Game, Point};

use super::words::{Label, Words};
use super::{Numbering, Question};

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
    /// `6:2` or `6-2`: a point and a count, unless it is a roll or two pip counts.
    Pair(u32, u32),
    Stack(Place, u32),
    /// All the checkers that are not told of otherwise.
    Rest(Place),
    /// A point and a count, in an order yet to be settled.
    Product(u32, u32),
    Off(u32),
    Start,
    /// This side stands as the other does.
    Same,
    /// What follows holds for both sides.
    Both,
    Label(Label),
    Gap(Gap),
}

impl Item {
    pub fn is_checkers(self) -> bool {
        !matches!(self, Self::Gap(_) | Self::Label(_) | Self::Both)
    }
}

/// A thing as it was typed.
pub type Quoted<'a, T> = (T, &'a str);

/// Who holds the cube, if anybody does.
pub type Holder = Option<Label>;

/// What is said of the cube.
#[derive(Debug, Default)]
pub struct SaidCube<'a> {
    /// The first phrase about it, for an error to quote.
    pub piece: Option<&'a str>,
    pub value: Option<Quoted<'a, u32>>,
    pub holder: Option<Holder>,
    pub doubler: Option<Label>,
    /// The value that a double, made or asked about, would give it.
    pub offered: Option<u32>,
    /// The double that is made or asked about is a redouble.
    pub is_returned: bool,
    pub taker: Option<Label>,
}

/// What is said of the score.
#[derive(Debug, Default)]
pub struct SaidStakes<'a> {
    /// The first phrase about the score, for an error to quote.
    pub piece: &'a str,
    pub points: Vec<(Label, u32)>,
    pub away: Vec<(Label, u32)>,
    /// The side that has the greater of the points, whichever was written first.
    pub leader: Option<Label>,
    pub length: Option<u32>,
    pub money: bool,
    pub crawford: Option<Quoted<'a, bool>>,
    pub jacoby: Option<Quoted<'a, bool>>,
}

/// What is said of the house rules: each is switched on or off.
#[derive(Debug, Default)]
pub struct SaidRules<'a> {
    pub cube: Option<Quoted<'a, bool>>,
    /// Redoubles are only ever denied: `без редабла` says that the cube is at its limit.
    pub redoubles: Option<Quoted<'a, bool>>,
    pub beavers: Option<Quoted<'a, bool>>,
    pub draws: Option<Quoted<'a, bool>>,
    pub koks: Option<Quoted<'a, bool>>,
    /// The side that moved first in the game.
    pub starter: Option<Label>,
}

/// How far one side is ahead in the race.
#[derive(Clone, Copy, Debug)]
pub struct Lead {
    pub side: Label,
    /// Below zero if it is behind.
    pub pips: i64,
    /// `на 2 больше`, which may also be 2 more than before.
    pub is_comparative: bool,
}

/// A change to checkers that already stand.
#[derive(Clone, Copy, Debug)]
pub enum SaidEdit {
    Set(Place),
    Add(Place),
    Remove(Place),
    Shift(Place, Place),
}

#[derive(Clone, Copy, Debug)]
pub struct Correction {
    pub edit: SaidEdit,
    pub side: Option<Label>,
    pub count: u32,
}

#[derive(Debug, Default)]
pub struct Draft<'a> {
    pub items: Vec<Quoted<'a, Item>>,
    /// The classes of all the text's words.
    pub words: Words,
    pub game: Option<Game>,
    pub numbering: Option<Numbering>,
    /// A common numbering is counted from the side that does not usually give it. No words say so: it is only supposed.
    pub counts_from_other_side: bool,
    /// Whether the writer has the dark checkers.
    pub dark: Option<bool>,
    pub turn: Option<Label>,
    pub dice: Option<Dice>,
    pub cube: SaidCube<'a>,
    pub stakes: SaidStakes<'a>,
    pub rules: SaidRules<'a>,
    pub lead: Option<Quoted<'a, Lead>>,
    /// The side that is said to be ahead, with no figure.
    pub leading: Option<Label>,
    pub question: Option<Question>,
    /// The side whose decision the question is about.
    pub asker: Option<Label>,
    pub corrections: Vec<Quoted<'a, Correction>>,
    pub swap: Option<&'a str>,
    /// The number that is said to have been wrong: `не 92, а 94`.
    pub denied: Option<u32>,
}

impl Draft<'_> {
    pub fn checkers(&self) -> impl Iterator<Item = Item> + Clone {
        self.items.iter().map(|&(item, _)| item).filter(|item| item.is_checkers())
    }

    pub fn has_no_checkers(&self) -> bool {
        self.checkers().next().is_none()
    }

    pub fn labels(&self) -> impl Iterator<Item = Label> {
        self.items.iter().filter_map(|&(item, _)| if let Item::Label(label) = item { Some(label) } else { None })
    }

    /// Reads its first pair of numbers as the score, and not as checkers.
    pub fn take_pair_as_score(&mut self) {
        let Some(at) = self.items.iter().position(|(item, _)| matches!(item, Item::Pair(..))) else { return };
        if let (Item::Pair(mine, theirs), piece) = self.items.remove(at) {
            self.stakes.points = vec![(Label::Me, mine), (Label::Opponent, theirs)];
            self.stakes.piece = piece;
        }
    }

    pub fn says_something(&self) -> bool {
        self.items.iter().any(|(item, _)| *item == Item::Gap(Gap::Option))
    }
}
