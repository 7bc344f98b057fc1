//! The figures that a counter knows by sight.

use std::sync::LazyLock;

use nardy::{HEAD, Point, Side};

use super::{Figure, Term};

/// Shapes whose counts are known by heart.
const KNOWN: [&[(Point, u8)]; 10] = [
    &[(13, 5)],
    &[(6, 5)],
    &[(8, 3)],
    &[(24, 2)],
    &[(15, 2)],
    &[(10, 3)],
    &[(8, 5)],
    &[(8, 2), (7, 2)],
    &[(8, 5), (6, 5)],
    &[(18, 2), (13, 2)],
];

/// A figure with its count.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub figure: Figure,
    pub checkers: Side,
    pub count: Term,
}

impl Shape {
    /// A figure that is symmetric: checkers × centre, or pairs × the sum of its ends.
    pub fn symmetric(figure: Figure, checkers: Side) -> Self {
        let ends = checkers.rear() + checkers.occupied().lowest().unwrap_or_default();
        let total = checkers.checkers();
        let count = if ends.is_multiple_of(2) { Term::new(total, ends / 2) } else { Term::new(total / 2, ends) };
        Self { figure, checkers, count }
    }

    fn by_heart(figure: Figure, checkers: Side) -> Self {
        Self { figure, checkers, count: Term::number(checkers.pips() as i32) }
    }
}

/// The figures that are worth sliding checkers to reach.
pub static TARGETS: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let known = KNOWN.iter().filter_map(|stacks| Side::new(stacks.iter().copied()));
    let mut shapes: Vec<_> = known.map(|checkers| Shape::by_heart(Figure::Known, checkers)).collect();
    shapes.extend(Side::new((1..=6).map(|point| (point, 2))).map(|board| Shape::by_heart(Figure::ClosedBoard, board)));
    for (point, pairs) in (1..=12).flat_map(|point| (1..=4).map(move |pairs| (point, pairs))) {
        let mirrors = Side::new([(point, pairs), (25 - point, pairs)]);
        shapes.extend(mirrors.map(|checkers| Shape::symmetric(Figure::Mirrors, checkers)));
    }
    let rows = [(1, 5..=7), (2, 3..=7), (3, 2..=5), (4, 2..=3), (5, 2..=3)];
    for (height, length) in rows.into_iter().flat_map(|(height, lengths)| lengths.map(move |length| (height, length))) {
        for first in 1..=HEAD + 1 - length {
            let row = Side::new((first..first + length).map(|point| (point, height)));
            shapes.extend(row.map(|checkers| Shape::symmetric(Figure::Row, checkers)));
        }
    }
    shapes
});
