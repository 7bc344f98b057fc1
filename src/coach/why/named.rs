//! The play that a person means, who may have written only the part of it that is in question.

use engine::Ranked;
use nardy::{Dice, Illegal, Move, OFF, Play, Points, Position};

/// The play that makes exactly `moves`, or else the best in `ranking` that makes them among others.
pub fn meant(
    position: Position,
    dice: Dice,
    moves: &[Move],
    hits: Points,
    ranking: &[Ranked],
) -> Result<Play, Illegal> {
    position.find_play(moves, hits, Some(dice)).map(|(play, _)| play).or_else(|illegal| {
        let lands = |play: &Play, to| to == OFF || play.side().on(to) > position.mover().on(to);
        let fits = |play: &Play| {
            play.hits().0 & hits.0 == hits.0
                && includes(play, moves)
                && moves.last().is_some_and(|last| lands(play, last.to))
        };
        ranking.iter().map(|ranked| ranked.play).find(fits).ok_or(illegal)
    })
}

/// Whether each of `moves` is made by one or more of the play's dice, no die serving twice.
fn includes(play: &Play, moves: &[Move]) -> bool {
    let mut unused = play.moves().to_vec();
    moves.iter().all(|wanted| {
        let mut at = wanted.from;
        while at > wanted.to {
            let onward = unused.iter().enumerate().filter(|(_, step)| step.from == at && step.to >= wanted.to);
            let Some((index, _)) = onward.min_by_key(|(_, step)| step.to) else { return false };
            at = unused.remove(index).to;
        }
        wanted.from > wanted.to
    })
}
