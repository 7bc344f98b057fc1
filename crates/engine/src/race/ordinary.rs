//! A believable board for a bare pip count.

use nardy::{CHECKERS, Game, HEAD, Position, Side};

/// An ordinary home board, ordered so that any first part of it is an ordinary one too.
const BOARD: [u8; 15] = [5, 4, 3, 6, 2, 5, 4, 6, 3, 5, 4, 6, 2, 3, 1];

/// A race between ordinarily spread sides with these counts. It is for the race tables only.
pub fn ordinary_race([mover, other]: [u32; 2]) -> Position {
    Position::imagined(Game::Long, ordinary_side(mover), ordinary_side(other))
}

fn ordinary_side(pips: u32) -> Side {
    let pips = pips.min(u32::from(CHECKERS) * u32::from(HEAD));
    let mut points = BOARD[..((pips as usize + 1) / 4).clamp(1, BOARD.len())].to_vec();
    let total = |points: &[u8]| points.iter().map(|&point| u32::from(point)).sum::<u32>();
    // A longer race has more checkers still outside, about seven pips from their places.
    let movers = (3 + pips.saturating_sub(total(&points)) as usize / 7).min(points.len());
    for index in (0..movers).cycle() {
        match total(&points).cmp(&pips) {
            std::cmp::Ordering::Equal => break,
            std::cmp::Ordering::Less => points[index] = (points[index] + 1).min(HEAD),
            std::cmp::Ordering::Greater => points[index] = (points[index] - 1).max(1),
        }
    }
    Side::of_checkers(points).expect("up to 15 checkers")
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_count_gets_a_side_with_that_count() {
        assert!((1..=360).all(|pips| super::ordinary_side(pips).pips() == pips));
    }
}
