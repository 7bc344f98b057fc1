//! What a player of short backgammon looks at, for the side on roll.

use nardy::{BAR, Dice, Game, HOME, Points, Position};

use super::BASICS;
use super::rows::{free_throws, hindrance};

/// The share of throws that hit, that hit twice, and the mean pips that they send back.
#[inline(always)]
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

#[inline(always)]
pub fn basics(position: Position) -> [f32; BASICS] {
    let side = position.mover();
    let closed = Game::Short.closed_by(position.other());
    let their_rear = BAR - position.other().rear();
    let pips = side.pips();
    let to_pass = their_rear.checked_sub(1).map_or(pips + u32::from(side.checkers()), |point| side.pips_to(point));
    let spare = side.without(side.above(18)).pips_to(HOME - 1);
    let mut trapped = 0.0;
    for point in 19..=BAR {
        trapped += f32::from(side.on(point)) * hindrance(closed, point);
    }
    let mut fewest_free = 36;
    for point in 16..=BAR {
        fewest_free = fewest_free.min(free_throws(closed, point));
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
        1.0 - f32::from(fewest_free) / 36.0,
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
