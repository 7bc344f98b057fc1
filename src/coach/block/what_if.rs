//! What would change a block's cost.

use engine::Depth;
use nardy::{HEAD, Points, Position, Side, Situation, Who};

use super::{Block, Mobility, Siege};

/// The checkers that the handbook puts in each stack after the first.
const REAR_STACK: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Nothing,
    /// The waiting checkers stand in so many stacks, right behind the block.
    Stacks(u8),
    /// One more checker is past the block.
    OnePast,
    /// The block, with those waiting, stands a point nearer to the blocked side's head.
    Nearer,
    Farther,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WhatIf {
    pub change: Change,
    /// What the change adds to the blocked side's count.
    pub pips: i32,
    pub siege: Siege,
    /// The engine's chance for the blocker.
    pub blocker_wins: f32,
}

impl WhatIf {
    /// The blocker's lead in rolls, with the loss counted.
    pub fn lead(&self) -> f32 {
        self.siege.rolls[0] + self.siege.lost() - self.siege.rolls[1]
    }
}

/// The position as it is, then each change that the board has room for. `first` rolls first.
pub fn what_ifs(block: &Block, first: Who, depth: Depth) -> Vec<WhatIf> {
    let stacks = (1..=3).map(Change::Stacks);
    let changes = [Change::Nothing].into_iter().chain(stacks).chain([Change::OnePast, Change::Nearer, Change::Farther]);
    let odds = |position: Position, plies| {
        let win = engine::assess(Situation::money(position.seen_by(first)), Depth::Plies(plies)).chances.win;
        win.clamp(1e-4, 0.9999) / (1.0 - win.clamp(1e-4, 0.9999))
    };
    // Only the real position is searched in full. What that adds to a look of one roll is carried over to the others.
    let glance = depth.plies().min(1);
    let correction = odds(block.position, depth.plies()) / odds(block.position, glance);
    let what_if = |change| {
        let changed = block.changed(change)?;
        let on_roll = 1.0 - 1.0 / (1.0 + correction * odds(changed.position, glance));
        Some(WhatIf {
            change,
            pips: changed.position.mover().pips() as i32 - block.position.mover().pips() as i32,
            siege: Siege::of(&changed, first),
            blocker_wins: if first == Who::Other { on_roll } else { 1.0 - on_roll },
        })
    };
    changes.filter_map(what_if).collect()
}

impl Block {
    /// The block after a change, if that leaves a legal position.
    pub fn changed(&self, change: Change) -> Option<Self> {
        let game = self.position.game();
        let [blocked, blocker] = self.position.sides();
        let free = Points(!game.all_across(blocker.occupied()).0);
        let waiting = self.waiting();
        let mut points = self.points;
        let mut other = blocker;
        let mover = match change {
            Change::Nothing => blocked,
            Change::Stacks(stacks) => {
                let rear = REAR_STACK.min(waiting.checkers() / stacks);
                let places: Vec<_> = free.within(self.near_edge() + 1, HEAD).collect();
                let counts =
                    (0..stacks).map(|stack| if stack == 0 { waiting.checkers() - rear * (stacks - 1) } else { rear });
                let regrouped = places.into_iter().rev().zip(counts);
                if rear == 0 {
                    return None;
                }
                Side::new(blocked.without(waiting).stacks().chain(regrouped))?
            }
            Change::OnePast => blocked.moved(waiting.occupied().lowest()?, free.within(1, points.lowest()?).highest()?),
            Change::Nearer | Change::Farther => {
                let shift = |point: u8| if change == Change::Nearer { point + 1 } else { point - 1 };
                points = Points(self.points.map(|point| 1 << shift(point)).sum());
                if points.within(1, HEAD) != points {
                    return None;
                }
                let moved = |point: u8| game.across(shift(game.across(point)));
                let held = game.all_across(self.points);
                other = Side::new(
                    blocker.stacks().map(|(point, n)| (if held.contains(point) { moved(point) } else { point }, n)),
                )?;
                let waiting = |point: u8| if point > self.near_edge() { shift(point).min(HEAD) } else { point };
                Side::new(blocked.stacks().map(|(point, count)| (waiting(point), count)))?
            }
        };
        let position = Position::new(game, mover, other).ok()?;
        Some(Self { position, points, mobility: Mobility::of(position) })
    }
}
