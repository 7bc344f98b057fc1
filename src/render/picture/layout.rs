//! Where things are on the board's picture. Points are in the writer's numbering.

use nardy::Point;

use super::svg::Spot;

pub const WIDTH: f32 = 720.0;
pub const HEIGHT: f32 = 680.0;
/// The band with a player's name and count, above and below the board.
pub const BAND: f32 = 54.0;
/// The band where the frame has two rows of numbers.
pub const NARROW_BAND: f32 = 40.0;
pub const POINT: f32 = 50.0;
pub const RADIUS: f32 = 23.0;
pub const HALF: f32 = 6.0 * POINT;
pub const BAR: f32 = 48.0;
pub const TRAY: f32 = 48.0;
pub const EDGE: f32 = 8.0;
pub const TOP: f32 = BAND + 32.0;
pub const BOTTOM: f32 = HEIGHT - TOP;
pub const MIDDLE: f32 = HEIGHT / 2.0;
/// Checkers that fit on a point without overlapping.
pub const FITS: u8 = 5;

#[derive(Clone, Copy)]
pub struct Layout {
    pub home_left: bool,
    pub home_top: bool,
}

impl Layout {
    /// A distance from the edge that is far from the homes, as an x.
    pub fn x(self, distance: f32) -> f32 {
        if self.home_left { WIDTH - distance } else { distance }
    }

    /// The middle of the outer half, or of the half with the homes.
    pub fn half(self, home: bool) -> f32 {
        self.x(EDGE + HALF / 2.0 + if home { HALF + BAR } else { 0.0 })
    }

    pub fn bar(self) -> f32 {
        self.x(EDGE + HALF + BAR / 2.0)
    }

    pub fn tray(self) -> f32 {
        self.x(WIDTH - EDGE - TRAY / 2.0)
    }

    pub fn point(self, point: Point) -> f32 {
        let column = if point > 12 { point - 13 } else { 12 - point };
        self.x(EDGE + (f32::from(column) + 0.5) * POINT + if column >= 6 { BAR } else { 0.0 })
    }

    /// The place `depth` from the edge of the board at which `point` begins.
    pub fn along(self, point: Point, depth: f32) -> Spot {
        (self.point(point), if (point > 12) != self.home_top { TOP + depth } else { BOTTOM - depth })
    }
}

/// How far from the edge the centre of a checker lies, when `slots` are to fit on its point.
pub fn depth(index: u8, slots: u8) -> f32 {
    let pitch = 2.0 * RADIUS * (f32::from(FITS - 1) / f32::from(slots.max(2) - 1)).min(1.0);
    RADIUS + f32::from(index) * pitch
}
