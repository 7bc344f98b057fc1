//! What a player of long nardy looks at, for the side on roll.

use nardy::{Game, HEAD, HOME, Points, Position};

use super::rows::hindrance;
use super::{BASICS, TIMING};

#[inline(always)]
pub fn basics(position: Position) -> [f32; BASICS] {
    let side = position.mover();
    let closed = Game::Long.closed_by(position.other());
    let occupied = side.occupied();
    let movers = |die: u8| Points(occupied.0 & !(closed.0 << die)).within(die.max(HOME) + 1, HEAD).size();
    let stuck = |die: u8| if side.is_home() { 0.0 } else { f32::from(3 - movers(die).min(3)) / 3.0 };
    let playable: u8 = (1..=6).map(|die| die * u8::from(movers(die) > 0)).sum();
    let block = closed.within(1, side.rear()).longest_row();
    let behind = f32::from(side.above(block.highest().unwrap_or(HEAD)).checkers());
    let strength = f32::from(block.size().clamp(2, 6) - 2).powi(2) / 16.0;
    let hindrances = side.stacks().map(|(point, count)| (hindrance(closed, point), f32::from(count)));
    let (worst, total) = hindrances.fold((0.0, 0.0), |(worst, total), (h, n)| (h.max(worst), total + h * n));
    let off = f32::from(side.borne_off());
    let pips = side.pips() as f32;
    [
        (pips - 200.0) / 100.0,
        (pips - position.other().pips() as f32).max(0.0) / 40.0,
        side.pips_to_home().min(60) as f32 / 60.0 - 1.0,
        stuck(1),
        stuck(2),
        stuck(3),
        stuck(4),
        stuck(5),
        stuck(6),
        f32::from(21 - playable) / 10.0,
        f32::from(closed.within(18, 23).size()) * f32::from(side.on(HEAD)) / 30.0,
        strength,
        strength * behind / 6.0,
        hindrance(closed, side.rear()),
        worst,
        total / 6.0,
        f32::from(HEAD - side.rear()) / 12.0,
        f32::from(side.above(12).checkers()) / 10.0,
        off.min(1.0),
        off / 7.0,
    ]
}

/// For a checker on each point, how many dice it can expect to find closed on its way, if no closed point opens.
#[inline(always)]
fn delays(closed: Points) -> [f32; 25] {
    /// By the number of open points among the next six: one over it, and the dice that fail before one fits.
    const BY_OPEN: [(f32, f32); 7] =
        [(0.0, 9.0), (1.0, 5.0), (0.5, 2.0), (1.0 / 3.0, 1.0), (0.25, 0.5), (0.2, 0.2), (1.0 / 6.0, 0.0)];
    let mut delays = [0.0; 25];
    // The delays on open points, from six before the first.
    let mut onward = [0.0; 31];
    let mut ahead = 0.0;
    for point in 1..=usize::from(HEAD) {
        let (share, failures) = BY_OPEN[(!(closed.0 << 6) >> point & 0x3f).count_ones() as usize];
        delays[point] = failures + share * ahead;
        onward[point + 6] = delays[point] * (!closed.0 >> point & 1) as f32;
        ahead = ahead - onward[point] + onward[point + 6];
    }
    delays
}

/// The `free` points that would make a row of at least `N` with those `held`.
#[inline(always)]
fn gaps<const N: usize>(held: u32, free: u32) -> u32 {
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

#[inline(always)]
pub fn timing(position: Position) -> [f32; TIMING] {
    let [side, other] = position.sides();
    let closed = Game::Long.closed_by(other);
    let occupied = side.occupied();
    let in_their_way = Game::Long.all_across(Points((1 << other.rear()) - 1));
    // A checker is spare unless it alone holds a point that the other side has yet to pass.
    let spare = Points(side.made().0 | occupied.0 & !in_their_way.0);
    let mut features = [0.0; TIMING];
    let mut reached = 0;
    for die in 1..=6 {
        let movers = Points(spare.0 & !(closed.0 << die)).within(die + 1, HEAD).size();
        features[usize::from(die) - 1] = f32::from(2 - movers.min(2)) / 2.0;
        reached |= spare.0 >> die;
    }
    let delays = delays(closed);
    let mut delay = 0.0;
    let mut free_pips = 0.0;
    for (point, count) in side.stacks() {
        let own_delay = delays[usize::from(point)];
        let spares = count - u8::from(in_their_way.contains(point));
        delay += f32::from(count) * own_delay;
        free_pips += f32::from(spares) * f32::from(point - 1) / (1.0 + own_delay * own_delay / 16.0);
    }
    let theirs = |points: u32| Game::Long.all_across(Points(points & in_their_way.0)).0;
    let held = theirs(occupied.0);
    let free = theirs(reached & !occupied.0 & !closed.0);
    let [pips, their_pips] = position.pips().map(|pips| pips as f32);
    let spread = 1.0 / (pips + their_pips).sqrt();
    features[6..].copy_from_slice(&[
        delay.sqrt() / 6.0,
        delays[usize::from(side.rear())] / 6.0,
        (1.0 - free_pips / 50.0).max(0.0),
        free_pips / 150.0,
        f32::from(occupied.within(18, 23).size()) * f32::from(side.on(HEAD)) / 30.0,
        f32::from(gaps::<5>(held, free) != 0),
        f32::from(gaps::<6>(held, free) != 0),
        ((their_pips - pips) * spread / 2.0).clamp(0.0, 3.0),
        ((side.pips_to_home() as f32 + delay - their_pips) * spread / 3.0 + 1.0).clamp(0.0, 3.0),
        f32::from(Points(occupied.0 & in_their_way.0).size()) / 8.0,
    ]);
    features
}
