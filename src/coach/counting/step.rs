//! One glance and one small sum.

use nardy::{HOME, Point, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Technique {
    Mirror,
    Symmetric,
    Broken,
    Shift,
    Quadrant,
    Centre,
    ClosedBoard,
    Block,
    Plain,
    /// The 167 of the starting position, corrected for the checkers that have moved.
    Start,
    /// The checkers of one three-point zone, in the `zones` method.
    Zone,
    /// The checkers of one quadrant, in the `quadrants` method.
    Crossing,
    /// The checkers that the `cancel` method strikes out.
    Cancelled,
}

impl Technique {
    /// Those of the `cluster` method that there is something to learn about.
    pub const TAUGHT: [Self; 8] = [
        Self::Mirror,
        Self::Symmetric,
        Self::Broken,
        Self::Shift,
        Self::Quadrant,
        Self::Centre,
        Self::ClosedBoard,
        Self::Block,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Mirror => "mirror",
            Self::Symmetric => "symmetric",
            Self::Broken => "broken",
            Self::Shift => "shift",
            Self::Quadrant => "quadrant",
            Self::Centre => "centre",
            Self::ClosedBoard => "closed_board",
            Self::Block => "block",
            Self::Plain => "plain",
            Self::Start => "start",
            Self::Zone => "zone",
            Self::Crossing => "crossing",
            Self::Cancelled => "cancelled",
        }
    }
}

/// A product within a step's sum. A negative `times` takes it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub times: i32,
    pub each: i32,
}

impl Term {
    pub fn new(times: impl Into<i32>, each: impl Into<i32>) -> Self {
        Self { times: times.into(), each: each.into() }
    }

    /// A number that is simply added, or taken away.
    pub fn number(number: i32) -> Self {
        Self { times: number.signum(), each: number.abs() }
    }

    pub fn value(self) -> i32 {
        self.times * self.each
    }
}

/// Checkers moved in the mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub from: Point,
    pub to: Point,
    pub count: u8,
}

impl Slide {
    /// What must be added back to the count of the figure.
    pub fn correction(self) -> i32 {
        i32::from(self.count) * (i32::from(self.from) - i32::from(self.to))
    }
}

/// What the checkers look like once they have been slid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Mirrors,
    /// Equal stacks on neighbouring points.
    Row,
    Symmetric,
    ClosedBoard,
    /// A closed board but for a checker or two.
    OpenBoard,
    Known,
    /// A tall stack on 24, counted as 25s.
    Head,
    Stacks,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub technique: Technique,
    /// The checkers where they really stand.
    pub checkers: Side,
    pub figure: Figure,
    pub slides: Vec<Slide>,
    /// The figure's count first, then the corrections.
    pub terms: Vec<Term>,
}

impl Step {
    pub fn value(&self) -> i32 {
        self.terms.iter().map(|term| term.value()).sum()
    }

    /// The checkers after the slides.
    pub fn shape(&self) -> Side {
        let moves = self.slides.iter().flat_map(|slide| std::iter::repeat_n(slide, slide.count.into()));
        moves.fold(self.checkers, |side, slide| side.moved(slide.from, slide.to))
    }

    /// The checkers that would make these a closed board.
    pub fn lacking(&self) -> Side {
        Side::new((1..=HOME).map(|point| (point, 2_u8.saturating_sub(self.checkers.on(point))))).unwrap_or_default()
    }

    /// Point × count, for each point.
    pub(super) fn plain(checkers: Side) -> Self {
        let terms = checkers.stacks().map(|(point, count)| Term::new(count, point)).collect();
        Self { technique: Technique::Plain, checkers, figure: Figure::Stacks, slides: Vec::new(), terms }
    }
}
