//! Rows of points: how they hold a checker back, and where they can grow.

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

/// The `free` points that would make a row of at least `N` with those `held`.
#[inline(always)]
pub fn gaps<const N: usize>(held: u32, free: u32) -> u32 {
    let mut above = [u32::MAX; N];
    let mut below = [u32::MAX; N];
    for length in 1..N {
        above[length] = above[length - 1] & held >> length;
        below[length] = below[length - 1] & held << length;
    }
    let mut gaps = 0;
    for length in 0..N {
        gaps |= above[length] & below[N - 1 - length];
    }
    gaps & free
}
