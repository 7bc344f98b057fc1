//! What long nardy's house rules change in the chances of a position with contact.
//!
//! The judge knows only the federation's rules. A draw is a win of the first player's that came one roll too late,
//! and a кокс is a марс of a certain kind, so each is told as a share of a figure that the judge gives.

use nardy::{Finish, HEAD, HOME, Position, ROLL_PIPS, Who};

use crate::Chances;

/// The chances of the side on roll under the position's [`Finish`], from those under the usual one.
#[inline]
pub fn adjusted(position: Position, usual: Chances) -> Chances {
    if position.finish() == Finish::USUAL {
        return usual;
    }
    let as_winner = |position: Position, mut chances: Chances| {
        let finish = position.finish();
        if finish.koks {
            chances.backgammon = chances.gammon * koks_share(position);
        }
        if finish.last_roll == Some(Who::Other) {
            chances.draw = draw(position, chances);
            chances.win -= chances.draw;
        }
        chances
    };
    as_winner(position.flipped(), as_winner(position, usual).flipped()).flipped()
}

/// The chance that the position's mover finishes first by no more than a roll.
fn draw(position: Position, usual: Chances) -> f32 {
    let [mine, theirs] = position.pips();
    let spread = 0.186 * ((mine + theirs) as f32).sqrt();
    let late = usual.win / (usual.win + (1.0 - usual.win) * (1.6 / spread).exp());
    (usual.win - late).clamp(0.0, usual.win - usual.gammon)
}

/// The share of the position's mover's марсы that leave a checker in the first quarter.
fn koks_share(position: Position) -> f32 {
    let [winner, loser] = position.sides();
    let stragglers = loser.above(HEAD - HOME).checkers();
    if stragglers == 0 {
        return 0.0;
    }
    let to_leave = f32::from(loser.on(HEAD)).max(f32::from(stragglers) / 1.5);
    let to_finish = (winner.pips() as f32 + 8.0) / ROLL_PIPS;
    1.0 / (1.0 + (2.0 * (to_finish - to_leave) / to_finish.sqrt()).exp())
}
