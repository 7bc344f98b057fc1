//! A long nardy block studied: what each opening frees, what would change the race, and what to do.

use engine::Depth;
use nardy::{Game, Point, Who};

use super::points::{Block, Mobility};
use super::what_if::{Change, WhatIf, what_ifs};

/// A change worth less than this many rolls is not worth advising.
const WORTH_A_WORD: f32 = 0.2;
/// A block that takes less than this share of a roll hardly holds.
const THIN: f32 = 0.3;

/// Points are in the blocker's numbering.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tip {
    /// The point that frees the fewest pips.
    Open { point: Point, is_rearmost: bool },
    /// With so many points open the block is not worth holding.
    Leave(u8),
    /// The blocked side's chance as it stands and in so many stacks, which add `pips` and save `rolls`.
    Stacks { stacks: u8, wins: [f32; 2], pips: i32, rolls: f32 },
    /// The rolls that one more checker past the block is worth.
    Past(f32),
    /// The rolls that the block would gain a point nearer the head.
    Nearer(f32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// The position as it is, then each change that the board has room for.
    pub cases: Vec<WhatIf>,
    /// The blocked side's mobility with each one point opened, by the blocker's number for it.
    pub openings: Vec<(Point, Mobility)>,
    pub tips: Vec<Tip>,
}

impl Study {
    /// `first` rolls first; the blocked side is [`Who::Mover`].
    pub fn of(block: &Block, first: Who, depth: Depth) -> Option<Self> {
        let cases = what_ifs(block, first, depth);
        let openings = block.openings().into_iter().map(|(point, mobility)| (Game::Long.across(point), mobility));
        Some(Self { tips: tips(block, cases.first()?, &cases), openings: openings.collect(), cases })
    }

    pub fn now(&self) -> &WhatIf {
        &self.cases[0]
    }
}

fn tips(block: &Block, now: &WhatIf, cases: &[WhatIf]) -> Vec<Tip> {
    let opening = block.best_opening();
    let open = Tip::Open { point: Game::Long.across(opening), is_rearmost: opening == block.near_edge() };
    let thin = now.siege.turns.iter().find(|turn| turn.open > 0 && turn.loss < THIN);
    let gain = |change| Some(now.lead() - cases.iter().find(|case| case.change == change)?.lead());
    let past = gain(Change::OnePast).filter(|&rolls| rolls >= WORTH_A_WORD);
    let nearer = gain(Change::Nearer).map(|rolls| -rolls).filter(|&rolls| rolls >= WORTH_A_WORD);
    let tips = [
        Some(open),
        thin.map(|turn| Tip::Leave(turn.open)),
        stacks(now, cases),
        past.map(Tip::Past),
        nearer.map(Tip::Nearer),
    ];
    tips.into_iter().flatten().collect()
}

/// Stacks are compared by the engine's chances, which see what the count of rolls does not.
fn stacks(now: &WhatIf, cases: &[WhatIf]) -> Option<Tip> {
    let regrouped = cases.iter().filter_map(|case| match case.change {
        Change::Stacks(stacks) => Some((stacks, case)),
        _ => None,
    });
    let (stacks, case) = regrouped.min_by(|a, b| a.1.blocker_wins.total_cmp(&b.1.blocker_wins))?;
    let rolls = now.siege.lost() - case.siege.lost();
    let wins = [now, case].map(|case| 1.0 - case.blocker_wins);
    (wins[1] > wins[0] + 0.01 && rolls >= WORTH_A_WORD).then_some(Tip::Stacks { stacks, wins, pips: case.pips, rolls })
}
