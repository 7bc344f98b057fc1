//! One player's checkers.

/// A point in its owner's numbering: 1 is deepest in the home board.
pub type Point = u8;

/// Where a borne-off checker goes.
pub const OFF: Point = 0;
/// The highest point of the home board.
pub const HOME: Point = 6;
/// Where all checkers start in long nardy.
pub const HEAD: Point = 24;
/// The bar, which counts 25 pips.
pub const BAR: Point = 25;
/// Checkers in a full set.
pub const CHECKERS: u8 = 15;

/// A set of points, iterated from the highest down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points(pub u32);

impl Points {
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        self.0 >> point & 1 == 1
    }

    #[inline]
    pub fn size(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// The points from `low` to `high` inclusive.
    #[inline]
    pub fn within(self, low: Point, high: Point) -> Self {
        Self(self.0 & (u32::MAX << low) & !(u32::MAX << (high + 1)))
    }

    /// The longest row of neighbouring points; of equal rows, the highest.
    #[inline]
    pub fn longest_row(self) -> Self {
        let mut starts = self.0;
        let mut length = 1;
        while starts & starts >> 1 != 0 {
            starts &= starts >> 1;
            length += 1;
        }
        starts.checked_ilog2().map_or(self, |start| Self(((1 << length) - 1) << start))
    }

    #[inline]
    pub fn highest(self) -> Option<Point> {
        self.0.checked_ilog2().map(|point| point as Point)
    }

    #[inline]
    pub fn lowest(self) -> Option<Point> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as Point)
    }
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let point = self.highest()?;
        self.0 ^= 1 << point;
        Some(point)
    }
}

/// Up to 15 checkers, four bits a point. Those that are not on the board are borne off.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Side(u128);

/// The lowest bit of each of a word's 16 counts.
const LOW_BITS: u64 = 0x1111_1111_1111_1111;

impl Side {
    pub const EMPTY: Self = Self(0);

    /// A side from `(point, count)` pairs, or `None` with a point off the board or over 15 checkers.
    pub fn new(stacks: impl IntoIterator<Item = (Point, u8)>) -> Option<Self> {
        let mut side = Self::EMPTY;
        let mut total = 0_u8;
        for (point, count) in stacks {
            total = total.saturating_add(count);
            if total > CHECKERS || !(1..=BAR).contains(&point) {
                return None;
            }
            side.0 += u128::from(count) << (4 * point);
        }
        Some(side)
    }

    /// A side with one checker for each point listed.
    pub fn of_checkers(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        Self::new(points.into_iter().map(|point| (point, 1)))
    }

    #[inline]
    pub fn on(self, point: Point) -> u8 {
        (self.0 >> (4 * point)) as u8 & 15
    }

    /// Points with at least one checker.
    #[inline]
    pub fn occupied(self) -> Points {
        self.points_where(|word| word | word >> 1 | word >> 2 | word >> 3)
    }

    /// Points with at least two checkers.
    #[inline]
    pub fn made(self) -> Points {
        self.points_where(|word| word >> 1 | word >> 2 | word >> 3)
    }

    /// Points with exactly one checker.
    #[inline]
    pub fn blots(self) -> Points {
        Points(self.occupied().0 & !self.made().0)
    }

    /// Points on which the two sides have different counts.
    #[inline]
    pub fn differences(self, other: Self) -> Points {
        Self(self.0 ^ other.0).occupied()
    }

    /// Gathers the lowest bit of every count, once `test` has put its answer there.
    #[inline]
    fn points_where(self, test: impl Fn(u64) -> u64) -> Points {
        let gather = |word: u64| {
            let mut bits = test(word) & LOW_BITS;
            bits = (bits | bits >> 3) & 0x0303_0303_0303_0303;
            bits = (bits | bits >> 6) & 0x000f_000f_000f_000f;
            bits = (bits | bits >> 12) & 0x0000_00ff_0000_00ff;
            (bits | bits >> 24) as u32 & 0xffff
        };
        Points(gather(self.0 as u64) | gather((self.0 >> 64) as u64) << 16)
    }

    /// `(point, count)` for each occupied point, highest first.
    #[inline]
    pub fn stacks(self) -> impl Iterator<Item = (Point, u8)> + Clone {
        self.occupied().map(move |point| (point, self.on(point)))
    }

    /// The point of each checker, highest first.
    pub fn each_checker(self) -> impl Iterator<Item = Point> + Clone {
        self.stacks().flat_map(|(point, count)| std::iter::repeat_n(point, count.into()))
    }

    #[inline]
    pub fn checkers(self) -> u8 {
        let sum = |word: u64| (word.wrapping_mul(LOW_BITS) >> 60) as u8;
        sum(self.0 as u64) + sum((self.0 >> 64) as u64)
    }

    #[inline]
    pub fn borne_off(self) -> u8 {
        CHECKERS - self.checkers()
    }

    #[inline]
    pub fn pips(self) -> u32 {
        // One product sums eight counts, each times its point, in its top byte; 15 checkers cannot overflow a byte.
        let weighed = |counts: u64, points: u64| ((counts & 0x0f0f_0f0f_0f0f_0f0f).wrapping_mul(points) >> 56) as u32;
        let of_word = |word: u64| weighed(word, 0x0002_0406_080a_0c0e) + weighed(word >> 4, 0x0103_0507_090b_0d0f);
        of_word(self.0 as u64) + of_word((self.0 >> 64) as u64) + 16 * u32::from(self.above(15).checkers())
    }

    /// The pips still to play before no checker is above `point`.
    #[inline]
    pub fn pips_to(self, point: Point) -> u32 {
        let behind = self.above(point);
        behind.pips() - u32::from(point) * u32::from(behind.checkers())
    }

    /// The pips still to play before every checker is home.
    #[inline]
    pub fn pips_to_home(self) -> u32 {
        self.pips_to(HOME)
    }

    /// The point of the checker farthest from home; [`OFF`] when none is left.
    #[inline]
    pub fn rear(self) -> Point {
        self.0.checked_ilog2().map_or(OFF, |bit| (bit / 4) as Point)
    }

    #[inline]
    pub fn is_home(self) -> bool {
        self.rear() <= HOME
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Only the checkers on points higher than `point`.
    #[inline]
    pub fn above(self, point: Point) -> Self {
        Self(self.0 & u128::MAX << (4 * (point + 1)))
    }

    /// Whether all of `part` is among these checkers.
    #[inline]
    pub fn holds(self, part: Self) -> bool {
        let count_edges = u128::from(LOW_BITS) << 64 | u128::from(LOW_BITS);
        // A count that is too small borrows from its neighbour.
        self.0 >= part.0 && ((self.0 - part.0) ^ self.0 ^ part.0) & count_edges == 0
    }

    /// These checkers less `part`, which must be among them.
    #[inline]
    pub fn without(self, part: Self) -> Self {
        debug_assert!(self.holds(part));
        Self(self.0 - part.0)
    }

    /// The side after a checker that stands on `from` goes to `to`, which may be [`OFF`].
    #[inline]
    pub fn moved(self, from: Point, to: Point) -> Self {
        debug_assert!(self.on(from) > 0);
        Self((self.0 - (1 << (4 * from)) + (1 << (4 * to))) & !15)
    }

    /// A well-mixed hash that is the same on every machine.
    #[inline]
    pub fn fingerprint(self) -> u64 {
        let product = u128::from(self.0 as u64 ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        let mixed = (product as u64 ^ (product >> 64) as u64) ^ (self.0 >> 64) as u64;
        let product = u128::from(mixed) * 0xd6e8_feb8_6659_fd93;
        product as u64 ^ (product >> 64) as u64
    }
}

impl std::fmt::Debug for Side {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_map().entries(self.stacks()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_survive_packing() {
        let side = Side::new([(BAR, 1), (16, 8), (15, 2), (1, 3)]).unwrap();
        assert_eq!((side.checkers(), side.pips(), side.rear()), (14, 186, BAR));
        assert_eq!(side.made().collect::<Vec<_>>(), [16, 15, 1]);
        assert_eq!(side.moved(1, OFF).borne_off(), 2);
    }

    #[test]
    fn pips_agree_with_a_count_of_each_checker() {
        for (point, count) in (1..=BAR).flat_map(|point| (1..=CHECKERS).map(move |count| (point, count))) {
            let side = Side::new([(point, count), (BAR + 1 - point, CHECKERS - count)]).unwrap();
            let pips_to = |goal: Point| side.each_checker().map(|point| u32::from(point.saturating_sub(goal))).sum();
            assert_eq!((side.pips(), side.pips_to_home()), (pips_to(OFF), pips_to(HOME)));
        }
    }

    #[test]
    fn a_sixteenth_checker_is_refused() {
        assert_eq!(Side::new([(6, 15), (5, 1)]), None);
    }

    #[test]
    fn the_longest_row_is_found() {
        assert_eq!(Points(0b1_1011_1010).longest_row().collect::<Vec<_>>(), [5, 4, 3]);
    }
}
