//! The methods that go through the whole board in a fixed way.

use nardy::{HOME, Point, Side};

use super::{Figure, Step, Technique, Term, cluster};

pub fn direct(side: Side) -> Vec<Step> {
    groups(side, 1).map(|(_, stack)| Step::plain(stack)).collect()
}

/// The side cut into stretches of `width` points, each with its number from 0; the rearmost first.
fn groups(side: Side, width: u8) -> impl Iterator<Item = (u8, Side)> {
    let from = move |group: u8| side.above((group * width).min(25));
    (0..=24 / width)
        .rev()
        .map(move |group| (group, from(group).without(from(group + 1))))
        .filter(|(_, group)| !group.is_empty())
}

fn step(technique: Technique, checkers: Side, terms: impl IntoIterator<Item = Term>) -> Step {
    let terms = terms.into_iter().filter(|term| term.value() != 0).collect();
    Step { technique, checkers, figure: Figure::Stacks, slides: Vec::new(), terms }
}

/// Dotsenko's imaginary zeros: pips = 3 × zone sum + 5 × checkers + correction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zones {
    pub sum: i32,
    pub checkers: i32,
    /// Checkers on the far point of their zone, less those on the near one.
    pub correction: i32,
}

impl Zones {
    pub fn number(point: Point) -> i32 {
        i32::from((point - 1) / 3) - 1
    }

    pub fn of(side: Side) -> Self {
        Self {
            sum: side.each_checker().map(Self::number).sum(),
            checkers: side.checkers().into(),
            correction: side.each_checker().map(|point| i32::from((point - 1) % 3) - 1).sum(),
        }
    }

    pub fn terms(self) -> [Term; 3] {
        [Term::new(3 * self.sum.signum(), self.sum.abs()), Term::new(5, self.checkers), Term::number(self.correction)]
    }
}

pub fn zones(side: Side) -> Vec<Step> {
    let zone = |(group, checkers): (u8, Side)| {
        let terms = [Term::new(checkers.checkers(), 3 * group + 2), Term::number(Zones::of(checkers).correction)];
        step(Technique::Zone, checkers, terms)
    };
    groups(side, 3).map(zone).collect()
}

/// Pips = 6 × quadrant crossings + what the checkers would count at home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quadrants {
    pub crossings: i32,
    pub remainder: i32,
}

impl Quadrants {
    pub fn of(side: Side) -> Self {
        Self {
            crossings: side.each_checker().map(|point| i32::from((point - 1) / HOME)).sum(),
            remainder: side.each_checker().map(|point| i32::from((point - 1) % HOME + 1)).sum(),
        }
    }
}

pub fn quadrants(side: Side) -> Vec<Step> {
    let quadrant = |(group, checkers): (u8, Side)| {
        let at_home = checkers.stacks().map(|(point, count)| Term::new(count, point - group * HOME));
        step(
            Technique::Crossing,
            checkers,
            [Term::new(Quadrants::of(checkers).crossings, HOME)].into_iter().chain(at_home),
        )
    };
    groups(side, HOME).map(quadrant).collect()
}

/// Kleinman's method: what both sides have on the same own point is struck out, and the rest is counted.
pub fn cancel(side: Side, other: Side) -> Vec<Step> {
    let common = Side::new(side.stacks().map(|(point, count)| (point, count.min(other.on(point))))).unwrap_or_default();
    let mut steps = cluster::easiest(side.without(common));
    steps.extend((!common.is_empty()).then(|| Step { technique: Technique::Cancelled, ..Step::plain(common) }));
    steps
}
