//! The table in the lesson on blocks: the blocker's chances by rollout.

use engine::rollout::Rollout;
use nardy::{CHECKERS, Game, Position, Side, Situation};
use rayon::prelude::*;

use super::{Block, Change};

/// The handbook's main position, with the waiting checkers on `waits` and `past` of them through to the 1-point.
fn position(waits: u8, past: u8, stacks: u8) -> Option<Position> {
    let blocked = Side::new([(waits, CHECKERS - past), (1, past)])?;
    let row = (waits - 6..waits).map(|point| (Game::Long.across(point), 1));
    let blocker = Side::new(row.chain([(4, 1), (3, 2), (2, 3), (1, 3)]))?;
    let block = Block::before(Position::new(Game::Long, blocked, blocker).ok()?)?;
    Some(block.changed(Change::Stacks(stacks))?.position)
}

/// A row for each place of the block and number of checkers past it, with the chances against 1, 2 and 3 stacks.
pub fn block_table(games: usize) -> String {
    let rows: Vec<_> = [8, 9, 10].into_iter().flat_map(|waits| [1, 3, 5].map(|past| (waits, past))).collect();
    let row = |&(waits, past): &(u8, u8)| {
        let cell = |stacks| {
            position(waits, past, stacks).map_or("—".to_owned(), |position| {
                let mut rollout = Rollout::new(Situation::money(position));
                rollout.play(games);
                format!("{:.0}", 100.0 * (1.0 - rollout.chances().win))
            })
        };
        format!("{}–{} {past} {}\n", waits - 1, waits - 6, [1, 2, 3].map(cell).join(" "))
    };
    let rows: String = rows.par_iter().map(row).collect();
    format!(
        "# Made by `pipbot train block-table --games {games}`.\n# The block's points, the checkers past it, and the blocker's % against 1, 2 and 3 stacks.\n{rows}"
    )
}
