//! Long nardy: what a point is for.

use nardy::{Game, HEAD, HOME, Point, Points, Position};

use crate::coach::kind::{in_the_way, row};

/// The opponent's head, in the mover's numbering.
pub const THEIR_HEAD: Point = 12;
/// With up to so many checkers behind a block, each one that gets past it counts.
const FEW_WAITING: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The opponent cannot play this die from the head.
    TakesNumber { die: u8 },
    /// The mover can always play this die from the head, where so many checkers are left.
    HeadExit { die: u8, checkers: u8 },
    /// With this point the opponent would have so many in a row.
    SplitsRow { length: u8 },
    /// The point is one of so many in a row before the opponent's checkers.
    Link { length: u8 },
    /// A way through the opponent's points, for so many checkers that are behind it.
    Crossing { checkers: u8 },
    /// The opponent cannot play this die `from` a point, and so many of the six dice are `closed` from there.
    Cramps { from: Point, die: u8, closed: u8 },
    /// So many of the opponent's checkers have the point still to pass.
    InTheWay { checkers: u8 },
    /// The opponent cannot fill this home point for the bear-off.
    InTheirHome,
}

impl Purpose {
    pub fn code(self) -> &'static str {
        match self {
            Self::TakesNumber { .. } => "takes-number",
            Self::HeadExit { .. } => "head-exit",
            Self::SplitsRow { .. } => "splits-row",
            Self::Link { .. } => "link",
            Self::Crossing { .. } => "crossing",
            Self::Cramps { .. } => "cramps",
            Self::InTheWay { .. } => "in-the-way",
            Self::InTheirHome => "in-their-home",
        }
    }
}

/// What a point of the mover's is for, each purpose with about the equity that it is worth.
pub fn purposes(position: Position, point: Point) -> Vec<(Purpose, f32)> {
    let [side, other] = position.sides();
    let across = Game::Long.across(point);
    let within = |pips: Point| (across + 1..=(across + pips).min(HEAD)).map(|from| other.on(from)).sum::<u8>();
    // A point that the opponent cannot reach soon can as well be taken later.
    let urgency: f32 = match (within(6), within(12)) {
        (1.., _) => 1.0,
        (0, 1..) => 0.6,
        (0, 0) => 0.25,
    };
    let share = |checkers: u8| f32::from(checkers.min(5)) / 5.0;
    let mut found = Vec::new();
    if (THEIR_HEAD - 6..THEIR_HEAD).contains(&point) && other.on(HEAD) > 0 {
        let die = THEIR_HEAD - point;
        found.push((Purpose::TakesNumber { die }, 0.02 + (0.009 + 0.001 * f32::from(die)) * f32::from(other.on(HEAD))));
    }
    if (HEAD - 6..HEAD).contains(&point) && side.on(HEAD) > 0 && across < other.rear() {
        let checkers = side.on(HEAD);
        found.push((Purpose::HeadExit { die: HEAD - point, checkers }, urgency * (0.02 + 0.008 * f32::from(checkers))));
    }
    let theirs = Game::Long.closed_by(other);
    let their_row = row_through(Points(theirs.0 | 1 << point), point);
    let waiting = side.above(their_row.highest().unwrap_or(point)).checkers();
    // A checker that has to leave the row in order to come to the point makes the row no longer.
    let is_spare = |from: Point| other.on(from) > u8::from(their_row.contains(Game::Long.across(from)));
    // A row on the deepest points keeps no checker from getting home.
    let is_obstacle = their_row.size() >= 4 && their_row.highest() >= Some(HOME);
    if is_obstacle && waiting > 0 && (across + 1..=HEAD).any(is_spare) {
        let length = their_row.size();
        found.push((Purpose::SplitsRow { length }, urgency * share(waiting) * 0.04 * f32::from(length - 2)));
    }
    let own_row = row_through(in_the_way(position), across);
    let held = own_row.highest().map_or(0, |edge| other.above(edge).checkers());
    if own_row.size() >= 3 && held > 0 {
        let length = own_row.size();
        found.push((Purpose::Link { length }, share(held + 1) * 0.02 * f32::from(length.min(6) - 2).powf(1.5)));
    }
    if own_row.size() < 4 {
        found.extend(cramping(position, across));
    }
    let behind = side.above(point).checkers();
    // The opponent's points that every checker has passed are in nobody's way.
    let neighbours = theirs.within(point.saturating_sub(3), (point + 6).min(side.rear())).size();
    let is_reached = side.occupied().within(point + 1, point + 6).size() > 0;
    if (7..HEAD - 6).contains(&point) && behind >= 3 && neighbours >= 3 && is_reached && across < other.rear() {
        let worth = share(behind) * 0.014 * f32::from(neighbours.min(5));
        found.push((Purpose::Crossing { checkers: behind }, f32::max(urgency, 0.6) * worth));
    }
    let to_pass = other.above(across.max(HOME)).checkers();
    if found.is_empty() && to_pass > 0 && within(12) > 0 {
        let purpose = if across <= HOME { Purpose::InTheirHome } else { Purpose::InTheWay { checkers: to_pass } };
        // Few checkers want the two deepest points.
        found.push((purpose, urgency * share(to_pass + 2) * if across > 2 { 0.02 } else { 0.01 }));
    }
    found
}

/// The opponent's rear checkers or tall stack that a point, `across` in the opponent's numbering, leaves with few moves.
fn cramping(position: Position, across: Point) -> Option<(Purpose, f32)> {
    let other = position.other();
    let has_to_move = |&from: &Point| other.above(from).checkers() <= 2 || other.on(from) >= 3;
    let stacks = other.occupied().within(across.max(HOME) + 1, (across + 6).min(HEAD - 1)).filter(has_to_move);
    let (closed, from) = stacks.map(|from| (in_the_way(position).within(from - 6, from - 1).size(), from)).max()?;
    let purpose = Purpose::Cramps { from: Game::Long.across(from), die: from - across, closed };
    (closed >= 3).then(|| (purpose, 0.012 * f32::from(closed - 2)))
}

/// The opponent's block, if getting one more checker past it matters.
///
/// Checkers get home without passing a row inside the home board, and one checker changes little while most are behind.
pub fn block_to_cross(position: Position) -> Option<Points> {
    let block = row(position.flipped());
    let edge = block.highest()?;
    (block.size() >= 4 && edge > HOME && position.mover().above(edge).checkers() <= FEW_WAITING).then_some(block)
}

/// About the equity that a point of the mover's is worth.
pub fn worth(position: Position, point: Point) -> f32 {
    purposes(position, point).iter().map(|(_, worth)| worth).sum()
}

/// The neighbouring points of `points` that `point` is one of.
fn row_through(points: Points, point: Point) -> Points {
    let above = (point..=HEAD).take_while(|&point| points.contains(point));
    let below = (1..=point).rev().take_while(|&point| points.contains(point));
    Points(above.chain(below).fold(0, |row, point| row | 1 << point))
}
