//! How closed points hold a checker back.

use nardy::{Point, Points};

/// For each pattern of closed points among the 12 ahead of a checker, the throws that it can play both dice of.
static FREE_THROWS: [u8; 1 << 12] = {
    let mut free = [0; 1 << 12];
    let mut closed = 0;
    while closed < free.len() {
        let open = !closed;
        let mut throw = 0;
        while throw < 36 {
            let a = throw / 6 + 1;
            let b = throw % 6 + 1;
            free[closed] += ((open >> (12 - a) | open >> (12 - b)) & open >> (12 - a - b) & 1) as u8;
            throw += 1;
        }
        closed += 1;
    }
    free
};

#[inline(always)]
pub fn free_throws(closed: Points, point: Point) -> u8 {
    FREE_THROWS[((u64::from(closed.0) << 12) >> point) as usize & 0xfff]
}

/// The share of throws that a checker on `point` cannot play through.
#[inline(always)]
pub fn hindrance(closed: Points, point: Point) -> f32 {
    1.0 - f32::from(free_throws(closed, point)) * (1.0 / 36.0)
}
