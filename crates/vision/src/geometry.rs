//! Spots in a picture, perspective maps, and a board's corners.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
}

impl Spot {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }
}

impl Add for Spot {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Spot {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Spot {
    type Output = Self;

    fn mul(self, by: f32) -> Self {
        Self::new(self.x * by, self.y * by)
    }
}

/// Four corners, clockwise from the top left.
pub type Quad = [Spot; 4];

/// The perspective map that takes a rectangle to a quadrilateral.
pub struct Homography {
    from: Spot,
    size: Spot,
    origin: Spot,
    across: Spot,
    down: Spot,
    depth: Spot,
    /// About how far one step in the rectangle goes in the quadrilateral.
    pub scale: f32,
}

impl Homography {
    pub fn new(from: Spot, size: Spot, [a, b, c, d]: Quad) -> Self {
        let skew = a - b + c - d;
        let area = (b - c).cross(d - c);
        let depth = Spot::new(skew.cross(d - c) / area, (b - c).cross(skew) / area);
        let scale = ((c - a).cross(d - b).abs() / (2.0 * size.x * size.y)).sqrt();
        Self { from, size, origin: a, across: b - a + b * depth.x, down: d - a + d * depth.y, depth, scale }
    }

    /// The map that scales without turning, and takes the origin to `corner`.
    pub fn scaling(corner: Spot, scale: f32) -> Self {
        let (across, down) = (Spot::new(scale, 0.0), Spot::new(0.0, scale));
        let (from, depth) = (Spot::default(), Spot::default());
        Self { from, size: Spot::new(1.0, 1.0), origin: corner, across, down, depth, scale }
    }

    /// The spot that [`Self::apply`] takes to this one.
    pub fn invert(&self, spot: Spot) -> Spot {
        let across = self.across - spot * self.depth.x;
        let down = self.down - spot * self.depth.y;
        let offset = (spot - self.origin) * (1.0 / across.cross(down));
        self.from + Spot::new(offset.cross(down) * self.size.x, across.cross(offset) * self.size.y)
    }

    pub fn apply(&self, spot: Spot) -> Spot {
        let u = (spot.x - self.from.x) / self.size.x;
        let v = (spot.y - self.from.y) / self.size.y;
        (self.origin + self.across * u + self.down * v) * (1.0 / (1.0 + self.depth.x * u + self.depth.y * v))
    }
}

/// The corners of each half's six points: the left half's, then the right's. An open case does not lie flat, and a
/// bar may have any width, so the halves are straightened apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corners(pub [Spot; 8]);

impl Corners {
    pub fn halves(self) -> [Quad; 2] {
        [0, 4].map(|first| std::array::from_fn(|index| self.0[first + index]))
    }

    pub fn outline(self) -> Quad {
        [0, 5, 6, 3].map(|index| self.0[index])
    }

    /// The mean width of a point at its foot.
    pub fn point_width(self) -> f32 {
        self.0.chunks(2).map(|ends| (ends[1] - ends[0]).length()).sum::<f32>() / 24.0
    }

    /// A strip two points wide along the middle of the bar.
    pub fn bar(self) -> Quad {
        let [left, right] = self.halves();
        let end = |near: usize, far: usize| {
            let middle = (left[far] + right[near]) * 0.5;
            let point = (left[far] - left[near] + right[far] - right[near]) * (1.0 / 12.0);
            (middle - point, middle + point)
        };
        let (top_left, top_right) = end(0, 1);
        let (bottom_left, bottom_right) = end(3, 2);
        [top_left, top_right, bottom_right, bottom_left]
    }

    /// The number that the player opposite gives to a corner.
    pub fn opposite(index: usize) -> usize {
        [6, 7, 4, 5, 2, 3, 0, 1][index]
    }

    /// The corners as the player opposite would number them.
    pub fn half_turned(self) -> Self {
        Self(std::array::from_fn(|index| self.0[Self::opposite(index)]))
    }

    /// Numbered so that the top row is the upper one, or the left one if the points run sideways.
    pub fn upright(self) -> Self {
        let [a, b, c, d] = self.outline();
        let down = d - a + c - b;
        let is_upright = if down.y.abs() > down.x.abs() { down.y > 0.0 } else { down.x > 0.0 };
        if is_upright { self } else { self.half_turned() }
    }

    /// With each row moved outwards by a share of the distance between them.
    pub fn lengthened(self, share: f32) -> Self {
        Self(std::array::from_fn(|index| self.0[index] + (self.0[index] - self.0[index ^ 3]) * share))
    }

    /// The mean distance between like corners, as a share of this board's diagonal.
    pub fn distance(self, other: Self) -> f32 {
        let sum: f32 = self.0.iter().zip(other.0).map(|(&mine, theirs)| (mine - theirs).length()).sum();
        sum / 8.0 / (self.0[6] - self.0[0]).length()
    }

    /// Whether both halves are convex and clockwise, as any view of a board from above it is.
    pub fn is_plausible(self) -> bool {
        let turns_right =
            |quad: Quad| (0..4).all(|at| (quad[(at + 1) % 4] - quad[at]).cross(quad[(at + 2) % 4] - quad[at]) > 0.0);
        self.halves().into_iter().chain([self.outline()]).all(turns_right)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rectangles_corners_land_on_the_quadrilaterals_and_back() {
        let quad = [(30.0, 20.0), (200.0, 45.0), (260.0, 300.0), (5.0, 210.0)].map(|(x, y)| Spot::new(x, y));
        let map = Homography::new(Spot::new(10.0, 10.0), Spot::new(40.0, 80.0), quad);
        for ((x, y), wanted) in [(10.0, 10.0), (50.0, 10.0), (50.0, 90.0), (10.0, 90.0)].into_iter().zip(quad) {
            assert!((map.apply(Spot::new(x, y)) - wanted).length() < 1e-3);
            assert!((map.invert(wanted) - Spot::new(x, y)).length() < 1e-3);
        }
    }
}
