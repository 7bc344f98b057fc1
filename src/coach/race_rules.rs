//! The rules of thumb for money races. Every comparison is made in whole numbers.

use engine::cube::Action;
use nardy::{HOME, Owner, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The lead as a share of the trailer's count, as Russian guides give it.
    Percent,
    /// The lead as a share of the leader's count, as English books do.
    PercentClassic,
    Kleinman,
    Trice,
    Keith,
    Isight,
    Thorp,
    Ward,
}

impl Rule {
    pub fn name(self) -> &'static str {
        match self {
            Self::Percent => "8-9-12",
            Self::PercentClassic => "8-9-12-classic",
            Self::Kleinman => "kleinman",
            Self::Trice => "trice",
            Self::Keith => "keith",
            Self::Isight => "isight",
            Self::Thorp => "thorp",
            Self::Ward => "ward",
        }
    }
}

/// Below this many pips, the rules that use raw counts are poor.
const SHORT_RACE: u32 = 50;

/// A rule's answer and the figures on the way to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ruling {
    pub rule: Rule,
    pub double: bool,
    pub redouble: bool,
    pub take: bool,
    /// The two counts after the rule's adjustments.
    pub counts: [f64; 2],
    /// What the rule compares with its thresholds.
    pub figure: f64,
    /// The thresholds for the double, the redouble and the take.
    pub thresholds: [f64; 3],
    pub win: Option<f64>,
}

impl Ruling {
    /// The rule's advice when the cube is `owner`'s.
    pub fn action(&self, owner: Owner) -> Action {
        match (if owner == Owner::Center { self.double } else { self.redouble }, self.take) {
            (false, _) => Action::NoDouble,
            (true, true) => Action::DoubleTake,
            (true, false) => Action::DoublePass,
        }
    }

    pub fn is_short_race(&self) -> bool {
        self.counts[0] < f64::from(SHORT_RACE)
    }

    /// A rule whose figure, `figure / unit`, doubles from the first thresholds up and takes up to the last.
    /// The thresholds are in hundredths.
    fn new(rule: Rule, counts: [f64; 2], (figure, unit): (i64, i64), thresholds: [i64; 3]) -> Self {
        let [double, redouble, take] = thresholds.map(|threshold| (100 * figure).cmp(&(threshold * unit)));
        Self {
            rule,
            double: double.is_ge(),
            redouble: redouble.is_ge(),
            take: take.is_le(),
            counts,
            figure: figure as f64 / unit as f64,
            thresholds: thresholds.map(|threshold| threshold as f64 / 100.0),
            win: None,
        }
    }
}

/// The rules that need only the two counts, 8-9-12 and Kleinman first.
pub fn by_pips(pips: [u32; 2]) -> [Ruling; 4] {
    let [mine, theirs] = pips.map(i64::from);
    let counts = pips.map(f64::from);
    let lead = theirs - mine;
    let last_take = if mine < 62 { (mine - 5).div_euclid(7) } else { (mine + 9) / 10 + 1 };
    let kleinman =
        Ruling::new(Rule::Kleinman, counts, ((lead + 4) * (lead + 4).abs(), (mine + theirs - 4).max(1)), [50, 70, 120]);
    [
        Ruling::new(Rule::Percent, counts, (100 * lead, theirs), [800, 900, 1200]),
        Ruling { win: Some(kleinman_chance(counts)), ..kleinman },
        Ruling::new(Rule::PercentClassic, counts, (100 * lead, mine), [800, 900, 1200]),
        Ruling::new(Rule::Trice, counts, (lead, 1), [3, 2, 0].map(|less| 100 * (last_take - less))),
    ]
}

/// Kleinman's estimate of the winning chance of the side on roll.
pub fn kleinman_chance([mine, theirs]: [f64; 2]) -> f64 {
    let sum = mine + theirs - 4.0;
    if sum <= 0.0 { 1.0 } else { 0.5 + 0.5 * libm::erf((theirs - mine + 4.0) / (2.0 * sum.sqrt())) }
}

/// All eight rules, for the side on roll and the other.
pub fn by_board(sides: [Side; 2]) -> [Ruling; 8] {
    let [percent, kleinman, classic, trice] = by_pips(sides.map(Side::pips));
    [percent, kleinman, classic, trice, keith(sides), isight(sides), thorp(sides), ward(sides)]
}

/// Each side's count by `adjusted`, which is given the side and its opponent.
fn both([mover, other]: [Side; 2], adjusted: impl Fn(Side, Side) -> i64) -> [i64; 2] {
    [adjusted(mover, other), adjusted(other, mover)]
}

fn pips(side: Side) -> i64 {
    side.pips().into()
}

fn over(count: u8, limit: u8) -> i64 {
    count.saturating_sub(limit).into()
}

fn home_points(side: Side) -> u8 {
    side.occupied().within(1, HOME).size()
}

fn keith(sides: [Side; 2]) -> Ruling {
    let [mine, theirs] = both(sides, |side, _| {
        let gaps = over(3, side.occupied().within(4, 6).size());
        pips(side) + 2 * over(side.on(1), 1) + over(side.on(2), 1) + over(side.on(3), 3) + gaps
    });
    let mine = mine + mine / 7;
    Ruling::new(Rule::Keith, [mine as f64, theirs as f64], (theirs - mine, 1), [-400, -300, -200])
}

fn isight(sides: [Side; 2]) -> Ruling {
    let crossovers = |side: Side| side.stacks().map(|(point, count)| (point - 1) / HOME * count).sum::<u8>();
    let [mine, theirs] = both(sides, |side, other| {
        let gaps = (4..=6).filter(|&point| side.on(point) == 0 && other.on(point) > 0).count() as i64;
        let stacks = 2 * over(side.on(1), 2) + over(side.on(2), 2) + over(side.on(3), 3);
        pips(side) + over(side.checkers(), other.checkers()) + stacks + gaps + over(crossovers(side), crossovers(other))
    });
    let thirds = 240 - mine + 6 * (theirs - mine);
    let ruling = Ruling::new(Rule::Isight, [mine as f64, theirs as f64], (thirds, 3), [6800, 7000, 7600]);
    Ruling { win: Some((ruling.figure / 100.0).clamp(0.0, 1.0)), ..ruling }
}

fn thorp(sides: [Side; 2]) -> Ruling {
    let [mine, theirs] = both(sides, |side, _| {
        pips(side) + 2 * i64::from(side.checkers()) + i64::from(side.on(1)) - i64::from(home_points(side))
    });
    let tenths = mine * if mine > 30 { 11 } else { 10 };
    Ruling::new(Rule::Thorp, [tenths as f64 / 10.0, theirs as f64], (10 * theirs - tenths, 10), [-200, -100, 200])
}

fn ward(sides: [Side; 2]) -> Ruling {
    let outside = |side: Side| side.above(HOME).checkers();
    let [mine, theirs] = both(sides, |side, other| {
        let whole =
            pips(side) + 2 * over(side.on(1), 2) + over(side.on(2), 2) + 2 * over(side.checkers(), other.checkers());
        2 * (whole - over(home_points(side), home_points(other))) + over(outside(side), outside(other))
    });
    let mine = 11 * mine;
    let theirs = 10 * theirs;
    let take = (2 * (pips(sides[0]) + pips(sides[1]))).clamp(200, 400);
    Ruling::new(Rule::Ward, [mine as f64 / 20.0, theirs as f64 / 20.0], (theirs - mine, 20), [-200, -100, take])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ninety_two_against_a_hundred_is_exactly_eight_per_cent() {
        let [rule, ..] = by_pips([92, 100]);
        assert_eq!((rule.double, rule.redouble, rule.take), (true, false, true));
    }

    #[test]
    fn thorp_and_ward_match_a_count_by_hand() {
        let sides = [[(6, 4), (5, 3), (1, 3)], [(8, 1), (6, 5), (4, 3)]].map(|stacks| Side::new(stacks).unwrap());
        // 42 + 20 + 3 − 3 = 62, and a tenth; 50 + 18 − 2.
        assert_eq!(thorp(sides).counts, [68.2, 66.0]);
        assert_eq!((thorp(sides).double, thorp(sides).take), (false, true));
        // 42 + 2 + 2 − 1 = 45, and a tenth; 50 + ½.
        assert_eq!(ward(sides).counts, [49.5, 50.5]);
        assert_eq!((ward(sides).redouble, ward(sides).take), (true, true));
    }

    #[test]
    fn kleinman_survives_the_shortest_race() {
        assert_eq!(by_pips([1, 1])[1].win, Some(1.0));
    }
}
