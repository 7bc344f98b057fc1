//! A board as a network's inputs.

use std::sync::LazyLock;

use nardy::{BAR, Dice, Game, HEAD, HOME, Point, Points, Position, Side};

use super::network::Sparse;

/// Four units for each of the 24 points and the bar.
pub const SIDE_UNITS: usize = 100;
/// The inputs that only describe the checkers.
pub const BOARD_UNITS: usize = 2 * SIDE_UNITS;
/// The inputs a side that sum up what a player looks at.
pub const FEATURES: usize = 20;

/// At least one checker, two, three, and the rest.
const UNITS: [[f32; 4]; 16] = {
    let mut units = [[1.0; 4]; 16];
    units[0] = [0.0; 4];
    units[1] = [1.0, 0.0, 0.0, 0.0];
    units[2] = [1.0, 1.0, 0.0, 0.0];
    let mut count = 3;
    while count < 16 {
        units[count][3] = (count - 3) as f32 / 3.0;
        count += 1;
    }
    units
};

/// Sets the units of `side`, from input `first` on.
#[inline]
pub fn checkers(side: Side, first: usize, input: &mut Sparse) {
    for (point, count) in side.stacks() {
        input.extend(first + 4 * usize::from(point - 1), UNITS[usize::from(count)]);
    }
}

/// Sets what changes in the units of a side when `before` becomes `after`.
#[inline]
pub fn change(before: Side, after: Side, first: usize, input: &mut Sparse) {
    for point in before.differences(after) {
        let old = &UNITS[usize::from(before.on(point))];
        let new = &UNITS[usize::from(after.on(point))];
        input.extend::<4>(first + 4 * usize::from(point - 1), std::array::from_fn(|unit| new[unit] - old[unit]));
    }
}

/// Sets the inputs of a network with `width` of them; one of [`BOARD_UNITS`] gets no features.
pub fn position(position: Position, width: usize, input: &mut Sparse) {
    checkers(position.mover(), 0, input);
    checkers(position.other(), SIDE_UNITS, input);
    if width > BOARD_UNITS {
        for (first, position) in [(BOARD_UNITS, position), (BOARD_UNITS + FEATURES, position.flipped())] {
            let features = if position.game() == Game::Short { short(position) } else { long(position) };
            input.extend(first, features);
        }
    }
}

/// For each pattern of closed points among the 12 ahead of a checker, the throws that it can play both dice of.
static FREE_THROWS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let free = |closed: u32| {
        let open = |distance: u8| closed >> (12 - distance) & 1 == 0;
        let playable = |dice: &&Dice| (open(dice.high()) || open(dice.low())) && open(dice.high() + dice.low());
        Dice::ALL.iter().filter(playable).map(|dice| dice.ways() as u8).sum()
    };
    (0..1 << 12).map(free).collect()
});

/// The share of throws that a checker on `point` cannot play through.
fn hindrance(closed: Points, point: Point) -> f32 {
    1.0 - f32::from(FREE_THROWS[((u64::from(closed.0) << 12) >> point) as usize & 0xfff]) / 36.0
}

/// The share of throws that hit, that hit twice, and the mean pips that they send back.
fn shots(position: Position, closed: Points) -> [f32; 3] {
    let blots = Game::Short.all_across(position.other().blots()).0;
    if blots == 0 {
        return [0.0; 3];
    }
    let mine = position.mover().occupied().0;
    let on_bar = position.mover().on(BAR);
    let open = !closed.0;
    let first = if on_bar > 0 { 1 << BAR } else { mine };
    let mut once = 0;
    let mut twice = 0;
    let mut pips = 0;
    for dice in Dice::ALL {
        let high = dice.high();
        let low = dice.low();
        let by_high = first >> high & open;
        let by_low = first >> low & open;
        let onward = |landed: u32, die: u8| if landed == 0 { 0 } else { (landed | mine) >> die & open };
        let mut reach = by_high | by_low;
        if dice.is_double() {
            for _ in on_bar.max(1)..4 {
                reach |= onward(reach, high);
            }
        } else if on_bar < 2 {
            reach |= onward(by_high, low) | onward(by_low, high);
        }
        let hit = reach & blots;
        once += dice.ways() * u32::from(hit != 0);
        twice += dice.ways() * u32::from(hit & hit.wrapping_sub(1) != 0);
        pips += dice.ways() * (hit | 1).ilog2();
    }
    [once as f32 / 18.0, twice as f32 / 18.0, pips as f32 / 240.0]
}

fn short(position: Position) -> [f32; FEATURES] {
    let side = position.mover();
    let closed = Game::Short.closed_by(position.other());
    let their_rear = BAR - position.other().rear();
    let mut pips = 0;
    let mut to_pass = 0;
    let mut spare = 0;
    let mut trapped = 0.0;
    for (point, count) in side.stacks() {
        let moved = |pips: u8| u32::from(pips) * u32::from(count);
        pips += moved(point);
        to_pass += moved((point + 1).saturating_sub(their_rear));
        if point > 18 {
            trapped += f32::from(count) * hindrance(closed, point);
        } else {
            spare += moved(point.saturating_sub(HOME - 1));
        }
    }
    let [hit, hit_twice, sent_back] = shots(position, closed);
    let dance = f32::from(closed.within(19, 24).size()).powi(2) / 36.0;
    let anchors = side.made().within(18, 24);
    let off = f32::from(side.borne_off());
    [
        (pips as f32 - 120.0) / 60.0,
        to_pass as f32 / 100.0,
        spare as f32 / 50.0,
        side.pips_to_home().min(40) as f32 / 40.0 - 1.0,
        hit,
        hit_twice,
        sent_back,
        dance,
        dance * f32::from(side.on(BAR).min(3)),
        hindrance(closed, side.rear()),
        (16..=BAR).map(|point| hindrance(closed, point)).fold(0.0, f32::max),
        trapped / 2.0,
        f32::from(side.made().longest_row().size().clamp(2, 6) - 2) / 3.0,
        f32::from(24_u8.saturating_sub(side.rear())) / 12.0,
        anchors.lowest().map_or(0.0, |point| f32::from(BAR - point) / 5.0),
        f32::from(anchors.size() > 1),
        f32::from(side.above(18).checkers()) / 3.0,
        off.min(1.0),
        off / 7.0,
        (off - 7.0).max(0.0) / 5.0,
    ]
}

fn long(position: Position) -> [f32; FEATURES] {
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
