//! One glance and one small sum.

pub use language::counting::Technique;
use nardy::{HOME, Point, Side};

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
